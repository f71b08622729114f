//! What a game's row says about each seat.

use tafl_content::{Color, Content, Row};
use tafl_world::{RowId, Seat};

/// The bot that a game gives a seat: the seat's own, else the game's first. `None` is the random bot.
pub fn default_bot(game: &Row, seat: Seat) -> Option<RowId> {
    let own = game.get("seats").items().get(seat.index()).and_then(|seat| seat.get("bot").target());
    own.or_else(|| game.get("bots").items().first()?.target()).map(RowId)
}

/// The game's own colour for a seat, else one from `core.seat_colors`.
pub fn seat_color(content: &Content, game: Option<&Row>, seat: Seat) -> Color {
    let own = game.and_then(|game| game.get("seats").items().get(seat.index())?.get("color").color());
    let shared = || content.table("core.seat_colors")?.rows.iter().cycle().nth(seat.index())?.get("color").color();
    own.or_else(shared).unwrap_or(Color([200, 200, 200, 255]))
}
