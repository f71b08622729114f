//! Adding, duplicating, extending, renaming and deleting rows.

use egui::Ui;
use tafl_content::{Change, Content, Kind, Row, Value, quote};

use super::Tables;
use super::listing::Listing;
use crate::{Desk, editors};
use tafl_screen::kit::widgets::{self, Button};

/// An operation that waits for the row's new id.
pub struct Naming {
    verb: Verb,
    id: String,
    is_fresh: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Verb {
    Add,
    Duplicate,
    Extend,
    Rename,
}

impl Tables {
    pub(super) fn begin_renaming(&mut self, listing: &Listing) {
        self.naming = listing.rows.get(self.cursor.row).map(|row| Naming {
            verb: Verb::Rename,
            id: row.id.to_string(),
            is_fresh: true,
        });
    }

    pub(super) fn row_tools(&mut self, ui: &mut Ui, desk: &mut Desk, listing: &Listing) {
        let row = listing.rows.get(self.cursor.row).map(|row| &**row);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(3.0);
            if self.naming.is_some() {
                return self.ask_for_id(ui, desk, listing, row);
            }
            for verb in [Verb::Add, Verb::Duplicate, Verb::Extend, Verb::Rename] {
                if ui
                    .add_enabled(verb == Verb::Add || row.is_some(), Button::new(format!("{verb:?}")).compact())
                    .clicked()
                {
                    self.naming = Some(Naming {
                        verb,
                        id: row.filter(|_| verb == Verb::Rename).map(|row| row.id.to_string()).unwrap_or_default(),
                        is_fresh: true,
                    });
                }
            }
            if let Some(row) = row.filter(|_| ui.add(Button::new("Delete").compact()).clicked()) {
                let referrers: Vec<_> = desk
                    .content
                    .referrers(row.path)
                    .iter()
                    .filter(|(other, column)| other.path != row.path && *column != "extends")
                    .take(5)
                    .map(|(other, column)| format!("{}.{column}", other.path))
                    .collect();
                if !referrers.is_empty() {
                    desk.shell.refuse(&row.path, format!("`{}` is still named by {}", row.id, referrers.join(", ")));
                } else if desk.shell.edit(&desk.content, &row.path, &[Change::RemoveRow { path: row.path.to_string() }])
                {
                    desk.shell.toast.add(&format!("Deleted {}. Ctrl-Z brings it back", row.id));
                }
            }
            ui.add_space(6.0);
            if widgets::tool(ui, "Column", "plus") {
                desk.ask(super::columns::new_column(listing.shape.path));
            }
            super::sheets::buttons(ui, desk, listing.shape.path);
        });
    }

    fn ask_for_id(&mut self, ui: &mut Ui, desk: &mut Desk, listing: &Listing, row: Option<&Row>) {
        let Some(Naming { verb, id, is_fresh }) = &mut self.naming else { return };
        ui.label(format!("{verb:?} {} as", row.filter(|_| *verb != Verb::Add).map_or("a row", |row| row.id.as_str())));
        let field = widgets::field(ui, "New id", id, 160.0);
        if std::mem::take(is_fresh) {
            field.request_focus();
        }
        if widgets::is_entered(&field) | widgets::tool(ui, "OK", "check") {
            let (id, content) = (id.trim().to_owned(), &desk.content);
            let path = format!("{}.{id}", listing.shape.path);
            let add = |columns| Change::AddRow { path: path.clone(), columns };
            let change = match (*verb, row) {
                (Verb::Rename, Some(row)) => Change::RenameRow { path: row.path.to_string(), id },
                (Verb::Extend, Some(row)) => add(named(vec![("extends".into(), quote(&row.id))], row, &id)),
                (Verb::Duplicate, Some(row)) => add(named(own_columns(row), row, &id)),
                _ => add(required_columns(content, listing, row)),
            };
            if desk.shell.edit(content, &path, &[change]) {
                self.naming = None;
                self.reveal(&path);
            } else {
                field.request_focus();
            }
        } else if widgets::tool(ui, "Cancel", "x") || ui.input(|input| input.key_pressed(egui::Key::Escape)) {
            self.naming = None;
        }
    }
}

/// Players must be able to tell the new row from its model.
fn named(mut columns: Vec<(String, String)>, model: &Row, id: &str) -> Vec<(String, String)> {
    columns.retain(|(column, _)| column != "name");
    let place = usize::from(columns.first().is_some_and(|(column, _)| column == "extends"));
    model
        .get("name")
        .text()
        .into_iter()
        .for_each(|_| columns.insert(place, ("name".into(), quote(&tafl_play::title_of(id)))));
    columns
}

fn own_columns(row: &Row) -> Vec<(String, String)> {
    let parent =
        row.parent.as_ref().map(|parent| ("extends".into(), quote(&editors::reference(row.shape.path, parent))));
    let own = row.shape.column_names().filter(|column| row.last_step(column).is_some());
    let text = |value: &Value| if *value == Value::Nil { tafl_content::UNSET_VALUE.into() } else { value.portable() };
    parent.into_iter().chain(own.map(|column| (column.to_string(), text(row.get(&column))))).collect()
}

/// A new row must be valid at once, so a script, a board or a list that it needs is at first its neighbour's.
fn required_columns(content: &Content, listing: &Listing, neighbour: Option<&Row>) -> Vec<(String, String)> {
    let required = listing.shape.columns.iter().filter(|column| column.is_required());
    let value = |column: &tafl_content::Column| match (&column.kind, neighbour) {
        (Kind::File(_) | Kind::Board | Kind::List(_) | Kind::Map(_), Some(row)) => row.get(&column.name).portable(),
        (kind, _) => editors::blank(content, kind),
    };
    required.map(|column| (column.name.to_string(), value(column))).collect()
}
