// Full cells are cropped to their bounding box and sorted in Z order,
// which puts the cells of each lattice cell next to each other.
use std::io::{self, Read, Write};

// Moves bit i to bit 2i.
fn spread(value: usize) -> u64 {
    let mut v = value as u64;
    v = (v | v << 16) & 0x0000_ffff_0000_ffff;
    v = (v | v << 8) & 0x00ff_00ff_00ff_00ff;
    v = (v | v << 4) & 0x0f0f_0f0f_0f0f_0f0f;
    v = (v | v << 2) & 0x3333_3333_3333_3333;
    (v | v << 1) & 0x5555_5555_5555_5555
}

// Items are (Z code, position in the input text).
fn radix_sort(mut items: Vec<(u64, usize)>) -> Vec<(u64, usize)> {
    let largest = items.iter().map(|item| item.0).max().unwrap();
    let mut spare = items.clone();
    let mut shift = 0;
    while largest >> shift != 0 {
        let mut next = [0u32; 257];
        for item in &items {
            let bucket = (item.0 >> shift & 255) as usize;
            next[bucket + 1] += 1;
        }
        for bucket in 0..256 {
            next[bucket + 1] += next[bucket];
        }
        for item in &items {
            let slot = &mut next[(item.0 >> shift & 255) as usize];
            spare[*slot as usize] = *item;
            *slot += 1;
        }
        std::mem::swap(&mut items, &mut spare);
        shift += 8;
    }
    items
}

// Bits: top-left 1, top-right 2, bottom-left 4, bottom-right 8.
fn brick(pattern: u8) -> Option<u8> {
    [15, 12, 3, 14, 13, 11, 7].iter().position(|&p| p == pattern).map(|i| b'1' + i as u8)
}

fn label(items: &[(u64, usize)], out: &mut [u8]) -> Option<()> {
    let mut first = 0;
    while first < items.len() {
        let mut end = first;
        let mut pattern = 0u8;
        while end < items.len() && items[end].0 >> 2 == items[first].0 >> 2 {
            pattern |= 1 << (items[end].0 & 3);
            end += 1;
        }
        let digit = brick(pattern)?;
        for item in &items[first..end] {
            out[item.1] = digit;
        }
        first = end;
    }
    Some(())
}

fn main() {
    let mut text = Vec::new();
    io::stdin().read_to_end(&mut text).unwrap();
    let line = text.iter().position(|&b| b == b'\n').unwrap() + 1;
    let points: Vec<usize> = (0..text.len()).filter(|&i| text[i] == b'0').collect();
    // Every brick reaches the left column of its cell, so after cropping only rows can shift.
    let left = points.iter().map(|&i| i % line).min().unwrap();
    let top = points[0] / line;

    for dy in 0..2 {
        let code = |i: usize| spread(i % line - left) | spread(i / line - top + dy) << 1;
        let items = radix_sort(points.iter().map(|&i| (code(i), i)).collect());
        let mut out = text.clone();
        if label(&items, &mut out).is_some() {
            io::stdout().write_all(&out).unwrap();
            return;
        }
    }
}
