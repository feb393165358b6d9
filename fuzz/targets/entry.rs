//! An autosave entry of either version. The fixtures' entries serve as its pieces.
#![no_main]

use libfuzzer_sys::fuzz_target;
use twenty48::collection::{Catalogue, Place};
use twenty48::record::Entry;
use twenty48_fuzz::{piece, play_on, records, seal, seed, unseal};

fuzz_target!(init: seed("entry", records("t48e").map(unseal)), |payload: &[u8]| {
    let text = seal("t48e", payload);
    let Ok(entry) = Entry::parse(&text) else { return };
    let mut catalogue = Catalogue::default();
    catalogue.add(Place::Library, "game:", text);
    assert!(catalogue.list().len() <= 1 && catalogue.statistics().len() <= 1);
    if let Ok(mut game) = entry.restore(&piece) {
        play_on(entry, &mut game, &piece);
    }
});
