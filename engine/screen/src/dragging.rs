//! Carrying a piece or a card with the pointer. What a drop means is for the seat to say.

use egui::{Context, PointerButton, Pos2, Response};
use tafl_seat::{Cell, PieceKey, Request, Spot};

use crate::MatchScreen;

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Cell(Cell),
    Pile(PieceKey),
}

impl MatchScreen {
    pub(crate) fn lift(&mut self, key: PieceKey, origin: Origin) {
        self.drag = Some((key, origin));
        self.request(Request::Lift(key));
    }

    pub(crate) fn carried(&self) -> Option<PieceKey> {
        self.drag.map(|(key, _)| key)
    }

    /// Where the pointer is, in cell widths.
    pub(crate) fn pointer_on_boards(&self, ctx: &Context) -> Option<Pos2> {
        ctx.pointer_latest_pos().map(|pointer| self.camera.to_board(pointer))
    }

    /// `boards` is the area that they are drawn in. Call it before the camera takes the drag for panning.
    pub(crate) fn begin_drag(&mut self, boards: &Response) {
        let ctx = &boards.ctx;
        let pressed = ctx.input(|input| input.pointer.press_origin()).map(|pointer| self.camera.to_board(pointer));
        let pressed =
            pressed.filter(|_| boards.drag_started_by(PointerButton::Primary) && !self.situation.takes_touches);
        let under = |point| {
            let cell = self.scene.cell_at(point)?;
            Some((self.scene.piece(self.piece_at(cell, point)?)?.lifts?, cell))
        };
        if let Some((key, cell)) = pressed.and_then(under) {
            self.lift(key, Origin::Cell(cell));
        }
    }

    pub(crate) fn follow_drag(&mut self, boards: &Response) {
        let (ctx, Some((key, origin))) = (&boards.ctx, self.drag) else { return };
        if let (Origin::Cell(_), Some(point)) = (origin, self.pointer_on_boards(ctx)) {
            self.motion.put(key, point);
        }
        if ctx.input(|input| input.pointer.primary_down()) {
            return;
        }
        self.drag = None;
        let spot = match (self.tabletop.under_pointer, self.hovered()) {
            (Some((pile, _)), _) if origin == Origin::Pile(pile) => Spot::Home,
            (Some((_, Some(choice))), _) => Spot::Choice(choice),
            (_, Some(cell)) if origin == Origin::Cell(cell) => Spot::Home,
            (_, Some(cell)) => Spot::Cell(cell),
            _ if boards.contains_pointer() => Spot::Table,
            _ => Spot::Home,
        };
        self.request(Request::Drop(spot));
    }
}
