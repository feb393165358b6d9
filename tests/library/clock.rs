//! The clock that a page shows.

use twenty48::library::{Clock, Command, Library, Suspended};
use twenty48::record::Origin;
use twenty48::{Direction, Mode};

use crate::common::game_on;
use crate::harness::{Stores, Tab};
use crate::page::Page;

const MINUTE: u64 = 60_000;

fn after(tab: &mut Tab, ms: u64) -> (u64, bool) {
    tab.pass(ms);
    let clock = tab.clock();
    (clock.played_ms, clock.is_running)
}

fn set_visible(tab: &mut Tab, stores: &mut Stores, is_visible: bool) {
    tab.now.is_visible = is_visible;
    tab.give(stores, Library::sync);
}

fn set_paused(Page { tab, stores, .. }: &mut Page, is_paused: bool) {
    tab.give(stores, |library| library.set_clock_paused(is_paused));
}

/// No timer fires, so no time passes.
fn make_move(Page { tab, stores, .. }: &mut Page) {
    tab.play(stores, 1, tab.game().moves() as usize);
}

fn begun() -> Page {
    let mut page = Page::new();
    make_move(&mut page);
    page
}

/// Loads the page again, and lets no time pass in the new one.
fn reload(page: &mut Page) {
    let mut tab = Tab::new(page.tab.now.steady + 77, None);
    tab.now.date = page.tab.now.date + MINUTE;
    tab.run(&mut page.stores, Command::Open);
    while !tab.requests.is_empty() {
        tab.advance(&mut page.stores, 0);
    }
    page.tab = tab;
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_last() {
    let mut page = Page::new();
    assert_eq!(after(&mut page.tab, 5000), (0, false));
    make_move(&mut page);
    let mut total = 0;
    while !page.tab.game().is_over() {
        total += 1237;
        assert_eq!(after(&mut page.tab, 1237), (total, true));
        make_move(&mut page);
        assert_eq!(page.tab.clock().played_ms, total);
    }
    assert_eq!(after(&mut page.tab, 5000), (total, false));
    page.tab.run(&mut page.stores, Command::Undo);
    assert_eq!(after(&mut page.tab, 10), (total + 10, true));
    page.tab.run(&mut page.stores, Command::NewGame);
    assert_eq!(after(&mut page.tab, 5000), (0, false));
}

#[test]
fn the_clock_stands_at_half_an_hour_until_the_next_move() {
    let mut page = begun();
    assert_eq!(after(&mut page.tab, 90 * MINUTE), (30 * MINUTE, false));
    make_move(&mut page);
    assert_eq!(after(&mut page.tab, 10), (30 * MINUTE + 10, true));
}

#[test]
fn the_clock_stands_while_paused_or_hidden() {
    let mut page = begun();
    page.tab.pass(1010);
    for _ in 0..2 {
        set_paused(&mut page, true);
        assert_eq!(after(&mut page.tab, MINUTE), (1010, false));
    }
    set_paused(&mut page, false);
    assert_eq!(after(&mut page.tab, 20), (1030, true));
    set_visible(&mut page.tab, &mut page.stores, false);
    assert_eq!(after(&mut page.tab, MINUTE), (1030, false));
    set_visible(&mut page.tab, &mut page.stores, true);
    page.tab.pass(3);
    make_move(&mut page);
    assert_eq!(page.list()[0].played_ms, 1033);
}

#[test]
fn a_pause_may_come_before_the_game() {
    let (mut stores, mut tab) = (begun().stores, Tab::new(9, None));
    tab.give(&mut stores, |library| library.set_clock_paused(true));
    assert_eq!(tab.clock(), Clock::default());
    tab.run_fully(&mut stores, Command::Open);
    assert_eq!(tab.game().moves(), 1);
    assert_eq!(after(&mut tab, MINUTE), (0, false));
}

#[test]
fn splits_keep_their_milliseconds() {
    let mut page = Page::new();
    let game = game_on("64 32 32 0/0 0 0 0/0 0 0 0/0 0 0 0");
    page.start(game, Origin::Played);
    for _ in 0..2 {
        page.tab.pass(1234);
        (page.tab).run(&mut page.stores, Command::Move(Direction::Left));
    }
    page.reload();
    assert_eq!(page.tab.clock().splits, [(128, 1234)]);
}

#[test]
fn a_reload_keeps_the_think_and_counts_it_once() {
    let mut page = begun();
    for total in [1234, 2468] {
        page.tab.pass(1234);
        set_visible(&mut page.tab, &mut page.stores, false);
        reload(&mut page);
        assert_eq!(after(&mut page.tab, 0), (total, true));
    }
    for total in [2470, 2472] {
        page.tab.pass(2);
        make_move(&mut page);
        reload(&mut page);
        assert_eq!(after(&mut page.tab, 0), (total, true));
    }
}

#[test]
fn a_think_counts_for_no_other_game() {
    let mut page = begun();
    page.tab.pass(1234);
    set_visible(&mut page.tab, &mut page.stores, false);
    set_visible(&mut page.tab, &mut page.stores, true);
    (page.tab).run(&mut page.stores, Command::Pick(Mode::Twos, None));
    make_move(&mut page);
    assert_eq!(after(&mut page.tab, 0), (0, true));
}

#[test]
fn a_remounted_element_keeps_the_think_and_the_pause() {
    let (mut page, mut suspended) = (begun(), Suspended::default());
    page.tab.pass(1234);
    set_paused(&mut page, true);
    (page.tab).give(&mut page.stores, |library| suspended = library.suspend());
    page.tab = Tab::new(9, None);
    (page.tab).give(&mut page.stores, |library| library.resume(suspended));
    assert_eq!(after(&mut page.tab, MINUTE), (1234, false));
}

#[test]
fn the_clock_goes_on_in_the_next_tab() {
    let mut page = begun();
    let mut other = Tab::new(9, None);
    other.now.is_visible = false;
    other.run_fully(&mut page.stores, Command::Open);
    page.tab.pass(1234);
    set_visible(&mut page.tab, &mut page.stores, false);
    set_visible(&mut other, &mut page.stores, true);
    assert_eq!(after(&mut other, 6), (1240, true));
}

#[test]
fn hiding_a_tab_that_is_behind_neither_forks_nor_displaces_the_game() {
    let mut page = begun();
    let mut behind = page.open_tab(None);
    let save = page.play(3);
    behind.lags = true;
    behind.pass(MINUTE);
    set_visible(&mut behind, &mut page.stores, false);
    behind.lags = false;
    behind.settle(&mut page.stores);
    page.tab.settle(&mut page.stores);
    assert!(!behind.settle(&mut page.stores));
    assert_eq!((page.save(), page.moves()), (save, vec![4]));
    assert!(page.tab.clock().played_ms < MINUTE);
}

#[test]
fn a_closing_tab_leaves_damage_for_the_next_to_report() {
    let mut page = begun();
    page.stores.local.insert("progress".into(), "junk".into());
    page.tab.pass(1234);
    set_visible(&mut page.tab, &mut page.stores, false);
    assert!(page.stores.local.contains_key("think"));
    assert_eq!(page.tab.notices, []);
}
