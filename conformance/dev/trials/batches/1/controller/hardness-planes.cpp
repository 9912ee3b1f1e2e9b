// Mining robot controller, profile classic.
// The picture is resolved once into planes of hardness and value, which painting keeps up to date.
// Build: g++ -O2 hardness-planes.cpp -lz
#include <algorithm>
#include <cerrno>
#include <cmath>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <map>
#include <string>
#include <vector>

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>
#include <zlib.h>

using std::string;
using std::vector;
typedef long long Int;

struct GameError { const char *text; };

[[noreturn]] static void die(const string &why) {
    fprintf(stderr, "controller: %s\n", why.c_str());
    exit(2);
}

static string slurp(const string &path) {
    FILE *f = fopen(path.c_str(), "rb");
    if (!f) die("cannot read " + path);
    string all;
    char block[65536];
    while (size_t n = fread(block, 1, sizeof block, f)) all.append(block, n);
    fclose(f);
    return all;
}

static vector<string> split(const string &text, const char *separators) {
    vector<string> parts;
    for (size_t at = 0; (at = text.find_first_not_of(separators, at)) != string::npos;) {
        size_t end = std::min(text.find_first_of(separators, at), text.size());
        parts.push_back(text.substr(at, end - at));
        at = end;
    }
    return parts;
}

static double now() {
    timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec + t.tv_nsec / 1e9;
}

static void pauseFor(double seconds) {
    timespec t = {(time_t)seconds, (long)(fmod(seconds, 1.0) * 1e9)};
    while (nanosleep(&t, &t) && errno == EINTR) {}
}

// ---- cfg.py, by shunting-yard

struct Number {
    bool whole;
    __int128 i;
    double d;
    double real() const { return whole ? (double)i : d; }
};

class Calculator {
    vector<Number> values;
    vector<char> ops;  // 'n' negates, '^' is **, 'f' is //

    static int rank(char op) {
        switch (op) {
        case '(': return 0;
        case '+': case '-': return 1;
        case 'n': return 3;
        case '^': return 4;
        default: return 2;
        }
    }

    static Number combine(char op, Number a, Number b) {
        if (a.whole && b.whole && !(op == '^' && b.i < 0)) {
            if (op == '+') return {true, a.i + b.i, 0};
            if (op == '-') return {true, a.i - b.i, 0};
            if (op == '*') return {true, a.i * b.i, 0};
            if (op == '^') {
                __int128 power = 1;
                for (Int k = 0; k < b.i; k++) power *= a.i;
                return {true, power, 0};
            }
            if (b.i == 0) die("division by zero in cfg.py");
            __int128 quotient = a.i / b.i, rest = a.i % b.i;
            if (rest != 0 && (rest < 0) != (b.i < 0)) quotient--, rest += b.i;
            return {true, op == '%' ? rest : quotient, 0};
        }
        double x = a.real(), y = b.real();
        switch (op) {
        case '+': return {false, 0, x + y};
        case '-': return {false, 0, x - y};
        case '*': return {false, 0, x * y};
        case '/': return {false, 0, x / y};
        case '^': return {false, 0, pow(x, y)};
        }
        double rest = fmod(x, y);
        if (rest != 0 && (rest < 0) != (y < 0)) rest += y;
        return {false, 0, op == '%' ? rest : round((x - rest) / y)};
    }

    void reduce() {
        char op = ops.back();
        ops.pop_back();
        if (values.size() < (op == 'n' ? 1u : 2u)) die("bad arithmetic in cfg.py");
        Number b = values.back();
        values.pop_back();
        if (op == 'n') values.push_back({b.whole, -b.i, -b.d});
        else values.back() = combine(op, values.back(), b);
    }

public:
    Number run(const char *p) {
        bool wantOperand = true;
        while (*p && *p != '#') {
            if (isdigit((unsigned char)*p) || *p == '.') {
                char *intEnd, *realEnd;
                Int i = strtoll(p, &intEnd, 0);
                double d = strtod(p, &realEnd);
                if (realEnd == p) die("bad number in cfg.py");
                values.push_back({intEnd == realEnd, i, d});
                p = realEnd;
                wantOperand = false;
                continue;
            }
            char c = *p++;
            if (c == '(') {
                ops.push_back(c);
            } else if (c == ')') {
                while (!ops.empty() && ops.back() != '(') reduce();
                if (!ops.empty()) ops.pop_back();
            } else if (wantOperand) {
                if (c == '-') ops.push_back('n');
            } else if (strchr("+-*/%", c)) {
                if (c == '*' && *p == '*') c = '^', p++;
                else if (c == '/' && *p == '/') c = 'f', p++;
                while (c != '^' && !ops.empty() && rank(ops.back()) >= rank(c)) reduce();
                ops.push_back(c);
                wantOperand = true;
            }
        }
        while (!ops.empty()) reduce();
        if (values.empty()) die("missing value in cfg.py");
        return values.back();
    }
};

class Config {
    std::map<string, string> source;

    const string &raw(const string &name) const {
        auto it = source.find(name);
        if (it == source.end()) die("cfg.py lacks " + name);
        return it->second;
    }

public:
    explicit Config(const string &path) {
        string all = slurp(path);
        if (all.compare(0, 3, "\xEF\xBB\xBF") == 0) all.erase(0, 3);
        for (const string &line : split(all, "\r\n")) {
            size_t equals = line.find('=');
            if (equals == string::npos || line.find('#') < equals) continue;
            vector<string> name = split(line.substr(0, equals), " \t");
            if (name.size() == 1) source[name[0]] = line.substr(equals + 1);
        }
    }

    string text(const string &name) const {
        const string &s = raw(name);
        size_t open = s.find_first_of("'\"");
        if (open == string::npos) die(name + " is not a string");
        string out;
        for (size_t k = open + 1; k < s.size() && s[k] != s[open]; k++) {
            if (s[k] == '\\' && strchr("\\'\"", s[k + 1])) k++;
            out += s[k];
        }
        return out;
    }

    double seconds(const string &name) const { return Calculator().run(raw(name).c_str()).real(); }

    Int integer(const string &name) const {
        Number n = Calculator().run(raw(name).c_str());
        return n.whole ? (Int)n.i : (Int)n.d;
    }
};

// ---- PNG

struct Picture {
    int width = 0, height = 0;
    vector<uint32_t> rgb;
};

static uint32_t bigEndian(const string &s, size_t at) {
    uint32_t v = 0;
    for (int k = 0; k < 4; k++) v = v << 8 | (uint8_t)s.at(at + k);
    return v;
}

static int predict(int filter, int a, int b, int c) {
    switch (filter) {
    case 1: return a;
    case 2: return b;
    case 3: return (a + b) / 2;
    case 4: {
        int p = a + b - c, pa = abs(p - a), pb = abs(p - b), pc = abs(p - c);
        if (pa <= pb && pa <= pc) return a;
        return pb <= pc ? b : c;
    }
    }
    return 0;
}

static Picture loadPng(const string &path) {
    string file = slurp(path), packed;
    Picture pic;
    pic.width = bigEndian(file, 16);
    pic.height = bigEndian(file, 20);
    if (file.at(24) != 8 || (file.at(25) != 2 && file.at(25) != 6)) die("unsupported PNG");
    const int channels = file[25] == 6 ? 4 : 3;
    const bool interlaced = file.at(28);
    for (size_t at = 8; at + 12 <= file.size(); at += 12 + (size_t)bigEndian(file, at)) {
        if (file.compare(at + 4, 4, "IEND") == 0) break;
        if (file.compare(at + 4, 4, "IDAT") == 0) packed.append(file, at + 8, bigEndian(file, at));
    }
    uLongf size = (uLongf)pic.width * pic.height * channels + 2 * pic.height + 8;
    vector<uint8_t> raw(size);
    if (uncompress(raw.data(), &size, (const Bytef *)packed.data(), packed.size()) != Z_OK) die("damaged PNG");
    pic.rgb.resize((size_t)pic.width * pic.height);

    static const int firstX[] = {0, 4, 0, 2, 0, 1, 0, 0}, firstY[] = {0, 0, 4, 0, 2, 0, 1, 0};
    static const int stepX[] = {8, 8, 4, 4, 2, 2, 1, 1}, stepY[] = {8, 8, 8, 4, 4, 2, 2, 1};
    uint8_t *in = raw.data();
    const uint8_t *above = nullptr;
    for (int pass = interlaced ? 0 : 7; pass < (interlaced ? 7 : 8); pass++) {
        int columns = (pic.width - firstX[pass] + stepX[pass] - 1) / stepX[pass];
        if (columns == 0) continue;
        above = nullptr;  // each pass is an image of its own
        for (int y = firstY[pass]; y < pic.height; y += stepY[pass]) {
            int filter = *in++;
            for (int k = 0; k < columns * channels; k++) {
                bool inner = k >= channels;
                in[k] += predict(filter, inner ? in[k - channels] : 0, above ? above[k] : 0,
                                 inner && above ? above[k - channels] : 0);
            }
            for (int k = 0; k < columns; k++) {
                const uint8_t *px = in + k * channels;
                pic.rgb[(size_t)y * pic.width + firstX[pass] + k * stepX[pass]] = px[0] << 16 | px[1] << 8 | px[2];
            }
            above = in;
            in += columns * channels;
        }
    }
    return pic;
}

static string fourBytes(uint32_t v) { return {char(v >> 24), char(v >> 16), char(v >> 8), char(v)}; }

static string chunk(const string &kind, const string &body) {
    string both = kind + body;
    return fourBytes(body.size()) + both + fourBytes(crc32(0, (const Bytef *)both.data(), both.size()));
}

// ---- the mine

struct Mineral { Int value = 0, hardness = 0; };
struct Item { Int cost; double initial; };

static vector<vector<string>> loadTable(const string &path, size_t columns) {
    string all = slurp(path);
    all.erase(0, all.find('\n'));
    vector<vector<string>> rows;
    for (const string &line : split(all, "\n")) {
        vector<string> fields = split(line, " \t\r");
        if (fields.size() >= columns) rows.push_back(fields);
    }
    return rows;
}

class Mine {
    Picture pic;
    std::map<uint32_t, Mineral> minerals;
    vector<Int> hardness;
    vector<Int> value;
    vector<uint8_t> scanlines;  // the picture as PNG rows, good outside staleTop..staleBottom
    int staleTop, staleBottom;

    Mineral lookup(uint32_t colour) const {
        auto it = minerals.find(colour);
        return it == minerals.end() ? Mineral() : it->second;
    }

public:
    Mine(const string &image, const string &table) : pic(loadPng(image)) {
        for (auto &row : loadTable(table, 4)) {
            unsigned r, g, b;
            if (sscanf(row[1].c_str(), "(%u,%u,%u)", &r, &g, &b) != 3 || (r | g | b) > 255) continue;
            minerals[r << 16 | g << 8 | b] = Mineral{atoll(row[2].c_str()), atoll(row[3].c_str())};
        }
        hardness.resize(pic.rgb.size());
        value.resize(pic.rgb.size());
        uint32_t runColour = UINT32_MAX;
        Mineral run;
        for (size_t k = 0; k < pic.rgb.size(); k++) {
            if (pic.rgb[k] != runColour) run = lookup(runColour = pic.rgb[k]);
            hardness[k] = run.hardness;
            value[k] = run.value;
        }
        scanlines.resize((size_t)pic.height * (1 + 3 * pic.width));
        staleTop = 0, staleBottom = pic.height - 1;
    }

    bool contains(Int x, Int y) const { return x >= 0 && y >= 0 && x < pic.width && y < pic.height; }

    Mineral total(Int x, Int y, bool vertical, Int length) const {
        Mineral sum;
        size_t at = y * pic.width + x;
        for (Int k = 0; k < length; k++, at += vertical ? pic.width : 1) {
            sum.hardness += hardness[at];
            sum.value += value[at];
        }
        return sum;
    }

    void paint(Int left, Int top, Int side, uint32_t colour) {
        const Mineral m = lookup(colour);
        int x0 = std::max<Int>(left, 0), x1 = std::min<Int>(left + side, pic.width);
        int y0 = std::max<Int>(top, 0), y1 = std::min<Int>(top + side, pic.height);
        for (int y = y0; y < y1; y++)
            for (int x = x0; x < x1; x++) {
                size_t at = (size_t)y * pic.width + x;
                pic.rgb[at] = colour;
                hardness[at] = m.hardness;
                value[at] = m.value;
            }
        staleTop = std::min(staleTop, y0);
        staleBottom = std::max(staleBottom, y1 - 1);
    }

    void save(const string &path) {
        for (int y = staleTop; y <= staleBottom; y++) {
            uint8_t *out = &scanlines[(size_t)y * (1 + 3 * pic.width) + 1];
            for (int x = 0; x < pic.width; x++) {
                uint32_t c = pic.rgb[(size_t)y * pic.width + x];
                *out++ = c >> 16, *out++ = c >> 8, *out++ = c;
            }
        }
        staleTop = pic.height, staleBottom = -1;
        uLongf size = compressBound(scanlines.size());
        string packed(size, 0);
        compress2((Bytef *)&packed[0], &size, scanlines.data(), scanlines.size(), 1);
        packed.resize(size);
        string file = "\x89PNG\r\n\x1a\n" +
                      chunk("IHDR", fourBytes(pic.width) + fourBytes(pic.height) + string("\x08\x02\0\0\0", 5)) +
                      chunk("IDAT", packed) + chunk("IEND", "");
        FILE *f = fopen(path.c_str(), "wb");
        if (!f) die("cannot write " + path);
        fwrite(file.data(), 1, file.size(), f);
        fclose(f);
    }
};

// ---- the robot process

static bool validUtf8(const string &s) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    for (size_t k = 0; k < s.size();) {
        uint8_t lead = s[k++];
        if (lead < 0x80) continue;
        if (lead < 0xC0 || lead > 0xF7) return false;
        int more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
        uint32_t code = lead & (0x3F >> more);
        for (int n = 0; n < more; n++, k++) {
            if (k >= s.size() || (s[k] & 0xC0) != 0x80) return false;
            code = code << 6 | (s[k] & 0x3F);
        }
        if (code < least[more] || code > 0x10FFFF) return false;
    }
    return true;
}

class Robot {
    pid_t pid;
    int to, from;
    char buffer[1024];
    ssize_t have = 0, used = 0;

    int nextByte(double deadline) {
        if (used == have) {
            pollfd p = {from, POLLIN, 0};
            double wait = std::min(std::max(0.0, deadline - now()), 2e6);
            if (poll(&p, 1, (int)ceil(wait * 1000)) == 0) throw GameError{"Move timeout"};
            used = 0;
            have = std::max<ssize_t>(0, read(from, buffer, sizeof buffer));
            if (have == 0) return EOF;
        }
        return (uint8_t)buffer[used++];
    }

    bool goneWithin(double seconds) {
        for (double end = now() + seconds; waitpid(pid, nullptr, WNOHANG) == 0; pauseFor(0.003))
            if (now() >= end) return false;
        return true;
    }

public:
    Robot(vector<string> words, const string &errorFile) {
        int down[2], up[2];
        int log = open(errorFile.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
        if (log < 0 || pipe2(down, O_CLOEXEC) || pipe2(up, O_CLOEXEC) || (pid = fork()) < 0) die("cannot start robot");
        if (pid == 0) {
            vector<char *> argv;
            for (string &w : words) argv.push_back(&w[0]);
            argv.push_back(nullptr);
            dup2(down[0], 0), dup2(up[1], 1), dup2(log, 2);
            execvp(argv[0], argv.data());
            _exit(127);
        }
        signal(SIGPIPE, SIG_IGN);
        close(down[0]);
        close(up[1]);
        close(log);
        to = down[1], from = up[0];
    }

    bool tell(string line) {
        line += '\n';
        return write(to, line.data(), line.size()) == (ssize_t)line.size();
    }

    string listen(double limit) {
        const double deadline = now() + limit;
        string line;
        for (int c; (c = nextByte(deadline)) != EOF && c != '\n';) line += (char)c;
        if (!validUtf8(line)) throw GameError{"Robot comslink failed"};
        return line;
    }

    void finish(const char *word) {
        tell(word);
        if (goneWithin(0.3)) return;
        kill(pid, SIGTERM);
        if (!goneWithin(0.2)) kill(pid, SIGKILL);
    }
};

// ---- the game

static const struct Heading { const char *name; int dx, dy; } HEADINGS[] = {
    {"left", -1, 0}, {"right", 1, 0}, {"up", 0, -1}, {"down", 0, 1}};

static const Heading *headingNamed(const string &name) {
    for (const Heading &h : HEADINGS)
        if (name == h.name) return &h;
    return nullptr;
}

struct Game {
    Mine mine;
    std::map<string, Item> shop;
    Int x, y, surface, r, clock, cargo = 0;
    const Heading *heading;
    double battery = 100, cutter = 100;
    bool stalled = false;
    int snapshots = 0;

    explicit Game(const Config &cfg)
        : mine(cfg.text("MINEIMAGE"), cfg.text("MINERALFILE")), x(cfg.integer("START_X")),
          y(cfg.integer("START_Y")), surface(y), r(cfg.integer("ROBOTSIZE") / 2),
          clock(cfg.integer("ENDSHIFT")), heading(headingNamed(cfg.text("START_DIR"))) {
        if (!heading) die("bad START_DIR");
        for (auto &row : loadTable(cfg.text("EQUIPMENTFILE"), 3))
            shop[row[0]] = Item{atoll(row[1].c_str()), atof(row[2].c_str())};
    }

    bool over() const { return stalled || clock <= 0; }

    string status() const {
        char line[800];
        snprintf(line, sizeof line, "%lld %lld %.0f %.0f %lld %lld %s", clock, cargo,
                 trunc(battery) + 0.0, trunc(cutter) + 0.0, x, y, heading->name);
        return line;
    }

    void step() {
        const Int qx = x + heading->dx, qy = y + heading->dy;
        if (!mine.contains(qx - r, qy - r) || !mine.contains(qx + r, qy + r)) throw GameError{"Bounds exceeded"};
        const Int cx = qx + heading->dx * (r + 1), cy = qy + heading->dy * (r + 1);
        if (!mine.contains(cx, cy)) throw GameError{"Mining outside of bounds"};
        const Mineral cut = heading->dx ? mine.total(cx, cy - r, true, 2 * r + 1)
                                        : mine.total(cx - r, cy, false, 2 * r + 1);
        const double t = cut.hardness * 100 / cutter;
        cutter -= t / 100;
        if (cutter < 0.1) cutter = 0.1;
        clock -= 1 + (Int)(t + 0.5);
        battery -= (1 + t) / 56;
        if (battery <= 0) {
            stalled = true;
            return;
        }
        cargo += cut.value;
        mine.paint(x - r, y - r, 2 * r + 2, 0x000000);
        mine.paint(qx - r, qy - r, 2 * r + 2, 0xFFFFFF);
        mine.paint(qx - r + 1, qy - r + 1, 2 * r, 0xFFA0A0);
        x = qx, y = qy;
    }

    void buy(const string &name) {
        auto it = shop.find(name);
        if (it == shop.end() || y > surface || it->second.cost > cargo) return;
        cargo -= it->second.cost;
        clock -= 300;
        if (name.find("battery") != string::npos) battery = it->second.initial;
        else if (name.find("cutter") != string::npos) cutter = it->second.initial;
    }

    void perform(const string &line) {
        vector<string> words = split(line, " \t\r");
        if (words.empty()) throw GameError{"Robot command malfunction"};
        const string verb = words[0], argument = words.size() > 1 ? words[1] : "";
        if (verb == "snapshot") {
            char name[32];
            snprintf(name, sizeof name, "snap%04d.png", ++snapshots);
            mine.save(name);
        } else if (verb == "direction") {
            if (const Heading *h = headingNamed(argument)) {
                heading = h;
                clock -= 15;
                battery -= 0.2;
            }
        } else if (verb == "move") {
            if (argument.find_first_not_of("0123456789") != string::npos) return;
            for (Int left = strtoll(argument.c_str(), nullptr, 10); left > 0 && !over(); left--) step();
        } else if (verb == "buy") {
            buy(argument);
        }
    }
};

int main(int argc, char **argv) {
    if (argc < 2) die("usage: controller ROBOT...");
    const Config cfg("cfg.py");
    Game game(cfg);
    vector<string> command(argv + 1, argv + argc);
    for (const char *name : {"MINEIMAGE", "MINERALFILE", "EQUIPMENTFILE"}) command.push_back(cfg.text(name));
    const double limit = cfg.seconds("TIMELIMIT");
    Robot robot(command, cfg.text("ERRORFILE"));
    pauseFor(cfg.seconds("INITTIME"));
    const char *error = nullptr;
    try {
        while (!game.over()) {
            if (!robot.tell(game.status())) throw GameError{"Robot comslink failed"};
            game.perform(robot.listen(limit));
        }
    } catch (const GameError &e) {
        error = e.text;
    }
    game.mine.save("finalmine.png");
    if (error) printf("Error: %s at clock %lld\n", error, game.clock);
    else printf("Score = %lld\n", game.cargo);
    fflush(stdout);
    robot.finish(error ? "failed" : "endshift");
}
