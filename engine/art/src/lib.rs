//! Decoding a mod's images and sounds, in one way for the window and for `tafl check`. Errors are plain words.

pub mod icons;
mod png;
mod sound;
mod svg;

pub use sound::check_sound;

/// The font of the window, and of the text in an SVG.
pub const FONT: &[u8] = damascene_fonts_inter::INTER_VARIABLE;

/// Of a bitmap in a mod, on each side.
const MAX_SIDE: u32 = 8192;

pub struct Bitmap {
    pub width: u32,
    pub height: u32,
    /// Red, green, blue and opacity, with the colours multiplied by the opacity.
    pub pixels: Vec<u8>,
    /// What the file asks for that is not drawn.
    pub omissions: Vec<String>,
}

/// Draws an SVG or a PNG for a place whose longer side has `size` pixels. The result is at most twice as large.
pub fn draw(path: &str, bytes: &[u8], size: u32) -> Result<Bitmap, String> {
    let is_svg = path.to_lowercase().ends_with(".svg");
    match imagesize::image_type(bytes) {
        _ if bytes.is_empty() => Err("the file is empty".into()),
        Ok(imagesize::ImageType::Png) if !is_svg => png::draw(bytes, size),
        Ok(other) => Err(format!(
            "it is a {} image under another name; export it as {}",
            format!("{other:?}").to_uppercase(),
            if is_svg { "SVG, or as PNG with the ending .png" } else { "PNG" }
        )),
        Err(_) if is_svg => svg::draw(bytes, size),
        Err(_) => Err("it is not a PNG image".into()),
    }
}

fn check_size(bytes: &[u8]) -> Result<(), String> {
    let size = imagesize::blob_size(bytes).map_err(|error| error.to_string().to_lowercase())?;
    if size.width.max(size.height) > MAX_SIDE as usize {
        return Err(format!("it has {}×{} pixels, and a side may have {MAX_SIDE}", size.width, size.height));
    }
    Ok(())
}
