//! Banners and dice, which stand over the middle of the board.

use egui::emath::Rot2;
use egui::{Align2, Painter, Pos2, Rect, Stroke, Vec2, vec2};
use tafl_seat::Effect;

use crate::kit::theme;

use crate::kit::words::say;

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
                paint_die(
                    painter,
                    centre + flight,
                    Rot2::from_angle(-left * left * (7.0 + index as f32)),
                    face,
                    opacity,
                );
            }
        }
        _ => {}
    }
}

fn paint_die(painter: &Painter, centre: Pos2, turn: Rot2, face: i64, opacity: f32) {
    let ink = theme::VOID.gamma_multiply(opacity);
    let outline = (0..16).map(|step| {
        let (corner, along) = ((step / 4) as f32, (step % 4) as f32 / 3.0);
        let quarter = std::f32::consts::FRAC_PI_2;
        centre
            + turn
                * (Vec2::angled((corner + 0.5) * quarter) * 0.45 + Vec2::angled((corner + along) * quarter) * 0.18)
                * DIE
    });
    painter.add(egui::Shape::convex_polygon(
        outline.collect(),
        theme::STRONG.gamma_multiply(opacity),
        Stroke::new(2.0, ink),
    ));
    if !(1..=6).contains(&face) {
        painter.text(centre, Align2::CENTER_CENTER, face, theme::bold(28.0), ink);
        return;
    }
    let pairs = [vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(1.0, 0.0)].into_iter().take(face as usize / 2);
    for pip in pairs.flat_map(|pip| [pip, -pip]).chain((face % 2 == 1).then_some(Vec2::ZERO)) {
        painter.circle_filled(centre + turn * pip * DIE * 0.26, DIE * 0.09, ink);
    }
}
