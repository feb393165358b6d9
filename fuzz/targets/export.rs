//! The export file.
#![no_main]

use libfuzzer_sys::fuzz_target;
use twenty48::collection::Collection;
use twenty48_fuzz::seed;

const SAMPLES: [&str; 3] = [
    include_str!("../../tests/fixtures/v2/coached-export.json"),
    include_str!("../../tests/fixtures/v1/export.json"),
    include_str!("../../tests/fixtures/v2/export.json"),
];

fuzz_target!(init: seed("export", SAMPLES), |file: &[u8]| {
    let import = match Collection::default().import(file) {
        Ok(import) => import,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    assert!(twenty48::Game::load(file).is_err());
    let collection = Collection {
        earlier: import.games.into_iter().map(|game| game.text).collect(),
        pieces: import.pieces,
        bests: import.bests.into_iter().map(|best| best.text).collect(),
        ..Collection::default()
    };
    collection.statistics();
    collection.list();
    let exported = collection.export();
    let json: serde_json::Value = serde_json::from_str(&exported).unwrap();
    assert_eq!(json["damaged"], serde_json::json!([]));
    assert!(collection.import(exported.as_bytes()).unwrap().games.is_empty());
});
