//! The export file.
#![no_main]

use libfuzzer_sys::fuzz_target;
use twenty48::collection::{BackupError, Catalogue, Export, Merge, Place};
use twenty48::library::{Amendment, Step};
use twenty48_fuzz::seed;

const SAMPLES: [&str; 3] = [
    include_str!("../../tests/fixtures/v2/coached-export.json"),
    include_str!("../../tests/fixtures/v1/export.json"),
    include_str!("../../tests/fixtures/v2/export.json"),
];

/// Stores the file's games and records in the catalogue, and gives the number of games.
fn import(catalogue: &mut Catalogue, file: &[u8]) -> Result<usize, BackupError> {
    let mut merge = Merge::new(file)?;
    while merge.step(catalogue)? {}
    let amendments = Vec::from_iter(std::iter::from_fn(|| merge.amendment(catalogue)));
    for amendment in amendments {
        match amendment {
            Amendment::Set { key, text } => drop(catalogue.add(Place::Library, &key, text)),
            Amendment::Offer { .. } => {}
            Amendment::Write { steps } => {
                for step in steps {
                    if let Step::Put { key, text } = step
                        && !key.starts_with("damaged:")
                    {
                        catalogue.add(Place::Database, &key, text);
                    }
                }
            }
        }
    }
    Ok(merge.count())
}

fuzz_target!(init: seed("export", SAMPLES), |file: &[u8]| {
    let mut catalogue = Catalogue::default();
    if let Err(error) = import(&mut catalogue, file) {
        return assert!(!error.to_string().is_empty());
    }
    assert!(twenty48::Game::load(file).is_err());
    catalogue.statistics();
    catalogue.list().for_each(drop);
    let mut export = Export::default();
    let exported: String = std::iter::from_fn(|| export.step(&catalogue)).collect();
    let json: serde_json::Value = serde_json::from_str(&exported).unwrap();
    assert_eq!(json["damaged"], serde_json::json!([]));
    assert_eq!(import(&mut catalogue, exported.as_bytes()), Ok(0));
});
