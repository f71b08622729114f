//! A mod's images on the graphics card, each at about the size at which it is shown.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use egui::load::SizedTexture;
use egui::{ColorImage, Context, TextureHandle, TextureOptions};
use tafl_seat::Asset;

/// By the address of a file's bytes, and a size. A changed file is a new allocation, so it is drawn anew.
#[derive(Clone, Default)]
struct Textures(Arc<Mutex<HashMap<(usize, u32), Drawn>>>);

struct Drawn {
    /// Keeps the address from being used again.
    _bytes: Arc<[u8]>,
    texture: Option<TextureHandle>,
    last_pass: u64,
}

/// For a place whose longer side is `size` points. `None` if the file is no picture.
pub fn texture(ctx: &Context, file: &Asset, size: f32) -> Option<SizedTexture> {
    const PASSES_KEPT: u64 = 100;
    let largest = ctx.input(|input| input.max_texture_side / 2).min(2048) as u32;
    let pixels = ((size * ctx.pixels_per_point()) as u32).max(16).min(largest).next_power_of_two();
    let (key, pass) = ((file.bytes.as_ptr().addr(), pixels), ctx.cumulative_pass_nr());
    let textures = ctx.data_mut(|data| data.get_temp_mut_or_default::<Textures>(egui::Id::unique("textures")).clone());
    let mut textures = textures.0.lock().ok()?;
    if !textures.contains_key(&key) {
        textures.retain(|_, drawn| pass - drawn.last_pass < PASSES_KEPT);
    }
    let drawn = textures.entry(key).or_insert_with(|| {
        let texture = tafl_art::draw(&file.name, &file.bytes, pixels).ok().map(|bitmap| {
            let image =
                ColorImage::from_rgba_premultiplied([bitmap.width as usize, bitmap.height as usize], &bitmap.pixels);
            ctx.load_texture(&file.name, image, TextureOptions::LINEAR)
        });
        Drawn { _bytes: file.bytes.clone(), texture, last_pass: pass }
    });
    drawn.last_pass = pass;
    drawn.texture.as_ref().map(SizedTexture::from_handle)
}
