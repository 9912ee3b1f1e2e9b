// Rows are run-length encoded into freely walkable runs; runs of adjacent rows form a graph.
'use strict';
const text = require('fs').readFileSync(0, 'latin1');
const width = text.indexOf('\n');
const stride = width + 1;
const height = text.length / stride;

const OPEN = 1, MONSTER = 2;
const classes = new Uint8Array(256);
for (let code = 0; code < 256; code++) {
  const c = String.fromCharCode(code);
  classes[code] = /[.$@]/.test(c) ? OPEN : /[a-zA-Z*&]/.test(c) ? MONSTER : 0;
}

function classAt(y, x) {
  if (y < 0 || y >= height || x < 0 || x >= width) return 0;
  return classes[text.charCodeAt(y * stride + x)];
}
const monster = (y, x) => classAt(y, x) === MONSTER;
const flanked = (y, x) => monster(y - 1, x) || monster(y + 1, x);

const first = new Int32Array(text.length);
const last = new Int32Array(text.length);
const gold = new Int32Array(text.length);
const rowBegin = new Int32Array(height + 1);
let runs = 0, startRun = 0;
for (let y = 0; y < height; y++) {
  let extending = false;
  for (let x = 0; x < width; x++) {
    if (classAt(y, x) !== OPEN) {
      extending = false;
      continue;
    }
    const watched = flanked(y, x);
    if (!extending || watched) first[runs++] = x;
    last[runs - 1] = x;
    extending = !watched;
    const c = text[y * stride + x];
    if (c === '$') gold[runs - 1]++;
    if (c === '@') startRun = runs - 1;
  }
  rowBegin[y + 1] = runs;
}

// Is there a legal step from run a in row y to run b in row y + 1?
function touches(y, a, b) {
  const from = Math.max(first[a], first[b] - 1);
  const to = Math.min(last[a], last[b] + 1);
  for (let x = from; x <= to; x++) {
    for (let nx = Math.max(x - 1, first[b]); nx <= Math.min(x + 1, last[b]); nx++) {
      const seen = nx === x
        ? monster(y, x - 1) || monster(y, x + 1) || monster(y + 1, x - 1) || monster(y + 1, x + 1)
        : monster(y, nx) || monster(y + 1, x);
      if (!seen) return true;
    }
  }
  return false;
}

const head = new Int32Array(runs).fill(-1);
const target = new Int32Array(runs * 8);
const next = new Int32Array(runs * 8);
let arcs = 0;
function addArc(a, b) {
  target[arcs] = b;
  next[arcs] = head[a];
  head[a] = arcs++;
}

for (let y = 0; y + 1 < height; y++) {
  let cursor = rowBegin[y + 1];
  const end = rowBegin[y + 2];
  for (let a = rowBegin[y]; a < rowBegin[y + 1]; a++) {
    while (cursor < end && last[cursor] < first[a] - 1) cursor++;
    for (let b = cursor; b < end && first[b] <= last[a] + 1; b++) {
      if (touches(y, a, b)) {
        addArc(a, b);
        addArc(b, a);
      }
    }
  }
}

const visited = new Uint8Array(runs);
const stack = [startRun];
visited[startRun] = 1;
let total = 0;
while (stack.length) {
  const run = stack.pop();
  total += gold[run];
  for (let arc = head[run]; arc >= 0; arc = next[arc]) {
    if (!visited[target[arc]]) {
      visited[target[arc]] = 1;
      stack.push(target[arc]);
    }
  }
}
console.log(total);
