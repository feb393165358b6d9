//! The payloads of progress in Learn and of a kept review.
#![no_main]

use libfuzzer_sys::fuzz_target;
use twenty48::Direction;
use twenty48::record::{KeptReview, Progress};
use twenty48::training::{Exercise, LEVELS, THEMES, overview};
use twenty48_fuzz::{records, seal, seed, unseal};

fuzz_target!(init: seed("progress", records("t48p").chain(records("t48r")).map(unseal)), |payload: &[u8]| {
    if let Ok(review) = KeptReview::parse(&seal("t48r", payload)) {
        assert_eq!(KeptReview::parse(&review.write()), Ok(review));
    }
    let Ok(mut progress) = Progress::parse(&seal("t48p", payload)) else {
        return;
    };
    assert_eq!(Progress::parse(&progress.write()).as_ref(), Ok(&progress));
    overview(&progress);
    let puzzle = Exercise::puzzle(THEMES[0], LEVELS[0], &progress);
    for mut exercise in [Exercise::mistake(&progress), puzzle].into_iter().flatten() {
        for direction in Direction::ALL {
            exercise.clone().answer(direction);
        }
        while let Some(direction) = exercise.solution() {
            exercise.answer(direction);
        }
        assert!(exercise.is_done());
        exercise.record(&mut progress);
    }
    Progress::parse(&progress.write()).unwrap();
});
