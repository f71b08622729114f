//! Banners and dice, which stand over the middle of the board.

use egui::{Painter, Rect, vec2};
use tafl_seat::Effect;

use crate::kit::theme;

use crate::kit::tilted::Tilted;
use crate::kit::words::say;
use crate::pieces;

const DIE: f32 = 64.0;

pub fn paint(painter: &Painter, area: Rect, effect: &Effect, progress: f32) {
    let opacity = (progress.min(1.0 - progress) * 8.0).min(1.0);
    match effect {
        Effect::Banner(text) => {
            let words = painter.layout(
                say(text),
                theme::bold(24.0),
                theme::STRONG.gamma_multiply(opacity),
                area.width() - 60.0,
            );
            let strip = Rect::from_center_size(area.center(), vec2(area.width(), words.size().y + 36.0));
            painter.rect_filled(strip, 0, theme::VOID.gamma_multiply(0.85 * opacity));
            painter.galley(strip.center() - words.size() / 2.0, words, theme::STRONG);
        }
        Effect::Dice(results) => {
            for (index, result) in results.iter().enumerate() {
                let centre =
                    area.center() + vec2((index as f32 - (results.len() as f32 - 1.0) / 2.0) * (DIE + 14.0), 0.0);
                let face =
                    if progress < 0.45 { ((progress * 24.0) as i64 * 5 + index as i64 * 2) % 6 + 1 } else { *result };
                let left = (1.0 - progress / 0.45).max(0.0);
                let flight = vec2(-140.0 * left * left, -70.0 * left * (left * 9.0).sin().abs());
                let place = Tilted {
                    painter,
                    centre: centre + flight,
                    angle: -left * left * (7.0 + index as f32),
                    is_mirrored: false,
                };
                pieces::die(place, DIE, theme::STRONG.gamma_multiply(opacity), Some(face));
            }
        }
        _ => {}
    }
}
