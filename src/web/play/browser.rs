//! The browser's clocks and localStorage, as a library's device.

use web_sys::{Node, Storage};

use crate::library::{Device, LocalStore, Now};

pub(super) struct Browser {
    /// It may be moved into another window, whose visibility then counts.
    pub element: Node,
    /// What this element's keys in localStorage start with. It is empty if nothing is to be stored.
    pub prefix: String,
}

impl Device for Browser {
    fn now(&self) -> Now {
        let performance = web_sys::window().and_then(|window| window.performance());
        Now {
            date: js_sys::Date::now() as u64,
            steady: performance.map_or(0, |performance| performance.now() as u64),
            is_visible: (self.element.owner_document()).is_some_and(|document| !document.hidden()),
        }
    }

    fn local_store(&mut self) -> Option<&mut dyn LocalStore> {
        (!self.prefix.is_empty()).then_some(self)
    }
}

/// Storage that the browser refuses holds nothing, and takes no write.
fn storage() -> Option<Storage> {
    web_sys::window()?.local_storage().ok()?
}

impl LocalStore for Browser {
    fn count(&self) -> usize {
        let length = storage().and_then(|storage| storage.length().ok());
        length.unwrap_or(0) as usize
    }

    fn keys(&self) -> Vec<String> {
        // Filtering in JavaScript spares copying the host's own keys into wasm memory.
        let names = storage().map(|storage| js_sys::Object::keys(&storage));
        let names = names.iter().flat_map(js_sys::Array::iter);
        (names.map(js_sys::JsString::from))
            .filter(|name| name.starts_with(&self.prefix, 0))
            .filter_map(|name| Some(name.as_string()?.get(self.prefix.len()..)?.into()))
            .collect()
    }

    fn read(&self, key: &str) -> String {
        let name = format!("{}{key}", self.prefix);
        let text = storage().and_then(|storage| storage.get_item(&name).ok()?);
        text.unwrap_or_default()
    }

    fn write(&mut self, key: &str, text: &str) -> bool {
        let name = format!("{}{key}", self.prefix);
        storage().is_some_and(|storage| match text {
            "" => storage.remove_item(&name).is_ok(),
            _ => storage.set_item(&name, text).is_ok(),
        })
    }
}
