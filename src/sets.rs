//! Sets that are built by insertion. `collect` sorts first, with kilobytes of wasm for each type of item.

use std::collections::BTreeSet;

pub(crate) fn set_of<Item: Ord>(items: impl IntoIterator<Item = Item>) -> BTreeSet<Item> {
    let mut set = BTreeSet::new();
    set.extend(items);
    set
}
