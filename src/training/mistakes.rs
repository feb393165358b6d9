//! A player's own mistakes: when each comes back, and with what goal.

use std::cmp::Reverse;

use super::goal::{Goal, GoalKind};
use super::orientation::Orientation;
use super::overview::mark_name;
use super::task::Task;
use crate::Direction;
use crate::game::code::code;
use crate::game::spawn::fnv1a;
use crate::record::{Mistake, Progress};
use crate::review::Fault;
use crate::review::fault::Comparison;

/// In milliseconds.
pub(super) const DAY: u64 = 86_400_000;
const DAYS_AFTER_SUCCESS: u64 = 4;
/// The seeds to try for new tiles that show what was wrong with the played move.
const SEEDS: u64 = 16;

/// Notes a mistake whose answer a review has just shown. It waits a day from now, even if it was known.
pub fn note_mistake(progress: &mut Progress, mut mistake: Mistake) {
    mistake.turn = due(&mistake);
    progress.note(mistake);
}

/// When it comes back. A small `turn` is a date long past, so it is due.
pub(super) fn due(mistake: &Mistake) -> u64 {
    mistake.turn.max(mistake.found.saturating_add(DAY))
}

/// Those whose time has come, newest first.
pub(super) fn due_mistakes(progress: &Progress, now: u64) -> Vec<Mistake> {
    let mut all = Vec::from_iter(progress.unsolved().filter(|it| due(it) <= now).copied());
    all.sort_by_key(|it| Reverse(it.found));
    all
}

/// Notes an attempt. The second success is the last.
pub(super) fn record(progress: &mut Progress, mistake: &Mistake, is_success: bool, now: u64) {
    let name = mark_name("passed", &code(fnv1a(&mistake.position())));
    let (passed, now) = (progress.mark(&name), now.max(due(mistake)));
    let days = if is_success { DAYS_AFTER_SUCCESS } else { 1 };
    progress.note(Mistake {
        turn: now.saturating_add(days * DAY),
        // A success from this same visit is not a second one.
        is_solved: is_success && (1..due(mistake)).contains(&passed),
        ..*mistake
    });
    if is_success {
        progress.raise(&name, now);
    }
}

pub(super) fn fault(mistake: &Mistake) -> Fault {
    let comparison = Comparison::new(&mistake.board, &mistake.rules, mistake.ways, None);
    comparison.fault().0
}

/// A goal that the better move reaches, and if possible one that the played move misses.
/// The orientation turns the task back into the player's board.
pub(super) fn task(mistake: &Mistake) -> (Task, Orientation) {
    let slid = mistake.board.slide(mistake.ways[1], mistake.rules.merge);
    let orientation = Orientation::nearest(&[slid.board]);
    let back = orientation.inverse();
    let board = back.board(&mistake.board);
    let [played, better] = mistake.ways.map(|way| back.direction(way));
    let task = |goal, seed| Task {
        rules: mistake.rules,
        ..Task::new(board, goal, seed)
    };
    let reaches = |task: &Task, way: Direction| task.distance(&board, 0, way).is_some();
    let goal = |kind, tile, moves| Goal { kind, tile, moves };
    let largest = board.largest_tile();
    let mut goals = match fault(mistake) {
        Fault::LeftCorner { .. } | Fault::Eviction { .. } => vec![goal(GoalKind::Hold, largest, 3)],
        Fault::MissedCorner(_) => vec![goal(GoalKind::Corner, largest, 1)],
        Fault::MissedMerge(tile) => vec![
            goal(GoalKind::Make, 4 * tile, 2),
            goal(GoalKind::Make, 2 * tile, 1),
        ],
        Fault::Parted([tile, other]) if tile == other => vec![goal(GoalKind::Make, 2 * tile, 2)],
        _ => Vec::new(),
    };
    goals.push(goal(GoalKind::Survive, largest, 4));
    let tasks = (goals.iter()).flat_map(|&goal| (0..SEEDS).map(move |seed| task(goal, seed)));
    let mut fair = tasks.filter(|task| reaches(task, better));
    let telling = fair.clone().find(|task| !reaches(task, played));
    let any_move = task(goal(GoalKind::Move, largest, 1), 0);
    let chosen = telling.or_else(|| fair.next()).unwrap_or(any_move);
    (chosen, orientation)
}
