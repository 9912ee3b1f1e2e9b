// Paint-bucket fill: take a whole horizontal span at a time, then seed the rows above and below.
#include <cstdint>
#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

using MonsterId = uint32_t;
constexpr int kMaxWatchers = 8;

struct Cell {
    MonsterId watcher[kMaxWatchers];
    int watchers = 0;
    bool open = false, filled = false;
};

static vector<string> rows;
static vector<Cell> cells;
static int W, H;

static Cell &at(int x, int y) { return cells[y * W + x]; }
static bool inside(int x, int y) { return x >= 0 && x < W && y >= 0 && y < H; }
static bool isMonster(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '*' || c == '&';
}

static bool shareWatcher(const Cell &a, const Cell &b) {
    for (int i = 0; i < a.watchers; i++)
        for (int j = 0; j < b.watchers; j++)
            if (a.watcher[i] == b.watcher[j]) return true;
    return false;
}

static bool canStep(int x, int y, int nx, int ny) {
    if (!inside(nx, ny)) return false;
    Cell &to = at(nx, ny);
    if (!to.open || to.filled) return false;
    return !shareWatcher(at(x, y), to);
}

int main() {
    ios::sync_with_stdio(false);
    for (string s; getline(cin, s);) {
        if (!s.empty() && s.back() == '\r') s.pop_back();
        if (!s.empty()) rows.push_back(s);
    }
    H = rows.size();
    W = rows[0].size();
    cells.resize(W * H);

    vector<pair<int, int>> seeds;
    MonsterId nextId = 0;
    for (int y = 0; y < H; y++)
        for (int x = 0; x < W; x++) {
            char c = rows[y][x];
            if (c == '@') seeds.emplace_back(x, y);
            at(x, y).open = c != '#' && !isMonster(c);
            if (!isMonster(c)) continue;
            MonsterId id = nextId++;
            for (int dy = -1; dy <= 1; dy++)
                for (int dx = -1; dx <= 1; dx++) {
                    if ((!dx && !dy) || !inside(x + dx, y + dy)) continue;
                    Cell &n = at(x + dx, y + dy);
                    if (n.watchers < kMaxWatchers) n.watcher[n.watchers++] = id;
                }
        }

    long total = 0;
    while (!seeds.empty()) {
        auto [sx, y] = seeds.back();
        seeds.pop_back();
        if (at(sx, y).filled) continue;
        int l = sx, r = sx;
        while (canStep(l, y, l - 1, y)) l--;
        while (canStep(r, y, r + 1, y)) r++;
        for (int x = l; x <= r; x++) {
            at(x, y).filled = true;
            if (rows[y][x] == '$') total++;
        }
        for (int ny : {y - 1, y + 1}) {
            bool inRun = false;  // the previous cell of row ny is already covered by a seed
            for (int nx = l - 1; nx <= r + 1; nx++) {
                if (inRun && canStep(nx - 1, ny, nx, ny)) continue;
                inRun = false;
                for (int x = max(l, nx - 1); x <= min(r, nx + 1); x++)
                    if (canStep(x, y, nx, ny)) inRun = true;
                if (inRun) seeds.emplace_back(nx, ny);
            }
        }
    }
    cout << total << "\n";
}
