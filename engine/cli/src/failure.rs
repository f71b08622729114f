//! How a command ends: 0 for success, 1 for a fault in a mod, file or test, 2 for bad usage.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Context;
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
    if problems.is_some() {
        note(&error);
    } else if !error.is::<Reported>() {
        note(format_args!("error: {error:#}"));
    }
    let names_nothing = |problem: &Diagnostic| {
        problem.place.is_none()
            && matches!(
                problem.code,
                "unknown-game" | "unknown-rule-set" | "unknown-mod" | "unknown-path" | "bad-value"
            )
    };
    let is_usage = error.is::<Usage>() || problems.is_some_and(|problems| problems.iter().all(names_nothing));
    ExitCode::from(if is_usage { 2 } else { 1 })
}

static IS_UNREAD: AtomicBool = AtomicBool::new(false);

/// A line of the result, on standard output.
pub fn say(result: impl Display) -> Outcome {
    emit(format!("{result}\n").as_bytes())
}

/// Whoever stops reading has had enough. That is no failure, and does not hide one.
pub fn emit(bytes: &[u8]) -> Outcome {
    match io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => IS_UNREAD.store(true, Ordering::Relaxed),
        written => written.context("cannot write the output")?,
    }
    Ok(())
}

pub fn is_unread() -> bool {
    IS_UNREAD.load(Ordering::Relaxed)
}

pub fn warn(warning: &Diagnostic) {
    note(format_args!("{warning}\n"));
}

/// Anything else, on standard error.
pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

pub fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}
