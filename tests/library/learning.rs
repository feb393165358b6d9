//! Reviews and progress in Learn are kept, exported and merged with the games.

use twenty48::collection::{BackupError, Merge, amend_progress, keep_review};
use twenty48::library::{Amendment, Command, Notice};
use twenty48::record::{KeptReview, Mistake, Progress};
use twenty48::{Direction, Game, Replay};

use crate::harness::Stores;
use crate::page::Page;

fn review(page: &mut Page, accuracy: f64) -> Game {
    let (game, answer) = (page.tab.game().clone(), vec![7; 3000]);
    let steps = vec![keep_review(&game, &KeptReview { accuracy, answer })];
    page.amend(vec![Amendment::Write { steps }]);
    game
}

fn progress(page: &Page) -> Progress {
    Progress::parse(page.tab.library.progress()).unwrap()
}

fn raise(page: &mut Page, name: &str, figure: u64) {
    let stored = page.tab.library.progress();
    let amendment = amend_progress(stored, &mut |all| all.raise(name, figure));
    page.amend(vec![amendment]);
}

#[test]
fn a_review_stays_for_as_long_as_its_game_stands_there() {
    let mut page = Page::new();
    page.play(30);
    let first = review(&mut page, 0.75);
    page.run(Command::NewGame);
    page.play(20);
    let second = review(&mut page, 0.5);
    page.run(Command::Assist);
    page.tidy();
    assert_eq!(page.catalogue().review(&first).unwrap().accuracy, 0.75);
    let helped = page.tab.game().clone();
    assert_eq!(page.catalogue().review(&helped).unwrap().accuracy, 0.5);
    assert_eq!(
        page.catalogue()
            .review(&Replay::new(first.clone()).restart()),
        None
    );

    page.play(1);
    page.tidy();
    assert_eq!(page.catalogue().review(&second), None);
    let oldest = page.list().pop().unwrap();
    page.delete(&oldest);
    page.tidy();
    assert_eq!(page.stores.read("review:"), []);
}

#[test]
fn reviews_make_room_before_games_do() {
    let mut page = Page::new();
    for _ in 0..4 {
        page.run(Command::NewGame);
        page.play(30);
        review(&mut page, 0.5);
    }
    for (limit, reviews) in [(100_000, 4), (10_000, 0), (10_000, 0)] {
        let (_, amendments) = page.catalogue().make_room(limit);
        page.amend(amendments);
        assert_eq!(
            (page.list().len(), page.stores.read("review:").len()),
            (4, reviews)
        );
    }
}

#[test]
fn two_devices_end_with_the_same_progress_and_accuracies() {
    let [mut one, mut other] = [1, 2].map(|device| Page::open(Stores::default(), device, None));
    one.play(30);
    let game = review(&mut one, 0.75);
    for (page, lesson, score) in [
        (&mut one, "lesson row", 900),
        (&mut other, "lesson chain", 700),
    ] {
        raise(page, lesson, 1);
        raise(page, "drill block", score);
    }
    other.import(&one.export());
    one.import(&other.export());
    other.reload();
    assert_eq!(progress(&one), progress(&other));
    let marks =
        ["lesson row", "lesson chain", "drill block"].map(|name| progress(&other).mark(name));
    assert_eq!(marks, [1, 1, 900]);
    assert_eq!(other.catalogue().review(&game).unwrap().accuracy, 0.75);
    assert!(!one.catalogue().review(&game).unwrap().answer.is_empty());
}

#[test]
fn damaged_progress_is_set_aside_and_a_file_with_it_is_refused() {
    let mut page = Page::new();
    raise(&mut page, "lesson row", 1);
    let whole = page.tab.library.progress().to_string();
    let file = page.export().replace(&whole, &whole[..whole.len() - 3]);
    let (catalogue, mut merge) = (page.catalogue(), Merge::new(file.as_bytes()).unwrap());
    assert!(matches!(merge.step(&catalogue), Err(BackupError::Json(_))));

    page.amend(vec![Amendment::Set {
        key: "progress".into(),
        text: "t48pgarbled".into(),
    }]);
    assert!(page.export().contains("t48pgarbled"));
    raise(&mut page, "lesson chain", 1);
    assert_eq!(progress(&page).mark("lesson chain"), 1);
    assert!(page.export().contains("t48pgarbled"));
}

#[test]
fn a_later_releases_progress_is_left_alone() {
    let newer = crate::common::seal("t48p", 2, &[]);
    let mut page = Page::new();
    page.stores.local.insert("progress".into(), newer.clone());
    (page.stores.database).insert("backup:progress".into(), newer.clone());
    raise(&mut page, "lesson row", 1);
    assert_eq!(page.tab.notices, [Notice::Newer]);
    assert_eq!(page.stores.local["progress"], newer);
    assert_eq!(page.stores.database["backup:progress"], newer);
}

#[test]
fn a_stale_local_store_undoes_no_progress() {
    let mut page = Page::new();
    raise(&mut page, "lesson row", 1);
    let stale = page.stores.local.clone();
    raise(&mut page, "lesson chain", 1);
    page.stores.local = stale;
    page.reload();
    assert_eq!(progress(&page).marks().count(), 2);
}

#[test]
fn no_puzzle_from_a_players_games_is_dropped() {
    let (mut page, mut game) = (Page::new(), crate::common::long_game(0));
    let amendment = amend_progress("", &mut |all| {
        for found in 0..500 {
            let way = Direction::ALL
                .into_iter()
                .find(|&way| game.preview(way).moved);
            let ways = [way.unwrap(); 2];
            all.note(Mistake::new(*game.rules(), *game.board(), ways, found));
            game.step(ways[0]);
        }
    });
    page.amend(vec![amendment]);
    let mut other = Page::open(Stores::default(), 1, None);
    other.import(&page.export());
    assert_eq!(progress(&other).unsolved().count(), 500);
}
