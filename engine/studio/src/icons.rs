//! The Phosphor icon font, by the names that tables use.

use std::sync::Arc;

use egui::{Align2, Color32, FontData, FontDefinitions, FontFamily, FontId, Painter, Pos2};
use iconflow::{IconRef, Pack, Size, Style};

const STYLES: [(Style, &str); 3] =
    [(Style::Bold, "Phosphor Bold"), (Style::Filled, "Phosphor Filled"), (Style::Regular, "Phosphor Regular")];

pub fn add_fonts(fonts: &mut FontDefinitions) {
    for font in iconflow::fonts().iter().filter(|font| STYLES.iter().any(|(_, family)| *family == font.family)) {
        fonts.font_data.insert(font.family.into(), Arc::new(FontData::from_static(font.bytes)));
        fonts.families.insert(FontFamily::Name(font.family.into()), vec![font.family.into(), "inter".into()]);
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Icon(IconRef);

impl Icon {
    /// A plain name gives the bold outline, which still reads on a small token.
    pub fn named(name: &str) -> Option<Self> {
        let find = |name: &str| {
            STYLES.iter().find_map(|(style, _)| iconflow::try_icon(Pack::Phosphor, name, *style, Size::Regular).ok())
        };
        find(&format!("{name}-bold")).or_else(|| find(name)).map(Self)
    }

    pub fn names() -> impl Iterator<Item = &'static str> {
        iconflow::list(Pack::Phosphor)
            .iter()
            .copied()
            .filter(|name| !["-bold", "-thin", "-light", "-duotone"].iter().any(|style| name.ends_with(style)))
    }

    pub fn paint(self, painter: &Painter, centre: Pos2, size: f32, color: Color32) {
        let Some(glyph) = char::from_u32(self.0.codepoint).filter(|_| size >= 3.0) else { return };
        let font = FontId::new(coarse(size), FontFamily::Name(self.0.family.into()));
        painter.text(centre, Align2::CENTER_CENTER, glyph, font, color);
    }
}

/// Rounds a font size, so that zooming does not fill the glyph atlas with near copies.
pub fn coarse(size: f32) -> f32 {
    let step = if size < 32.0 { 1.0 } else { 4.0 };
    ((size / step).round() * step).clamp(1.0, 256.0)
}
