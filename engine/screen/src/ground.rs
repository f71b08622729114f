//! Painting terrain: floors, walls that join up, a graph's track, and the soft edge of the dark.

use egui::{Align2, Color32, CornerRadius, Mesh, Pos2, Rect, Stroke, Vec2, vec2};
use tafl_seat::{Node, Shape};

use crate::canvas::Canvas;
use crate::kit::tilted::{Tilted, around};
use crate::kit::words::say;
use crate::kit::{icons, theme};
use crate::scene::bounds_of;

impl Canvas<'_> {
    pub fn terrain(&self) {
        let (zoom, is_square) = (self.camera.zoom, matches!(self.board.shape, Shape::Squares { .. }));
        let bounds = bounds_of(self.board);
        let bounds = Rect::from_min_max(self.camera.to_screen(bounds.min), self.camera.to_screen(bounds.max));
        for (place, label) in &self.board.labels {
            let font = theme::bold(icons::coarse((zoom * 0.25).clamp(9.0, 14.0)));
            self.painter.text(
                self.camera.to_screen(place.into()),
                Align2::CENTER_CENTER,
                say(label),
                font,
                theme::FAINT,
            );
        }
        if let Some(title) = &self.board.title {
            let (font, color) = (
                theme::bold(icons::coarse((zoom * 0.5).clamp(11.0, 16.0))),
                self.board.color.map_or(theme::TEXT, theme::color),
            );
            self.painter.text(bounds.left_top() - vec2(0.0, 2.0), Align2::LEFT_BOTTOM, say(title), font, color);
        }
        match &self.board.shape {
            Shape::Graph { nodes } => {
                self.painter.rect_filled(bounds, zoom * 0.5, self.scene.backdrop.unwrap_or(theme::PANEL));
                self.links(nodes);
            }
            _ if is_square => drop(self.painter.rect_filled(bounds, 6, self.scene.backdrop.unwrap_or(theme::VOID))),
            _ => {}
        }
        for cell in self.board.cells() {
            let (Some(centre), Some(ground)) = (self.centre(cell), self.scene.ground(cell)) else { continue };
            let color = ground.color;
            match &self.board.shape {
                _ if ground.is_solid && is_square => self.wall(cell, centre, color),
                _ if color.a() == 0 => {}
                Shape::Graph { .. } => {
                    self.cell(
                        centre + vec2(0.0, zoom * 0.07),
                        0.98,
                        color.lerp_to_gamma(theme::VOID, 0.6),
                        Stroke::NONE,
                    );
                    self.cell(
                        centre,
                        0.94,
                        color,
                        Stroke::new(zoom * 0.045, color.lerp_to_gamma(Color32::WHITE, 0.55)),
                    );
                }
                _ if is_square => self.floor(cell, centre, color),
                _ => self.cell(centre, 1.0 - (0.04 * zoom).clamp(0.6, 4.0) / zoom, color, Stroke::NONE),
            }
            let faint = color.lerp_to_gamma(theme::ink_on(color), 0.4);
            Tilted::new(self.painter, centre, ground.orientation).look(
                &ground.look,
                around(Vec2::splat(zoom * ground.icon_size)),
                ground.icon_color.unwrap_or(faint),
            );
        }
    }

    /// The dark counts as wall, so that a wall's shape gives nothing away.
    fn is_wall(&self, index: u32, dx: i64, dy: i64) -> bool {
        self.board
            .square_beside(index, dx, dy)
            .is_some_and(|next| self.scene.ground(next).is_none_or(|ground| ground.is_solid))
    }

    fn floor(&self, index: u32, centre: Pos2, color: Color32) {
        let (zoom, rect) = (self.camera.zoom, Rect::from_center_size(centre, Vec2::splat(self.camera.zoom + 0.6)));
        self.painter.rect_filled(rect, 0, color.lerp_to_gamma(theme::VOID, 0.25));
        self.painter.rect_filled(rect.shrink((zoom * 0.03).clamp(0.6, 2.0)), zoom * 0.05, color);
        if self
            .board
            .square_beside(index, 0, -1)
            .and_then(|above| self.scene.ground(above))
            .is_some_and(|above| above.is_solid)
        {
            self.painter.rect_filled(rect.with_max_y(rect.min.y + zoom * 0.16), 0, Color32::from_black_alpha(60));
        }
    }

    /// Walls fill their cell, so that they join up. They round off, and show a darker face, where they end.
    fn wall(&self, index: u32, centre: Pos2, color: Color32) {
        let (zoom, rect) = (self.camera.zoom, Rect::from_center_size(centre, Vec2::splat(self.camera.zoom + 0.6)));
        let [up, down, left, right] = [(0, -1), (0, 1), (-1, 0), (1, 0)].map(|(dx, dy)| self.is_wall(index, dx, dy));
        let round = |a: bool, b: bool| if a || b { 0 } else { (zoom * 0.16) as u8 };
        let corners =
            CornerRadius { nw: round(up, left), ne: round(up, right), sw: round(down, left), se: round(down, right) };
        let inset = |is_joined: bool, share: f32| if is_joined { 0.0 } else { zoom * share };
        let part = |top: f32| {
            Rect::from_min_max(
                rect.min + vec2(inset(left, 0.03), inset(up, top)),
                rect.max - vec2(inset(right, 0.03), inset(down, 0.24)),
            )
        };
        self.painter.rect_filled(rect, corners, color.lerp_to_gamma(theme::VOID, 0.42));
        self.painter.rect_filled(part(0.0), corners, color.lerp_to_gamma(Color32::WHITE, if up { 0.0 } else { 0.18 }));
        self.painter.rect_filled(part(0.06), corners, color);
    }

    fn links(&self, nodes: &[Node]) {
        let (zoom, road) = (
            self.camera.zoom,
            self.scene.backdrop.map_or(theme::HOVER, |color| color.lerp_to_gamma(theme::STRONG, 0.55)),
        );
        let links = || {
            (0..)
                .zip(nodes)
                .flat_map(|(from, node)| node.links.iter().map(move |to| (from, node, &nodes[*to as usize])))
        };
        let ends = |a: &Node, b: &Node| {
            [a, b].map(|end| self.camera.to_screen(Pos2::from(end.centre) + Vec2::from(self.board.origin)))
        };
        for (width, color) in [(0.46, road.lerp_to_gamma(theme::VOID, 0.65)), (0.36, road)] {
            links().for_each(|(_, a, b)| _ = self.painter.line_segment(ends(a, b), Stroke::new(zoom * width, color)));
        }
        for [start, end] in links().filter(|(from, _, to)| !to.links.contains(from)).map(|(_, a, b)| ends(a, b)) {
            let (middle, ahead) = (start.lerp(end, 0.5), (end - start).normalized() * zoom * 0.06);
            let chevron =
                vec![middle - ahead + ahead.rot90() * 1.8, middle + ahead, middle - ahead - ahead.rot90() * 1.8];
            self.painter.line(chevron, Stroke::new(zoom * 0.05, theme::ink_on(road).gamma_multiply(0.6)));
        }
    }

    /// Shades the lit cells towards the dark ones beside them.
    pub fn fog(&self) {
        const STOPS: [(f32, i64); 4] = [(-0.51, -1), (-0.1, 0), (0.1, 0), (0.51, 1)];
        let mut mesh = Mesh::default();
        let lit = self
            .board
            .cells()
            .filter(|cell| matches!(self.board.shape, Shape::Squares { .. }) && self.scene.ground(*cell).is_some());
        for (index, centre) in lit.filter_map(|cell| Some((cell, self.centre(cell)?))) {
            let is_dark =
                |dx, dy| self.board.square_beside(index, dx, dy).is_some_and(|next| self.scene.ground(next).is_none());
            if !(-1..=1).any(|dx| (-1..=1).any(|dy| is_dark(dx, dy))) {
                continue;
            }
            let first = mesh.vertices.len() as u32;
            for ((x, dx), (y, dy)) in STOPS.iter().flat_map(|row| STOPS.map(|column| (column, *row))) {
                let color = if is_dark(dx, dy) || is_dark(dx, 0) || is_dark(0, dy) {
                    self.scene.backdrop.unwrap_or(theme::VOID)
                } else {
                    Color32::TRANSPARENT
                };
                mesh.colored_vertex(centre + vec2(x, y) * self.camera.zoom, color);
            }
            for corner in [0, 1, 2, 4, 5, 6, 8, 9, 10].map(|offset| first + offset) {
                mesh.add_triangle(corner, corner + 1, corner + 5);
                mesh.add_triangle(corner, corner + 4, corner + 5);
            }
        }
        self.painter.add(mesh);
    }
}
