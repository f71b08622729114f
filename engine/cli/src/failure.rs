//! How a command ends: 0 for success, 1 for a fault in a mod, file or test, 2 for bad usage.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use tafl_content::{Diagnostic, Diagnostics};

pub type Outcome<T = ()> = anyhow::Result<T>;

/// A mistake on the command line.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(pub String);

/// The command has already said what went wrong.
#[derive(Debug, thiserror::Error)]
#[error("failed")]
pub struct Reported;

pub fn report(error: anyhow::Error) -> ExitCode {
    let single = error.downcast_ref::<Diagnostic>().map(std::slice::from_ref);
    let problems = single.or(error.downcast_ref::<Diagnostics>().map(|problems| &problems[..]));
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    } else if problems.is_some() {
        note(&error);
    } else if !error.is::<Reported>() {
        note(format_args!("error: {error:#}"));
    }
    let names_nothing = |problem: &Diagnostic| {
        problem.place.is_none() && matches!(problem.code, "unknown-game" | "unknown-mod" | "unknown-path" | "bad-value")
    };
    let is_usage = error.is::<Usage>() || problems.is_some_and(|problems| problems.iter().all(names_nothing));
    ExitCode::from(if is_usage { 2 } else { 1 })
}

/// A result, on standard output.
pub fn say(result: impl Display) -> Outcome {
    Ok(writeln!(io::stdout(), "{result}")?)
}

/// Anything else, on standard error.
pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

pub fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}
