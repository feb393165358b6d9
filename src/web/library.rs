//! The `Library` class: all that the first screen needs of the core.

use wasm_bindgen::prelude::*;

use super::options::{read_direction, read_options, refusal};
use super::plain::{Object, Plain, array, plain, write_number};
use crate::library::{self, Change, Command, Effect, Notice, Now, Outcome, Step};
use crate::record::{Entry, Origin, Times};
use crate::{Game, OptionError};

/// One element's games. It is no public API.
#[wasm_bindgen]
pub struct Library(library::Library);

/// The rules that these options ask for. A bad or unknown option throws an `Error` that names it.
#[wasm_bindgen(js_name = rulesOf, unchecked_return_type = "Rules")]
pub fn rules_of(
    #[wasm_bindgen(unchecked_param_type = "GameOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(plain(&read_options(&options)?.rules().map_err(refusal)?))
}

#[wasm_bindgen]
impl Library {
    /// An empty library.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Library, JsValue> {
        let entropy = getrandom::u64().map_err(|_| refusal(OptionError::NoRandomSource))?;
        Ok(Self(library::Library::new(entropy, write_number)))
    }

    /// Gives the time by both clocks.
    pub fn tick(&mut self, date: f64, steady: f64, is_visible: bool) {
        let (date, steady) = (date as u64, steady as u64);
        self.0.tick(Now { date, steady }, is_visible);
    }

    /// Gives one input. Its answer, where it has one, is described with `Inputs`.
    #[wasm_bindgen(skip_typescript)]
    pub fn give(
        &mut self,
        name: &str,
        a: JsValue,
        b: JsValue,
        checkpoints: Option<Box<[u8]>>,
    ) -> Result<JsValue, JsValue> {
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
            "suspend" => return Ok(plain(&library.suspend())),
            "entry" => return Ok(plain(&library.entry_text())),
            "get" => return Ok(plain(&library.get(&first))),
            "unsaved" => return Ok(plain(&library.unsaved().collect::<Vec<_>>())),
            "isWaiting" => return Ok(plain(&library.is_waiting())),
            "shouldAskForPersistence" => return Ok(plain(&library.should_ask_for_persistence())),
            "isCrowded" => {
                let [size, limit] = [a, b].map(|value| value.as_f64().unwrap_or(0.0));
                return Ok(plain(&library.is_crowded(size, limit)));
            }
            "snapshot" => return Ok(plain(library)),
            "save" => return Ok(plain(&library.game().map(Game::save))),
            _ => match read_command(name, &a, &checkpoints.unwrap_or_default(), first, &second)? {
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
        plain(&parts)
    }
}

/// Gives `None` for a save that does not open. `Game.load` has the words for why.
fn read_command(
    name: &str,
    a: &JsValue,
    checkpoints: &[u8],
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
        "times" => Command::SetTimes(Times::from_bytes(checkpoints)),
        "goBack" => Command::GoBack,
        "reopen" => Command::Reopen(first),
        "discard" => Command::Discard(first),
        "pick" => {
            let options = read_options(a)?;
            Command::Pick(options.mode, options.rows.zip(options.cols))
        }
        "deal" => Command::Start(Game::new(read_options(a)?).map_err(refusal)?.into(), origin),
        _ => match Game::resume(&first, checkpoints) {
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

impl Plain for [&dyn Plain; 3] {
    fn write(&self, json: &mut String) {
        array(json, 3, &|json, index| self[index].write(json));
    }
}

/// A snapshot of the game on the board.
impl Plain for library::Library {
    fn write(&self, json: &mut String) {
        let Some(game) = self.game() else {
            return json.push_str("null");
        };
        let state = Object(
            "board score best moves over won",
            &[
                game.board(),
                &game.score(),
                &self.best(),
                &game.moves(),
                &game.is_over(),
                &game.is_won(),
            ],
        );
        Object(
            "state rules canUndo canRedo canGoBack isRanked origin",
            &[
                &state,
                game.rules(),
                &game.can_undo(),
                &game.can_redo(),
                &self.can_go_back(),
                &self.entry().is_some_and(Entry::is_ranked),
                &self.entry().map_or(0, |entry| entry.origin() as u8),
            ],
        )
        .write(json);
    }
}

impl Plain for Change {
    fn write(&self, json: &mut String) {
        let kind = match self {
            Self::Move(turn, wins) => {
                return Object("kind turn wins", &[&"move", turn, wins]).write(json);
            }
            Self::Blocked(direction) => {
                return Object("kind direction", &[&"blocked", &direction.name()]).write(json);
            }
            Self::Undo => "undo",
            Self::Redo => "redo",
            Self::Start => "start",
            Self::Sync => "sync",
        };
        Object("kind", &[&kind]).write(json);
    }
}

impl Plain for Notice {
    fn write(&self, json: &mut String) {
        match self {
            Self::Unsaved => "unsaved",
            Self::Recovered => "recovered",
            Self::Damaged => "damaged",
            Self::Newer => "newer",
            Self::Unreadable => "unreadable",
            Self::Grown => "grown",
        }
        .write(json);
    }
}

impl Plain for Step {
    fn write(&self, json: &mut String) {
        match self {
            Self::Expect { from, to, count } => {
                Object("from to count", &[from, to, count]).write(json)
            }
            Self::Remove { from, to } => Object("from to", &[from, to]).write(json),
            Self::Put { key, text } => Object("key text", &[key, text]).write(json),
        }
    }
}
