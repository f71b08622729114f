//! Banners and dice, which stand over the middle of the board.

use egui::{Align2, Painter, Rect, Stroke, StrokeKind, Vec2, vec2};
use tafl_play::Effect;

use crate::theme;

pub fn paint(painter: &Painter, area: Rect, effect: &Effect, progress: f32) {
    const DIE: f32 = 64.0;
    let opacity = (progress.min(1.0 - progress) * 8.0).min(1.0);
    match effect {
        Effect::Banner(text) => {
            let words = painter.layout(
                text.clone(),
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
                paint_die(painter, Rect::from_center_size(centre, Vec2::splat(DIE)), face, opacity);
            }
        }
        _ => {}
    }
}

fn paint_die(painter: &Painter, rect: Rect, face: i64, opacity: f32) {
    let ink = theme::VOID.gamma_multiply(opacity);
    painter.rect(rect, 12, theme::STRONG.gamma_multiply(opacity), Stroke::new(2.0, ink), StrokeKind::Outside);
    if !(1..=6).contains(&face) {
        painter.text(rect.center(), Align2::CENTER_CENTER, face, theme::bold(28.0), ink);
        return;
    }
    let pairs = [vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(1.0, 0.0)].into_iter().take(face as usize / 2);
    for pip in pairs.flat_map(|pip| [pip, -pip]).chain((face % 2 == 1).then_some(Vec2::ZERO)) {
        painter.circle_filled(rect.center() + pip * rect.width() * 0.26, rect.width() * 0.09, ink);
    }
}
