/* Span fill: paint a whole horizontal stretch, then seed the rows above and below. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WALL, FLOOR, GOLD, MONSTER };

typedef struct { uint32_t x, y; } Seed;

static unsigned char *kind, *painted;
static long stride;
static Seed *seeds;
static size_t count, room;

static void push(long x, long y) {
    if (count == room) {
        room = room ? room * 2 : 1024;
        seeds = realloc(seeds, room * sizeof *seeds);
    }
    seeds[count].x = x;
    seeds[count].y = y;
    count++;
}

static int classify(char c) {
    if (c == '.' || c == '@') return FLOOR;
    if (c == '$') return GOLD;
    if ((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '*' || c == '&') return MONSTER;
    return WALL;
}

static int is_open(long p) { return kind[p] == FLOOR || kind[p] == GOLD; }
static int is_monster(long p) { return kind[p] == MONSTER; }

/* Is the step between p and p + 1 legal? */
static int linked(long p) {
    return is_open(p) && is_open(p + 1)
        && !is_monster(p - stride) && !is_monster(p - stride + 1)
        && !is_monster(p + stride) && !is_monster(p + stride + 1);
}

/* Is the step from p into the next row up or down legal? */
static int crosses(long p, int dx, int dy) {
    long q = p + dy * stride + dx;
    if (!is_open(q)) return 0;
    if (dx) return !is_monster(p + dx) && !is_monster(q - dx);
    return !is_monster(p - 1) && !is_monster(p + 1) && !is_monster(q - 1) && !is_monster(q + 1);
}

static void seed_row(long lo, long hi, long y, int dy) {
    int covered = 0;
    for (long x = lo - 1; x <= hi + 1; x++) {
        long q = (y + dy) * stride + x;
        if (!is_open(q) || painted[q]) {
            covered = 0;
            continue;
        }
        if (covered && linked(q - 1)) continue;
        covered = 0;
        for (int dx = -1; dx <= 1; dx++) {
            long from = x - dx;
            if (from < lo || from > hi) continue;
            if (crosses(y * stride + from, dx, dy)) covered = 1;
        }
        if (covered) push(x, y + dy);
    }
}

int main(void) {
    size_t capacity = 1 << 16, length = 0, got;
    char *text = malloc(capacity);
    while ((got = fread(text + length, 1, capacity - length, stdin)) > 0) {
        length += got;
        if (length == capacity) text = realloc(text, capacity *= 2);
    }
    long width = (char *)memchr(text, '\n', length) - text;
    long height = length / (width + 1);
    stride = width + 2;
    kind = calloc(height + 2, stride);
    painted = calloc(height + 2, stride);
    for (long y = 1; y <= height; y++)
        for (long x = 1; x <= width; x++) {
            char c = text[(y - 1) * (width + 1) + x - 1];
            kind[y * stride + x] = classify(c);
            if (c == '@') push(x, y);
        }

    long gold = 0;
    while (count) {
        Seed seed = seeds[--count];
        long y = seed.y, row = y * stride, lo = seed.x, hi = seed.x;
        if (painted[row + lo]) continue;
        while (linked(row + lo - 1)) lo--;
        while (linked(row + hi)) hi++;
        for (long x = lo; x <= hi; x++) {
            painted[row + x] = 1;
            gold += kind[row + x] == GOLD;
        }
        seed_row(lo, hi, y, -1);
        seed_row(lo, hi, y, 1);
    }
    printf("%ld\n", gold);
    return 0;
}
