//! What a player has done in Learn, and the results of daily games that have been deleted.

use super::bytes::{Reader, Writer};
use super::{RecordError, envelope};
use crate::{Board, Direction, Rules};

const FORMAT: envelope::Format = envelope::Format {
    prefix: "t48p",
    version: 1,
};
/// Every move polls the stored text, so it stays within a few kilobytes.
const MOST_MISTAKES: usize = 100;
const MOST_MARKS: usize = 5000;
const LONGEST_NAME: usize = 64;

/// Merging never lowers any of it, and gives the same in either order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// In the order of their names.
    marks: Vec<(String, u64)>,
    /// Unsolved ones first, and then the newest.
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
    /// Its place in the queue: 0 until it is tried, and then after all the others.
    pub turn: u64,
    /// Whether it has been answered at the first try.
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

    /// No two different positions tie, so the order never depends on which came first.
    fn is_before(&self, other: &Self) -> bool {
        let key = |it: &Self| {
            let mut position = Writer::default();
            position.bytes(it.board.exponents());
            position.rules(&it.rules);
            (it.is_solved, u64::MAX - it.found, position.0)
        };
        key(self) < key(other)
    }
}

impl Progress {
    /// The figure under this name, or 0.
    pub fn mark(&self, name: &str) -> u64 {
        let found = self.marks.iter().find(|mark| mark.0 == name);
        found.map_or(0, |mark| mark.1)
    }

    /// Every name with its figure.
    pub fn marks(&self) -> impl Iterator<Item = (&str, u64)> {
        self.marks.iter().map(|mark| (mark.0.as_str(), mark.1))
    }

    /// Makes the figure under this name at least so high.
    pub fn raise(&mut self, name: &str, figure: u64) {
        let place = self.marks.partition_point(|mark| *mark.0 < *name);
        let has_room = self.marks.len() < MOST_MARKS && name.len() <= LONGEST_NAME;
        match self.marks.get_mut(place).filter(|mark| mark.0 == name) {
            Some(mark) => mark.1 = mark.1.max(figure),
            None if has_room => self.marks.insert(place, (name.into(), figure)),
            None => {}
        }
    }

    /// The mistakes that are still to be solved, the newest first.
    pub fn unsolved(&self) -> impl Iterator<Item = &Mistake> {
        self.mistakes.iter().filter(|each| !each.is_solved)
    }

    /// Adds a mistake, or what is new about it. Past the limit, solved ones go first, and then the oldest.
    pub fn note(&mut self, mut mistake: Mistake) {
        let is_same = |own: &Mistake| (own.board, own.rules) == (mistake.board, mistake.rules);
        if let Some(index) = self.mistakes.iter().position(is_same) {
            let own = self.mistakes.remove(index);
            let first = if own.found <= mistake.found {
                own
            } else {
                mistake
            };
            mistake = Mistake {
                turn: own.turn.max(mistake.turn),
                is_solved: own.is_solved || mistake.is_solved,
                ..first
            };
        }
        let place = self.mistakes.partition_point(|own| own.is_before(&mistake));
        self.mistakes.insert(place, mistake);
        self.mistakes.truncate(MOST_MISTAKES);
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
        for _ in 0..reader.count(MOST_MARKS, "list") {
            progress.raise(&reader.text(LONGEST_NAME, "name"), reader.number());
        }
        for _ in 0..reader.count(MOST_MISTAKES, "list") {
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
