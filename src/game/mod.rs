//! A game in play.

pub(crate) mod board;
pub(crate) mod code;
pub(crate) mod daily;
pub(crate) mod direction;
pub(crate) mod history;
pub(crate) mod options;
pub(crate) mod replay;
pub(crate) mod rules;
pub(crate) mod slide;
pub(crate) mod spawn;
#[cfg(feature = "coach")]
pub(crate) mod transcript;
pub(crate) mod turn;

use crate::game::history::{History, Position};
use crate::game::spawn::{Dealer, Spawn, random_seed};
use crate::{Board, Direction, GivenMove, MOVE_LIMIT, OptionError, Options};
use crate::{Pass, Preview, Rules, Turn};

/// A game of 2048, with its whole history.
///
/// The same options, seed and moves give the same game on every platform and
/// in every release.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    seed: String,
    dealer: Dealer,
    now: Position,
    pub(crate) history: History,
    /// How many of the history's moves are on the board. The rest can be redone.
    pub(crate) cursor: usize,
    pub(crate) undos: u64,
    pub(crate) custom: bool,
    pub(crate) assisted: bool,
}

impl Game {
    /// Starts a game.
    ///
    /// # Errors
    /// When an option is not allowed. The error names it.
    pub fn new(options: Options) -> Result<Self, OptionError> {
        let (rules, given) = options.check()?;
        let seed = options.seed.map_or_else(random_seed, Ok)?;
        Ok(Self::deal(rules, seed, given))
    }

    pub(crate) fn deal(rules: Rules, seed: String, given: Option<Board>) -> Self {
        let board = given.unwrap_or_else(|| Dealer::new(&seed, &rules).opening(&rules));
        let history = History::new(Position { board, score: 0 }, 0, Vec::new());
        Self::at_start(rules, seed, history, given.is_some())
    }

    /// Replays moves that were made elsewhere, with the tiles that followed them
    /// there, from this game's start. Once play leaves them, tiles come from the seed.
    ///
    /// # Errors
    /// The index of the first move that changes nothing, or whose tile cannot be placed.
    pub fn with_given_moves(self, moves: &[GivenMove]) -> Result<Self, usize> {
        let mut game = self.expecting(moves.iter().copied())?;
        match moves.iter().position(|each| !game.step(each.direction)) {
            Some(index) => Err(index),
            None => Ok(game),
        }
    }

    /// This game at its start, with given moves that are still to be played.
    pub(crate) fn expecting(self, moves: impl Iterator<Item = GivenMove>) -> Result<Self, usize> {
        let to_spawn = |(index, given): (usize, GivenMove)| {
            let (cell, value) = (given.spawn.cell, given.spawn.value);
            let (row, col) = (usize::from(cell.row), usize::from(cell.col));
            let on_board = row < self.rules.rows && col < self.rules.cols;
            let spawn = Spawn {
                index: (row * self.rules.cols + col) as u8,
                four: value == 4,
            };
            let allowed = on_board && matches!(value, 2 | 4) && index < MOVE_LIMIT;
            allowed.then_some((given.direction, spawn)).ok_or(index)
        };
        let given = moves.enumerate().map(to_spawn);
        let history = History::new(*self.history.start(), 0, given.collect::<Result<_, _>>()?);
        Ok(Self::at_start(self.rules, self.seed, history, true))
    }

    pub(crate) fn at_start(rules: Rules, seed: String, history: History, custom: bool) -> Self {
        Self {
            dealer: Dealer::new(&seed, &rules),
            now: *history.start(),
            rules,
            seed,
            history,
            cursor: 0,
            undos: 0,
            custom,
            assisted: false,
        }
    }

    /// The rules in force.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The text that decides the new tiles.
    pub fn seed(&self) -> &str {
        &self.seed
    }

    /// The tiles now.
    pub const fn board(&self) -> &Board {
        &self.now.board
    }

    /// The tiles that undo goes back to in the end.
    pub fn start_board(&self) -> &Board {
        &self.history.start().board
    }

    /// The sum of every tile made by a merge.
    pub const fn score(&self) -> u64 {
        self.now.score
    }

    /// The number of moves that led to this board.
    pub fn moves(&self) -> u64 {
        self.history.folded() + self.cursor as u64
    }

    /// Whether no direction changes the board.
    pub fn is_over(&self) -> bool {
        self.now.board.is_stuck()
    }

    /// Whether the board holds the target tile or a larger one. It never blocks a move.
    pub fn is_won(&self) -> bool {
        self.now.board.largest_tile() >= self.rules.target
    }

    /// How often a move was taken back.
    pub const fn undos(&self) -> u64 {
        self.undos
    }

    /// Whether the game began from a given board, not from the seed or the mode.
    pub const fn is_custom(&self) -> bool {
        self.custom
    }

    /// Whether the coach has helped.
    pub const fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Notes, for good, that the coach has helped.
    pub const fn mark_assisted(&mut self) {
        self.assisted = true;
    }

    /// Whether the kept moves account for the whole score.
    pub fn is_score_whole(&self) -> bool {
        self.history.start().score == 0
    }

    /// Whether the seed dealt every tile, and every move is kept. It says nothing of
    /// which seed or rules: [`verify`](Self::verify) checks those.
    pub fn is_verified(&self) -> bool {
        !self.custom && self.is_score_whole() && self.history.folded() == 0
    }

    /// The slide alone, with no new tile. It changes nothing.
    pub fn preview(&self, direction: Direction) -> Preview {
        self.now.board.slide(direction, self.rules.merge)
    }

    /// Makes a move and reports it. A blocked move gives `None` and changes nothing.
    pub fn play(&mut self, direction: Direction) -> Option<Turn> {
        let (score, mut passes) = (self.now.score, Vec::new());
        let spawn = self.advance(direction, Some(&mut passes))?;
        self.record(direction);
        Some(Turn {
            direction,
            passes,
            gained: self.now.score - score,
            spawn: spawn.tile(&self.now.board),
        })
    }

    /// As [`play`](Self::play), but quicker, with no report. Says whether the board changed.
    pub fn step(&mut self, direction: Direction) -> bool {
        let moved = self.advance(direction, None).is_some();
        if moved {
            self.record(direction);
        }
        moved
    }

    /// Whether there is a move to take back.
    pub const fn can_undo(&self) -> bool {
        self.cursor > 0
    }

    /// Whether there is a move that was taken back, and not replaced.
    pub fn can_redo(&self) -> bool {
        self.cursor < self.history.len()
    }

    /// Takes back the last move. Says whether there was one.
    pub fn undo(&mut self) -> bool {
        let can = self.can_undo();
        if can {
            self.seek(self.cursor - 1);
            self.undos += 1;
        }
        can
    }

    /// Repeats the last move taken back. Says whether there was one.
    pub fn redo(&mut self) -> bool {
        let can = self.can_redo();
        if can {
            self.seek(self.cursor + 1);
        }
        can
    }

    /// Whether both games were dealt alike, so that the same moves bring the same tiles.
    pub fn has_tiles_of(&self, other: &Self) -> bool {
        (self.rules, &self.seed, self.start_board())
            == (other.rules, &other.seed, other.start_board())
    }

    /// Whether `other` is this game, with a line of play that this one's starts with.
    pub fn contains(&self, other: &Self) -> bool {
        let (own, theirs) = (&self.history, &other.history);
        (self.rules, &self.seed, self.custom) == (other.rules, &other.seed, other.custom)
            && (own.start(), own.folded(), own.given())
                == (theirs.start(), theirs.folded(), theirs.given())
            && own.len() >= theirs.len()
            && (0..theirs.len()).all(|index| own.direction(index) == theirs.direction(index))
    }

    /// The number of moves, with those that can be redone.
    pub(crate) fn line_length(&self) -> u64 {
        self.history.folded() + self.history.len() as u64
    }

    /// Goes to the position after `cursor` of the history's moves.
    pub(crate) fn seek(&mut self, cursor: usize) {
        let (index, position) = self.history.checkpoint(cursor);
        if !(index..=cursor).contains(&self.cursor) {
            (self.cursor, self.now) = (index, position);
        }
        while self.cursor < cursor {
            self.advance(self.history.direction(self.cursor), None);
            self.cursor += 1;
        }
    }

    /// Slides and adds a tile, or changes nothing. The cursor stays.
    fn advance(&mut self, direction: Direction, passes: Option<&mut Vec<Pass>>) -> Option<Spawn> {
        let mut slid = (self.now.board).slide_reporting(direction, self.rules.merge, passes);
        if !slid.moved {
            return None;
        }
        let given = self.history.given_spawn(self.cursor, direction);
        let spawn = given.unwrap_or_else(|| self.dealer.after_move(self.moves(), &slid.board));
        spawn.place(&mut slid.board)?;
        self.now.board = slid.board;
        self.now.score += slid.gained;
        Some(spawn)
    }

    fn record(&mut self, direction: Direction) {
        self.history.truncate(self.cursor);
        self.history.push(direction, &self.now);
        self.cursor = self.history.len();
    }
}
