//! Numbers the boards of one stage, layer by layer, with no gaps.
//!
//! A layer's boards are in order of their first row, then of their second, and so on. So a board's number is the
//! sum, over its rows, of how many boards have the same rows above and an earlier row there.

use crate::engine::learned::endgame::stage::Stage;
use crate::engine::packed::{Table, row_of, table};

/// One way to fill a row.
#[derive(Clone, Copy)]
struct Filling {
    /// The row, in its place on a packed board.
    bits: u64,
    /// What it adds to the board's layer.
    layer: usize,
}

struct Row {
    /// In order of layer.
    fillings: Vec<Filling>,
    /// For each packed row: its place among the fillings, and its layer.
    places: Table<(u16, u16)>,
    /// By the layer of this row and those below it, and then by place: the boards that have an earlier filling here.
    earlier: Vec<Vec<u32>>,
}

pub struct Index {
    rows: Vec<Row>,
    /// The boards in each layer.
    pub sizes: Vec<usize>,
}

impl Index {
    pub fn new(stage: &Stage) -> Self {
        // From the bottom row up. Below that row there is one way to fill nothing.
        let (mut rows, mut sizes) = (Vec::new(), vec![1]);
        for number in (0..4).rev() {
            let fillings = fillings(stage, number);
            let mut places = table(4, |_| (0, 0));
            for (place, filling) in fillings.iter().enumerate() {
                places[row_of(filling.bits, number)] = (place as u16, filling.layer as u16);
            }
            let running_counts = |layer: usize| {
                let mut counts = vec![0];
                for filling in fillings.iter().take_while(|it| it.layer <= layer) {
                    let below = sizes.get(layer - filling.layer).unwrap_or(&0);
                    counts.push(counts[counts.len() - 1] + *below as u32);
                }
                counts
            };
            let earlier = Vec::from_iter((0..stage.layers()).map(running_counts));
            sizes = Vec::from_iter(earlier.iter().map(|it| it[it.len() - 1] as usize));
            let row = Row {
                fillings,
                places,
                earlier,
            };
            rows.insert(0, row);
        }
        Self { rows, sizes }
    }

    /// The number, within its layer, of a board that the stage [contains](Stage::contains).
    #[inline(always)]
    pub fn number(&self, board: u64, layer: usize) -> usize {
        let (mut number, mut rest) = (0, layer);
        for (index, row) in self.rows[..4].iter().enumerate() {
            let (place, layer) = row.places[row_of(board, index)];
            number += row.earlier[rest][usize::from(place)] as usize;
            rest -= usize::from(layer);
        }
        number
    }

    /// Every board of the layer, in order.
    pub fn boards(&self, layer: usize) -> Vec<u64> {
        let mut boards = Vec::with_capacity(self.sizes[layer]);
        fill(&self.rows, 0, layer, &mut boards);
        boards
    }
}

/// Adds each way in which these rows complete the board, and add up to `layer`.
fn fill(rows: &[Row], board: u64, layer: usize, boards: &mut Vec<u64>) {
    let [row, below @ ..] = rows else { return };
    let before = |layer| row.fillings.partition_point(|it| it.layer < layer);
    if below.is_empty() {
        let exact = &row.fillings[before(layer)..before(layer + 1)];
        return boards.extend(exact.iter().map(|it| board | it.bits));
    }
    for filling in &row.fillings[..before(layer + 1)] {
        fill(below, board | filling.bits, layer - filling.layer, boards);
    }
}

fn fillings(stage: &Stage, row: usize) -> Vec<Filling> {
    let others = stage.start & !(0xffff << (16 * row));
    let all = (0..=0xffff).map(|bits: u64| bits << (16 * row));
    let held = all.filter(|bits| stage.contains(bits | others));
    let mut fillings = Vec::from_iter(held.map(|bits| Filling {
        bits,
        layer: stage.layer(bits),
    }));
    fillings.sort_by_key(|it| it.layer);
    fillings
}
