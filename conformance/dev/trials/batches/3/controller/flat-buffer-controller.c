/* Mining robot controller, classic profile: one RGB frame buffer, poll() on the pipe. */
#define _GNU_SOURCE
#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <zlib.h>

typedef unsigned char u8;
typedef long long i64;

static void die(const char *what) { fprintf(stderr, "controller: %s\n", what); exit(2); }

/* ---- cfg.py ---- */
static char *image_name = "testmine.png", *mineral_name = "mineraldata.txt";
static char *equipment_name = "equipment.txt", *error_name = "robot.log", *start_dir = "down";
static i64 start_x = 270, start_y = 28, robot_size = 11, shift_length = 86400;
static double init_time = 2.0, time_limit = 0.1;

typedef struct { int real; i64 i; double d; } Num;
static char *at;
static Num whole(i64 i) { return (Num){0, i, (double)i}; }
static Num real(double d) { return (Num){1, (i64)d, d}; }
static void blanks(void) { while (*at == ' ' || *at == '\t') at++; }
static Num sum(void);
static Num unary(void);

static Num atom(void) {
    blanks();
    if (*at == '(') {
        at++;
        Num v = sum();
        if (*at++ != ')') die("missing bracket in cfg.py");
        return v;
    }
    char next = at[strspn(at, "0123456789")];
    if (next == '.' || next == 'e' || next == 'E') return real(strtod(at, &at));
    Num v = whole(strtoll(at, &at, 0));
    if (*at == 'L' || *at == 'l') at++;
    return v;
}

static Num power(void) {
    Num base = atom();
    blanks();
    if (at[0] == '*' && at[1] == '*') {
        at += 2;
        Num e = unary();
        if (base.real || e.real || e.i < 0) return real(pow(base.d, e.d));
        i64 v = 1;
        for (i64 k = 0; k < e.i; k++) v *= base.i;
        base = whole(v);
    }
    return base;
}

static Num unary(void) {
    blanks();
    if (*at == '+') { at++; return unary(); }
    if (*at == '-') { at++; Num v = unary(); return v.real ? real(-v.d) : whole(-v.i); }
    return power();
}

static Num product(void) {
    Num a = unary();
    while (*at == '*' || *at == '/' || *at == '%') {
        char op = *at++;
        if (op == '/' && *at == '/') { op = 'f'; at++; }
        Num b = unary();
        if (op != '*' && b.d == 0) die("division by zero in cfg.py");
        if (a.real || b.real) {
            double m = op == '*' ? 0 : fmod(a.d, b.d);
            if (m != 0 && (m < 0) != (b.d < 0)) m += b.d;
            a = real(op == '*' ? a.d * b.d : op == '/' ? a.d / b.d : op == '%' ? m : round((a.d - m) / b.d));
        } else if (op == '*') {
            a = whole(a.i * b.i);
        } else {
            i64 q = a.i / b.i, m = a.i % b.i;
            if (m != 0 && (m < 0) != (b.i < 0)) { q--; m += b.i; }
            a = whole(op == '%' ? m : q);
        }
    }
    return a;
}

static Num sum(void) {
    Num a = product();
    while (*at == '+' || *at == '-') {
        int sign = *at++ == '+' ? 1 : -1;
        Num b = product();
        a = a.real || b.real ? real(a.d + sign * b.d) : whole(a.i + sign * b.i);
    }
    return a;
}

static char *quoted(void) {
    while (*at && *at != '\'' && *at != '"') at++;
    char *text = calloc(strlen(at) + 1, 1), *out = text, quote = *at++;
    while (*at && *at != quote) {
        if (*at == '\\' && at[1] && strchr("\\'\"", at[1])) at++;
        *out++ = *at++;
    }
    return text;
}

static void read_config(void) {
    FILE *f = fopen("cfg.py", "r");
    char *line = NULL;
    size_t cap = 0;
    if (!f) die("cannot open cfg.py");
    while (getline(&line, &cap, f) > 0) {
        at = line;
        if (!strncmp(at, "\xEF\xBB\xBF", 3)) at += 3;
        blanks();
        char *name = at;
        while (isalnum((u8)*at) || *at == '_') at++;
        char *end = at;
        blanks();
        if (*at++ != '=') continue;
        *end = 0;
        if (!strcmp(name, "MINEIMAGE")) image_name = quoted();
        else if (!strcmp(name, "MINERALFILE")) mineral_name = quoted();
        else if (!strcmp(name, "EQUIPMENTFILE")) equipment_name = quoted();
        else if (!strcmp(name, "ERRORFILE")) error_name = quoted();
        else if (!strcmp(name, "START_DIR")) start_dir = quoted();
        else if (!strcmp(name, "START_X")) start_x = sum().i;
        else if (!strcmp(name, "START_Y")) start_y = sum().i;
        else if (!strcmp(name, "ROBOTSIZE")) robot_size = sum().i;
        else if (!strcmp(name, "ENDSHIFT")) shift_length = sum().i;
        else if (!strcmp(name, "INITTIME")) init_time = sum().d;
        else if (!strcmp(name, "TIMELIMIT")) time_limit = sum().d;
    }
    free(line);
    fclose(f);
}

/* ---- tables ---- */
typedef struct { int r, g, b; i64 value, hardness; } Mineral;
typedef struct { char *name; i64 cost; double initial; } Item;
static Mineral *minerals;
static Item *items;
static int mineral_count, item_count;

static void mineral_row(char *line) {
    Mineral m;
    if (sscanf(line, "%*s (%d,%d,%d) %lld %lld", &m.r, &m.g, &m.b, &m.value, &m.hardness) != 5) return;
    minerals = realloc(minerals, (mineral_count + 1) * sizeof m);
    minerals[mineral_count++] = m;
}

static void item_row(char *line) {
    Item it;
    if (sscanf(line, "%ms %lld %lf", &it.name, &it.cost, &it.initial) != 3) return;
    items = realloc(items, (item_count + 1) * sizeof it);
    items[item_count++] = it;
}

static void read_table(const char *path, void (*row)(char *)) {
    FILE *f = fopen(path, "r");
    char *text = NULL;
    size_t room = 0;
    if (!f) die("cannot open a table");
    for (int n = 0; getline(&text, &room, f) > 0; n++)
        if (n > 0) row(text);
    fclose(f);
}

static const Mineral *mineral_of(const u8 *px) {
    for (int i = mineral_count - 1; i >= 0; i--)
        if (minerals[i].r == px[0] && minerals[i].g == px[1] && minerals[i].b == px[2]) return &minerals[i];
    return NULL;
}

/* ---- PNG ---- */
static int width, height;
static u8 *frame;
static u8 *pixel(i64 x, i64 y) { return frame + 3 * (y * width + x); }
static int inside(i64 x, i64 y) { return x >= 0 && y >= 0 && x < width && y < height; }
static unsigned get32(const u8 *p) { return (unsigned)p[0] << 24 | p[1] << 16 | p[2] << 8 | p[3]; }
static void put32(u8 *p, unsigned v) { p[0] = v >> 24; p[1] = v >> 16; p[2] = v >> 8; p[3] = v; }

static int paeth(int a, int b, int c) {
    int pa = abs(b - c), pb = abs(a - c), pc = abs(a + b - 2 * c);
    return pa <= pb && pa <= pc ? a : pb <= pc ? b : c;
}

static u8 *read_pass(u8 *src, int bpp, int x0, int y0, int sx, int sy) {
    if (x0 >= width) return src;
    int cols = (width - x0 + sx - 1) / sx;
    u8 *above = NULL;
    for (int y = y0; y < height; y += sy) {
        int filter = *src++;
        for (int i = 0; i < cols * bpp; i++) {
            int a = i >= bpp ? src[i - bpp] : 0, b = above ? above[i] : 0;
            int c = above && i >= bpp ? above[i - bpp] : 0;
            src[i] += filter == 1 ? a : filter == 2 ? b : filter == 3 ? (a + b) / 2 : filter == 4 ? paeth(a, b, c) : 0;
        }
        for (int k = 0; k < cols; k++) memcpy(pixel(x0 + k * sx, y), src + k * bpp, 3);
        above = src;
        src += cols * bpp;
    }
    return src;
}

static void read_png(const char *path) {
    static const int adam[7][4] = {{0,0,8,8}, {4,0,8,8}, {0,4,4,8}, {2,0,4,4}, {0,2,2,4}, {1,0,2,2}, {0,1,1,2}};
    FILE *f = fopen(path, "rb");
    if (!f) die("cannot open the mine");
    fseek(f, 0, SEEK_END);
    size_t size = ftell(f), packed = 0;
    rewind(f);
    u8 *file = malloc(size), *idat = malloc(size);
    if (fread(file, 1, size, f) != size || size < 33) die("short PNG");
    fclose(f);
    width = get32(file + 16);
    height = get32(file + 20);
    if (file[24] != 8 || (file[25] != 2 && file[25] != 6)) die("unsupported PNG");
    int bpp = file[25] == 6 ? 4 : 3;
    for (size_t p = 8; p + 12 <= size && memcmp(file + p + 4, "IEND", 4);) {
        size_t n = get32(file + p);
        if (p + 12 + n > size) die("short PNG");
        if (!memcmp(file + p + 4, "IDAT", 4)) { memcpy(idat + packed, file + p + 8, n); packed += n; }
        p += n + 12;
    }
    uLongf raw_size = ((size_t)width * bpp + 8) * height + 64;
    u8 *raw = calloc(raw_size, 1), *src = raw;
    if (uncompress(raw, &raw_size, idat, packed) != Z_OK) die("bad PNG data");
    frame = calloc((size_t)width * height, 3);
    if (file[28])
        for (int k = 0; k < 7; k++) src = read_pass(src, bpp, adam[k][0], adam[k][1], adam[k][2], adam[k][3]);
    else
        read_pass(src, bpp, 0, 0, 1, 1);
    free(raw); free(idat); free(file);
}

static void write_chunk(FILE *f, const char *type, const u8 *data, size_t n) {
    u8 word[4];
    put32(word, n);
    fwrite(word, 1, 4, f);
    fwrite(type, 1, 4, f);
    fwrite(data, 1, n, f);
    put32(word, crc32(crc32(0, (const u8 *)type, 4), data, n));
    fwrite(word, 1, 4, f);
}

static void write_png(const char *path) {
    size_t stride = 3 * (size_t)width + 1, total = stride * height;
    uLongf out_size = compressBound(total);
    u8 *rows = calloc(total, 1), *out = malloc(out_size), head[13] = {0};
    for (int y = 0; y < height; y++) memcpy(rows + y * stride + 1, pixel(0, y), stride - 1);
    compress2(out, &out_size, rows, total, 1);
    FILE *f = fopen(path, "wb");
    if (!f) die("cannot write an image");
    put32(head, width);
    put32(head + 4, height);
    head[8] = 8;
    head[9] = 2;
    fwrite("\x89PNG\r\n\x1a\n", 1, 8, f);
    write_chunk(f, "IHDR", head, 13);
    write_chunk(f, "IDAT", out, out_size);
    write_chunk(f, "IEND", head, 0);
    fclose(f);
    free(rows); free(out);
}

/* ---- the robot process ---- */
static pid_t robot;
static int to_robot, from_robot;
static const char *failure;

static double now(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec + t.tv_nsec / 1e9;
}

static void pause_for(double seconds) {
    struct timespec t = {(time_t)seconds, (long)((seconds - floor(seconds)) * 1e9)};
    while (nanosleep(&t, &t) < 0 && errno == EINTR) {}
}

static void launch(int count, char **words) {
    char **args = calloc(count + 4, sizeof *args);
    int in[2], out[2];
    memcpy(args, words, count * sizeof *args);
    args[count] = image_name;
    args[count + 1] = mineral_name;
    args[count + 2] = equipment_name;
    int log = open(error_name, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (log < 0 || pipe2(in, O_CLOEXEC) || pipe2(out, O_CLOEXEC) || (robot = fork()) < 0) die("cannot start the robot");
    if (robot == 0) {
        dup2(in[0], 0);
        dup2(out[1], 1);
        dup2(log, 2);
        execvp(args[0], args);
        _exit(127);
    }
    close(in[0]); close(out[1]); close(log);
    to_robot = in[1];
    from_robot = out[0];
    signal(SIGPIPE, SIG_IGN);
}

static int send_text(const char *s) { return write(to_robot, s, strlen(s)) == (ssize_t)strlen(s); }

/* One line without its LF, or NULL when the robot is late. */
static char *read_reply(size_t *length) {
    static char block[4096], *reply;
    static size_t head, tail, capacity;
    size_t n = 0;
    double deadline = now() + time_limit;
    for (;;) {
        if (n + 2 > capacity) reply = realloc(reply, capacity = 2 * capacity + 256);
        if (head == tail) {
            struct pollfd p = {from_robot, POLLIN, 0};
            double left = deadline - now();
            int ready = poll(&p, 1, left > 0 ? (int)fmin(ceil(left * 1000), 2e9) : 0);
            if (ready < 0) continue;
            if (ready == 0) return NULL;
            ssize_t got = read(from_robot, block, sizeof block);
            if (got <= 0) break;
            head = 0;
            tail = got;
        }
        char c = block[head++];
        if (c == '\n') break;
        reply[n++] = c;
    }
    reply[n] = 0;
    *length = n;
    return reply;
}

static int is_utf8(const u8 *s, size_t n) {
    static const unsigned least[] = {0, 0x80, 0x800, 0x10000};
    for (size_t i = 0; i < n;) {
        unsigned c = s[i++];
        if (c < 0x80) continue;
        if (c < 0xC0 || c > 0xF7) return 0;
        int more = c >= 0xF0 ? 3 : c >= 0xE0 ? 2 : 1;
        c &= 0x3F >> more;
        for (int k = 0; k < more; k++) {
            if (i == n || (s[i] & 0xC0) != 0x80) return 0;
            c = c << 6 | (s[i++] & 0x3F);
        }
        if (c < least[more] || c > 0x10FFFF) return 0;
    }
    return 1;
}

/* ---- the game ---- */
static const struct { const char *name; int dx, dy; } headings[4] = {
    {"left", -1, 0}, {"right", 1, 0}, {"up", 0, -1}, {"down", 0, 1}};
static i64 pos_x, pos_y, radius, time_left, cargo;
static double battery = 100, cutter = 100;
static int facing, flat, snapshots;

static int heading_of(const char *name) {
    for (int i = 0; i < 4; i++)
        if (!strcmp(name, headings[i].name)) return i;
    return -1;
}

static int running(void) { return time_left > 0 && !flat && !failure; }

static void paint(const char *fill, const char *edge) {
    i64 x0 = pos_x - radius, x1 = pos_x + radius + 1, y0 = pos_y - radius, y1 = pos_y + radius + 1;
    for (i64 y = y0; y <= y1; y++)
        for (i64 x = x0; x <= x1; x++)
            if (inside(x, y)) memcpy(pixel(x, y), x == x0 || x == x1 || y == y0 || y == y1 ? edge : fill, 3);
}

static void step(void) {
    int dx = headings[facing].dx, dy = headings[facing].dy;
    i64 qx = pos_x + dx, qy = pos_y + dy;
    if (!inside(qx - radius, qy - radius) || !inside(qx + radius, qy + radius)) { failure = "Bounds exceeded"; return; }
    i64 cx = qx + dx * (radius + 1), cy = qy + dy * (radius + 1);
    if (!inside(cx, cy)) { failure = "Mining outside of bounds"; return; }
    i64 work = 0, worth = 0;
    for (i64 k = -radius; k <= radius; k++) {
        const Mineral *m = mineral_of(dx ? pixel(cx, cy + k) : pixel(cx + k, cy));
        if (m) { work += m->hardness; worth += m->value; }
    }
    double t = work * 100.0 / cutter;
    cutter = fmax(0.1, cutter - t / 100);
    time_left -= 1 + (i64)(t + 0.5);
    battery -= (1 + t) / 56;
    if (battery <= 0) { flat = 1; return; }
    cargo += worth;
    paint("\0\0\0", "\0\0\0");
    pos_x = qx;
    pos_y = qy;
    paint("\xFF\xA0\xA0", "\xFF\xFF\xFF");
}

static void buy(const char *name) {
    int i = item_count - 1;
    while (i >= 0 && strcmp(items[i].name, name)) i--;
    if (i < 0 || pos_y > start_y || items[i].cost > cargo) return;
    cargo -= items[i].cost;
    time_left -= 300;
    if (strstr(name, "battery")) battery = items[i].initial;
    else if (strstr(name, "cutter")) cutter = items[i].initial;
}

static void obey(char *line) {
    static const char gaps[] = " \t\r";
    char *verb = strtok(line, gaps), *arg = verb ? strtok(NULL, gaps) : NULL;
    if (!verb) {
        failure = "Robot command malfunction";
    } else if (!strcmp(verb, "snapshot")) {
        char name[32];
        snprintf(name, sizeof name, "snap%04d.png", ++snapshots);
        write_png(name);
    } else if (!arg) {
        return;
    } else if (!strcmp(verb, "direction") && heading_of(arg) >= 0) {
        facing = heading_of(arg);
        time_left -= 15;
        battery -= 0.2;
    } else if (!strcmp(verb, "move") && !arg[strspn(arg, "0123456789")]) {
        for (i64 n = strtoll(arg, NULL, 10); n > 0 && running(); n--) step();
    } else if (!strcmp(verb, "buy")) {
        buy(arg);
    }
}

int main(int argc, char **argv) {
    if (argc < 2) die("usage: controller ROBOT [ARG...]");
    read_config();
    read_table(mineral_name, mineral_row);
    read_table(equipment_name, item_row);
    read_png(image_name);
    pos_x = start_x;
    pos_y = start_y;
    radius = robot_size / 2;
    time_left = shift_length;
    if ((facing = heading_of(start_dir)) < 0) die("bad START_DIR");
    launch(argc - 1, argv + 1);
    pause_for(init_time);
    while (running()) {
        char status[1024], *line;
        size_t n;
        /* adding 0.0 turns -0 into 0 */
        snprintf(status, sizeof status, "%lld %lld %.0f %.0f %lld %lld %s\n", time_left, cargo,
                 trunc(battery) + 0.0, trunc(cutter) + 0.0, pos_x, pos_y, headings[facing].name);
        if (!send_text(status)) failure = "Robot comslink failed";
        else if (!(line = read_reply(&n))) failure = "Move timeout";
        else if (!is_utf8((u8 *)line, n)) failure = "Robot comslink failed";
        else obey(line);
    }
    write_png("finalmine.png");
    if (failure) printf("Error: %s at clock %lld\n", failure, time_left);
    else printf("Score = %lld\n", cargo);
    fflush(stdout);
    fcntl(to_robot, F_SETFL, O_NONBLOCK);
    send_text(failure ? "failed\n" : "endshift\n");
    pause_for(0.3);
    kill(robot, SIGTERM);
    for (int i = 0; i < 20; i++) {
        if (waitpid(robot, NULL, WNOHANG)) return 0;
        pause_for(0.01);
    }
    kill(robot, SIGKILL);
    waitpid(robot, NULL, 0);
    return 0;
}
