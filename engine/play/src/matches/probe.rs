use serde::{Deserialize, Serialize};
use tafl_content::Diagnostic;
use tafl_script::{Listing, MoveError, Vm};
use tafl_world::{Dice, Move, RowId, Seat};

/// A question to the scripts, which changes nothing. It is logged only if it fails.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Probe {
    /// For a move. Without a row, of the random bot.
    Bot { row: Option<RowId>, dice: Dice },
    /// For one line of play that a search imagined.
    Search { seed: u64, moves: Vec<Move> },
    /// For all that a screen would show to the seat whose move it is.
    Screen,
}

impl Probe {
    pub(crate) fn ask(&self, vm: &Vm) -> Result<(), Diagnostic> {
        match self {
            Self::Bot { row: Some(row), dice } => vm.bot_move(*row, &mut dice.clone()).map(drop),
            Self::Bot { row: None, dice } => vm.random_move(&mut dice.clone()).map(drop),
            Self::Screen => vm.try_screen(),
            Self::Search { seed, moves } => {
                let mark = vm.world().checkpoint();
                let result = vm.unobserved(|| imagine(vm, *seed, moves));
                vm.with_world(|world| world.rollback(mark));
                result
            }
        }
    }
}

/// All that a search asks along one line of play.
fn imagine(vm: &Vm, seed: u64, moves: &[Move]) -> Result<(), Diagnostic> {
    let (seat, mark) = (vm.world().seat_to_move().unwrap_or(Seat(0)), vm.world().checkpoint());
    vm.list_moves(Listing::Sample)?;
    vm.imagine(seat, seed)?;
    for chosen in moves.iter().take_while(|_| vm.world().has_room_to_imagine(mark)) {
        if let Err(MoveError::Fault(fault)) = vm.play(chosen) {
            return Err(fault);
        }
    }
    vm.list_moves(Listing::Sample)?;
    if vm.world().outcome().is_none() {
        vm.evaluate_seats()?;
    }
    if vm.world().outcome().is_none() && !vm.is_at_horizon() {
        vm.random_move(&mut Dice::new(0, 0))?;
    }
    Ok(())
}
