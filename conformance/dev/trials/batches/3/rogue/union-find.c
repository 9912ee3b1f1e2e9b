/* Join every pair of cells with a legal step between them; the root carries the gold. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *map;
static int w, h;
static int *parent, *size;
static unsigned *gold;

static int monster(char c) { return isalpha((unsigned char)c) || c == '*' || c == '&'; }
static int walkable(char c) { return c == '.' || c == ' ' || c == '$' || c == '@'; }
static int lo(int a, int b) { return a < b ? a : b; }
static int hi(int a, int b) { return a > b ? a : b; }

static int find(int a) {
    while (parent[a] != a) {
        parent[a] = parent[parent[a]];
        a = parent[a];
    }
    return a;
}

static void join(int a, int b) {
    a = find(a);
    b = find(b);
    if (a == b) return;
    if (size[a] < size[b]) { int t = a; a = b; b = t; }
    parent[b] = a;
    size[a] += size[b];
    gold[a] += gold[b];
}

/* Is there a monster where the two 3x3 windows overlap? */
static int watched(int x, int y, int u, int v) {
    int left = hi(hi(x, u) - 1, 0), right = lo(lo(x, u) + 1, w - 1);
    int top = hi(hi(y, v) - 1, 0), bottom = lo(lo(y, v) + 1, h - 1);
    for (int j = top; j <= bottom; j++)
        for (int i = left; i <= right; i++)
            if (monster(map[j * w + i])) return 1;
    return 0;
}

static void edge(int x, int y, int u, int v) {
    if (u < 0 || u >= w || v >= h) return;
    if (!walkable(map[v * w + u])) return;
    if (!watched(x, y, u, v)) join(y * w + x, v * w + u);
}

int main(void) {
    char *line = NULL;
    size_t room = 0, used = 0, cap = 0;
    while (getline(&line, &room, stdin) > 0) {
        int len = (int)strcspn(line, "\r\n");
        if (len == 0) continue;
        if (h == 0) w = len;
        if (used + w > cap) {
            cap = 2 * (used + w);
            map = realloc(map, cap);
        }
        memset(map + used, '#', w);
        memcpy(map + used, line, lo(len, w));
        used += w;
        h++;
    }
    int n = w * h, start = 0;
    parent = malloc(n * sizeof *parent);
    size = malloc(n * sizeof *size);
    gold = malloc(n * sizeof *gold);
    for (int i = 0; i < n; i++) {
        parent[i] = i;
        size[i] = 1;
        gold[i] = map[i] == '$';
        if (map[i] == '@') start = i;
    }
    for (int y = 0; y < h; y++)
        for (int x = 0; x < w; x++) {
            if (!walkable(map[y * w + x])) continue;
            edge(x, y, x + 1, y);
            edge(x, y, x - 1, y + 1);
            edge(x, y, x, y + 1);
            edge(x, y, x + 1, y + 1);
        }
    printf("%u\n", (unsigned)gold[find(start)]);
    return 0;
}
