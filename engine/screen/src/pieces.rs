//! Painting one piece, on a board or in a pile.

use std::f32::consts::{FRAC_PI_3, FRAC_PI_6};

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use tafl_seat::{Asset, PieceStyle};

use crate::canvas::outlined_text;
use crate::kit::tilted::{Tilted, around};
use crate::kit::{icons, theme};
use crate::scene::Piece;

#[derive(Clone, Copy)]
pub struct Footing {
    /// The middle of its cell on the screen, and the width of that.
    pub cell: Pos2,
    pub zoom: f32,
    /// How much of a cell a token takes.
    pub share: f32,
    pub has_hexagons: bool,
}

pub fn hexagon(centre: Pos2, width: f32, fill: Color32, stroke: Stroke) -> Shape {
    let corner = |index: u8| centre + Vec2::angled(FRAC_PI_6 + FRAC_PI_3 * f32::from(index)) * width / 3f32.sqrt();
    Shape::convex_polygon((0..6).map(corner).collect(), fill, stroke)
}

pub fn paint(painter: &Painter, piece: &Piece, footing: Footing, scale: f32) {
    let mut painter = painter.clone();
    if piece.is_ghost {
        painter.multiply_opacity(if piece.is_dim { 0.35 } else { 0.7 });
    }
    let (painter, zoom) = (&painter, footing.zoom);
    let place = Tilted::new(painter, footing.cell + piece.shift * zoom, piece.orientation);
    let least = if piece.style == PieceStyle::Token { 16.0 } else { 0.0 };
    let size = (zoom * piece.size.min_elem() * footing.share).max(least) * scale;
    let is_shaped = piece.parts.len() > 1;
    match piece.outline {
        Some(color) if is_shaped => parts(painter, piece, footing, color.lerp_to_gamma(Color32::WHITE, 0.5), 1.16),
        Some(color) => {
            let stroke = Stroke::new((zoom * 0.05).max(1.5), color);
            place.rect(
                around(piece.size * zoom - Vec2::splat(zoom * 0.08)),
                zoom * 0.14,
                color.gamma_multiply(0.2),
                stroke,
            );
        }
        None => {}
    }
    body(place, piece, footing, size);
    if piece.is_ghost && piece.parts.len() == 1 && !footing.has_hexagons {
        place.rect(
            around(Vec2::splat(zoom * 0.97)),
            zoom * 0.05,
            Color32::TRANSPARENT,
            Stroke::new(2.5, theme::STRONG),
        );
    }
    let (centre, small) = (place.centre, (size * 0.4).max(11.0));
    for (index, badge) in piece.badges.iter().enumerate() {
        let corner = centre + vec2(size * 0.42, index as f32 * small - size * 0.4);
        painter.circle_filled(corner, small * 0.6, theme::VOID);
        badge.paint(painter, corner, small * 0.9, badge.color.unwrap_or(theme::STRONG));
    }
    if let Some(text) = &piece.text {
        outlined_text(painter, centre - Vec2::splat(size * 0.4), text, small, theme::STRONG);
    }
    if let Some(count) = piece.count {
        count_badge(painter, centre + Vec2::splat(size * 0.34), count, small.min(18.0));
    }
}

pub fn count_badge(painter: &Painter, centre: Pos2, count: u32, size: f32) {
    let words = painter.layout_no_wrap(count.to_string(), theme::bold(icons::coarse(size)), theme::STRONG);
    let pill =
        Align2::CENTER_CENTER.anchor_size(centre, vec2((words.size().x + size * 0.6).max(size * 1.45), size * 1.45));
    painter.rect(pill, size, theme::VOID, Stroke::new(1.0, theme::FAINT), egui::StrokeKind::Inside);
    painter.galley(centre - words.size() / 2.0, words, theme::STRONG);
}

fn body(place: Tilted, piece: &Piece, footing: Footing, size: f32) {
    let (painter, zoom) = (place.painter, footing.zoom);
    // An image takes all the room of a piece that is longer than it is wide.
    let room = |share: f32| around(piece.size / piece.size.min_elem() * size * share);
    let picture = |for_image: f32, for_icon: f32| room(if piece.look.image().is_some() { for_image } else { for_icon });
    let faint_ink = piece.color.lerp_to_gamma(theme::ink_on(piece.color), 0.6);
    match (piece.style, piece.look.image()) {
        _ if let Some(face) = piece.face => {
            die(place, size, piece.color, piece.look.is_blank().then_some(face));
            place.look(&piece.look, room(0.7), piece.look.color.unwrap_or(theme::ink_on(piece.color)));
        }
        (PieceStyle::Tile, Some(image)) if !piece.parts.is_empty() => {
            let overhang = if footing.has_hexagons { vec2(0.0, 0.155) } else { Vec2::ZERO };
            place.image(
                image,
                around((piece.size + overhang) * zoom),
                Color32::from_gray(if piece.is_dim { 130 } else { 255 }),
            );
        }
        // Where see-through shapes overlap, they show.
        (PieceStyle::Tile, None) if !piece.parts.is_empty() && piece.is_ghost => {
            piece.parts.iter().for_each(|part| _ = painter.add(part_shape(footing, *part, piece.color, 0.9)));
            painter.circle_filled(footing.cell, zoom * 0.14, theme::STRONG);
        }
        (PieceStyle::Tile, None) if !piece.parts.is_empty() => {
            parts(painter, piece, footing, piece.color.lerp_to_gamma(theme::VOID, 0.35), 0.94);
            parts(painter, piece, footing, piece.color, 0.82);
            if piece.parts.len() > 1 {
                let light = piece.color.lerp_to_gamma(Color32::WHITE, 0.14);
                piece.parts.iter().for_each(|part| _ = painter.add(part_shape(footing, *part, light, 0.62)));
            }
            Tilted { centre: footing.cell, ..place }.look(&piece.look, around(Vec2::splat(zoom * 0.62)), faint_ink);
        }
        (PieceStyle::Tile, _) => {
            place.rect(around(piece.size * zoom - Vec2::splat(zoom * 0.1)), zoom * 0.12, piece.color, Stroke::NONE);
            place.look(&piece.look, picture(1.1, 0.75), faint_ink);
        }
        (PieceStyle::Icon | PieceStyle::Mat, image) => {
            let is_long = image.is_some() && piece.size.x != piece.size.y;
            let room = if is_long { around(piece.size * zoom) } else { picture(1.05, 0.85) };
            place.look(&piece.look, room, piece.color.gamma_multiply(if piece.is_dim { 0.5 } else { 1.0 }));
        }
        (PieceStyle::Token, Some(image)) => figure(place, piece, image, room(1.0).size()),
        (PieceStyle::Token, None) => {
            if piece.is_active {
                painter.circle_filled(place.centre, size * 0.72, theme::STRONG.gamma_multiply(0.22));
                painter.circle_stroke(place.centre, size * 0.56, Stroke::new(1.5, theme::STRONG));
            }
            piece.look.paint_turned_token(place, size, piece.color, piece.ring);
        }
    }
}

fn part_shape(Footing { cell, zoom, has_hexagons, .. }: Footing, part: Vec2, fill: Color32, width: f32) -> Shape {
    let (centre, width) = (cell + part * zoom, width * zoom);
    if has_hexagons {
        hexagon(centre, width, fill, Stroke::NONE)
    } else {
        Shape::rect_filled(Rect::from_center_size(centre, Vec2::splat(width)), zoom * 0.1, fill)
    }
}

/// The cells of a tile, joined up, each with this share of a cell's width.
fn parts(
    painter: &Painter,
    piece: &Piece,
    Footing { cell, zoom, has_hexagons, .. }: Footing,
    fill: Color32,
    width: f32,
) {
    let has = |wanted: Vec2| piece.parts.iter().any(|part| (*part - wanted).length() < 0.1);
    for part in &piece.parts {
        let centre = cell + *part * zoom;
        if has_hexagons {
            painter.add(hexagon(centre, zoom * width, fill, Stroke::NONE));
            for next in piece.parts.iter().filter(|next| ((**next - *part).length() - 1.0).abs() < 0.1) {
                painter.line_segment([centre, cell + *next * zoom], Stroke::new(zoom * width / 3f32.sqrt(), fill));
            }
            continue;
        }
        let square = Rect::from_center_size(centre, Vec2::splat(zoom * width));
        let is_filled =
            |reach: &Vec2| [*reach, *reach * Vec2::X, *reach * Vec2::Y].into_iter().all(|step| has(*part + step));
        for reach in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::splat(1.0)].into_iter().filter(is_filled) {
            painter.rect_filled(square.union(square.translate(reach * zoom)), zoom * 0.1, fill);
        }
    }
}

/// A picture that stands on a base in its owner's colour.
fn figure(place: Tilted, piece: &Piece, image: &Asset, room: Vec2) {
    let (painter, centre, size, color) = (place.painter, place.centre, room.min_elem(), piece.base);
    let (feet, base) = (centre + vec2(0.0, room.y * 0.34), vec2(0.52 * room.x, 0.22 * size));
    if piece.is_active {
        painter.circle_filled(centre, size * 0.7, theme::STRONG.gamma_multiply(0.2));
        painter.add(Shape::ellipse_filled(feet, base + Vec2::splat((size * 0.06).max(1.5)), theme::STRONG));
    }
    painter.add(Shape::ellipse_filled(feet, base, color));
    painter.add(Shape::ellipse_filled(feet, base * 0.7, color.lerp_to_gamma(theme::VOID, 0.5)));
    let tint = if piece.is_dim { Color32::from_gray(120) } else { Color32::WHITE };
    Tilted { centre: centre - vec2(0.0, size * 0.08), ..place }.image(image, around(room * 1.18), tint);
}

/// Up to six, a face is pips.
pub fn die(place: Tilted, size: f32, fill: Color32, face: Option<i64>) {
    let ink = theme::ink_on(fill.to_opaque()).gamma_multiply(f32::from(fill.a()) / 255.0);
    place.rect(around(Vec2::splat(size)), size * 0.18, fill, Stroke::new(size / 32.0, fill.lerp_to_gamma(ink, 0.6)));
    match face {
        Some(face @ 1..=6) => {
            let pairs = [vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(1.0, 0.0)].into_iter().take(face as usize / 2);
            for pip in pairs.flat_map(|pip| [pip, -pip]).chain((face % 2 == 1).then_some(Vec2::ZERO)) {
                place.painter.circle_filled(place.at((pip * size * 0.26).to_pos2()), size * 0.09, ink);
            }
        }
        Some(face) => {
            let font = theme::bold(icons::coarse(size * 0.44));
            place.centred_words(Pos2::ZERO, place.painter.layout_no_wrap(face.to_string(), font, ink));
        }
        None => {}
    }
}
