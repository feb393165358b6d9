//! What a catalogue says of a player's games as a whole.

use twenty48::library::Command;
use twenty48::record::Origin;
use twenty48::{Game, Mode, Options};

use crate::page::{Page, seeded};

#[test]
fn ten_played_games_are_worth_a_backup() {
    let mut page = Page::new();
    for games in 0..=10 {
        let catalogue = page.catalogue();
        assert_eq!(catalogue.count(), games);
        assert_eq!(catalogue.page(0, 20).len(), games);
        assert_eq!(catalogue.is_worth_backing_up(), games == 10);
        page.play(1);
        page.run(Command::NewGame);
    }
}

#[test]
fn a_game_is_found_by_its_id() {
    let mut page = Page::new();
    page.play(3);
    page.run(Command::NewGame);
    page.play(2);
    let catalogue = page.catalogue();
    assert_eq!(catalogue.count(), 2);
    for game in catalogue.list() {
        assert_eq!(catalogue.find(&game.id), Some(game));
    }
    assert_eq!(catalogue.find("unknown"), None);
}

fn is_first_loss(page: &mut Page) -> bool {
    let catalogue = page.catalogue();
    let entry = page.tab.library.entry().unwrap();
    catalogue.standing(entry).is_first_loss
}

#[test]
fn only_the_first_game_to_end_under_any_rules_is_the_first_loss() {
    let mut page = Page::new();
    page.play(3);
    assert!(!is_first_loss(&mut page));
    page.run(Command::Pick(Mode::Twos, Some((3, 3))));
    page.finish();
    assert!(is_first_loss(&mut page));
    page.run(Command::Pick(Mode::Classic, Some((4, 4))));
    page.finish();
    assert!(!is_first_loss(&mut page));
}

#[test]
fn a_game_that_reached_its_target_is_no_loss() {
    let mut page = Page::new();
    let easy = Options {
        target: Some(16),
        ..seeded("easy")
    };
    page.start(Game::new(easy).unwrap(), Origin::Played);
    page.finish();
    assert!(!is_first_loss(&mut page));
}
