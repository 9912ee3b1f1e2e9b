"""The whole grid is one integer; each lattice is tested and painted with a few shifts and masks."""
import sys


def repeat(pattern, period, count):
    """At least `count` copies of the pattern, `period` bits apart."""
    copies = 1
    while copies < count:
        pattern |= pattern << period * copies
        copies *= 2
    return pattern


def render(planes, size):
    """One character per bit position, from the three binary planes of the digits."""
    total = 0
    for weight, plane in zip((1, 2, 4), planes):
        spread = format(plane, "b").encode().translate(bytes.maketrans(b"01", b"\0\1"))
        total += weight * int.from_bytes(spread, "big")
    return total.to_bytes(size, "little").translate(bytes.maketrans(bytes(range(8)), b".1234567")).decode()


def main():
    rows = sys.stdin.read().split()
    width, height = len(rows[0]), len(rows)
    stride = width + 2 - width % 2
    text = "".join([row.ljust(stride, ".") for row in rows])
    board = int(text.translate(str.maketrans(".0", "01"))[::-1], 2)
    one_row = int("01" * (stride // 2), 2)
    corners = repeat(one_row, 2 * stride, height // 2 + 1)

    for shift in (0, 1, stride, stride + 1):
        moved = board << shift
        a, b = moved & corners, moved >> 1 & corners
        c, d = moved >> stride & corners, moved >> stride + 1 & corners
        top, bottom = a & b, c & d
        if (a | b | c | d) & ~(top | bottom):
            continue
        ones = top & (c | ~d) | bottom & a
        twos = top ^ (top & bottom) | bottom & ~(a | b)
        fours = top & (c ^ d) | bottom & (a ^ b)
        planes = []
        for plane in (ones, twos, fours):
            plane |= plane << 1
            plane |= plane << stride
            planes.append((plane & moved) >> shift)
        picture = render(planes, stride * height)
        print("\n".join([picture[i:i + width] for i in range(0, stride * height, stride)]))
        return


main()
