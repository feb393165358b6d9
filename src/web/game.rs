//! The `Game` class. The wasm file with everything adds more members, in `everything/game.rs`.

use std::cell::Ref;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::options::read_direction;
#[cfg(feature = "web")]
use super::play::session::Session;
use super::{Js, to_js};
#[cfg(feature = "web")]
use crate::library::{Change, Command};
use crate::{Direction, Turn};

/// A game of 2048, with its whole history.
#[wasm_bindgen]
pub struct Game(pub(super) Owner);

pub(super) enum Owner {
    #[cfg(feature = "web-everything")]
    Itself(Box<std::cell::RefCell<crate::Game>>),
    /// Whichever game is on a page's board. Its library stores each change, and reports it to the page.
    #[cfg(feature = "web")]
    Library(std::rc::Rc<Session>),
}

/// The report of a move, or `null` if it was blocked.
#[derive(Serialize, Tsify)]
pub struct MoveResult(pub(super) Option<Turn>);

#[wasm_bindgen]
impl Game {
    /// Makes a move and reports it. A blocked move gives `null` and changes nothing.
    #[wasm_bindgen(js_name = "move")]
    pub fn play(&self, direction: Ts<Direction>) -> Js<MoveResult> {
        let direction = read_direction(direction)?;
        to_js(&MoveResult(match &self.0 {
            #[cfg(feature = "web-everything")]
            Owner::Itself(game) => game.borrow_mut().play(direction),
            #[cfg(feature = "web")]
            Owner::Library(session) => match session.run(Command::Move(direction)) {
                Some(Change::Move { turn, .. }) => Some(turn),
                _ => None,
            },
        }))
    }

    /// Takes back the last move. Says whether there was one.
    pub fn undo(&self) -> bool {
        match &self.0 {
            #[cfg(feature = "web-everything")]
            Owner::Itself(game) => game.borrow_mut().undo(),
            #[cfg(feature = "web")]
            Owner::Library(session) => matches!(session.run(Command::Undo), Some(Change::Undo)),
        }
    }

    /// Repeats the last move taken back. Says whether there was one.
    pub fn redo(&self) -> bool {
        match &self.0 {
            #[cfg(feature = "web-everything")]
            Owner::Itself(game) => game.borrow_mut().redo(),
            #[cfg(feature = "web")]
            Owner::Library(session) => matches!(session.run(Command::Redo), Some(Change::Redo)),
        }
    }

    /// Notes, for good, that the coach has helped.
    #[wasm_bindgen(js_name = markAssisted)]
    pub fn mark_assisted(&self) {
        match &self.0 {
            #[cfg(feature = "web-everything")]
            Owner::Itself(game) => game.borrow_mut().mark_assisted(),
            #[cfg(feature = "web")]
            Owner::Library(session) => drop(session.run(Command::Assist)),
        }
    }

    /// The whole game as URL-safe text, at about two bits a move.
    pub fn save(&self) -> String {
        self.inner().save()
    }
}

impl Game {
    pub(super) fn inner(&self) -> Ref<'_, crate::Game> {
        match &self.0 {
            #[cfg(feature = "web-everything")]
            Owner::Itself(game) => game.borrow(),
            #[cfg(feature = "web")]
            Owner::Library(session) => Ref::map(session.library(), |library| {
                (library.game()).expect("a library hands out its game only once it has one")
            }),
        }
    }
}

#[cfg(feature = "web-everything")]
impl From<crate::Game> for Game {
    fn from(game: crate::Game) -> Self {
        Self(Owner::Itself(Box::new(game.into())))
    }
}
