//! Holds the fast paths to the core's rules, and the search to a plain one.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::cache::Cache;
use super::evaluation::{Evaluation, Weights};
use super::general::General;
use super::lines::Lines;
use super::packed::{Packed, pack, scale_down, transpose};
use super::search::Search;
use super::space::{BLOCKED, Evaluator, Scale, Space};
use crate::{Board, Direction, MergeRule};

fn boards(side: usize, largest: u8) -> impl Strategy<Value = Board> {
    let cells =
        (2..=largest).prop_flat_map(move |most| prop::collection::vec(0..=most, side * side));
    cells.prop_map(move |cells| {
        let mut board = Board::empty(side, side);
        board.exponents_mut().copy_from_slice(&cells);
        board
    })
}

fn run<Cases: Strategy>(count: u32, cases: Cases, check: impl Fn(Cases::Value)) {
    let config = ProptestConfig {
        cases: count,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let result = proptest::test_runner::TestRunner::new(config).run(&cases, |case| {
        check(case);
        Ok(())
    });
    result.unwrap();
}

fn assert_near(one: f32, other: f32) {
    assert!(
        (one - other).abs() <= 0.2 + one.abs() * 1e-5,
        "{one} is not {other}"
    );
}

/// Every reply to every new tile, as (board, rating), with mirror images made alike.
fn all_replies<S: Space>(
    space: &S,
    state: &S::State,
    pack: impl Fn(&S::State) -> u64,
) -> Vec<(u64, f32)> {
    let (_, empty, prepared) = space.prepare(state);
    let bits = (0..64).filter(|bit| empty >> bit & 1 == 1);
    let replies =
        bits.flat_map(|bit| [1, 2].map(|exponent| space.replies(&prepared, bit, exponent)));
    let mut legal: Vec<_> = (replies.flatten().filter(|(_, rating)| *rating > BLOCKED))
        .map(|(state, rating)| (pack(&state).min(transpose(pack(&state))), rating))
        .collect();
    legal.sort_by_key(|&(board, _)| board);
    legal
}

fn check_packed<const SIDE: usize>() {
    let evaluation = &Evaluation::new(Weights::ROOMY);
    let lines = Lines::<SIDE>::new(evaluation);
    for merge in MergeRule::ALL {
        let packed = Packed::<SIDE, _>::new(merge, &lines);
        let general = General {
            merge,
            cells: SIDE * SIDE,
            evaluation,
            corner_bias: 0.0,
        };
        run(500, boards(SIDE, 14), |board| {
            let fast = all_replies(&packed, &pack(&board), |&state| state);
            let plain = all_replies(&general, &board, pack);
            assert_eq!(fast.len(), plain.len());
            for (fast, plain) in fast.iter().zip(plain) {
                assert_eq!(fast.0, plain.0);
                assert_near(fast.1, plain.1);
            }
        });
    }
}

#[test]
fn packed_boards_slide_and_rate_as_plain_ones() {
    check_packed::<3>();
    check_packed::<4>();
}

#[test]
fn scaling_down_keeps_order_and_equality() {
    run(500, boards(4, 40), |board| {
        // Four bits leave seven ranks above those that never change.
        let large = (9..=40).filter(|rank| board.exponents().contains(rank));
        assert_eq!(scale_down(&board).is_some(), large.count() <= 7);
        let Some(scaled) = scale_down(&board) else {
            return;
        };
        assert!(scaled.exponents().iter().all(|&cell| cell <= 15));
        let pairs = || board.exponents().iter().zip(scaled.exponents());
        for (before, after) in pairs() {
            assert!(*before > 8 || before == after);
            assert!(pairs().all(|other| before.cmp(other.0) == after.cmp(other.1)));
        }
    });
}

/// Expectimax with no cache, pruning or pause.
fn plain(space: &General, board: &Board, depth: i32, scale: Scale) -> f32 {
    if depth <= 0 {
        return space.rate(board).max(scale.floor);
    }
    let empty: Vec<_> = (0..space.cells)
        .filter(|&index| board.exponents()[index] == 0)
        .collect();
    let mut sum = 0.0;
    for &index in &empty {
        for (exponent, chance) in [(1, 0.75), (2, 0.25)] {
            let mut next = *board;
            next.exponents_mut()[index] = exponent;
            let left = depth - i32::from(exponent);
            let slides = Direction::ALL.map(|direction| next.slide(direction, space.merge));
            let values = (slides.iter().filter(|slid| slid.moved))
                .map(|slid| plain(space, &slid.board, left, scale));
            sum += chance * values.reduce(f32::max).unwrap_or(scale.lost(left));
        }
    }
    sum / empty.len() as f32
}

#[test]
fn the_cache_and_pauses_change_no_value() {
    let (evaluation, merge) = (&Evaluation::new(Weights::TIGHT), MergeRule::Once);
    let space = General {
        merge,
        cells: 9,
        evaluation,
        corner_bias: 0.0,
    };
    run(40, boards(3, 7), |board| {
        let slides = Direction::ALL.map(|direction| board.slide(direction, merge));
        let roots: Vec<_> = slides
            .iter()
            .filter(|slid| slid.moved)
            .map(|slid| slid.board)
            .collect();
        let mut search = Search::new(&space, roots.clone(), 0.25, u32::MAX);
        (search.scale.weak, search.scale.hopeless) = (f32::MAX, f32::MAX);
        (search.roomy, search.slice, search.deepest) = (u32::MAX, 500, 3);
        let scale = search.scale;
        let mut cache = Cache::default();
        cache.reset(1 << 16);
        while search.step(&space, &mut cache).is_none() {}
        let values = search.step(&space, &mut cache).unwrap();
        for (root, &value) in roots.iter().zip(values) {
            assert_near(value, plain(&space, root, 3, scale));
        }
    });
}
