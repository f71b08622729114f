//! Adding, renaming and removing columns.

use egui::Ui;
use tafl_content::{CORE, Change, Column, Content, Name, Shape, list_text, quote, table_text};
use tafl_screen::kit::widgets;

use crate::prompt::{self, Prompt, Question};
use crate::{Bench, Desk, Jump};

const TYPES: [(&str, &str); 12] = [
    ("int", "A whole number"),
    ("float", "A number with decimals"),
    ("bool", "Yes or no"),
    ("text", "Text that players read"),
    ("string", "Text for scripts"),
    ("enum", "One of some words"),
    ("ref", "A row of a table"),
    ("color", "A colour"),
    ("image", "An image"),
    ("sound", "A sound"),
    ("script", "A script"),
    ("board", "A map"),
];

pub fn tools(ui: &mut Ui, desk: &mut Desk, shape: &Shape, column: &Column) {
    let package = desk.content.scope.package(&column.author);
    if column.author != CORE && package.is_some_and(|package| package.writable("mod.toml").is_some()) {
        reshaping_tools(ui, desk, shape, column);
    }
    if widgets::tool(ui, "Its declaration", "code") {
        desk.jumps.push(Jump::Place(column.place.clone()));
    }
}

fn reshaping_tools(ui: &mut Ui, desk: &mut Desk, shape: &Shape, column: &Column) {
    let path = format!("{}.{}", shape.path, column.name);
    if widgets::tool(ui, "Rename the column", "textbox") {
        let (title, path) = (format!("Rename the column {}", column.name), path.clone());
        desk.ask(Prompt::line((title, "Rename it"), "New name", column.name.to_string(), move |bench, name| {
            bench.shell.try_edit(
                bench.content,
                &path,
                &[Change::RenameColumn { path: path.clone(), name: name.into() }],
            )
        }));
    }
    if widgets::tool(ui, "Remove the column", "trash")
        && desk.shell.edit(&desk.content, &path, &[Change::RemoveColumn { path: path.clone() }])
    {
        desk.shell.toast.add(&format!("Removed {} and its values. Ctrl-Z brings them back", column.name));
    }
}

pub fn new_column(table: Name) -> Prompt {
    let question = NewColumn { table, kind: "int", rows_of: table, ..NewColumn::default() };
    Prompt::new(format!("A new column in {table}"), "Add the column", question)
}

#[derive(Default)]
struct NewColumn {
    table: Name,
    name: String,
    kind: &'static str,
    is_list: bool,
    default: String,
    min: String,
    max: String,
    /// An enum's, with commas between them.
    words: String,
    rows_of: Name,
    doc: String,
}

impl NewColumn {
    fn is_number(&self) -> bool {
        matches!(self.kind, "int" | "float")
    }

    fn takes_default(&self) -> bool {
        !self.is_list && !matches!(self.kind, "bool" | "image" | "sound" | "script" | "board")
    }

    fn number(&self, label: &str, typed: &str) -> Result<String, String> {
        let typed = typed.trim().replace(',', ".");
        match self.kind {
            "int" => typed.parse::<i64>().ok().map(|number| number.to_string()),
            _ => typed.parse::<f64>().ok().filter(|number| number.is_finite()).map(|number| format!("{number:?}")),
        }
        .ok_or(format!("{label} must be {}", if self.kind == "int" { "a whole number" } else { "a number" }))
    }

    /// The rows that exist say nothing of it, so it has a default or is optional.
    fn declaration(&self) -> Result<String, String> {
        let mut keys = match self.is_list {
            true => vec![("type", quote("list")), ("of", quote(self.kind))],
            false => vec![("type", quote(self.kind))],
        };
        let words: Vec<_> = self.words.split(',').map(str::trim).filter(|word| !word.is_empty()).map(quote).collect();
        match self.kind {
            "enum" if words.is_empty() => return Err("Name the words that it may be, with commas between them".into()),
            "enum" => keys.push(("values", list_text(&words))),
            "ref" => keys.push(("table", quote(&self.rows_of))),
            _ => {}
        }
        for (key, label, typed) in [("min", "The least", &self.min), ("max", "The most", &self.max)] {
            if self.is_number() && !typed.trim().is_empty() {
                keys.push((key, self.number(label, typed)?));
            }
        }
        keys.push(match self.default.trim() {
            _ if self.is_list => ("default", "[]".into()),
            _ if self.kind == "bool" => ("default", "false".into()),
            typed if typed.is_empty() || !self.takes_default() => ("optional", "true".into()),
            typed if self.is_number() => ("default", self.number("The default", typed)?),
            typed => ("default", quote(typed)),
        });
        keys.extend((!self.doc.trim().is_empty()).then(|| ("doc", quote(self.doc.trim()))));
        Ok(table_text(keys))
    }
}

impl Question for NewColumn {
    fn form(&mut self, ui: &mut Ui, content: &Content) {
        prompt::first_field(ui, "Name", "Such as range", &mut self.name);
        prompt::menu(ui, "Holds", &mut self.kind, &TYPES.map(|(kind, words)| (kind, words.into())));
        prompt::labelled(ui, "", |ui| ui.checkbox(&mut self.is_list, "A list of those"));
        if self.kind == "enum" {
            prompt::field(ui, "Words", "Such as fire, ice, storm", &mut self.words);
        } else if self.kind == "ref" {
            let tables: Vec<_> =
                content.tables().map(|table| (table.shape.path, table.shape.path.to_string())).collect();
            prompt::menu(ui, "Of the table", &mut self.rows_of, &tables);
        }
        if self.takes_default() {
            prompt::field(ui, "Default", "Without one, a row may have no value", &mut self.default);
        }
        if self.is_number() {
            prompt::field(ui, "At least", "No limit", &mut self.min);
            prompt::field(ui, "At most", "No limit", &mut self.max);
        }
        prompt::field(ui, "Meaning", "Shown on its header and in the script editor", &mut self.doc);
    }

    fn carry_out(&mut self, bench: &mut Bench) -> Result<(), String> {
        let (name, declaration) = (self.name.trim(), self.declaration()?);
        let path = format!("{}.{name}", self.table);
        bench.shell.try_edit(bench.content, &path, &[Change::AddColumn { path: path.clone(), declaration }])?;
        bench.shell.toast.add(&format!("A script reads it as ctx.row.{name}, and a description as {{{name}}}"));
        bench.jumps.push(Jump::Path(format!("{}.*.{name}", self.table)));
        Ok(())
    }
}
