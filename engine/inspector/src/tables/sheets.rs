//! CSV files, in and out.

use std::path::Path;

use egui::Ui;
use tafl_content::{Change, Content, Name, Package, spreadsheet};
use tafl_screen::kit::widgets::Button;
use tafl_shell::Shell;

use crate::prompt::{self, Prompt};
use crate::{Bench, Desk};

const EXTENSIONS: &[&str] = &["csv", "tsv"];

pub fn is_sheet(path: &Path) -> bool {
    path.extension().is_some_and(|own| EXTENSIONS.iter().any(|known| own.eq_ignore_ascii_case(known)))
}

pub fn buttons(ui: &mut Ui, desk: &mut Desk, table: Name) {
    if ui.add(Button::new("CSV in").compact()).clicked() {
        let title = format!("Import into {table}");
        desk.ask(Prompt::file((title, "Import"), EXTENSIONS, None, move |bench, path| import(bench, table, path)));
    }
    if ui.add(Button::new("CSV out").compact()).clicked() {
        let folder = desk.shell.workspace.sources().exports();
        let mut names = [format!("{table}.csv")].into_iter().chain((2..).map(|number| format!("{table}-{number}.csv")));
        let suggested = names.find(|name| !folder.join(name).exists()).map(|name| folder.join(name));
        let title = format!("Export {table}");
        desk.ask(Prompt::file((title, "Export"), &["csv"], suggested, move |bench, path| export(bench, table, path)));
    }
}

pub fn changes(content: &Content, table: Name, name: &str, bytes: &[u8]) -> Result<Vec<Change>, String> {
    let table = content.table(&table).ok_or("the table is gone")?;
    spreadsheet::import(content, table, name, bytes).map_err(|problems| prompt::reasons(&problems))
}

pub fn import(bench: &mut Bench, table: Name, path: &Path) -> Result<(), String> {
    let bytes = Package::read_file(path).map_err(|problem| problem.summary())?;
    let changes = changes(bench.content, table, &path.display().to_string(), &bytes)?;
    bench.shell.try_edit(bench.content, &table, &changes)?;
    bench.shell.toast.say(match changes.len() {
        0 => "The file says what the table does, so nothing has changed".into(),
        count => format!("Imported, with {count} change{}", if count == 1 { "" } else { "s" }),
    });
    tell_of_new_rows(bench.shell, &changes);
    Ok(())
}

/// A misspelt id adds a row, which must not go unnoticed.
pub fn tell_of_new_rows(shell: &mut Shell, changes: &[Change]) {
    const MOST_NAMED: usize = 8;
    let added = changes.iter().filter_map(|change| match change {
        Change::AddRow { path, .. } => path.rsplit('.').next(),
        _ => None,
    });
    let added: Vec<_> = added.collect();
    let (named, others) = added.split_at(added.len().min(MOST_NAMED));
    match others.len() {
        _ if named.is_empty() => {}
        0 => shell.toast.add(&format!("New rows: {}", named.join(", "))),
        more => shell.toast.add(&format!("New rows: {} and {more} more", named.join(", "))),
    }
}

fn export(bench: &mut Bench, table: Name, path: &Path) -> Result<(), String> {
    if !path.extension().is_some_and(|own| own.eq_ignore_ascii_case("csv")) {
        return Err("The file's name must end with .csv".into());
    }
    let csv = spreadsheet::export_for_excel(bench.content.table(&table).ok_or("the table is gone")?);
    tafl_content::replace_file(path, &csv).map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    bench.shell.toast.say(format!("Wrote {}", path.display()));
    Ok(())
}
