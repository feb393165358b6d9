//! A lesson or a puzzle that is being answered.

use super::overview::mark_name;
use super::task::{LESSONS, PUZZLES, Task, turn};
use crate::game::spawn::Spawn;
use crate::record::{Mistake, Progress};
use crate::review::Fault;
use crate::review::fault::Comparison;
use crate::review::shape::cell_list;
use crate::{Board, Cell, Direction, Rules, Turn};

#[derive(Clone, Debug)]
enum Source {
    Lesson(String),
    /// A theme and a level.
    Puzzle(String),
    Mistake(Mistake),
}

/// Positions with moves to find. A wrong move is shown, and then taken back.
#[derive(Clone, Debug)]
pub struct Exercise {
    source: Source,
    rules: Rules,
    tasks: Vec<Task>,
    task: usize,
    /// The moves of that task that have been found.
    found: usize,
    board: Board,
    has_failed: bool,
}

/// What came of a move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reply {
    /// Whether it was the move to find. If not, the exercise stays where it was.
    pub is_right: bool,
    /// The move.
    pub turn: Turn,
    /// The tiles after it.
    pub board: Board,
    /// What a worse move does, with that move and the right one.
    pub reason: Option<(Fault, [Direction; 2])>,
    /// The cells of `board` that the reason is about.
    pub cells: Vec<Cell>,
}

impl Exercise {
    /// The lesson with this name.
    pub fn lesson(name: &str) -> Option<Self> {
        Self::new(Source::Lesson(name.into()), Task::named(LESSONS, name))
    }

    /// The player's next puzzle of this theme and level. Once all have been tried, they come again, turned or mirrored.
    pub fn puzzle(theme: &str, level: &str, progress: &Progress) -> Option<Self> {
        let name = mark_name(theme, level);
        let (all, tried) = (
            Task::named(PUZZLES, &name),
            progress.mark(&mark_name("tried", &name)),
        );
        let round = tried.checked_div(all.len() as u64)?;
        let task = all[(tried % all.len() as u64) as usize].clone();
        Self::new(Source::Puzzle(name), vec![task.turned(round)])
    }

    /// The player's unsolved mistake whose turn it is. Among those not tried yet, that is the newest.
    pub fn mistake(progress: &Progress) -> Option<Self> {
        let queue_order = |each: &&Mistake| (each.turn, std::cmp::Reverse(each.found));
        let mistake = *progress.unsolved().min_by_key(queue_order)?;
        let task = Task {
            board: mistake.board,
            line: vec![(mistake.ways[1], None)],
            rival: Some(mistake.ways[0]),
        };
        Self::new(Source::Mistake(mistake), vec![task])
    }

    fn new(source: Source, tasks: Vec<Task>) -> Option<Self> {
        Some(Self {
            rules: match &source {
                Source::Mistake(mistake) => mistake.rules,
                _ => Rules::default(),
            },
            board: tasks.first()?.board,
            source,
            tasks,
            task: 0,
            found: 0,
            has_failed: false,
        })
    }

    /// The rules in force.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The tiles now.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// All of its positions.
    pub fn tasks(&self) -> &[Task] {
        &self.tasks
    }

    /// The index of the current task.
    pub const fn task(&self) -> usize {
        self.task
    }

    /// The move to find, unless the current task is done.
    pub fn solution(&self) -> Option<Direction> {
        Some(self.tasks[self.task].line.get(self.found)?.0)
    }

    /// As [`solution`](Self::solution), for a player who gives up. A puzzle then stays unsolved.
    pub fn reveal(&mut self) -> Option<Direction> {
        self.has_failed |= self.solution().is_some();
        self.solution()
    }

    /// Tries a move. It gives `None` if that is blocked, or the task is done.
    pub fn answer(&mut self, way: Direction) -> Option<Reply> {
        let (task, before) = (&self.tasks[self.task], self.board);
        let &(right, cell) = task.line.get(self.found)?;
        let is_right = way == right;
        let tile = cell.filter(|_| is_right);
        let tile = tile.map(|index| Spawn { index, four: false });
        let (turn, board) = turn(&before, &self.rules, way, tile)?;
        let worse = match is_right {
            true => task.rival.filter(|_| self.found == 0),
            false => Some(way),
        };
        let next = (!is_right).then_some(&board);
        let finding = worse.map(|worse| {
            let ways = [worse, right];
            let (fault, cells) = Comparison::new(&before, &self.rules, ways, next).fault();
            ((fault, ways), cells[usize::from(is_right)])
        });
        self.has_failed |= !is_right;
        if is_right {
            (self.board, self.found) = (board, self.found + 1);
        }
        Some(Reply {
            is_right,
            turn,
            board,
            reason: finding.map(|finding| finding.0),
            cells: cell_list(&board, finding.map_or(0, |finding| finding.1)),
        })
    }

    /// Goes to the next task, if this one is done and there is another. Says whether it did.
    pub fn go_on(&mut self) -> bool {
        let can = self.solution().is_none() && !self.is_done();
        if can {
            (self.task, self.found) = (self.task + 1, 0);
            self.board = self.tasks[self.task].board;
        }
        can
    }

    /// Whether every move has been found.
    pub fn is_done(&self) -> bool {
        self.solution().is_none() && self.task + 1 == self.tasks.len()
    }

    /// Whether every move was found at the first try.
    pub fn is_solved(&self) -> bool {
        self.is_done() && !self.has_failed
    }

    /// Notes the result. Call it once, when the exercise is done or left.
    pub fn record(&self, progress: &mut Progress) {
        let mut count = |name: String| progress.raise(&name, progress.mark(&name) + 1);
        match &self.source {
            Source::Lesson(name) if self.is_done() => progress.raise(&mark_name("lesson", name), 1),
            Source::Lesson(_) => {}
            _ if !self.is_done() && !self.has_failed => {}
            Source::Puzzle(name) => {
                count(mark_name("tried", name));
                if self.is_solved() {
                    count(mark_name("solved", name));
                }
            }
            Source::Mistake(mistake) => {
                let last = progress.unsolved().map(|each| each.turn).max();
                progress.note(Mistake {
                    turn: last.unwrap_or(0) + 1,
                    is_solved: self.is_solved(),
                    ..*mistake
                });
            }
        }
    }
}
