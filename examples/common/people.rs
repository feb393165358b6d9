//! Modest players to review. They share nothing with the review's own models.

use clap::ValueEnum;
use rand::RngExt;
use rand_pcg::Pcg32;
use twenty48::{Board, Direction, Game};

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
}

impl Person {
    pub fn choose(self, game: &Game, rng: &mut Pcg32) -> Option<Direction> {
        let slips = match self {
            Self::Random => true,
            Self::Tidy => rng.random_ratio(1, 50),
            _ => false,
        };
        let slides = Direction::ALL.map(|way| (way, game.preview(way)));
        let legal = slides.iter().filter(|(_, slid)| slid.moved);
        let rated = legal.map(|(way, slid)| match slips {
            true => (*way, rng.random()),
            false => (*way, self.liking(&slid.board)),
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
