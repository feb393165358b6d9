//! The payload of a player's records.
#![no_main]

use libfuzzer_sys::fuzz_target;
use twenty48::collection::{Catalogue, Place};
use twenty48::record::Best;
use twenty48_fuzz::{records, seal, seed, unseal};

fuzz_target!(init: seed("best", records("t48b").map(unseal)), |payload: &[u8]| {
    let text = seal("t48b", payload);
    if let Ok(best) = Best::parse(&text) {
        let (rows, cols, merge) = (best.rules.rows(), best.rules.cols(), best.rules.merge().name());
        // A key has the chance as JavaScript writes it, which is not always as Rust does.
        let chance = ryu_js::Buffer::new().format(best.rules.four_chance()).to_owned();
        assert_eq!(Best::parse(&best.write()), Ok(best));
        let mut catalogue = Catalogue::default();
        catalogue.add(Place::Library, &format!("best:{rows}x{cols}-{merge}-{chance}"), text);
        assert_eq!(catalogue.statistics().len(), 1);
    }
});
