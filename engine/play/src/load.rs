//! From mods to checked content: the merge, the data scripts, and setting aside what is broken.

use std::path::Path;

use tafl_content::{
    Change, Content, Destination, Diagnostic, Diagnostics, Edit, Edition, Focus, Home, Mod, Mods, Name,
};
use tafl_script::{DATA_SCRIPT, Vm, run_data_script};

use crate::check;
use crate::game::Game;

/// The merged tables of a game or a mod, if they have no error.
pub fn content(mods: &Mods, focus: Focus) -> Result<Content, Diagnostics> {
    let mut problems = Diagnostics::default();
    let content = merge(mods, focus, &mut problems)?;
    if problems.has_errors() { Err(problems) } else { Ok(content) }
}

/// As much of the tables as can be read, whatever is wrong with them.
pub fn content_so_far(mods: &Mods, focus: Focus) -> Option<Content> {
    merge(mods, focus, &mut Diagnostics::default()).ok()
}

/// What merging finds doubtful, such as two mods that set one value.
pub fn warnings(mods: &Mods, focus: Focus) -> Vec<Diagnostic> {
    let mut problems = mods.problems.clone();
    if let Ok(content) = merge(mods, focus, &mut problems) {
        crate::art::check_icons(&content, &mut problems);
    }
    problems.into_iter().filter(|problem| !problem.is_error()).collect()
}

/// Merges the files, runs each mod's data script on the result so far, and lets the user's edits have the last word.
pub(crate) fn merge(mods: &Mods, focus: Focus, problems: &mut Diagnostics) -> Result<Content, Diagnostic> {
    let scope = mods.scope(focus)?;
    let authors = scope.mods.iter().filter(|author| author.package.files.contains_key(DATA_SCRIPT));
    let authors: Vec<_> = authors.map(|author| author.id()).collect();
    let mut is_complete = true;
    let scripted = mods.run_data_stage(focus, &authors, |author, content, early| {
        let is_sound = !early.iter().any(|problem| problem.is_error() && !may_be_mended(problem));
        let written = if is_sound { problems.report(run_data_script(content, author)) } else { None };
        is_complete = written.is_some();
        written
    })?;
    let mut last = Diagnostics::default();
    let content = mods.merge(focus, &scripted, &mut last)?;
    if !last.has_errors() {
        last.extend(content.tables().flat_map(|table| &table.rows).filter_map(|row| unfilled_gap(&content, row)));
        last.extend(content.scope.mods.iter().filter_map(|maker| unknown_main_table(&content, maker)));
    }
    // What a script that could not run might have mended is only an echo, once the cause is on the list.
    let has_cause = problems.has_errors() || last.iter().any(|problem| problem.is_error() && !may_be_mended(problem));
    problems.extend(last.into_iter().filter(|problem| is_complete || !has_cause || !may_be_mended(problem)));
    Ok(content)
}

fn unknown_main_table(content: &Content, maker: &Mod) -> Option<Diagnostic> {
    let (name, place) = maker.manifest.main_table.as_ref().filter(|_| content.main_table_of(maker).is_none())?;
    let own = content.tables().filter(|table| table.shape.owner == maker.id()).map(|table| table.shape.name);
    let missing = Diagnostic::warning("unknown-table", format!("`{}` has no table `{name}`", maker.id()));
    Some(missing.at(place.clone()).maybe_hint(tafl_content::suggest(name, own)))
}

fn unfilled_gap(content: &Content, row: &tafl_content::Row) -> Option<Diagnostic> {
    row.get("description").text().filter(|text| text.contains('{') && row.shape.is("core.things"))?;
    let pattern = row.describe(content).pattern;
    let is_path = |gap: &&str| {
        !gap.is_empty() && gap.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "_.+".contains(c))
    };
    let gap = pattern.split('{').skip(1).filter_map(|piece| Some(piece.split_once('}')?.0)).find(is_path)?;
    let hint = tafl_content::suggest(gap, row.shape.column_names()).filter(|hint| hint.ends_with('?'));
    Some(
        Diagnostic::warning(
            "unfilled-gap",
            format!("`{}` has no value for the `{{{gap}}}` in its description", row.path),
        )
        .at(row.place_of("description"))
        .maybe_hint(hint),
    )
}

/// Whether a later row or patch could put it right.
fn may_be_mended(problem: &Diagnostic) -> bool {
    matches!(
        problem.code,
        "missing-value" | "out-of-range" | "unknown-row" | "removed-row" | "unknown-file" | "ragged-board"
    )
}

/// Works out changes to the files, and refuses those that would bring a new error or be overridden.
pub(crate) fn plan(
    mods: &Mods,
    focus: Focus,
    changes: &[Change],
    destination: Destination,
) -> Result<Edit, Diagnostics> {
    // Merged leniently: the edit may be what mends a mistake.
    let mut known = Diagnostics::default();
    let before = merge(mods, focus, &mut known)?;
    let unread = || known.iter().find(|problem| matches!(problem.code, "toml-syntax" | "encoding")).cloned();
    let edit = Edit::plan(mods, &before, changes, destination)
        .map_err(|problem| unread().filter(|_| problem.code == "unknown-path").unwrap_or(problem))?;
    // A file is saved even if it is broken, as an editor would save it. But a broken manifest would hide its mod.
    if edit.is_verbatim {
        return if edit.mods.problems.has_errors() { Err(edit.mods.problems) } else { Ok(edit) };
    }
    match edit.confirm(&*check::after_edit(mods, &edit, focus)?) {
        // A data script makes something else of the new value. Only the user's edits come later still.
        Err(_) if destination.into.is_none() => {
            plan(mods, focus, changes, Destination { into: Some(tafl_content::EDITS.into()), ..destination })
        }
        confirmed => Ok(confirmed.map(|()| edit)?),
    }
}

/// The mods as they would be with these changes, which touch no file.
pub fn tried(mods: &Mods, focus: Focus, changes: &[Change]) -> Result<Mods, Diagnostics> {
    if changes.is_empty() {
        return Ok(mods.clone());
    }
    let changed = with_changes(mods, &merge(mods, focus, &mut Diagnostics::default())?, changes)?;
    content(&changed, focus)?;
    Ok(changed)
}

fn with_changes(mods: &Mods, merged: &Content, changes: &[Change]) -> Result<Mods, Diagnostics> {
    // The edits that a replay holds are read-only, which matters only to a file.
    let recorded = mods.get(tafl_content::EDITS).filter(|edits| matches!(edits.package.home, Home::Embedded(_)));
    let reopened = recorded.map(|edits| {
        let mut package = edits.package.clone();
        package.home = Home::Folder("(tried)".into());
        mods.with(vec![package])
    });
    let mods = reopened.as_ref().unwrap_or(mods);
    let destination = Destination {
        user_mods: Path::new("(tried)"),
        into: Some(tafl_content::EDITS.into()),
        keeps_games_apart: false,
    };
    Ok(Edit::plan(mods, merged, changes, destination)?.mods)
}

impl Game {
    /// As it would be with these changes to the mods that it was loaded from.
    pub fn tried(&self, mods: &Mods, changes: &[Change]) -> Result<Self, Diagnostics> {
        if changes.is_empty() {
            Ok(self.clone())
        } else {
            Self::load(&with_changes(mods, &self.content, changes)?, self.edition())
        }
    }

    /// Loads a game with those of its add-ons that work, and tells why any others were set aside.
    pub fn load_what_works(mods: &Mods, edition: impl Into<Edition>) -> Result<(Self, Diagnostics), Diagnostics> {
        let edition = edition.into();
        let attempt = |unwanted: &[Name]| -> Result<Self, Diagnostics> {
            let game = if unwanted.is_empty() {
                Self::load(mods, edition)
            } else {
                Self::load(&mods.without(unwanted), edition)
            }?;
            Vm::load_quietly(game.content.clone()).map(|_| game)
        };
        let problems = match attempt(&[]) {
            Ok(game) => return Ok((game, Diagnostics::default())),
            Err(problems) => problems,
        };
        let scope = mods.scope(Focus::Game(edition))?;
        let declares_rules = |add_on: &Mod| add_on.manifest.rule_sets.iter().any(|own| own.id == edition.rule_set);
        let is_needed = |id| scope.mods.iter().any(|member| declares_rules(member) && member.builds_on(id));
        let mut unwanted: Vec<Name> = scope.add_ons().map(|add_on| add_on.id()).filter(|id| !is_needed(*id)).collect();
        let mut game = attempt(&unwanted).map_err(|_| problems)?;
        let mut reasons = Diagnostics::default();
        for add_on in unwanted.clone() {
            let others: Vec<_> = unwanted.iter().copied().filter(|other| *other != add_on).collect();
            match attempt(&others) {
                Ok(better) => (game, unwanted) = (better, others),
                Err(errors) => {
                    let errors = errors.into_iter().filter(Diagnostic::is_error);
                    reasons.extend(
                        errors.map(|error| error.note(format!("`{add_on}` is set aside, with any mod that needs it"))),
                    );
                }
            }
        }
        Ok((game, reasons))
    }
}
