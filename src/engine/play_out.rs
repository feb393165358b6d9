//! Play-outs by the judge's typical player, who knows nothing of whoever is being judged.

use std::hint::select_unpredictable;

use rand::Rng;
use rand_pcg::Pcg32;

use super::general::General;
use super::lines::{CornerBiased, Lines};
use super::packed::{Packed, bits, pack, scale_down};
use super::space::{BLOCKED, Evaluator, Space};
use super::{Engine, Symmetry};
use crate::{Board, Direction, Rules};

/// A player who looks ahead does so only when the new tile had this many cells to land on, or fewer.
pub(super) const FEW_EMPTY_CELLS: u32 = 3;
/// What the player's own corner is worth. People who lose theirs fight for it, where the search takes another.
const CORNER_BIAS: f32 = 2000.0;
/// A board of more than 16 cells is taken to be safe with this many empty.
const SAFE_ROOM: u32 = 10;

/// The play-outs after one slide.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub lasted: u32,
    pub games: u32,
}

impl std::ops::Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            lasted: self.lasted + other.lasted,
            games: self.games + other.games,
        }
    }
}

impl Tally {
    /// For a board that needs no play-outs.
    const SAFE: Self = Self {
        lasted: 1 << 20,
        games: 1 << 20,
    };

    pub fn chance(self) -> f64 {
        f64::from(self.lasted) / f64::from(self.games.max(1))
    }

    /// This chance minus the other, and the standard error of the difference.
    pub fn lead(self, other: Self) -> (f64, f64) {
        // A few games that all went one way do not make it certain.
        let variance = |tally: Self| {
            let games = f64::from(tally.games) + 1.0;
            let chance = (f64::from(tally.lasted) + 0.5) / games;
            chance * (1.0 - chance) / games
        };
        let error = (variance(self) + variance(other)).sqrt();
        (self.chance() - other.chance(), error)
    }
}

/// Someone for whom a position is a fair test: the larger its tiles, the more care they take.
/// They play the slide with the best static value, after noise is added to each.
#[derive(Clone, Copy)]
pub(crate) struct TypicalPlayer {
    rules: Rules,
    /// Brings the player's corner to the top left.
    view: Symmetry,
    /// The typical error in a rating. Now and then the error is a hundred times larger.
    noise: f32,
    /// Whether they look a move further on a tight board, and take any corner.
    looks_ahead: bool,
    has_row_tables: bool,
}

impl TypicalPlayer {
    pub fn at(board: &Board, rules: &Rules) -> Self {
        let fits = scale_down(board).is_some_and(|scaled| scaled.largest_tile() < 32768);
        let has_row_tables = (board.rows(), board.cols()) == (4, 4) && fits;
        Self {
            rules: *rules,
            view: Symmetry::to_home_corner([board].into_iter()),
            noise: match board.largest_tile() {
                ..=128 => 24.0,
                256 => 12.0,
                512 => 4.0,
                _ => 0.0,
            },
            // Without row tables, looking ahead takes too long.
            looks_ahead: has_row_tables && board.largest_tile() >= 2048,
            has_row_tables,
        }
    }

    /// About how long a play-out takes, where the quickest takes 1.
    pub fn slowness(&self) -> u32 {
        match (self.has_row_tables, self.looks_ahead) {
            (false, _) => 32,
            (true, true) => 2,
            (true, false) => 1,
        }
    }

    /// Whether the board is so large and empty that no move on it is worth a play-out.
    pub fn is_safe(board: &Board) -> bool {
        let empty = board.exponents().iter().filter(|&&tile| tile == 0);
        empty.count() as u32 >= safe_room(board)
    }

    /// The board as the player sees it, with its tiles scaled down if they can be.
    fn seen(&self, board: &Board) -> Board {
        let image = self.view.board(board);
        scale_down(&image).unwrap_or(image)
    }

    fn corner_bias(&self) -> f32 {
        if self.looks_ahead { 0.0 } else { CORNER_BIAS }
    }

    /// The index of the chosen reply, which is blocked only if all replies are.
    #[inline(always)]
    fn choose<S: Space>(
        &self,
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

    /// How many of these games last so many moves, or get `safe_room` empty cells.
    fn count<S: Space>(
        &self,
        space: &S,
        mut states: Vec<S::State>,
        moves: usize,
        safe_room: u32,
        rng: &mut Pcg32,
    ) -> u32 {
        let mut safe = 0;
        let four_below = (self.rules.four_chance * 65536.0) as u32;
        // The games move in step, so that the processor works on several at once.
        for _ in 0..moves {
            let mut alive = 0;
            for game in 0..states.len() {
                let (_, empty, prepared) = space.prepare(&states[game]);
                let (draw, room) = (rng.next_u32(), empty.count_ones());
                if room >= safe_room {
                    safe += 1;
                    continue;
                }
                let bit = space.nth_cell(empty, ((draw >> 16) * room) >> 16);
                let replies =
                    space.replies(&prepared, bit, 1 + u8::from(draw & 0xffff < four_below));
                let (state, rating) = replies[self.choose(space, &replies, room, rng.next_u32())];
                states[alive] = state;
                alive += usize::from(rating > BLOCKED);
            }
            states.truncate(alive);
        }
        safe + states.len() as u32
    }
}

/// The empty cells that make a board of this size safe. No number does on 4×4 or less.
fn safe_room(board: &Board) -> u32 {
    match board.exponents().len() {
        ..=16 => u32::MAX,
        _ => SAFE_ROOM,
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

impl Engine {
    /// How often the player lasts so many moves, from a board after its slide.
    pub fn play_out(
        &mut self,
        player: &TypicalPlayer,
        slid: &Board,
        moves: usize,
        games: u32,
        rng: &mut Pcg32,
    ) -> Tally {
        let (board, merge, bias) = (player.seen(slid), player.rules.merge, player.corner_bias());
        let (count, safe_room) = (games as usize, safe_room(slid));
        let lasted = if TypicalPlayer::is_safe(slid) {
            return Tally::SAFE;
        } else if player.has_row_tables {
            let roomy = &self.evaluations.roomy;
            let lines = self.lines_4x4.get_or_insert_with(|| Lines::new(roomy));
            let space = Packed::<4, _>::new(merge, CornerBiased(lines, bias));
            player.count(&space, vec![pack(&board); count], moves, safe_room, rng)
        } else {
            let space = General::new(&self.evaluations, &board, merge, bias);
            player.count(&space, vec![board; count], moves, safe_room, rng)
        };
        Tally { lasted, games }
    }

    /// How good each of [`Direction::ALL`] looks to the player at a glance.
    pub fn static_values(&self, player: &TypicalPlayer, board: &Board) -> [f32; 4] {
        let space = General::new(&self.evaluations, board, player.rules.merge, CORNER_BIAS);
        let slides = space.slides(&player.seen(board));
        Direction::ALL.map(|way| slides[player.view.direction(way) as usize].1)
    }
}
