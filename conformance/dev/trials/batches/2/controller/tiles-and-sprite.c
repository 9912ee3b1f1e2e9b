/* Mining robot controller, profile classic.
 * The mine is held in 16 x 16 tiles that know whether they are worth looking into. The robot is a
 * sprite that is never stored in them, and each step blackens only the edge it has not blackened yet.
 * Build: gcc -O2 tiles-and-sprite.c -lz */
#define _GNU_SOURCE
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <zlib.h>

typedef long long i64;
typedef unsigned char byte;
enum { BLACK = 0x000000, PINK = 0xffa0a0, WHITE = 0xffffff, TILE = 16 };

static void quit(const char *what) {
    fprintf(stderr, "controller: cannot use %s\n", what);
    exit(2);
}

static FILE *must_open(const char *path, const char *mode) {
    FILE *f = fopen(path, mode);
    if (!f) quit(path);
    return f;
}

/* ---- cfg.py */

typedef struct { int fractional; __int128 n; double x; } Num;
static const char *cursor;

static Num whole(__int128 n) { return (Num){0, n, (double)n}; }
static Num real(double x) { return (Num){1, (i64)x, x}; }
static double round_down(double x) { return (i64)x - ((i64)x > x); }

/* b ** e for b > 0, from the binary digits of e and repeated square roots */
static double real_power(double b, double e) {
    if (e < 0) return 1 / real_power(b, -e);
    double result = 1;
    for (; e >= 1; e--) result *= b;
    for (int digit = 0; digit < 53 && e > 0; digit++) {
        double root = b + 1;
        for (int k = 0; k < 100; k++) root = (root + b / root) / 2;
        b = root;
        if ((e *= 2) >= 1) result *= b, e--;
    }
    return result;
}

static int accept_text(const char *s) {
    cursor += strspn(cursor, " \t");
    if (strncmp(cursor, s, strlen(s))) return 0;
    cursor += strlen(s);
    return 1;
}

static Num parse_sum(void);

static Num parse_factor(void) {
    Num a;
    if (accept_text("+")) return parse_factor();
    if (accept_text("-")) {
        a = parse_factor();
        return a.fractional ? real(-a.x) : whole(-a.n);
    }
    if (accept_text("(")) {
        a = parse_sum();
        accept_text(")");
    } else {
        char *short_end, *long_end;
        i64 n = strtoll(cursor, &short_end, 0);
        double x = strtod(cursor, &long_end);
        a = long_end > short_end ? real(x) : whole(n);
        cursor = long_end + (*long_end == 'L');
    }
    if (!accept_text("**")) return a;
    Num e = parse_factor();
    if (a.fractional || e.fractional || e.n < 0) return real(real_power(a.x, e.x));
    __int128 power = 1;
    while (e.n-- > 0) power *= a.n;
    return whole(power);
}

static Num floor_quotient(Num a, Num b) {
    if (b.x == 0) quit("a division by zero");
    if (a.fractional || b.fractional) return real(round_down(a.x / b.x));
    return whole(a.n / b.n - (a.n % b.n != 0 && (a.n < 0) != (b.n < 0)));
}

static Num parse_term(void) {
    Num a = parse_factor();
    for (;;) {
        int op = accept_text("//") ? 'f' : accept_text("/") ? '/' : accept_text("*") ? '*' : accept_text("%") ? '%' : 0;
        if (!op) return a;
        Num b = parse_factor();
        int fractional = a.fractional || b.fractional;
        if (op == '*') a = fractional ? real(a.x * b.x) : whole(a.n * b.n);
        else if (op == '/' && fractional) a = real(a.x / b.x);
        else if (op != '%') a = floor_quotient(a, b);
        else a = fractional ? real(a.x - b.x * floor_quotient(a, b).x) : whole(a.n - b.n * floor_quotient(a, b).n);
    }
}

static Num parse_sum(void) {
    Num a = parse_term();
    for (;;) {
        int sign = accept_text("+") ? 1 : accept_text("-") ? -1 : 0;
        if (!sign) return a;
        Num b = parse_term();
        a = a.fractional || b.fractional ? real(a.x + sign * b.x) : whole(a.n + sign * b.n);
    }
}

static char *parse_string(void) {
    cursor += strspn(cursor, " \t(");
    char quote = *cursor++, *text = calloc(strlen(cursor) + 1, 1), *out = text;
    while (*cursor && *cursor != quote) {
        if (*cursor == '\\' && strchr("\\'\"", cursor[1])) cursor++;
        *out++ = *cursor++;
    }
    return text;
}

static char *image_file, *mineral_file, *equipment_file, *error_file, *start_dir;
static i64 start_x, start_y, robot_size, end_shift;
static double init_time, time_limit;

static void read_config(void) {
    static const struct { const char *name; char **text; i64 *integer; double *seconds; } settings[] = {
        {"MINEIMAGE", .text = &image_file}, {"MINERALFILE", .text = &mineral_file},
        {"EQUIPMENTFILE", .text = &equipment_file}, {"ERRORFILE", .text = &error_file},
        {"START_DIR", .text = &start_dir}, {"START_X", .integer = &start_x}, {"START_Y", .integer = &start_y},
        {"ROBOTSIZE", .integer = &robot_size}, {"ENDSHIFT", .integer = &end_shift},
        {"INITTIME", .seconds = &init_time}, {"TIMELIMIT", .seconds = &time_limit}};
    FILE *f = must_open("cfg.py", "r");
    char *line = NULL;
    size_t room = 0;
    while (getline(&line, &room, f) > 0)
        for (size_t i = 0; i < sizeof settings / sizeof *settings; i++) {
            cursor = line;
            accept_text("\xef\xbb\xbf");
            if (!accept_text(settings[i].name) || !accept_text("=")) continue;
            if (settings[i].text) *settings[i].text = parse_string();
            else if (settings[i].integer) *settings[i].integer = parse_sum().n;
            else *settings[i].seconds = parse_sum().x;
        }
    fclose(f);
}

/* ---- tables */

typedef struct { int used; uint32_t colour; i64 value, hardness; } Mineral;
static Mineral *slots;
static size_t slot_count;

static Mineral *slot_for(uint32_t colour) {
    size_t i = (colour * 2654435761u >> 8) % slot_count;
    while (slots[i].used && slots[i].colour != colour) i = (i + 1) % slot_count;
    return &slots[i];
}

typedef struct Item { struct Item *next; char *name; i64 cost; double initial; } Item;
static Item *catalogue;

static void skip_line(FILE *f) {
    for (int c; (c = getc(f)) != EOF && c != '\n';) {}
}

static void read_minerals(void) {
    FILE *f = must_open(mineral_file, "r");
    size_t rows = 0;
    for (int c; (c = getc(f)) != EOF;) rows += c == '\n';
    slot_count = 2 * rows + 61;
    slots = calloc(slot_count, sizeof *slots);
    rewind(f);
    unsigned r, g, b;
    i64 value, hardness;
    for (skip_line(f); fscanf(f, "%*s (%u,%u,%u) %lld %lld", &r, &g, &b, &value, &hardness) == 5; skip_line(f)) {
        uint32_t colour = r << 16 | g << 8 | b;
        if ((r | g | b) < 256) *slot_for(colour) = (Mineral){1, colour, value, hardness};
    }
    fclose(f);
}

static void read_equipment(void) {
    FILE *f = must_open(equipment_file, "r");
    Item item;
    for (skip_line(f); fscanf(f, "%ms %lld %lf", &item.name, &item.cost, &item.initial) == 3; skip_line(f)) {
        item.next = catalogue;
        catalogue = malloc(sizeof item);
        *catalogue = item;
    }
    fclose(f);
}

/* ---- tiles and the sprite */

typedef struct { int has_mineral; uint32_t pixel[TILE][TILE]; } Tile;
static Tile *tiles;
static i64 width, height, tiles_across, pos_x, pos_y, radius;
static int sprite_shown;

static Tile *tile_at(i64 x, i64 y) { return &tiles[y / TILE * tiles_across + x / TILE]; }
static int in_mine(i64 x, i64 y) { return x >= 0 && x < width && y >= 0 && y < height; }

static void put_pixel(i64 x, i64 y, uint32_t colour) {
    Tile *t = tile_at(x, y);
    t->pixel[y % TILE][x % TILE] = colour;
    if (!t->has_mineral) t->has_mineral = slot_for(colour)->used;
}

static uint32_t shown_pixel(i64 x, i64 y) {
    i64 u = x - (pos_x - radius), v = y - (pos_y - radius), last = 2 * radius + 1;
    if (!sprite_shown || u < 0 || v < 0 || u > last || v > last) return tile_at(x, y)->pixel[y % TILE][x % TILE];
    return u == 0 || v == 0 || u == last || v == last ? WHITE : PINK;
}

static void blacken(i64 left, i64 top, i64 right, i64 bottom) {
    for (i64 y = top; y <= bottom; y++)
        for (i64 x = left; x <= right; x++)
            if (in_mine(x, y)) put_pixel(x, y, BLACK);
}

/* ---- PNG, streamed a row at a time */

static FILE *png;
static z_stream inflater;
static uint32_t chunk_left;

static uint32_t get32(void) {
    uint32_t v = 0;
    for (int i = 0; i < 4; i++) {
        int c = getc(png);
        if (c == EOF) quit(image_file);
        v = v << 8 | c;
    }
    return v;
}

static void pull(byte *out, size_t size) {
    static byte window[4096];
    inflater.next_out = out;
    inflater.avail_out = size;
    for (;;) {
        int state = inflate(&inflater, Z_NO_FLUSH);
        if (!inflater.avail_out) return;
        if (state != Z_OK && state != Z_BUF_ERROR) quit(image_file);
        while (chunk_left == 0) {
            get32(); /* the CRC of the chunk before */
            uint32_t length = get32();
            if (get32() == 0x49444154) chunk_left = length; /* IDAT */
            else fseek(png, length, SEEK_CUR);
        }
        inflater.next_in = window;
        inflater.avail_in = fread(window, 1, chunk_left < sizeof window ? chunk_left : sizeof window, png);
        if (!inflater.avail_in) quit(image_file);
        chunk_left -= inflater.avail_in;
    }
}

static void read_pass(int bpp, int x0, int y0, int dx, int dy) {
    if (x0 >= width) return;
    size_t size = (width - x0 + dx - 1) / dx * bpp;
    byte *row = calloc(size + bpp, 1), *old = calloc(size + bpp, 1), filter;
    for (i64 y = y0; y < height; y += dy) {
        pull(&filter, 1);
        pull(row + bpp, size);
        for (size_t i = bpp; filter && i < size + bpp; i++) {
            int a = row[i - bpp], b = old[i], c = old[i - bpp], best = a;
            int guess = a + b - c;
            if (abs(guess - b) < abs(guess - best)) best = b;
            if (abs(guess - c) < abs(guess - best)) best = c;
            row[i] += filter == 1 ? a : filter == 2 ? b : filter == 3 ? (a + b) >> 1 : best;
        }
        byte *p = row + bpp;
        for (i64 x = x0; x < width; x += dx, p += bpp) put_pixel(x, y, p[0] << 16 | p[1] << 8 | p[2]);
        byte *swap = row;
        row = old, old = swap;
    }
    free(row);
    free(old);
}

static void read_image(void) {
    byte form[5];
    png = must_open(image_file, "rb");
    fseek(png, 16, SEEK_SET);
    width = get32();
    height = get32();
    if (fread(form, 1, 5, png) != 5 || form[0] != 8 || (form[1] != 2 && form[1] != 6)) quit(image_file);
    int bpp = form[1] == 6 ? 4 : 3;
    tiles_across = (width + TILE - 1) / TILE;
    tiles = calloc(tiles_across * ((height + TILE - 1) / TILE), sizeof *tiles);
    inflateInit(&inflater);
    if (form[4]) {
        read_pass(bpp, 0, 0, 8, 8);
        for (int gap = 8; gap > 1; gap /= 2) {
            read_pass(bpp, gap / 2, 0, gap, gap);
            read_pass(bpp, 0, gap / 2, gap / 2, gap);
        }
    } else {
        read_pass(bpp, 0, 0, 1, 1);
    }
    inflateEnd(&inflater);
    fclose(png);
}

static void put32(byte *p, uint32_t v) { p[0] = v >> 24, p[1] = v >> 16, p[2] = v >> 8, p[3] = v; }

static void put_chunk(FILE *f, const char *type, const byte *data, size_t size) {
    byte word[4];
    put32(word, size);
    fwrite(word, 1, 4, f);
    fwrite(type, 1, 4, f);
    fwrite(data, 1, size, f);
    put32(word, crc32(crc32(0, (const byte *)type, 4), data, size));
    fwrite(word, 1, 4, f);
}

static void write_image(const char *path) {
    static byte block[8192];
    byte header[13] = {[8] = 8, [9] = 2}, *row = calloc(1 + 3 * width, 1);
    FILE *f = must_open(path, "wb");
    fputs("\x89PNG\r\n\x1a\n", f);
    put32(header, width);
    put32(header + 4, height);
    put_chunk(f, "IHDR", header, sizeof header);
    z_stream z = {0};
    deflateInit(&z, 1);
    for (i64 y = 0; y < height; y++) {
        for (i64 x = 0; x < width; x++) {
            uint32_t c = shown_pixel(x, y);
            row[3 * x + 1] = c >> 16, row[3 * x + 2] = c >> 8, row[3 * x + 3] = c;
        }
        z.next_in = row;
        z.avail_in = 1 + 3 * width;
        do {
            z.next_out = block;
            z.avail_out = sizeof block;
            deflate(&z, y == height - 1 ? Z_FINISH : Z_NO_FLUSH);
            if (z.next_out > block) put_chunk(f, "IDAT", block, z.next_out - block);
        } while (z.avail_out == 0);
    }
    deflateEnd(&z);
    put_chunk(f, "IEND", block, 0);
    fclose(f);
    free(row);
}

/* ---- the game */

typedef enum { PLAYING, FLAT, TIMEOUT, MALFUNCTION, COMSLINK, BOUNDS, OUTSIDE } Outcome;
static const char *const ERRORS[] = {
    [TIMEOUT] = "Move timeout", [MALFUNCTION] = "Robot command malfunction", [COMSLINK] = "Robot comslink failed",
    [BOUNDS] = "Bounds exceeded", [OUTSIDE] = "Mining outside of bounds"};
static const char *const WAYS[] = {"left", "right", "up", "down"};
static const int WAY_X[] = {-1, 1, 0, 0}, WAY_Y[] = {0, 0, -1, 1};

static i64 time_left, cargo;
static double battery = 100, cutter = 100;
static int way, snapshots;

static int face(const char *name) {
    for (int i = 0; i < 4; i++)
        if (!strcmp(name, WAYS[i])) return way = i, 1;
    return 0;
}

static Outcome step(void) {
    const int dx = WAY_X[way], dy = WAY_Y[way];
    const i64 qx = pos_x + dx, qy = pos_y + dy;
    const i64 left = qx - radius, right = qx + radius, top = qy - radius, bottom = qy + radius;
    if (left < 0 || top < 0 || right >= width || bottom >= height) return BOUNDS;
    i64 x = dx > 0 ? right + 1 : left + dx, y = dy > 0 ? bottom + 1 : top + dy;
    if (!in_mine(x, y)) return OUTSIDE;
    i64 work = 0, worth = 0;
    for (i64 todo = 2 * radius + 1; todo > 0;) {
        const Tile *tile = tile_at(x, y);
        i64 run = TILE - (dx ? y : x) % TILE;
        if (run > todo) run = todo;
        for (int i = 0; tile->has_mineral && i < run; i++) {
            const Mineral *m = slot_for(tile->pixel[y % TILE + (dx ? i : 0)][x % TILE + (dx ? 0 : i)]);
            work += m->hardness;
            worth += m->value;
        }
        if (dx) y += run;
        else x += run;
        todo -= run;
    }
    double t = work * 100 / cutter;
    cutter = cutter - t / 100;
    if (cutter < 0.1) cutter = 0.1;
    time_left -= 1 + (i64)(t + 0.5);
    battery -= (1 + t) / 56;
    if (battery <= 0) return FLAT;
    cargo += worth;
    /* The ground under the sprite is kept black, so only the leading edge is new. */
    if (!sprite_shown) blacken(pos_x - radius, pos_y - radius, pos_x + radius + 1, pos_y + radius + 1);
    if (dx) blacken(dx > 0 ? right + 1 : left, top, dx > 0 ? right + 1 : left, bottom + 1);
    else blacken(left, dy > 0 ? bottom + 1 : top, right + 1, dy > 0 ? bottom + 1 : top);
    pos_x = qx, pos_y = qy, sprite_shown = 1;
    return PLAYING;
}

static void buy(const char *name) {
    const Item *item = catalogue;
    while (item && strcmp(item->name, name)) item = item->next;
    if (!item || pos_y > start_y || cargo < item->cost) return;
    cargo -= item->cost;
    time_left -= 300;
    if (strstr(name, "battery")) battery = item->initial;
    else if (strstr(name, "cutter")) cutter = item->initial;
}

static Outcome execute(const char *verb, const char *argument) {
    Outcome outcome = PLAYING;
    if (!*verb) return MALFUNCTION;
    if (!strcmp(verb, "move")) {
        if (argument[strspn(argument, "0123456789")]) return PLAYING;
        for (i64 n = strtoll(argument, NULL, 10); n && time_left > 0 && outcome == PLAYING; n--) outcome = step();
    } else if (!strcmp(verb, "direction")) {
        if (face(argument)) time_left -= 15, battery -= 0.2;
    } else if (!strcmp(verb, "buy")) {
        buy(argument);
    } else if (!strcmp(verb, "snapshot")) {
        char path[32];
        sprintf(path, "snap%04d.png", ++snapshots);
        write_image(path);
    }
    return outcome;
}

/* ---- the robot: replies are split into words and checked as their bytes arrive */

typedef struct { char *text; size_t length, room; } Word;
static Word words[2];
static int to_robot, from_robot;
static pid_t robot;

static void append(Word *w, char c) {
    if (w->length + 2 > w->room) w->text = realloc(w->text, w->room = 2 * w->room + 32);
    w->text[w->length++] = c;
    w->text[w->length] = 0;
}

static const char *spelling(const Word *w) { return w->length ? w->text : ""; }

static i64 micros(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec * 1000000LL + t.tv_nsec / 1000;
}

static void doze(i64 us) { nanosleep(&(struct timespec){us / 1000000, us % 1000000 * 1000}, NULL); }

static Outcome read_reply(void) {
    static byte pending[512];
    static ssize_t head, tail;
    const i64 deadline = micros() + (i64)(time_limit * 1e6);
    int count = 0, in_word = 0, owed = 0, bad = 0, low = 0x80, high = 0xbf;
    words[0].length = words[1].length = 0;
    for (;;) {
        if (head == tail) {
            i64 us = deadline - micros();
            if (us < 0) us = 0;
            fd_set set;
            FD_ZERO(&set);
            FD_SET(from_robot, &set);
            if (!select(from_robot + 1, &set, NULL, NULL, &(struct timeval){us / 1000000, us % 1000000})) return TIMEOUT;
            ssize_t got = read(from_robot, pending, sizeof pending);
            if (got <= 0) break;
            head = 0, tail = got;
        }
        byte c = pending[head++];
        if (c == '\n') break;
        if (owed) {
            bad |= c < low || c > high;
            owed--, low = 0x80, high = 0xbf;
        } else if (c >= 0x80) {
            bad |= c < 0xc2 || c > 0xf4;
            owed = c < 0xe0 ? 1 : c < 0xf0 ? 2 : 3;
            low = c == 0xe0 ? 0xa0 : c == 0xf0 ? 0x90 : 0x80;
            high = c == 0xf4 ? 0x8f : 0xbf;
        }
        if (c == ' ' || c == '\t' || c == '\r') {
            in_word = 0;
            continue;
        }
        if (!in_word) in_word = 1, count++;
        if (count <= 2) append(&words[count - 1], c);
    }
    return bad || owed ? COMSLINK : PLAYING;
}

static void launch(int argc, char **argv) {
    char **line = calloc(argc + 4, sizeof *line);
    memcpy(line, argv, argc * sizeof *line);
    line[argc] = image_file, line[argc + 1] = mineral_file, line[argc + 2] = equipment_file;
    int in[2], out[2];
    if (pipe2(in, O_CLOEXEC) || pipe2(out, O_CLOEXEC)) quit("pipes");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, in[0], 0);
    posix_spawn_file_actions_adddup2(&actions, out[1], 1);
    posix_spawn_file_actions_addopen(&actions, 2, error_file, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    if (posix_spawnp(&robot, line[0], &actions, NULL, line, environ)) quit(line[0]);
    close(in[0]);
    close(out[1]);
    to_robot = in[1], from_robot = out[0];
    signal(SIGPIPE, SIG_IGN);
}

static int outlives(i64 us) {
    for (i64 end = micros() + us; !waitpid(robot, NULL, WNOHANG); doze(3000))
        if (micros() >= end) return 1;
    return 0;
}

int main(int argc, char **argv) {
    if (argc < 2) quit("an empty robot command");
    read_config();
    read_minerals();
    read_equipment();
    read_image();
    pos_x = start_x, pos_y = start_y, radius = robot_size / 2, time_left = end_shift;
    if (!face(start_dir)) quit("START_DIR");
    launch(argc - 1, argv + 1);
    doze(init_time * 1e6);

    Outcome outcome = PLAYING;
    while (outcome == PLAYING && time_left > 0) {
        int sent = dprintf(to_robot, "%lld %lld %lld %lld %lld %lld %s\n", time_left, cargo, (i64)battery,
                           (i64)cutter, pos_x, pos_y, WAYS[way]);
        outcome = sent < 0 ? COMSLINK : read_reply();
        if (outcome == PLAYING) outcome = execute(spelling(&words[0]), spelling(&words[1]));
    }

    write_image("finalmine.png");
    if (ERRORS[outcome]) printf("Error: %s at clock %lld\n", ERRORS[outcome], time_left);
    else printf("Score = %lld\n", cargo);
    fflush(stdout);
    dprintf(to_robot, "%s\n", ERRORS[outcome] ? "failed" : "endshift");
    if (outlives(300000)) {
        kill(robot, SIGTERM);
        if (outlives(200000)) kill(robot, SIGKILL);
    }
    return 0;
}
