use std::collections::HashSet;

use image::imageops::{self, FilterType};
use image::{ImageFormat, RgbaImage};

use crate::{Bitmap, check_size};

pub(crate) fn draw(bytes: &[u8], size: u32) -> Result<Bitmap, String> {
    check_size(bytes)?;
    let decoded = image::load_from_memory_with_format(bytes, ImageFormat::Png);
    let mut image = decoded.map_err(|error| format!("it is damaged: {error}"))?.into_rgba8();
    for pixel in image.pixels_mut() {
        let opacity = u16::from(pixel[3]);
        pixel.0[..3].iter_mut().for_each(|channel| *channel = ((u16::from(*channel) * opacity + 127) / 255) as u8);
    }
    let ((width, height), longer) = (image.dimensions(), image.width().max(image.height()));
    if longer > 2 * size {
        let shrunk = |side: u32| (side * size).div_ceil(longer);
        image = imageops::thumbnail(&image, shrunk(width), shrunk(height));
    } else if longer < size && is_pixel_art(&image) {
        // By a whole factor, so that all pixels stay alike. What smoothing is left then only softens their edges.
        let factor = size.div_ceil(longer);
        image = imageops::resize(&image, width * factor, height * factor, FilterType::Nearest);
    }
    Ok(Bitmap { width: image.width(), height: image.height(), pixels: image.into_raw(), omissions: Vec::new() })
}

fn is_pixel_art(image: &RgbaImage) -> bool {
    const MAX_SIDE: u32 = 256;
    const MAX_COLORS: usize = 256;
    image.width().max(image.height()) <= MAX_SIDE && image.pixels().collect::<HashSet<_>>().len() <= MAX_COLORS
}

#[cfg(test)]
mod tests {
    use super::*;

    fn encoded(image: &RgbaImage) -> Vec<u8> {
        let mut bytes = std::io::Cursor::new(Vec::new());
        image.write_to(&mut bytes, ImageFormat::Png).unwrap();
        bytes.into_inner()
    }

    #[test]
    fn pixel_art_grows_without_new_colours() {
        let checks = RgbaImage::from_fn(6, 3, |x, y| [255 * ((x + y) % 2) as u8, 0, 0, 255].into());
        let drawn = draw(&encoded(&checks), 64).unwrap();
        assert_eq!((drawn.width, drawn.height), (66, 33));
        assert!(drawn.pixels.chunks(4).all(|pixel| [0, 255].contains(&pixel[0])));
    }

    #[test]
    fn a_painting_is_left_to_be_smoothed_and_a_large_one_shrinks() {
        let painting = |side| encoded(&RgbaImage::from_fn(side, side, |x, y| [x as u8, y as u8, 0, 255].into()));
        assert_eq!(draw(&painting(32), 64).unwrap().width, 32);
        assert_eq!(draw(&painting(300), 64).unwrap().width, 64);
    }

    #[test]
    fn a_side_is_limited() {
        let refusal = draw(&encoded(&RgbaImage::new(9000, 1)), 64).err();
        assert_eq!(refusal.unwrap(), "it has 9000×1 pixels, and a side may have 8192");
    }
}
