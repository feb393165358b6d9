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
        let chance = best.rules.four_chance();
        assert_eq!(Best::parse(&best.write()), Ok(best));
        let mut catalogue = Catalogue::default();
        catalogue.add(Place::Library, &format!("best:{rows}x{cols}-{merge}-{chance}"), text);
        // A smaller chance has another spelling in its key.
        assert!(catalogue.statistics().len() == 1 || chance < 1e-6);
    }
});
