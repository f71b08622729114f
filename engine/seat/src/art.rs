use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Color(pub [u8; 4]);

impl Color {
    /// For what a game has given no colour.
    pub const ACCENT: Self = Self([0x5b, 0xa8, 0xff, 0xff]);
    pub const STRONG: Self = Self([0xf2, 0xf4, 0xf8, 0xff]);
    pub const PLAIN: Self = Self([0xc9, 0xcf, 0xda, 0xff]);

    pub const RECENT: Self = Self([0xff, 0xb0, 0x3a, 0xe0]);

    pub fn is_opaque(self) -> bool {
        self.0[3] == u8::MAX
    }

    /// With this share of its opacity.
    pub fn faded(self, share: f32) -> Self {
        let [red, green, blue, opacity] = self.0;
        Self([red, green, blue, (f32::from(opacity) * share).round() as u8])
    }
}

/// An image or a sound of a mod.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Asset {
    /// `mod:path`
    pub name: String,
    /// They come along only within one process.
    #[serde(skip)]
    pub bytes: Arc<[u8]>,
}

impl PartialEq for Asset {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Look {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Picture>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub color: Option<Color>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Picture {
    Image(Asset),
    /// A Phosphor icon's name.
    Icon(String),
    Initial(char),
}

impl Look {
    pub fn icon(name: &str) -> Self {
        Self { picture: Some(Picture::Icon(name.into())), color: None }
    }
}
