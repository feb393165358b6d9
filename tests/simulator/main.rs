//! Drives libraries through seeded schedules: several tabs, stores that delay, reorder, fail, fill and get
//! cleared, crashes, and devices that swap exports. No game that was reported saved may be lost.
//!
//! `SCHEDULES` sets how many are run, and `FIRST_SCHEDULE` the seed of the first.
#![cfg(feature = "collection")]

mod collection;
mod device;
mod ending;
#[path = "../harness/mod.rs"]
mod harness;
mod items;
mod ledger;
mod mishaps;
mod window;

use std::panic::{AssertUnwindSafe, catch_unwind};

use rand::Rng;
use rand_pcg::Pcg64Mcg;

use device::Device;

/// Schedules that reach a race which the first few thousand do not.
const RARE: &[u64] = &[34_391, 245_001];

struct Dice(Pcg64Mcg);

impl Dice {
    fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    fn below(&mut self, count: usize) -> usize {
        (self.bits() % count as u64) as usize
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }
}

/// What the schedules have been through.
#[derive(Debug, Default)]
struct Counts {
    actions: usize,
    saved: usize,
    failures: usize,
    kills: usize,
    clears: usize,
    imports: usize,
    exports: usize,
}

fn run(seed: u64, counts: &mut Counts) -> Result<(), String> {
    let mut dice = Dice(rand::SeedableRng::seed_from_u64(seed));
    let mut devices: Vec<_> = (0..1 + dice.below(2)).map(|_| Device::default()).collect();
    let (mut files, is_swapping) = (Vec::new(), devices.len() > 1 && dice.one_in(10));
    for _ in 0..10 + dice.below(90) {
        counts.actions += 1;
        let index = dice.below(devices.len());
        devices[index].act(&mut dice, &mut files, counts)?;
        if is_swapping && dice.one_in(6) {
            devices[index].swap(&mut dice, &mut files, counts)?;
        }
    }
    devices
        .into_iter()
        .try_for_each(|device| device.finish(&mut dice, counts))
}

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |value| value.parse().expect("a whole number"))
}

#[test]
fn no_game_that_was_reported_saved_is_lost() {
    let (first, count) = (setting("FIRST_SCHEDULE", 0), setting("SCHEDULES", 2000));
    let mut counts = Counts::default();
    let rare = RARE
        .iter()
        .copied()
        .filter(|_| std::env::var("SCHEDULES").is_err());
    for seed in rare.chain(first..first + count) {
        let outcome = catch_unwind(AssertUnwindSafe(|| run(seed, &mut counts)));
        if let Err(fault) = outcome.unwrap_or_else(|cause| {
            Err(cause
                .downcast_ref::<&str>()
                .map_or("it panicked", |text| text)
                .into())
        }) {
            panic!("schedule {seed} failed: {fault}");
        }
        if (seed + 1) % 50_000 == 0 {
            println!("up to schedule {seed}: {counts:?}");
        }
    }
    println!("{count} schedules passed: {counts:?}");
    assert!(counts.saved > 0, "nothing was ever reported saved");
}
