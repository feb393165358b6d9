//! Turns the searched risk of each move into its value and its chance, with what the table does not know.

use super::Position;
use super::cascade::Cascade;
use super::rater::Rater;
use super::sparse::{self, is_sparse};
use crate::Direction;
use crate::engine::cache::Cache;
use crate::engine::packed::{empty_cells, pack, scale_down};
use crate::engine::ratings::{Ratings, highest};

/// About one game in ten is lost when large tiles have to leave their places.
const CASCADE_COST: f64 = 0.1;
/// The share of games that a broken formation loses before the goal: if that is easy, and if it is hard.
const BROKEN_RISKS: [f32; 2] = [0.1, 0.4];
/// The merges that make the goal seldom go wrong, since each of them frees a cell.
const MERGES_SUCCEED: f64 = 0.99;

impl Position {
    /// Completes a search's values, which are minus the risk of each direction.
    pub(in crate::engine) fn ratings(
        &self,
        rater: &Rater,
        directions: &[Direction],
        values: &[f64],
        cache: &mut Cache,
    ) -> Ratings {
        let best_chance = (1.0 + highest(values)).clamp(0.0, 1.0);
        let is_near_end = 2 * self.stage.layer(pack(&self.board)) + 8 >= self.stage.tile as usize;
        let scaled = scale_down(&self.board).filter(|_| is_near_end);
        let merges_left = self.stage.free & 0xf000 != 0;
        let mut cascade = scaled.map(|board| (board, Cascade::new(cache, merges_left)));
        let mut rate = |way, value: f64| {
            let slid = self.slide(way);
            if self.stage.has_failed(slid) {
                let kept = 1.0 - self.cost_of_leaving(slid, value);
                return (value + best_chance * kept, None);
            }
            let after = cascade.as_mut().map_or(0.0, |(board, cascade)| {
                cascade.risk(self.slide_turned(board, way))
            });
            let cost = CASCADE_COST * f64::from(after) * (1.0 + value).max(0.0);
            (value - cost, self.chance(rater, slid, -value as f32))
        };
        let rated = directions.iter().zip(values);
        let (values, chances): (Vec<_>, _) = rated.map(|(&way, &value)| rate(way, value)).unzip();
        let stake = (1.0 + highest(&values)).max(0.0);
        trail_by_chances(Ratings {
            values,
            stake,
            chances,
        })
    }

    /// The chance of making the goal after a slide that the search gives this risk.
    fn chance(&self, rater: &Rater, slid: u64, searched: f32) -> Option<f64> {
        self.goal()?;
        let (stage, broken) = (&self.stage, BROKEN_RISKS[usize::from(self.is_hard())]);
        let risk = f64::from(match is_sparse(stage, slid) && searched > 0.02 {
            true => sparse::risk(stage, rater, slid, broken),
            false if searched < stage.risk_limit() => searched * stage.cost_of_failure(broken),
            false => return None,
        });
        let after_stage = self.large_sum(1) + u64::from(stage.tile);
        let risks = &stage.formation.family.risks;
        let lasts = |sum: u64| 1.0 - risks.get(sum.count_ones() as usize).unwrap_or(&1.0);
        // Any 64 steps include a sum with nine large tiles, which makes the product 0.
        let later = (after_stage / 256..self.sum_at_goal() / 256).take(64);
        let later: f64 = later.map(lasts).product();
        Some((1.0 - risk).min(1.0) * later * MERGES_SUCCEED)
    }

    fn cost_of_leaving(&self, slid: u64, value: f64) -> f64 {
        let empty = empty_cells(4, slid);
        match (empty & !self.stage.free).count_ones() {
            // The search rates it so only if the new tile may end the game.
            _ if value < -1.0 => 1.0,
            // A tile is too large for its cell. The search may still make do with that.
            0 => f64::from(self.stage.risk_limit()) / 2.5,
            // The opposite move brings the large tiles back, unless the new tile takes one of their cells.
            vacated => f64::from(vacated) / f64::from(empty.count_ones()),
        }
    }
}

/// Not every failed stage is a lost game, so no move trails the best by more than its chance does. The best stays best.
fn trail_by_chances(mut ratings: Ratings) -> Ratings {
    let Ratings {
        values,
        stake,
        chances,
    } = &mut ratings;
    let best = highest(values);
    let top = values
        .iter()
        .position(|&it| it == best)
        .and_then(|index| chances[index]);
    for (value, chance) in values.iter_mut().zip(chances) {
        if let Some((chance, top)) = chance.zip(top.filter(|&top| top > 0.0)) {
            *value = value.max(best - *stake * (1.0 - chance / top).max(1e-4));
        }
    }
    ratings
}
