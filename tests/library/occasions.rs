//! The daily game, each challenge and each ordinary game have a place of their own.

use twenty48::collection::keep_rival;
use twenty48::library::{Amendment, Command};
use twenty48::record::{Challenge, Entry, Origin};
use twenty48::{Direction, Game, Mode, daily_seed};

use crate::harness::Stores;
use crate::page::{Page, dealt};

fn join(page: &mut Page, seed: &str, origin: Origin) {
    page.run(Command::ResumeOrStart(Box::new(dealt(seed)), origin));
}

#[test]
fn no_game_takes_the_place_of_another_kind() {
    let daily = daily_seed("2027-01-15");
    let occasions = [
        (daily.as_str(), Origin::Daily),
        ("one friend", Origin::Challenge),
        ("another", Origin::Challenge),
    ];
    let mut page = Page::new();
    let classic = page.play(20);
    let saves = occasions.map(|(seed, origin)| {
        join(&mut page, seed, origin);
        page.play(10)
    });
    let mut other = Page::open(Stores::default(), 1, None);
    other.import(&page.export());
    for page in [&mut page, &mut other] {
        for ((seed, origin), save) in occasions.iter().zip(&saves) {
            join(page, seed, *origin);
            page.reload();
            assert_eq!(page.save(), *save);
        }
        page.run(Command::Pick(Mode::Classic, None));
        assert_eq!(page.save(), classic);
        assert_eq!(page.list().len(), 4);
    }
}

#[test]
fn the_daily_game_leaves_the_size_of_classic_and_another_tab_alone() {
    let mut page = Page::new();
    page.run(Command::Pick(Mode::Classic, Some((5, 5))));
    let save = page.play(8);
    let mut first = page.open_tab(None);
    join(&mut page, &daily_seed("2027-01-15"), Origin::Daily);
    page.play(3);
    first.settle(&mut page.stores);
    page.run(Command::Pick(Mode::Classic, None));
    assert_eq!([first.game().save(), page.save()], [save.as_str(); 2]);
}

#[test]
fn deleting_a_challenge_on_the_board_brings_back_the_ordinary_game() {
    let mut page = Page::new();
    let classic = page.play(20);
    page.tab.pass(1000);
    join(&mut page, "friend", Origin::Challenge);
    page.play(10);
    let challenge = page.list().remove(0);
    page.delete(&challenge);
    assert_eq!((page.save(), page.moves()), (classic, vec![20]));
    join(&mut page, "friend", Origin::Challenge);
    assert_eq!(page.tab.game().moves(), 0);
}

fn open_link(page: &mut Page, moves: usize) -> u64 {
    let mut sent = dealt("shared");
    for turn in 0..moves {
        sent.step(Direction::ALL[turn % 4]);
    }
    page.tab.pass(1000);
    let steps = vec![keep_rival(&Challenge::of(&sent, 8000), page.tab.now.date)];
    page.amend(vec![Amendment::Write { steps }]);
    join(page, "shared", Origin::Challenge);
    sent.score()
}

/// For each listed game, the scores of its rivals.
fn rivals(page: &mut Page) -> Vec<Vec<u64>> {
    let (catalogue, games) = (page.catalogue(), page.list());
    let rivals_of = |text: &str| {
        let entry = Entry::parse(text).unwrap();
        let game: Game = catalogue.restore(&entry).unwrap();
        let rivals = catalogue.rivals_of(&game, entry.card.updated);
        rivals.iter().map(Challenge::score).collect()
    };
    games.iter().map(|game| rivals_of(&game.text)).collect()
}

#[test]
fn a_finished_challenge_keeps_its_opponent_and_every_opened_result_is_kept() {
    let mut page = Page::new();
    let first = open_link(&mut page, 40);
    page.tab.play(&mut page.stores, 10_000, 0);
    assert!(page.tab.game().is_over());
    let second = open_link(&mut page, 80);
    page.play(5);
    page.tidy();
    let mut other = Page::open(Stores::default(), 1, None);
    other.import(&page.export());
    for page in [&mut page, &mut other] {
        assert_eq!(rivals(page), [[second, first], [first, second]]);
    }
}

#[test]
fn the_next_game_after_an_occasion_is_the_one_that_waits() {
    let daily = daily_seed("2027-01-15");
    for (seed, origin) in [(&*daily, Origin::Daily), ("friend", Origin::Challenge)] {
        let mut page = Page::new();
        let classic = page.play(20);
        join(&mut page, seed, origin);
        page.play(7);
        page.run(Command::NextGame);
        assert_eq!(page.tab.game().save(), classic);
        page.run(Command::NextGame);
        assert_eq!(page.tab.game().moves(), 0);

        page.tab.play(&mut page.stores, 5000, 0);
        assert!(page.tab.game().is_over());
        join(&mut page, seed, origin);
        page.run(Command::NextGame);
        assert_eq!(page.tab.game().moves(), 0);
        page.run(Command::GoBack);
        assert_eq!(page.tab.game().moves(), 7);
    }
}
