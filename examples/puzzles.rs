//! Makes `data/puzzles.txt`: positions from the games of simple players, with one clearly best move.
//!
//! ```sh
//! cargo run --release --example puzzles > data/puzzles.new && mv data/puzzles.new data/puzzles.txt
//! ```

#[path = "common/people.rs"]
#[allow(dead_code)]
mod people;

use people::Person;
use rand_pcg::Pcg32;
use twenty48::coach::{Coach, Effort, Fault, Grade};
use twenty48::training::{LEVELS, THEMES};
use twenty48::{Game, Options};

const EACH: usize = 12;
/// Of so many for a theme, the easiest, the middling and the hardest are kept.
const CANDIDATES: usize = 60;
/// How far the search has the best move ahead of the next. A move 70 behind is no longer graded close.
const CLEAR_LEAD: f64 = 150.0;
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
            let mut judge = |effort| {
                puzzle(&mut coach, &game, effort, &mut rng.clone()).filter(|it| {
                    found[it.theme].len() < CANDIDATES
                        && found[it.theme]
                            .iter()
                            .all(|own: &Puzzle| own.text != it.text)
                })
            };
            if game.moves() >= next
                && let Some(first) = judge(Effort::Scaled(500))
                && [Effort::Quick, Effort::Normal]
                    .into_iter()
                    .all(|effort| judge(effort).as_ref() == Some(&first))
            {
                found[first.theme].push(first);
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

fn puzzle(coach: &mut Coach, game: &Game, effort: Effort, rng: &mut Pcg32) -> Option<Puzzle> {
    let mut ranked = coach.analyse(game.board(), game.rules(), effort);
    let [best, rival, _, ..] = ranked[..] else {
        return None;
    };
    if best.value - rival.value < CLEAR_LEAD || rival.grade == Grade::Close {
        return None;
    }
    Coach::explain(game.board(), game.rules(), &mut ranked);
    let theme = match ranked[1].reason? {
        _ if ranked.iter().any(|each| each.reason == Some(Fault::Order)) => return None,
        Fault::LeftCorner { .. } | Fault::MissedCorner(_) => 0,
        Fault::MissedMerge(16..) => 1,
        Fault::Parted([_, smaller]) if smaller >= 16 => 2,
        Fault::Eviction { .. } => 3,
        Fault::Risk([risk, least]) if risk >= least + 0.2 && least < 0.2 => 4,
        _ => return None,
    };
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
