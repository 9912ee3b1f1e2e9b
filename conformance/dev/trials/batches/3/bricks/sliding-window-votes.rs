// Crop to the shape, then slide one 2 x 2 window over every position.
// Each illegal window is a vote against the lattice of its parity.
use std::io::{self, Read, Write};

fn brick(a: bool, b: bool, c: bool, d: bool) -> Option<u8> {
    match (a, b, c, d) {
        (false, false, false, false) => Some(b'.'),
        (true, true, true, true) => Some(b'1'),
        (false, false, true, true) => Some(b'2'),
        (true, true, false, false) => Some(b'3'),
        (false, true, true, true) => Some(b'4'),
        (true, false, true, true) => Some(b'5'),
        (true, true, false, true) => Some(b'6'),
        (true, true, true, false) => Some(b'7'),
        _ => None,
    }
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut points: Vec<(usize, usize)> = Vec::new();
    for (y, line) in input.lines().enumerate() {
        for (x, ch) in line.bytes().enumerate() {
            if ch == b'0' {
                points.push((y, x));
            }
        }
    }
    let top = points[0].0;
    let bottom = points[points.len() - 1].0;
    let left = points.iter().map(|p| p.1).min().unwrap();
    let right = points.iter().map(|p| p.1).max().unwrap();
    let (h, w) = (bottom - top + 1, right - left + 1);
    let stride = w + 2;
    let mut grid = vec![false; (h + 2) * stride];
    for &(y, x) in &points {
        grid[(y - top + 1) * stride + x - left + 1] = true;
    }
    let window = |y: usize, x: usize| {
        let i = y * stride + x;
        brick(grid[i], grid[i + 1], grid[i + stride], grid[i + stride + 1])
    };
    let mut against = [0usize; 4];
    for y in 0..=h {
        for x in 0..=w {
            if window(y, x).is_none() {
                against[y % 2 * 2 + x % 2] += 1;
            }
        }
    }
    let k = match against.iter().position(|&n| n == 0) {
        Some(k) => k,
        None => return,
    };
    let (py, px) = (k / 2, k % 2);
    let mut out = Vec::new();
    for y in 1..=h {
        for x in 1..=w {
            out.push(if grid[y * stride + x] {
                window(y - (y + py) % 2, x - (x + px) % 2).unwrap_or(b'0')
            } else {
                b'.'
            });
        }
        out.push(b'\n');
    }
    io::stdout().write_all(&out).unwrap();
}
