//! The payload of an autosave entry. The fixtures' entries serve as its pieces.
#![no_main]

use libfuzzer_sys::fuzz_target;
use twenty48::collection::Collection;
use twenty48::record::Entry;
use twenty48_fuzz::{play_on, records, seal, seed, unseal};

/// The fixture's piece of the depth that the name gives, whatever its id.
fn piece(name: &str) -> Option<String> {
    let depth = name.rsplit(':').nth(1)?;
    let storage = include_str!("../../tests/fixtures/v1/storage.json");
    let line = storage
        .lines()
        .find(|line| line.contains("piece:") && line.contains(&format!(":{depth}:")))?;
    line.split('"').nth(3).map(String::from)
}

fuzz_target!(init: seed("entry", records("t48e").map(unseal)), |payload: &[u8]| {
    let text = seal("t48e", payload);
    let Ok(entry) = Entry::parse(&text) else { return };
    let collection = Collection { current: vec![text], ..Collection::default() };
    assert!(collection.list().len() <= 1 && collection.statistics().len() <= 1);
    if let Ok(mut game) = entry.restore(&piece) {
        play_on(entry, &mut game, &piece);
    }
});
