//! The risk of a board that has only a few small tiles, as people often set one up.
//!
//! Such a board may soon have no move but one that shifts the large tiles. The table counts that as failure,
//! though the next move mostly brings them back. So the board is played on until it has filled up.

use rand_pcg::Pcg64Mcg;

use super::rater::Rater;
use super::stage::Stage;
use crate::MergeRule;
use crate::engine::learned::patterns::in_every_cell;
use crate::engine::learned::random::with_new_tile;
use crate::engine::packed::{Packed, empty_cells};

const PLAY_OUTS: u32 = 400;
const MOST_MOVES: u32 = 20;

pub fn is_sparse(stage: &Stage, board: u64) -> bool {
    let tiles = stage.free & in_every_cell(1) & !empty_cells(4, board);
    tiles.count_ones() < 5
}

/// For a board after a slide. `broken` is the risk once the large tiles are out of place for good.
pub fn risk(stage: &Stage, rater: &Rater, slid: u64, broken: f32) -> f32 {
    let packed = Packed::<4, _>::new(MergeRule::Once, ());
    let mut rng: Pcg64Mcg = rand::SeedableRng::seed_from_u64(slid);
    let play_out = |_| {
        let mut board = slid;
        for _ in 0..MOST_MOVES {
            if stage.is_won(board) || stage.contains(board) && !is_sparse(stage, board) {
                break;
            }
            let next = with_new_tile(4, board, &mut rng);
            let legal = packed.slides(next).into_iter().filter(|&it| it != next);
            match legal.min_by(|&one, &other| rater.risk(one).total_cmp(&rater.risk(other))) {
                Some(best) => board = best,
                None => return 1.0,
            }
        }
        match stage.has_failed(board) {
            true => broken,
            false => rater.risk(board) * stage.cost_of_failure(broken),
        }
    };
    (0..PLAY_OUTS).map(play_out).sum::<f32>() / PLAY_OUTS as f32
}
