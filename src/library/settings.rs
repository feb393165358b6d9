//! The player's settings. Each is stored under its own key with the time of its last change, so the
//! latest choice wins whichever tab or store has it.

use serde::de::value::{Error, StrDeserializer};
use serde::de::{DeserializeOwned, IntoDeserializer};
use serde::{Deserialize, Serialize};

use super::Library;
use super::items::{Source, stamped, unstamped};
use super::keys::{ORIGINAL_BEST, SETTING};
use super::local::Scan;

/// The name that the original game's best score has among the settings of an export file.
pub(super) const ORIGINAL_BEST_NAME: &str = "originalBest";
const LONGEST_LANGUAGE_TAG: usize = 35;
/// In bytes, for 24 characters of any script.
const LONGEST_NICKNAME: usize = 96;

/// All that the Settings screen offers. Where one is `None`, the host's attribute or the default applies.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Settings {
    /// The colours.
    pub theme: Option<Theme>,
    /// What the tiles show.
    pub tile_images: Option<TileImages>,
    /// How fast the tiles slide.
    pub motion: Option<Motion>,
    /// Buttons that move.
    pub arrows: Option<Switch>,
    /// Short tones.
    pub sound: Option<Switch>,
    /// Short buzzes.
    pub vibration: Option<Switch>,
    /// The playing time and splits.
    pub clock: Option<Switch>,
    /// A warning before a blunder.
    pub guard: Option<Switch>,
    /// A language tag, such as `zh-Hans`.
    pub lang: Option<String>,
    /// The name in the player's links. It is a space if they were asked and gave none.
    pub nickname: Option<String>,
}

impl Settings {
    /// Takes one choice, and says whether the Settings screen offers it. An empty value forgets the setting.
    pub fn choose(&mut self, name: &str, value: &str) -> bool {
        match name {
            "theme" => parse_into(&mut self.theme, value),
            "tile-images" => parse_into(&mut self.tile_images, value),
            "motion" => parse_into(&mut self.motion, value),
            "arrows" => parse_into(&mut self.arrows, value),
            "sound" => parse_into(&mut self.sound, value),
            "vibration" => parse_into(&mut self.vibration, value),
            "clock" => parse_into(&mut self.clock, value),
            "guard" => parse_into(&mut self.guard, value),
            "lang" if is_language_tag(value) => parse_into(&mut self.lang, value),
            "nickname" if value.len() <= LONGEST_NICKNAME => parse_into(&mut self.nickname, value),
            _ => false,
        }
    }
}

/// The values of [`Settings::theme`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Theme {
    Auto,
    Light,
    Dark,
    Contrast,
}

/// The values of [`Settings::tile_images`]. Only a host can give the address of other pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum TileImages {
    None,
    Garden,
}

/// The values of [`Settings::motion`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Motion {
    Slow,
    Normal,
    Fast,
    Off,
}

/// The values of a setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Switch {
    On,
    Off,
}

fn parse_into<Value: DeserializeOwned>(setting: &mut Option<Value>, text: &str) -> bool {
    let deserializer: StrDeserializer<Error> = text.into_deserializer();
    *setting = (Value::deserialize(deserializer).ok()).filter(|_| !text.is_empty());
    setting.is_some() || text.is_empty()
}

fn is_language_tag(text: &str) -> bool {
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-';
    text.len() <= LONGEST_LANGUAGE_TAG && text.bytes().all(is_allowed)
}

/// Where a value from an export file, or from storage of version 2, belongs. `None` if it is to be ignored.
pub(super) fn key_for(name: &str, value: &str) -> Option<String> {
    if name == ORIGINAL_BEST_NAME {
        return value.parse::<u64>().ok().map(|_| ORIGINAL_BEST.into());
    }
    let is_offered = !value.is_empty() && Settings::default().choose(name, value);
    is_offered.then(|| format!("{SETTING}{name}"))
}

impl Library {
    /// The player's settings. A stored value that the Settings screen does not offer is ignored.
    pub fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        for item in &self.items {
            if let Some(name) = item.key.strip_prefix(SETTING) {
                settings.choose(name, unstamped(&item.text));
            }
        }
        settings
    }

    /// Stores one choice, as [`Settings::choose`] takes it. Says whether the Settings screen offers it.
    pub fn change_setting(&mut self, name: &str, value: &str) -> bool {
        self.refresh(Scan::Full);
        let is_offered = Settings::default().choose(name, value);
        if is_offered {
            self.set_latest(&format!("{SETTING}{name}"), value);
        }
        is_offered
    }

    /// The best score that the player brought from the original 2048, or 0.
    pub fn original_best(&self) -> u64 {
        unstamped(self.get(ORIGINAL_BEST)).parse().unwrap_or(0)
    }

    /// Keeps this as the [`original_best`](Self::original_best), if it is higher.
    pub fn raise_original_best(&mut self, score: u64) {
        self.refresh(Scan::Full);
        if score > self.original_best() {
            self.set_latest(ORIGINAL_BEST, &score.to_string());
        }
    }

    /// Takes the settings out of the one text that storage of versions 1 and 2 has for them all. That is
    /// compact JSON such as `{"motion":"fast"}`, and no value worth keeping has a comma or an escape in it.
    pub(super) fn migrate_settings(&mut self, json: &str, source: Source) {
        // Both are older than any choice made since. The local store reaches the disk later, so it may be stale.
        let stamp = if source == Source::Database { 2 } else { 1 };
        for member in json.trim_matches(['{', '}']).split(',') {
            if let Some((name, value)) = member.split_once(':')
                && let [name, value] = [name, value].map(|text| text.trim_matches('"'))
                && let Some(key) = key_for(name, value)
            {
                self.merge_value(&key, &stamped(stamp, value), Source::Memory);
            }
        }
    }
}
