//! What a study has found out about one move.

use crate::engine::{Corner, ROOMY_CELLS, is_solvable};
use crate::review::Mark;
use crate::review::marks::thresholds;
use crate::{Board, Direction};

/// A move that gives away this much of the chance to last is a mistake, or a blunder.
pub const MISTAKE: f32 = 0.05;
const BLUNDER: f32 = 0.15;
/// A difference counts once it is this many standard errors.
const SIGNIFICANT_ERRORS: f32 = 3.0;
/// The weight of a mistake that looked right. The most obvious mistake weighs 1 more.
const BASE_WEIGHT: f32 = 0.03;
/// A mistake whose static value trails by this much gets half of that extra weight.
const OBVIOUS_LEAD: f32 = 500.0;

/// The play-outs after one slide.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub lasted: f32,
    pub games: f32,
}

impl Tally {
    /// A chance that needs no play-outs.
    pub fn known(chance: f32) -> Self {
        Self {
            lasted: chance * 1e6,
            games: 1e6,
        }
    }

    pub fn chance(self) -> f32 {
        self.lasted / self.games.max(1.0)
    }

    /// This chance minus the other, and the standard error of the difference.
    pub fn lead(self, other: Self) -> (f32, f32) {
        // A few games that all went one way do not make it certain.
        let variance = |Self { lasted, games }| {
            (lasted + 0.5) * (games - lasted + 0.5) / (games + 1.0) / (games + 1.0) / (games + 1.0)
        };
        let error = (variance(self) + variance(other)).sqrt();
        (self.chance() - other.chance(), error)
    }

    /// The [`lead`](Self::lead), or 0 if it is small or may be noise.
    fn significant_lead(self, other: Self) -> f32 {
        let (lead, error) = self.lead(other);
        match lead.abs() >= MISTAKE.max(SIGNIFICANT_ERRORS * error) {
            true => lead,
            false => 0.0,
        }
    }
}

pub struct Entry {
    pub board: Board,
    pub played: Direction,
    /// The search's value of each of [`Direction::ALL`]. A blocked direction has `f32::MIN`.
    pub values: [f32; 4],
    /// What losing at once would cost, in the same unit.
    pub stake: f32,
    pub corner: Corner,
    /// The value of each direction with no search, as the player may see it, in the same unit.
    pub static_values: [f32; 4],
    pub tallies: [Tally; 4],
    /// Set where the tallies are the coach's own chances of making this tile.
    pub goal: Option<u64>,
}

impl Entry {
    pub fn new(board: Board, played: Direction) -> Self {
        Self {
            board,
            played,
            values: [f32::MIN; 4],
            stake: 0.0,
            corner: Corner::default(),
            static_values: [0.0; 4],
            tallies: Default::default(),
            goal: None,
        }
    }

    pub fn value(&self, way: Direction) -> f32 {
        self.values[way as usize]
    }

    pub fn tally(&self, way: Direction) -> Tally {
        self.tallies[way as usize]
    }

    pub fn is_forced(&self) -> bool {
        self.values
            .iter()
            .filter(|&&value| value > f32::MIN)
            .count()
            == 1
    }

    /// This move's lead over the played move, by search or by static value, whichever is larger.
    pub fn apparent_lead(&self, way: Direction) -> f32 {
        (self.value(way) - self.value(self.played)).max(self.static_lead(way))
    }

    fn static_lead(&self, way: Direction) -> f32 {
        self.static_values[way as usize] - self.static_values[self.played as usize]
    }

    /// The played move, and the moves with an apparent lead. No other move is ever called better.
    pub fn candidates(&self) -> Vec<Direction> {
        let mut candidates = Direction::ALL.to_vec();
        candidates.retain(|&way| {
            way == self.played || self.value(way) > f32::MIN && self.apparent_lead(way) > 0.0
        });
        candidates
    }

    /// The search sees most of a small board's future, so it grades the moves there, and play-outs only give the chances.
    pub fn is_small(&self) -> bool {
        self.board.exponents().len() < ROOMY_CELLS
    }

    /// The points that perfect play can still expect, on a solved board.
    pub fn points(&self, way: Direction) -> Option<f64> {
        is_solvable(&self.board).then(|| self.value(way).into())
    }

    /// How far the search has this move behind its best.
    pub fn behind(&self, way: Direction) -> f32 {
        let best = self.values.iter().fold(f32::MIN, |best, &it| best.max(it));
        best - self.value(way)
    }

    /// The candidate with the best chances, as far as is known.
    pub fn best(&self) -> Direction {
        let is_small = self.is_small();
        let worth = |way| match is_small {
            true => self.value(way),
            false => self.tally(way).chance(),
        };
        let better = |best, way| if worth(way) > worth(best) { way } else { best };
        self.candidates().into_iter().fold(self.played, better)
    }

    /// The chance that the played move surely gave away.
    pub fn cost(&self) -> f32 {
        let best = self.tally(self.best());
        best.significant_lead(self.tally(self.played)).max(0.0)
    }

    /// What the new tile surely did to the chance, given the best reply.
    pub fn luck(&self, next: &Self) -> f32 {
        match self.goal == next.goal {
            true => next
                .tally(next.best())
                .significant_lead(self.tally(self.played)),
            false => 0.0,
        }
    }

    /// What the played move gave away, by the measure that suits the board.
    fn loss(&self) -> f32 {
        match self.is_small() {
            true => self.behind(self.played),
            false => self.cost(),
        }
    }

    /// Orders the mistakes of one game. A mistake counts for less if the game was slipping away already,
    /// or if it took foresight to see: the player has most to gain from the others.
    pub fn weight(&self) -> f32 {
        if self.is_small() {
            return self.loss();
        }
        let best = self.best();
        let lead = self.static_lead(best).max(0.0);
        self.cost() * self.tally(best).chance() * (BASE_WEIGHT + lead / (lead + OBVIOUS_LEAD))
    }

    pub fn mark(&self) -> Mark {
        let (whole, limits) = match self.is_small() {
            true => (
                self.stake.max(1e-9),
                thresholds(&self.board).map(|share| share as f32),
            ),
            false => (1.0, [MISTAKE, BLUNDER]),
        };
        let loss = self.loss() / whole;
        Mark::of(loss.into(), limits.map(f64::from), self.is_forced())
    }

    /// Whether this move gives away at most a quarter of what the played one did.
    pub fn is_good(&self, way: Direction) -> bool {
        let loss = match self.is_small() {
            true => self.behind(way),
            false => self.tally(self.best()).lead(self.tally(way)).0,
        };
        loss <= self.loss() / 4.0
    }
}
