//! Bringing the disk, and then every guest, up to the match.

use std::sync::Arc;

use serde_json::{Value, json};
use tafl_play::{Game, LogMark, Match, looks};
use tafl_seat::Text;
use tafl_world::Seat;

use super::guest::Need;
use super::{Gathering, Host, Situation};
use crate::protocol::Summary;
use crate::site::lock;

/// Of a longer stretch, only the last are shown as they happen.
const MOST_MOVES_SHOWN: usize = 64;

/// The match as the guests last saw it.
pub(super) struct Shown {
    pub mark: LogMark,
    game: Game,
    pub situation: Situation,
}

impl Gathering {
    /// Call it after anything has happened. It costs little if nothing has.
    pub fn publish(&mut self, host: &mut dyn Host) {
        let (situation, cause) = (host.situation(), self.cause.take());
        let live = host.live();
        self.announce_changes(live, situation);
        let mark = live.log_mark();
        let shown = self.shown.replace(Shown { mark, game: live.game().clone(), situation });
        if !situation.is_held && shown.as_ref().is_none_or(|shown| shown.mark != mark || shown.situation != situation) {
            self.keep(live);
        }
        let first_new = shown.as_ref().map_or(mark.history, |shown| shown.mark.history);
        let moves =
            live.history().get(first_new.max(mark.history.saturating_sub(MOST_MOVES_SHOWN))..).unwrap_or_default();
        let has_changed = shown.is_none_or(|shown| {
            !moves.is_empty() || !live.has_only_moved_since(shown.mark) || shown.situation.is_held != situation.is_held
        });
        if has_changed {
            (self.proposal, self.summary) = (None, Summary::of(live));
        }
        self.publish_table();
        for guest in &mut self.guests {
            if has_changed || guest.session.is_none() {
                let heard = if guest.session.is_some() { moves } else { &[] };
                self.faults.extend(guest.follow(live, heard, !situation.is_held).err());
                guest.need(if cause == Some(guest.connection) { Need::View } else { Need::News });
            }
            self.faults.extend(guest.show(live));
        }
    }

    /// Tells whether the match is on the disk.
    pub(super) fn keep(&mut self, live: &Match) -> bool {
        let kept = self.store.as_mut().map_or(Ok(()), |store| store.keep(live, &self.links));
        kept.map_err(|problem| self.faults.push(problem)).is_ok()
    }

    fn announce_changes(&mut self, live: &mut Match, situation: Situation) {
        let before = self.shown.as_ref();
        let is_reloaded = before.is_none_or(|shown| !Arc::ptr_eq(&shown.game.content, &live.game().content));
        let has_new_rules = is_reloaded && before.is_some_and(|shown| !shown.game.has_rules_of(live.game()));
        let is_newly_inspected = situation.is_inspected && before.is_none_or(|shown| !shown.situation.is_inspected);
        if is_reloaded {
            self.set_game(live.game());
        }
        let news = [
            has_new_rules.then(|| Text::plain("The rules have changed")),
            is_newly_inspected.then(|| Text::plain("The host is looking behind the scenes")),
        ];
        for text in news.into_iter().flatten() {
            live.announce(text.clone());
            self.guests.iter_mut().for_each(|guest| {
                guest.tell(&text);
                guest.need(Need::View);
            });
        }
    }

    /// Its art can be fetched from now on, and the mods' translations are read anew.
    pub fn set_game(&mut self, game: &Game) {
        let earlier = lock(&self.venue.game).replace(game.clone());
        if earlier.is_some_and(|earlier| Arc::ptr_eq(&earlier.content, &game.content)) {
            return;
        }
        self.art_revision += 1;
        self.pad = pad(game);
        let library = self.site.library();
        for guest in &mut self.guests {
            guest.speak(guest.terms.language.as_deref().map(|wanted| library.catalog(wanted).1));
        }
    }

    /// Tells each guest who is here, and what is proposed, if that has changed.
    pub fn publish_table(&mut self) {
        self.guests.retain(|guest| guest.outbox.is_open());
        for (index, seat) in (0..).zip(&mut self.summary.seats) {
            seat.is_here =
                self.links.of(Seat(index)).is_none() || self.guests.iter().any(|guest| guest.seat == Some(Seat(index)));
        }
        self.summary.spectators = self.guests.iter().filter(|guest| guest.seat.is_none()).count();
        lock(&self.venue.summary).clone_from(&self.summary);

        let situation = self.shown.as_ref().map(|shown| shown.situation).unwrap_or_default();
        // The view tells these. Here they would add a message to every move.
        let mut table = json!(Summary { round: None, mover: None, ..self.summary.clone() });
        table.as_object_mut().into_iter().for_each(|table| table.retain(|key, _| key != "round" && key != "mover"));
        for (key, value) in [
            ("type", "table".into()),
            ("is_inspected", situation.is_inspected.into()),
            ("is_held", situation.is_held.into()),
            ("is_stuck", situation.is_stuck.into()),
            ("proposal", self.proposal.as_ref().map(|open| open.form()).into()),
            ("art_revision", self.art_revision.into()),
            ("pad", self.pad.clone()),
        ] {
            table[key] = value;
        }
        for guest in &mut self.guests {
            table["seat"] = guest.seat.map(Seat::number).into();
            if guest.last_table != table {
                guest.send(&table);
                guest.last_table = table.clone();
            }
        }
    }
}

/// In real time: the first key of each action, for a screen without a keyboard.
fn pad(game: &Game) -> Value {
    let actions = game.content.rows_of("core.actions").filter(|row| game.content.scope.is_active(row.author));
    let keys = actions.filter(|_| game.tick_seconds().is_some()).filter_map(|row| {
        let key = row.get("keys").items().first()?.text()?;
        Some(json!({ "key": key, "label": Text::plain(row.name()), "look": looks::look(&game.content, row) }))
    });
    keys.collect()
}
