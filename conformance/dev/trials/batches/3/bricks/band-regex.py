"""Fold each pair of rows into one word over a-d and parse it with a regex."""
import re
import sys

COLUMN = {("." , "."): "a", ("0", "."): "b", (".", "0"): "c", ("0", "0"): "d"}
BRICKS = {
    "aa": ("..", ".."), "dd": ("11", "11"), "cc": ("..", "22"), "bb": ("33", ".."),
    "cd": (".4", "44"), "dc": ("5.", "55"), "bd": ("66", ".6"), "db": ("77", "7."),
}
TOKEN = re.compile("|".join(BRICKS))


def band(upper, lower, dx):
    word = "a" * dx + "".join(map(COLUMN.get, zip(upper, lower)))
    word += "a" * (len(word) % 2)
    tokens = TOKEN.findall(word)
    if 2 * len(tokens) != len(word):
        return None
    return ["".join([BRICKS[t][i] for t in tokens]) for i in (0, 1)]


def cover(rows, dy, dx):
    blank = "." * len(rows[0])
    rows = [blank] * dy + rows + [blank]
    out = []
    for upper, lower in zip(rows[::2], rows[1::2]):
        lines = band(upper, lower, dx)
        if lines is None:
            return None
        out += lines
    return out


def main():
    rows = sys.stdin.read().split()
    for dy, dx in (1, 1), (1, 0), (0, 1), (0, 0):
        out = cover(rows, dy, dx)
        if out:
            print("\n".join(out))
            return


main()
