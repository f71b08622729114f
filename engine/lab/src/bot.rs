use tafl_content::{Diagnostic, suggest};
use tafl_play::{Game, Vm};
use tafl_world::{Dice, Move, RowId, Seat};

/// Something that chooses moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bot {
    /// Any legal move. It can play every game.
    Random,
    /// A row of `core.bots`.
    Script(RowId),
}

const RANDOM: &str = "random";

impl Bot {
    /// The game's best quick bot for a seat.
    pub fn default_for(game: &Game, seat: Seat) -> Self {
        game.default_bot(seat).map_or(Self::Random, Self::Script)
    }

    pub fn named(game: &Game, id: &str) -> Result<Self, String> {
        let rows = || game.bots().chain(game.content.rows_of("core.bots"));
        match rows().find(|row| row.id == id) {
            _ if id == RANDOM => Ok(Self::Random),
            Some(row) => Ok(Self::Script(RowId(row.path))),
            None => {
                let known = game.content.rows_of("core.bots").map(|row| row.id.as_str()).chain([RANDOM]);
                Err(format!("`{}` has no bot `{id}`; {}", game.id(), suggest(id, known).unwrap_or_default()))
            }
        }
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Random => RANDOM,
            Self::Script(row) => row.0.as_str().rsplit('.').next().unwrap_or_default(),
        }
    }

    /// A legal move for the seat whose move it is.
    pub fn choose(self, vm: &Vm, dice: &mut Dice) -> Result<Move, Diagnostic> {
        match self {
            Self::Random => vm.random_move(dice),
            Self::Script(row) => vm.bot_move(row, dice),
        }
    }
}

/// The bots' own generator for a match, so that their thinking never touches the match's dice.
pub fn bot_dice(seed: u64) -> Dice {
    const BOT_STREAM: u64 = 2;
    Dice::new(seed, BOT_STREAM)
}
