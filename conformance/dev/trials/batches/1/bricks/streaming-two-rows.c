/* Keeps only two input rows. All four lattices grow their own output until they meet a misfit. */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct candidate {
    int dead;
    char *text;
    size_t used, room;
};

static struct candidate candidates[4]; /* index: 2 * dy + dx */
static int survivors = 4;
static long width;

static char *read_row(void) {
    static char *line;
    static size_t room;
    return getline(&line, &room, stdin) > 0 ? line : NULL;
}

static int full(const char *row, long x) {
    return row && x >= 0 && x < width && row[x] == '0';
}

static char brick(int a, int b, int c, int d) {
    if (a && b) return c ? (d ? '1' : '7') : (d ? '6' : '3');
    if (c && d) return a ? '5' : b ? '4' : '2';
    return a || b || c || d ? '?' : '.';
}

static void add_band(struct candidate *c, int dx, const char *top, const char *bottom) {
    size_t need = 2 * (width + 1);
    if (c->used + need > c->room) {
        c->room = 2 * (c->used + need);
        c->text = realloc(c->text, c->room);
    }
    char *upper = c->text + c->used, *lower = upper + width + 1;
    memset(upper, '.', need);
    upper[width] = lower[width] = '\n';
    c->used += need;
    for (long x = -dx; x < width; x += 2) {
        char digit = brick(full(top, x), full(top, x + 1), full(bottom, x), full(bottom, x + 1));
        if (digit == '?') {
            c->dead = 1;
            survivors--;
            return;
        }
        for (long i = x; i < x + 2; i++) {
            if (full(top, i)) upper[i] = digit;
            if (full(bottom, i)) lower[i] = digit;
        }
    }
}

/* Row number `index` closes a band for the two lattices whose bands end on it. */
static void close_band(long index, const char *top, const char *bottom) {
    int dy = index % 2 == 0;
    for (int dx = 0; dx < 2; dx++) {
        struct candidate *c = &candidates[2 * dy + dx];
        if (!c->dead) add_band(c, dx, top, bottom);
    }
}

int main(void) {
    char *previous = NULL, *current = NULL, *line;
    long count = 0;
    while ((line = read_row())) {
        if (!current) {
            width = strcspn(line, "\n");
            previous = calloc(width + 1, 1);
            current = calloc(width + 1, 1);
        }
        strncpy(current, line, width);
        close_band(count, count ? previous : NULL, current);
        char *spare = previous;
        previous = current;
        current = spare;
        count++;
    }
    close_band(count, previous, NULL);
    if (survivors == 0) return 0;
    struct candidate *winner = candidates;
    while (winner->dead) winner++;
    fwrite(winner->text, 1, winner->used, stdout);
    return 0;
}
