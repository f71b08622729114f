//! What scripts show. Nothing here is read back by a rule.

pub(crate) mod cue;
pub(crate) mod phrases;
pub(crate) mod picture;
pub(crate) mod view;
