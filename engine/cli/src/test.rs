use std::path::Path;

use tafl_content::{Focus, Mod, Mods, Name};

use crate::coverage;
use crate::failure::{Outcome, Reported, Usage, note, say};

/// Which tests to run, and how.
#[derive(Clone, Copy, Default)]
pub struct Choice<'a> {
    /// Of the mods; with none, all.
    pub ids: &'a [String],
    pub filter: &'a str,
    pub rule_set: Option<&'a str>,
}

pub fn command(mods: &Mods, choice: Choice, lcov: Option<&Path>) -> Outcome {
    let Some(path) = lcov else { return run(mods, choice, say) };
    let counted = coverage::begin(mods, path)?;
    let verdict = run(&counted.mods, choice, say);
    // What failing tests have run counts too.
    if verdict.as_ref().err().is_none_or(|error| error.is::<Reported>()) {
        say(coverage::finish(&counted, |owner| is_among(choice.ids, owner), path)?)?;
    }
    verdict
}

fn is_among(ids: &[String], owner: &Mod) -> bool {
    ids.is_empty() || ids.iter().any(|id| owner.id() == id)
}

pub fn run(mods: &Mods, Choice { ids, filter, rule_set }: Choice, say: fn(String) -> Outcome) -> Outcome {
    ids.iter().try_for_each(|id| mods.scope(Focus::Mod(Name::from(id))).map(drop))?;
    if let Some(rule_set) = rule_set {
        mods.check_rule_set(rule_set)?;
    }
    let (mut passed, mut failed, mut output) = (0, 0, Ok(()));
    for owner in mods.iter().filter(|owner| is_among(ids, owner)) {
        tafl_lab::run_tests(mods, owner, filter, rule_set.map(Name::from), |test| {
            let (verdict, count) =
                if test.problems.is_empty() { ("ok    ", &mut passed) } else { ("FAILED", &mut failed) };
            *count += 1;
            if output.is_ok() {
                output = say(format!("{verdict} {}/{}: {}", owner.id(), test.file.path, test.name));
            }
            test.warnings.iter().chain(test.problems.iter()).for_each(|problem| note(format_args!("{problem}\n")));
        });
    }
    let output = output.and_then(|()| say(format!("\n{passed} passed, {failed} failed")));
    match (passed, failed) {
        (0, 0) if !filter.is_empty() => Err(Usage(format!("no test's name or file contains `{filter}`")).into()),
        (_, 0) => output,
        _ => Err(Reported.into()),
    }
}
