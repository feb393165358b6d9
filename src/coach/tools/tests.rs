//! Holds the solver to the core's rules, and the weights to the solver, on a stage that is small enough for a test.

use std::collections::HashMap;

use super::endgame::train;
use super::index::Index;
use super::solution::Solution;
use crate::engine::learned::endgame::rater::Rater;
use crate::engine::learned::endgame::stage::{STAGES, Stage};
use crate::engine::packed::pack;
use crate::{Board, Direction, MergeRule};

fn small_stage() -> Stage {
    Stage::double(STAGES[0].formation, 8, 5000)
}

fn unpack(packed: u64) -> Board {
    let mut board = Board::empty(4, 4);
    for (index, cell) in board.exponents_mut().iter_mut().enumerate() {
        *cell = (packed >> (4 * index) & 15) as u8;
    }
    board
}

fn slides(board: Board) -> impl Iterator<Item = Board> {
    let slides = Direction::ALL.map(|way| board.slide(way, MergeRule::Once));
    slides.into_iter().filter(|it| it.moved).map(|it| it.board)
}

/// Some of the boards that a slide gives in the stage's later layers, where it may be failed.
fn late_boards(stage: &Stage) -> Vec<u64> {
    let index = Index::new(stage);
    let boards = (16..stage.layers()).flat_map(|layer| index.boards(layer));
    let slid = boards.step_by(211).map(unpack).flat_map(slides);
    (slid.map(|it| pack(&it)).filter(|&it| stage.contains(it))).collect()
}

fn plain_risk(stage: &Stage, slid: Board, known: &mut HashMap<u64, f64>) -> f64 {
    let (exponents, start) = (slid.exponents(), unpack(stage.start));
    let is_kept = |&cell: &usize| exponents[cell] == start.exponents()[cell];
    let is_free = |cell: &usize| start.exponents()[*cell] == 0;
    let free = || {
        (0..16)
            .filter(is_free)
            .map(|cell| (1 << exponents[cell]) & !1)
    };
    match (stage.formation.cells.iter().all(is_kept), exponents[6]) {
        (true, 4) => return 0.0,
        (true, 3) if free().all(|tile| tile <= 8) => {}
        _ => return 1.0,
    }
    if let Some(&risk) = known.get(&pack(&slid)) {
        return risk;
    }
    let empty = Vec::from_iter((0..16).filter(|&cell| exponents[cell] == 0));
    let mut risk = 0.0;
    for &cell in &empty {
        for (exponent, chance) in [(1, 0.9), (2, 0.1)] {
            let mut next = slid;
            next.exponents_mut()[cell] = exponent;
            let is_in_time = free().sum::<u32>() + (1 << exponent) < 8 + 64;
            let replies = slides(next).filter(|_| is_in_time);
            let least = replies
                .map(|it| plain_risk(stage, it, known))
                .fold(1.0, f64::min);
            risk += chance * least / empty.len() as f64;
        }
    }
    *known.entry(pack(&slid)).or_insert(risk)
}

#[test]
fn the_index_numbers_each_board_once() {
    let stage = small_stage();
    let (index, mut count) = (Index::new(&stage), 0);
    for layer in 0..stage.layers() {
        for (number, board) in index.boards(layer).into_iter().enumerate() {
            assert_eq!(
                (stage.layer(board), index.number(board, layer)),
                (layer, number)
            );
            count += 1;
        }
    }
    // Ten cells of four kinds, less the 76 boards whose tiles add up to 72 or more.
    assert_eq!(count, 4usize.pow(10) - 76);
}

#[test]
fn the_solution_is_what_the_rules_give() {
    let stage = small_stage();
    let (solution, mut known, mut uncertain) = (Solution::new(&stage), HashMap::new(), 0);
    for board in late_boards(&stage) {
        let plain = plain_risk(&stage, unpack(board), &mut known);
        let solved = f64::from(solution.risk(board));
        assert!(
            (solved - plain).abs() <= plain / 500.0,
            "{board:x}: {solved} is not {plain}"
        );
        uncertain += usize::from(0.01 < plain && plain < 0.99);
    }
    assert!(uncertain > 100, "{uncertain}");
}

#[test]
fn training_comes_near_the_solution_and_gives_the_same_weights_again() {
    let stage = small_stage();
    let (solution, (weights, _)) = (Solution::new(&stage), train(&stage));
    let error = |weights: &[i8]| {
        let rater = Rater::new(&stage, weights, 0);
        let boards = late_boards(&stage).into_iter();
        boards
            .map(|it| (rater.risk(it) - solution.risk(it)).abs())
            .sum::<f32>()
    };
    let errors = [error(&weights), error(&vec![0; weights.len()])];
    // Play meets few of these boards, so this is what the weights make of the unknown.
    assert!(errors[0] < errors[1] / 2.0, "{errors:?}");
    assert!(train(&stage).0 == weights);
}
