//! A lesson or a puzzle that is being played.

use super::goal::{Goal, TaskOutcome};
use super::mistakes;
use super::orientation::Orientation;
use super::overview::mark_name;
use super::task::{LESSONS, PUZZLES, Task};
use crate::record::{Mistake, Progress};
use crate::review::fault::Comparison;
use crate::review::{Fault, Grade};
use crate::{Board, Cell, Direction, Rules, Turn};

/// The moves that are shown after a wrong one.
const SEQUEL_MOVES: usize = 2;

#[derive(Clone, Debug)]
enum Source {
    Lesson(String),
    /// A theme and a level, and how many of that kind come before it.
    Puzzle(String, u64),
    Mistake(Mistake),
    Unlisted,
}

/// Tasks, each played until its goal is met or lost.
///
/// It is played as it is written, so it goes the same way in every orientation. Only what the
/// public methods take and give is turned.
#[derive(Clone, Debug)]
pub struct Exercise {
    source: Source,
    tasks: Vec<Task>,
    orientation: Orientation,
    task: usize,
    played: usize,
    /// The tiles now, as written and as turned.
    written: Board,
    board: Board,
    outcome: TaskOutcome,
    /// The judge's grades for the board, if they have been given.
    grades: [Option<Grade>; 4],
    has_failed: bool,
}

/// What came of a move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reply {
    /// Whether it was accepted. If not, the exercise stays where it was.
    pub is_right: bool,
    /// The move.
    pub turn: Turn,
    /// The tiles after it.
    pub board: Board,
    /// After a wrong move: up to two more, which show what it leads to.
    pub sequel: Vec<(Turn, Board)>,
    /// What a wrong move does, with that move and a better one. With none, it simply misses the goal.
    pub reason: Option<(Fault, [Direction; 2])>,
    /// The cells of `board` that show what is wrong.
    pub cells: Vec<Cell>,
}

impl Exercise {
    /// The lesson with this name.
    pub fn lesson(name: &str) -> Option<Self> {
        let tasks = Task::named(LESSONS, name);
        (!tasks.is_empty()).then(|| Self::new(Source::Lesson(name.into()), tasks))
    }

    /// The player's next puzzle of this theme and level. Once all have been tried, they come again.
    pub fn puzzle(theme: &str, level: &str, progress: &Progress) -> Option<Self> {
        Self::later_puzzle(theme, level, progress, 0)
    }

    pub(super) fn later_puzzle(
        theme: &str,
        level: &str,
        progress: &Progress,
        skipped: u64,
    ) -> Option<Self> {
        let name = mark_name(theme, level);
        let number = (progress.mark(&mark_name("tried", &name))).saturating_add(skipped);
        let all = Task::named(PUZZLES, &name);
        let task = all[number.checked_rem(all.len() as u64)? as usize];
        Some(Self::new(Source::Puzzle(name, number), vec![task]))
    }

    /// The player's unsolved mistake that is due first, whether or not its time has come.
    pub fn mistake(progress: &Progress) -> Option<Self> {
        (progress.unsolved().min_by_key(|it| mistakes::due(it))).map(Self::from_mistake)
    }

    pub(super) fn from_mistake(mistake: &Mistake) -> Self {
        let (task, orientation) = mistakes::task(mistake);
        Self::new(Source::Mistake(*mistake), vec![task]).turned(orientation)
    }

    /// Any task. It leaves nothing to record.
    pub fn from_task(task: Task) -> Self {
        Self::new(Source::Unlisted, vec![task])
    }

    fn new(source: Source, tasks: Vec<Task>) -> Self {
        Self {
            source,
            orientation: Orientation::default(),
            task: 0,
            played: 0,
            written: tasks[0].board,
            board: tasks[0].board,
            tasks,
            outcome: TaskOutcome::Playing,
            grades: [None; 4],
            has_failed: false,
        }
    }

    /// The same exercise in another corner.
    #[must_use]
    pub fn turned(mut self, orientation: Orientation) -> Self {
        (self.orientation, self.board) = (orientation, orientation.board(&self.written));
        self
    }

    /// How it is turned.
    pub const fn orientation(&self) -> Orientation {
        self.orientation
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.current().rules
    }

    /// The tiles now.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// All of its tasks, as they are written.
    pub fn tasks(&self) -> &[Task] {
        &self.tasks
    }

    /// The index of the current task.
    pub const fn task(&self) -> usize {
        self.task
    }

    fn current(&self) -> &Task {
        &self.tasks[self.task]
    }

    /// The current task's goal.
    pub fn goal(&self) -> Goal {
        self.current().goal
    }

    /// What remains of the goal's moves.
    pub fn moves_left(&self) -> usize {
        self.goal().moves.saturating_sub(self.played)
    }

    /// How the current task stands. It is lost as soon as its goal is out of reach.
    pub const fn outcome(&self) -> TaskOutcome {
        self.outcome
    }

    /// Whether it comes from one of the player's games.
    pub const fn is_own_mistake(&self) -> bool {
        matches!(self.source, Source::Mistake(_))
    }

    /// Takes the judge's grades for the board. They hold until the board changes.
    pub fn set_grades(&mut self, grades: impl IntoIterator<Item = (Direction, Grade)>) {
        self.grades = [None; 4];
        for (way, grade) in grades {
            self.grades[self.orientation.inverse().direction(way) as usize] = Some(grade);
        }
    }

    /// The mistake, while the move that its game got wrong is still to be made.
    fn open_mistake(&self) -> Option<Mistake> {
        match self.source {
            Source::Mistake(mistake) if self.played == 0 => Some(mistake),
            _ => None,
        }
    }

    fn is_sound(&self, way: Direction) -> bool {
        let is_better = |it: Mistake| it.ways[1] == self.orientation.direction(way);
        match self.grades[way as usize] {
            Some(grade) => grade <= Grade::Close,
            None => self.open_mistake().is_some_and(is_better),
        }
    }

    fn distance(&self, way: Direction) -> Option<usize> {
        self.current().distance(&self.written, self.played, way)
    }

    /// Whether the goal can still be met after this move.
    pub fn keeps_goal(&self, way: Direction) -> bool {
        let way = self.orientation.inverse().direction(way);
        self.outcome == TaskOutcome::Playing && self.distance(way).is_some()
    }

    /// The best graded of the accepted moves that keep the goal, or of all accepted moves if none does.
    fn advice(&self) -> Option<Direction> {
        let ways = Direction::ALL.map(|way| (way, self.distance(way)));
        let accepted = ways.into_iter().filter(|&(way, distance)| {
            self.is_sound(way) || distance.is_some() && self.open_mistake().is_none()
        });
        let rank = |&(way, distance): &(Direction, Option<usize>)| {
            (distance.is_none(), self.grades[way as usize], distance)
        };
        Some(accepted.min_by_key(rank)?.0)
    }

    /// A move towards the goal, unless the task is over.
    pub fn solution(&self) -> Option<Direction> {
        let way = (self.outcome == TaskOutcome::Playing).then(|| self.advice())??;
        Some(self.orientation.direction(way))
    }

    /// As [`solution`](Self::solution), for a player who gives up. A puzzle then stays unsolved.
    pub fn reveal(&mut self) -> Option<Direction> {
        self.solution().inspect(|_| self.has_failed = true)
    }

    /// Tries a move. It gives `None` if that is blocked, or the task is over.
    ///
    /// A move is accepted if it is graded best or close, or if the goal can still be reached after it.
    /// Only its grade counts for the first move of the player's own mistake.
    pub fn answer(&mut self, turned_way: Direction) -> Option<Reply> {
        if self.outcome != TaskOutcome::Playing {
            return None;
        }
        self.refit_goal(turned_way);
        let way = self.orientation.inverse().direction(turned_way);
        let (after, outcome) = self.current().step(&self.written, self.played, way)?;
        let keeps_goal = self.keeps_goal(turned_way);
        let (turn, board) = self.turned_step(&self.written, way, &after)?;
        let mut reply = Reply {
            is_right: self.is_sound(way) || keeps_goal && self.open_mistake().is_none(),
            turn,
            board,
            sequel: Vec::new(),
            reason: None,
            cells: Vec::new(),
        };
        if reply.is_right {
            self.arrive(after, self.played + 1);
            self.outcome = if keeps_goal {
                outcome
            } else {
                TaskOutcome::Lost
            };
        } else {
            self.has_failed = true;
            self.explain(&mut reply, way, &after, keeps_goal);
            if !keeps_goal {
                reply.sequel = self.sequel(after, outcome);
            }
        }
        Some(reply)
    }

    /// The judge may no longer accept a stored mistake's better move. Its goal then follows the sound move played.
    fn refit_goal(&mut self, turned_way: Direction) {
        let Some(mut mistake) = self.open_mistake() else {
            return;
        };
        let is_fair = |way| self.is_sound(way) && self.distance(way).is_some();
        if self.is_sound(self.orientation.inverse().direction(turned_way))
            && mistake.board.slide(turned_way, mistake.rules.merge).moved
            && !Direction::ALL.into_iter().any(is_fair)
        {
            mistake.ways[1] = turned_way;
            *self = Self {
                has_failed: self.has_failed,
                ..Self::from_mistake(&mistake)
            };
        }
    }

    fn explain(&self, reply: &mut Reply, way: Direction, after: &Board, keeps_goal: bool) {
        let mut cells = self.goal().subjects(after);
        if let Some(better) = self.advice() {
            let ways = [way, better];
            let comparison = Comparison::new(&self.written, self.rules(), ways, Some(after));
            let (fault, [subjects, _]) = comparison.fault();
            if keeps_goal || self.goal().is_explained_by(fault, self.moves_left()) {
                reply.reason = Some((fault, ways.map(|way| self.orientation.direction(way))));
                cells = subjects;
            }
        }
        reply.cells = self.orientation.cells(after, cells);
    }

    /// The best that can be tried after a wrong move: to stay in play and in the corner, and to merge.
    fn sequel(&self, mut board: Board, mut outcome: TaskOutcome) -> Vec<(Turn, Board)> {
        let mut sequel = Vec::new();
        while outcome == TaskOutcome::Playing && sequel.len() < SEQUEL_MOVES {
            let played = self.played + 1 + sequel.len();
            let step = |way| Some((way, self.current().step(&board, played, way)?));
            let steps = Direction::ALL.into_iter().filter_map(step);
            let Some((way, next)) = steps.max_by_key(|&(way, (after, outcome))| {
                let gained = board.slide(way, self.rules().merge).gained;
                (
                    outcome == TaskOutcome::Playing,
                    after.exponents()[0],
                    gained,
                )
            }) else {
                break;
            };
            sequel.extend(self.turned_step(&board, way, &next.0));
            (board, outcome) = next;
        }
        sequel
    }

    fn turned_step(&self, before: &Board, way: Direction, after: &Board) -> Option<(Turn, Board)> {
        let [before, after] = [before, after].map(|board| self.orientation.board(board));
        let way = self.orientation.direction(way);
        let turn = Turn::between(&before, way, self.rules().merge, &after)?;
        Some((turn, after))
    }

    fn arrive(&mut self, board: Board, played: usize) {
        (self.written, self.board) = (board, self.orientation.board(&board));
        (self.played, self.outcome, self.grades) = (played, TaskOutcome::Playing, [None; 4]);
    }

    /// Starts the current task again.
    pub fn restart(&mut self) {
        self.arrive(self.current().board, 0);
    }

    /// Goes to the next task, if this one's goal is met and there is another. Says whether it did.
    pub fn go_on(&mut self) -> bool {
        let can = self.outcome == TaskOutcome::Met && !self.is_done();
        if can {
            self.task += 1;
            self.restart();
        }
        can
    }

    /// Whether every goal has been met.
    pub fn is_done(&self) -> bool {
        self.outcome == TaskOutcome::Met && self.task + 1 == self.tasks.len()
    }

    /// Whether it was done with no wrong move, and none given away.
    pub fn is_solved(&self) -> bool {
        self.is_done() && !self.has_failed
    }

    /// As [`record_at`](Self::record_at), with no clock. A mistake counts as played when it fell due.
    pub fn record(&self, progress: &mut Progress) {
        self.record_at(progress, 0);
    }

    /// Notes the result, at so many milliseconds since 1970. Call it once, when the exercise is done or left.
    pub fn record_at(&self, progress: &mut Progress, now: u64) {
        let is_tried = self.has_failed || self.outcome != TaskOutcome::Playing;
        match &self.source {
            Source::Lesson(name) if self.is_done() => progress.raise(&mark_name("lesson", name), 1),
            Source::Puzzle(name, number) if is_tried => {
                progress.raise(&mark_name("tried", name), number.saturating_add(1));
                if self.is_solved() {
                    let solved = mark_name("solved", name);
                    progress.raise(&solved, progress.mark(&solved).saturating_add(1));
                }
            }
            Source::Mistake(mistake) if is_tried => {
                mistakes::record(progress, mistake, self.is_solved(), now);
            }
            _ => {}
        }
    }
}
