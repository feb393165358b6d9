//! The `Library` class. `crate::library` explains each of its members.

use std::rc::Rc;

use js_sys::Function;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arguments::{read_amendment, read_name, read_pairs, read_suspended};
use super::browser::Browser;
use super::session::Session;
use crate::library::{self, Amendment, Clock, Command, Outcome, Settings, Snapshot, Suspended};
use crate::record::{Origin, Times};
use crate::web::game::{Game, Owner};
use crate::web::options::{GameOptions, read_options};
use crate::web::{Js, error, to_js};
use crate::{OptionError, Rules};

type Done = Result<(), JsValue>;

/// Keys with their texts.
#[derive(Serialize, Tsify)]
pub struct Texts(Vec<(String, String)>);

/// The rules that these options ask for. A bad or unknown option throws an `Error` that names it.
#[wasm_bindgen(js_name = rulesOf)]
pub fn rules_of(options: Ts<GameOptions>) -> Js<Rules> {
    to_js(&read_options(&options.into())?.rules().map_err(error)?)
}

/// One element's games. It is no public API.
#[wasm_bindgen]
pub struct Library(Rc<Session>);

/// The game on the board.
#[wasm_bindgen]
impl Library {
    /// With an empty `prefix`, it leaves localStorage alone.
    #[wasm_bindgen(constructor)]
    pub fn new(
        prefix: String,
        element: web_sys::Node,
        #[wasm_bindgen(unchecked_param_type = "(effect: Effect) => void")] on_effect: Function,
    ) -> Result<Library, JsValue> {
        let entropy = getrandom::u64().map_err(|_| error(OptionError::NoRandomSource))?;
        let library = library::Library::new(entropy, Box::new(Browser { element, prefix }));
        Ok(Self(Rc::new(Session::new(library, on_effect))))
    }

    /// A handle on whichever game is on the board, once there is one. Free it with the library.
    pub fn game(&self) -> Option<Game> {
        let has_game = self.0.library().game().is_some();
        has_game.then(|| Game(Owner::Library(self.0.clone())))
    }

    /// That game, as the page shows it.
    pub fn snapshot(&self) -> Result<Option<Ts<Snapshot>>, JsValue> {
        self.0.library().snapshot().as_ref().map(to_js).transpose()
    }

    /// That game's playing time at this moment.
    pub fn clock(&self) -> Js<Clock> {
        to_js(&self.0.library().clock())
    }

    /// Stops the clock while the player is on another screen, or lets it run again.
    #[wasm_bindgen(js_name = setClockPaused)]
    pub fn set_clock_paused(&self, paused: bool) {
        self.0.update(|library| library.set_clock_paused(paused))
    }

    /// That game, as it is stored.
    #[wasm_bindgen(getter)]
    pub fn entry(&self) -> String {
        self.0.library().entry_text().into()
    }

    /// Whether commands are waiting for the database.
    #[wasm_bindgen(getter = isWaiting)]
    pub fn is_waiting(&self) -> bool {
        self.0.library().is_waiting()
    }

    /// Sets the host's options, if it has any.
    pub fn configure(&self, options: Option<Ts<GameOptions>>) -> Done {
        let options = options.map(|it| read_options(&it.into())).transpose()?;
        (self.0.update(|library| library.configure(options))).map_err(error)
    }

    /// Makes every game strict, or only a daily game's first try.
    #[wasm_bindgen(js_name = setStrict)]
    pub fn set_strict(&self, is_strict: bool) {
        self.0.update(|library| library.set_strict(is_strict))
    }

    /// Opens the game that a page starts on.
    pub fn open(&self, has_picker: bool) {
        self.run(if has_picker {
            Command::OpenLast
        } else {
            Command::Open
        })
    }

    /// Opens the game that the host's options describe.
    #[wasm_bindgen(js_name = openHostGame)]
    pub fn open_host_game(&self) {
        self.run(Command::OpenHostGame)
    }

    /// Opens the game of a mode, and of a size if that is given.
    pub fn pick(&self, choice: Ts<GameOptions>) -> Done {
        let options = read_options(&choice.into())?;
        self.run(Command::Pick(options.mode, options.rows.zip(options.cols)));
        Ok(())
    }

    /// Deals another game like the one on the board.
    #[wasm_bindgen(js_name = newGame)]
    pub fn new_game(&self) {
        self.run(Command::NewGame)
    }

    /// The same, unless an ordinary game is waiting behind the daily game or a challenge.
    #[wasm_bindgen(js_name = nextGame)]
    pub fn next_game(&self) {
        self.run(Command::NextGame)
    }

    /// Deals a game with these options.
    pub fn deal(&self, options: Ts<GameOptions>) -> Done {
        let game = crate::Game::new(read_options(&options.into())?).map_err(error)?;
        self.run(Command::Start(game.into(), Origin::Played));
        Ok(())
    }

    /// Puts a save on the board, and says whether it opened. Its checkpoints spare the replay.
    pub fn start(
        &self,
        save: &str,
        origin: Ts<Origin>,
        checkpoints: Option<Vec<u8>>,
    ) -> Result<bool, JsValue> {
        let Ok(game) = crate::Game::resume(save, &checkpoints.unwrap_or_default()) else {
            return Ok(false);
        };
        self.run(Command::Start(game.into(), read_name(origin)?));
        Ok(true)
    }

    /// Goes on with an unfinished try at this daily game or challenge, or else starts it.
    #[wasm_bindgen(js_name = resumeOrStart)]
    pub fn resume_or_start(&self, save: &str, origin: Ts<Origin>) -> Done {
        // The page makes these saves itself, so the first download needs no words for their faults.
        let game = crate::Game::from_save(save).map_err(|_| error("This save does not open."))?;
        self.run(Command::ResumeOrStart(game.into(), read_name(origin)?));
        Ok(())
    }

    /// Gives the game on the board the clock that it had where it came from.
    #[wasm_bindgen(js_name = setTimes)]
    pub fn set_times(&self, played_ms: f64, reached_ms: &[f64]) {
        self.run(Command::SetTimes(Times {
            played_ms: played_ms as u64,
            reached_ms: reached_ms.iter().map(|&ms| ms as u64).collect(),
        }))
    }

    /// Puts a stored game on the board.
    pub fn reopen(&self, entry: String) {
        self.run(Command::Reopen(entry))
    }

    /// Reopens the game that this one replaced.
    #[wasm_bindgen(js_name = goBack)]
    pub fn go_back(&self) {
        self.run(Command::GoBack)
    }

    /// Takes a stored game off the board for good.
    pub fn discard(&self, entry: String) {
        self.run(Command::Discard(entry))
    }

    fn run(&self, command: Command) {
        self.0.run(command);
    }
}

/// Settings, progress and flags.
#[wasm_bindgen]
impl Library {
    /// The player's settings.
    #[wasm_bindgen(getter)]
    pub fn settings(&self) -> Js<Settings> {
        to_js(&self.0.library().settings())
    }

    /// Stores one setting, and says whether there is such a choice. An empty value forgets the setting.
    #[wasm_bindgen(js_name = changeSetting)]
    pub fn change_setting(&self, name: &str, value: &str) -> bool {
        (self.0).update(|library| library.change_setting(name, value))
    }

    /// The best score that the player brought from the original 2048, or 0.
    #[wasm_bindgen(getter = originalBest)]
    pub fn original_best(&self) -> f64 {
        self.0.library().original_best() as f64
    }

    /// Keeps this as the `originalBest`, if it is higher.
    #[wasm_bindgen(js_name = raiseOriginalBest)]
    pub fn raise_original_best(&self, score: f64) {
        (self.0).update(|library| library.raise_original_best(score as u64))
    }

    /// The text of the player's progress in Learn.
    pub fn progress(&self) -> String {
        self.sync();
        self.0.library().progress().into()
    }

    /// Merges such a text into it, and says whether that is stored.
    #[wasm_bindgen(js_name = mergeProgress)]
    pub fn merge_progress(&self, text: &str) -> bool {
        self.0.update(|library| library.merge_progress(text))
    }

    /// Says, only once, that the player has something to lose.
    #[wasm_bindgen(js_name = shouldRequestPersistence)]
    pub fn should_request_persistence(&self) -> bool {
        self.0.update(library::Library::should_request_persistence)
    }

    /// Notes that the page has offered to import the original game's save.
    #[wasm_bindgen(js_name = noteImportOffered)]
    pub fn note_import_offered(&self) {
        self.0.update(library::Library::note_import_offered)
    }

    /// Whether this many characters are near a host's limit.
    #[wasm_bindgen(js_name = isNearlyFull)]
    pub fn is_nearly_full(&self, size: f64, limit: f64) -> bool {
        self.0.update(|library| library.is_nearly_full(size, limit))
    }
}

/// Storage.
#[wasm_bindgen]
impl Library {
    /// Takes in the time, and what other tabs have stored. It also answers the effect `defer`.
    pub fn sync(&self) {
        self.0.update(library::Library::sync)
    }

    /// Answers the effect `wake`.
    pub fn wake(&self) {
        self.0.update(library::Library::wake)
    }

    /// Answers the effect `readDatabase`, with nothing if that failed.
    #[wasm_bindgen(js_name = databaseRead)]
    pub fn database_read(&self, found: Option<Ts<Texts>>) {
        let found = found.map(|found| read_pairs(&found.into()));
        self.0.update(|library| library.database_read(found))
    }

    /// Answers the effect `writeDatabase`.
    #[wasm_bindgen(js_name = databaseWritten)]
    pub fn database_written(&self, name: &str, outcome: Ts<Outcome>) -> Done {
        let outcome = read_name(outcome)?;
        (self.0).update(|library| library.database_written(name, outcome));
        Ok(())
    }

    /// For when the browser has emptied the database.
    #[wasm_bindgen(js_name = databaseLost)]
    pub fn database_lost(&self) {
        self.0.update(library::Library::database_lost)
    }

    /// What a catalogue needs besides the database's texts.
    #[wasm_bindgen(js_name = textsAtHand)]
    pub fn texts_at_hand(&self) -> Js<Texts> {
        to_js(&Texts(self.0.update(library::Library::texts_at_hand)))
    }

    /// Makes the changes that a catalogue asks for. The effect `amended` follows.
    pub fn amend(&self, amendments: Vec<Ts<Amendment>>) -> Done {
        let mut list = Vec::new();
        for amendment in amendments {
            list.push(read_amendment(amendment)?);
        }
        self.0.update(|library| library.amend(list));
        Ok(())
    }

    /// Stores the game on the board so that it needs none of the database's pieces.
    #[wasm_bindgen(js_name = storeWhole)]
    pub fn store_whole(&self) {
        self.0.update(library::Library::store_whole)
    }

    /// Gets ready to be freed.
    pub fn suspend(&self) -> Js<Suspended> {
        to_js(&self.0.update(library::Library::suspend))
    }

    /// Carries on where a freed library was, with the host's options that it had.
    pub fn resume(&self, suspended: Ts<Suspended>, options: Option<Ts<GameOptions>>) -> Done {
        let options = options.map(|it| read_options(&it.into())).transpose()?;
        let resume = |library: &mut library::Library| {
            library.resume(read_suspended(suspended));
            library.configure(options)
        };
        self.0.update(resume).map_err(error)
    }
}
