//! Painting round a centre, turned and perhaps mirrored.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use egui::emath::Rot2;
use egui::epaint::TextShape;
use egui::{Color32, Galley, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, pos2};
use tafl_seat::{Asset, Orientation};

use crate::kit::art::{Look, Picture};
use crate::kit::textures::texture;
use crate::kit::{icons, theme};

/// Positions count from `centre`, before the turn.
#[derive(Clone, Copy)]
pub struct Tilted<'a> {
    pub painter: &'a Painter,
    pub centre: Pos2,
    /// In radians clockwise.
    pub angle: f32,
    /// Only images are.
    pub is_mirrored: bool,
}

impl<'a> Tilted<'a> {
    pub fn new(painter: &'a Painter, centre: Pos2, orientation: Orientation) -> Self {
        Self {
            painter,
            centre,
            angle: f32::from(orientation.degrees).to_radians(),
            is_mirrored: orientation.is_mirrored,
        }
    }

    pub fn at(self, point: Pos2) -> Pos2 {
        self.centre + Rot2::from_angle(self.angle) * point.to_vec2()
    }

    pub fn rect(self, rect: Rect, radius: f32, fill: Color32, stroke: Stroke) {
        const STEPS: usize = 5;
        let radius = radius.min(rect.size().min_elem() * 0.49);
        let inner = rect.shrink(radius);
        let corners = [inner.right_bottom(), inner.left_bottom(), inner.left_top(), inner.right_top()];
        let outline = (0..4 * STEPS).map(|step| {
            let quarters = (step / STEPS) as f32 + (step % STEPS) as f32 / (STEPS - 1) as f32;
            self.at(corners[step / STEPS] + Vec2::angled(quarters * FRAC_PI_2) * radius)
        });
        self.painter.add(Shape::convex_polygon(outline.collect(), fill, stroke));
    }

    /// With its anchor at `corner`, which for text that is aligned left is its top left.
    pub fn words(self, corner: Pos2, words: Arc<Galley>) {
        self.painter.add(TextShape::new(self.at(corner), words, theme::STRONG).with_angle(self.angle));
    }

    pub fn centred_words(self, middle: Pos2, words: Arc<Galley>) {
        self.words(middle - words.rect.center().to_vec2(), words);
    }

    /// As large as fits. A file that is no picture shows as a warning sign.
    pub fn image(self, file: &Asset, room: Rect, tint: Color32) {
        let Some(texture) = texture(self.painter.ctx(), file, room.size().max_elem()) else {
            return self.look(&Look::icon("image-broken"), room.shrink(room.size().min_elem() * 0.2), theme::ERROR);
        };
        let (left, right) = if self.is_mirrored { (1.0, 0.0) } else { (0.0, 1.0) };
        let rect = Rect::from_center_size(room.center(), texture.size * (room.size() / texture.size).min_elem());
        let mut mesh = Mesh::with_texture(texture.id);
        mesh.add_rect_with_uv(rect, Rect::from_min_max(pos2(left, 0.0), pos2(right, 1.0)), tint);
        mesh.vertices.iter_mut().for_each(|vertex| vertex.pos = self.at(vertex.pos));
        self.painter.add(mesh);
    }

    /// The bare picture. An image keeps its own colours.
    pub fn look(self, look: &Look, room: Rect, color: Color32) {
        let size = room.size().min_elem();
        let glyph = match &look.picture {
            Picture::None => None,
            Picture::Image(file) => return self.image(file, room, Color32::from_white_alpha(color.a())),
            Picture::Icon(icon) => icon.glyph(size),
            Picture::Initial(letter) => Some((*letter, theme::bold(icons::coarse(size * 0.85)))),
        };
        if let Some((glyph, font)) = glyph {
            self.centred_words(room.center(), self.painter.layout_no_wrap(glyph.into(), font, color));
        }
    }
}

/// A rectangle round the centre.
pub fn around(size: Vec2) -> Rect {
    Rect::from_center_size(Pos2::ZERO, size)
}
