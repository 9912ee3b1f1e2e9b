/* Counts the 2 x 2 windows that are not bricks, by parity of position. A summed-area
 * table lets the recursion skip regions that are all empty or all full. */
#include <stdio.h>
#include <stdlib.h>

typedef unsigned Area;

/* Indexed by top-left + 2 top-right + 4 bottom-left + 8 bottom-right. */
static const char DIGIT[] = ".??3???7???62541";

static char *text;
static int width, height;
static Area *sums;
static unsigned misfits[4];

/* Coordinates include an empty border: the input spans 1..width and 1..height. */
static int full(int x, int y) {
    return x >= 1 && x <= width && y >= 1 && y <= height && text[(y - 1) * (width + 1) + x - 1] == '0';
}

static char window(int x, int y) {
    return DIGIT[full(x, y) + 2 * full(x + 1, y) + 4 * full(x, y + 1) + 8 * full(x + 1, y + 1)];
}

static Area *sum(int x, int y) {
    return &sums[(size_t)y * (width + 3) + x];
}

/* Full cells in [x0, x1) x [y0, y1). */
static Area count(int x0, int y0, int x1, int y1) {
    return *sum(x1, y1) - *sum(x0, y1) - *sum(x1, y0) + *sum(x0, y0);
}

/* Visits the windows whose top-left cell is in [x0, x1) x [y0, y1). */
static void descend(int x0, int y0, int x1, int y1) {
    int w = x1 - x0, h = y1 - y0;
    Area inside = count(x0, y0, x1 + 1, y1 + 1);
    if (inside == 0) return;
    if (inside == (unsigned)(w + 1) * (h + 1)) return;
    if (w <= 8 && h <= 8) {
        for (int y = y0; y < y1; y++)
            for (int x = x0; x < x1; x++)
                if (window(x, y) == '?') misfits[y % 2 * 2 + x % 2]++;
        return;
    }
    int xm = w > 8 ? x0 + w / 2 : x1;
    int ym = h > 8 ? y0 + h / 2 : y1;
    descend(x0, y0, xm, ym);
    if (xm < x1) descend(xm, y0, x1, ym);
    if (ym < y1) descend(x0, ym, xm, y1);
    if (xm < x1 && ym < y1) descend(xm, ym, x1, y1);
}

int main(void) {
    size_t size = 0, room = 4096, got;
    text = malloc(room);
    while ((got = fread(text + size, 1, room - size, stdin)) > 0) {
        size += got;
        if (size == room) text = realloc(text, room *= 2);
    }
    while (text[width] != '\n') width++;
    height = size / (width + 1);

    sums = calloc((size_t)(width + 3) * (height + 3), sizeof *sums);
    for (int y = 0; y < height + 2; y++)
        for (int x = 0; x < width + 2; x++)
            *sum(x + 1, y + 1) = full(x, y) + *sum(x, y + 1) + *sum(x + 1, y) - *sum(x, y);
    descend(0, 0, width + 1, height + 1);

    int best = 0;
    for (int i = 1; i < 4; i++)
        if (misfits[i] < misfits[best]) best = i;
    if (misfits[best] > 0) return 0;

    for (int y = 1; y <= height; y++) {
        for (int x = 1; x <= width; x++)
            putchar(full(x, y) ? window(x - (x + best % 2) % 2, y - (y + best / 2) % 2) : '.');
        putchar('\n');
    }
    return 0;
}
