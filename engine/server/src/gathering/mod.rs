//! The guests at one match, and at those that follow it. Whoever runs the match passes it their mail.

mod guest;
pub(crate) mod mail;
mod proposal;
mod publishing;
mod requests;

use std::sync::Arc;

use serde_json::{Value, json};
use tafl_content::Diagnostic;
use tafl_play::{Match, MoveError};
use tafl_seat::{Request, Text};
use tafl_world::{Move, Seat};

use self::guest::Guest;
pub use self::mail::Mail;
use self::mail::{News, Outbox};
pub use self::proposal::{Proposal, Wish};
use self::publishing::Shown;
use crate::limits;
use crate::links::{Links, Token};
use crate::protocol::{Farewell, Incoming, Summary, Terms};
use crate::site::{Server, Site, Venue, lock};
use crate::store::Store;

/// Whoever runs the match.
pub trait Host {
    fn live(&mut self) -> &mut Match;
    fn situation(&self) -> Situation;
    fn play(&mut self, chosen: &Move) -> Result<(), MoveError>;
    /// Back to where the history has this many entries.
    fn undo_to(&mut self, count: usize);
    /// Begins the rematch, or the campaign's next match.
    fn play_next(&mut self);
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Situation {
    /// The host sees everything, and may change it.
    pub is_inspected: bool,
    /// The host shows a moment of the past, so nobody moves.
    pub is_held: bool,
    /// A script has failed, so the bots wait.
    pub is_stuck: bool,
}

pub struct Gathering {
    site: Arc<Site>,
    venue: Arc<Venue>,
    links: Links,
    guests: Vec<Guest>,
    summary: Summary,
    pub store: Option<Store>,
    shown: Option<Shown>,
    /// The connection whose request has changed the match since it was shown.
    cause: Option<u64>,
    proposal: Option<Proposal>,
    proposals_made: u64,
    /// It rises when files may have changed.
    art_revision: u64,
    pad: Value,
    /// For the host, since a message may hold a secret.
    faults: Vec<Diagnostic>,
    /// What all guests have been told, for a host that has a screen too.
    notices: Vec<Text>,
}

/// What a guest wants that takes the match itself, for [`Gathering::perform`].
pub struct Errand(Task);

enum Task {
    Request { connection: u64, id: u64, view: u64, request: Request },
    ProposeNext(Seat),
    Grant(Wish),
    Flag { connection: u64, seat: Seat, note: String },
    Name(Seat, String),
}

impl Errand {
    /// The name that a guest has chosen, which counts until the match begins.
    pub fn name(self) -> Option<(Seat, String)> {
        if let Task::Name(seat, name) = self.0 { Some((seat, name)) } else { None }
    }
}

impl Gathering {
    /// Opens the links. `post` is called from other threads, and tells whether there was room for the mail.
    pub fn open(server: &Server, links: Links, post: impl Fn(Mail) -> bool + Send + Sync + 'static) -> Self {
        let venue = Venue::new(Summary::default(), post);
        links.all().for_each(|token| server.site.open_to_guests(token, &venue));
        Self::at(server.site.clone(), venue, links)
    }

    /// For links that are open already.
    pub(crate) fn at(site: Arc<Site>, venue: Arc<Venue>, links: Links) -> Self {
        let summary = lock(&venue.summary).clone();
        Self {
            site,
            venue,
            links,
            guests: Vec::new(),
            summary,
            store: None,
            shown: None,
            cause: None,
            proposal: None,
            proposals_made: 0,
            art_revision: 0,
            pad: json!([]),
            faults: Vec::new(),
            notices: Vec::new(),
        }
    }

    pub fn links(&self) -> &Links {
        &self.links
    }

    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.guests.is_empty()
    }

    /// Whether somebody has yet to be shown the match.
    pub(crate) fn has_newcomer(&self) -> bool {
        self.guests.iter().any(|guest| guest.session.is_none())
    }

    pub fn take_faults(&mut self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.faults)
    }

    pub fn take_notices(&mut self) -> Vec<Text> {
        std::mem::take(&mut self.notices)
    }

    /// Those that are dropped stop working, and their guests are sent away.
    pub fn set_links(&mut self, links: Links) {
        let old = std::mem::replace(&mut self.links, links);
        let is_among = |links: &Links, token: &Token| links.all().any(|own| own == token);
        old.all().filter(|token| !is_among(&self.links, token)).for_each(|token| self.site.close(token));
        self.links
            .all()
            .filter(|token| !is_among(&old, token))
            .for_each(|token| self.site.open_to_guests(token, &self.venue));
        for guest in self.guests.iter_mut().filter(|guest| !is_among(&self.links, &guest.token)) {
            guest.outbox.close(Farewell::LinkReplaced);
        }
    }

    /// That of a seat, or with `None` the spectators'. The new one is on the disk when this returns.
    pub fn replace_link(&mut self, live: Option<&Match>, seat: Option<Seat>) {
        let mut links = self.links.clone();
        match seat {
            Some(seat) => links.seats[seat.index()] = Some(Token::random()),
            None => links.watch = Token::random(),
        }
        self.set_links(links);
        if let Some(live) = live {
            self.keep(live);
        }
    }

    /// While a match is being set up.
    pub fn await_match(&mut self, summary: Summary) {
        self.begin_match();
        self.summary = summary;
        self.publish_table();
    }

    /// What is published next is another match.
    pub fn begin_match(&mut self) {
        (self.shown, self.proposal) = (None, None);
        self.guests.iter_mut().for_each(Guest::get_up);
    }

    /// What is published next is the same match, loaded again as it was.
    pub(crate) fn resume_match(&mut self, live: &Match) {
        if let Some(shown) = &mut self.shown {
            shown.mark = live.log_mark();
        }
        // Its history may now be shorter.
        self.proposal.take_if(|open| open.wish != Wish::Next);
    }

    /// Closes the links, and tells the guests that the host has left.
    pub fn disperse(&mut self) {
        self.send_away(Farewell::HostLeft);
        self.links.all().for_each(|token| self.site.close(token));
    }

    pub(crate) fn send_away(&mut self, reason: Farewell) {
        self.guests.drain(..).for_each(|mut guest| guest.outbox.close(reason));
    }

    /// Does what can be done without the match.
    pub fn receive(&mut self, Mail { connection, news }: Mail) -> Option<Errand> {
        let said = match news {
            News::Joined { token, terms, outbox } => {
                self.admit(connection, token, terms, outbox);
                return None;
            }
            News::Left => {
                self.guests.retain(|guest| guest.connection != connection);
                return None;
            }
            News::Said(said) => said,
        };
        let index = self.position_of(connection)?;
        let guest = &mut self.guests[index];
        let task = match said {
            Incoming::Request { id, view, request } => Task::Request { connection, id, view, request },
            Incoming::ProposeNext => Task::ProposeNext(guest.seat?),
            Incoming::Flag { note } => Task::Flag { connection, seat: guest.seat?, note },
            Incoming::Name { name } => Task::Name(guest.seat?, name.chars().take(limits::NAME_CHARACTERS).collect()),
            Incoming::Vote { proposal, agrees } => {
                let seat = guest.seat?;
                return self.vote(proposal, seat, agrees);
            }
            Incoming::Pause => {
                guest.is_paused = true;
                return None;
            }
            Incoming::Guide => {
                let guide = lock(&self.venue.game).as_ref()?.guide();
                guest.send(&json!({ "type": "guide", "guide": guide }));
                return None;
            }
            Incoming::Ping => return None,
        };
        Some(Errand(task))
    }

    /// A guest whose link has been replaced may still have mail waiting.
    fn position_of(&self, connection: u64) -> Option<usize> {
        self.guests
            .iter()
            .position(|guest| guest.connection == connection && self.links.all().any(|token| *token == guest.token))
    }

    fn admit(&mut self, connection: u64, token: Token, terms: Terms, mut outbox: Outbox) {
        if self.links.all().all(|own| *own != token) {
            return outbox.close(Farewell::LinkReplaced);
        }
        self.guests.retain(|guest| guest.outbox.is_open());
        let seat = self.links.seat_of(&token);
        let mut alike: Vec<_> = self.guests.iter_mut().filter(|guest| guest.seat == seat).collect();
        match seat {
            None if alike.len() >= limits::SPECTATORS => return outbox.close(Farewell::Full),
            Some(_) if alike.len() >= limits::SOCKETS_OF_A_SEAT => alike[0].outbox.close(Farewell::Displaced),
            _ => {}
        }
        let catalog = terms.language.as_deref().map(|wanted| self.site.library().catalog(wanted).1);
        let mut guest = Guest::new(connection, token, seat, terms, outbox);
        guest.speak(catalog);
        self.guests.push(guest);
    }

    pub(crate) fn tell_all(&mut self, text: Text) {
        self.guests.iter_mut().for_each(|guest| guest.tell(&text));
        self.notices.push(text);
    }
}
