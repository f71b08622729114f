//! The keyboard and the pointer on the board.

use egui::{Key, Response, Vec2};
use tafl_play::{MarkShape, Stage};
use tafl_world::{Cell, Move, RowId, Seat, Target};

use super::{Attention, Intent, Table, aiming};
use crate::keys::{self, Command};
use crate::shell::Shell;

const DIGITS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

impl Table {
    pub(super) fn read_keys(&mut self, ctx: &egui::Context, attention: Attention, shell: &mut Shell) {
        // Tab, Enter and Space belong to the game here, not to whichever button they would have focused.
        if ctx.text_edit_focused() {
            return;
        }
        if !attention.in_inspector && self.mode == super::Mode::Live {
            ctx.memory_mut(|memory| {
                memory.move_focus(egui::FocusDirection::None);
                memory.focused().into_iter().for_each(|id| memory.surrender_focus(id));
            });
        }
        // Each key takes effect at once, since the next in this frame starts from what it did.
        for (key, repeat) in keys::pressed(ctx) {
            let (action, is_confirming) = (self.action_for(key), matches!(key, Key::Space | Key::Enter));
            let mut intent = None;
            if is_confirming && self.is_showing() {
                self.motion.skip();
            } else if is_confirming && self.is_lingering() {
                intent = (!repeat).then_some(Intent::Done);
            } else if self.tick_seconds().is_some() && action.is_some() {
                self.tapped.extend((!repeat).then_some(key));
            } else if let Some(direction) = direction_of(key).filter(|_| action.is_none()) {
                intent = self.arrow(direction);
            } else if !repeat {
                let is_shifted = ctx.input(|input| input.modifiers.shift);
                intent = action.map(Intent::Choose).or_else(|| self.other_key(key, is_shifted));
            }
            if let Some(intent) = intent {
                self.carry_out(intent, shell);
                ctx.request_repaint();
            }
        }
    }

    /// The player only watches: a click, Space or Enter skips ahead. After a player's own walk they count as usual.
    pub(super) fn is_showing(&self) -> bool {
        let is_others = self.human_to_move().is_none() && self.scene.outcome.is_none() && self.tick_seconds().is_none();
        is_others
            || (self.motion.holds_scene()
                && (self.scene.mover != self.human_to_move() || self.motion.has_more_than_walks()))
    }

    /// Several actions may share a key: it plays the first that is not refused.
    fn action_for(&self, key: Key) -> Option<RowId> {
        let has_key =
            |action: RowId| aiming::row(self.live.vm(), action).is_some_and(|row| keys::of(row).any(|own| own == key));
        let offers = self.aiming.offers.iter().filter(|(action, _)| has_key(*action));
        offers.min_by_key(|(_, stage)| matches!(stage, Stage::Refused(_))).map(|(action, _)| *action)
    }

    fn other_key(&mut self, key: Key, is_shifted: bool) -> Option<Intent> {
        match key {
            Key::Escape | Key::Backspace if self.aiming.is_under_way() => Some(Intent::Back),
            Key::Enter | Key::Space if self.aiming.is_whole() => Some(Intent::Confirm),
            Key::Enter | Key::Space => self.aiming.pointed().map(Intent::Pick).or(self.cursor.map(Intent::Click)),
            Key::Tab if self.point_at_button(is_shifted) => None,
            Key::Tab => {
                let mut cells: Vec<_> = self
                    .aiming
                    .targets()
                    .iter()
                    .filter_map(|target| aiming::cell_of(self.live.vm(), *target))
                    .collect();
                if is_shifted {
                    cells.reverse();
                }
                let after = cells.iter().rposition(|cell| Some(*cell) == self.cursor).map_or(0, |index| index + 1);
                self.place_cursor(*cells.get(after).or(cells.first())?);
                None
            }
            _ => match DIGITS.iter().position(|digit| *digit == key) {
                Some(index) => self.choices().get(index).copied().map(Intent::Pick),
                // The application reads the function keys on any screen.
                None => Command::for_key(self.live.vm().content(), key)
                    .filter(|_| !keys::is_function(key))
                    .map(Intent::Command),
            },
        }
    }

    /// The next picks that get a button: those off the board, and entities, which may share a cell or be out of view.
    pub(super) fn choices(&self) -> Vec<Target> {
        const FEW: usize = 5;
        let (vm, targets) = (self.live.vm(), self.aiming.targets());
        let is_sticky = self.has_sticky_cursor();
        let shares_cell = |cell: Cell| vm.world().entities_at(cell).len() > 1;
        let needs_button = |target: &Target| match (target, aiming::cell_of(vm, *target)) {
            (Target::Entity(_), Some(cell)) => (targets.len() <= FEW && !is_sticky) || shares_cell(cell),
            (_, cell) => cell.is_none(),
        };
        targets.iter().copied().filter(needs_button).collect()
    }

    /// Where no target is on the board, goes to the next target's button and returns true.
    fn point_at_button(&mut self, is_backwards: bool) -> bool {
        let mut targets = self.aiming.targets().to_vec();
        let is_on_board = targets.iter().any(|target| aiming::cell_of(self.live.vm(), *target).is_some());
        let Some(current) = self.aiming.current.as_mut().filter(|_| !is_on_board && !targets.is_empty()) else {
            return false;
        };
        if is_backwards {
            targets.reverse();
        }
        let after = targets.iter().position(|target| Some(*target) == current.pointed).map_or(0, |index| index + 1);
        current.pointed = Some(targets[after % targets.len()]);
        true
    }

    /// An arrow key steps the actor if an action asks for that, and otherwise moves the cursor.
    fn arrow(&mut self, direction: Vec2) -> Option<Intent> {
        let may_step = self.aiming.offers.iter().any(|(action, _)| aiming::flag(self.live.vm(), *action, "arrows"));
        if (!may_step || self.aiming.is_under_way()) && self.point_at_button(direction.min_elem() < 0.0) {
            return None;
        }
        let (vm, seat) = (self.live.vm(), self.human_to_move()?);
        let actor = super::scene::actor_cell(&vm.world(), seat);
        let stepper = self.aiming.offers.iter().find(|(action, _)| aiming::flag(vm, *action, "arrows"));
        if let (Some((action, _)), Some(from), false) = (stepper, actor, self.aiming.is_under_way()) {
            let target = Target::Cell(self.scene.next_cell(from, direction, |_| true).unwrap_or(from));
            return Some(Intent::Begin(Move { seat, action: *action, targets: [target].into_iter().collect() }));
        }
        let first_target = || self.aiming.targets().iter().find_map(|target| aiming::cell_of(vm, *target));
        let next =
            match self.cursor.filter(|cell| self.cursor_is_placed && self.scene.position(*cell).is_some()).or(actor) {
                Some(from) => self.scene.next_cell(from, direction, |cell| self.cursor_may_enter(cell)),
                None => first_target().or(self.scene.cells().next()),
            };
        self.place_cursor(next?);
        None
    }

    fn place_cursor(&mut self, cell: Cell) {
        (self.cursor, self.cursor_is_placed) = (Some(cell), true);
    }

    pub(super) fn has_sticky_cursor(&self) -> bool {
        self.live.game().row.get("cursor").text() == Some("sticky")
    }

    fn cursor_may_enter(&self, cell: Cell) -> bool {
        let is_confined = self.has_sticky_cursor() && self.aiming.is_under_way();
        !is_confined || self.scene.marks.iter().any(|mark| mark.shape == MarkShape::Fill && mark.cells.contains(&cell))
    }

    pub(super) fn read_pointer(&mut self, response: &Response, intents: &mut Vec<Intent>) {
        let cell = response.hover_pos().and_then(|pointer| self.scene.cell_at(self.camera.to_board(pointer)));
        let has_moved = response.ctx.input(|input| input.pointer.delta() != Vec2::ZERO);
        if self.lens.takes_clicks {
            let is_stroke = self.lens.takes_strokes && response.dragged();
            (self.cursor, self.cursor_is_placed) = (cell, false);
            self.lens.clicked = cell.filter(|_| response.clicked() || is_stroke);
            return self.lens.clicked.into_iter().for_each(|_| response.ctx.request_repaint());
        }
        if response.clicked() && self.is_showing() {
            return self.motion.skip();
        }
        if !self.has_sticky_cursor() && (has_moved || response.clicked() || !self.cursor_is_placed) {
            (self.cursor, self.cursor_is_placed) = (cell, false);
        }
        if response.secondary_clicked() {
            intents.push(Intent::Back);
        }
        match cell.filter(|cell| response.clicked() && self.cursor_may_enter(*cell)) {
            Some(cell) if self.cursor == Some(cell) => intents.push(Intent::Click(cell)),
            Some(cell) if self.human_to_move().is_some() => self.place_cursor(cell),
            _ => {}
        }
    }

    /// In real time: the action of the key that was pressed last or is held, else the game's idle action.
    pub(super) fn tick_move(&mut self, ctx: &egui::Context, seat: Seat) -> Option<Move> {
        let mut held: Vec<Key> = ctx.input(|input| input.keys_down.iter().copied().collect());
        held.sort_by_key(|key| self.recent_keys.iter().rposition(|recent| recent == key));
        self.recent_keys.retain(|key| held.contains(key));
        self.recent_keys.extend(&self.tapped);
        let is_legal = |action: &RowId| self.aiming.offers.contains(&(*action, Stage::Complete));
        let keyed =
            self.tapped.iter().rev().chain(held.iter().rev()).find_map(|key| self.action_for(*key).filter(is_legal));
        let action = keyed.or(self.live.game().row.get("idle_action").target().map(RowId).filter(is_legal));
        self.tapped.clear();
        Some(Move { seat, action: action?, targets: Default::default() })
    }
}

fn direction_of(key: Key) -> Option<Vec2> {
    match key {
        Key::ArrowUp => Some(Vec2::UP),
        Key::ArrowDown => Some(Vec2::DOWN),
        Key::ArrowLeft => Some(Vec2::LEFT),
        Key::ArrowRight => Some(Vec2::RIGHT),
        _ => None,
    }
}
