//! The games that the endgame is trained on. They are played by its own weights, with no search.

use rand::{Rng, RngExt};
use rand_pcg::Pcg64Mcg;

use crate::MergeRule;
use crate::engine::exact::bits;
use crate::engine::learned::Network;
use crate::engine::learned::endgame::{Endgame, LAST_STAGE, level_of, stage_of};
use crate::engine::learned::rows::{LARGE, rows};
use crate::engine::packed::{Packed, empty_cells};
use crate::engine::space::{BLOCKED, Space};

/// The cells of the large tiles, from the largest down, as people and the search lay them.
const FORMATIONS: [[u32; 6]; 8] = [
    [0, 1, 2, 3, 7, 6],
    [0, 1, 2, 3, 4, 5],
    [0, 1, 2, 6, 5, 4],
    [0, 1, 2, 4, 5, 6],
    [0, 1, 4, 5, 2, 6],
    [0, 1, 5, 4, 8, 9],
    [0, 1, 4, 5, 2, 3],
    [0, 1, 4, 2, 5, 3],
];
const POOL: usize = 1000;

/// The boards after each slide of a game, and the risk that it ended with.
pub struct Episode {
    pub boards: Vec<u64>,
    pub risk: f32,
    pub level: usize,
}

pub struct Course {
    rng: Pcg64Mcg,
    /// For each stage, boards on which it began, and boards from the middle of it.
    starts: Vec<Vec<u64>>,
    middles: Vec<Vec<u64>>,
}

impl Course {
    pub fn new(round: u64) -> Self {
        Self {
            rng: rand::SeedableRng::seed_from_u64(round),
            starts: vec![Vec::new(); LAST_STAGE as usize + 1],
            middles: vec![Vec::new(); LAST_STAGE as usize + 1],
        }
    }

    /// One stage. It keeps the network's usual starts up to date.
    pub fn play_stage(&mut self, network: &mut Network) -> Episode {
        let level = self.pick(&[0, 1]);
        let stages = (0..=LAST_STAGE).filter(|&stage| level_of(stage) == Some(level));
        let stage = self.pick(&stages.collect::<Vec<_>>());
        let (start, slips) = self.endgame_start(stage);

        let evaluator = Endgame::unaided(network, start);
        let space = Packed::<4, _>::new(MergeRule::Once, evaluator);
        let is_over = |board| stage_of(rows(4), board) != stage;
        let (boards, end) = self.play(&space, start, slips, is_over);
        let middle = self.pick(&boards);
        remember(&mut self.middles[stage as usize], middle, &mut self.rng);

        if let Some((board, _)) = end
            && let next = stage_of(rows(4), board)
            && let Some(level) = level_of(next)
        {
            remember(&mut self.starts[next as usize], board, &mut self.rng);
            let sum = Endgame::unaided(network, board).sum(board, level);
            let usual = &mut network.usual_starts[level];
            // A running median, slowed so that it stays within a few units.
            *usual +=
                (sum - i32::from(*usual)).signum() as i16 * i16::from(self.rng.random_ratio(1, 4));
        }
        let risk = end.map_or(1.0, |(_, rating)| -rating);
        Episode {
            boards,
            risk,
            level,
        }
    }

    /// Gives a board, and whether the first move from it is to be a random one. The coach is asked
    /// about people's positions too, so not every game starts as its own play would leave it.
    fn endgame_start(&mut self, stage: u32) -> (u64, bool) {
        let kind = self.rng.random_range(0..20);
        let (pool, slips) = match kind {
            ..10 => (&self.starts[stage as usize][..], false),
            10..15 => (&self.middles[stage as usize][..], true),
            _ => (&[][..], false),
        };
        if !pool.is_empty() {
            return (pool[self.rng.random_range(0..pool.len())], slips);
        }
        let mut board = 0;
        let places = bits(stage.into()).collect::<Vec<_>>();
        for (place, cell) in places.into_iter().rev().zip(self.pick(&FORMATIONS)) {
            let is_scattered = kind == 19 && self.rng.random_ratio(1, 2);
            let bit = match 4 * cell {
                bit if !is_scattered && board >> bit & 15 == 0 => bit,
                _ => self.empty_cell(board),
            };
            board |= u64::from(u32::from(LARGE) + place) << bit;
        }
        let small = self.rng.random_range(0..4);
        (
            (0..small).fold(board, |board, _| self.add_tile(board)),
            false,
        )
    }

    /// Gives the boards from `start` on, and the one that `is_over` took with its rating, unless the game was lost.
    fn play(
        &mut self,
        space: &impl Space<State = u64>,
        start: u64,
        mut slips: bool,
        is_over: impl Fn(u64) -> bool,
    ) -> (Vec<u64>, Option<(u64, f32)>) {
        let mut boards = vec![start];
        loop {
            let (_, empty, prepared) = space.prepare(&boards[boards.len() - 1]);
            let (bit, exponent) = (self.one_of(empty), self.new_exponent());
            let replies = space.replies(&prepared, bit, exponent);
            let legal = replies.into_iter().filter(|reply| reply.1 > BLOCKED);
            let Some(mut reply) = legal.clone().max_by(|one, other| one.1.total_cmp(&other.1))
            else {
                return (boards, None);
            };
            if std::mem::take(&mut slips) {
                reply = self.pick(&legal.collect::<Vec<_>>());
                // A random move says nothing of the board before it.
                if !is_over(reply.0) {
                    boards.clear();
                }
            }
            if is_over(reply.0) {
                return (boards, Some(reply));
            }
            boards.push(reply.0);
        }
    }

    fn add_tile(&mut self, board: u64) -> u64 {
        board | u64::from(self.new_exponent()) << self.empty_cell(board)
    }

    fn new_exponent(&mut self) -> u8 {
        1 + u8::from(self.rng.next_u32() < u32::MAX / 10)
    }

    fn empty_cell(&mut self, board: u64) -> u32 {
        self.one_of(empty_cells(4, board))
    }

    fn one_of(&mut self, set: u64) -> u32 {
        let index = self.rng.random_range(0..set.count_ones());
        bits(set).nth(index as usize).unwrap_or(0)
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.random_range(0..choices.len())]
    }
}

fn remember(pool: &mut Vec<u64>, board: u64, rng: &mut Pcg64Mcg) {
    if pool.len() < POOL {
        pool.push(board);
    } else {
        pool[rng.random_range(0..POOL)] = board;
    }
}
