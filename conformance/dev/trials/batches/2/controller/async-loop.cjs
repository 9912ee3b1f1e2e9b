const fs = require('fs'), zlib = require('zlib'), { spawn } = require('child_process');

function calc(src) {
  const toks = src.match(/[\d.]+(?:e[-+]?\d+)?|\*\*|\/\/|\S/gi);
  let i = 0;
  const atom = () => {
    const t = toks[i++];
    if (t === '(') { const v = sum(); i++; return v; }
    return { v: Number(t), f: /[.e]/i.test(t) };
  };
  const unary = () => {
    if (toks[i] === '-') { i++; const a = unary(); return { v: -a.v, f: a.f }; }
    const a = atom();
    if (toks[i] === '**') { i++; const b = unary(); return { v: a.v ** b.v, f: a.f || b.f }; }
    return a;
  };
  const prod = () => {
    let a = unary();
    while (['*', '/', '//', '%'].includes(toks[i])) {
      const op = toks[i++], b = unary(), f = a.f || b.f;
      a = { f, v: op === '*' ? a.v * b.v : op === '%' ? ((a.v % b.v) + b.v) % b.v : op === '/' && f ? a.v / b.v : Math.floor(a.v / b.v) };
    }
    return a;
  };
  const sum = () => {
    let a = prod();
    while (toks[i] === '+' || toks[i] === '-') {
      const op = toks[i++], b = prod();
      a = { v: op === '+' ? a.v + b.v : a.v - b.v, f: a.f || b.f };
    }
    return a;
  };
  return sum().v;
}

const cfg = {};
for (const line of fs.readFileSync('cfg.py', 'utf8').split('\n')) {
  const m = line.match(/^(\w+)\s*=\s*(.*)/);
  if (!m) continue;
  const s = m[2].match(/^(['"])(.*?)\1/);
  cfg[m[1]] = s ? s[2] : calc(m[2].split('#')[0]);
}
const table = f => fs.readFileSync(f, 'utf8').trim().split('\n').slice(1).map(l => l.trim().split(/\s+/));
const minerals = {}, equipment = {};
for (const [, c, v, h] of table(cfg.MINERALFILE)) minerals[c.slice(1, -1)] = [+v, +h];
for (const [n, c, i] of table(cfg.EQUIPMENTFILE)) equipment[n] = { cost: +c, initial: +i };

const file = fs.readFileSync(cfg.MINEIMAGE);
const W = file.readUInt32BE(16), H = file.readUInt32BE(20), bpp = file[25] === 6 ? 4 : 3;
const idat = [];
for (let p = 8; p < file.length; p += file.readUInt32BE(p) + 12)
  if (file.toString('latin1', p + 4, p + 8) === 'IDAT') idat.push(file.subarray(p + 8, p + 8 + file.readUInt32BE(p)));
const raw = zlib.inflateSync(Buffer.concat(idat)), img = Buffer.alloc(W * H * 3);
let off = 0;
for (const [x0, y0, sx, sy] of file[28] ? [[0,0,8,8],[4,0,8,8],[0,4,4,8],[2,0,4,4],[0,2,2,4],[1,0,2,2],[0,1,1,2]] : [[0,0,1,1]]) {
  const n = Math.ceil((W - x0) / sx);
  if (n <= 0) continue;
  let prev = Buffer.alloc(n * bpp);
  for (let y = y0; y < H; y += sy) {
    const ft = raw[off++], row = raw.subarray(off, off += n * bpp);
    for (let i = 0; i < row.length; i++) {
      const a = row[i - bpp] || 0, b = prev[i], c = prev[i - bpp] || 0, p = a + b - c;
      const pa = Math.abs(p - a), pb = Math.abs(p - b), pc = Math.abs(p - c);
      row[i] += [0, a, b, (a + b) >> 1, pa <= pb && pa <= pc ? a : pb <= pc ? b : c][ft];
    }
    for (let k = 0; k < n; k++) row.copy(img, (y * W + x0 + k * sx) * 3, k * bpp, k * bpp + 3);
    prev = row;
  }
}

const crcTable = Array.from({ length: 256 }, (_, c) => { for (let k = 0; k < 8; k++) c = c & 1 ? 0xedb88320 ^ (c >>> 1) : c >>> 1; return c; });
function chunk(type, data) {
  const b = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  b.writeUInt32BE(data.length);
  let c = -1;
  for (let i = 4; i < b.length - 4; i++) c = crcTable[(c ^ b[i]) & 255] ^ (c >>> 8);
  b.writeInt32BE(~c, b.length - 4);
  return b;
}
function save(name) {
  const out = Buffer.alloc(H * (W * 3 + 1));
  for (let y = 0; y < H; y++) img.copy(out, y * (W * 3 + 1) + 1, y * W * 3, (y + 1) * W * 3);
  const hdr = Buffer.concat([file.subarray(16, 24), Buffer.from([8, 2, 0, 0, 0])]);
  fs.writeFileSync(name, Buffer.concat([file.subarray(0, 8), chunk('IHDR', hdr), chunk('IDAT', zlib.deflateSync(out)), chunk('IEND', Buffer.alloc(0))]));
}

const DIRS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
const r = Math.floor(cfg.ROBOTSIZE / 2);
let x = cfg.START_X, y = cfg.START_Y, dir = cfg.START_DIR, clock = cfg.ENDSHIFT;
let cargo = 0, battery = 100, cutter = 100, snaps = 0, dead = false;
const outside = (i, j) => i < 0 || j < 0 || i >= W || j >= H;
function box(cx, cy, fill, edge) {
  for (let j = -r; j <= r + 1; j++) for (let i = -r; i <= r + 1; i++)
    if (!outside(cx + i, cy + j)) img.set(i === -r || j === -r || i > r || j > r ? edge : fill, ((cy + j) * W + cx + i) * 3);
}
function step() {
  const [dx, dy] = DIRS[dir], qx = x + dx, qy = y + dy;
  if (outside(qx - r, qy - r) || outside(qx + r, qy + r)) throw 'Bounds exceeded';
  let work = 0, value = 0;
  for (let k = -r; k <= r; k++) {
    const i = qx + (dx ? dx * (r + 1) : k), j = qy + (dy ? dy * (r + 1) : k);
    if (outside(i, j)) throw 'Mining outside of bounds';
    const p = (j * W + i) * 3, m = minerals[`${img[p]},${img[p + 1]},${img[p + 2]}`];
    if (m) { value += m[0]; work += m[1]; }
  }
  const t = work * 100 / cutter;
  cutter = Math.max(0.1, cutter - t / 100);
  clock -= 1 + Math.trunc(t + 0.5);
  battery -= (1 + t) / 56;
  if (battery <= 0) { dead = true; return; }
  cargo += value;
  box(x, y, [0, 0, 0], [0, 0, 0]);
  box(qx, qy, [255, 160, 160], [255, 255, 255]);
  x = qx; y = qy;
}

const robot = spawn(process.argv[2], [...process.argv.slice(3), cfg.MINEIMAGE, cfg.MINERALFILE, cfg.EQUIPMENTFILE],
  { stdio: ['pipe', 'pipe', fs.openSync(cfg.ERRORFILE, 'w')] });
let buf = Buffer.alloc(0), eof = false, wake = () => {};
robot.stdout.on('data', d => { buf = Buffer.concat([buf, d]); wake(); });
robot.stdout.on('end', () => { eof = true; wake(); });
robot.stdin.on('error', () => {});
const send = s => new Promise(res => robot.stdin.write(s + '\n', e => res(!e)));
const sleep = s => new Promise(res => setTimeout(res, s * 1000));
const readLine = () => new Promise((res, rej) => {
  const timer = setTimeout(() => rej('Move timeout'), cfg.TIMELIMIT * 1000);
  wake = () => {
    let n = buf.indexOf(10);
    if (n < 0 && !eof) return;
    if (n < 0) n = buf.length;
    const line = buf.subarray(0, n);
    buf = buf.subarray(n + 1);
    clearTimeout(timer);
    wake = () => {};
    try { res(new TextDecoder('utf-8', { fatal: true }).decode(line)); } catch { rej('Robot comslink failed'); }
  };
  wake();
});

(async () => {
  await sleep(cfg.INITTIME);
  let error;
  try {
    while (clock > 0 && !dead) {
      if (!await send([clock, cargo, Math.trunc(battery), Math.trunc(cutter), x, y, dir].join(' '))) throw 'Robot comslink failed';
      const [verb, arg] = (await readLine()).split(/[ \t\r]+/).filter(Boolean);
      if (!verb) throw 'Robot command malfunction';
      if (verb === 'direction' && DIRS[arg]) { dir = arg; clock -= 15; battery -= 0.2; }
      else if (verb === 'move' && /^\d+$/.test(arg)) for (let n = +arg; n > 0 && clock > 0 && !dead; n--) step();
      else if (verb === 'snapshot') save(`snap${String(++snaps).padStart(4, '0')}.png`);
      else if (verb === 'buy' && equipment[arg] && y <= cfg.START_Y && equipment[arg].cost <= cargo) {
        cargo -= equipment[arg].cost;
        clock -= 300;
        if (arg.includes('battery')) battery = equipment[arg].initial;
        else if (arg.includes('cutter')) cutter = equipment[arg].initial;
      }
    }
  } catch (e) { error = e; }
  save('finalmine.png');
  console.log(error ? `Error: ${error} at clock ${clock}` : `Score = ${cargo}`);
  await send(error ? 'failed' : 'endshift');
  await sleep(0.3);
  robot.kill();
  process.exit(0);
})();
