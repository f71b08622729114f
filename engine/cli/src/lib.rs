//! The command line: arguments in, one call to the other crates, text or JSON out.

mod arguments;
mod authoring;
mod balance;
mod batch;
mod batch_arguments;
mod check;
mod console;
mod coverage;
mod data;
mod failure;
mod installing;
mod merge;
mod mods;
mod parts;
mod replay;
mod report;
mod serve;
mod sim;
mod test;

use std::process::ExitCode;

use tafl_content::{Diagnostics, Edition};
use tafl_play::{Builtin, Sources, Workspace};

use crate::arguments::{Arguments, Command};
use crate::failure::Outcome;

/// Runs the program with the process's arguments.
pub fn main(builtin: Builtin) -> ExitCode {
    let arguments = Arguments::read();
    let workspace = Workspace::open(Sources::from_environment(builtin, arguments.mods));
    let command = arguments.command.unwrap_or(Command::Play { game: None, rules: None, seed: None, open: None });
    run(command, workspace).map_or_else(failure::report, |()| ExitCode::SUCCESS)
}

fn run(command: Command, mut workspace: Workspace) -> Outcome {
    // These show a broken mod themselves, or need none. Any other command would give results without it.
    if !matches!(
        command,
        Command::Play { .. }
            | Command::Check { .. }
            | Command::Completions { .. }
            | Command::Debug
            | Command::Index { .. }
            | Command::Merge(_)
            | Command::Mods { .. }
            | Command::Replay { current: false, .. }
    ) {
        stop_on_errors(workspace.mods().problems.clone())?;
    }
    match command {
        Command::Play { game, rules, seed, open } => {
            play(workspace, game.map(|game| Edition::new(&game, rules.as_deref())), seed, open)
        }
        Command::Check { play, rules, coverage, language, json } => {
            check::run(&workspace, play, rules.as_deref(), coverage.as_deref(), language.as_deref(), json)
        }
        Command::Translate { id, language } => check::translate(&workspace, &id, &language),
        Command::Get { place } => data::get(&workspace, &place),
        Command::Blame { place } => data::blame(&workspace, &place),
        Command::Set { place, value, into } => data::set(&mut workspace, &place, value, &into),
        Command::Export { place, excel } => data::export(&workspace, &place, excel),
        Command::Import { place, file, into } => data::import(&mut workspace, &place, &file, &into),
        Command::Mods { action } => mods::run(&mut workspace, action),
        Command::Replay { file, current, json } => replay::run(&workspace, &file, current, json),
        Command::Console { seating, load } => console::run(workspace, &seating, load.as_deref()),
        Command::Serve(options) => serve::run(workspace, &options),
        Command::Sim(options) => sim::run(&workspace, &options),
        Command::Report(options) => report::run(&workspace, &options),
        Command::Merge(options) => merge::run(&workspace, &options),
        Command::Sweep(options) => balance::sweep(&workspace, &options),
        Command::Tune(options) => balance::tune(&mut workspace, &options),
        Command::Perft { seating, depth } => sim::perft(&workspace, &seating, depth),
        Command::Test { mods, filter, rules, coverage } => {
            let choice =
                test::Choice { ids: &mods, filter: filter.as_deref().unwrap_or_default(), rule_set: rules.as_deref() };
            test::command(workspace.mods(), choice, coverage.as_deref())
        }
        Command::Debug => {
            Ok(tafl_debug::adapter::serve(workspace, std::io::BufReader::new(std::io::stdin()), std::io::stdout())?)
        }
        Command::New { name, add_on_for, game } => authoring::new(&workspace, &name, add_on_for, game),
        Command::Types { folder } => authoring::types(&workspace, &folder),
        Command::Pack { folder, out } => authoring::pack(&workspace, &folder, out),
        Command::Index { folder, name } => authoring::index(&workspace, &folder, name.as_deref()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::grammar(), "tafl", &mut script);
            failure::say(String::from_utf8_lossy(&script))
        }
    }
}

fn stop_on_errors(problems: Diagnostics) -> Outcome {
    if problems.has_errors() {
        return Err(problems.into());
    }
    problems.iter().for_each(failure::warn);
    Ok(())
}

#[cfg(feature = "studio")]
fn play(workspace: Workspace, game: Option<Edition>, seed: Option<u64>, open: Option<std::path::PathBuf>) -> Outcome {
    if let Some(edition) = game
        && let Err(unknown) = workspace.mods().scope(tafl_content::Focus::Game(edition))
    {
        stop_on_errors(workspace.mods().problems.clone())?;
        return Err(unknown.into());
    }
    open.as_deref().map(tafl_play::Header::open).transpose()?;
    tafl_studio::run(workspace, tafl_studio::Start { game, seed, file: open }).map_err(|error| {
        anyhow::anyhow!(
            "cannot open a window: {error}\nwithout a display, `tafl sim GAME` and `tafl console GAME` still work"
        )
    })
}

#[cfg(not(feature = "studio"))]
fn play(_: Workspace, _: Option<Edition>, _: Option<u64>, _: Option<std::path::PathBuf>) -> Outcome {
    Err(failure::Usage("this build has no window; see `tafl --help` for what it can do".into()).into())
}
