//! From cell widths to the screen.

use egui::{Pos2, Rect, Vec2};

#[derive(Default)]
pub struct Camera {
    /// Show all of the board, even if the game has the camera follow a piece.
    pub whole_map: bool,
    /// What the player has added by zooming, as a logarithm, and by dragging.
    magnified: f32,
    panned: Vec2,
    /// The board that it has settled on; on another it jumps instead of gliding.
    board: Option<(tafl_seat::BoardKey, u16)>,
    screen_centre: Pos2,
    centre: Pos2,
    /// Points for each cell width.
    pub zoom: f32,
}

/// The part of the board to show.
pub struct Framing {
    pub board: (tafl_seat::BoardKey, u16),
    pub bounds: Rect,
    /// A point to keep in the middle.
    pub follow: Option<Pos2>,
    pub cells_in_view: Option<f32>,
    /// Some of the board cannot be seen, so showing what lies past its edge costs nothing.
    pub is_dark: bool,
}

impl Camera {
    pub fn to_screen(&self, point: Pos2) -> Pos2 {
        self.screen_centre + (point - self.centre) * self.zoom
    }

    pub fn to_board(&self, point: Pos2) -> Pos2 {
        self.centre + (point - self.screen_centre) / self.zoom
    }

    /// Undoes the player's zooming and dragging, if there is any.
    pub fn toggle_map(&mut self) {
        self.whole_map ^= self.magnified == 0.0 && self.panned == Vec2::ZERO;
        (self.magnified, self.panned) = Default::default();
    }

    pub fn magnify(&mut self, factor: f32) {
        self.magnified += factor.ln();
    }

    /// By points on the screen.
    pub fn pan(&mut self, by: Vec2) {
        self.panned -= by / self.zoom;
        self.centre -= by / self.zoom;
    }

    pub fn recentre(&mut self) {
        self.panned = Vec2::ZERO;
    }

    pub fn glide(&mut self, ctx: &egui::Context, screen: Rect, framing: &Framing) {
        const MAX_ZOOM: f32 = 130.0;
        let (bounds, room) = (framing.bounds, screen.shrink(12.0).size().max(Vec2::splat(1.0)));
        let fit = (room / bounds.size()).min_elem().min(MAX_ZOOM);
        let (point, usual) = match framing.cells_in_view.filter(|_| !self.whole_map) {
            Some(cells) if framing.follow.is_some() => (framing.follow, (room.min_elem() / cells).clamp(fit, MAX_ZOOM)),
            _ => (framing.follow, fit),
        };
        self.magnified = self.magnified.clamp((fit / usual).ln(), (MAX_ZOOM * 1.5 / usual).ln());
        let (zoom, aim) = (usual * self.magnified.exp(), point.unwrap_or(bounds.center()) - bounds.center());
        let slack = ((bounds.size() - room / zoom) / 2.0).max(Vec2::ZERO);
        let slack = if framing.is_dark && zoom > fit { slack + room / zoom * 0.3 } else { slack };
        let followed = aim.clamp(-slack, slack);
        self.panned = (followed + self.panned).clamp(-slack, slack) - followed;
        let centre = bounds.center() + followed + self.panned;
        let is_near = self.centre.distance(centre) * zoom < 0.5 && (self.zoom - zoom).abs() < 0.05;
        if is_near || self.board.replace(framing.board) != Some(framing.board) {
            (self.centre, self.zoom) = (centre, zoom);
        } else {
            let share = ease(ctx, 9.0);
            (self.centre, self.zoom) = (self.centre.lerp(centre, share), egui::lerp(self.zoom..=zoom, share));
            ctx.request_repaint();
        }
        self.screen_centre = screen.center();
    }
}

/// The share of the remaining way to cover in this frame, whatever the frame rate.
pub fn ease(ctx: &egui::Context, speed: f32) -> f32 {
    1.0 - (-speed * ctx.input(|input| input.stable_dt).min(0.25)).exp()
}
