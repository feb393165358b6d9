//! The text after `#challenge=` in a link.
#![no_main]

use libfuzzer_sys::fuzz_target;
use twenty48::record::Challenge;
use twenty48_fuzz::{check, seed};

const LINKS: &str = include_str!("../../tests/fixtures/v2/links.json");

fuzz_target!(init: seed("challenge", LINKS.split('"').filter_map(|text| text.strip_prefix("#challenge="))), |text: &str| {
    let challenge = Challenge::parse(text);
    if let Ok(challenge) = &challenge {
        let again = Challenge::parse(&challenge.write()).unwrap();
        assert_eq!((again.score(), again.is_checked()), (challenge.score(), challenge.is_checked()));
        assert!(challenge.is_for(&challenge.start()));
    }
    check(challenge.map(|challenge| challenge.start()));
});
