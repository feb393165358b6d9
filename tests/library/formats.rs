//! What earlier releases stored must keep opening. The fixtures are never written again.

use serde_json::{Value, json};
use twenty48::library::Command;
use twenty48::record::{Entry, Origin};
use twenty48::{Mode, Options};

use crate::harness::{Stores, games_in};
use crate::page::{Page, seeded};

const STORAGE_1: &str = include_str!("../fixtures/v1/storage.json");
const EXPORT_1: &str = include_str!("../fixtures/v1/export.json");
const STORAGE_2: &str = include_str!("../fixtures/v2/storage.json");
const EXPORT_2: &str = include_str!("../fixtures/v2/export.json");
const ENTRY_2: &str = include_str!("../fixtures/v2/entry.json");

fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn stores(local: &Value, database: &Value) -> Stores {
    let texts = |store: &Value| {
        let pairs = store.as_object().unwrap().iter();
        let name = |key: &str| key.trim_start_matches("twenty48:page:").into();
        pairs
            .map(|(key, text)| (name(key), text.as_str().unwrap().into()))
            .collect()
    };
    Stores {
        local: texts(local),
        database: texts(database),
        ..Stores::default()
    }
}

fn first_stores() -> Stores {
    let fixture = parse(STORAGE_1);
    stores(&fixture["local"], &fixture["vault"])
}

fn assert_shows(page: &Page, state: &Value) {
    let game = page.tab.game();
    let shown = json!({
        "board": game.board().values(),
        "score": game.score(),
        "best": page.tab.library.best(),
        "moves": game.moves(),
        "over": game.is_over(),
        "won": game.is_won(),
    });
    assert_eq!(shown, *state);
    assert_eq!(page.tab.notices, []);
}

/// An export, with its records in one order.
fn contents(file: &str) -> Value {
    let mut file = parse(file);
    file["bests"]
        .as_array_mut()
        .unwrap()
        .sort_by_key(Value::to_string);
    file
}

#[test]
fn storage_of_version_1_opens_whole() {
    let mut page = Page::open(first_stores(), 0, None);
    assert_shows(&page, &parse(STORAGE_1)["state"]);
    page.tidy();
    assert_eq!(contents(&page.export()), contents(EXPORT_1));
    page.run(Command::Pick(Mode::Classic, Some((8, 8))));
    assert_eq!(page.save(), games_in(EXPORT_1)[1].save());
}

#[test]
fn games_of_version_1_are_played_on_and_stay_one_game_each() {
    let mut page = Page::open(first_stores(), 0, None);
    for game in page.list() {
        page.run(Command::Reopen(game.text));
        page.play(2);
    }
    page.reload();
    assert_eq!(page.moves(), [62, 5002, 31]);
    page.tidy();
    assert_eq!(page.moves(), [62, 5002, 31]);
    assert_eq!(page.stores.read("earlier:").len(), 3);
}

#[test]
fn an_element_inherits_a_game_of_version_1_only_if_it_has_its_seed() {
    for (seed, moves) in [("third", 29), ("other", 0)] {
        let mut page = Page::open(first_stores(), 0, Some(seeded(seed)));
        assert_eq!(
            (page.tab.game().seed(), page.tab.game().moves()),
            (seed, moves)
        );
        assert_eq!(page.moves(), [29, 5000, 60]);
    }
}

#[test]
fn an_entry_of_version_2_opens_and_is_written_the_same() {
    let fixture = parse(ENTRY_2);
    let text = fixture["entry"].as_str().unwrap();
    let mut entry = Entry::parse(text).unwrap();
    let game = entry.restore(&|_| None).unwrap();
    assert_eq!(fixture["save"], game.save());
    assert_eq!((entry.origin(), game.is_assisted()), (Origin::Daily, true));
    assert_eq!(entry.write(&game), text);
}

#[test]
fn storage_of_version_2_opens_whole_even_from_the_database_alone() {
    let fixture = parse(STORAGE_2);
    for local in [&fixture["local"], &json!({})] {
        let mut page = Page::open(
            stores(local, &fixture["database"]),
            1,
            Some(Options::default()),
        );
        assert_shows(&page, &fixture["state"]);
        page.tidy();
        assert_eq!(contents(&page.export()), contents(EXPORT_2));
        page.run(Command::GoBack);
        assert_eq!(page.tab.game().seed(), "challenge");
        page.open_tab(Some(seeded("host")));
        assert_eq!(page.tab.game().moves(), 12);
    }
}

#[test]
fn an_export_with_origins_comes_back_as_it_went_in() {
    let mut page = Page::new();
    assert_eq!(page.import(EXPORT_2), games_in(EXPORT_2).len());
    let (mut file, mut fixture) = (contents(&page.export()), contents(EXPORT_2));
    // A file does not say which host a game is in progress for, so only one for each set of rules stays so.
    for file in [&mut file, &mut fixture] {
        for game in file["games"].as_array_mut().unwrap() {
            game["inProgress"].take();
        }
    }
    assert_eq!(file, fixture);
}

#[test]
fn storage_of_version_3_opens_whole_even_from_the_database_alone() {
    let fixture = parse(include_str!("../fixtures/v3/storage.json"));
    for local in [&fixture["local"], &json!({})] {
        let mut page = Page::open(stores(local, &fixture["database"]), 1, None);
        assert_shows(&page, &fixture["state"]);
        assert_eq!(
            contents(&page.export()),
            contents(&fixture["export"].to_string())
        );
        page.run(Command::Pick(Mode::Classic, None));
        assert_eq!(page.tab.game().moves(), 20);
    }
}

#[test]
fn keys_spell_the_chance_of_a_4_as_javascript_does() {
    for (chance, spelling) in [
        (0.0, "0"),
        (1.0, "1"),
        (1e-6, "0.000001"),
        (1e-7, "1e-7"),
        (1.5e-9, "1.5e-9"),
    ] {
        let options = Options {
            four_chance: Some(chance),
            ..Options::default()
        };
        let page = Page::open(Stores::default(), 0, Some(options));
        let slot = format!("game:classic-4x4-once-{spelling}-2048");
        assert!(page.stores.local.contains_key(&slot), "{slot}");
    }
}
