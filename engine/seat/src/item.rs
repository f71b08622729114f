use serde::{Deserialize, Serialize};

use crate::{Choice, Color, Look, Text};

/// A part of a panel, a notice, a tip or a summary.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    Text {
        text: Text,
        color: Option<Color>,
        style: TextStyle,
    },
    Stat {
        label: Text,
        value: Text,
        color: Option<Color>,
    },
    Bar {
        label: Text,
        value: f64,
        max: f64,
        color: Option<Color>,
    },
    Chip {
        text: Text,
        look: Look,
        color: Option<Color>,
    },
    Card(Card),
    /// Side by side, wrapping when there is no room.
    Line(Vec<Item>),
    Button {
        label: Text,
        look: Look,
        is_dim: bool,
        choice: Choice,
    },
    /// A script has failed here. Its message could give away a secret, so only the host gets it.
    Failure,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TextStyle {
    Normal,
    Heading,
    Faint,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub title: Text,
    pub subtitle: Text,
    pub look: Look,
    pub color: Option<Color>,
    pub is_active: bool,
    pub is_dim: bool,
    /// It has a playing card's shape, and no items.
    pub is_upright: bool,
    /// What a click on it asks for.
    pub choice: Option<Choice>,
    pub items: Vec<Item>,
}
