//! What a library needs at once from its surroundings: the clocks and the local store.

/// The time, by both clocks, in milliseconds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// Since 1970. It may jump either way, so it only dates games.
    pub date: u64,
    /// Since any moment. It never goes back, so it times play.
    pub steady: u64,
    /// Whether the player can see the tab.
    pub is_visible: bool,
}

/// A browser tab, or a simulation of one.
pub trait Device {
    /// The time.
    fn now(&self) -> Now;

    /// The store that answers at once, such as localStorage. Without one, only the database has anything.
    fn local_store(&mut self) -> Option<&mut dyn LocalStore>;
}

/// Texts by key, which other tabs may change at any time. An empty text stands for none.
pub trait LocalStore {
    /// How many keys there are. It may count other programs' keys too, since it only serves to notice a change.
    fn count(&self) -> usize;

    /// This library's keys.
    fn keys(&self) -> Vec<String>;

    /// The text under this key.
    fn read(&self, key: &str) -> String;

    /// Sets or removes a text, and says whether that worked.
    fn write(&mut self, key: &str, text: &str) -> bool;
}
