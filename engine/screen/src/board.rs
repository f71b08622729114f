//! The board's part of the screen, and the order in which things are drawn on it.

use std::collections::HashMap;
use std::f32::consts::TAU;

use egui::{Align2, Color32, Pos2, Rect, Response, Sense, Stroke, Ui, Vec2, vec2};
use tafl_seat::{Cell, Effect, MarkShape, PieceKey, PieceStyle};

use crate::camera::Framing;
use crate::canvas::Canvas;
use crate::kit::words::say;
use crate::kit::{theme, widgets};
use crate::scene::{Mark, Piece};
use crate::{MatchScreen, announcements, items};

/// A piece, where it is drawn in this frame, and at what share of its size.
type Placed<'a> = (&'a Piece, Pos2, f32);

impl MatchScreen {
    /// Takes all the room that is left.
    pub fn board(&mut self, ui: &mut Ui) {
        self.notice(ui);
        let area = ui.available_rect_before_wrap();
        self.piles(ui);
        // Without a board, the notice and the piles lie under this area and take the clicks.
        let sense = if self.scene.boards.is_empty() { Sense::hover() } else { Sense::CLICK | Sense::DRAG };
        let (response, painter) = ui.allocate_painter(ui.available_size(), sense);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Canvas, true, "Board"));
        self.begin_drag(&response);
        self.move_camera(&response);
        self.read_pointer(&response);
        self.follow_drag(&response);
        if let Some(board) = self.scene.boards().next() {
            let canvas = Canvas { painter: &painter, camera: &self.camera, scene: &self.scene, board };
            self.paint(&canvas);
            self.transitions.paint(&canvas, self.motion.pace);
        }
        for playing in &self.motion.playing {
            announcements::paint(&painter, response.rect, &playing.effect, playing.progress);
        }
        self.cards_above(&painter, area);
        self.tip(ui.ctx(), response.rect);
    }

    fn move_camera(&mut self, response: &Response) {
        let (ctx, controls, Some(board)) = (&response.ctx, &self.view.controls, self.scene.boards().next()) else {
            return;
        };
        let cursor = controls.cursor.filter(|cursor| cursor.is_placed && controls.is_aiming);
        let followed = || self.motion.position(self.scene.piece(self.scene.followed?)?, &self.scene);
        let framing = Framing {
            board: (board.key, board.facing),
            bounds: self.scene.bounds(),
            follow: cursor.and_then(|cursor| self.scene.position(cursor.cell)).or_else(followed),
            cells_in_view: board.cells_in_view,
            is_dark: board.terrain.contains(&None),
        };
        if response.hovered() {
            self.camera.magnify(ctx.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 300.0).exp()));
        }
        if response.dragged() && !self.situation.takes_strokes && self.drag.is_none() {
            self.camera.pan(response.drag_delta());
        } else if !self.motion.is_still() {
            self.camera.recentre();
        }
        self.camera.glide(ctx, response.rect, &framing);
    }

    fn tip(&self, ctx: &egui::Context, area: Rect) {
        let Some(cursor) = self.view.controls.cursor else { return };
        let is_meant =
            self.hovered() == Some(cursor.cell) || (cursor.is_placed && !self.view.controls.has_sticky_cursor);
        let is_shown = is_meant
            && !self.view.tip.is_empty()
            && !self.situation.is_covered
            && self.motion.is_still()
            && self.drag.is_none();
        let Some(centre) = self.position_of(cursor.cell).filter(|centre| is_shown && area.contains(*centre)) else {
            return;
        };
        let id = egui::Id::unique("hover");
        let size = ctx.memory(|memory| memory.area_rect(id)).map_or(vec2(200.0, 80.0), |last| last.size());
        let tip = egui::Area::new(id).order(egui::Order::Middle).interactable(false).fade_in(false).constrain_to(area);
        let shown = tip.fixed_pos(self.place_for_tip(centre, size, area).min).show(ctx, |ui| {
            theme::dialog().inner_margin(8).show(ui, |ui| {
                ui.set_max_width(240.0);
                items::show(ui, &self.view.tip);
            })
        });
        if (shown.response.rect.size() - size).length() > 1.0 {
            ctx.request_repaint();
        }
    }

    /// The corner of a cell at which a tip stays on the board and covers the fewest targets and pieces.
    fn place_for_tip(&self, centre: Pos2, size: Vec2, area: Rect) -> Rect {
        let (inward, gap) = (if centre.x < area.center().x { 1.0 } else { -1.0 }, self.camera.zoom * 0.55 + 6.0);
        let targets = self.view.controls.targets.iter().chain(self.scene.pieces.iter().map(|piece| &piece.cell));
        let targets: Vec<_> = targets.filter_map(|cell| self.position_of(*cell)).collect();
        let corners = [vec2(inward, 1.0), vec2(inward, -1.0), vec2(-inward, 1.0), vec2(-inward, -1.0)];
        let places = corners
            .map(|corner| Align2::CENTER_CENTER.anchor_size(centre + corner * (Vec2::splat(gap) + size / 2.0), size));
        let harm = |place: &Rect| {
            let covered = targets.iter().filter(|target| place.expand(self.camera.zoom * 0.3).contains(**target));
            (!area.contains_rect(*place), covered.count())
        };
        places.into_iter().min_by_key(harm).unwrap_or(places[0])
    }

    /// Above the boards and piles, or without any in their place.
    fn notice(&mut self, ui: &mut Ui) {
        const WIDEST: f32 = 900.0;
        if self.scene.notice.is_empty() {
            return;
        }
        let (area, mut chosen) = (ui.available_rect_before_wrap(), None);
        let mut add = |ui: &mut Ui| chosen = items::show(ui, &self.scene.notice);
        if !(self.scene.boards.is_empty() && self.scene.piles.is_empty()) {
            egui::Frame::new().inner_margin(egui::Margin { bottom: 0, ..10.into() }).show(ui, |ui| {
                ui.set_width(ui.available_width());
                egui::ScrollArea::vertical().max_height(area.height() * 0.4).show(ui, &mut add);
            });
        } else {
            ui.painter().rect_filled(area, 0, self.scene.backdrop.unwrap_or(theme::BACKDROP));
            widgets::page(&mut ui.new_child(egui::UiBuilder::new().max_rect(area)), WIDEST, add);
        }
        self.choose(chosen);
    }

    fn paint(&self, canvas: &Canvas) {
        for canvas in self.scene.boards().map(|board| Canvas { board, ..*canvas }) {
            canvas.terrain();
            canvas.fog();
        }
        // While the last move is still being shown, the marks would be those of a moment that has passed.
        let is_stale = self.motion.holds_scene() && !self.scene.is_glimpse;
        let marks = self.scene.marks.iter().filter(|mark| !is_stale || !mark.look.is_blank() || mark.text.is_some());
        let (above, below): (Vec<_>, Vec<_>) = marks.partition(|mark| {
            matches!(mark.shape, MarkShape::Ring | MarkShape::Outline | MarkShape::Corners) || mark.text.is_some()
        });
        let (held, placed): (Vec<_>, Vec<_>) = self
            .placed_pieces()
            .into_iter()
            .filter(|(piece, ..)| !(piece.is_ghost && is_stale))
            .partition(|(piece, ..)| Some(piece.key) == self.carried());
        let (tiles, others) =
            placed.split_at(placed.partition_point(|(piece, ..)| piece.style <= PieceStyle::Tile && !piece.is_ghost));
        for (pieces, marks) in [(tiles, below), (others, above)] {
            for (piece, position, scale) in pieces {
                let risen = self.transitions.scale(piece.key, canvas.painter.ctx().time(), self.motion.pace);
                let rolled = self.motion.tumbling(piece.key).map(|(face, orientation)| crate::scene::Piece {
                    face,
                    orientation,
                    ..(*piece).clone()
                });
                canvas.piece(rolled.as_ref().unwrap_or(piece), *position, scale * risen);
            }
            marks.into_iter().for_each(|mark| canvas.mark(mark, self.lag_of(mark)));
        }
        for piece in &self.scene.pieces {
            self.motion.position(piece, &self.scene).into_iter().for_each(|position| canvas.bar(piece, position));
        }
        self.paint_cursor(canvas);
        held.into_iter()
            .filter(|_| !self.scene.has_ghost())
            .for_each(|(piece, position, _)| canvas.piece(piece, position, 1.0));
        let is_on_screen = |key| self.scene.boards().any(|board| board.key == key);
        for playing in &self.motion.playing {
            match &playing.effect {
                Effect::Flash { board, cells, look } if is_on_screen(*board) => {
                    canvas.flash(cells, &look.into(), playing.progress)
                }
                Effect::Float { board, cell, text, color } if is_on_screen(*board) => {
                    canvas.float(*cell, &say(text), theme::color(*color), playing.progress)
                }
                _ => {}
            }
        }
    }

    /// A ring round a piece goes with that piece while it is still on its way.
    fn lag_of(&self, mark: &Mark) -> Vec2 {
        let (MarkShape::Ring, [cell]) = (mark.shape, &mark.cells[..]) else { return Vec2::ZERO };
        let ringed = self.scene.pieces.iter().rfind(|piece| piece.cell == *cell && piece.style > PieceStyle::Tile);
        let lag = |piece| Some(self.motion.position(piece, &self.scene)? - self.scene.position(*cell)?);
        ringed.and_then(lag).unwrap_or_default()
    }

    fn paint_cursor(&self, canvas: &Canvas) {
        let outline = |cell: Cell, scale, stroke| {
            canvas
                .centre(cell)
                .into_iter()
                .for_each(|centre| canvas.on(cell).cell(centre, scale, Color32::TRANSPARENT, stroke))
        };
        let (controls, faint) = (&self.view.controls, Stroke::new(1.5, theme::STRONG.gamma_multiply(0.5)));
        match controls.cursor.filter(|_| controls.may_move && self.view.tick_seconds.is_none()) {
            _ if self.situation.takes_touches => self.hovered().into_iter().for_each(|cell| outline(cell, 0.98, faint)),
            Some(cursor) if cursor.is_placed => outline(cursor.cell, 0.98, Stroke::new(2.5, theme::CURSOR)),
            Some(cursor) => outline(cursor.cell, 0.98, faint),
            None => {}
        }
        self.situation.highlighted.into_iter().for_each(|cell| outline(cell, 1.0, Stroke::new(3.0, theme::ACCENT)));
    }

    /// Tokens that rest on one cell stand in a ring, so that each can be seen.
    fn placed_pieces(&self) -> Vec<Placed<'_>> {
        let pieces = self.scene.pieces.iter();
        let mut placed: Vec<Placed> =
            pieces.filter_map(|piece| Some((piece, self.motion.position(piece, &self.scene)?, 1.0))).collect();
        let mut crowds: HashMap<_, Vec<_>> = HashMap::new();
        for (index, (_, position, _)) in
            placed.iter().enumerate().filter(|(_, (piece, ..))| piece.style == PieceStyle::Token && !piece.is_ghost)
        {
            crowds
                .entry(((position.x * 8.0).round() as i32, (position.y * 8.0).round() as i32))
                .or_default()
                .push(index);
        }
        for crowd in crowds.values_mut().filter(|crowd| crowd.len() > 1) {
            crowd.sort_by_key(|index| placed[*index].0.key);
            for (rank, index) in crowd.iter().enumerate() {
                let (_, position, scale) = &mut placed[*index];
                let angle = TAU * (rank as f32 / crowd.len() as f32 - 0.375);
                (*position, *scale) = (*position + Vec2::angled(angle) * 0.3, 0.72);
            }
        }
        placed
    }

    /// The piece of a cell that is drawn nearest to a point; of several alike, the topmost.
    pub(crate) fn piece_at(&self, cell: Cell, point: Pos2) -> Option<PieceKey> {
        let here = self.placed_pieces().into_iter().rev().filter(|(piece, ..)| piece.cell == cell && !piece.is_ghost);
        here.min_by(|a, b| a.1.distance(point).total_cmp(&b.1.distance(point))).map(|(piece, ..)| piece.key)
    }
}
