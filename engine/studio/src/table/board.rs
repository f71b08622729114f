//! The board's part of the screen, and the order in which things are drawn on it.

use std::collections::HashMap;
use std::f32::consts::TAU;

use egui::{Color32, Pos2, Sense, Stroke, Ui, Vec2};
use tafl_play::{Effect, MarkShape};

use super::camera::Framing;
use super::canvas::Canvas;
use super::scene::{Mark, Piece, Style};
use super::{Intent, Table, announcements, panel};
use crate::art::Look;
use crate::theme;

impl Table {
    pub(super) fn board(&mut self, ui: &mut Ui, intents: &mut Vec<Intent>) {
        self.notice(ui, intents);
        // Without a board, the notice lies under this area and takes the clicks.
        let sense = if self.scene.board.is_some() { Sense::CLICK | Sense::DRAG } else { Sense::hover() };
        let (response, painter) = ui.allocate_painter(ui.available_size(), sense);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Canvas, true, "Board"));
        if let Some((board, shape)) = self.scene.board.clone() {
            let id = if let super::Eyes::Seat(seat) = self.lens.eyes {
                self.live.vm().world().player(seat).actor
            } else {
                self.scene.followed
            };
            let followed = self.scene.pieces.iter().find(|piece| Some(piece.id) == id);
            let cursor = self
                .cursor
                .filter(|_| self.cursor_is_placed && self.aiming.is_under_way())
                .and_then(|cell| self.scene.position(cell));
            let centre = cursor.or(followed.and_then(|piece| self.motion.position(piece, &self.scene)));
            let cells_in_view = self.live.game().row.get("cells_in_view").float().map(|cells| cells as f32);
            if response.hovered() {
                self.camera.magnify(ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 300.0).exp()));
            }
            if response.dragged() && !self.lens.takes_strokes {
                self.camera.pan(response.drag_delta());
            } else if !self.motion.is_still() {
                self.camera.recentre();
            }
            self.camera.glide(
                ui.ctx(),
                response.rect,
                &Framing {
                    board,
                    bounds: self.scene.bounds(),
                    follow: centre,
                    cells_in_view,
                    is_dark: self.scene.terrain.contains(&None),
                },
            );
            self.read_pointer(&response, intents);
            let canvas = Canvas { painter: &painter, camera: &self.camera, scene: &self.scene, shape: &shape };
            self.paint(&canvas);
            self.transitions.paint(&canvas, self.motion.pace);
        }

        self.motion
            .playing
            .iter()
            .for_each(|playing| announcements::paint(&painter, response.rect, &playing.effect, playing.progress));
        let has_tip = self.scene.hover.as_ref().map_or(true, |widgets| !widgets.is_empty());
        let is_on_cursor = response
            .hover_pos()
            .is_some_and(|pointer| self.scene.cell_at(self.camera.to_board(pointer)) == self.cursor);
        let is_shown = has_tip
            && self.dialog.is_none()
            && self.motion.is_still()
            && (is_on_cursor || (self.cursor_is_placed && !self.has_sticky_cursor()));
        if let Some(centre) = self
            .cursor
            .and_then(|cell| self.position_of(cell))
            .filter(|centre| is_shown && response.rect.contains(*centre))
        {
            // On the side where there is more room, and never over the cell.
            let (pivot, side) = if centre.x < response.rect.center().x {
                (egui::Align2::LEFT_TOP, 1.0)
            } else {
                (egui::Align2::RIGHT_TOP, -1.0)
            };
            let tip = egui::Area::new(egui::Id::unique("hover"))
                .order(egui::Order::Middle)
                .interactable(false)
                .fade_in(false)
                .pivot(pivot)
                .constrain_to(response.rect);
            tip.fixed_pos(centre + egui::vec2(side, 1.0) * (self.camera.zoom * 0.55 + 6.0)).show(ui.ctx(), |ui| {
                theme::dialog().inner_margin(8).show(ui, |ui| {
                    ui.set_max_width(240.0);
                    panel::view(ui, self.live.vm(), &self.scene.hover, intents);
                })
            });
        }
    }

    /// Above the board, or without a board in its place.
    fn notice(&self, ui: &mut Ui, intents: &mut Vec<Intent>) {
        if self.scene.notice.as_ref().is_ok_and(Vec::is_empty) {
            return;
        }
        const WIDEST: f32 = 900.0;
        let (area, has_board) = (ui.available_rect_before_wrap(), self.scene.board.is_some());
        let mut add = |ui: &mut Ui| panel::view(ui, self.live.vm(), &self.scene.notice, intents);
        if !has_board {
            let backdrop = self.live.game().row.get("backdrop").color().map_or(theme::BACKDROP, theme::color);
            ui.painter().rect_filled(area, 0, backdrop);
            return crate::widgets::page(&mut ui.new_child(egui::UiBuilder::new().max_rect(area)), WIDEST, add);
        }
        egui::Frame::new().inner_margin(egui::Margin { bottom: 0, ..10.into() }).show(ui, |ui| {
            ui.set_width(ui.available_width());
            egui::ScrollArea::vertical().max_height(area.height() * 0.4).show(ui, &mut add);
        });
    }

    fn paint(&self, canvas: &Canvas) {
        canvas.terrain();
        canvas.fog();
        let is_above =
            |mark: &&&Mark| matches!(mark.shape, MarkShape::Ring | MarkShape::Outline) || mark.text.is_some();
        // While the last move is still being shown, the marks would be those of a moment that has passed.
        let is_stale = self.motion.holds_scene() && !self.scene.is_glimpse;
        let marks: Vec<_> =
            self.scene.marks.iter().filter(|mark| !is_stale || !mark.look.is_blank() || mark.text.is_some()).collect();
        let pieces = &self.scene.pieces;
        let (tiles, others) = pieces.split_at(pieces.partition_point(|piece| piece.style == Style::Tile));
        self.paint_pieces(canvas, tiles);
        marks.iter().filter(|mark| !is_above(mark)).for_each(|mark| canvas.mark(mark));
        self.paint_pieces(canvas, others);
        marks.iter().filter(is_above).for_each(|mark| canvas.mark(mark));
        for piece in pieces {
            self.motion.position(piece, &self.scene).into_iter().for_each(|position| canvas.bar(piece, position));
        }
        if let Some(centre) = self
            .cursor
            .filter(|_| self.human_to_move().is_some() && (self.tick_seconds().is_none() || self.lens.takes_clicks))
            .and_then(|cell| canvas.centre(cell))
        {
            let (width, color) =
                if self.cursor_is_placed { (2.5, theme::CURSOR) } else { (1.5, theme::STRONG.gamma_multiply(0.5)) };
            canvas.cell(centre, 0.98, Color32::TRANSPARENT, Stroke::new(width, color));
        }
        if let Some(centre) = self.lens.highlighted.and_then(|cell| canvas.centre(cell)) {
            canvas.cell(centre, 1.0, Color32::TRANSPARENT, Stroke::new(3.0, theme::ACCENT));
        }
        for playing in &self.motion.playing {
            match &playing.effect {
                Effect::Flash { cells, look } => {
                    let content = self.live.vm().content();
                    canvas.flash(
                        cells,
                        &content.row(look.0).map(|row| Look::of(content, row)).unwrap_or_default(),
                        playing.progress,
                    );
                }
                Effect::Float { cell, text, color } => {
                    canvas.float(*cell, text, color.map_or(theme::STRONG, theme::color), playing.progress)
                }
                _ => {}
            }
        }
    }

    /// Tokens that rest on one cell stand in a ring, so that each can be seen.
    fn paint_pieces(&self, canvas: &Canvas, pieces: &[Piece]) {
        let placed: Vec<_> =
            pieces.iter().filter_map(|piece| Some((piece, self.motion.position(piece, &self.scene)?))).collect();
        let spot = |position: Pos2| ((position.x * 8.0).round() as i32, (position.y * 8.0).round() as i32);
        let mut crowds: HashMap<_, Vec<_>> = HashMap::new();
        for (piece, position) in placed.iter().filter(|(piece, _)| piece.style == Style::Token) {
            crowds.entry(spot(*position)).or_default().push(piece.id);
        }
        for (piece, position) in placed {
            let crowd = crowds.get(&spot(position)).filter(|crowd| crowd.len() > 1 && crowd.contains(&piece.id));
            let angle = |crowd: &Vec<_>| {
                TAU * crowd.iter().filter(|id| **id < piece.id).count() as f32 / crowd.len() as f32 - 0.375 * TAU
            };
            let (offset, scale) = crowd.map_or((Vec2::ZERO, 1.0), |crowd| (Vec2::angled(angle(crowd)) * 0.3, 0.72));
            let risen = self.transitions.scale(piece.id, canvas.painter.ctx().time(), self.motion.pace);
            canvas.piece(piece, position + offset, scale * risen);
        }
    }
}
