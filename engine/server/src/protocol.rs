//! The messages between a guest and the host, but for the views. `docs/protocol.md` describes them.

use serde::{Deserialize, Serialize};
use tafl_content::Name;
use tafl_play::{Game, Match, Setup};
use tafl_seat::{Color, Request, SeatNumber, Text};
use tafl_world::Seat;

/// What a guest asks for as it connects.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Terms {
    pub protocol: Option<u32>,
    /// Without one, texts come as English patterns with their parts.
    pub language: Option<String>,
    pub deltas: bool,
    pub pointings: bool,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Incoming {
    /// `id` rises with each, and `view` is the number of the view that it answers.
    Request {
        id: u64,
        view: u64,
        request: Request,
    },
    /// A rematch, or the campaign's next match.
    ProposeNext,
    Vote {
        proposal: u64,
        agrees: bool,
    },
    Flag {
        note: String,
    },
    /// Only before the match has begun.
    Name {
        name: String,
    },
    /// In real time, the seat's clock stops until its next key.
    Pause,
    Guide,
    Ping,
}

/// What became of a request.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Receipt {
    /// It has made a move, which is on disk.
    Played,
    /// It has made no move: it was a pick, or was refused.
    Heard,
    /// Its id has been used.
    Repeated,
    /// Something else has changed the match since the view that it answers.
    Late,
}

/// Why the host ends a connection.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Farewell {
    WrongProtocol,
    BadMessage,
    TooFast,
    Full,
    /// The same seat has been opened too often elsewhere.
    Displaced,
    LinkReplaced,
    /// The window has left the match. It may come back.
    HostLeft,
    Deleted,
    /// The match cannot be loaded.
    Broken,
}

/// What everybody may know of a match, whether or not it has begun or is loaded. It is stored too, so a new key needs
/// a default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Summary {
    pub game: Name,
    pub game_name: Text,
    pub rule_set: Name,
    /// `None` for the standard one.
    pub rule_set_name: Option<Text>,
    pub seats: Vec<SeatSummary>,
    pub has_begun: bool,
    pub is_over: bool,
    /// What follows is a campaign's next match, and no rematch.
    pub has_sequel: bool,
    /// These two are not known of a match that has not been loaded yet.
    #[serde(skip_deserializing)]
    pub round: Option<u32>,
    #[serde(skip_deserializing)]
    pub mover: Option<SeatNumber>,
    #[serde(skip_deserializing)]
    pub spectators: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatSummary {
    pub name: String,
    pub color: Color,
    pub is_bot: bool,
    #[serde(skip_deserializing)]
    pub is_here: bool,
}

impl Summary {
    pub fn of_setup(game: &Game, setup: &Setup) -> Self {
        let seat = |(index, own): (u8, &tafl_play::SeatSetup)| SeatSummary {
            name: own.name.clone(),
            color: tafl_play::looks::color(game.seat_color(Seat(index))),
            is_bot: own.bot.is_some(),
            is_here: false,
        };
        Self {
            game: game.id(),
            game_name: Text::plain(game.row.name()),
            rule_set: game.edition().rule_set,
            rule_set_name: game.content.scope.chosen_rule_set().map(|chosen| Text::plain(&chosen.name)),
            seats: (0..).zip(&setup.seats).map(seat).collect(),
            ..Self::default()
        }
    }

    pub(crate) fn of(live: &Match) -> Self {
        let world = live.vm().world();
        Self {
            has_begun: true,
            is_over: world.outcome().is_some(),
            has_sequel: live.carry().is_some(),
            round: Some(world.turn().round),
            mover: world.seat_to_move().map(|seat| seat.0 + 1),
            ..Self::of_setup(live.game(), live.setup())
        }
    }
}
