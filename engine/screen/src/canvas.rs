//! Painting cells, marks and pieces on any shape of board.

use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};
use tafl_seat::{Board, Cell, MarkShape, PieceStyle, Shape};

use crate::camera::Camera;
use crate::kit::art::Look;
use crate::kit::{icons, theme};
use crate::pieces::{self, Footing};
use crate::scene::{Mark, Piece, Scene};

#[derive(Clone, Copy)]
pub struct Canvas<'a> {
    pub painter: &'a Painter,
    pub camera: &'a Camera,
    pub scene: &'a Scene,
    pub board: &'a Board,
}

impl Canvas<'_> {
    /// For the board that a cell is on.
    pub fn on(&self, cell: Cell) -> Self {
        Self { board: self.scene.board_of(cell).unwrap_or(self.board), ..*self }
    }

    /// On the screen, if the cell is in view.
    pub fn centre(&self, cell: Cell) -> Option<Pos2> {
        let centre = self.camera.to_screen(self.scene.position(cell)?);
        self.painter.clip_rect().expand(self.camera.zoom).contains(centre).then_some(centre)
    }

    /// A cell's outline at some share of its full size.
    pub fn cell(&self, centre: Pos2, scale: f32, fill: Color32, stroke: Stroke) {
        let size = self.camera.zoom * scale;
        match self.board.shape {
            Shape::Squares { .. } => {
                let rect = Rect::from_center_size(centre, Vec2::splat(size));
                self.painter.rect(rect, (1.0 - scale).min(0.1) * size * 1.5, fill, stroke, StrokeKind::Inside);
            }
            Shape::Graph { .. } => drop(self.painter.circle(centre, size * 0.47, fill, stroke)),
            Shape::Hexagons { .. } => {
                self.painter.add(pieces::hexagon(centre, size, fill, stroke));
            }
        }
    }

    /// `shift` is in cell widths.
    pub fn mark(&self, mark: &Mark, shift: Vec2) {
        const BLINK_SECONDS: f64 = 0.5;
        let (zoom, ctx) = (self.camera.zoom, self.painter.ctx());
        let beat = ctx.time() / BLINK_SECONDS;
        if mark.blinks {
            ctx.request_repaint_after_secs(((1.0 - beat.fract()) * BLINK_SECONDS) as f32);
        }
        let color = mark.color.gamma_multiply(if mark.blinks && beat as u64 % 2 == 1 { 0.35 } else { 1.0 });
        let stroke = Stroke::new((zoom * 0.06).max(1.5), color);
        if mark.shape == MarkShape::Path {
            let points = mark.cells.iter().filter_map(|cell| Some(self.camera.to_screen(self.scene.position(*cell)?)));
            self.painter.line(points.collect(), Stroke::new(zoom * 0.12, color));
        }
        for (cell, centre) in mark.cells.iter().filter_map(|cell| Some((cell, self.centre(*cell)? + shift * zoom))) {
            match mark.shape {
                MarkShape::Fill => self.on(*cell).cell(centre, 0.94, color, Stroke::new(1.0, color)),
                MarkShape::Outline => self.on(*cell).cell(centre, 0.96, Color32::TRANSPARENT, stroke),
                MarkShape::Ring => drop(self.painter.circle_stroke(centre, zoom * 0.48, stroke)),
                MarkShape::Dot => drop(self.painter.circle_filled(centre, zoom * 0.13, color)),
                MarkShape::Corners => self.on(*cell).corners(centre, Stroke::new((zoom * 0.045).max(1.2), color)),
                MarkShape::None | MarkShape::Path => {}
            }
            let ink = if mark.shape == MarkShape::Fill { color.to_opaque() } else { color };
            mark.look.paint(self.painter, centre, zoom * 0.62, ink);
            if let Some(text) = &mark.text {
                let size = if text.chars().count() <= 2 { 0.45 } else { 0.3 };
                // It must not hide a piece.
                let is_taken = !mark.look.is_blank()
                    || self.scene.pieces.iter().any(|piece| piece.cell == *cell && piece.style > PieceStyle::Tile);
                let (place, size) = if is_taken { (centre + vec2(0.24, -0.34) * zoom, 0.3) } else { (centre, size) };
                outlined_text(self.painter, place, text, (zoom * size).max(11.0), ink);
            }
        }
        self.point_off_screen(mark, color);
    }

    /// A blinking mark is one to head for, so an arrow at the edge shows where it lies.
    fn point_off_screen(&self, mark: &Mark, color: Color32) {
        let view = self.painter.clip_rect();
        let places = mark.cells.iter().filter(|_| mark.blinks).filter_map(|cell| self.scene.position(*cell));
        for place in places.map(|place| self.camera.to_screen(place)).filter(|place| !view.contains(*place)) {
            let direction = (place - view.center()).normalized();
            let tip = view.center() + direction * ((view.size() / 2.0 - Vec2::splat(8.0)) / direction.abs()).min_elem();
            let (base, side) = (tip - direction * 14.0, direction.rot90() * 9.0);
            self.painter.circle_filled(base - direction * 14.0, 15.0, theme::PANEL);
            self.painter.add(egui::Shape::convex_polygon(vec![tip, base - side, base + side], color, Stroke::NONE));
            mark.look.paint(self.painter, base - direction * 14.0, 18.0, color);
        }
    }

    fn corners(&self, centre: Pos2, stroke: Stroke) {
        let half = self.camera.zoom * if let Shape::Squares { .. } = self.board.shape { 0.45 } else { 0.4 };
        for side in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
            let bracket = [vec2(0.6, 1.0), vec2(1.0, 1.0), vec2(1.0, 0.6)].map(|point| centre + point * side * half);
            self.painter.line(bracket.into(), Stroke::new(stroke.width + 1.5, Color32::from_black_alpha(110)));
            self.painter.line(bracket.into(), stroke);
        }
    }

    pub fn piece(&self, piece: &Piece, position: Pos2, scale: f32) {
        let shape = &self.on(piece.cell).board.shape;
        // On a large board a token must still be found at a glance.
        let share = if matches!(shape, Shape::Graph { .. }) && piece.style > PieceStyle::Tile { 1.2 } else { 0.84 };
        let footing = Footing {
            cell: self.camera.to_screen(position),
            zoom: self.camera.zoom,
            share,
            has_hexagons: matches!(shape, Shape::Hexagons { .. }),
        };
        pieces::paint(self.painter, piece, footing, scale);
    }

    pub fn bar(&self, piece: &Piece, position: Pos2) {
        let centre = self.camera.to_screen(position + piece.shift);
        let size = (self.camera.zoom * piece.size.min_elem() * 0.84).max(16.0);
        if let Some(share) = piece.bar {
            let bar = Rect::from_center_size(centre + vec2(0.0, size * 0.54), vec2(size * 0.9, (size * 0.09).max(3.0)));
            self.painter.rect_filled(bar.expand(1.0), 2, theme::VOID);
            let color = theme::ERROR.lerp_to_gamma(theme::GOOD, share);
            self.painter.rect_filled(bar.with_max_x(bar.min.x + bar.width() * share), 2, color);
        }
    }

    pub fn flash(&self, cells: &[Cell], look: &Look, progress: f32) {
        let color = look.color.unwrap_or(theme::STRONG).gamma_multiply(1.0 - progress);
        for (cell, centre) in cells.iter().filter_map(|cell| Some((*cell, self.centre(*cell)?))) {
            self.on(cell).cell(centre, 0.96, color.gamma_multiply(0.55), Stroke::NONE);
            look.paint(self.painter, centre, self.camera.zoom * 0.6, color);
        }
    }

    pub fn float(&self, cell: Cell, text: &str, color: Color32, progress: f32) {
        let (Some(centre), size) = (self.centre(cell), (self.camera.zoom * 0.45).clamp(14.0, 26.0)) else { return };
        let rise = self.camera.zoom * 0.4 + size * 1.4 * progress;
        outlined_text(
            self.painter,
            centre - vec2(0.0, rise),
            text,
            size,
            color.gamma_multiply((3.0 - 3.0 * progress).min(1.0)),
        );
    }
}

pub fn outlined_text(painter: &Painter, centre: Pos2, text: &str, size: f32, color: Color32) {
    let shadow = Color32::from_black_alpha(color.a());
    let outline = (0..8)
        .map(|step| (Vec2::angled(step as f32 * std::f32::consts::FRAC_PI_4) * (size / 12.0).clamp(1.0, 2.0), shadow));
    for (offset, color) in outline.chain([(Vec2::ZERO, color)]) {
        painter.text(centre + offset, Align2::CENTER_CENTER, text, theme::bold(icons::coarse(size)), color);
    }
}
