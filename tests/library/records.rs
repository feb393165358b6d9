//! What counts as a record, and as playing time.

use twenty48::collection::Tag;
use twenty48::library::{Command, Library};
use twenty48::record::Origin;
use twenty48::{Game, Options};

use crate::common::rows;
use crate::harness::Stores;
use crate::page::{Page, dealt, seeded};

const MINUTE: u64 = 60_000;

#[test]
fn only_a_played_or_daily_game_sets_a_record() {
    for (origin, ranks, tag) in [
        (Origin::Played, true, None),
        (Origin::Daily, true, Some(Tag::Daily)),
        (Origin::Challenge, false, Some(Tag::Challenge)),
        (Origin::Retry, false, Some(Tag::Retry)),
        (Origin::Position, false, Some(Tag::Custom)),
        (Origin::Imported, false, Some(Tag::Imported)),
    ] {
        let (mut page, mut other) = (Page::new(), Page::open(Stores::default(), 1, None));
        page.start(dealt("known"), origin);
        page.play(10);
        other.import(&page.export());
        page.reload();
        if origin == Origin::Challenge {
            other.run(Command::ResumeOrStart(Box::new(dealt("known")), origin));
        }
        for page in [&mut page, &mut other] {
            page.play(10);
            let score = page.tab.game().score();
            assert!(score > 0);
            assert_eq!(
                page.tab.library.best(),
                if ranks { score } else { 0 },
                "{origin:?}"
            );
            assert_eq!(page.catalogue().statistics().len(), usize::from(ranks));
            assert_eq!(page.list()[0].tags.get(1).copied(), tag);
        }
    }
}

#[test]
fn a_hosts_seed_sets_a_record_and_its_board_does_not() {
    let board = Options {
        board: Some(rows("2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0")),
        ..Options::default()
    };
    for (options, ranks) in [(seeded("host"), true), (board, false)] {
        let mut page = Page::open(Stores::default(), 0, Some(options));
        page.play(20);
        let score = page.tab.game().score();
        assert!(score > 0);
        assert_eq!(page.tab.library.best(), if ranks { score } else { 0 });
    }
}

/// The playing time of two moves, with this between them.
fn time_around(between: impl FnOnce(&mut Page)) -> u64 {
    let mut page = Page::new();
    // No timer fires, so only `between` moves the clock.
    page.tab.play(&mut page.stores, 1, 0);
    between(&mut page);
    page.tab.play(&mut page.stores, 1, 1);
    assert_eq!(page.moves(), [2]);
    page.statistics().played_ms
}

#[test]
fn a_long_think_counts_up_to_half_an_hour() {
    assert_eq!(time_around(|page| page.tab.pass(10 * MINUTE)), 10 * MINUTE);
    assert_eq!(time_around(|page| page.tab.pass(600 * MINUTE)), 30 * MINUTE);
}

#[test]
fn a_hidden_tab_does_not_count() {
    let time = time_around(|page| {
        for (ms, is_visible) in [(2000, false), (10 * MINUTE, true), (3000, true)] {
            page.tab.pass(ms);
            page.tab.now.is_visible = is_visible;
            page.tab.give(&mut page.stores, Library::sync);
        }
    });
    assert_eq!(time, 5000);
}

#[test]
fn a_wall_clock_that_is_set_back_changes_nothing() {
    let time = time_around(|page| {
        page.tab.pass(4000);
        page.tab.now.date -= 1000 * MINUTE;
    });
    assert_eq!(time, 4000);

    let mut page = Page::new();
    page.play(10);
    let stale = page.stores.local.clone();
    page.tab.now.date -= 1000 * MINUTE;
    page.run(Command::NewGame);
    let save = page.play(3);
    page.stores.local = stale;
    page.reload();
    assert_eq!(page.save(), save);
}

#[test]
fn a_reset_of_the_records_outlasts_a_sync_a_restart_and_a_kill() {
    let mut page = Page::new();
    page.play(40);
    let (mut other, stale) = (page.open_tab(None), page.stores.local.clone());
    assert!(other.library.best() > 0);
    let reset = page.catalogue().reset_records(page.tab.now.date);
    page.amend(reset);
    other.settle(&mut page.stores);
    page.tab.settle(&mut page.stores);
    assert_eq!((page.tab.library.best(), other.library.best()), (0, 0));
    page.reload();
    assert_eq!(page.tab.library.best(), 0);
    page.stores.local = stale;
    page.reload();
    let figures = page.statistics();
    assert_eq!(
        (page.tab.library.best(), figures.best_score, figures.games),
        (0, 0, 1)
    );

    page.run(Command::NewGame);
    page.play(10);
    assert_eq!(page.statistics().best_score, page.tab.game().score());
}

#[test]
fn a_hint_leaves_a_win_that_was_earned_without_help() {
    let easy = || {
        Game::new(Options {
            target: Some(16),
            ..seeded("easy")
        })
        .unwrap()
    };
    for (unaided, wins) in [(30, 1), (2, 0)] {
        let mut page = Page::new();
        page.start(easy(), Origin::Played);
        page.play(unaided);
        let earned = page.statistics();
        assert_eq!((earned.games, earned.wins), (1, wins));
        page.run(Command::Assist);
        page.play(30);
        page.reload();
        assert!(page.tab.game().is_won());
        assert_eq!(page.statistics(), earned);

        let mut other = Page::open(Stores::default(), 1, None);
        other.import(&page.export());
        assert_eq!(other.statistics(), earned);
    }
}
