//! Reads the rules in an export file, and checks them.

use serde::Deserialize;

use crate::{MergeRule, Mode, Options, Rules};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct UncheckedRules {
    mode: Mode,
    rows: usize,
    cols: usize,
    merge: MergeRule,
    four_chance: f64,
    target: u64,
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rules = UncheckedRules::deserialize(deserializer)?;
        let options = Options {
            mode: rules.mode,
            rows: Some(rules.rows),
            cols: Some(rules.cols),
            merge: Some(rules.merge),
            four_chance: Some(rules.four_chance),
            target: Some(rules.target),
            ..Options::default()
        };
        options.rules().map_err(serde::de::Error::custom)
    }
}
