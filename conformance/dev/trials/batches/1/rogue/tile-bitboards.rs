// The map is cut into 8x8 tiles, one u64 each. Tiles on a work list grow to a local fixpoint.
use std::collections::VecDeque;
use std::io::Read;

const WEST: u64 = 0x0101_0101_0101_0101;
const EAST: u64 = WEST << 7;
const NORTH: u64 = 0xff;
const SOUTH: u64 = NORTH << 56;
const STEPS: [(i32, i32); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

fn sideways(plane: &[u64], t: usize, dx: i32) -> u64 {
    match dx {
        1 => (plane[t] >> 1 & !EAST) | (plane[t + 1] << 7 & EAST),
        -1 => (plane[t] << 1 & !WEST) | (plane[t - 1] >> 7 & WEST),
        _ => plane[t],
    }
}

// Each bit of the result is the plane's bit dy rows down and dx columns right of it.
fn view(plane: &[u64], across: usize, t: usize, dy: i32, dx: i32) -> u64 {
    let own = sideways(plane, t, dx);
    match dy {
        1 => own >> 8 | sideways(plane, t + across, dx) << 56,
        -1 => own << 8 | sideways(plane, t - across, dx) >> 56,
        _ => own,
    }
}

// Cells of the tile that share a monster with their neighbour at (dy, dx).
fn watched(monsters: &[u64], across: usize, t: usize, dy: i32, dx: i32) -> u64 {
    let mut mask = 0;
    for (my, mx) in STEPS {
        if (my - dy).abs() <= 1 && (mx - dx).abs() <= 1 {
            mask |= view(monsters, across, t, my, mx);
        }
    }
    mask
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let rows: Vec<&[u8]> = text.lines().map(str::as_bytes).collect();
    let across = (rows[0].len() + 7) / 8 + 2;
    let down = (rows.len() + 7) / 8 + 2;
    let tiles = across * down;

    let mut open = vec![0u64; tiles];
    let mut monsters = vec![0u64; tiles];
    let mut gold = vec![0u64; tiles];
    let mut reached = vec![0u64; tiles];
    let mut work = VecDeque::new();
    for (y, row) in rows.iter().enumerate() {
        for (x, &c) in row.iter().enumerate() {
            let t = (y / 8 + 1) * across + x / 8 + 1;
            let bit = 1u64 << (y % 8 * 8 + x % 8);
            match c {
                b'#' => {}
                b'.' => open[t] |= bit,
                b'$' => {
                    open[t] |= bit;
                    gold[t] |= bit;
                }
                b'@' => {
                    open[t] |= bit;
                    reached[t] |= bit;
                    work.push_back(t);
                }
                _ => monsters[t] |= bit,
            }
        }
    }

    let mut legal = vec![[0u64; 8]; tiles];
    for ty in 1..down - 1 {
        for tx in 1..across - 1 {
            let t = ty * across + tx;
            for (d, &(dy, dx)) in STEPS.iter().enumerate() {
                legal[t][d] = open[t] & !watched(&monsters, across, t, dy, dx);
            }
        }
    }

    let mut queued = vec![false; tiles];
    let mut announced = vec![0u64; tiles];
    while let Some(t) = work.pop_front() {
        queued[t] = false;
        loop {
            let before = reached[t];
            let mut grown = before;
            for (d, &(dy, dx)) in STEPS.iter().enumerate() {
                grown |= view(&reached, across, t, dy, dx) & legal[t][d];
            }
            reached[t] = grown;
            if grown == before {
                break;
            }
        }
        let fresh = reached[t] & !announced[t];
        announced[t] = reached[t];
        let borders = [
            (NORTH, t - across),
            (SOUTH, t + across),
            (WEST, t - 1),
            (EAST, t + 1),
            (NORTH & WEST, t - across - 1),
            (NORTH & EAST, t - across + 1),
            (SOUTH & WEST, t + across - 1),
            (SOUTH & EAST, t + across + 1),
        ];
        for (edge, other) in borders {
            let inside = (1..down - 1).contains(&(other / across)) && (1..across - 1).contains(&(other % across));
            if inside && fresh & edge != 0 && !queued[other] {
                queued[other] = true;
                work.push_back(other);
            }
        }
    }

    let total: u32 = (0..tiles).map(|t| (reached[t] & gold[t]).count_ones()).sum();
    println!("{}", total);
}
