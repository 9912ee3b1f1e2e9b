// Divide and conquer on rows. A band is summed up by the regions that meet its top and
// bottom rows, plus the start's region; two bands are glued along their seam.
use std::io::Read;

type Label = u32;
const NONE: Label = Label::MAX;

struct Band {
    top: Vec<Label>,
    bottom: Vec<Label>,
    gold: Vec<u32>,
    start: Label,
}

fn monster(row: &[u8], x: usize) -> bool {
    row.get(x).is_some_and(|&c| c.is_ascii_alphabetic() || c == b'*' || c == b'&')
}

fn single_row(rows: &[&[u8]], y: usize) -> Band {
    let above: &[u8] = if y > 0 { rows[y - 1] } else { &[] };
    let below: &[u8] = if y + 1 < rows.len() { rows[y + 1] } else { &[] };
    let mut labels = vec![NONE; rows[y].len()];
    let mut gold = Vec::new();
    let mut start = NONE;
    for (x, &c) in rows[y].iter().enumerate() {
        if !matches!(c, b'.' | b'$' | b'@') {
            continue;
        }
        let joined = x > 0 && labels[x - 1] != NONE && !(x - 1..=x).any(|m| monster(above, m) || monster(below, m));
        if !joined {
            gold.push(0);
        }
        let region = gold.len() - 1;
        labels[x] = region as Label;
        gold[region] += (c == b'$') as u32;
        if c == b'@' {
            start = region as Label;
        }
    }
    Band { top: labels.clone(), bottom: labels, gold, start }
}

fn leader(alias: &mut [usize], mut region: usize) -> usize {
    while alias[region] != region {
        alias[region] = alias[alias[region]];
        region = alias[region];
    }
    region
}

fn glue(upper: Band, lower: Band, above: &[u8], below: &[u8]) -> Band {
    let width = above.len();
    let offset = upper.gold.len();
    let mut sums = upper.gold;
    sums.extend(lower.gold);
    let mut alias: Vec<usize> = (0..sums.len()).collect();

    for x in 0..width {
        if upper.bottom[x] == NONE {
            continue;
        }
        for nx in x.saturating_sub(1)..(x + 2).min(width) {
            if lower.top[nx] == NONE {
                continue;
            }
            let watched = if nx == x {
                [x.wrapping_sub(1), x + 1].iter().any(|&m| monster(above, m) || monster(below, m))
            } else {
                monster(above, nx) || monster(below, x)
            };
            if watched {
                continue;
            }
            let a = leader(&mut alias, upper.bottom[x] as usize);
            let b = leader(&mut alias, lower.top[nx] as usize + offset);
            if a != b {
                let (keep, gone) = (a.min(b), a.max(b));
                alias[gone] = keep;
                sums[keep] += sums[gone];
            }
        }
    }

    let mut renamed = vec![NONE; sums.len()];
    let mut gold = Vec::new();
    let mut rename = |label: Label, shift: usize| -> Label {
        if label == NONE {
            return NONE;
        }
        let root = leader(&mut alias, label as usize + shift);
        if renamed[root] == NONE {
            renamed[root] = gold.len() as Label;
            gold.push(sums[root]);
        }
        renamed[root]
    };
    let top = upper.top.into_iter().map(|label| rename(label, 0)).collect();
    let bottom = lower.bottom.into_iter().map(|label| rename(label, offset)).collect();
    let start = if upper.start != NONE { rename(upper.start, 0) } else { rename(lower.start, offset) };
    Band { top, bottom, gold, start }
}

fn solve(rows: &[&[u8]], from: usize, to: usize) -> Band {
    if to - from == 1 {
        return single_row(rows, from);
    }
    let middle = (from + to) / 2;
    let upper = solve(rows, from, middle);
    let lower = solve(rows, middle, to);
    glue(upper, lower, rows[middle - 1], rows[middle])
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let rows: Vec<&[u8]> = text.lines().map(str::as_bytes).collect();
    let whole = solve(&rows, 0, rows.len());
    println!("{}", whole.gold[whole.start as usize]);
}
