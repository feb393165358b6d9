//! Fast models of human players, and play-outs that measure how long they last.

use std::hint::select_unpredictable;

use rand::Rng;
use rand_pcg::Pcg32;

use super::Engine;
use super::general::General;
use super::lines::{CornerBiased, Lines};
use super::packed::{Packed, bits, pack, scale_down};
use super::space::{BLOCKED, Evaluator, Space};
use crate::{Board, Direction, Rules};

/// A model that looks ahead does so only when the new tile had this many cells to land on, or fewer.
const FEW_EMPTY_CELLS: u32 = 3;
/// What the player's own corner is worth. People who lose theirs fight for it, where the search takes another.
const CORNER_BIAS: f32 = 2000.0;

/// The corner in which a player keeps the largest tile. Bit 0 is set for the right, and bit 1 for the bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Corner(pub usize);

impl Corner {
    pub fn cell(self, board: &Board) -> usize {
        self.mirror(0, board)
    }

    /// The cell that takes this one's place when the corner is brought to the top left, or back.
    pub fn mirror(self, cell: usize, board: &Board) -> usize {
        let flip = |place, length: usize, bit| {
            if self.0 & bit == 0 {
                place
            } else {
                length - 1 - place
            }
        };
        let (rows, cols) = (board.rows(), board.cols());
        flip(cell / cols, rows, 2) * cols + flip(cell % cols, cols, 1)
    }

    /// As [`mirror`](Self::mirror), for a direction.
    pub fn turn(self, way: Direction) -> Direction {
        let index = way as usize;
        Direction::ALL[index ^ (self.0 >> (index / 2) & 1)]
    }

    /// The board with this corner at the top left, and its tiles scaled down if they can be.
    fn view(self, board: &Board) -> Board {
        let mut image = *board;
        for (cell, tile) in image.exponents_mut().iter_mut().enumerate() {
            *tile = board.exponents()[self.mirror(cell, board)];
        }
        scale_down(&image).unwrap_or(image)
    }
}

/// A player who takes the slide with the best static value, after noise is added to each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlayerModel {
    /// The typical error in a rating. Now and then the error is a hundred times larger.
    noise: f32,
    /// Whether it looks a move further on a tight board, and takes any corner.
    pub looks_ahead: bool,
}

impl PlayerModel {
    /// From the weakest up.
    pub const ALL: [Self; 7] = [
        Self::noisy(1000.0),
        Self::noisy(100.0),
        Self::noisy(40.0),
        Self::noisy(16.0),
        Self::noisy(6.0),
        Self::noisy(0.0),
        Self {
            noise: 0.0,
            looks_ahead: true,
        },
    ];

    const fn noisy(noise: f32) -> Self {
        Self {
            noise,
            looks_ahead: false,
        }
    }

    fn corner_bias(self) -> f32 {
        if self.looks_ahead { 0.0 } else { CORNER_BIAS }
    }

    /// The index of the chosen reply, which is blocked only if all replies are.
    #[inline(always)]
    fn choose<S: Space>(
        self,
        space: &S,
        replies: &[(S::State, f32); 4],
        room: u32,
        random_bits: u32,
    ) -> usize {
        let goes_deeper = self.looks_ahead && room <= FEW_EMPTY_CELLS;
        let (mut choice, mut best) = (0, BLOCKED);
        for (index, (state, rating)) in replies.iter().enumerate() {
            let perceived = match goes_deeper && *rating > BLOCKED {
                true => look_ahead(space, state, *rating),
                false => {
                    rating + self.noise * 128.0 / ((random_bits >> (8 * index) & 255) + 1) as f32
                }
            };
            (choice, best) =
                select_unpredictable(perceived > best, (index, perceived), (choice, best));
        }
        choice
    }
}

/// The mean of the best rating after each new 2.
#[inline(never)]
fn look_ahead<S: Space>(space: &S, state: &S::State, rating: f32) -> f32 {
    let (_, empty, prepared) = space.prepare(state);
    let lost = space.evaluator().scale(rating).floor;
    let best = |bit| {
        let replies = space.replies(&prepared, bit, 1);
        (replies.iter()).fold(lost, |best, reply| best.max(reply.1))
    };
    bits(empty).map(best).sum::<f32>() / empty.count_ones() as f32
}

/// Play-outs of one model under one set of rules.
pub(crate) struct PlayOuts {
    pub model: PlayerModel,
    pub rules: Rules,
    /// How many moves a play-out has to last.
    pub horizon: usize,
    pub rng: Pcg32,
}

impl PlayOuts {
    fn count<S: Space>(&mut self, space: &S, start: S::State, games: u32) -> u32 {
        let four_below = (self.rules.four_chance * 65536.0) as u32;
        // Without row tables, looking ahead takes too long.
        let model = PlayerModel {
            looks_ahead: self.model.looks_ahead && space.evaluator().cost() == 1,
            ..self.model
        };
        // The games move in step, so that the processor works on several at once.
        let mut states = vec![start; games as usize];
        for _ in 0..self.horizon {
            let mut alive = 0;
            for game in 0..states.len() {
                let (_, empty, prepared) = space.prepare(&states[game]);
                let (draw, room) = (self.rng.next_u32(), empty.count_ones());
                let bit = space.nth_cell(empty, ((draw >> 16) * room) >> 16);
                let replies =
                    space.replies(&prepared, bit, 1 + u8::from(draw & 0xffff < four_below));
                let (state, rating) =
                    replies[model.choose(space, &replies, room, self.rng.next_u32())];
                states[alive] = state;
                alive += usize::from(rating > BLOCKED);
            }
            states.truncate(alive);
        }
        states.len() as u32
    }
}

impl Engine {
    /// How many of these games last, from a board after its slide.
    pub fn play_out(
        &mut self,
        play_outs: &mut PlayOuts,
        slid: &Board,
        corner: Corner,
        games: u32,
    ) -> u32 {
        let (merge, corner_bias) = (play_outs.rules.merge, play_outs.model.corner_bias());
        let (board, evaluations) = (corner.view(slid), &self.evaluations);
        if (board.rows(), board.cols()) != (4, 4) || board.largest_tile() > 32768 {
            let space = General::new(evaluations, &board, merge, corner_bias);
            return play_outs.count(&space, board, games);
        }
        let lines = (self.lines_4x4).get_or_insert_with(|| Lines::new(&evaluations.roomy));
        let space = Packed::<4, _>::new(merge, CornerBiased(lines, corner_bias));
        play_outs.count(&space, pack(&board), games)
    }

    /// How good each of [`Direction::ALL`] looks, to someone who does not look ahead.
    pub fn static_values(&self, board: &Board, rules: &Rules, corner: Corner) -> [f32; 4] {
        let space = General::new(&self.evaluations, board, rules.merge, CORNER_BIAS);
        let slides = space.slides(&corner.view(board));
        Direction::ALL.map(|way| slides[corner.turn(way) as usize].1)
    }

    /// What a model would play.
    pub fn choice(
        &self,
        model: PlayerModel,
        board: &Board,
        rules: &Rules,
        corner: Corner,
        random_bits: u32,
    ) -> Direction {
        let space = General::new(&self.evaluations, board, rules.merge, model.corner_bias());
        let board = corner.view(board);
        let room = space.prepare(&board).1.count_ones();
        corner.turn(
            Direction::ALL[model.choose(&space, &space.slides(&board), room + 1, random_bits)],
        )
    }
}
