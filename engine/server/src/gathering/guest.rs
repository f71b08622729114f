//! One connection to a match: its session, and what it has been sent.

use std::sync::Arc;
use std::time::SystemTime;

use serde::Serialize;
use serde_json::{Value, json};
use tafl_content::Diagnostic;
use tafl_content::language::Catalog;
use tafl_play::{Match, Record, SeatSession};
use tafl_seat::{Cue, Text};
use tafl_world::Seat;

use super::mail::Outbox;
use crate::links::Token;
use crate::protocol::Terms;
use crate::{deltas, wire};

pub(super) struct Guest {
    pub connection: u64,
    pub token: Token,
    /// `None` for a spectator.
    pub seat: Option<Seat>,
    pub terms: Terms,
    pub catalog: Option<Arc<Catalog>>,
    pub outbox: Outbox,
    /// `None` until the match has been shown to it.
    pub session: Option<SeatSession>,
    pub needs: Need,
    pub last_request: Option<u64>,
    /// That of the last view, and of the first since something that was not its own doing.
    number: u64,
    first_current: u64,
    /// In real time, its seat's clock waits.
    pub is_paused: bool,
    /// The last view, without its numbers, cues and remark.
    last_view: Option<Value>,
    /// Its log's lines, which need not be translated again.
    log: Vec<(Text, Value)>,
    pub last_table: Value,
}

/// How much of the view is out of date.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Need {
    Nothing,
    /// Only the pointer has moved.
    Cursor,
    /// By its own request.
    View,
    /// By something else, so that its requests which are on their way are late.
    News,
}

impl Guest {
    pub fn new(connection: u64, token: Token, seat: Option<Seat>, terms: Terms, outbox: Outbox) -> Self {
        // No other connection has had such a number, even before a restart, so a request cannot be brought over.
        let number = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64;
        Self {
            connection,
            token,
            seat,
            terms,
            catalog: None,
            outbox,
            session: None,
            needs: Need::Nothing,
            last_request: None,
            number,
            first_current: u64::MAX,
            is_paused: true,
            last_view: None,
            log: Vec::new(),
            last_table: Value::Null,
        }
    }

    pub fn form(&self, data: &impl Serialize) -> Value {
        wire::form(data, self.catalog.as_deref())
    }

    pub fn send(&mut self, message: &impl Serialize) {
        let message = self.form(message);
        self.outbox.send(&message);
    }

    pub fn tell(&mut self, text: &Text) {
        self.send(&json!({ "type": "notice", "text": text }));
    }

    pub fn need(&mut self, need: Need) {
        self.needs = self.needs.max(need);
    }

    pub fn speak(&mut self, catalog: Option<Arc<Catalog>>) {
        self.catalog = catalog;
        self.log.clear();
        self.need(Need::View);
    }

    /// Whether nothing but its own requests has changed what it sees since that view.
    pub fn is_current(&self, view: u64) -> bool {
        (self.first_current..=self.number).contains(&view)
    }

    /// For a new match, of which it gets a whole view.
    pub fn get_up(&mut self) {
        (self.session, self.last_view, self.first_current, self.is_paused) = (None, None, u64::MAX, true);
    }

    /// Brings its session up to a match that has changed, by these moves or in another way.
    pub fn follow(&mut self, live: &Match, moves: &[Record], may_move: bool) -> Result<(), Diagnostic> {
        let seat = self.seat.unwrap_or(Seat::audience(live.setup().seats.len()));
        let session = self.session.get_or_insert_with(|| {
            let mut session = SeatSession::at_a_distance(seat, self.number);
            if live.history().is_empty() {
                session.hear(live, None, &live.opening_cues);
            }
            session
        });
        let aim = session.aim(live).filter(|_| moves.is_empty());
        for record in moves {
            session.hear(live, record.chosen.as_ref(), &record.cues);
        }
        session.stand_by();
        if may_move && !live.is_bot(seat) {
            session.take_charge(live)?;
        }
        aim.map_or(Ok(()), |aim| session.resume(live, aim))
    }

    /// Sends nothing if it would show nothing new, since even that would tell of what the seat cannot see.
    /// Returns the errors of the scripts that make the view.
    pub fn show(&mut self, live: &Match) -> Vec<Diagnostic> {
        let need = std::mem::replace(&mut self.needs, Need::Nothing);
        let Some(session) = self.session.as_mut().filter(|_| need != Need::Nothing) else { return Vec::new() };
        let mut view = session.view(live);
        let faults = session.view_faults().to_vec();
        let pointings = (self.terms.pointings && need != Need::Cursor).then(|| session.pointings(live, &view));
        let (cues, remark, log) = (std::mem::take(&mut view.cues), view.remark.take(), std::mem::take(&mut view.log));

        let mut shown = self.form(&view);
        wire::renumber(&mut shown, 0);
        (shown["number"], shown["log"]) = (0.into(), self.log_form(log));
        if self.terms.pointings {
            let earlier = || self.last_view.as_ref().map(|last| last["pointings"].clone());
            shown["pointings"] = pointings.map(|new| self.form(&new)).or_else(earlier).unwrap_or_default();
        }
        let delta = self.last_view.as_ref().map(|last| deltas::between(last, &shown));
        let message = match delta {
            Some(None) if cues.is_empty() && remark.is_none() => {
                self.session.iter_mut().for_each(SeatSession::take_back_view);
                return faults;
            }
            Some(delta) if self.terms.deltas => {
                let (cues, remark) = (self.cues_as_deltas(&cues), self.form(&remark));
                json!({ "type": "change", "number": view.number, "delta": delta, "cues": cues, "remark": remark })
            }
            _ => {
                let mut whole = shown.clone();
                wire::renumber(&mut whole, view.number);
                (whole["number"], whole["cues"], whole["remark"]) =
                    (view.number.into(), self.form(&cues), self.form(&remark));
                json!({ "type": "view", "view": whole })
            }
        };
        self.outbox.send(&message);
        if need == Need::News || self.last_view.is_none() {
            self.first_current = view.number;
        }
        (self.number, self.last_view) = (view.number, Some(shown));
        faults
    }

    fn log_form(&mut self, lines: Vec<Text>) -> Value {
        let mut known = std::mem::take(&mut self.log).into_iter();
        let with_form =
            |line: Text| known.find(|(old, _)| *old == line).unwrap_or_else(|| (line.clone(), self.form(&line)));
        self.log = lines.into_iter().map(with_form).collect();
        self.log.iter().map(|(_, form)| form.clone()).collect()
    }

    /// Each pause's scene becomes a delta from the scene before it.
    fn cues_as_deltas(&self, cues: &[Cue]) -> Value {
        let mut cues = self.form(&cues);
        wire::renumber(&mut cues, 0);
        let mut before = None;
        let scenes = cues.as_array_mut().into_iter().flatten().filter_map(|cue| cue.pointer_mut("/effect/pause/scene"));
        for scene in scenes.filter(|scene| !scene.is_null()) {
            let earlier = before.as_ref().or(self.last_view.as_ref().map(|last| &last["scene"]));
            let delta = deltas::between(earlier.unwrap_or(&Value::Null), scene);
            before = Some(std::mem::replace(scene, json!({ "delta": delta })));
        }
        cues
    }
}
