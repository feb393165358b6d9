//! Fast models of people, and how long they last.

use std::hint::select_unpredictable;

use rand::Rng;
use rand_pcg::Pcg32;

use super::Engine;
use super::general::General;
use super::lines::{Lines, Loyal};
use super::packed::{Packed, bits, pack, scale_down};
use super::space::{BLOCKED, Evaluator, Space};
use crate::{Board, Direction, Rules};

/// A careful player looks ahead when the new tile had this many cells to land on, or fewer.
const TIGHT: u32 = 3;
/// What the player's own corner is worth. People who lose theirs fight for it, where the search takes another.
const LOYALTY: f32 = 2000.0;

/// The corner in which a player keeps the largest tile. Bit 0 is set for the right, and bit 1 for the bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Home(pub usize);

impl Home {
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

    /// The same for a direction.
    pub fn turn(self, way: Direction) -> Direction {
        let index = way as usize;
        Direction::ALL[index ^ (self.0 >> (index / 2) & 1)]
    }

    /// The board with this corner at the top left, and its tiles scaled down if they can be.
    #[inline(never)]
    fn view(self, board: &Board) -> Board {
        let mut image = *board;
        for (cell, tile) in image.exponents_mut().iter_mut().enumerate() {
            *tile = board.exponents()[self.mirror(cell, board)];
        }
        scale_down(&image).unwrap_or(image)
    }
}

/// A player who takes the slide that looks best, and does not always see straight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Model {
    /// How far off a rating most often is. Now and then it is off by a hundred times that.
    blur: f32,
    /// Whether it looks a move further on a tight board, and takes any corner.
    pub is_careful: bool,
}

impl Model {
    /// From the weakest up.
    pub const ALL: [Self; 7] = [
        Self::blurred(1000.0),
        Self::blurred(100.0),
        Self::blurred(40.0),
        Self::blurred(16.0),
        Self::blurred(6.0),
        Self::blurred(0.0),
        Self {
            blur: 0.0,
            is_careful: true,
        },
    ];

    const fn blurred(blur: f32) -> Self {
        Self {
            blur,
            is_careful: false,
        }
    }

    fn loyalty(self) -> f32 {
        if self.is_careful { 0.0 } else { LOYALTY }
    }

    /// The index of its reply, which is blocked only if all are.
    #[inline(always)]
    fn choose<S: Space>(
        self,
        space: &S,
        replies: &[(S::State, f32); 4],
        room: u32,
        dice: u32,
    ) -> usize {
        let looks_ahead = self.is_careful && room <= TIGHT;
        let (mut choice, mut best) = (0, BLOCKED);
        for (index, (state, rating)) in replies.iter().enumerate() {
            let seen = match looks_ahead && *rating > BLOCKED {
                true => look_ahead(space, state, *rating),
                false => rating + self.blur * 128.0 / ((dice >> (8 * index) & 255) + 1) as f32,
            };
            (choice, best) = select_unpredictable(seen > best, (index, seen), (choice, best));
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
    pub model: Model,
    pub rules: Rules,
    /// How many moves a play-out has to last.
    pub horizon: usize,
    pub rng: Pcg32,
}

impl PlayOuts {
    #[inline(never)]
    fn count<S: Space>(&mut self, space: &S, start: S::State, games: u32) -> u32 {
        let four_below = (self.rules.four_chance * 65536.0) as u32;
        // Without row tables, looking ahead takes too long.
        let model = Model {
            is_careful: self.model.is_careful && space.evaluator().cost() == 1,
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
        home: Home,
        games: u32,
    ) -> u32 {
        let (merge, loyalty) = (play_outs.rules.merge, play_outs.model.loyalty());
        let (board, evaluations) = (home.view(slid), &self.evaluations);
        if (board.rows(), board.cols()) != (4, 4) || board.largest_tile() > 32768 {
            let space = General::new(evaluations, &board, merge, loyalty);
            return play_outs.count(&space, board, games);
        }
        let lines = (self.four).get_or_insert_with(|| Lines::new(&evaluations.roomy));
        let space = Packed::<4, _>::new(merge, Loyal(lines, loyalty));
        play_outs.count(&space, pack(&board), games)
    }

    /// How good each of [`Direction::ALL`] looks, to someone who does not look ahead.
    pub fn looks(&self, board: &Board, rules: &Rules, home: Home) -> [f32; 4] {
        let space = General::new(&self.evaluations, board, rules.merge, LOYALTY);
        let slides = space.slides(&home.view(board));
        Direction::ALL.map(|way| slides[home.turn(way) as usize].1)
    }

    /// What a model would play.
    pub fn choice(
        &self,
        model: Model,
        board: &Board,
        rules: &Rules,
        home: Home,
        dice: u32,
    ) -> Direction {
        let space = General::new(&self.evaluations, board, rules.merge, model.loyalty());
        let board = home.view(board);
        let room = space.prepare(&board).1.count_ones();
        home.turn(Direction::ALL[model.choose(&space, &space.slides(&board), room + 1, dice)])
    }
}
