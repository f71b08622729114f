//! Validating everything that is installed.

use std::collections::BTreeSet;
use std::sync::Arc;

use tafl_content::{Content, Diagnostic, Diagnostics, Edit, Edition, Focus, Mods};
use tafl_script::Vm;

use crate::game::Game;

/// Merges every game, and every mod that is in no game, and loads their scripts.
pub fn check(mods: &Mods) -> Diagnostics {
    let mut problems = mods.problems.clone();
    crate::texts::check_locales(mods, &mut problems);
    crate::art::check_files(mods, &mut problems);
    let mut checked = BTreeSet::new();
    for game in mods.games() {
        let focus = Focus::Game(game.into());
        if let Some(scope) = problems.report(mods.scope(focus)) {
            checked.extend(scope.mods.iter().map(|member| member.id()).filter(|id| scope.is_active(*id)));
            check_unless_stalled(mods, focus, &mut problems);
        }
    }
    for idle in mods.iter().filter(|other| !checked.contains(&other.id())) {
        check_unless_stalled(mods, Focus::Mod(idle.id()), &mut problems);
    }
    // Otherwise they would only repeat what is wrong under the standard rules.
    if !problems.has_errors() {
        let editions = mods.games().flat_map(|game| mods.editions(game)).filter(|edition| !edition.is_standard());
        editions.for_each(|edition| check_rule_set(mods, edition, &mut problems));
    }
    problems
}

/// An add-on that fails only under another rule set stays out of that, so its errors are warnings.
fn check_rule_set(mods: &Mods, edition: Edition, problems: &mut Diagnostics) {
    let (found, _) = check_one(mods, Focus::Game(edition), Vm::load_quietly);
    let is_playable = !found.has_errors() || Game::load_what_works(mods, edition).is_ok();
    let is_new = |problem: &Diagnostic| problems.iter().all(|known| known.message != problem.message);
    let new: Vec<_> = found.into_iter().filter(is_new).collect();
    for problem in new {
        let problem = problem.note(format!("under the rule set `{}` of `{}`", edition.rule_set, edition.game));
        problems.push(if problem.is_error() && is_playable {
            let hint = "the add-on stays out of those matches; `_rules = \"standard\"` confines a data file";
            problem.into_warning().hint(hint)
        } else {
            problem
        });
    }
}

/// A script that had to be stopped in one game is not waited for again in the next.
fn check_unless_stalled(mods: &Mods, focus: Focus, problems: &mut Diagnostics) {
    let stops = problems.iter().filter(|problem| problem.is_stop);
    let mut stalled = stops.filter_map(|stop| mods.owner_of(&stop.place.as_ref()?.file));
    if !stalled.any(|stalled| mods.scope(focus).is_ok_and(|scope| scope.get(&stalled.id()).is_some())) {
        let (found, content) = check_one(mods, focus, Vm::load);
        problems.extend(found);
        content.inspect(|content| crate::art::check_icons(content, problems));
    }
}

fn check_one(
    mods: &Mods,
    focus: Focus,
    load: fn(Arc<Content>) -> Result<Vm, Diagnostics>,
) -> (Diagnostics, Option<Arc<Content>>) {
    let mut problems = Diagnostics::default();
    let merged = crate::load::merge(mods, focus, &mut problems);
    let content = problems.report(merged).map(Arc::new);
    // Scripts that ran on broken tables would only repeat the tables' errors.
    if let Some(content) = content.as_ref().filter(|_| !problems.has_errors()) {
        if let Focus::Game(_) = focus {
            problems.extend(Game::new(content.clone()).err().into_iter().flatten());
        }
        match load(content.clone()) {
            Ok(vm) => {
                let broken = content.tables().filter_map(|table| table.rows.iter().find_map(|row| vm.curve(row).err()));
                // A curve only shows values, so it keeps nobody from playing or editing.
                let warning =
                    |error: Diagnostic| Diagnostic::warning("bad-curve", error.summary()).maybe_at(error.place.clone());
                problems.extend(broken.map(warning));
                problems.extend(vm.take_warnings());
            }
            Err(errors) => problems.extend(errors),
        }
    }
    (problems, content)
}

/// The content of `focus` after an edit, unless that brings a new error to it or to a game that the files are part of.
pub(crate) fn after_edit(before: &Mods, edit: &Edit, focus: Focus) -> Result<Arc<Content>, Diagnostics> {
    let after = &edit.mods;
    let is_changed =
        |member: &&Arc<tafl_content::Mod>| before.get(&member.id()).is_none_or(|old| old.package != member.package);
    let changed: Vec<_> = after.iter().filter(is_changed).map(|member| member.id()).collect();
    let is_touched = |game: &Focus| {
        after
            .scope(*game)
            .is_ok_and(|scope| [&edit.owners, &changed].iter().all(|ids| ids.iter().any(|id| scope.get(id).is_some())))
    };
    let games = after.games().map(|game| Focus::Game(game.into())).filter(|game| *game != focus && is_touched(game));
    let mut added = Diagnostics::default();
    added.extend(after.problems.iter().filter(|problem| problem.is_error()).cloned());
    let mut merged = None;
    for focus in [focus].into_iter().chain(games) {
        let (problems, content) = check_one(after, focus, Vm::load_quietly);
        merged = merged.or(content);
        if problems.has_errors() {
            let known = check_one(before, focus, Vm::load_quietly).0;
            let count =
                |list: &Diagnostics, message: &str| list.iter().filter(|other| other.message == message).count();
            added.extend(
                problems
                    .iter()
                    .filter(|new| new.is_error() && count(&problems, &new.message) > count(&known, &new.message))
                    .cloned(),
            );
        }
    }
    merged.filter(|_| added.is_empty()).ok_or(added)
}
