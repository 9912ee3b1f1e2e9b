"""Mining robot controller, profile classic.

A move is worked out first and painted afterwards as one swept rectangle: a
robot going straight never cuts its own fresh paint. Cut lines are assayed
through a memo, and the encoded picture is kept until something is painted.
"""
import os
import select
import signal
import sys
import time
import zlib

HEADINGS = {'left': (-1, 0), 'right': (1, 0), 'up': (0, -1), 'down': (0, 1)}
TUNNEL, BODY, OUTLINE = b'\x00\x00\x00', b'\xff\xa0\xa0', b'\xff\xff\xff'
ADAM7 = ((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4),
         (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2))
ESCAPES = {'n': '\n', 't': '\t', '\\': '\\', "'": "'", '"': '"'}


class Failure(Exception):
    """An error that ends the run without a score."""


# ---- cfg.py

def tokenize(line):
    tokens, i = [], 0
    while i < len(line) and line[i] != '#':
        c, j = line[i], i + 1
        if c in '\'"':
            text = ''
            while line[j] != c:
                if line[j] == '\\' and line[j + 1] in ESCAPES:
                    j += 1
                    text += ESCAPES[line[j]]
                else:
                    text += line[j]
                j += 1
            j += 1
            tokens.append(('value', text))
        elif c.isdigit() or c == '.':
            while j < len(line) and (line[j].isalnum() or line[j] == '.' or
                                     (line[j] in '+-' and line[j - 1] in 'eE' and 'x' not in line[i:j])):
                j += 1
            tokens.append(('value', number(line[i:j])))
        elif c.isalpha() or c == '_':
            while j < len(line) and (line[j].isalnum() or line[j] == '_'):
                j += 1
            tokens.append(('name', line[i:j]))
        elif not c.isspace():
            if line[i:i + 2] in ('**', '//'):
                j += 1
            tokens.append((line[i:j], None))
        i = j
    return tokens


def number(text):
    text = text.lower().rstrip('l')
    if text.startswith('0x'):
        return int(text, 16)
    if text.isdigit():
        return int(text, 8 if text[0] == '0' else 10)
    return float(text)


class Expression:
    def __init__(self, tokens, names):
        self.tokens, self.names = tokens + [('end', None)], names

    def take(self, *kinds):
        return self.tokens.pop(0)[0] if self.tokens[0][0] in kinds else None

    def sum(self):
        value = self.product()
        while op := self.take('+', '-'):
            right = self.product()
            value = value + right if op == '+' else value - right
        return value

    def product(self):
        value = self.signed()
        while op := self.take('*', '/', '//', '%'):
            right = self.signed()
            if op == '*':
                value *= right
            elif op == '%':
                value %= right
            elif op == '//' or (isinstance(value, int) and isinstance(right, int)):
                value //= right
            else:
                value /= right
        return value

    def signed(self):
        if op := self.take('+', '-'):
            return -self.signed() if op == '-' else self.signed()
        value = self.atom()
        if self.take('**'):
            value **= self.signed()
        return value

    def atom(self):
        if self.take('('):
            value = self.sum()
            self.take(')')
            return value
        kind, value = self.tokens.pop(0)
        return self.names[value] if kind == 'name' else value


def read_config(path):
    names = {}
    with open(path, encoding='utf-8-sig', errors='surrogateescape') as source:
        for line in source:
            tokens = tokenize(line)
            if len(tokens) > 2 and tokens[1][0] == '=':
                names[tokens[0][1]] = Expression(tokens[2:], names).sum()
    return names


# ---- tables

def table_rows(path):
    with open(path, 'rb') as source:
        lines = source.read().split(b'\n')[1:]
    return [line.split() for line in lines if line.strip()]


def read_minerals(path):
    minerals = {}
    for row in table_rows(path):
        channels = [int(part) for part in row[1].strip(b'()').split(b',')]
        if all(0 <= channel < 256 for channel in channels):
            minerals[bytes(channels)] = (int(row[3]), int(row[2]))
    return minerals


def read_equipment(path):
    return {row[0]: (int(row[1]), float(row[2])) for row in table_rows(path)}


# ---- PNG

def unfilter(kind, line, above, bpp):
    if kind == 1:
        for i in range(bpp, len(line)):
            line[i] = (line[i] + line[i - bpp]) & 255
    elif kind == 2:
        line[:] = [(a + b) & 255 for a, b in zip(line, above)]
    elif kind == 3:
        for i in range(len(line)):
            left = line[i - bpp] if i >= bpp else 0
            line[i] = (line[i] + (left + above[i]) // 2) & 255
    elif kind == 4:
        for i in range(len(line)):
            a, c = (line[i - bpp], above[i - bpp]) if i >= bpp else (0, 0)
            b = above[i]
            pa, pb, pc = abs(b - c), abs(a - c), abs(a + b - 2 * c)
            line[i] = (line[i] + (a if pa <= pb and pa <= pc else b if pb <= pc else c)) & 255


def read_png(path):
    with open(path, 'rb') as source:
        data = source.read()
    width, height = int.from_bytes(data[16:20], 'big'), int.from_bytes(data[20:24], 'big')
    if data[24] != 8 or data[25] not in (2, 6):
        sys.exit(path + ': only 8-bit RGB and RGBA are supported')
    bpp = 4 if data[25] == 6 else 3
    pieces, at = [], 8
    while data[at + 4:at + 8] not in (b'IEND', b''):
        size = int.from_bytes(data[at:at + 4], 'big')
        if data[at + 4:at + 8] == b'IDAT':
            pieces.append(data[at + 8:at + 8 + size])
        at += size + 12
    raw, at = zlib.decompress(b''.join(pieces)), 0
    pixels = bytearray(width * height * 3)
    for x0, y0, dx, dy in ADAM7 if data[28] else ((0, 0, 1, 1),):
        count = len(range(x0, width, dx))
        if count == 0:
            continue
        above = bytes(count * bpp)
        for y in range(y0, height, dy):
            line = bytearray(raw[at + 1:at + 1 + count * bpp])
            unfilter(raw[at], line, above, bpp)
            at += 1 + count * bpp
            for k in range(3):
                pixels[(y * width + x0) * 3 + k:(y + 1) * width * 3:dx * 3] = line[k::bpp]
            above = line
    return width, height, pixels


def encode_png(width, height, pixels):
    def chunk(kind, body):
        return len(body).to_bytes(4, 'big') + kind + body + zlib.crc32(kind + body).to_bytes(4, 'big')
    stride = width * 3
    raw = b''.join(b'\0' + pixels[y * stride:(y + 1) * stride] for y in range(height))
    header = width.to_bytes(4, 'big') + height.to_bytes(4, 'big') + bytes((8, 2, 0, 0, 0))
    return (b'\x89PNG\r\n\x1a\n' + chunk(b'IHDR', header) +
            chunk(b'IDAT', zlib.compress(raw, 1)) + chunk(b'IEND', b''))


# ---- the mine

class Mine:
    def __init__(self, path, minerals):
        self.width, self.height, self.pixels = read_png(path)
        self.minerals = minerals
        self.assays = {}
        self.encoded = None

    def holds(self, left, top, right, bottom):
        return left >= 0 and top >= 0 and right < self.width and bottom < self.height

    def assay(self, left, top, right, bottom):
        """Total hardness and value of a rectangle."""
        strip = b''.join(self.pixels[(y * self.width + left) * 3:(y * self.width + right + 1) * 3]
                         for y in range(top, bottom + 1))
        key = strip
        if key not in self.assays:
            found = [self.minerals.get(strip[i:i + 3], (0, 0)) for i in range(0, len(strip), 3)]
            self.assays[key] = (sum(m[0] for m in found), sum(m[1] for m in found))
        return self.assays[key]

    def fill(self, left, top, right, bottom, colour):
        left, top = max(left, 0), max(top, 0)
        right, bottom = min(right, self.width - 1), min(bottom, self.height - 1)
        run = colour * (right - left + 1)
        for y in range(top, bottom + 1):
            at = (y * self.width + left) * 3
            self.pixels[at:at + len(run)] = run
        self.encoded = None

    def save(self, path):
        if self.encoded is None:
            self.encoded = encode_png(self.width, self.height, self.pixels)
        with open(path, 'wb') as out:
            out.write(self.encoded)


# ---- the robot process

class Link:
    def __init__(self, argv, error_file):
        their_input, self.outgoing = os.pipe()
        self.incoming, their_output = os.pipe()
        log = os.open(error_file, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o666)
        wiring = (their_input, their_output, log)
        self.pid = os.posix_spawnp(argv[0], argv, os.environ, file_actions=[
            (os.POSIX_SPAWN_DUP2, fd, target) for target, fd in enumerate(wiring)])
        for fd in wiring:
            os.close(fd)
        self.pending = b''

    def send(self, text):
        try:
            os.write(self.outgoing, text.encode() + b'\n')
        except OSError:
            return False
        return True

    def receive(self, limit):
        deadline = time.monotonic() + limit
        while b'\n' not in self.pending:
            if not select.select([self.incoming], [], [], max(0, deadline - time.monotonic()))[0]:
                raise Failure('Move timeout')
            data = os.read(self.incoming, 4096)
            if not data:
                break
            self.pending += data
        line, _, self.pending = self.pending.partition(b'\n')
        try:
            line.decode('utf-8')
        except UnicodeDecodeError:
            raise Failure('Robot comslink failed')
        return line

    def exits_within(self, seconds):
        deadline = time.monotonic() + seconds
        while not os.waitpid(self.pid, os.WNOHANG)[0]:
            if time.monotonic() >= deadline:
                return False
            time.sleep(0.004)
        return True

    def dismiss(self, word):
        self.send(word)
        if not self.exits_within(0.3):
            os.kill(self.pid, signal.SIGTERM)
            if not self.exits_within(0.2):
                os.kill(self.pid, signal.SIGKILL)


# ---- the game

class Shift:
    def __init__(self, cfg):
        self.mine = Mine(cfg['MINEIMAGE'], read_minerals(cfg['MINERALFILE']))
        self.shop = read_equipment(cfg['EQUIPMENTFILE'])
        self.x, self.y, self.facing = cfg['START_X'], cfg['START_Y'], cfg['START_DIR']
        self.surface = cfg['START_Y']
        self.radius = cfg['ROBOTSIZE'] // 2
        self.clock, self.cargo = cfg['ENDSHIFT'], 0
        self.battery = self.cutter = 100.0
        self.flat = False
        self.snapshots = 0
        self.verbs = {b'direction': self.turn, b'move': self.move,
                      b'buy': self.buy, b'snapshot': self.snapshot}

    def running(self):
        return self.clock > 0 and not self.flat

    def status(self):
        return '%d %d %d %d %d %d %s' % (self.clock, self.cargo, int(self.battery), int(self.cutter),
                                         self.x, self.y, self.facing)

    def obey(self, line):
        words = line.split()
        if not words:
            raise Failure('Robot command malfunction')
        if words[0] in self.verbs:
            self.verbs[words[0]](words[1] if len(words) > 1 else b'')

    def turn(self, word):
        name = word.decode()
        if name in HEADINGS:
            self.facing = name
            self.clock -= 15
            self.battery -= 0.2

    def snapshot(self, word):
        self.snapshots += 1
        self.mine.save('snap%04d.png' % self.snapshots)

    def buy(self, name):
        if name not in self.shop or self.y > self.surface:
            return
        cost, initial = self.shop[name]
        if cost > self.cargo:
            return
        self.cargo -= cost
        self.clock -= 300
        if b'battery' in name:
            self.battery = initial
        elif b'cutter' in name:
            self.cutter = initial

    def move(self, word):
        if not word.isdigit():
            return
        origin = (self.x, self.y)
        try:
            for _ in range(int(word.lstrip(b'0') or b'0')):
                self.step()
                if not self.running():
                    break
        finally:
            if (self.x, self.y) != origin:
                self.sweep(*origin)

    def step(self):
        r, (dx, dy) = self.radius, HEADINGS[self.facing]
        x, y = self.x + dx, self.y + dy
        if not self.mine.holds(x - r, y - r, x + r, y + r):
            raise Failure('Bounds exceeded')
        cx, cy = x + dx * (r + 1), y + dy * (r + 1)
        cut = (cx, cy - r, cx, cy + r) if dx else (cx - r, cy, cx + r, cy)
        if not self.mine.holds(*cut):
            raise Failure('Mining outside of bounds')
        work, value = self.mine.assay(*cut)
        t = work * 100 / self.cutter
        self.cutter = max(0.1, self.cutter - t / 100)
        self.clock -= 1 + int(t + 0.5)
        self.battery -= (1 + t) / 56
        if self.battery <= 0:
            self.flat = True
            return
        self.cargo += value
        self.x, self.y = x, y

    def sweep(self, x0, y0):
        """Paint the tunnel from (x0, y0) to the last place left, then the robot."""
        r, (dx, dy) = self.radius, HEADINGS[self.facing]
        x, y = self.x, self.y
        x1, y1 = x - dx, y - dy
        self.mine.fill(min(x0, x1) - r, min(y0, y1) - r, max(x0, x1) + r + 1, max(y0, y1) + r + 1, TUNNEL)
        self.mine.fill(x - r, y - r, x + r + 1, y + r + 1, OUTLINE)
        self.mine.fill(x - r + 1, y - r + 1, x + r, y + r, BODY)


def main():
    cfg = read_config('cfg.py')
    shift = Shift(cfg)
    files = [cfg['MINEIMAGE'], cfg['MINERALFILE'], cfg['EQUIPMENTFILE']]
    link = Link(sys.argv[1:] + files, cfg['ERRORFILE'])
    time.sleep(cfg['INITTIME'])
    try:
        while shift.running():
            if not link.send(shift.status()):
                raise Failure('Robot comslink failed')
            shift.obey(link.receive(cfg['TIMELIMIT']))
        verdict, farewell = 'Score = %d' % shift.cargo, 'endshift'
    except Failure as failure:
        verdict, farewell = 'Error: %s at clock %d' % (failure, shift.clock), 'failed'
    shift.mine.save('finalmine.png')
    print(verdict, flush=True)
    link.dismiss(farewell)


main()
