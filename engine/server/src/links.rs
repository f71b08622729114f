//! The secrets that links hold.

use serde::{Deserialize, Serialize};
use tafl_world::Seat;

/// 128 random bits, in hexadecimal.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Token(pub String);

impl Token {
    pub fn random() -> Self {
        let mut bits = [0; 16];
        getrandom::fill(&mut bits).expect("every system that Tafl runs on gives random bytes");
        Self(format!("{:032x}", u128::from_le_bytes(bits)))
    }
}

/// Those of one match, and of the matches that follow it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Links {
    /// `None` for a seat that no guest can take.
    pub seats: Vec<Option<Token>>,
    pub watch: Token,
}

impl Links {
    /// With one for each seat that is true.
    pub fn new(seats: impl IntoIterator<Item = bool>) -> Self {
        Self { seats: seats.into_iter().map(|has_link| has_link.then(Token::random)).collect(), watch: Token::random() }
    }

    pub fn of(&self, seat: Seat) -> Option<&Token> {
        self.seats.get(seat.index())?.as_ref()
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = &Token> {
        self.seats.iter().flatten().chain([&self.watch])
    }

    /// `None` for the spectators' link.
    pub(crate) fn seat_of(&self, token: &Token) -> Option<Seat> {
        self.seats.iter().position(|own| own.as_ref() == Some(token)).map(|index| Seat(index as u8))
    }
}
