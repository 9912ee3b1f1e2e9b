// Mining robot controller, classic profile. The mine is a grid of cells that know
// their ore; a shift ends by exception.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>
#include <fcntl.h>
#include <spawn.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>
#include <zlib.h>

extern char **environ;
using std::string;
using std::vector;
using Long = long long;
using Clock = std::chrono::steady_clock;

struct Failure { const char *text; };
struct ShiftOver {};

static string slurp(const string &path) {
    std::ifstream in(path, std::ios::binary);
    if (!in) throw std::runtime_error("cannot read " + path);
    std::ostringstream all;
    all << in.rdbuf();
    return all.str();
}

static vector<string> split(const string &text, const char *separators) {
    vector<string> parts;
    for (size_t i = text.find_first_not_of(separators); i != string::npos;) {
        size_t j = text.find_first_of(separators, i);
        parts.push_back(text.substr(i, j - i));
        i = text.find_first_not_of(separators, j);
    }
    return parts;
}

// Precedence climbing over Python 2 arithmetic.
class Expression {
    struct Value { long double n; bool integer; };
    const char *p;
    char peek() { p += strspn(p, " \t"); return *p; }
    static Value apply(char op, Value a, Value b) {
        bool integer = a.integer && b.integer;
        long double n;
        if (op == '+') n = a.n + b.n;
        else if (op == '-') n = a.n - b.n;
        else if (op == '*') n = a.n * b.n;
        else if (op == '^') { n = powl(a.n, b.n); integer = integer && b.n >= 0; }
        else if (op == '/' && !integer) n = a.n / b.n;
        else {
            long double rest = fmodl(a.n, b.n);
            if (rest != 0 && (rest < 0) != (b.n < 0)) rest += b.n;
            n = op == '%' ? rest : roundl((a.n - rest) / b.n);
        }
        return {integer ? roundl(n) : (long double)(double)n, integer};
    }
    Value operand() {
        char c = peek(), *intEnd, *realEnd;
        if (c == '-' || c == '+') { ++p; Value v = parse(3); if (c == '-') v.n = -v.n; return v; }
        if (c == '(') { ++p; Value v = parse(1); if (peek() == ')') ++p; return v; }
        Long i = strtoll(p, &intEnd, 0);
        double d = strtod(p, &realEnd);
        p = std::max(intEnd, realEnd);
        if (*p == 'L' || *p == 'l') ++p;
        return realEnd > intEnd ? Value{d, false} : Value{(long double)i, true};
    }
    Value parse(int least) {
        Value left = operand();
        for (;;) {
            char op = peek();
            bool doubled = (op == '*' || op == '/') && p[1] == op;
            if (doubled) op = op == '*' ? '^' : '\\';
            int level = op == '^' ? 3 : op == '+' || op == '-' ? 1 : op && strchr("*/\\%", op) ? 2 : 0;
            if (level < least) return left;
            p += doubled ? 2 : 1;
            left = apply(op, left, parse(op == '^' ? level : level + 1));
        }
    }
public:
    static long double evaluate(const string &s) { Expression e; e.p = s.c_str(); return e.parse(1).n; }
};

class Config {
    std::map<string, string> source{
        {"MINEIMAGE", "'testmine.png'"}, {"MINERALFILE", "'mineraldata.txt'"}, {"EQUIPMENTFILE", "'equipment.txt'"},
        {"ERRORFILE", "'robot.log'"}, {"START_DIR", "'down'"}, {"START_X", "270"}, {"START_Y", "28"},
        {"ROBOTSIZE", "11"}, {"ENDSHIFT", "86400"}, {"INITTIME", "2.0"}, {"TIMELIMIT", "0.1"}};
public:
    explicit Config(const string &path) {
        string all = slurp(path);
        if (all.rfind("\xEF\xBB\xBF", 0) == 0) all.erase(0, 3);
        for (const string &line : split(all, "\r\n")) {
            size_t mark = line.find_first_of("=#");
            if (mark == string::npos || line[mark] == '#') continue;
            auto name = split(line.substr(0, mark), " \t");
            if (name.size() == 1) source[name[0]] = line.substr(mark + 1);
        }
    }
    long double number(const string &name) const { return Expression::evaluate(source.at(name)); }
    string text(const string &name) const {
        const string &s = source.at(name);
        size_t i = s.find_first_of("'\"");
        string value;
        for (char quote = s.at(i++); s.at(i) != quote; ++i) {
            if (s[i] == '\\' && strchr("\\'\"", s.at(i + 1))) ++i;
            value += s[i];
        }
        return value;
    }
};

static vector<vector<string>> tableRows(const string &path, size_t columns) {
    string all = slurp(path);
    vector<vector<string>> rows;
    all.erase(0, all.find('\n'));
    for (const string &line : split(all, "\n")) {
        auto words = split(line, " \t\r");
        if (words.size() >= columns) rows.push_back(words);
    }
    return rows;
}

struct Ore { Long value = 0, hardness = 0; };
struct Gear { Long cost; double initial; };
struct Point { Long x, y; };

class Mine {
    struct Cell { uint32_t colour; const Ore *ore; };
    std::map<uint32_t, Ore> ores;
    Ore nothing;
    vector<Cell> cells;
    Long w = 0, h = 0;

    Cell cellOf(uint32_t colour) const {
        auto found = ores.find(colour);
        return {colour, found == ores.end() ? &nothing : &found->second};
    }
    static uint32_t word(const string &s, size_t i) {
        uint32_t v = 0;
        for (int k = 0; k < 4; ++k) v = v << 8 | (uint8_t)s.at(i + k);
        return v;
    }
    static string bytes(uint32_t v) { return {char(v >> 24), char(v >> 16), char(v >> 8), char(v)}; }
    static string chunk(const string &body) {
        return bytes(body.size() - 4) + body + bytes(crc32(0, (const Bytef *)body.data(), body.size()));
    }
    static int predict(int filter, int left, int up, int corner) {
        if (filter < 3) return filter == 0 ? 0 : filter == 1 ? left : up;
        if (filter == 3) return (left + up) >> 1;
        int guess = left + up - corner, best = left;
        for (int other : {up, corner})
            if (std::abs(guess - other) < std::abs(guess - best)) best = other;
        return best;
    }
    void decode(const string &png) {
        w = word(png, 16);
        h = word(png, 20);
        if (png.at(24) != 8 || (png.at(25) | 4) != 6) throw std::runtime_error("unsupported PNG");
        size_t depth = png[25] == 6 ? 4 : 3;
        string data;
        for (size_t i = 8; png.compare(i + 4, 4, "IEND") != 0; i += 12 + word(png, i))
            if (png.compare(i + 4, 4, "IDAT") == 0) data += png.substr(i + 8, word(png, i));
        z_stream z{};
        inflateInit(&z);
        z.next_in = (Bytef *)data.data();
        z.avail_in = data.size();
        auto take = [&](uint8_t *to, size_t n) {
            z.next_out = to;
            z.avail_out = n;
            inflate(&z, Z_SYNC_FLUSH);
            if (z.avail_out) throw std::runtime_error("bad PNG data");
        };
        struct Pass { int x, y, dx, dy; };
        vector<Pass> passes{{0, 0, 1, 1}};
        if (png.at(28)) passes = {{0,0,8,8}, {4,0,8,8}, {0,4,4,8}, {2,0,4,4}, {0,2,2,4}, {1,0,2,2}, {0,1,1,2}};
        cells.resize(w * h);
        vector<uint8_t> row, previous;
        for (Pass pass : passes) {
            if (pass.x >= w) continue;
            size_t span = (w - pass.x + pass.dx - 1) / pass.dx * depth;
            row.assign(span + depth, 0);
            previous.assign(span + depth, 0);
            for (Long y = pass.y; y < h; y += pass.dy) {
                uint8_t filter;
                take(&filter, 1);
                take(&row[depth], span);
                for (size_t i = depth; i < row.size(); ++i)
                    row[i] += predict(filter, row[i - depth], previous[i], previous[i - depth]);
                const uint8_t *px = &row[depth];
                for (Long x = pass.x; x < w; x += pass.dx, px += depth)
                    cells[y * w + x] = cellOf(px[0] << 16 | px[1] << 8 | px[2]);
                row.swap(previous);
            }
        }
        inflateEnd(&z);
    }
public:
    Mine(const string &image, const string &table) {
        for (auto &row : tableRows(table, 4)) {
            unsigned r, g, b;
            if (sscanf(row[1].c_str(), "(%u,%u,%u)", &r, &g, &b) == 3 && (r | g | b) < 256)
                ores[r << 16 | g << 8 | b] = Ore{std::stoll(row[2]), std::stoll(row[3])};
        }
        decode(slurp(image));
    }
    bool holds(Point low, Point high) const { return low.x >= 0 && low.y >= 0 && high.x < w && high.y < h; }
    Ore assay(Point low, Point high) const {
        Ore total;
        for (Long y = low.y; y <= high.y; ++y)
            for (Long x = low.x; x <= high.x; ++x) {
                total.value += cells[y * w + x].ore->value;
                total.hardness += cells[y * w + x].ore->hardness;
            }
        return total;
    }
    void fill(Point low, Point high, uint32_t colour) {
        Cell paint = cellOf(colour);
        for (Long y = std::max(low.y, 0LL); y <= std::min(high.y, h - 1); ++y)
            for (Long x = std::max(low.x, 0LL); x <= std::min(high.x, w - 1); ++x) cells[y * w + x] = paint;
    }
    void save(const string &path) const {
        string raw;
        for (Long i = 0; i < w * h; ++i) {
            if (i % w == 0) raw += '\0';
            for (int shift = 16; shift >= 0; shift -= 8) raw += char(cells[i].colour >> shift);
        }
        uLongf size = compressBound(raw.size());
        string packed(size, '\0');
        compress2((Bytef *)packed.data(), &size, (const Bytef *)raw.data(), raw.size(), Z_BEST_SPEED);
        packed.resize(size);
        std::ofstream(path, std::ios::binary) << "\x89PNG\r\n\x1a\n"
            << chunk("IHDR" + bytes(w) + bytes(h) + string("\x08\x02\0\0\0", 5)) << chunk("IDAT" + packed) << chunk("IEND");
    }
};

static void rest(double seconds) {
    if (seconds <= 0) return;
    timespec t{time_t(seconds), long(fmod(seconds, 1) * 1e9)};
    while (nanosleep(&t, &t) != 0) {}
}

class Robot {
    pid_t pid = -1;
    int input, output;
    string pending;
public:
    Robot(vector<string> command, const string &log) {
        int down[2], up[2];
        if (pipe2(down, O_CLOEXEC) || pipe2(up, O_CLOEXEC)) throw std::runtime_error("no pipes");
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, down[0], 0);
        posix_spawn_file_actions_adddup2(&actions, up[1], 1);
        posix_spawn_file_actions_addopen(&actions, 2, log.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0666);
        vector<char *> argv;
        for (string &word : command) argv.push_back(word.data());
        argv.push_back(nullptr);
        if (posix_spawnp(&pid, argv[0], &actions, nullptr, argv.data(), environ)) throw std::runtime_error("cannot start the robot");
        close(down[0]);
        close(up[1]);
        input = down[1];
        output = up[0];
        signal(SIGPIPE, SIG_IGN);
    }
    bool tell(string line) {
        line += '\n';
        return write(input, line.data(), line.size()) == (ssize_t)line.size();
    }
    string listen(double limit) {
        auto began = Clock::now();
        size_t end;
        while ((end = pending.find('\n')) == string::npos) {
            double left = std::max(0.0, limit - std::chrono::duration<double>(Clock::now() - began).count());
            timeval wait{time_t(left), suseconds_t(fmod(left, 1) * 1e6)};
            fd_set readable;
            FD_ZERO(&readable);
            FD_SET(output, &readable);
            int ready = select(output + 1, &readable, nullptr, nullptr, &wait);
            if (ready == 0) throw Failure{"Move timeout"};
            if (ready < 0) continue;
            char block[65536];
            ssize_t got = read(output, block, sizeof block);
            if (got > 0) pending.append(block, got);
            else pending += '\n';
        }
        string line = pending.substr(0, end);
        pending.erase(0, end + 1);
        return line;
    }
    void dismiss(const string &word) {
        fcntl(input, F_SETFL, O_NONBLOCK);
        tell(word);
        rest(0.3);
        kill(pid, SIGTERM);
        for (int tries = 0; waitpid(pid, nullptr, WNOHANG) == 0; ++tries) {
            if (tries == 20) kill(pid, SIGKILL);
            rest(0.01);
        }
    }
};

static bool wellFormed(const string &text) {
    int owed = 0, low = 0x80, high = 0xBF;
    for (unsigned char c : text) {
        if (owed) {
            if (c < low || c > high) return false;
            --owed; low = 0x80; high = 0xBF;
        } else if (c >= 0x80) {
            if (c < 0xC2 || c > 0xF4) return false;
            owed = c < 0xE0 ? 1 : c < 0xF0 ? 2 : 3;
            low = c == 0xE0 ? 0xA0 : c == 0xF0 ? 0x90 : 0x80;
            high = c == 0xF4 ? 0x8F : 0xBF;
        }
    }
    return owed == 0;
}

class Shift {
    const std::map<string, Point> compass{{"left", {-1, 0}}, {"right", {1, 0}}, {"up", {0, -1}}, {"down", {0, 1}}};
    Mine &mine;
    std::map<string, Gear> shop;
    Point at;
    string facing;
    Long surface, r;
    double battery = 100, cutter = 100;
    int pictures = 0;

    void spend(Long seconds) { clock -= seconds; }
    void step(Point d) {
        Point q{at.x + d.x, at.y + d.y}, mid{q.x + d.x * (r + 1), q.y + d.y * (r + 1)};
        Point reach{d.x ? 0 : r, d.y ? 0 : r};
        Point from{mid.x - reach.x, mid.y - reach.y}, to{mid.x + reach.x, mid.y + reach.y};
        if (!mine.holds({q.x - r, q.y - r}, {q.x + r, q.y + r})) throw Failure{"Bounds exceeded"};
        if (!mine.holds(from, to)) throw Failure{"Mining outside of bounds"};
        Ore cut = mine.assay(from, to);
        double t = cut.hardness * 100.0 / cutter;
        cutter = std::max(0.1, cutter - t / 100);
        spend(1 + Long(t + 0.5));
        battery -= (1 + t) / 56;
        if (battery <= 0) throw ShiftOver{};
        cargo += cut.value;
        mine.fill({at.x - r, at.y - r}, {at.x + r + 1, at.y + r + 1}, 0x000000);
        mine.fill({q.x - r, q.y - r}, {q.x + r + 1, q.y + r + 1}, 0xFFFFFF);
        mine.fill({q.x - r + 1, q.y - r + 1}, {q.x + r, q.y + r}, 0xFFA0A0);
        at = q;
        if (clock <= 0) throw ShiftOver{};
    }
    void turn(const string &way) {
        if (!compass.count(way)) return;
        facing = way;
        spend(15);
        battery -= 0.2;
    }
    void move(const string &count) {
        if (count.find_first_not_of("0123456789") != string::npos) return;
        for (Long n = strtoll(count.c_str(), nullptr, 10); n > 0; --n) step(compass.at(facing));
    }
    void buy(const string &name) {
        auto offer = shop.find(name);
        if (offer == shop.end() || at.y > surface || offer->second.cost > cargo) return;
        cargo -= offer->second.cost;
        spend(300);
        if (name.find("battery") != string::npos) battery = offer->second.initial;
        else if (name.find("cutter") != string::npos) cutter = offer->second.initial;
    }
    void snapshot() {
        char name[32];
        snprintf(name, sizeof name, "snap%04d.png", ++pictures);
        mine.save(name);
    }
public:
    Long clock, cargo = 0;
    Shift(const Config &cfg, Mine &ground) : mine(ground) {
        for (auto &row : tableRows(cfg.text("EQUIPMENTFILE"), 3))
            shop[row[0]] = Gear{std::stoll(row[1]), std::stod(row[2])};
        at = {Long(cfg.number("START_X")), Long(cfg.number("START_Y"))};
        surface = at.y;
        facing = cfg.text("START_DIR");
        r = Long(cfg.number("ROBOTSIZE")) / 2;
        clock = Long(cfg.number("ENDSHIFT"));
    }
    string status() const {
        char levels[800];
        snprintf(levels, sizeof levels, " %.0f %.0f ", std::trunc(battery) + 0.0, std::trunc(cutter) + 0.0);
        using std::to_string;
        return to_string(clock) + " " + to_string(cargo) + levels + to_string(at.x) + " " + to_string(at.y) + " " + facing;
    }
    void obey(const string &line) {
        if (!wellFormed(line)) throw Failure{"Robot comslink failed"};
        auto words = split(line, " \t\r");
        if (words.empty()) throw Failure{"Robot command malfunction"};
        if (words[0] == "snapshot") snapshot();
        else if (words.size() < 2) return;
        else if (words[0] == "direction") turn(words[1]);
        else if (words[0] == "move") move(words[1]);
        else if (words[0] == "buy") buy(words[1]);
    }
};

int main(int argc, char **argv) try {
    if (argc < 2) throw std::runtime_error("usage: controller ROBOT [ARG...]");
    Config cfg("cfg.py");
    Mine mine(cfg.text("MINEIMAGE"), cfg.text("MINERALFILE"));
    Shift shift(cfg, mine);
    vector<string> command(argv + 1, argv + argc);
    for (const char *key : {"MINEIMAGE", "MINERALFILE", "EQUIPMENTFILE"}) command.push_back(cfg.text(key));
    Robot robot(command, cfg.text("ERRORFILE"));
    rest(cfg.number("INITTIME"));
    const double limit = cfg.number("TIMELIMIT");
    const char *error = nullptr;
    try {
        while (shift.clock > 0) {
            if (!robot.tell(shift.status())) throw Failure{"Robot comslink failed"};
            shift.obey(robot.listen(limit));
        }
    } catch (const ShiftOver &) {
    } catch (const Failure &failure) {
        error = failure.text;
    }
    mine.save("finalmine.png");
    if (error) printf("Error: %s at clock %lld\n", error, shift.clock);
    else printf("Score = %lld\n", shift.cargo);
    fflush(stdout);
    robot.dismiss(error ? "failed" : "endshift");
    return 0;
} catch (const std::exception &e) {
    fprintf(stderr, "controller: %s\n", e.what());
    return 2;
}
