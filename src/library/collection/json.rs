//! Rules as JSON has them.

use serde::{Deserialize, Serialize};

use crate::{MergeRule, Mode, Options, Rules};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct NamedRules {
    mode: String,
    rows: usize,
    cols: usize,
    merge: String,
    four_chance: f64,
    target: u64,
}

impl NamedRules {
    fn check(&self) -> Option<Rules> {
        let options = Options {
            mode: Mode::from_name(&self.mode)?,
            rows: Some(self.rows),
            cols: Some(self.cols),
            merge: Some(MergeRule::from_name(&self.merge)?),
            four_chance: Some(self.four_chance),
            target: Some(self.target),
            ..Options::default()
        };
        options.rules().ok()
    }
}

impl Serialize for Rules {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let named = NamedRules {
            mode: self.mode.name().into(),
            rows: self.rows,
            cols: self.cols,
            merge: self.merge.name().into(),
            four_chance: self.four_chance,
            target: self.target,
        };
        named.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rules = NamedRules::deserialize(deserializer)?.check();
        rules.ok_or_else(|| serde::de::Error::custom("invalid rules"))
    }
}
