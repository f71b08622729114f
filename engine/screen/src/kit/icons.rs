//! The Phosphor icon font, by the names that tables use.

use std::sync::Arc;

use egui::{FontData, FontDefinitions, FontFamily, FontId};
use iconflow::IconRef;
use tafl_art::icons::{self, STYLES};

pub fn add_fonts(fonts: &mut FontDefinitions) {
    for font in iconflow::fonts().iter().filter(|font| STYLES.iter().any(|(_, family)| *family == font.family)) {
        fonts.font_data.insert(font.family.into(), Arc::new(FontData::from_static(font.bytes)));
        fonts.families.insert(FontFamily::Name(font.family.into()), vec![font.family.into(), "inter".into()]);
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Icon(IconRef);

impl Icon {
    pub fn named(name: &str) -> Option<Self> {
        icons::find(name).map(Self)
    }

    /// `None` if it would be too small to see.
    pub(super) fn glyph(self, size: f32) -> Option<(char, FontId)> {
        let glyph = char::from_u32(self.0.codepoint).filter(|_| size >= 3.0)?;
        Some((glyph, FontId::new(coarse(size), FontFamily::Name(self.0.family.into()))))
    }
}

/// Rounds a font size, so that zooming does not fill the glyph atlas with near copies.
pub fn coarse(size: f32) -> f32 {
    let step = if size < 32.0 { 1.0 } else { 4.0 };
    ((size / step).round() * step).clamp(1.0, 256.0)
}
