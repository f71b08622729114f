//! Painting what lies in a pile: cards, their backs, and tiles and dice.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Color32, FontId, Pos2, Rect, Stroke, Vec2, pos2, vec2};
use tafl_seat::{CardFace, Face, Handle};

use crate::kit::art::Look;
use crate::kit::tilted::{Tilted, around};
use crate::kit::words::say;
use crate::kit::{icons, theme};
use crate::pieces::{self, Footing};
use crate::scene::Piece;

/// A card's height in its widths.
pub const HEIGHT: f32 = 1.4;

/// The width of each cell of a shaped tile, in the widths of a card.
const SHAPE_CELL: f32 = 0.2;

const PAPER: Color32 = Color32::from_rgb(0xf4, 0xef, 0xe4);
const INK: Color32 = Color32::from_rgb(0x23, 0x20, 0x1c);
const GOLD: Color32 = Color32::from_rgb(0xf2, 0xc1, 0x4e);

/// In the widths of a card.
pub fn size_of(face: &Face) -> Vec2 {
    match face {
        Face::CardBack | Face::Card(_) => vec2(1.0, HEIGHT),
        Face::Piece { piece, .. } if is_shaped(piece) => {
            let size = if piece.orientation.degrees % 180 == 90 {
                vec2(piece.size[1], piece.size[0])
            } else {
                piece.size.into()
            };
            size * SHAPE_CELL
        }
        Face::Piece { piece, .. } if !piece.parts.is_empty() => Vec2::splat(1.0),
        Face::TileBack => Vec2::splat(1.0),
        Face::Piece { .. } | Face::PieceBack => Vec2::splat(0.6),
    }
}

/// A tile of several cells, or of one with no picture, which belongs with such tiles.
fn is_shaped(piece: &tafl_seat::Piece) -> bool {
    piece.parts.len() > 1 || (piece.parts.len() == 1 && piece.look.picture.is_none())
}

pub fn is_card(face: &Face) -> bool {
    matches!(face, Face::Card(_) | Face::CardBack)
}

/// `back` is its pile's.
pub fn paint(place: Tilted, face: &Face, back: &Look, size: Vec2, handle: Handle) {
    let (rect, radius) = (around(size), size.x * 0.07);
    if !matches!(face, Face::Piece { .. }) {
        place.rect(rect.translate(vec2(0.0, 1.5)).expand(1.0), radius, Color32::from_black_alpha(90), Stroke::NONE);
    }
    match face {
        Face::CardBack | Face::TileBack | Face::PieceBack => paint_back(place, back, rect),
        Face::Card(card) => paint_face(place, card, rect),
        Face::Piece { piece, .. } => {
            let zoom = size.x / size_of(face).x * if is_shaped(piece) { SHAPE_CELL } else { size_of(face).x };
            let piece = Piece::new(tafl_seat::Piece { is_dim: piece.is_dim || handle.is_dim, ..(**piece).clone() });

            let has_hexagons = piece.parts.iter().any(|part| (part.y.fract().abs() - 0.5).abs() < 0.45);
            let footing = Footing { cell: place.centre - piece.shift * zoom, zoom, share: 0.94, has_hexagons };
            pieces::paint(place.painter, &piece, footing, 1.0);
        }
    }
    if handle.is_dim && !matches!(face, Face::Piece { .. }) {
        place.rect(rect, radius, theme::BACKDROP.gamma_multiply(0.4), Stroke::NONE);
    }
    frame(place, size, handle);
    if handle.is_picked && is_card(face) {
        let corner = rect.left_bottom() + vec2(0.15, -0.15) * size.x;
        place.painter.circle_filled(place.at(corner), size.x * 0.11, theme::GOOD);
        place.look(&Look::icon("check"), Rect::from_center_size(corner, Vec2::splat(size.x * 0.16)), theme::VOID);
    }
}

/// Shows that something can be picked, or has been.
pub fn frame(place: Tilted, size: Vec2, handle: Handle) {
    let stroke = match handle {
        Handle { is_pointed: true, .. } => Stroke::new(3.0, theme::CURSOR),
        Handle { is_picked: true, .. } => Stroke::new(3.0, theme::GOOD),
        Handle { is_target: true, .. } => Stroke::new(2.0, theme::ACCENT),
        _ => return,
    };
    place.rect(around(size).expand(2.0), size.min_elem() * 0.09, Color32::TRANSPARENT, stroke);
    if let Some(digit) = handle.digit {
        // The left edge is what shows of a card in a fan.
        let key = Rect::from_center_size(around(size).left_bottom() + vec2(9.0, 2.0), vec2(13.0, 14.0));
        let words = place.painter.layout_no_wrap(digit.to_string(), theme::bold(10.0), theme::STRONG);
        place.rect(key, 3.0, theme::VOID, Stroke::new(1.0, stroke.color));
        place.words(key.center() - words.size() / 2.0, words);
    }
}

fn paint_back(place: Tilted, back: &Look, rect: Rect) {
    let (color, unit) = (back.color.unwrap_or(theme::SELECTED), rect.width());
    let light = color.lerp_to_gamma(Color32::WHITE, 0.4);
    place.rect(rect, unit * 0.07, color, Stroke::new(1.0, color.lerp_to_gamma(theme::VOID, 0.6)));
    place.rect(
        rect.shrink(unit * 0.07),
        unit * 0.04,
        color.lerp_to_gamma(theme::VOID, 0.18),
        Stroke::new(unit * 0.015, light),
    );
    match back.image() {
        Some(image) => place.image(image, rect.shrink(unit * 0.07), Color32::WHITE),
        None if back.is_blank() => place.look(&Look::icon("diamonds-four"), around(Vec2::splat(unit * 0.45)), light),
        None => place.look(back, around(Vec2::splat(unit * 0.45)), light),
    }
}

fn paint_face(place: Tilted, card: &CardFace, rect: Rect) {
    let (look, unit) = (Look::from(&card.look), rect.width());
    let color = look.color.unwrap_or(theme::SELECTED);
    let ink = if color.intensity() > 0.5 { color.lerp_to_gamma(INK, 0.45) } else { color };
    // From the top and to the bottom, in widths.
    let band = |from: f32, to: f32| {
        Rect::from_x_y_ranges(rect.shrink(unit * 0.05).x_range(), rect.top() + unit * from..=rect.top() + unit * to)
    };
    place.rect(rect, unit * 0.07, PAPER, Stroke::new(1.0, PAPER.lerp_to_gamma(INK, 0.5)));
    let description = card.description.as_ref().map(say);
    let picture_ends =
        if description.is_some() { 0.76 } else { 1.35 } - if card.subtitle.is_some() { 0.1 } else { 0.0 };
    if let Some(corner) = &card.corner {
        let words = place.painter.layout_no_wrap(say(corner), theme::bold(icons::coarse(unit * 0.24)), ink);
        place.words(band(0.02, 0.3).left_top() + vec2(unit * 0.02, 0.0), words);
        let below = Rect::from_min_size(band(0.31, 0.5).left_top(), Vec2::splat(unit * 0.2));
        place.look(&look, below, ink);
        let middle =
            if description.is_some() { band(0.25, 0.75).translate(vec2(unit * 0.08, 0.0)) } else { band(0.45, 1.05) };
        place.look(&look, middle, ink);
    } else {
        let title = band(0.05, 0.24);
        place.rect(title, unit * 0.04, color, Stroke::NONE);
        let room = title.shrink2(vec2(unit * 0.04, 0.0));
        let room = room.with_min_x(room.left() + if card.cost.is_some() { unit * 0.195 } else { 0.0 });
        fitted(place, &say(&card.title), room, unit * 0.125, theme::bold, (theme::ink_on(color), Align::Min));
        let picture = band(0.26, picture_ends);
        place.rect(picture, unit * 0.04, PAPER.lerp_to_gamma(color, 0.22), Stroke::NONE);
        place.look(&look, picture.shrink(if look.image().is_some() { 0.0 } else { unit * 0.04 }), ink);
    }
    if let Some(subtitle) = &card.subtitle {
        let line = band(picture_ends + 0.005, picture_ends + 0.115);
        fitted(place, &say(subtitle), line, unit * 0.085, theme::bold, (ink, Align::Center));
    }
    description.into_iter().for_each(|description| {
        fitted(place, &description, band(0.79, 1.36), unit * 0.115, theme::body, (INK, Align::Center))
    });
    paint_marks(place, card, rect);
}

/// The cost, and what views have put on it.
fn paint_marks(place: Tilted, card: &CardFace, rect: Rect) {
    let unit = rect.width();
    let disc = |centre: Pos2, fill| place.painter.circle(place.at(centre), unit * 0.115, fill, Stroke::new(1.0, INK));
    if let Some(cost) = card.cost {
        let centre = rect.left_top() + vec2(if card.corner.is_some() { 0.86 } else { 0.135 }, 0.14) * unit;
        disc(centre, GOLD);
        fitted(
            place,
            &cost.to_string(),
            Rect::from_center_size(centre, Vec2::splat(unit * 0.22)),
            unit * 0.16,
            theme::bold,
            (INK, Align::Center),
        );
    }
    for (index, badge) in card.badges.iter().map(Look::from).enumerate() {
        let centre = rect.right_top() + vec2(-0.15, 0.38 + 0.24 * index as f32) * unit;
        disc(centre, theme::VOID);
        place.look(
            &badge,
            Rect::from_center_size(centre, Vec2::splat(unit * 0.16)),
            badge.color.unwrap_or(theme::STRONG),
        );
    }
    if let Some(note) = &card.text {
        let strip = Rect::from_center_size(pos2(0.0, rect.top() + unit * 0.62), vec2(0.8, 0.2) * unit);
        place.rect(strip, unit * 0.1, theme::VOID.gamma_multiply(0.85), Stroke::NONE);
        fitted(place, &say(note), strip.shrink(unit * 0.02), unit * 0.12, theme::bold, (theme::STRONG, Align::Center));
    }
}

/// As large as fits up to `size`. What does not fit even when small ends in an ellipsis.
fn fitted(place: Tilted, text: &str, room: Rect, size: f32, font: fn(f32) -> FontId, (color, align): (Color32, Align)) {
    const SMALLEST: f32 = 6.0;
    let lay_out = |size: f32, max_rows| {
        let mut job = LayoutJob::simple(text.into(), font(size), color, room.width());
        (job.halign, job.wrap) = (align, TextWrapping { max_rows, ..job.wrap });
        place.painter.layout_job(job)
    };
    if size < SMALLEST - 1.0 {
        return;
    }
    let sizes =
        std::iter::successors(Some(icons::coarse(size)), |size| Some(size - 1.0).filter(|size| *size >= SMALLEST));
    let whole = sizes.map(|size| lay_out(size, usize::MAX)).find(|words| words.size().y <= room.height() + 1.0);
    let words = whole.unwrap_or_else(|| lay_out(SMALLEST, ((room.height() / (SMALLEST * 1.2)) as usize).max(1)));
    let x = if align == Align::Min { room.left() } else { room.center().x };
    place.words(pos2(x, room.center().y - words.size().y / 2.0), words);
}
