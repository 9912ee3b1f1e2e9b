// Rows are bit vectors; 32 lattice cells are tested at once.
// A lattice cell is legal when it is empty or holds a whole horizontal pair.
#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>
using Word = uint64_t;
static const Word EVEN = 0x5555555555555555ULL;
static std::vector<std::string> rows;
static std::vector<Word> bits;  // one blank row above and below
static size_t H, W, words;

static void readRows() {
    std::string line;
    for (int c; (c = getchar()) != EOF;) {
        if (c != '\n') { line += char(c); continue; }
        rows.push_back(line);
        line.clear();
    }
}

static Word fetch(size_t r, size_t i, int shift) {
    Word v = bits[r * words + i];
    if (!shift) return v;
    Word carry = i ? bits[r * words + i - 1] >> 63 : 0;
    return v << 1 | carry;
}

static bool bandOk(size_t r, int shift) {
    for (size_t i = 0; i < words; i++) {
        Word t = fetch(r, i, shift), b = fetch(r + 1, i, shift);
        Word any = t | t >> 1 | b | b >> 1;
        Word pair = (t & t >> 1) | (b & b >> 1);
        Word bad = any & ~pair & EVEN;
        if (bad) return false;
    }
    return true;
}

static char label(size_t y, size_t x, int up, int shift) {
    size_t r = (y + up) / 2 * 2 + 1 - up;
    size_t p = (x + shift) / 2 * 2;
    int t = fetch(r, p / 64, shift) >> p % 64 & 3;
    int b = fetch(r + 1, p / 64, shift) >> p % 64 & 3;
    if (t == 3) return "3761"[b];
    return "2541"[t];
}

int main() {
    readRows();
    H = rows.size();
    W = rows[0].size();
    words = W / 64 + 1;
    bits.assign((H + 2) * words, 0);
    for (size_t y = 0; y < H; y++)
        for (size_t x = 0; x < W; x++)
            if (rows[y][x] == '0') bits[(y + 1) * words + x / 64] |= Word(1) << x % 64;
    for (int shift = 0; shift < 2; shift++) {
        for (int up = 0; up < 2; up++) {
            bool ok = true;
            for (size_t r = 1 - up; ok && r <= H; r += 2) ok = bandOk(r, shift);
            if (!ok) continue;
            for (size_t y = 0; y < H; y++) {
                for (size_t x = 0; x < W; x++)
                    if (rows[y][x] == '0') rows[y][x] = label(y, x, up, shift);
                puts(rows[y].c_str());
            }
            return 0;
        }
    }
}
