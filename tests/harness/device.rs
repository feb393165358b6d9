use std::cell::RefCell;
use std::rc::Rc;

use twenty48::library::{Device, LocalStore, Now};

use super::stores::{Stores, Texts};

/// What a tab's library sees of its surroundings.
#[derive(Default)]
pub struct Surroundings {
    pub now: Now,
    /// The local store as it has reached this tab.
    pub seen: Texts,
    /// The device's own stores, on loan during each input.
    pub stores: Stores,
}

#[derive(Clone, Default)]
pub struct SimulatedDevice(pub Rc<RefCell<Surroundings>>);

impl Device for SimulatedDevice {
    fn now(&self) -> Now {
        self.0.borrow().now
    }

    fn local_store(&mut self) -> Option<&mut dyn LocalStore> {
        Some(self)
    }
}

impl LocalStore for SimulatedDevice {
    fn count(&self) -> usize {
        self.0.borrow().seen.len()
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().seen.keys().cloned().collect()
    }

    fn read(&self, key: &str) -> String {
        self.0.borrow().seen.get(key).cloned().unwrap_or_default()
    }

    fn write(&mut self, key: &str, text: &str) -> bool {
        let mut surroundings = self.0.borrow_mut();
        let is_done = surroundings.stores.write_local(key, text);
        if is_done && text.is_empty() {
            surroundings.seen.remove(key);
        } else if is_done {
            surroundings.seen.insert(key.into(), text.into());
        }
        is_done
    }
}
