//! Sends each command to the code that carries it out.

use super::lookup::LookupError;
use super::{Command, Library, Notice};
use crate::record::Entry;

impl Library {
    pub(super) fn execute(&mut self, command: Command) {
        match self.try_command(&command) {
            Ok(()) => {}
            Err(LookupError::Pending) => self.commands.push_front(command),
            Err(LookupError::Unreadable) => self.notify(Notice::Unreadable),
            Err(LookupError::Gone) => self.notify(Notice::Damaged),
        }
    }

    fn try_command(&mut self, command: &Command) -> Result<(), LookupError> {
        let parse = |text| Entry::parse(text).map_err(|_| LookupError::Gone);
        match command {
            Command::Move(direction) => self.make_move(*direction),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Assist => self.mark_assisted(),
            Command::SetTimes(times) => self.set_times(times.clone()),
            Command::OpenLast => self.open_last(true)?,
            Command::Open => self.open_last(false)?,
            Command::OpenHostGame => self.open(self.host.rules)?,
            Command::Pick(mode, size) => self.open(self.picked_rules(*mode, *size))?,
            Command::NewGame => self.new_game(),
            Command::NextGame => match self.waiting_game() {
                Some(rules) => self.open(rules)?,
                None => self.new_game(),
            },
            Command::Start(game, origin) => self.begin(*game.clone(), *origin),
            Command::ResumeOrStart(game, origin) => self.resume_or_start(game, *origin)?,
            Command::Reopen(text) => {
                let entry = parse(text)?;
                self.reopen(&entry.card.id, entry.version(), text)?;
            }
            Command::GoBack => self.go_back()?,
            Command::Discard(text) => self.discard(&parse(text)?),
        }
        Ok(())
    }
}
