//! Which game is on the board.

use twenty48::library::Command;
use twenty48::record::Origin;
use twenty48::{Mode, Options};

use crate::common::{long_game, rows};
use crate::harness::{Stores, Tab};
use crate::page::{Page, dealt, seeded};

fn with_board(first_row: &str) -> Options {
    Options {
        board: Some(rows(&format!("{first_row}/0 0 0 0/0 0 0 0/0 0 0 0"))),
        ..Options::default()
    }
}

#[test]
fn elements_with_another_board_or_seed_each_keep_their_own_game() {
    let both = Options {
        seed: Some("a".into()),
        ..with_board("2 2 0 0")
    };
    let hosts = [
        Some(seeded("a")),
        Some(seeded("b")),
        Some(with_board("2 2 0 0")),
        Some(with_board("4 4 0 0")),
        Some(both),
        None,
    ];
    let (mut page, mut tabs, mut saves) = (Page::new(), Vec::new(), Vec::new());
    for (index, host) in hosts.iter().enumerate() {
        tabs.push(page.open_tab(host.clone()));
        assert_eq!(page.tab.game().moves(), 0);
        saves.push(page.play(index + 1));
    }
    for (tab, save) in tabs[1..].iter_mut().zip(&saves) {
        tab.settle(&mut page.stores);
        assert_eq!(tab.game().save(), *save);
    }
    for (host, save) in hosts.into_iter().zip(saves) {
        page.open_tab(host);
        assert_eq!(page.save(), save);
    }
}

#[test]
fn deleting_a_game_gives_its_host_no_board_of_another() {
    let mut page = Page::new();
    page.play(10);
    page.open_tab(Some(with_board("2 2 0 0")));
    let game = page.list().remove(0);
    page.delete(&game);
    page.open_tab(None);
    assert_eq!(
        (page.tab.game().moves(), page.tab.game().is_custom()),
        (0, false)
    );
}

#[test]
fn tabs_with_the_same_options_play_one_game() {
    let mut page = Page::new();
    page.play(3);
    let mut first = page.open_tab(None);
    let save = page.play(4);
    first.settle(&mut page.stores);
    assert_eq!(first.game().save(), save);
    assert_eq!(page.moves(), [7]);
}

#[test]
fn each_mode_remembers_its_size() {
    let mut page = Page::new();
    page.run(Command::Pick(Mode::Classic, Some((5, 6))));
    page.run(Command::Pick(Mode::Twos, Some((3, 3))));
    for _ in 0..2 {
        for (mode, size) in [(Mode::Classic, (5, 6)), (Mode::Twos, (3, 3))] {
            page.run(Command::Pick(mode, None));
            let rules = page.tab.game().rules();
            assert_eq!((rules.mode(), (rules.rows(), rules.cols())), (mode, size));
        }
        page.reload();
        assert_eq!(page.tab.game().rules().mode(), Mode::Twos);
    }
}

#[test]
fn go_back_follows_whatever_replaced_a_game_even_after_a_reload() {
    let start = |game, origin| Command::Start(Box::new(game), origin);
    for command in [
        Command::NewGame,
        start(dealt("file"), Origin::Imported),
        start(long_game(300), Origin::Imported),
        start(dealt("again"), Origin::Retry),
    ] {
        for is_reloaded in [false, true] {
            let mut page = Page::new();
            let save = page.play(20);
            assert!(!page.tab.library.can_go_back());
            page.run(command.clone());
            if is_reloaded {
                page.reload();
            }
            assert!(page.save() != save && page.tab.library.can_go_back());
            page.run(Command::GoBack);
            assert_eq!(page.save(), save);
        }
    }
}

#[test]
fn go_back_leads_past_a_game_only_if_no_move_was_made_in_it() {
    let mut page = Page::new();
    let save = page.play(20);
    page.run(Command::NewGame);
    page.run(Command::NewGame);
    page.run(Command::GoBack);
    assert_eq!(page.save(), save);

    page.run(Command::NewGame);
    let save = page.play(1);
    page.run(Command::NewGame);
    page.reload();
    page.run(Command::GoBack);
    assert_eq!(page.save(), save);
    assert_eq!(page.moves(), [1, 20]);
}

#[test]
fn go_back_leads_to_an_older_game_that_was_just_opened() {
    for moves in [0, 3] {
        let mut page = Page::new();
        page.play(20);
        page.run(Command::NewGame);
        page.play(10);
        let older = page.list().remove(1);
        page.run(Command::Reopen(older.text));
        let save = page.play(moves);
        page.run(Command::NewGame);
        page.run(Command::GoBack);
        assert_eq!(page.save(), save);
    }
}

#[test]
fn a_picked_game_resumes_where_there_is_a_picker_and_stays_apart_from_another_hosts() {
    let cascade = Options {
        mode: Mode::Cascade,
        ..Options::default()
    };
    let mut page = Page::open(Stores::default(), 0, Some(cascade.clone()));
    let own = page.play(7);
    page.open_tab(Some(Options::default()));
    page.run(Command::Pick(Mode::Cascade, None));
    let picked = page.play(3);
    assert_eq!(page.tab.game().moves(), 3);

    let mut tab = Tab::new(99, Some(Options::default()));
    tab.run_fully(&mut page.stores, Command::OpenLast);
    assert_eq!(tab.game().save(), picked);
    page.reload();
    assert_eq!(page.tab.game().rules().mode(), Mode::Classic);
    page.open_tab(Some(cascade));
    assert_eq!(page.save(), own);
}

#[test]
fn go_back_leads_to_the_later_game_once_that_is_under_way() {
    let mut page = Page::new();
    page.play(20);
    page.run(Command::NewGame);
    let save = page.play(5);
    assert!(!page.tab.library.can_go_back());
    page.run(Command::NewGame);
    page.run(Command::GoBack);
    assert_eq!(page.save(), save);
}

#[test]
fn a_deleted_game_stays_deleted() {
    let mut page = Page::open(Stores::default(), 0, Some(seeded("a")));
    page.play(20);
    page.run(Command::NewGame);
    page.play(2);
    let stale = page.stores.local.clone();
    for game in page.list() {
        page.delete(&game);
    }
    page.stores.local = stale;
    page.reload();
    assert_eq!((page.tab.game().seed(), page.tab.game().moves()), ("a", 0));
    assert!(page.list().is_empty() && !page.tab.library.can_go_back());
}
