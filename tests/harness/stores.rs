use std::collections::BTreeMap;

use twenty48::library::{Outcome, Step};

pub type Texts = BTreeMap<String, String>;

/// One device's storage.
#[derive(Clone, Default)]
pub struct Stores {
    pub local: Texts,
    /// The local store as it last reached the disk.
    pub local_on_disk: Texts,
    /// The characters that fit in the local store, if there is a limit.
    pub quota: Option<usize>,
    pub database: Texts,
}

impl Stores {
    /// As in browsers, a write that takes no more room succeeds even past the quota.
    pub fn write_local(&mut self, key: &str, text: &str) -> bool {
        let size = |(key, text): (&String, &String)| key.len() + text.len();
        let before = self.local.get_key_value(key).map_or(0, size);
        let after = key.len() + text.len();
        let overflows = |quota| self.local.iter().map(size).sum::<usize>() - before + after > quota;
        if text.is_empty() {
            self.local.remove(key);
        } else if after > before && self.quota.is_some_and(overflows) {
            return false;
        } else {
            self.local.insert(key.into(), text.into());
        }
        true
    }

    pub fn cut_power(&mut self) {
        self.local = self.local_on_disk.clone();
    }

    pub fn read(&self, start: &str) -> Vec<(String, String)> {
        let texts = self
            .database
            .range(start.to_string()..)
            .take_while(|(key, _)| key.starts_with(start));
        texts
            .map(|(key, text)| (key.clone(), text.clone()))
            .collect()
    }
}

/// Takes all of the steps, or none.
pub fn apply(database: &mut Texts, steps: &[Step]) -> Outcome {
    let mut undo = Vec::new();
    for step in steps {
        let is_met = match step {
            Step::Expect { from, to, count } => {
                database.range(from.clone()..=to.clone()).count() == *count
            }
            Step::Replace { key, old, text } => {
                [old, text].contains(&&database.get(key).cloned().unwrap_or_default())
            }
            _ => true,
        };
        match step {
            Step::Put { key, text } | Step::Replace { key, text, .. } if is_met => {
                undo.push((key.clone(), database.insert(key.clone(), text.clone())))
            }
            Step::Remove { from, to } => {
                let keys: Vec<_> = database
                    .range(from.clone()..=to.clone())
                    .map(|(key, _)| key.clone())
                    .collect();
                undo.extend(
                    keys.into_iter()
                        .map(|key| (key.clone(), database.remove(&key))),
                );
            }
            _ if !is_met => {
                for (key, text) in undo.into_iter().rev() {
                    match text {
                        Some(text) => database.insert(key, text),
                        None => database.remove(&key),
                    };
                }
                return Outcome::Unmet;
            }
            _ => {}
        }
    }
    Outcome::Done
}
