//! The command line: arguments in, one call to the other crates, text or JSON out.

mod arguments;
mod check;
mod console;
mod data;
mod failure;
mod sim;
mod test;

use std::process::ExitCode;

use clap::Parser;
use tafl_content::Diagnostics;
use tafl_play::{Builtin, Game, Sources, Workspace};

use crate::arguments::{Arguments, Command};
use crate::failure::Outcome;

/// Runs the program with the process's arguments.
pub fn main(builtin: Builtin) -> ExitCode {
    let arguments = Arguments::parse();
    let workspace = Workspace::open(Sources::from_environment(builtin, arguments.mods));
    let command = arguments.command.unwrap_or(Command::Play { game: None, seed: None });
    run(command, workspace).map_or_else(failure::report, |()| ExitCode::SUCCESS)
}

fn run(command: Command, mut workspace: Workspace) -> Outcome {
    // The window and `check` show a broken mod themselves. Any other command would give results without it.
    if !matches!(command, Command::Play { .. } | Command::Check { .. }) {
        stop_on_errors(workspace.mods().problems.clone())?;
    }
    match command {
        Command::Play { game, seed } => play(workspace, game, seed),
        Command::Check { play, json } => check::run(&workspace, play, json),
        Command::Get { place } => data::get(&workspace, &place),
        Command::Blame { place } => data::blame(&workspace, &place),
        Command::Set { place, value } => data::set(&mut workspace, &place, &value),
        Command::Console { table } => console::run(workspace, &table),
        Command::Sim(options) => sim::run(&workspace, &options),
        Command::Perft { table, depth } => sim::perft(&workspace, &table, depth),
        Command::Test { mods, filter } => test::run(&workspace, &mods, filter.as_deref().unwrap_or_default()),
    }
}

fn stop_on_errors(problems: Diagnostics) -> Outcome {
    if problems.has_errors() {
        return Err(problems.into());
    }
    problems.iter().for_each(|warning| failure::note(format_args!("{warning}\n")));
    Ok(())
}

fn load_game(workspace: &Workspace, id: &str) -> Outcome<Game> {
    Ok(Game::load(workspace.mods(), id)?)
}

#[cfg(feature = "studio")]
fn play(workspace: Workspace, game: Option<String>, seed: Option<u64>) -> Outcome {
    if let Some(id) = &game
        && let Err(unknown) = workspace.mods().scope(tafl_content::Focus::Game(id.into()))
    {
        stop_on_errors(workspace.mods().problems.clone())?;
        return Err(unknown.into());
    }
    tafl_studio::run(workspace, game, seed).map_err(|error| {
        anyhow::anyhow!(
            "cannot open a window: {error}\nwithout a display, `tafl sim GAME` and `tafl console GAME` still work"
        )
    })
}

#[cfg(not(feature = "studio"))]
fn play(_: Workspace, _: Option<String>, _: Option<u64>) -> Outcome {
    Err(failure::Usage("this build has no window; see `tafl --help` for what it can do".into()).into())
}
