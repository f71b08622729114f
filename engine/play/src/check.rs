//! Validating everything that is installed.

use std::collections::BTreeSet;
use std::sync::Arc;

use tafl_content::{Diagnostics, Focus, Mods};
use tafl_script::Vm;

use crate::game::Game;

/// Merges every game, and every mod that is in no game, and loads their scripts.
pub fn check(mods: &Mods) -> Diagnostics {
    let mut problems = mods.problems.clone();
    let mut checked = BTreeSet::new();
    for focus in mods.games().map(Focus::Game) {
        if let Some(scope) = problems.report(mods.scope(focus)) {
            checked.extend(scope.mods.iter().map(|member| member.id()).filter(|id| scope.is_active(*id)));
            problems.extend(check_one(mods, focus));
        }
    }
    for idle in mods.iter().filter(|other| !checked.contains(&other.id())) {
        problems.extend(check_one(mods, Focus::Mod(idle.id())));
    }
    problems
}

fn check_one(mods: &Mods, focus: Focus) -> Diagnostics {
    let mut problems = Diagnostics::default();
    let merged = mods.merge(focus, &mut problems);
    // Scripts that ran on broken tables would only repeat the tables' errors.
    let Some(content) = problems.report(merged).filter(|_| !problems.has_errors()).map(Arc::new) else {
        return problems;
    };
    if let Focus::Game(_) = focus {
        problems.extend(Game::new(content.clone()).err().into_iter().flatten());
    }
    problems.extend(Vm::load(content).err().into_iter().flatten());
    problems
}

/// The errors that an edit of `path` would bring to the games that see it.
pub(crate) fn added_by_edit(before: &Mods, after: &Mods, focus: Focus, path: &str) -> Diagnostics {
    let owner = path.split('.').next().unwrap_or_default();
    let sees_it = |game: &Focus| after.scope(*game).is_ok_and(|scope| scope.get(owner).is_some());
    let games: Vec<_> = after.games().map(Focus::Game).filter(sees_it).collect();
    let mut added = Diagnostics::default();
    for focus in if games.is_empty() { vec![focus] } else { games } {
        let problems = check_one(after, focus);
        if problems.has_errors() {
            let known = check_one(before, focus);
            added.extend(problems.into_iter().filter(|new| known.iter().all(|old| old.message != new.message)));
        }
    }
    added
}
