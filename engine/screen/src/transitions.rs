//! What no cue tells: terrain that changes, and pieces that come and go.

use std::collections::{HashMap, HashSet};

use egui::{Color32, Rect, Vec2, vec2};
use tafl_seat::{Board, Cell, PieceKey};

use crate::canvas::Canvas;
use crate::scene::{Piece, Scene};

const SECONDS: f64 = 0.45;

#[derive(Default)]
pub struct Transitions {
    /// Each with the time at which it began.
    crumbling: Vec<(f64, Cell, Color32)>,
    leaving: Vec<(f64, Piece)>,
    arriving: HashMap<PieceKey, f64>,
}

impl Transitions {
    pub fn compare(&mut self, old: &Scene, new: &Scene, now: f64) {
        if old.board_key() != new.board_key() {
            return *self = Self::default();
        }
        let is_unmoved = |board: &&Board| {
            old.boards().any(|was| (was.first, was.origin, &was.shape) == (board.first, board.origin, &board.shape))
        };
        for cell in new.boards().filter(is_unmoved).flat_map(Board::cells) {
            if let (Some(before), Some(after)) = (old.ground(cell), new.ground(cell))
                && before.is_solid
                && !(after.is_solid && after.color == before.color)
            {
                self.crumbling.push((now, cell, before.color));
            }
        }
        let [before, after] = [old, new].map(|scene| {
            scene.pieces.iter().filter(|piece| !piece.is_ghost).map(|piece| piece.key).collect::<HashSet<_>>()
        });
        self.leaving.extend(
            old.pieces
                .iter()
                .filter(|piece| !piece.is_ghost && !after.contains(&piece.key))
                .map(|piece| (now, piece.clone())),
        );
        self.arriving.extend(after.difference(&before).map(|id| (*id, now)));
    }

    /// How large a piece is as it rises: it overshoots a little, and settles at 1.
    pub fn scale(&self, piece: PieceKey, now: f64, pace: f64) -> f32 {
        let left = self.arriving.get(&piece).map_or(0.0, |start| 1.0 - progress(*start, now, pace * 1.5));
        1.0 - 2.7 * left.powi(3) + 1.7 * left.powi(2)
    }

    pub fn paint(&mut self, canvas: &Canvas, pace: f64) {
        let (now, zoom) = (canvas.painter.ctx().time(), canvas.camera.zoom);
        self.crumbling.retain(|(start, ..)| progress(*start, now, pace) < 1.0);
        self.leaving.retain(|(start, _)| progress(*start, now, pace * 1.5) < 1.0);
        self.arriving.retain(|_, start| progress(*start, now, pace * 1.5) < 1.0);
        for (start, cell, color) in &self.crumbling {
            let (Some(centre), time) = (canvas.centre(*cell), progress(*start, now, pace)) else { continue };
            for shard in 0..9 {
                let home = vec2((shard % 3 - 1) as f32, (shard / 3 - 1) as f32) / 3.0;
                let speed = 0.6 + 0.17 * (shard * 7 % 5) as f32;
                let place = home * (1.0 + time * speed) + vec2(0.0, time * time * speed * 0.5);
                let rect = Rect::from_center_size(centre + place * zoom, Vec2::splat(zoom / 3.0 * (1.0 - time)));
                canvas.painter.rect_filled(rect, 1, *color);
            }
        }
        for (start, piece) in &self.leaving {
            canvas
                .scene
                .position(piece.cell)
                .into_iter()
                .for_each(|place| canvas.piece(piece, place, 1.0 - progress(*start, now, pace * 1.5)));
        }
        if !(self.crumbling.is_empty() && self.leaving.is_empty() && self.arriving.is_empty()) {
            canvas.painter.ctx().request_repaint();
        }
    }
}

fn progress(start: f64, now: f64, pace: f64) -> f32 {
    ((now - start) * pace / SECONDS).clamp(0.0, 1.0) as f32
}
