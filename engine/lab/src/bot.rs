use tafl_content::{Diagnostic, Name, suggest};
use tafl_play::{Game, Probe, Vm};
use tafl_world::{Dice, Move, RowId, Seat};

use crate::progress::Progress;

/// Something that chooses moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bot {
    /// Any legal move. It can play every game.
    Random,
    /// Monte Carlo tree search, with this many iterations a move. It can play every game.
    Mcts(u32),
    /// A row of `core.bots`.
    Script(RowId),
}

const RANDOM: &str = "random";
const MCTS: &str = "mcts";

impl Bot {
    /// The game's best quick bot for a seat.
    pub fn default_for(game: &Game, seat: Seat) -> Self {
        game.default_bot(seat).map_or(Self::Random, Self::Script)
    }

    pub const SEARCH: Self = Self::Mcts(1000);

    /// Reads `random`, `mcts`, `mcts:ITERATIONS` or a row's id.
    pub fn named(game: &Game, name: &str) -> Result<Self, String> {
        const MOST_ITERATIONS: u32 = 1_000_000;
        let rows = || game.bots().chain(game.content.rows_of("core.bots"));
        match (name, name.split_once(':'), rows().find(|row| row.id == name)) {
            (RANDOM, ..) => Ok(Self::Random),
            (MCTS, ..) => Ok(Self::SEARCH),
            (_, Some((MCTS, count)), _) => {
                let count = count.parse().ok().filter(|count| (1..=MOST_ITERATIONS).contains(count));
                count.map(Self::Mcts).ok_or(format!("`{name}`: `{MCTS}:` takes from 1 to {MOST_ITERATIONS} iterations"))
            }
            (.., Some(row)) => Ok(Self::Script(RowId(row.path))),
            _ => {
                let known = game.content.rows_of("core.bots").map(|row| row.id.as_str()).chain([RANDOM, MCTS]);
                Err(format!("`{}` has no bot `{name}`; {}", game.id(), suggest(name, known).unwrap_or_default()))
            }
        }
    }

    /// As `named` reads it.
    pub fn name(self) -> Name {
        match self {
            Self::Random => RANDOM.into(),
            Self::SEARCH => MCTS.into(),
            Self::Mcts(iterations) => Name::from(&format!("{MCTS}:{iterations}")),
            Self::Script(row) => row.id().into(),
        }
    }

    /// A legal move for the seat whose move it is.
    pub fn choose(self, vm: &Vm, dice: &mut Dice) -> Result<Move, Diagnostic> {
        self.choose_until(vm, dice, &Progress::default()).map_err(|(fault, _)| fault)
    }

    /// Like `choose`. A search is cut short once `progress` is stopped. An error comes with what shows it again.
    pub(crate) fn choose_until(
        self,
        vm: &Vm,
        dice: &mut Dice,
        progress: &Progress,
    ) -> Result<Move, (Diagnostic, Probe)> {
        let before = dice.clone();
        match self {
            Self::Random => vm.random_move(dice).map_err(|fault| (fault, Probe::Bot { row: None, dice: before })),
            Self::Mcts(iterations) => crate::mcts::search(vm, iterations, dice, progress),
            Self::Script(row) => {
                vm.bot_move(row, dice).map_err(|fault| (fault, Probe::Bot { row: Some(row), dice: before }))
            }
        }
    }
}

/// The bots' own generator for a match, so that their thinking never touches the match's dice.
pub fn bot_dice(seed: u64) -> Dice {
    const BOT_STREAM: u64 = 2;
    Dice::new(seed, BOT_STREAM)
}
