//! Simulated players to review. Only `Hasty`, `Strong` and `Hinted` use the engine.

use std::cell::RefCell;

use clap::ValueEnum;
use rand::RngExt;
use rand_pcg::Pcg32;
use twenty48::Direction::{Down, Left, Right, Up};
use twenty48::coach::{Coach, Effort};
use twenty48::{Board, Direction, Game, MergeRule};

use crate::common::learned_coach;

thread_local!(static COACH: RefCell<Coach> = RefCell::new(learned_coach()));

/// No tuning of the review has used the last four, so keep them for final figures.
#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Person {
    /// Any move
    Random,
    /// Looks one move ahead, and likes large tiles near the top left
    Corner,
    /// The same, with a chain that winds along the rows
    Snake,
    /// Likes empty cells, smooth lines and a corner, and slips once in fifty moves
    Tidy,
    /// Likes empty cells, pairs, and lines that fall away from the top left
    Steady,
    /// The engine with the least search, and a slip once in forty moves
    Hasty,
    /// The engine, as autoplay
    Strong,
    /// Follows every hint
    Hinted,
    /// Winds a chain along the columns from the bottom right, and goes left only if it must
    Winder,
    /// Presses down and right in turn, then left, and up only if it must
    Keys,
    /// Takes the move that scores most, and of those the first of left, down, right and up
    Greedy,
    /// On a tight board, looks at every new 2 and its best reply. It slips once in thirty moves
    Searcher,
}

impl Person {
    pub fn choose(self, game: &Game, rng: &mut Pcg32) -> Option<Direction> {
        let slips = match self {
            Self::Random => true,
            Self::Tidy => rng.random_ratio(1, 50),
            Self::Hasty => rng.random_ratio(1, 40),
            Self::Searcher => rng.random_ratio(1, 30),
            _ => false,
        };
        let (board, rules) = (game.board(), game.rules());
        if !slips && matches!(self, Self::Hasty | Self::Strong | Self::Hinted) {
            let ranked = COACH.with_borrow_mut(|coach| match self {
                Self::Hasty => coach.analyse(board, rules, Effort::Scaled(1)),
                Self::Strong => coach.analyse(board, rules, Effort::Quick),
                _ => coach.judge(board, rules),
            });
            return ranked.first().map(|best| best.direction);
        }
        let is_tight = board.exponents().iter().filter(|&&tile| tile == 0).count() <= 3;
        let slides = Direction::ALL.map(|way| (way, game.preview(way)));
        let legal = slides.iter().filter(|(_, slid)| slid.moved);
        let rated = legal.map(|&(way, slid)| {
            let place = |order: [Direction; 4]| order.iter().take_while(|&&it| it != way).count();
            let liking = match self {
                _ if slips => rng.random(),
                Self::Keys if game.moves().is_multiple_of(2) => {
                    -(place([Down, Right, Left, Up]) as f64)
                }
                Self::Keys => -(place([Right, Down, Left, Up]) as f64),
                Self::Greedy => (4 * slid.gained) as f64 - place([Left, Down, Right, Up]) as f64,
                Self::Winder => chain(&slid.board) - 1e6 * f64::from(way == Left),
                Self::Searcher if is_tight => after_best_replies(&slid.board, rules.merge()),
                Self::Searcher => top_right(&slid.board),
                _ => self.liking(&slid.board),
            };
            (way, liking)
        });
        let best = rated.max_by(|one, other| one.1.total_cmp(&other.1));
        best.map(|(way, _)| way)
    }

    /// Says whether the game is still on after so many moves.
    pub fn play(self, game: &mut Game, moves: usize, rng: &mut Pcg32) -> bool {
        (0..moves).all(|_| self.choose(game, rng).is_some_and(|way| game.step(way)))
    }

    fn liking(self, board: &Board) -> f64 {
        let (cells, cols) = (board.exponents(), board.cols());
        let worth = |(index, &exponent): (usize, &u8)| {
            let (row, col) = (index / cols, index % cols);
            let value = f64::from((1u32 << exponent) & !1);
            let winding = row * cols + if row % 2 == 0 { col } else { cols - 1 - col };
            let step = |other: usize| f64::from(exponent.abs_diff(cells[other]));
            let rise = |other: usize| f64::from(exponent.saturating_sub(cells[other]));
            let before = [(col > 0).then(|| index - 1), index.checked_sub(cols)];
            let roughness = |other| step(other) + rise(other) * f64::from(exponent);
            match self {
                Self::Snake => value / f64::from(1u32 << winding.min(30)),
                Self::Steady if exponent == 0 => 0.0,
                Self::Steady => {
                    let cube = |exponent: u8| f64::from(exponent).powi(3);
                    let cost = |other: usize| match cells[other] == exponent {
                        true => -10.0,
                        false => (cube(exponent) - cube(cells[other])).max(0.0) + step(other),
                    };
                    -(20.0
                        + cube(exponent) / 2.0
                        + before.into_iter().flatten().map(cost).sum::<f64>())
                }
                Self::Tidy if exponent == 0 => 6.0,
                Self::Tidy => -before.into_iter().flatten().map(roughness).sum::<f64>(),
                _ => value * value / f64::from(1u32 << (row + col)) - value,
            }
        };
        cells.iter().enumerate().map(worth).sum()
    }
}

/// The tiles that fall in order along the winder's path, with a little for each empty cell.
fn chain(board: &Board) -> f64 {
    let (rows, cols, cells) = (board.rows(), board.cols(), board.exponents());
    let (mut worth, mut last) = (0.0, u8::MAX);
    for step in 0..cells.len() {
        let (turn, along) = (step / rows, step % rows);
        let row = if turn % 2 == 0 {
            rows - 1 - along
        } else {
            along
        };
        let tile = cells[row * cols + cols - 1 - turn];
        if tile == 0 || tile > last {
            break;
        }
        worth += f64::from(tile) * f64::from(1u32 << tile) * 0.8f64.powi(step as i32);
        last = tile;
    }
    worth + 6.0 * cells.iter().filter(|&&tile| tile == 0).count() as f64
}

/// The searcher's liking: for empty cells, and for large tiles near the top right.
fn top_right(board: &Board) -> f64 {
    let (cells, cols) = (board.exponents(), board.cols());
    let worth = |(index, &tile): (usize, &u8)| match tile {
        0 => 20.0,
        _ => f64::from(u32::from(tile) << tile) / (index / cols * 2 + cols - index % cols) as f64,
    };
    cells.iter().enumerate().map(worth).sum()
}

/// The mean, over each new 2, of that liking for the best reply.
fn after_best_replies(slid: &Board, merge: MergeRule) -> f64 {
    let (mut values, cols, mut bests) = (slid.values(), slid.cols(), Vec::new());
    for index in (0..slid.exponents().len()).filter(|&index| slid.exponents()[index] == 0) {
        values[index / cols][index % cols] = 2;
        let next = Board::from_values(&values).expect("it is a board");
        values[index / cols][index % cols] = 0;
        let replies = Direction::ALL.map(|way| next.slide(way, merge));
        let legal = replies.iter().filter(|reply| reply.moved);
        bests.push(
            legal
                .map(|reply| top_right(&reply.board))
                .fold(0.0, f64::max),
        );
    }
    bests.iter().sum::<f64>() / bests.len() as f64
}
