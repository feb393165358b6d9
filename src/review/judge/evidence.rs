//! The searches and play-outs that the judge goes by. Each is made once, when it is first asked for.

use rand_pcg::Pcg32;

use super::Judge;
use crate::engine::{Effort, Engine, Purpose, Symmetry, Tally, highest};
use crate::game::spawn::{fnv1a, mix};
use crate::{Board, Direction};

/// The searches behind the screen and behind the full verdict.
pub const SHORT_SEARCH: Effort = Effort::Scaled(4_000);
pub(super) const FULL_SEARCH: Effort = Effort::Scaled(25_000);
/// The play-outs after a slide by the end of each round. All rounds but the last belong to the screen.
pub(super) const ROUNDS: [u32; 3] = [48, 144, 432];
const PLAY_OUT_MOVES: usize = 40;

/// A search's answer, for each of [`Direction::ALL`].
#[derive(Clone, Copy)]
pub(super) struct Searched {
    pub values: [f64; 4],
    /// The highest value of a move that may be recommended.
    top: f64,
    pub stake: f64,
    pub chances: [Option<f64>; 4],
    pub goal: Option<u64>,
}

impl Searched {
    pub fn behind(&self, way: Direction) -> f64 {
        (self.top - self.values[way as usize]).max(0.0)
    }

    pub fn share_behind(&self, way: Direction) -> f64 {
        (self.behind(way) / self.stake.max(1e-9)).min(1.0)
    }
}

impl Judge {
    pub(super) fn short_search(&mut self, engine: &mut Engine) -> Searched {
        self.kept_search(engine, 0)
    }

    pub(super) fn full_search(&mut self, engine: &mut Engine) -> Searched {
        self.kept_search(engine, 1)
    }

    fn kept_search(&mut self, engine: &mut Engine, stage: usize) -> Searched {
        let effort = [SHORT_SEARCH, FULL_SEARCH][stage];
        let searched =
            self.searches[stage].unwrap_or_else(|| self.search(engine, effort, Purpose::Grades));
        *self.searches[stage].insert(searched)
    }

    pub(super) fn search(&self, engine: &mut Engine, effort: Effort, purpose: Purpose) -> Searched {
        let mut thought = engine.begin(&self.board, &self.rules, effort, purpose);
        let ratings = engine.finish(&mut thought);
        let index = |way| {
            thought
                .directions
                .iter()
                .position(|&it| it == self.twin(way))
        };
        let indices = Direction::ALL.map(index);
        let values = indices.map(|index| index.map_or(f64::MIN, |index| ratings.values[index]));
        let viable = Vec::from_iter(self.viable.iter().map(|&way| values[way as usize]));
        Searched {
            values,
            top: highest(&viable),
            stake: ratings.stake,
            chances: indices.map(|index| *ratings.chances.get(index?)?),
            goal: thought.goal(),
        }
    }

    /// The first direction that is this one's mirror image on a symmetrical board. The two share their figures.
    fn twin(&self, way: Direction) -> Direction {
        let symmetries = (0..8).map(Symmetry);
        let own = symmetries.filter(|it| it.board(&self.board) == self.board);
        let twins = own.map(|it| it.direction(way));
        twins.min_by_key(|&twin| twin as usize).unwrap_or(way)
    }

    pub(super) fn slid(&self, way: Direction) -> Board {
        self.board.slide(way, self.rules.merge).board
    }

    /// The typical player's play-outs after this move, up to the end of this round.
    pub(super) fn tally(&mut self, engine: &mut Engine, way: Direction, round: usize) -> Tally {
        let way = self.twin(way);
        let (slid, rounds) = (self.slid(way), &mut self.tallies[way as usize]);
        while rounds.len() <= round {
            let before = rounds.last().copied().unwrap_or_default();
            let games =
                (ROUNDS[rounds.len()] / self.player.slowness()).saturating_sub(before.games);
            let rng = &mut Pcg32::new(mix(fnv1a(self.board.exponents())), rounds.len() as u64);
            let more = engine.play_out(&self.player, &slid, PLAY_OUT_MOVES, games, rng);
            rounds.push(before + more);
        }
        rounds[round]
    }
}
