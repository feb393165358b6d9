//! Statistics, export and import.
#![cfg(feature = "collection")]

mod common;

use common::*;
use twenty48::collection::{BackupError, Collection};
use twenty48::record::{Best, Card, Entry};
use twenty48::{Direction, Game};

/// Earlier games, played in this order, with the records that they set.
fn collection(games: &[(&str, &Game)]) -> Collection {
    let mut all = Collection::default();
    let mut records: Option<Best> = None;
    for (index, (id, game)) in (0..).zip(games) {
        let card = Card {
            id: id.to_string(),
            updated: index,
            played_ms: 1000,
            reached_ms: vec![900 - index],
            ..Card::default()
        };
        let mut entry = Entry::new(card, game);
        all.earlier.push(entry.write(game));
        let best = Best::of(&entry);
        records.get_or_insert(best.clone()).merge(&best);
    }
    all.bests.extend(records.map(|best| best.write()));
    all
}

/// Stores an import as the menu does, and gives the number of games in it.
fn merge(into: &mut Collection, file: &str) -> usize {
    let import = into.import(file.as_bytes()).unwrap();
    for game in &import.games {
        (into.earlier).retain(|text| Entry::parse(text).unwrap().card.id != game.id);
        into.earlier.push(game.text.clone());
    }
    into.pieces.extend(import.pieces);
    into.bests = import.bests.into_iter().map(|best| best.text).collect();
    import.games.len()
}

#[test]
fn statistics_count_ranked_games() {
    let (short, long, mut helped) = (long_game(40), long_game(3000), long_game(5000));
    helped.mark_assisted();
    let all = collection(&[
        ("a", &long),
        ("b", &short),
        ("c", &helped),
        ("d", &long_game(0)),
    ]);
    let [figures] = &all.statistics()[..] else {
        panic!("one set of rules")
    };
    assert_eq!(
        (
            figures.games,
            figures.wins,
            figures.moves,
            figures.played_ms
        ),
        (2, 1, 3040, 2000)
    );
    assert_eq!(
        (figures.best_score, figures.best_tile),
        (long.score(), long.board().largest_tile())
    );
    assert_eq!(figures.recent, [long.score(), short.score()]);
    assert_eq!(figures.fastest_ms, [(128, 899)]);
    let tags: Vec<_> = all
        .list()
        .into_iter()
        .map(|game| game.tags.join(" "))
        .collect();
    assert_eq!(tags, ["won assisted", "", "won"]);
}

#[test]
fn an_export_carries_everything_to_an_empty_collection() {
    let all = collection(&[("a", &long_game(5000)), ("b", &long_game(9))]);
    let mut copy = Collection::default();
    assert_eq!(merge(&mut copy, &all.export()), 2);
    assert!(!copy.pieces.is_empty());
    assert_eq!(copy.export(), all.export());
    assert_eq!(merge(&mut copy, &all.export()), 0);
}

#[test]
fn importing_keeps_the_longer_game_both_forks_and_the_higher_best() {
    let moves = |all: &Collection| all.list().iter().map(|game| game.moves).collect::<Vec<_>>();
    let mut all = collection(&[("a", &long_game(100))]);
    assert_eq!(
        merge(&mut all, &collection(&[("a", &long_game(40))]).export()),
        0
    );
    assert_eq!(all.statistics()[0].best_score, long_game(100).score());
    assert_eq!(
        merge(&mut all, &collection(&[("a", &long_game(200))]).export()),
        1
    );
    assert_eq!(moves(&all), [200]);

    let mut fork = long_game(100);
    assert!(fork.step(Direction::Right) && fork.step(Direction::Left));
    let file = collection(&[("a", &fork)]).export();
    assert_eq!((merge(&mut all, &file), merge(&mut all, &file)), (1, 0));
    assert_eq!(moves(&all), [200, 102]);
    assert_eq!(all.statistics()[0].best_score, long_game(200).score());
}

#[test]
fn an_export_opens_however_an_editor_saved_it() {
    let file = collection(&[("a", &long_game(9))])
        .export()
        .replace('\n', "\r\n");
    let marked = format!("\u{feff}{file}");
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    for bytes in [
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&file, u16::to_be_bytes),
    ] {
        let bytes: Vec<u8> = bytes;
        assert_eq!(Collection::default().import(&bytes).unwrap().games.len(), 1);
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let file = collection(&[("a", &long_game(9))]).export();
    let refusal = |text: &str| Collection::default().import(text.as_bytes()).unwrap_err();
    assert_eq!(refusal("{}"), BackupError::Unknown);
    assert_eq!(
        refusal(&file.replace("\"version\": 1", "\"version\": 7")),
        BackupError::Newer(7)
    );
    assert!(refusal(&file[..200]).to_string().contains("line"));
    assert!(
        refusal(&file.replace("t48gA", "t48gB"))
            .to_string()
            .starts_with("Game 1")
    );
    let mut huge: serde_json::Value = serde_json::from_str(&file).unwrap();
    huge["bests"][0]["score"] = u64::MAX.into();
    assert_eq!(refusal(&huge.to_string()), BackupError::Best(1));
    huge["games"][0]["playedMs"] = u64::MAX.into();
    assert!(matches!(
        refusal(&huge.to_string()),
        BackupError::Game(1, _)
    ));
    let deep = format!(
        r#"{{"format":"twenty48-export","version":1,"games":{}"#,
        "[".repeat(100_000)
    );
    assert!(matches!(refusal(&deep), BackupError::Json(_)));
}

#[test]
fn an_export_of_format_1_keeps_opening() {
    let mut all = Collection::default();
    assert_eq!(merge(&mut all, include_str!("fixtures/v1/export.json")), 3);
    let moves: Vec<_> = all.list().iter().map(|game| game.moves).collect();
    assert_eq!(moves, [29, 5000, 60]);
    assert_eq!(all.statistics().len(), 2);
}
