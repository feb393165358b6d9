//! Makes `data/puzzles.txt`: positions from the games of simple players, with one clearly best move.
//!
//! ```sh
//! cargo run --release --example puzzles > data/puzzles.new && mv data/puzzles.new data/puzzles.txt
//! ```

mod common;
#[path = "common/people.rs"]
#[allow(dead_code)]
mod people;

use people::Person;
use rand_pcg::Pcg32;
use twenty48::coach::tools::fault;
use twenty48::coach::{Coach, Effort, Fault};
use twenty48::training::{LEVELS, THEMES};
use twenty48::{Game, Options};

const EACH: usize = 12;
/// Of so many for a theme, the easiest, the middling and the hardest are kept.
const CANDIDATES: usize = 60;
/// Only a position in which a short search has the best move this far ahead is put to the judge.
const CLEAR_LEAD: f64 = 100.0;
/// Every other move costs this much, which is well past a mistake.
const CLEAR_COST: f64 = 0.07;
/// Positions this near each other would be one puzzle twice.
const MOVES_APART: u64 = 40;
const PEOPLE: [Person; 4] = [Person::Steady, Person::Tidy, Person::Corner, Person::Snake];

#[derive(PartialEq)]
struct Puzzle {
    theme: usize,
    /// The simple players who miss the move.
    misses: usize,
    legal_moves: usize,
    /// The board, the move and its rival, as the file has them.
    text: String,
}

fn main() {
    let (mut coach, mut rng) = (Coach::new(), Pcg32::new(2048, 0));
    let mut found = THEMES.map(|_| Vec::new());
    for number in 0.. {
        let options = Options {
            seed: Some(format!("puzzles-{number}")),
            ..Options::default()
        };
        let (mut game, mut next) = (Game::new(options).unwrap(), 100);
        while PEOPLE[number % PEOPLE.len()].play(&mut game, 1, &mut rng) {
            if game.moves() >= next
                && likely_theme(&mut coach, &game).is_some_and(|it| found[it].len() < CANDIDATES)
                && let Some(new) = puzzle(&mut coach, &game, &mut rng.clone())
                && found[new.theme].len() < CANDIDATES
                && (found[new.theme].iter()).all(|own: &Puzzle| own.text != new.text)
            {
                found[new.theme].push(new);
                next = game.moves() + MOVES_APART;
            }
        }
        let counts = found.each_ref().map(Vec::len);
        eprint!("\r{counts:?} of {CANDIDATES} each, after {number} games");
        if counts == [CANDIDATES; THEMES.len()] {
            break;
        }
    }
    for (theme, mut puzzles) in THEMES.into_iter().zip(found) {
        puzzles.sort_by_key(|it| (it.misses, it.legal_moves));
        for (index, level) in LEVELS.into_iter().enumerate() {
            for puzzle in &puzzles[index * (CANDIDATES - EACH) / 2..][..EACH] {
                println!("{theme} {level}; {}", puzzle.text);
            }
        }
    }
}

fn theme(fault: Fault) -> Option<usize> {
    match fault {
        Fault::LeftCorner { .. } | Fault::MissedCorner(_) => Some(0),
        Fault::MissedMerge(16..) => Some(1),
        Fault::Parted([_, smaller]) if smaller >= 16 => Some(2),
        Fault::Eviction { .. } => Some(3),
        Fault::Risk([risk, least]) if risk >= least + 0.2 && least < 0.2 => Some(4),
        _ => None,
    }
}

/// A quick guess, which spares the judge most positions.
fn likely_theme(coach: &mut Coach, game: &Game) -> Option<usize> {
    let (board, rules) = (game.board(), game.rules());
    let [best, rival, _, ..] = coach.analyse(board, rules, Effort::Scaled(500))[..] else {
        return None;
    };
    let is_clear = best.value - rival.value >= CLEAR_LEAD;
    theme(is_clear.then(|| fault(board, rules, [rival.direction, best.direction]))?)
}

fn puzzle(coach: &mut Coach, game: &Game, rng: &mut Pcg32) -> Option<Puzzle> {
    let ranked = coach.judge(game.board(), game.rules());
    let (best, rival) = (ranked[0], ranked[1]);
    if rival.cost < CLEAR_COST || ranked.iter().any(|each| each.reason == Some(Fault::Order)) {
        return None;
    }
    let theme = theme(rival.reason?)?;
    let misses = PEOPLE
        .iter()
        .filter(|it| it.choose(game, rng) != Some(best.direction));
    let row = |row: &Vec<u64>| Vec::from_iter(row.iter().map(u64::to_string)).join(" ");
    let board = Vec::from_iter(game.board().values().iter().map(row)).join("/");
    Some(Puzzle {
        theme,
        misses: misses.count(),
        legal_moves: ranked.len(),
        text: format!(
            "{board}; {}; {}",
            best.direction.name(),
            rival.direction.name()
        ),
    })
}
