//! What a VM keeps besides its world, as plain types. The host holds them, and the modules above it work on them.

pub(crate) mod caches;
pub(crate) mod following;
pub(crate) mod hooks;
pub(crate) mod modules;
pub(crate) mod offer;
pub(crate) mod output;
pub(crate) mod rules;
pub(crate) mod tools;
