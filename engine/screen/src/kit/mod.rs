//! The colours, fonts, pictures, widgets and words that every part of the window is made of.

pub mod art;
pub mod icons;
mod textures;
pub mod theme;
pub(crate) mod tilted;
pub mod widgets;
pub mod words;
