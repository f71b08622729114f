//! Fitting a map, measured in cell widths, into a part of the screen; zooming it and moving it about.

use egui::{PointerButton, Pos2, Rect, Response, Ui, Vec2};
use tafl_screen::kit::widgets;

#[derive(Default)]
pub struct Camera {
    /// How many times the size that fits has been doubled.
    doublings: f32,
    /// In cell widths, from the map's centre to the screen's.
    offset: Vec2,
}

#[derive(Clone, Copy)]
pub struct View {
    pub origin: Pos2,
    pub zoom: f32,
}

impl Camera {
    pub fn buttons(&mut self, ui: &mut Ui) {
        self.doublings += 0.5 * f32::from(widgets::icon_tool(ui, "Zoom in (the wheel)", "magnifying-glass-plus"));
        self.doublings -= 0.5 * f32::from(widgets::icon_tool(ui, "Zoom out", "magnifying-glass-minus"));
        if widgets::icon_tool(ui, "The whole map. Drag with the middle or right button to move it", "corners-out") {
            *self = Self::default();
        }
    }

    /// Follows the wheel and drags on the canvas.
    pub fn view(&mut self, canvas: &Response, bounds: Rect) -> View {
        const LARGEST_CELL: f32 = 160.0;
        let fitting = (canvas.rect.size() / bounds.size()).min_elem().clamp(0.1, 64.0);
        let before = self.placed(canvas.rect, bounds, fitting);
        if let Some(pointer) = canvas.hover_pos() {
            self.doublings += canvas.ctx.input(|input| input.smooth_scroll_delta.y / 200.0 + input.zoom_delta().log2());
            self.doublings = self.doublings.clamp(0.0, (LARGEST_CELL / fitting).log2());
            // What is under the pointer stays there.
            self.offset += before.board(pointer) - self.placed(canvas.rect, bounds, fitting).board(pointer);
        }
        if canvas.dragged_by(PointerButton::Middle) || canvas.dragged_by(PointerButton::Secondary) {
            self.offset -= canvas.drag_delta() / before.zoom;
        }
        self.doublings = self.doublings.clamp(0.0, (LARGEST_CELL / fitting).log2());
        let slack = (bounds.size() - canvas.rect.size() / (fitting * self.doublings.exp2())).max(Vec2::ZERO) / 2.0;
        self.offset = self.offset.clamp(-slack, slack);
        self.placed(canvas.rect, bounds, fitting)
    }

    fn placed(&self, screen: Rect, bounds: Rect, fitting: f32) -> View {
        let zoom = fitting * self.doublings.exp2();
        View { origin: screen.center() - (bounds.center() + self.offset).to_vec2() * zoom, zoom }
    }
}

impl View {
    pub fn screen(self, point: Pos2) -> Pos2 {
        self.origin + point.to_vec2() * self.zoom
    }

    pub fn board(self, point: Pos2) -> Pos2 {
        ((point - self.origin) / self.zoom).to_pos2()
    }
}
