//! The board as it is at the waiting line, with nothing hidden. The world may be half written, so a view that fails
//! is simply left out.

use std::sync::Arc;

use egui::Ui;
use tafl_debug::{Reel, Stop};
use tafl_play::{Code, Match, SeatSession, Vantage};
use tafl_screen::kit::widgets;
use tafl_screen::{Event, MatchScreen};
use tafl_world::{Cell, Seat};

#[derive(Default)]
pub struct Board {
    pub is_stale: bool,
    still: Option<(Match, SeatSession)>,
    screen: MatchScreen,
    is_empty: bool,
    runs_views: bool,
    /// A view has looped on this game's worlds.
    has_looped: bool,
}

impl Board {
    /// Returns the cell that has been clicked.
    pub fn ui(&mut self, ui: &mut Ui, reel: &Reel, stop: &Stop, highlighted: Option<Cell>) -> Option<Cell> {
        if std::mem::take(&mut self.is_stale) {
            self.take_up(ui.ctx(), reel, stop);
        }
        let Some((still, session)) = self.still.as_ref().filter(|_| !self.is_empty) else {
            ui.centered_and_justified(|ui| ui.label(widgets::faint("There is no board at this line.")));
            return None;
        };
        self.screen.situation.takes_touches = true;
        self.screen.situation.highlighted = highlighted.and_then(|cell| session.on_screen(still, cell));
        self.screen.advance(ui.ctx(), 1.0);
        self.screen.board(ui);
        let touched = |event| if let Event::Touch(cell) = event { session.in_world(still, cell) } else { None };
        self.screen.take_events().into_iter().find_map(touched)
    }

    fn take_up(&mut self, ctx: &egui::Context, reel: &Reel, stop: &Stop) {
        let Ok(game) = reel.game(stop.run) else { return self.still = None };
        if self.still.take_if(|(still, _)| !Arc::ptr_eq(&still.game().content, &game.content)).is_some() {
            self.has_looped = false;
        }
        let runs_views = !self.has_looped && reel.part(stop.run).is_none_or(|run| run.code != Code::Views);
        if std::mem::replace(&mut self.runs_views, runs_views) != runs_views || self.still.is_none() {
            self.still = Match::still(game, runs_views).ok().map(|still| (still, SeatSession::new(Seat(0))));
        }
        let Some((still, session)) = &mut self.still else { return };
        self.is_empty = stop.world.main_board().is_none() && stop.world.piles().len() == 0;
        still.vm().set_world(stop.world.clone());
        session.vantage = Vantage::All;
        let mut view = session.view(still);
        view.scene.notice.clear();
        self.has_looped |= session.view_faults().iter().any(|fault| fault.is_stop);
        self.screen.jump();
        self.screen.receive(ctx, view);
    }
}
