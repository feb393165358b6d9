//! Links the crate, whose bindings are in `src/web/`.

extern crate twenty48;
