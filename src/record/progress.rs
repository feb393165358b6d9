//! What a player has done in Learn, and the results of daily games that have been deleted.

use super::bytes::{Reader, Writer};
use super::{RecordError, envelope};
use crate::{Board, Direction, Rules};

const FORMAT: envelope::Format = envelope::Format {
    prefix: "t48p",
    version: 1,
};
/// Of marks, and of mistakes. It only bounds what a file can claim: no player comes near it.
const LONGEST_LIST: usize = 200_000;
const LONGEST_NAME: usize = 64;

/// Merging never lowers any of it, and gives the same in either order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// In the order of their names.
    marks: Vec<(String, u64)>,
    /// In the order of their [positions](Mistake::position).
    mistakes: Vec<Mistake>,
}

/// A mistake from one of the player's games, kept as a puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// The game's rules.
    pub rules: Rules,
    /// The tiles before the move.
    pub board: Board,
    /// The played move, and then the better one.
    pub ways: [Direction; 2],
    /// When a review found it, in milliseconds since 1970.
    pub found: u64,
    /// It does not come back before this, in milliseconds since 1970. A small number counts as already due.
    pub turn: u64,
    /// Whether it needs no more practice.
    pub is_solved: bool,
}

impl Mistake {
    /// One that has not been tried yet.
    pub const fn new(rules: Rules, board: Board, ways: [Direction; 2], found: u64) -> Self {
        Self {
            rules,
            board,
            ways,
            found,
            turn: 0,
            is_solved: false,
        }
    }

    /// Its board and rules, which tell it from every other.
    pub(crate) fn position(&self) -> Vec<u8> {
        let mut position = Writer::default();
        position.bytes(self.board.exponents());
        position.rules(&self.rules);
        position.0
    }
}

impl Progress {
    /// The figure under this name, or 0.
    pub fn mark(&self, name: &str) -> u64 {
        self.find_mark(name).map_or(0, |index| self.marks[index].1)
    }

    /// Every name with its figure.
    pub fn marks(&self) -> impl Iterator<Item = (&str, u64)> {
        (self.marks.iter()).map(|(name, figure)| (name.as_str(), *figure))
    }

    /// Makes the figure under this name at least so high. A name has at most 64 bytes.
    pub fn raise(&mut self, name: &str, figure: u64) {
        match self.find_mark(name) {
            Ok(index) => self.marks[index].1 = figure.max(self.marks[index].1),
            Err(index) if name.len() <= LONGEST_NAME => {
                self.marks.insert(index, (name.into(), figure))
            }
            Err(_) => {}
        }
    }

    fn find_mark(&self, name: &str) -> Result<usize, usize> {
        self.marks
            .binary_search_by(|mark| mark.0.as_str().cmp(name))
    }

    /// The mistakes that are still to be solved.
    pub fn unsolved(&self) -> impl Iterator<Item = &Mistake> {
        self.mistakes.iter().filter(|each| !each.is_solved)
    }

    /// Adds a mistake, or what is new about it.
    pub fn note(&mut self, mistake: Mistake) {
        let position = mistake.position();
        match (self.mistakes).binary_search_by(|own| own.position().cmp(&position)) {
            Ok(index) => {
                let own = self.mistakes[index];
                // The directions settle a tie, so that the order of merging never matters.
                let age = |it: &Mistake| (it.found, it.ways.map(|way| way as u8));
                self.mistakes[index] = Mistake {
                    turn: own.turn.max(mistake.turn),
                    is_solved: own.is_solved || mistake.is_solved,
                    ..std::cmp::min_by_key(own, mistake, age)
                };
            }
            Err(index) => self.mistakes.insert(index, mistake),
        }
    }

    /// Takes in all that the other has.
    pub fn merge(&mut self, other: &Self) {
        for (name, figure) in &other.marks {
            self.raise(name, *figure);
        }
        other.mistakes.iter().for_each(|&each| self.note(each));
    }

    /// The text to store.
    pub fn write(&self) -> String {
        let mut out = Writer::default();
        out.number(self.marks.len() as u64);
        for (name, figure) in &self.marks {
            out.text(name);
            out.number(*figure);
        }
        out.number(self.mistakes.len() as u64);
        for mistake in &self.mistakes {
            out.rules(&mistake.rules);
            out.bytes(mistake.board.exponents());
            out.numbers(&mistake.ways.map(|way| way as u64));
            out.numbers(&[mistake.found, mistake.turn, mistake.is_solved.into()]);
        }
        envelope::seal(&FORMAT, &out.0)
    }

    /// Reads the text from [`write`](Self::write). Empty text is no progress.
    ///
    /// # Errors
    /// When the text is damaged, or from a newer version.
    pub fn parse(text: &str) -> Result<Self, RecordError> {
        let mut progress = Self::default();
        if text.is_empty() {
            return Ok(progress);
        }
        let (_, payload) = envelope::open(&FORMAT, text)?;
        let mut reader = Reader::new(&payload);
        for _ in 0..reader.count(LONGEST_LIST, "list") {
            progress.raise(&reader.text(LONGEST_NAME, "name"), reader.number());
        }
        for _ in 0..reader.count(LONGEST_LIST, "list") {
            let rules = reader.rules();
            let mistake = Mistake {
                rules,
                board: reader.board(&rules),
                ways: [(); 2].map(|()| Direction::ALL[reader.count(3, "direction")]),
                found: reader.number(),
                turn: reader.number(),
                is_solved: reader.flag(),
            };
            reader.check()?;
            let is_legal = |way| mistake.board.slide(way, rules.merge).moved;
            if !mistake.ways.into_iter().all(is_legal) {
                return Err(RecordError::Invalid("direction"));
            }
            progress.note(mistake);
        }
        reader.finish().map(|()| progress)
    }
}
