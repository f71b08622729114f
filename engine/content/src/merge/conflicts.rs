//! Two mods that do not know of each other, at odds over one value.

use crate::content::{Operation, Row};
use crate::diagnostic::Diagnostic;
use crate::scope::Scope;

/// A warning for each value whose setting wipes out what an unrelated mod did to it.
pub(super) fn find(scope: &Scope, row: &Row) -> Vec<Diagnostic> {
    let sets =
        row.steps.iter().enumerate().filter(|(_, step)| step.operation == Operation::Set && step.author != row.author);
    let conflicts = sets.filter_map(|(index, later)| {
        let winner = later.author;
        let is_wiped = |step: &&crate::Step| {
            step.column == later.column
                && (step.keys.starts_with(&later.keys)
                    || later.keys.strip_prefix(&step.keys[..]).is_some_and(|below| {
                        step.operation == Operation::Set
                            && *below.iter().fold(&step.value, |value, key| value.get(key)) != crate::Value::Nil
                    }))
        };
        // Whatever lay before the last setting was wiped out by that.
        let is_final = |step: &crate::Step| {
            step.operation == Operation::Set && step.column == later.column && later.keys.starts_with(&step.keys)
        };
        let since = row.steps[..index].iter().rposition(is_final).unwrap_or(0);
        let is_lost = |step: &crate::Step| is_wiped(&step) && are_strangers(scope, step.author, winner);
        let lost = since + row.steps[since..index].iter().rposition(is_lost)?;
        let earlier = match row.steps[lost].operation {
            Operation::Append | Operation::Remove => {
                let before_it = row.steps[..lost].iter().filter(|step| step.column == later.column).count();
                row.whole_steps(later.column).nth(before_it)?
            }
            _ => row.steps[lost].clone(),
        };
        let loser = earlier.author;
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

pub(super) fn are_strangers(scope: &Scope, a: crate::Name, b: crate::Name) -> bool {
    [(a, b), (b, a)].iter().all(|(a, b)| !scope.get(a).is_some_and(|a| a.builds_on(*b)))
}

pub(super) fn of_overrides(scope: &Scope) -> Vec<Diagnostic> {
    let (mut holders, mut warnings) = (std::collections::BTreeMap::new(), Vec::new());
    for author in scope.mods.iter().filter(|author| scope.is_active(author.id())) {
        for file in author.package.below("overrides", "lua") {
            let Some(replaced) = crate::Override::at(&file.path) else { continue };
            let (winner, script) = (author.id(), format!("{}:{}", replaced.owner, replaced.path));
            if let Some(loser) = holders.insert(&file.path, winner).filter(|loser| are_strangers(scope, *loser, winner))
            {
                warnings.push(
                    Diagnostic::warning(
                        "value-conflict",
                        format!("both `{loser}` and `{winner}` override `{script}`; `{winner}` wins"),
                    )
                    .at(file.line(1)),
                );
            }
        }
    }
    warnings
}
