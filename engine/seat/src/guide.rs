//! How to play a game, and its encyclopedia.

use serde::{Deserialize, Serialize};

use crate::{Asset, Look, Text};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Guide {
    pub pages: Vec<Page>,
    pub chapters: Vec<Chapter>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Page {
    pub title: Text,
    /// Twice as wide as high.
    pub image: Option<Asset>,
    pub text: Text,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chapter {
    pub title: Text,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub title: Text,
    pub key: Option<String>,
    pub look: Look,
    pub text: Text,
    /// Each with its label.
    pub numbers: Vec<(Text, f64)>,
}
