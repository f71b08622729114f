//! Two mods that do not know of each other, at odds over one value.

use crate::content::{Operation, Row};
use crate::diagnostic::Diagnostic;
use crate::scope::Scope;

/// A warning for each value whose setting wipes out what an unrelated mod did to it.
pub(super) fn find(scope: &Scope, row: &Row) -> Vec<Diagnostic> {
    let builds_on = |a, b| scope.get(a).is_some_and(|a| a.builds_on(b));
    let sets =
        row.steps.iter().enumerate().filter(|(_, step)| step.operation == Operation::Set && step.author != row.author);
    let conflicts = sets.filter_map(|(index, later)| {
        let covered = |step: &&crate::Step| step.column == later.column && step.keys.starts_with(&later.keys);
        let earlier = row.steps[..index].iter().rfind(covered)?;
        let (loser, winner) = (earlier.author, later.author);
        if builds_on(winner.as_str(), loser) || builds_on(loser.as_str(), winner) {
            return None;
        }
        let keys: String = later.keys.iter().map(|key| format!(".{key}")).collect();
        let message =
            format!("both `{loser}` and `{winner}` change `{}.{}{keys}`; `{winner}` wins", row.path, later.column);
        Some(
            Diagnostic::warning("value-conflict", message)
                .at(later.place.clone())
                .hint(format!(
                    "if that is meant, add `{loser} = {{ optional = true }}` to the dependencies of `{winner}`"
                ))
                .note(format!("`{loser}` makes it {} at {}", earlier.value, earlier.place)),
        )
    });
    conflicts.collect()
}
