//! Which game is on the board after an export file is merged.

use twenty48::collection::Merge;
use twenty48::library::{Command, Suspended};
use twenty48::record::Origin;
use twenty48::{Mode, Options};

use crate::harness::{Stores, Tab, merge};
use crate::page::{Page, dealt, seeded};

const LARGE: Command = Command::Pick(Mode::Classic, Some((5, 5)));

/// A file with a 4×4 game in progress, a later one on 5×5, and a finished game after both. Gives their saves too.
fn file() -> (String, String, String) {
    let mut page = Page::open(Stores::default(), 1, None);
    let small = page.play(5);
    page.run(LARGE);
    let large = page.play(7);
    page.run(Command::Pick(Mode::Twos, Some((3, 3))));
    page.finish();
    (page.export(), small, large)
}

fn with_picker() -> Page {
    let mut page = Page::new();
    page.run(Command::OpenLast);
    page
}

#[test]
fn an_empty_browser_gets_the_last_unfinished_game() {
    let ((file, small, large), mut page) = (file(), with_picker());
    assert_eq!(page.import(&file), 3);
    assert_eq!(page.save(), large);
    page.reload();
    assert_eq!(page.save(), large);
    page.play(1);
    assert_eq!(page.list().len(), 3);
    assert_eq!(page.import(&file), 0);
    page.run(Command::Pick(Mode::Classic, Some((4, 4))));
    assert_eq!(page.save(), small);
}

#[test]
fn a_game_that_was_left_for_a_new_deal_counts_too() {
    let (mut old, mut page) = (Page::open(Stores::default(), 1, None), Page::new());
    let save = old.play(5);
    old.run(Command::NewGame);
    page.import(&old.export());
    assert_eq!((page.save(), page.moves()), (save, vec![5]));
}

#[test]
fn a_remounted_element_still_has_its_picker() {
    let ((file, _, large), mut page) = (file(), with_picker());
    let mut suspended = Suspended::default();
    (page.tab).give(&mut page.stores, |library| suspended = library.suspend());
    page.tab = Tab::new(9, None);
    (page.tab).give(&mut page.stores, |library| library.resume(suspended));
    page.import(&file);
    assert_eq!(page.save(), large);
}

#[test]
fn without_a_picker_the_hosts_options_decide() {
    let (file, small, _) = file();
    let mut page = Page::new();
    page.import(&file);
    assert_eq!(page.save(), small);

    let twos = Options {
        mode: Mode::Twos,
        ..Options::default()
    };
    for options in [twos, seeded("host")] {
        let mut page = Page::open(Stores::default(), 0, Some(options));
        let deal = page.save();
        page.import(&file);
        assert_eq!(page.save(), deal);
    }
}

#[test]
fn a_host_with_a_seed_gets_its_own_game() {
    let host = |device| Page::open(Stores::default(), device, Some(seeded("host")));
    let (mut old, mut page) = (host(1), host(0));
    let save = old.play(5);
    old.open_tab(None);
    old.play(3);
    page.import(&old.export());
    assert_eq!(page.save(), save);
}

#[test]
fn a_game_that_the_player_has_moved_in_or_chosen_stays() {
    let (file, ..) = file();
    let touches: [fn(&mut Page); 3] = [
        |page| drop(page.play(1)),
        |page| {
            page.play(1);
            page.run(Command::Undo);
        },
        |page| page.start(dealt("friend"), Origin::Challenge),
    ];
    for touch in touches {
        let mut page = with_picker();
        touch(&mut page);
        let save = page.save();
        page.import(&file);
        assert_eq!(page.save(), save);
    }
}

#[test]
fn a_move_during_the_import_keeps_its_game_on_the_board() {
    let ((file, ..), mut page) = (file(), with_picker());
    let (_, amendments) = merge(&page.catalogue(), &file);
    let save = page.play(1);
    page.amend(amendments);
    assert_eq!(page.save(), save);
}

#[test]
fn a_game_in_progress_at_another_size_keeps_its_slot() {
    let ((file, small, _), mut page) = (file(), with_picker());
    page.run(LARGE);
    let own = page.play(2);
    page.run(Command::Pick(Mode::Classic, Some((4, 4))));
    page.import(&file);
    assert_eq!(page.save(), small);
    page.run(LARGE);
    assert_eq!(page.save(), own);
}

#[test]
fn a_stopped_import_brings_the_game_in_progress_and_another_brings_the_rest() {
    let mut old = Page::open(Stores::default(), 1, None);
    for _ in 0..600 {
        old.play(1);
        old.run(Command::NewGame);
    }
    let (save, file, mut page) = (old.play(9), old.export(), Page::new());
    let (catalogue, mut merge) = (page.catalogue(), Merge::new(file.as_bytes()).unwrap());
    while merge.step(&catalogue).unwrap() {}
    while let Some(amendment) = merge.amendment(&catalogue) {
        page.amend(vec![amendment]);
        merge.stop();
    }
    assert!((1..601).contains(&merge.count()));
    assert_eq!(page.list().len(), merge.count());
    assert_eq!(page.save(), save);
    assert_eq!(page.tab.library.best(), old.tab.library.best());
    assert_eq!(page.import(&file), 601 - merge.count());
}
