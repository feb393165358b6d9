//! Gives a library its inputs, and hands each of its effects to the page.

use std::cell::{Ref, RefCell};

use js_sys::Function;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::library::{self, Change, Command, Library, Notice, Snapshot, Step};
use crate::web::to_js;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportError)]
    fn report_error(exception: JsValue);
}

/// What a library wants the page to do. `library::Effect` explains each.
#[derive(Serialize, Tsify)]
#[serde(
    tag = "kind",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
enum Effect {
    Show {
        change: Change,
        snapshot: Box<Snapshot>,
    },
    Notify {
        notice: Notice,
    },
    ReadDatabase {
        prefixes: Vec<String>,
    },
    WriteDatabase {
        name: String,
        steps: Vec<Step>,
    },
    Wake {
        ms: u32,
    },
    Defer,
    Amended {
        succeeded: bool,
    },
}

/// What the `Library` class and its `Game` share.
pub(in crate::web) struct Session {
    library: RefCell<Library>,
    on_effect: Function,
}

impl Session {
    pub fn new(library: Library, on_effect: Function) -> Self {
        let library = library.into();
        Self { library, on_effect }
    }

    pub fn library(&self) -> Ref<'_, Library> {
        self.library.borrow()
    }

    /// Runs a command, and gives the change that it made. There is none yet if it has to wait for the database.
    pub fn run(&self, command: Command) -> Option<Change> {
        self.library.borrow_mut().run(command);
        self.run_effects()
    }

    /// Gives the library any other input.
    pub fn update<T>(&self, input: impl FnOnce(&mut Library) -> T) -> T {
        let answer = input(&mut self.library.borrow_mut());
        self.run_effects();
        answer
    }

    /// The library is not borrowed while the page has its turn, so a listener may make another move.
    fn run_effects(&self) -> Option<Change> {
        let mut first_change = None;
        while let Some(effect) = self.next_effect() {
            let call = |value: Ts<_>| self.on_effect.call1(&JsValue::NULL, &value.into());
            // As with an event listener, an exception is reported and stops nothing else.
            if let Err(exception) = to_js(&effect).and_then(call) {
                report_error(exception);
            }
            if let Effect::Show { change, .. } = effect
                && !matches!(change, Change::Sync)
            {
                first_change.get_or_insert(change);
            }
        }
        first_change
    }

    fn next_effect(&self) -> Option<Effect> {
        let mut library = self.library.borrow_mut();
        Some(match library.next_effect()? {
            library::Effect::Show(change) => {
                let snapshot = library.snapshot()?.into();
                Effect::Show { change, snapshot }
            }
            library::Effect::Notify(notice) => Effect::Notify { notice },
            library::Effect::ReadDatabase(prefixes) => Effect::ReadDatabase { prefixes },
            library::Effect::WriteDatabase(name, steps) => Effect::WriteDatabase { name, steps },
            library::Effect::Wake(ms) => Effect::Wake { ms },
            library::Effect::Defer => Effect::Defer,
            library::Effect::Amended(succeeded) => Effect::Amended { succeeded },
        })
    }
}
