// Rows are packed 64 cells to a word. One mask per direction says which cells may step that way;
// a worklist of words spreads the reached set until nothing changes.
use std::io::Read;

const DIRS: [(i32, i32); 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)];

struct Plane {
    words: i32,
    height: i32,
    bits: Vec<u64>,
}

impl Plane {
    fn of(rows: &[&[u8]], test: fn(u8) -> bool) -> Plane {
        let words = (rows[0].len() + 63) / 64;
        let mut bits = vec![0u64; words * rows.len()];
        for (y, row) in rows.iter().enumerate() {
            for (x, &c) in row.iter().enumerate() {
                if test(c) {
                    bits[y * words + x / 64] |= 1 << (x % 64);
                }
            }
        }
        Plane { words: words as i32, height: rows.len() as i32, bits }
    }

    fn word(&self, k: i32, y: i32) -> u64 {
        if k < 0 || k >= self.words || y < 0 || y >= self.height {
            return 0;
        }
        self.bits[(y * self.words + k) as usize]
    }

    /// Bit i tells about the cell at (dx, dy) from cell i of this word.
    fn look(&self, k: i32, y: i32, dx: i32, dy: i32) -> u64 {
        let here = self.word(k, y + dy);
        match dx {
            1 => (here >> 1) | (self.word(k + 1, y + dy) << 63),
            -1 => (here << 1) | (self.word(k - 1, y + dy) >> 63),
            _ => here,
        }
    }
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let rows: Vec<&[u8]> = text.lines().filter(|l| !l.is_empty()).map(|l| l.as_bytes()).collect();
    let open = Plane::of(&rows, |c| matches!(c, b'.' | b' ' | b'$' | b'@'));
    let monsters = Plane::of(&rows, |c| matches!(c, b'a'..=b'z' | b'A'..=b'Z' | b'*' | b'&'));
    let gold = Plane::of(&rows, |c| c == b'$');
    let mut reached = Plane::of(&rows, |c| c == b'@').bits;
    let words = open.words;

    let mut legal = vec![[0u64; 8]; reached.len()];
    for y in 0..open.height {
        for k in 0..words {
            for (d, &(dx, dy)) in DIRS.iter().enumerate() {
                let mut danger = 0;
                for my in (dy - 1).max(-1)..=(dy + 1).min(1) {
                    for mx in (dx - 1).max(-1)..=(dx + 1).min(1) {
                        danger |= monsters.look(k, y, mx, my);
                    }
                }
                legal[(y * words + k) as usize][d] = open.look(k, y, dx, dy) & !danger;
            }
        }
    }

    let first = reached.iter().position(|&b| b != 0).unwrap();
    let mut queued = vec![false; reached.len()];
    let mut work: Vec<u32> = vec![first as _];
    while let Some(item) = work.pop() {
        let i = item as usize;
        queued[i] = false;
        for (d, &(dx, dy)) in DIRS.iter().enumerate() {
            let movers = reached[i] & legal[i][d];
            let (stay, carry) = match dx {
                1 => (movers << 1, movers >> 63),
                -1 => (movers >> 1, movers << 63),
                _ => (movers, 0),
            };
            let target = i as i32 + dy * words;
            for (j, bits) in [(target, stay), (target + dx, carry)] {
                let j = j as usize;
                if bits == 0 || bits & !reached[j] == 0 {
                    continue;
                }
                reached[j] |= bits;
                if !queued[j] {
                    queued[j] = true;
                    work.push(j as _);
                }
            }
        }
    }
    let total: u32 = reached.iter().zip(&gold.bits).map(|(r, g)| (r & g).count_ones()).sum();
    println!("{}", total);
}
