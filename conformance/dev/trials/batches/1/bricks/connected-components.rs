// Each connected shape allows some of the four lattices; the answer is one that all allow.
use std::collections::HashMap;
use std::io::{self, Read, Write};

type Cell = (usize, usize);

// Indexed by top-left + 2 top-right + 4 bottom-left + 8 bottom-right.
const DIGIT: &[u8; 16] = b".??3???7???62541";

// Removes the component that holds `start` from the grid and returns its cells.
fn take_component(grid: &mut [bool], width: usize, height: usize, start: Cell) -> Vec<Cell> {
    let mut cells = Vec::new();
    let mut stack = vec![start];
    grid[start.1 * width + start.0] = false;
    while let Some((x, y)) = stack.pop() {
        cells.push((x, y));
        let around = [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
        for &(nx, ny) in around.iter() {
            if nx < width && ny < height && grid[ny * width + nx] {
                grid[ny * width + nx] = false;
                stack.push((nx, ny));
            }
        }
    }
    cells
}

// The pattern in every lattice cell over a w x h box, and the number of lattice cells across.
fn patterns(cells: &[Cell], w: usize, h: usize, offset: usize) -> (Vec<u8>, usize) {
    let across = w / 2 + 1;
    let mut found = vec![0u8; across * (h / 2 + 1)];
    for &(x, y) in cells {
        let (x, y) = (x + offset % 2, y + offset / 2);
        found[y / 2 * across + x / 2] |= 1 << (y % 2 * 2 + x % 2);
    }
    (found, across)
}

// Bit 2 * dy + dx is set if the shape, placed at the origin, fits that lattice.
fn shape_mask(shape: &[Cell]) -> u8 {
    let mut mask = 15;
    let mut sorted: Vec<Cell> = shape.iter().map(|&(x, y)| (y + 1, x + 1)).collect();
    sorted.sort_unstable();
    let has = |x: usize, y: usize| sorted.binary_search(&(y, x)).is_ok();
    for (i, &(y, x)) in sorted.iter().enumerate() {
        let west = i > 0 && sorted[i - 1] == (y, x - 1);
        let east = sorted.get(i + 1) == Some(&(y, x + 1));
        for offset in 0..4 {
            let on_left = (x + offset % 2) % 2 == 1;
            if mask >> offset & 1 == 0 || (on_left && east) || (!on_left && west) {
                continue;
            }
            let other_x = if on_left { x + 1 } else { x - 1 };
            let other_y = if (y + offset / 2) % 2 == 1 { y + 1 } else { y - 1 };
            if !(has(x, other_y) && has(other_x, other_y)) {
                mask &= !(1 << offset);
            }
        }
    }
    mask
}

fn component_mask(cells: &[Cell], known: &mut HashMap<Vec<Cell>, u8>) -> u8 {
    let left = cells.iter().map(|c| c.0).min().unwrap();
    let top = cells.iter().map(|c| c.1).min().unwrap();
    let w = cells.iter().map(|c| c.0).max().unwrap() - left + 1;
    let h = cells.iter().map(|c| c.1).max().unwrap() - top + 1;
    let mut mask = if cells.len() == w * h {
        if w % 2 == 0 { 0b0101 } else { 0 }
    } else {
        let shape: Vec<Cell> = cells.iter().map(|&(x, y)| (x - left, y - top)).collect();
        *known.entry(shape.clone()).or_insert_with(|| shape_mask(&shape))
    };
    if left % 2 == 1 {
        mask = (mask & 0b0101) << 1 | (mask & 0b1010) >> 1;
    }
    if top % 2 == 1 {
        mask = (mask & 0b0011) << 2 | mask >> 2;
    }
    mask
}

fn main() {
    let mut text = Vec::new();
    io::stdin().read_to_end(&mut text).unwrap();
    let width = text.iter().position(|&b| b == b'\n').unwrap();
    let height = text.len() / (width + 1);
    let mut grid: Vec<bool> = text.iter().filter(|&&b| b != b'\n').map(|&b| b == b'0').collect();

    let mut known = HashMap::new();
    let mut all: Vec<Cell> = Vec::new();
    let mut allowed = 15u8;
    for i in 0..grid.len() {
        if !grid[i] {
            continue;
        }
        let cells = take_component(&mut grid, width, height, (i % width, i / width));
        allowed &= component_mask(&cells, &mut known);
        if allowed == 0 {
            return;
        }
        all.extend(cells);
    }

    let offset = allowed.trailing_zeros() as usize;
    let (found, across) = patterns(&all, width, height, offset);
    for &(x, y) in &all {
        let pattern = found[(y + offset / 2) / 2 * across + (x + offset % 2) / 2];
        text[y * (width + 1) + x] = DIGIT[pattern as usize];
    }
    io::stdout().write_all(&text).unwrap();
}
