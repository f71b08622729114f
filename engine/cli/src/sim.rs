//! `sim` and `perft`.

use tafl_lab::{Batch, Bot, Report};
use tafl_play::{Vm, Workspace};
use tafl_world::Seat;

use crate::arguments::{Sim, Table};
use crate::failure::{Outcome, Usage, say};

pub fn run(workspace: &Workspace, options: &Sim) -> Outcome {
    let game = crate::load_game(workspace, &options.table.game)?;
    let setup = options.table.setup(&game)?;
    if options.bots.len() > setup.seats.len() {
        return Err(Usage(format!("`--bots` names {} bots for {} seats", options.bots.len(), setup.seats.len())).into());
    }
    let bot = |index: usize| match options.bots.get(index).or(options.bots.last()) {
        Some(id) => Bot::named(&game, id.trim()).map_err(Usage),
        None => Ok(Bot::default_for(&game, Seat(index as u8))),
    };
    let bots = (0..setup.seats.len()).map(bot).collect::<Result<_, _>>()?;
    let threads = options.threads.map_or_else(cores, usize::from);
    let batch = Batch { game, setup, bots, matches: options.matches, threads, thorough: false };
    let report = batch.run()?;
    say(if options.json { serde_json::to_string(&report)? } else { describe(&batch, &report) })?;
    let Some(failure) = report.first_failure else { return Ok(()) };
    let place = format!(
        "{} of {} matches failed; this is match {}, with seed {}",
        report.failed,
        report.matches,
        failure.index + 1,
        failure.seed
    );
    Err(failure.error.note(place).into())
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

fn describe(batch: &Batch, report: &Report) -> String {
    let row = |label: &str, count: u64, of: u64| {
        format!("  {label:<24}{count:>8}{:>8.1}%", 100.0 * count as f64 / of.max(1) as f64)
    };
    let mut lines = vec![
        format!(
            "{}: {} matches, {} finished, {} actions",
            batch.game.row.name(),
            report.matches,
            report.finished,
            report.actions
        ),
        "\nWins by seat".into(),
    ];
    for (index, (wins, bot)) in report.wins.iter().zip(&batch.bots).enumerate() {
        lines.push(row(&format!("seat {} ({})", index + 1, bot.id()), *wins, report.matches));
    }
    lines.push(row("draws", report.draws, report.matches));
    for (option, tallies) in &report.choices {
        lines.push(format!("\nWins by {option}"));
        lines.extend(
            tallies.iter().map(|(id, tally)| format!("{} of {}", row(id, tally.wins, tally.played), tally.played)),
        );
    }
    lines.push(format!("\ndigest {:016x}", report.digest));
    lines.join("\n")
}

pub fn perft(workspace: &Workspace, table: &Table, depth: u32) -> Outcome {
    let game = crate::load_game(workspace, &table.game)?;
    let vm = Vm::load(game.content.clone())?;
    vm.set_world(table.setup(&game)?.world(&game)?);
    vm.start()?;
    say(tafl_lab::perft(&vm, depth)?)
}
