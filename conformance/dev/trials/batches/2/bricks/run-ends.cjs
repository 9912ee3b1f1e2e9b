// The leftmost full cell fixes the lattice's columns. A run that ends in the middle of a
// lattice cell must lean on a whole pair above or below, and that fixes the lattice's rows.
'use strict';
const fs = require('fs');

const text = fs.readFileSync(0, 'latin1');
const rows = text.split('\n').filter((row) => row !== '');

function full(x, y) {
  const row = y < 0 ? undefined : rows[y];
  return row !== undefined && x >= 0 && row[x] === '0';
}

function leftmost() {
  let left = null;
  for (const row of rows) {
    const x = row.indexOf('0');
    if (x >= 0 && (left === null || x < left)) left = x;
  }
  return left;
}

// Bit dy is set if, with that vertical shift, the half pair at (x, y) has a whole pair to lean on.
function support(x, y) {
  let mask = 0;
  if (full(x, y + 1) && full(x + 1, y + 1)) mask |= 1 << (y % 2);
  if (full(x, y - 1) && full(x + 1, y - 1)) mask |= 1 << ((y + 1) % 2);
  return mask;
}

function allowedShifts(dx) {
  let allowed = 3;
  for (let y = 0; y < rows.length && allowed; y++) {
    const row = rows[y];
    let start = row.indexOf('0');
    while (start >= 0) {
      let end = row.indexOf('.', start);
      if (end < 0) end = row.length;
      if ((start + dx) % 2) allowed &= support(start - 1, y);
      if ((end + dx) % 2) allowed &= support(end - 1, y);
      start = row.indexOf('0', end);
    }
  }
  return allowed;
}

function digit(x, y) {
  const a = full(x, y), b = full(x + 1, y), c = full(x, y + 1), d = full(x + 1, y + 1);
  if (!a) return b ? 4 : 2;
  if (!b) return 5;
  if (!c) return d ? 6 : 3;
  return d ? 1 : 7;
}

const dx = leftmost() % 2;
const allowed = allowedShifts(dx);
if (allowed) {
  const dy = allowed & 1 ? 0 : 1;
  const out = Buffer.from(rows.join('\n') + '\n', 'latin1');
  let at = 0;
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (row[x] === '0') out[at + x] = 48 + digit(x - (x + dx) % 2, y - (y + dy) % 2);
    }
    at += row.length + 1;
  });
  process.stdout.write(out);
}
