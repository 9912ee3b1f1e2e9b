/* Try the four lattices on the raw text; paint the first that fits. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* mask: 1 top left, 2 top right, 4 bottom left, 8 bottom right */
static const char DIGIT[16] = {
    [0] = '.', [15] = '1', [12] = '2', [3] = '3',
    [14] = '4', [13] = '5', [11] = '6', [7] = '7',
};

static char *text;
static size_t len;
static int width, height;

static void slurp(void) {
    size_t cap = 1 << 16, got;
    text = malloc(cap + 1);
    while ((got = fread(text + len, 1, cap - len, stdin)) > 0) {
        len += got;
        if (len == cap) {
            cap *= 2;
            text = realloc(text, cap + 1);
        }
    }
    text[len] = 0;
}

static char *cell(int y, int x) {
    if (y < 0 || y >= height || x < 0 || x >= width) return NULL;
    return text + (size_t)y * (width + 1) + x;
}

static int mask_at(int y, int x) {
    int m = 0;
    for (int k = 0; k < 4; k++) {
        char *p = cell(y + k / 2, x + k % 2);
        if (p && *p == '0') m |= 1 << k;
    }
    return m;
}

static void put(int y, int x, int m) {
    for (int k = 0; k < 4; k++)
        if (m >> k & 1) *cell(y + k / 2, x + k % 2) = DIGIT[m];
}

static int fits(int oy, int ox) {
    for (int y = -oy; y < height; y += 2) {
        for (int x = -ox; x < width; x += 2) {
            int m = mask_at(y, x);
            if (!DIGIT[m]) return 0;
        }
    }
    return 1;
}

static void paint(int oy, int ox) {
    for (int r = -oy; r < height; r += 2)
        for (int c = -ox; c < width; c += 2)
            put(r, c, mask_at(r, c));
}

int main(void) {
    slurp();
    width = strcspn(text, "\n");
    height = len / (width + 1);
    for (int t = 0; t < 4; t++) {
        int oy = t / 2, ox = t % 2;
        if (fits(oy, ox)) {
            paint(oy, ox);
            fwrite(text, 1, len, stdout);
            return 0;
        }
    }
    return 0; /* no cover */
}
