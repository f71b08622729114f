use tafl_content::Diagnostic;
use tafl_play::Vm;

/// The number of move sequences of exactly `depth` moves from the VM's world, which is left as it was.
pub fn perft(vm: &Vm, depth: u32) -> Result<u64, Diagnostic> {
    if depth == 0 {
        return Ok(1);
    }
    let moves = vm.legal_moves()?;
    if depth == 1 {
        return Ok(moves.len() as u64);
    }
    if !vm.world().has_room_to_imagine(Default::default()) {
        return Err(Diagnostic::error("too-large", "these moves change too much to be taken back; count less deep"));
    }
    let mark = vm.world().checkpoint();
    moves.iter().try_fold(0, |count, next| {
        vm.play_unchecked(next)?;
        let below = perft(vm, depth - 1);
        vm.with_world(|world| world.rollback(mark));
        Ok(count + below?)
    })
}
