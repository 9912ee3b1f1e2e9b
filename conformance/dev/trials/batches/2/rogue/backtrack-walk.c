/* The rogue really walks: each cell remembers the way back and the next way to try,
   so no stack or queue is needed. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/types.h>

typedef struct {
    char symbol;
    unsigned char near;    /* bit d: a monster stands in direction d */
    unsigned char tried;
    unsigned char back;
    unsigned char visited;
} Cell;

/* Clockwise from north. */
static const int DY[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
static const int DX[8] = {0, 1, 1, 1, 0, -1, -1, -1};

static Cell *cells;
static int width, height;

static Cell *cell(int y, int x) { return &cells[(size_t)y * width + x]; }
static int inside(int y, int x) { return y >= 0 && y < height && x >= 0 && x < width; }
static int is_floor(char c) { return c == '.' || c == '$' || c == '@'; }

/* Directions in which a monster would sense both ends of a step in direction d. */
static unsigned danger(int d) {
    unsigned ring = d % 2 ? 0x82 : 0xc6;
    return (ring << d | ring >> (8 - d)) & 0xff;
}

static void read_map(void) {
    char *line = NULL;
    size_t line_room = 0, rows_room = 0;
    ssize_t length;
    while ((length = getline(&line, &line_room, stdin)) > 1) {
        width = length - 1;
        if ((size_t)height == rows_room) {
            rows_room = rows_room * 2 + 1;
            cells = realloc(cells, rows_room * width * sizeof *cells);
        }
        for (int x = 0; x < width; x++) *cell(height, x) = (Cell){.symbol = line[x]};
        height++;
    }
}

int main(void) {
    read_map();
    int start_y = 0, start_x = 0;
    long remaining = 0, gold = 0;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            char c = cell(y, x)->symbol;
            if (c == '@') start_y = y, start_x = x;
            if (c == '$') remaining++;
            if (is_floor(c) || c == '#') continue;
            for (int d = 0; d < 8; d++)
                if (inside(y - DY[d], x - DX[d])) cell(y - DY[d], x - DX[d])->near |= 1 << d;
        }

    int y = start_y, x = start_x;
    cell(y, x)->visited = 1;
    while (remaining > 0) {
        Cell *here = cell(y, x);
        if (here->tried == 8) {
            if (y == start_y && x == start_x) break;
            y += DY[here->back];
            x += DX[here->back];
            continue;
        }
        int d = here->tried++;
        int ny = y + DY[d], nx = x + DX[d];
        if (!inside(ny, nx)) continue;
        Cell *there = cell(ny, nx);
        if (there->visited || !is_floor(there->symbol)) continue;
        if (here->near & danger(d)) continue;
        there->visited = 1;
        there->back = (d + 4) % 8;
        if (there->symbol == '$') {
            gold++;
            remaining--;
        }
        y = ny;
        x = nx;
    }
    printf("%ld\n", gold);
    return 0;
}
