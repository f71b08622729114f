//! Painting how something looks: an image, an icon or an initial.

use egui::{Color32, Painter, Pos2, Rect, Stroke, Ui, Vec2, pos2};
use tafl_seat::{Asset, Orientation};

use crate::kit::icons::Icon;
use crate::kit::textures::texture;
use crate::kit::theme;
use crate::kit::tilted::{Tilted, around};

#[derive(Clone, Debug, Default)]
pub struct Look {
    pub picture: Picture,
    pub color: Option<Color32>,
}

#[derive(Clone, Debug, Default)]
pub enum Picture {
    #[default]
    None,
    Image(Asset),
    Icon(Icon),
    Initial(char),
}

impl From<&tafl_seat::Look> for Look {
    fn from(look: &tafl_seat::Look) -> Self {
        let picture = match &look.picture {
            None => Picture::None,
            Some(tafl_seat::Picture::Image(file)) => Picture::Image(file.clone()),
            Some(tafl_seat::Picture::Icon(name)) => Self::icon(name).picture,
            Some(tafl_seat::Picture::Initial(letter)) => Picture::Initial(*letter),
        };
        Self { picture, color: look.color.map(theme::color) }
    }
}

impl Look {
    pub fn icon(name: &str) -> Self {
        Self { picture: Icon::named(name).map_or(Picture::None, Picture::Icon), color: None }
    }

    pub fn is_blank(&self) -> bool {
        matches!(self.picture, Picture::None)
    }

    pub fn image(&self) -> Option<&Asset> {
        if let Picture::Image(file) = &self.picture { Some(file) } else { None }
    }

    /// The bare picture. An image keeps its own colours.
    pub fn paint(&self, painter: &Painter, centre: Pos2, size: f32, color: Color32) {
        Tilted::new(painter, centre, Orientation::default()).look(self, around(Vec2::splat(size)), color);
    }

    /// The picture on a disc.
    pub fn paint_token(&self, painter: &Painter, centre: Pos2, size: f32, fill: Color32, ring: Option<Color32>) {
        self.paint_turned_token(Tilted::new(painter, centre, Orientation::default()), size, fill, ring);
    }

    pub(crate) fn paint_turned_token(&self, place: Tilted, size: f32, fill: Color32, ring: Option<Color32>) {
        let (painter, centre, radius) = (place.painter, place.centre, size / 2.0);
        let width = (size * 0.08).max(1.0);
        painter.circle_filled(
            centre + Vec2::new(0.0, width * 0.6),
            radius + width * 0.4,
            Color32::from_black_alpha(110),
        );
        painter.circle_filled(centre, radius, fill);
        let scale = if let Picture::Image(_) = self.picture { 0.86 } else { 0.6 };
        place.look(self, around(Vec2::splat(size * scale)), theme::ink_on(fill));
        if let Some(ring) = ring.filter(|ring| *ring != fill) {
            painter.circle_stroke(centre, radius - width, Stroke::new(width * 0.7, theme::VOID));
            painter.circle_stroke(centre, radius - width * 0.6, Stroke::new(width, ring));
        }
    }

    /// A token in a row of widgets.
    pub fn portrait(&self, ui: &mut Ui, size: f32) {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(size), egui::Sense::hover());
        let color = self.color.unwrap_or(theme::HOVER);
        match self.image() {
            Some(file) => {
                ui.painter().rect_filled(rect, size * 0.2, theme::BACKDROP.lerp_to_gamma(color.to_opaque(), 0.45));
                paint_image(ui.painter(), file, rect.shrink(size * 0.04), Color32::WHITE);
            }
            None => self.paint_token(ui.painter(), rect.center(), size - 2.0, color, None),
        }
    }
}

const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

/// As large as fits. A file that is no picture shows as a warning sign.
pub fn paint_image(painter: &Painter, file: &Asset, rect: Rect, tint: Color32) {
    Tilted::new(painter, rect.center(), Orientation::default()).image(file, around(rect.size()), tint);
}

pub fn fill_with_image(painter: &Painter, file: &Asset, rect: Rect, corners: egui::CornerRadius) {
    if let Some(texture) = texture(painter.ctx(), file, rect.size().max_elem()) {
        let shown = rect.size() / texture.size;
        let part = Rect::from_center_size(WHOLE.center(), shown / shown.max_elem());
        painter.add(egui::epaint::RectShape::filled(rect, corners, Color32::WHITE).with_texture(texture.id, part));
    }
}
