//! Which copies of a stored game a copy replaces.
//!
//! Copies wait in two stores and several tabs, and arrive in any order. A *run* is one
//! tab's unbroken play of a game, so a run's later copy replaces its earlier ones. A copy
//! lists where it left each run before its own, and so replaces those too.

use super::bytes::{Reader, Writer};

/// A copy that is more runs behind than this is no longer known to be outdated, and is kept.
const RUNS_REMEMBERED: usize = 8;

/// A point in a run. Stamps grow with every change, whatever the clock does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Version {
    pub run: u64,
    pub stamp: u64,
}

/// A copy's own version, and then its ancestors', latest first. Run 0 is none.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Lineage([Version; RUNS_REMEMBERED]);

impl Lineage {
    pub fn starting(version: Version) -> Self {
        let mut lineage = Self::default();
        lineage.advance(version);
        lineage
    }

    pub const fn version(&self) -> Version {
        self.0[0]
    }

    /// The last version of each run that this copy replaces, its own first.
    pub fn versions(&self) -> &[Version] {
        let known = self.0.iter().position(|version| version.run == 0);
        &self.0[..known.unwrap_or(RUNS_REMEMBERED)]
    }

    /// Whether this is that version, or came from it.
    pub fn covers(&self, other: Version) -> bool {
        (self.0.iter()).any(|own| own.run == other.run && own.stamp >= other.stamp)
    }

    pub fn advance(&mut self, next: Version) {
        if next.run != self.0[0].run {
            self.0.copy_within(..RUNS_REMEMBERED - 1, 1);
        }
        self.0[0] = next;
    }

    pub(super) fn write(&self, out: &mut Writer) {
        out.number(self.versions().len() as u64);
        self.versions().iter().for_each(|each| each.write(out));
    }

    pub(super) fn read(reader: &mut Reader) -> Self {
        let mut lineage = Self::default();
        for version in &mut lineage.0[..reader.count(RUNS_REMEMBERED, "lineage")] {
            *version = Version::read(reader);
        }
        lineage
    }
}

impl Version {
    /// A run's number, from any bits.
    pub const fn new(bits: u64, stamp: u64) -> Self {
        let run = bits >> 15 | 1;
        Self { run, stamp }
    }

    pub(super) fn write(self, out: &mut Writer) {
        out.numbers(&[self.run, self.stamp]);
    }

    pub(super) fn read(reader: &mut Reader) -> Self {
        Self {
            run: reader.number(),
            stamp: reader.number(),
        }
    }
}
