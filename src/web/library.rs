//! The `Library` class: all that the first screen needs of the core.

use wasm_bindgen::prelude::*;

use super::options::{read_direction, read_options, refusal};
use super::plain::{Plain, list, object};
use super::write_chance;
use crate::library::{self, Change, Command, Effect, Notice, Now, Outcome, Step};
use crate::record::Origin;
use crate::{Game, OptionError};

/// One element's games. It is no public API.
#[wasm_bindgen]
pub struct Library(library::Library);

/// The rules that these options ask for. A bad or unknown option throws an `Error` that names it.
#[wasm_bindgen(js_name = rulesOf, unchecked_return_type = "Rules")]
pub fn rules_of(
    #[wasm_bindgen(unchecked_param_type = "GameOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(read_options(&options)?.rules().map_err(refusal)?.plain())
}

#[wasm_bindgen]
impl Library {
    /// An empty library.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Library, JsValue> {
        let entropy = getrandom::u64().map_err(|_| refusal(OptionError::NoRandomSource))?;
        Ok(Self(library::Library::new(entropy, write_chance)))
    }

    /// Gives the time by both clocks.
    pub fn tick(&mut self, date: f64, steady: f64, is_visible: bool) {
        let (date, steady) = (date as u64, steady as u64);
        self.0.tick(Now { date, steady }, is_visible);
    }

    /// Gives one input. Its answer, where it has one, is described with `Inputs`.
    #[wasm_bindgen(skip_typescript)]
    pub fn give(&mut self, name: &str, a: JsValue, b: JsValue, c: JsValue) -> Result<JsValue, JsValue> {
        let library = &mut self.0;
        let [first, second] = [&a, &b].map(|value| value.as_string().unwrap_or_default());
        let is_done = a.is_truthy();
        match name {
            "configure" if !is_done => drop(library.configure(None)),
            "configure" => (library.configure(Some(read_options(&a)?))).map_err(refusal)?,
            "localChanged" => library.local_changed(&first, &second),
            "localWritten" => library.local_written(is_done),
            "found" => library.database_found(first, second),
            "read" => library.database_read(is_done),
            "written" => library.database_written(&first, read_outcome(&second)),
            "lost" => library.database_lost(),
            "wake" => library.wake(),
            "pause" => library.pause(),
            "set" => library.set(&first, &second),
            "resume" => library.resume(&first),
            "suspend" => return Ok(library.suspend().plain()),
            "get" => return Ok(library.get(&first).plain()),
            "unsaved" => return Ok(list(&mut library.unsaved().map(|pair| pair.plain()))),
            "isWaiting" => return Ok(library.is_waiting().plain()),
            "shouldAskForPersistence" => return Ok(library.should_ask_for_persistence().plain()),
            "isCrowded" => {
                let [size, limit] = [a, b].map(|value| value.as_f64().unwrap_or(0.0));
                return Ok(library.is_crowded(size, limit).plain());
            }
            "save" => return Ok(library.game().map(Game::save).as_deref().plain()),
            _ => match read_command(name, &a, &c, first, &second)? {
                Some(command) => library.run(command),
                None => return Ok(JsValue::TRUE),
            },
        }
        Ok(JsValue::UNDEFINED)
    }

    /// The next thing to do, if any.
    #[wasm_bindgen(js_name = nextEffect, unchecked_return_type = "Effect | null")]
    pub fn next_effect(&mut self) -> JsValue {
        let Some(effect) = self.0.next_effect() else {
            return JsValue::NULL;
        };
        let parts: [&dyn Plain; 3] = match &effect {
            Effect::Show(change) => [&"show", change, &self.0],
            Effect::Tell(notice) => [&"tell", notice, &false],
            Effect::WriteLocal(key, text) => [&"writeLocal", key, text],
            Effect::ReadDatabase(starts) => [&"readDatabase", starts, &false],
            Effect::WriteDatabase(name, steps) => [&"writeDatabase", name, steps],
            Effect::Wake(ms) => [&"wake", ms, &false],
            Effect::Pause => [&"pause", &false, &false],
        };
        list(&mut parts.iter().map(|part| part.plain()))
    }
}

/// Gives `None` for a save that does not open. The full build has the words for why.
fn read_command(
    name: &str,
    a: &JsValue,
    c: &JsValue,
    first: String,
    second: &str,
) -> Result<Option<Command>, JsValue> {
    let origin = Origin::from_name(second).unwrap_or_default();
    Ok(Some(match name {
        "move" => Command::Move(read_direction(a)?),
        "undo" => Command::Undo,
        "redo" => Command::Redo,
        "assist" => Command::Assist,
        "open" => Command::Open,
        "newGame" => Command::NewGame,
        "goBack" => Command::GoBack,
        "reopen" => Command::Reopen(first),
        "discard" => Command::Discard(first),
        "pick" => {
            let options = read_options(a)?;
            Command::Pick(options.mode, options.rows.zip(options.cols))
        }
        "deal" => Command::Start(Game::new(read_options(a)?).map_err(refusal)?.into(), origin),
        "practise" if first.is_empty() => Command::Practise(None),
        _ => match Game::resume(&first, &js_sys::Uint8Array::new(c).to_vec()) {
            Ok(game) if name == "practise" => Command::Practise(Some(game.into())),
            Ok(game) => Command::Start(game.into(), origin),
            Err(_) => return Ok(None),
        },
    }))
}

fn read_outcome(name: &str) -> Outcome {
    match name {
        "done" => Outcome::Done,
        "unmet" => Outcome::Unmet,
        _ => Outcome::Failed,
    }
}

/// A snapshot of the game on the board.
impl Plain for library::Library {
    fn plain(&self) -> JsValue {
        let Some(game) = self.game() else {
            return JsValue::NULL;
        };
        let state = object(&[
            ("board", game.board()),
            ("score", &game.score()),
            ("best", &self.best()),
            ("moves", &game.moves()),
            ("over", &game.is_over()),
            ("won", &game.is_won()),
        ]);
        object(&[
            ("state", &state),
            ("rules", game.rules()),
            ("canUndo", &game.can_undo()),
            ("canRedo", &game.can_redo()),
            ("canGoBack", &self.can_go_back()),
        ])
    }
}

impl Plain for Change {
    fn plain(&self) -> JsValue {
        let kind = match self {
            Self::Move(turn, wins) => {
                return object(&[("kind", &"move"), ("turn", turn), ("wins", wins)]);
            }
            Self::Blocked(direction) => {
                return object(&[("kind", &"blocked"), ("direction", &direction.name())]);
            }
            Self::Undo => "undo",
            Self::Redo => "redo",
            Self::Start => "start",
            Self::Sync => "sync",
        };
        object(&[("kind", &kind)])
    }
}

impl Plain for Notice {
    fn plain(&self) -> JsValue {
        match self {
            Self::Unsaved => "unsaved",
            Self::Recovered => "recovered",
            Self::Damaged => "damaged",
            Self::Newer => "newer",
            Self::Unreadable => "unreadable",
            Self::Grown => "grown",
        }
        .plain()
    }
}

impl Plain for Step {
    fn plain(&self) -> JsValue {
        match self {
            Self::Expect { from, to, count } => {
                object(&[("from", from), ("to", to), ("count", count)])
            }
            Self::Remove { from, to } => object(&[("from", from), ("to", to)]),
            Self::Put { key, text } => object(&[("key", key), ("text", text)]),
        }
    }
}
