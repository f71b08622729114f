//! The Phosphor icons, by the names that tables and views use.

use iconflow::{IconRef, Pack, Size, Style};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};

/// Each with the name of its font.
pub const STYLES: [(Style, &str); 3] =
    [(Style::Bold, "Phosphor Bold"), (Style::Filled, "Phosphor Filled"), (Style::Regular, "Phosphor Regular")];

/// A plain name gives the bold outline, which still reads on a small token.
pub fn find(name: &str) -> Option<IconRef> {
    let find = |name: &str| {
        STYLES.iter().find_map(|(style, _)| iconflow::try_icon(Pack::Phosphor, name, *style, Size::Regular).ok())
    };
    find(&format!("{name}-bold")).or_else(|| find(name))
}

pub fn names() -> impl Iterator<Item = &'static str> {
    let is_of_another_style =
        |name: &str| ["-bold", "-thin", "-light", "-duotone"].iter().any(|style| name.ends_with(style));
    iconflow::list(Pack::Phosphor).iter().copied().filter(move |name| !is_of_another_style(name))
}

/// The side of the square that an `outline` lies in.
pub const OUTLINE_SIZE: f32 = 1024.0;

/// As the data of an SVG path.
pub fn outline(name: &str) -> Option<String> {
    let icon = find(name)?;
    let font = FontRef::new(iconflow::fonts().iter().find(|font| font.family == icon.family)?.bytes).ok()?;
    let (size, location) = (skrifa::instance::Size::new(OUTLINE_SIZE), skrifa::instance::LocationRef::default());
    let mut pen = PathPen { top: font.metrics(size, location).ascent, data: String::new() };
    font.outline_glyphs().get(font.charmap().map(icon.codepoint)?)?.draw((size, location), &mut pen).ok()?;
    Some(pen.data)
}

/// A font's y goes up, and that of an SVG down from `top`.
struct PathPen {
    top: f32,
    data: String,
}

impl PathPen {
    fn write(&mut self, command: char, points: &[(f32, f32)]) {
        self.data.push(command);
        for (x, y) in points {
            self.data += &format!("{x:.0} {:.0} ", self.top - y);
        }
    }
}

impl OutlinePen for PathPen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.write('M', &[(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.write('L', &[(x, y)]);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.write('Q', &[(cx, cy), (x, y)]);
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.write('C', &[(cx0, cy0), (cx1, cy1), (x, y)]);
    }

    fn close(&mut self) {
        self.write('Z', &[]);
    }
}
