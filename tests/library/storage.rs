//! What the stores hold, and what is removed from them.

use twenty48::Options;
use twenty48::library::{Command, Library, Notice};
use twenty48::record::Origin;

use crate::common::long_game;
use crate::harness::{Stores, games_in};
use crate::page::Page;

/// A game in progress with two pieces.
fn long_page() -> Page {
    let mut page = Page::new();
    page.start(long_game(0), Origin::Played);
    page.play(1100);
    page.play(1100);
    page.play(10);
    assert_eq!(pieces(&page), 2);
    page
}

fn pieces(page: &Page) -> usize {
    page.stores.read("piece:").len()
}

/// Gives whether games went.
fn make_room(page: &mut Page, limit: usize) -> bool {
    let (has_removed, amendments) = page.catalogue().make_room(limit);
    page.amend(amendments);
    has_removed
}

#[test]
fn making_room_warns_first_and_then_removes_the_oldest_games() {
    let mut page = Page::new();
    for moves in 1..=30 {
        page.run(Command::NewGame);
        page.play(moves);
    }
    let size = |page: &Page| -> usize {
        let texts = page.stores.local.iter().chain(&page.stores.database);
        texts.map(|(key, text)| key.len() + text.len()).sum()
    };
    let limit = size(&page) / 2;
    assert!(!make_room(&mut page, limit));
    assert_eq!(page.moves().len(), 30);

    assert!(make_room(&mut page, limit));
    let kept = page.moves();
    assert!(kept.len() > 5 && kept.iter().copied().eq((1..=30).rev().take(kept.len())));
    assert!(size(&page) <= limit);

    assert!(make_room(&mut page, 0));
    assert_eq!(page.moves(), [30, 29]);
}

#[test]
fn making_room_keeps_the_game_that_go_back_leads_to() {
    let mut page = Page::new();
    let save = page.play(20);
    page.run(Command::NewGame);
    page.play(10);
    let oldest = page.list().remove(1);
    page.run(Command::Reopen(oldest.text));
    page.run(Command::NewGame);
    make_room(&mut page, 0);
    make_room(&mut page, 0);
    page.run(Command::GoBack);
    assert_eq!(page.save(), save);
}

#[test]
fn pieces_go_once_no_game_builds_on_them() {
    let mut page = long_page();
    let (save, text) = (page.save(), page.stores.read("piece:").remove(0).1);
    page.stores.database.insert("piece:gone:1:7".into(), text);
    page.tidy();
    assert_eq!(pieces(&page), 2);
    page.reload();
    assert_eq!(page.save(), save);

    // A game is stored whole when it leaves the board.
    page.run(Command::NewGame);
    page.tidy();
    assert_eq!(pieces(&page), 0);
    page.run(Command::GoBack);
    assert_eq!(page.save(), save);
}

#[test]
fn a_cleared_database_is_filled_again_from_memory() {
    for is_told in [true, false] {
        let mut page = long_page();
        page.stores.database.clear();
        if is_told {
            page.tab.give(&mut page.stores, Library::database_lost);
        }
        let save = page.play(usize::from(!is_told));
        assert_eq!(games_in(&page.export())[0].save(), save);
        page.reload();
        assert_eq!(page.save(), save);
    }
}

#[test]
fn a_challenge_whose_pieces_have_gone_gives_way_to_a_long_ordinary_game() {
    let options = Options::from(*long_game(0).rules());
    let mut page = Page::open(Stores::default(), 0, Some(options));
    page.play(1100);
    let save = page.play(10);
    let ordinary = page.stores.clone();
    page.start(long_game(0), Origin::Challenge);
    page.play(1100);
    page.play(10);
    // Both slots now build on pieces, as if two tabs had played them, but only the ordinary game has its own.
    let slot = "game:classic-8x8-once-0.1-2048";
    (page.stores.local).insert(slot.into(), ordinary.local[slot].clone());
    page.stores.database = ordinary.database;
    page.reload();
    assert_eq!(page.save(), save);
    assert_eq!(page.tab.notices, [Notice::Damaged]);
}

#[test]
fn a_cleared_local_store_is_filled_again_from_the_database() {
    let mut page = long_page();
    let (save, before) = (page.save(), std::mem::take(&mut page.stores.local));
    page.reload();
    assert_eq!(page.save(), save);
    assert!(page.stores.local.keys().eq(before.keys()));
}

#[test]
fn a_damaged_entry_is_set_aside_and_its_backup_takes_over() {
    let mut page = Page::new();
    let save = page.play(10);
    let slot = "game:classic-4x4-once-0.1-2048";
    page.stores.local.get_mut(slot).unwrap().truncate(50);
    let damaged = page.stores.local[slot].clone();
    page.reload();
    assert_eq!(page.save(), save);
    assert_eq!(page.tab.notices, [Notice::Damaged]);
    assert!(page.export().contains(&format!("\"{damaged}\"")));
}

#[test]
fn persistence_is_asked_for_once_there_is_something_to_lose_and_never_again() {
    let asks = |page: &mut Page| {
        let should = page.tab.library.should_request_persistence();
        page.tab.settle(&mut page.stores);
        should
    };
    let mut page = Page::new();
    page.start(long_game(0), Origin::Played);
    page.play(99);
    assert!(!asks(&mut page));
    page.play(1);
    let mut other = page.open_tab(None);
    assert!(asks(&mut page) && !asks(&mut page));
    other.settle(&mut page.stores);
    assert!(!other.library.should_request_persistence());
    page.stores.local.clear();
    page.reload();
    assert!(page.tab.game().moves() == 100 && !asks(&mut page));
}
