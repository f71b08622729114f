//! `get`, `blame`, `set`, `export` and `import`.

use std::io::IsTerminal;
use std::path::Path;

use anyhow::Context;
use tafl_content::{Change, Content, Edition, Focus, Found, Name, Table, spreadsheet};
use tafl_play::Workspace;

use crate::arguments::{Into, Place};
use crate::failure::{Outcome, Usage, count, emit, note, say};

fn focus(workspace: &Workspace, place: &Place) -> Outcome<Focus> {
    let owner = Name::from(place.path.split('.').next().unwrap_or_default());
    let game = match (&place.game, &place.rules) {
        (Some(game), _) => Name::from(game),
        (None, None) => return Ok(Focus::Mod(owner)),
        (None, Some(_)) => {
            workspace.mods().scope(Focus::Mod(owner))?;
            let first = workspace.mods().get(&owner).and_then(|owner| owner.games().next());
            first.ok_or_else(|| Usage(format!("`{owner}` defines no game, so `--rules` needs `--game`")))?
        }
    };
    Ok(Focus::Game(Edition::new(&game, place.rules.as_deref())))
}

fn content(workspace: &Workspace, place: &Place) -> Outcome<Content> {
    Ok(tafl_play::content(workspace.mods(), focus(workspace, place)?)?)
}

fn table<'a>(content: &'a Content, place: &Place) -> Outcome<&'a Table> {
    match content.find(&place.path)? {
        Found::Table(table) => Ok(table),
        _ => Err(Usage(format!("`{}` is not a table; a table's path is `mod.table`", place.path)).into()),
    }
}

pub fn get(workspace: &Workspace, place: &Place) -> Outcome {
    say(serde_json::to_string_pretty(&content(workspace, place)?.find(&place.path)?)?)
}

pub fn blame(workspace: &Workspace, place: &Place) -> Outcome {
    let content = content(workspace, place)?;
    let paths = match content.find(&place.path)? {
        Found::Row(row) => row.shape.column_names().map(|column| format!("{}.{column}", row.path)).collect(),
        _ => vec![place.path.clone()],
    };
    let steps = paths.iter().map(|path| content.blame(path)).collect::<Result<Vec<_>, _>>()?.concat();
    if steps.is_empty() {
        note("nothing gives it a value");
    }
    steps.iter().try_for_each(|step| {
        let path: Vec<_> = [&step.column].into_iter().chain(&step.keys).map(Name::as_str).collect();
        say(format_args!("{}: {} by {}: {} = {}", step.place, step.operation, step.author, path.join("."), step.value))
    })
}

pub fn set(workspace: &mut Workspace, place: &Place, value: String, into: &Into) -> Outcome {
    edit(workspace, focus(workspace, place)?, &[Change::Set { path: place.path.clone(), value }], into.into.as_deref())
}

pub fn edit(workspace: &mut Workspace, focus: Focus, changes: &[Change], into: Option<&str>) -> Outcome {
    let writes = workspace.edit(focus, changes, into.map(Name::from))?;
    writes.files().for_each(|file| note(format_args!("wrote {}", file.display())));
    if writes.files().next().is_none() {
        note("no file needed a change");
    }
    Ok(())
}

pub fn export(workspace: &Workspace, place: &Place, is_for_excel: bool) -> Outcome {
    let content = content(workspace, place)?;
    let table = table(&content, place)?;
    let csv = if is_for_excel { spreadsheet::export_for_excel(table) } else { spreadsheet::export(table) };
    let is_saved_by_a_person = std::io::stderr().is_terminal() && !std::io::stdout().is_terminal();
    if is_saved_by_a_person && !is_for_excel && !csv.is_ascii() {
        note("this table has letters that Excel reads rightly only from `tafl export --excel`");
    }
    emit(&csv)
}

pub fn import(workspace: &mut Workspace, place: &Place, file: &Path, into: &Into) -> Outcome {
    let content = content(workspace, place)?;
    let table = table(&content, place)?;
    anyhow::ensure!(file.exists(), "cannot read {}: it does not exist", file.display());
    let bytes = std::fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    let changes = spreadsheet::import(&content, table, &file.display().to_string(), &bytes)?;
    edit(workspace, focus(workspace, place)?, &changes, into.into.as_deref())
        .inspect_err(|_| note(format_args!("{} is refused, and nothing was changed:\n", file.display())))?;
    note(count(changes.len(), "change"));
    let added =
        changes.iter().filter_map(|change| if let Change::AddRow { path, .. } = change { Some(path) } else { None });
    for (index, path) in added.enumerate() {
        /// More new rows than these are no slips of the finger.
        const MOST_DOUBTED: usize = 100;
        let (id, known) = (path.rsplit('.').next().unwrap_or_default(), if index < MOST_DOUBTED { 1_000 } else { 0 });
        let near = tafl_content::suggest(id, table.rows.iter().take(known).map(|row| row.id))
            .filter(|hint| hint.ends_with('?'));
        note(format_args!("added the row `{id}`{}", near.map(|hint| format!("; {hint}")).unwrap_or_default()));
    }
    let after = self::content(workspace, place)?;
    for change in spreadsheet::import(&after, self::table(&after, place)?, "", &bytes).unwrap_or_default() {
        if let Change::Set { path, value } = change {
            note(format_args!("`{path}` follows a value that has changed, and is no longer the sheet's {value}"));
        }
    }
    Ok(())
}
