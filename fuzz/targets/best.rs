//! The payload of a player's records.
#![no_main]

use libfuzzer_sys::fuzz_target;
use twenty48::collection::Collection;
use twenty48::record::Best;
use twenty48_fuzz::{records, seal, seed, unseal};

fuzz_target!(init: seed("best", records("t48b").map(unseal)), |payload: &[u8]| {
    let text = seal("t48b", payload);
    if let Ok(best) = Best::parse(&text) {
        assert_eq!(Best::parse(&best.write()), Ok(best));
        let collection = Collection { bests: vec![text], ..Collection::default() };
        assert_eq!(collection.statistics().len(), 1);
    }
});
