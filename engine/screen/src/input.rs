//! Reports the keyboard, and the pointer on the board. What they mean is for the seat to say.

use egui::{Context, Key, Response, Vec2};
use tafl_seat::{Cell, Request};

use crate::{Event, MatchScreen};

/// Someone who taps a key to skip ahead has stopped once they leave it alone for this long.
const TAPPING_SECONDS: f64 = 0.45;

#[derive(Default)]
pub struct Input {
    pub hovered: Option<Cell>,
    held: Vec<String>,
    /// When Space or Enter last served to skip.
    skipped_at: Option<f64>,
    /// The pointer rests where another player left it.
    is_pointer_hidden: bool,
}

/// The plain key presses of this frame, each with whether it only repeats a held key.
pub fn pressed_keys(ctx: &Context) -> Vec<(Key, bool)> {
    let press = |event: &egui::Event| match event {
        egui::Event::Key { key, pressed: true, repeat, modifiers, .. } if !modifiers.command && !modifiers.alt => {
            Some((*key, *repeat))
        }
        _ => None,
    };
    ctx.input(|input| input.events.iter().filter_map(press).collect())
}

impl MatchScreen {
    pub fn read_keys(&mut self, ctx: &Context) {
        for (key, is_repeat) in pressed_keys(ctx) {
            let is_confirming = matches!(key, Key::Space | Key::Enter);
            let is_tapping =
                self.input.skipped_at.is_some_and(|at| ctx.time() - at < TAPPING_SECONDS / self.motion.pace);
            if is_confirming && (self.is_showing() || is_tapping) {
                self.motion.skip();
                self.input.skipped_at = Some(ctx.time());
            } else if is_confirming && self.situation.is_lingering {
                self.events.extend((!is_repeat).then_some(Event::Done));
            } else if self.view.controls.keys.iter().any(|name| name == key.name()) {
                // Shift may be up again by the end of the frame.
                let has_shift = |event: &egui::Event| matches!(event, egui::Event::Key { key: own, pressed: true, modifiers, .. } if *own == key && modifiers.shift);
                let is_shifted = ctx.input(|input| input.events.iter().any(has_shift));
                self.request(Request::Press { key: key.name().into(), is_shifted, is_repeat });
            } else if !is_repeat {
                self.events.push(Event::Key(key));
            }
        }
        if self.view.tick_seconds.is_some() {
            let mut held: Vec<String> =
                ctx.input(|input| input.keys_down.iter().map(|key| key.name().into()).collect());
            held.sort();
            if held != self.input.held {
                self.input.held.clone_from(&held);
                self.events.push(Event::Request(Request::Hold(held)));
            }
        }
    }

    /// The player only watches: a click, Space or Enter skips ahead. After a player's own walk they count as usual.
    pub(crate) fn is_showing(&self) -> bool {
        let may_act = self.view.controls.may_move || self.situation.is_lingering;
        let is_others = !may_act && self.scene.outcome.is_none() && self.view.tick_seconds.is_none();
        let is_own_walk = may_act && self.scene.mover == self.view.scene.mover && !self.motion.has_more_than_walks();
        is_others || (self.motion.holds_scene() && !is_own_walk)
    }

    /// Nothing is lit by the pointer, nor is it shown, until it is used again.
    pub fn forget_pointer(&mut self, ctx: &Context) {
        ctx.input_mut(|input| input.pointer = Default::default());
        (self.input.hovered, self.input.is_pointer_hidden) = (None, true);
    }

    /// The cell under the pointer.
    pub fn hovered(&self) -> Option<Cell> {
        self.input.hovered
    }

    pub(crate) fn read_pointer(&mut self, response: &Response) {
        let ctx = &response.ctx;
        self.input.is_pointer_hidden &= ctx.pointer_latest_pos().is_none();
        if self.input.is_pointer_hidden {
            ctx.set_cursor_icon(egui::CursorIcon::None);
        }
        let is_over = response.hovered() || (self.drag.is_some() && response.contains_pointer());
        let point = self.pointer_on_boards(ctx).filter(|_| is_over);
        let (cell, controls) = (point.and_then(|point| self.scene.cell_at(point)), &self.view.controls);
        self.input.hovered = cell;

        let has_moved = ctx.input(|input| input.pointer.delta() != Vec2::ZERO);
        let is_out_of_date = match controls.cursor {
            Some(cursor) if cursor.is_placed => has_moved,
            cursor => cursor.map(|cursor| cursor.cell) != cell,
        };
        if is_out_of_date && !controls.has_sticky_cursor && !self.is_behind() {
            self.events.push(Event::Request(Request::Point(cell)));
        }
        if self.situation.takes_touches {
            let is_touched = response.clicked() || (self.situation.takes_strokes && response.dragged());
            self.events.extend(cell.filter(|_| is_touched).map(Event::Touch));
        } else if response.clicked() && self.is_showing() {
            self.motion.skip();
        } else if response.secondary_clicked() {
            self.request(Request::Back);
        } else if let (true, Some(cell), Some(point)) = (response.clicked(), cell, point) {
            let piece = self.piece_at(cell, point);
            self.request(Request::Click { cell, piece });
        }
    }
}
