// Rows are packed into 64-bit words, so 32 lattice cells are tested at once.
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

typedef uint64_t Word;
static const Word EVEN = 0x5555555555555555ULL;
// Indexed by top-left + 2 top-right + 4 bottom-left + 8 bottom-right.
static const char DIGIT[] = "...3...7...62541";

static int width, height, words;
static std::vector<Word> bits;

// Word k of row y after the row has moved dx columns to the right.
static Word fetch(int y, int k, int dx) {
    if (y < 0 || y >= height) return 0;
    const Word *row = &bits[size_t(y) * words];
    if (dx == 0) return row[k];
    Word carry = k > 0 ? row[k - 1] >> 63 : 0;
    return row[k] << 1 | carry;
}

// A lattice cell holds a brick exactly when one of its two rows is whole.
static Word misfits(Word top, Word bottom) {
    Word any = top | bottom;
    Word whole = (top & top >> 1) | (bottom & bottom >> 1);
    return (any | any >> 1) & ~whole & EVEN;
}

static bool fits(int dx, int dy) {
    for (int y = -dy; y < height; y += 2) {
        for (int k = 0; k < words; k++) {
            Word top = fetch(y, k, dx), bottom = fetch(y + 1, k, dx);
            if ((top | bottom) == 0) continue;
            if (misfits(top, bottom)) return false;
        }
    }
    return true;
}

static std::string paint(int dx, int dy) {
    std::string out;
    for (int y = 0; y < height; y++) {
        std::string line(width, '.');
        int upper = y - (y + dy) % 2;
        for (int k = 0; k < words; k++) {
            Word top = fetch(upper, k, dx), bottom = fetch(upper + 1, k, dx);
            bool solid = (top & bottom) == ~Word(0);
            for (Word left = y == upper ? top : bottom; left; left &= left - 1) {
                int bit = __builtin_ctzll(left), pair = bit & ~1;
                int pattern = solid ? 15 : (top >> pair & 3) | (bottom >> pair & 3) << 2;
                line[k * 64 + bit - dx] = DIGIT[pattern];
            }
        }
        out += line;
        out += '\n';
    }
    return out;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::string line;
    while (std::getline(std::cin, line)) {
        width = line.size();
        words = width / 64 + 1;
        size_t start = bits.size();
        bits.resize(start + words);
        for (int x = 0; x < width; x++)
            if (line[x] == '0') bits[start + x / 64] |= Word(1) << x % 64;
        height++;
    }
    for (int dy = 0; dy < 2; dy++) {
        for (int dx = 0; dx < 2; dx++) {
            if (!fits(dx, dy)) continue;
            std::cout << paint(dx, dy);
            return 0;
        }
    }
    return 0;
}
