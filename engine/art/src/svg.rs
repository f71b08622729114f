use std::sync::{Arc, LazyLock, Mutex};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::roxmltree::{Attribute, Document, ParsingOptions};
use resvg::usvg::{self, ImageHrefResolver, fontdb};
use svgtypes::{Length, PathParser, PathSegment};

use crate::{Bitmap, FONT, check_size};

/// Only the one that the program holds, so that a picture looks the same everywhere.
static FONTS: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
    let mut fonts = fontdb::Database::new();
    fonts.load_font_source(fontdb::Source::Binary(Arc::new(FONT)));
    fonts.into()
});

pub(crate) fn draw(bytes: &[u8], size: u32) -> Result<Bitmap, String> {
    check_curves(bytes)?;
    let omissions = Mutex::new(Vec::new());
    let tree =
        usvg::Tree::from_data(bytes, &options(&omissions)).map_err(|error| format!("it is not valid SVG: {error}"))?;
    let scale = size as f32 / tree.size().width().max(tree.size().height());
    let [width, height] =
        [tree.size().width(), tree.size().height()].map(|side| ((side * scale).round() as u32).clamp(1, size));
    let mut pixmap = Pixmap::new(width, height).ok_or("it has no size")?;
    let stretch = Transform::from_scale(width as f32 / tree.size().width(), height as f32 / tree.size().height());
    resvg::render(&tree, stretch, &mut pixmap.as_mut());
    let mut omissions = omissions.into_inner().unwrap_or_default();
    if bytes.windows(FLOWED_TEXT.len()).any(|tag| tag == FLOWED_TEXT) {
        omissions.push("it has flowed text, which is no part of SVG; convert that to plain text or to paths".into());
    }
    Ok(Bitmap { width, height, pixels: pixmap.take(), omissions })
}

/// An arc is drawn in more pieces the larger it is, without any limit.
fn check_curves(bytes: &[u8]) -> Result<(), String> {
    const LARGEST: f64 = 1e9;
    let (text, options) = (String::from_utf8_lossy(bytes), ParsingOptions { allow_dtd: true, ..Default::default() });
    let document =
        Document::parse_with_options(&text, options).map_err(|error| format!("it is not valid SVG: {error}"))?;
    let size_of = |segment| match segment {
        PathSegment::EllipticalArc { rx, ry, x, y, .. } => [rx, ry, x, y].map(f64::abs).into_iter().fold(0.0, f64::max),
        PathSegment::MoveTo { x, y, .. }
        | PathSegment::LineTo { x, y, .. }
        | PathSegment::CurveTo { x, y, .. }
        | PathSegment::SmoothCurveTo { x, y, .. }
        | PathSegment::Quadratic { x, y, .. }
        | PathSegment::SmoothQuadratic { x, y, .. } => x.abs().max(y.abs()),
        PathSegment::HorizontalLineTo { x: along, .. } | PathSegment::VerticalLineTo { y: along, .. } => along.abs(),
        PathSegment::ClosePath { .. } => 0.0,
    };
    let is_huge = |attribute: &Attribute| match attribute.name() {
        "d" => PathParser::from(attribute.value()).map_while(Result::ok).any(|segment| size_of(segment) > LARGEST),
        "r" | "rx" | "ry" => attribute.value().parse().is_ok_and(|radius: Length| radius.number.abs() > LARGEST),
        _ => false,
    };
    match document.descendants().flat_map(|node| node.attributes()).find(is_huge) {
        Some(huge) => Err(format!(
            "`{}` in line {} has a number above {LARGEST:e}",
            huge.name(),
            document.text_pos_at(huge.range().start).row
        )),
        None => Ok(()),
    }
}

/// What Inkscape writes for text in a frame.
const FLOWED_TEXT: &[u8] = b"<flowRoot";

fn options(omissions: &Mutex<Vec<String>>) -> usvg::Options<'_> {
    const MAX_DEPTH: u32 = 200;
    let omit = |why: String| {
        omissions.lock().into_iter().for_each(|mut omissions| omissions.push(why.clone()));
        None
    };
    let embedded = ImageHrefResolver::default_data_resolver();
    let image_href_resolver = ImageHrefResolver {
        resolve_data: Box::new(move |kind, bytes, options| {
            if kind == "image/svg+xml" {
                let inner = check_curves(&bytes).ok().and_then(|()| embedded(kind, bytes, options));
                return inner.or_else(|| omit("an SVG inside it is not valid".into()));
            }
            match check_size(&bytes) {
                Ok(()) => {
                    embedded(kind, bytes, options).or_else(|| omit(format!("an image inside it is of the kind {kind}")))
                }
                Err(why) => omit(format!("an image inside it cannot be drawn: {why}")),
            }
        }),
        // The default would read any file on the machine.
        resolve_string: Box::new(move |link, _| omit(format!("it links to `{link:.80}`; embed that image in it"))),
    };
    let font_resolver = usvg::FontResolver {
        select_font: Box::new(|_, fonts| fonts.faces().next().map(|face| face.id)),
        select_fallback: Box::new(move |character, _, _| {
            omit(format!("the font has no `{character}`; convert that text to paths"));
            None
        }),
    };
    usvg::Options {
        image_href_resolver,
        font_resolver,
        fontdb: FONTS.clone(),
        max_depth: MAX_DEPTH,
        ..Default::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(body: &str) -> Bitmap {
        draw(format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">{body}</svg>"#).as_bytes(), 40)
            .unwrap()
    }

    fn inked(bitmap: &Bitmap) -> usize {
        bitmap.pixels.chunks(4).filter(|pixel| pixel[3] > 128).count()
    }

    #[test]
    fn text_is_drawn_whatever_font_it_asks_for() {
        let bitmap = drawn(r#"<text y="9" font-size="10" font-family="Papyrus">Жw</text>"#);
        assert_eq!((bitmap.width, bitmap.height), (40, 20));
        assert!(inked(&bitmap) > 50 && bitmap.omissions.is_empty());
        assert_eq!(drawn("<text y='9'>王</text>").omissions, ["the font has no `王`; convert that text to paths"]);
    }

    #[test]
    fn an_embedded_png_is_drawn() {
        let red_dot = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC";
        let bitmap = drawn(&format!(r#"<image width="10" height="10" href="data:image/png;base64,{red_dot}"/>"#));
        assert_eq!((inked(&bitmap), &bitmap.pixels[..4]), (400, &[255, 0, 0, 255][..]));
    }

    #[test]
    fn an_arc_too_large_to_draw_is_refused() {
        for shape in ["<path d='M0 0a9 5e55 0 0 1 5 5'/>", "<path d='M1e60 0A1 1 0 0 1 0 0'/>", "<circle r='3e38'/>"] {
            let refusal = draw(format!("<svg xmlns='http://www.w3.org/2000/svg'>{shape}</svg>").as_bytes(), 40).err();
            assert!(refusal.unwrap().ends_with("in line 1 has a number above 1e9"));
        }
    }

    #[test]
    fn a_linked_file_is_named_and_not_read() {
        let bitmap = drawn(r#"<image width="10" height="10" href="photo.png"/>"#);
        assert_eq!(bitmap.omissions, ["it links to `photo.png`; embed that image in it"]);
    }
}
