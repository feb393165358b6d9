//! The one judge of moves. Its verdicts depend on the position and the rules alone.
//!
//! It works in stages, each only when asked, so that one sound move is cleared at little cost. The screen that
//! clears it is part of the grade's definition, so the order of the questions never changes an answer.

mod evidence;

pub use evidence::SHORT_SEARCH;

use super::fault::Comparison;
use super::risk::is_doomed;
use super::shape::{largest_exponent, leaves_corner};
use super::verdict::sort_few;
use super::{Grade, Mark, Verdict};
use crate::engine::{
    Engine, Purpose, ROOMY_CELLS, Symmetry, Table, Tally, TypicalPlayer, is_solvable,
};
use crate::{Board, Direction, Rules};
use evidence::{FULL_SEARCH, ROUNDS, Searched};

/// A move that the search has no further behind than this may be recommended.
const ABOUT_EQUAL: f64 = 100.0;
/// One that it has further behind than this is a mistake at least, whatever its play-outs say.
const REFUTED: f64 = 400.0;
/// The most that trailing in the search adds to a cost.
const SEARCH_PENALTY: f64 = 0.12;
/// The same for the static value. The search will put off a merge that cannot be lost, and a person should not.
const LOOKS_PENALTY: f64 = 0.025;
/// A move that trails by this much gets half of either.
const HALF_PENALTY: f64 = 200.0;
/// For taking a tile this large from its corner. The search can afford that, and few people can.
const CORNER_PENALTY: f64 = 0.07;
const CORNER_TILE: u64 = 64;
/// The search's own move is at worst hard to follow up, so only this share of its cost counts.
const SEARCH_CHOICE_SHARE: f64 = 0.4;

/// What a cost is measured by.
#[derive(Clone, Copy, PartialEq)]
enum Basis {
    /// The share of perfect play's points.
    Solver,
    /// The share of what the table expects.
    Table(Table),
    /// The share of what the search counts losing at once to cost. It sees most of a small board's future.
    Search,
    /// The typical player's chance to last, with what the search adds.
    PlayOuts,
}

impl Basis {
    /// The cost of a mistake, and of a blunder.
    fn thresholds(self) -> [f64; 2] {
        match self {
            Self::Solver => [0.05, 0.2],
            Self::Table(Table::ThreeByThree) => [0.02, 0.2],
            Self::Table(Table::Endgame) => [0.05, 0.15],
            Self::Search => [0.04, 0.3],
            Self::PlayOuts => [0.05, 0.2],
        }
    }
}

/// One position. The public methods speak of it as it was given, and the private ones of its canonical image.
pub struct Judge {
    given: Board,
    symmetry: Symmetry,
    board: Board,
    rules: Rules,
    basis: Basis,
    player: TypicalPlayer,
    /// The static value of each direction.
    looks: [f32; 4],
    legal: Vec<Direction>,
    /// The moves that may be recommended: those that may last, or all if none may.
    viable: Vec<Direction>,
    is_hopeless: bool,
    /// The short search and the full one.
    searches: [Option<Searched>; 2],
    tallies: [Vec<Tally>; 4],
}

impl Judge {
    pub fn new(engine: &Engine, given: &Board, rules: &Rules) -> Self {
        let symmetry = Symmetry::canonical(given);
        let board = symmetry.board(given);
        let slide = |way| board.slide(way, rules.merge);
        let mut legal = Direction::ALL.to_vec();
        legal.retain(|&way| slide(way).moved);
        let mut viable = legal.clone();
        viable.retain(|&way| !is_doomed(&slide(way).board, rules));
        let (is_hopeless, player) = (viable.is_empty(), TypicalPlayer::at(&board, rules));
        Self {
            given: *given,
            symmetry,
            board,
            rules: *rules,
            basis: match engine.table(&board, rules, Purpose::Grades) {
                _ if is_solvable(&board) => Basis::Solver,
                Some(table) => Basis::Table(table),
                _ if board.exponents().len() < ROOMY_CELLS => Basis::Search,
                _ => Basis::PlayOuts,
            },
            player,
            looks: engine.static_values(&player, &board),
            viable: if is_hopeless { legal.clone() } else { viable },
            legal,
            is_hopeless,
            searches: [None; 2],
            tallies: Default::default(),
        }
    }

    /// Whether there are moves, and each surely loses within [`RISK_MOVES`](super::RISK_MOVES).
    pub fn is_hopeless(&self) -> bool {
        self.is_hopeless && !self.legal.is_empty()
    }

    /// Grades one move, or gives `None` if it is blocked.
    pub fn mark(&mut self, engine: &mut Engine, way: Direction) -> Option<Mark> {
        let way = self.symmetry.direction(way);
        self.legal.contains(&way).then(|| match self.legal.len() {
            1 => Mark::Forced,
            _ if self.is_sound(engine, way) => Mark::Sound,
            _ if self.grade(engine, way).0 == Grade::Poor => Mark::Blunder,
            _ => Mark::Mistake,
        })
    }

    /// Above 0: what a marked move gives away. Unlike its verdict's cost, it is small where little was left to lose.
    pub fn given_away(&mut self, engine: &mut Engine, way: Direction) -> f64 {
        let best = self.best(engine);
        self.loss(engine, self.symmetry.direction(way), best)
            .max(0.01)
    }

    /// The best move, and then those that are close.
    pub fn good_moves(&mut self, engine: &mut Engine) -> Vec<Direction> {
        let (best, mut others) = (self.best(engine), self.legal.clone());
        others.retain(|&way| way != best && self.is_sound(engine, way));
        let good = [best].into_iter().chain(others);
        good.map(|way| self.symmetry.inverse().direction(way))
            .collect()
    }

    /// On a solved board: the points that perfect play can expect from this move on.
    pub fn points(&mut self, engine: &mut Engine, way: Direction) -> Option<f64> {
        let index = self.symmetry.direction(way) as usize;
        (self.basis == Basis::Solver).then(|| self.full_search(engine).values[index])
    }

    /// Every legal direction, best first, each but the best with its reason, and none with a chance.
    pub fn verdicts(&mut self, engine: &mut Engine) -> Vec<Verdict> {
        let (back, mut verdicts) = (self.symmetry.inverse(), Vec::new());
        for way in self.legal.clone() {
            let (searched, best) = (self.full_search(engine), self.best(engine));
            let (grade, cost) = self.grade(engine, way);
            let compare = || Comparison::new(&self.board, &self.rules, [way, best], None);
            verdicts.push(Verdict {
                direction: back.direction(way),
                value: match self.basis {
                    Basis::Solver => searched.values[way as usize],
                    _ => 1.0 - cost,
                },
                grade,
                chance: None,
                cost,
                reason: (way != best).then(|| compare().fault().0),
                is_blunder: grade == Grade::Poor,
            });
        }
        sort_few(&mut verdicts, |it| (it.grade, -it.value));
        verdicts
    }

    /// From 0 to 1: how near a legal move comes to the short search's own. It is `None` for a forced move.
    pub fn agreement(&mut self, engine: &mut Engine, way: Direction) -> Option<f64> {
        (self.legal.len() > 1).then(|| {
            let searched = self.short_search(engine);
            // What counts as far behind grows with the tiles, as the search's values do.
            let far = match self.basis {
                Basis::Solver | Basis::Table(_) => searched.stake * 0.05,
                _ => f64::from(largest_exponent(&self.given)).powi(2),
            };
            1.0 - (searched.behind(self.symmetry.direction(way)) / far.max(1e-9)).min(1.0)
        })
    }

    /// Gives each verdict the coach's chance, where that is known. Returns the tile that they are chances of.
    pub fn add_chances(&mut self, engine: &mut Engine, verdicts: &mut [Verdict]) -> Option<u64> {
        let searched = match self.basis {
            Basis::Table(Table::Endgame) => self.full_search(engine),
            _ if engine.table(&self.board, &self.rules, Purpose::Chances)
                == Some(Table::Endgame) =>
            {
                self.search(engine, FULL_SEARCH, Purpose::Chances)
            }
            _ => return None,
        };
        for verdict in verdicts {
            verdict.chance = searched.chances[self.symmetry.direction(verdict.direction) as usize];
        }
        searched.goal
    }

    /// What counts against a move besides its play-outs. They miss harm that only shows after their end.
    fn penalty(&self, searched: &Searched, way: Direction) -> f64 {
        let fading = |behind: f64| behind / (behind + HALF_PENALTY);
        let looks = |way: Direction| self.looks[way as usize];
        let best_looks = self
            .viable
            .iter()
            .map(|&it| looks(it))
            .fold(looks(way), f32::max);
        let leaves_corner =
            self.board.largest_tile() >= CORNER_TILE && leaves_corner(&self.board, &self.slid(way));
        SEARCH_PENALTY * fading(searched.behind(way))
            + LOOKS_PENALTY * fading((best_looks - looks(way)).into())
            + CORNER_PENALTY * f64::from(leaves_corner)
    }

    /// The screen: whether a quick look finds nothing wrong with the move.
    fn is_cleared(&mut self, engine: &mut Engine, way: Direction) -> bool {
        if !self.viable.contains(&way) {
            return false;
        }
        let is_lost = self.is_hopeless && self.basis != Basis::Solver;
        if is_lost || TypicalPlayer::is_safe(&self.board) {
            return true;
        }
        let (searched, [mistake, _]) = (self.short_search(engine), self.basis.thresholds());
        if self.basis != Basis::PlayOuts {
            return searched.share_behind(way) < mistake / 2.0;
        }
        let mut rivals = self.viable.clone();
        rivals.retain(|&rival| {
            let seems_better = searched.behind(rival) < searched.behind(way)
                || self.looks[rival as usize] > self.looks[way as usize];
            seems_better && searched.behind(rival) <= 2.0 * ABOUT_EQUAL
        });
        if searched.behind(way) > REFUTED {
            return false;
        }
        for round in 0..ROUNDS.len() - 1 {
            rivals.retain(|&rival| {
                let lead = self.penalty(&searched, way) - self.penalty(&searched, rival);
                if self.player.slowness() > ROUNDS[0] / 8 {
                    // So few play-outs would tell nothing.
                    return lead >= mistake / 2.0;
                }
                let [theirs, own] = [rival, way].map(|way| self.tally(engine, way, round));
                let (lasting, error) = theirs.lead(own);
                lead + lasting + error / 2.0 >= mistake
            });
        }
        rivals.is_empty()
    }

    /// What is lost by playing `way` and not `other`. A lead in play-outs counts only past its standard error.
    fn loss(&mut self, engine: &mut Engine, way: Direction, other: Direction) -> f64 {
        let searched = self.full_search(engine);
        if self.basis != Basis::PlayOuts {
            return searched.share_behind(way) - searched.share_behind(other);
        }
        let [theirs, own] = [other, way].map(|way| self.tally(engine, way, ROUNDS.len() - 1));
        let (lead, error) = theirs.lead(own);
        let lasting = (lead.abs() - error).max(0.0).copysign(lead);
        lasting + self.penalty(&searched, way) - self.penalty(&searched, other)
    }

    /// Among the moves that the search finds about equal, the one that the typical player follows up best.
    fn best(&mut self, engine: &mut Engine) -> Direction {
        let (searched, mut ways) = (self.full_search(engine), self.viable.clone());
        sort_few(&mut ways, |&way| searched.behind(way));
        ways.retain(|&way| searched.behind(way) <= ABOUT_EQUAL || self.basis != Basis::PlayOuts);
        let better = |best, way| match self.loss(engine, best, way) > 0.0 {
            true => way,
            false => best,
        };
        (ways.into_iter().reduce(better)).expect("a move is judged only where one is legal")
    }

    /// Whether the search alone shows that the move is a mistake at least.
    fn is_refuted(&mut self, engine: &mut Engine, way: Direction) -> bool {
        self.basis == Basis::PlayOuts && self.full_search(engine).behind(way) > REFUTED
    }

    /// Whether its grade is best or close, with no more work than that takes.
    fn is_sound(&mut self, engine: &mut Engine, way: Direction) -> bool {
        self.is_cleared(engine, way)
            || !self.is_refuted(engine, way) && self.grade(engine, way).0 <= Grade::Close
    }

    /// The move's grade, and its cost.
    fn grade(&mut self, engine: &mut Engine, way: Direction) -> (Grade, f64) {
        let ([mistake, blunder], best) = (self.basis.thresholds(), self.best(engine));
        if way == best {
            return (Grade::Best, 0.0);
        }
        // On a solved board, a sure loss may still bring the most points.
        if !self.viable.contains(&way) && self.basis != Basis::Solver {
            return (Grade::Poor, 1.0);
        }
        let mut cost = self.loss(engine, way, best).clamp(0.0, 1.0);
        if self.full_search(engine).behind(way) == 0.0 {
            cost *= SEARCH_CHOICE_SHARE;
        }
        if self.is_refuted(engine, way) {
            cost = cost.max(mistake);
        }
        match cost {
            _ if cost < mistake => (Grade::Close, cost),
            _ if self.is_cleared(engine, way) => (Grade::Close, mistake * 0.99),
            _ if cost < blunder => (Grade::Worse, cost),
            _ => (Grade::Poor, cost),
        }
    }
}
