//! Statistics, export and import.

use serde_json::{Value, json};
use twenty48::collection::{BackupError, Catalogue, LONGEST_BACKUP, Merge, Place, Tag};
use twenty48::library::{Amendment, Step};
use twenty48::record::{Best, Card, Entry};
use twenty48::{Direction, Game, Options};

use crate::common::long_game;
use crate::harness::{Stores, export};
use crate::page::Page;

/// A page with earlier games, played in this order, and the records that they set.
fn collection(games: &[(&str, &Game)]) -> Page {
    let mut stores = Stores::default();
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
        stores
            .database
            .insert(format!("earlier:{id}"), entry.write(game));
        let best = Best::of(&entry);
        records.get_or_insert(best.clone()).merge(&best);
    }
    let best = records.map(|best| ("backup:best:8x8-once-0.1".into(), best.write()));
    stores.database.extend(best);
    Page::open(stores, 0, None)
}

/// The number of games in a file, unless it is refused.
fn count_games(file: &[u8]) -> Result<usize, BackupError> {
    let (catalogue, mut merge) = (Catalogue::default(), Merge::new(file)?);
    while merge.step(&catalogue)? {}
    Ok(merge.count())
}

#[test]
fn statistics_count_ranked_games() {
    let (short, long, mut helped) = (long_game(40), long_game(3000), long_game(5000));
    helped.mark_assisted();
    let mut all = collection(&[
        ("a", &long),
        ("b", &short),
        ("c", &helped),
        ("d", &long_game(0)),
    ]);
    let [figures] = &all.catalogue().statistics()[..] else {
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
    let tags: Vec<_> = all.list().into_iter().map(|game| game.tags).collect();
    assert_eq!(tags, [&[Tag::Won, Tag::Assisted][..], &[], &[Tag::Won]]);
}

#[test]
fn an_export_carries_everything_to_an_empty_collection() {
    let mut all = collection(&[("a", &long_game(5000)), ("b", &long_game(9))]);
    let mut copy = Page::new();
    assert_eq!(copy.import(&all.export()), 2);
    assert_eq!(copy.export(), all.export());
    assert_eq!(copy.import(&all.export()), 0);
}

#[test]
fn importing_keeps_the_longer_game_both_forks_and_the_higher_best() {
    let mut all = collection(&[("a", &long_game(100))]);
    assert_eq!(
        all.import(&collection(&[("a", &long_game(40))]).export()),
        0
    );
    assert_eq!(
        all.catalogue().statistics()[0].best_score,
        long_game(100).score()
    );
    assert_eq!(
        all.import(&collection(&[("a", &long_game(200))]).export()),
        1
    );
    assert_eq!(all.moves(), [200]);

    let mut fork = long_game(100);
    assert!(fork.step(Direction::Right) && fork.step(Direction::Left));
    let file = collection(&[("a", &fork)]).export();
    assert_eq!((all.import(&file), all.import(&file)), (1, 0));
    assert_eq!(all.moves(), [200, 102]);
    assert_eq!(
        all.catalogue().statistics()[0].best_score,
        long_game(200).score()
    );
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
        utf16(&marked, u16::to_be_bytes),
        format!("My games {{all}}\n\n```json\n{file}\n```\nSee you.").into(),
        format!("twenty48-export.json\n{file}").into(),
        format!("> {}", file.replace('\n', "\n> ")).into(),
    ] {
        let bytes: Vec<u8> = bytes;
        assert_eq!(count_games(&bytes).unwrap(), 1);
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let file = collection(&[("a", &long_game(9))]).export();
    let refusal = |text: &str| count_games(text.as_bytes()).unwrap_err();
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
    let mut huge: Value = serde_json::from_str(&file).unwrap();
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
    assert!(matches!(refusal(&deep), BackupError::TooMany(100, _)));
    let titled = format!(
        "Title\n\n{}",
        file.replacen("\"version\":", "\"version\"", 1)
    );
    assert!(refusal(&titled).to_string().contains("line 5 "));
    let wordy = file.replace(
        "\"version\": 1",
        &format!("\"version\": \"{}\"", "é".repeat(9000)),
    );
    assert!(refusal(&wordy).to_string().len() < 500);
    assert_eq!(
        refusal(&file.replace("\"a\"", "\"\0\"")),
        BackupError::NotText
    );
}

fn small_export() -> Value {
    serde_json::from_str(&collection(&[("a", &long_game(9))]).export()).unwrap()
}

#[test]
fn each_part_of_a_file_may_reach_its_limit_and_not_pass_it() {
    let best = &small_export()["bests"][0];
    let numbers = |count| json!(vec![1; count]);
    let names = |count| Value::from_iter((0..count).map(|name: usize| (name.to_string(), "")));
    let nested = |depth| (1..depth).fold(json!(0), |inner, _| json!([inner]));
    type Make<'a> = &'a dyn Fn(usize) -> Value;
    let parts: [(&str, usize, Make); 8] = [
        ("/games/0/reachedMs", 64, &numbers),
        ("/bests/0/fastestMs", 64, &numbers),
        ("/bests", 1000, &|count| json!(vec![best; count])),
        ("/damaged", 10_000, &|count| json!(vec!["x"; count])),
        ("/settings", 1000, &names),
        ("/unknown", 400_000, &numbers),
        ("/unknown", 1_000_000, &|length| json!("x".repeat(length))),
        ("/unknown", 100, &nested),
    ];
    for (path, limit, make) in parts {
        let import = |size| {
            let mut file = small_export();
            file["unknown"] = Value::Null;
            *file.pointer_mut(path).unwrap() = make(size);
            count_games(file.to_string().as_bytes())
        };
        assert_eq!(import(limit).unwrap(), 1, "{path}");
        let cause = import(limit + 1).unwrap_err();
        assert!(
            matches!(cause, BackupError::TooMany(most, _) if most == limit),
            "{path}: {cause}"
        );
    }
}

#[test]
fn a_list_is_refused_at_its_limit_and_not_at_its_end() {
    for (start, entry, named) in [
        (r#""games":[{"reachedMs":["#, "1,", "reachedMs"),
        (r#""games":["#, "{},", "games"),
        (r#""games":[[["#, "1,", "one entry"),
        (r#""challenges":["#, r#""","#, "challenges"),
        (r#""damaged":["#, r#""","#, "damaged texts"),
    ] {
        let endless = format!(
            r#"{{"format":"twenty48-export",{start}{}"#,
            entry.repeat(400_001)
        );
        let message = Merge::new(endless.as_bytes()).unwrap_err().to_string();
        assert!(
            message.contains("too many") && message.contains(named),
            "{message}"
        );
    }
}

#[test]
fn damaged_texts_go_to_the_database_in_batches_and_only_once() {
    let texts = Vec::from_iter((0..4000).map(|number| format!("text {number:04}")));
    let mut file = small_export();
    (file["games"], file["damaged"]) = (json!([]), json!(texts));
    let mut catalogue = Catalogue::default();
    for batches in [10, 0] {
        let mut merge = Merge::new(file.to_string().as_bytes()).unwrap();
        while merge.step(&catalogue).unwrap() {}
        let mut writes = Vec::new();
        while let Some(amendment) = merge.amendment(&catalogue) {
            match amendment {
                Amendment::Write { steps } => writes.push(steps),
                Amendment::Set { key, .. } => assert!(!key.starts_with("damaged:")),
                Amendment::Offer { .. } => {}
            }
        }
        assert_eq!(writes.len(), batches);
        for step in writes.into_iter().flatten() {
            let Step::Put { key, text } = step else {
                panic!("only puts")
            };
            catalogue.add(Place::Database, &key, text);
        }
    }
    let file: Value = serde_json::from_str(&export(&catalogue)).unwrap();
    assert_eq!(file["damaged"], json!(texts));
}

#[test]
fn our_own_export_keeps_to_the_limits() {
    let mut all = collection(&[("a", &long_game(9))]);
    let own = Best::parse(&all.stores.database["backup:best:8x8-once-0.1"]).unwrap();
    let mut catalogue = all.catalogue();
    for chance in (1..=1000).map(|step| f64::from(step) / 1e6) {
        let options = Options {
            four_chance: Some(chance),
            ..Options::default()
        };
        let (rules, score) = (options.rules().unwrap(), 4);
        let best = Best {
            rules,
            score,
            ..own.clone()
        };
        catalogue.add(
            Place::Database,
            &format!("best:4x4-once-{chance}"),
            best.write(),
        );
    }
    for text in (0..10_000)
        .map(|number| number.to_string())
        .chain(["t48e cut off".into()])
    {
        catalogue.add(Place::Database, "damaged:", text);
    }
    let text = export(&catalogue);
    assert_eq!(count_games(text.as_bytes()), Ok(1));
    let file: Value = serde_json::from_str(&text).unwrap();
    let [bests, damaged] = ["bests", "damaged"].map(|name| file[name].as_array().unwrap());
    assert_eq!((bests.len(), damaged.len()), (1000, 10_000));
    assert!(bests.contains(&json!(own)));
    assert_eq!(damaged[0], "t48e cut off");

    let mut catalogue = all.catalogue();
    // Each of these characters takes six bytes in JSON.
    for letter in ["\u{1}", "\u{2}"] {
        catalogue.add(
            Place::Database,
            "damaged:",
            letter.repeat(LONGEST_BACKUP / 11),
        );
    }
    assert!((LONGEST_BACKUP / 2..=LONGEST_BACKUP).contains(&export(&catalogue).len()));
}

#[test]
fn an_export_of_format_1_keeps_opening() {
    let mut all = Page::new();
    assert_eq!(all.import(include_str!("../fixtures/v1/export.json")), 3);
    let moves: Vec<_> = all.list().iter().map(|game| game.moves).collect();
    assert_eq!(moves, [29, 5000, 60]);
    assert_eq!(all.catalogue().statistics().len(), 2);
}
