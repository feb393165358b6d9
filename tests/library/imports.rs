//! Games that come from elsewhere: single ones, and export files.

use serde_json::Value;
use twenty48::library::Command;
use twenty48::record::Origin;
use twenty48::{Direction, Game};

use crate::common::{circle, long_game};
use crate::harness::{Stores, games_in};
use crate::page::Page;

fn saves(page: &mut Page) -> Vec<String> {
    let mut saves: Vec<_> = games_in(&page.export()).iter().map(Game::save).collect();
    saves.sort();
    saves
}

#[test]
fn a_game_that_is_imported_twice_is_listed_once() {
    for moves in [30, 3000] {
        let mut page = Page::new();
        for _ in 0..2 {
            page.start(long_game(moves), Origin::Imported);
            page.start(long_game(moves), Origin::Imported);
            page.reload();
            page.run(Command::NewGame);
        }
        assert_eq!(page.moves(), [moves]);
    }
}

#[test]
fn importing_a_game_again_keeps_what_was_played_from_it() {
    let mut page = Page::new();
    page.start(long_game(30), Origin::Imported);
    let save = page.play(10);
    page.start(long_game(30), Origin::Imported);
    page.tidy();
    assert!(saves(&mut page).contains(&save));
    page.run(Command::GoBack);
    assert_eq!(page.save(), save);
}

#[test]
fn an_export_that_is_imported_twice_is_listed_once() {
    let (mut a, mut b) = (Page::new(), Page::open(Stores::default(), 1, None));
    a.play(20);
    a.run(Command::NewGame);
    let save = a.play(7);
    let file = a.export();
    assert_eq!(
        (b.import(&file), b.import(&file), a.import(&file)),
        (2, 0, 0)
    );
    assert_eq!((b.moves(), b.save()), (vec![7, 20], save));
}

#[test]
fn an_export_displaces_no_game_in_progress() {
    let (mut a, mut b) = (Page::new(), Page::open(Stores::default(), 1, None));
    a.play(20);
    let own = b.play(2);
    assert_eq!(b.import(&a.export()), 1);
    assert_eq!(b.save(), own);
}

#[test]
fn devices_that_swap_forks_both_have_every_line() {
    let (mut a, mut b) = (Page::new(), Page::open(Stores::default(), 1, None));
    a.play(20);
    b.import(&a.export());
    let of_b = b.play_in_style(10, 2);
    a.play(15);
    assert!(!a.tab.game().contains(b.tab.game()));
    assert_eq!(a.import(&b.export()), 1);
    let mut lines = [a.play(5), of_b];
    lines.sort();
    assert_eq!(b.import(&a.export()), 1);
    assert_eq!(a.import(&b.export()), 0);
    assert_eq!(saves(&mut a), lines);
    assert_eq!(saves(&mut b), lines);
}

#[test]
fn an_export_with_40_games_of_one_id_keeps_them_all() {
    let mut source = Page::new();
    source.play(1);
    let mut file: Value = serde_json::from_str(&source.export()).unwrap();
    // Each leaves the circle at another move, so that none starts with another.
    let mut forks: Vec<_> = (0..40)
        .map(|round| {
            let mut game = long_game(8 + 4 * round);
            assert!(game.step(Direction::Right) || game.step(Direction::Down));
            circle(&mut game, 3);
            game.save()
        })
        .collect();
    let with_save = |save: &String| {
        let mut game = file["games"][0].clone();
        game["save"] = save.as_str().into();
        game
    };
    file["games"] = forks.iter().map(with_save).collect();
    forks.sort();

    let (mut page, file) = (Page::new(), file.to_string());
    assert_eq!((page.import(&file), page.import(&file)), (40, 0));
    page.tidy();
    assert_eq!(saves(&mut page), forks);
}
