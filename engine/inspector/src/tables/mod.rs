//! Every table as a spreadsheet.

mod clipboard;
mod details;
mod grid;
mod keys;
mod listing;
mod rows;

use std::sync::Arc;

use egui::Ui;
use tafl_content::{CORE, Content, Name, Table};

use self::listing::{Hit, Listing, Query};
use super::{Desk, Jump};
use tafl_screen::kit::widgets;

#[derive(Default)]
pub struct Tables {
    query: Query,
    listing: Option<Listing>,
    /// The cell that the keys are at, and the far corner of the selected block.
    cursor: Spot,
    anchor: Spot,
    /// The row and column to put the cursor on, once they are listed.
    wanted: Option<(Name, Option<Name>)>,
    scrolls: bool,
    /// What the designer has added to a column's width, by table and column.
    widths: std::collections::HashMap<Name, std::collections::HashMap<usize, f32>>,
    has_keys: bool,
    editing: Option<Editing>,
    naming: Option<rows::Naming>,
    facts: details::Facts,
    searches_all: bool,
    hits: Option<(Arc<Content>, String, Vec<Hit>)>,
}

/// A row of the listing, and a column. The id is column 0.
#[derive(Clone, Copy, Default, PartialEq)]
struct Spot {
    row: usize,
    column: usize,
}

enum Editing {
    Text { text: String, is_fresh: bool },
    Picking,
    Dragging(f64),
}

/// The game's first table of pieces.
fn first_choice<'a>(content: &Content, tables: &[&'a Table]) -> Option<&'a Table> {
    let is_pieces = |table: &&&Table| {
        table.shape.is("core.entities") && table.rows.len() > 1 && content.scope.is_active(table.shape.owner)
    };
    tables.iter().find(is_pieces).or(tables.first()).copied()
}

impl Tables {
    pub fn has_keys(&self) -> bool {
        self.has_keys
    }

    pub fn let_go(&mut self) {
        (self.has_keys, self.editing) = (false, None);
    }

    /// Shows a table, and puts the cursor on a row or a value of it.
    pub fn reveal(&mut self, path: &str) {
        let parts: Vec<_> = path.split('.').collect();
        let table = parts.get(..2).map(|start| Name::from(&start.join(".")));
        let sort = self.query.sort.filter(|_| table == self.query.table);
        self.query = Query { table, sort, filter: String::new() };
        self.wanted = parts.get(2).map(|row| (Name::from(row), parts.get(3).map(|column| Name::from(column))));
        (self.searches_all, self.has_keys, self.editing) = (false, true, None);
    }

    pub fn ui(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let content = desk.content.clone();
        let Some(table) = self.toolbar(ui, &content) else { return };
        if self.searches_all {
            self.has_keys = false;
            return self.search(ui, desk);
        }
        let listing = self.list(&content, table);
        self.row_tools(ui, desk, &listing);
        self.read_keys(ui, desk, &listing);
        if listing.rows.is_empty() {
            ui.label(widgets::faint(if table.rows.is_empty() {
                "This table has no rows. Add one."
            } else {
                "No row matches. Clear the filter to see them all."
            }));
        } else {
            ui.push_id(table.shape.path, |ui| self.grid(ui, desk, &listing));
        }
        self.listing = Some(listing);
    }

    /// The game's own tables come first, and the engine's last.
    fn toolbar<'a>(&mut self, ui: &mut Ui, content: &'a Content) -> Option<&'a Table> {
        let mut tables: Vec<_> = content.tables().collect();
        tables.sort_by_key(|table| {
            (table.shape.owner == CORE, !content.scope.is_active(table.shape.owner), table.rows.is_empty())
        });
        let mut shown = tables
            .iter()
            .find(|table| Some(table.shape.path) == self.query.table)
            .copied()
            .or_else(|| first_choice(content, &tables))?;
        ui.horizontal(|ui| {
            let menu = egui::ComboBox::from_id_salt("table")
                .width(190.0)
                .height(520.0)
                .truncate()
                .selected_text(shown.shape.path.as_str());
            let picker = menu.show_ui(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.set_width(280.0);
                for table in &tables {
                    let row = widgets::list_row(
                        ui,
                        &table.shape.path,
                        &table.rows.len().to_string(),
                        table.shape.path == shown.shape.path,
                    );
                    if widgets::explain(row, table.shape.doc.clone()).clicked() {
                        (shown, self.query, self.searches_all) = (table, Query::default(), false);
                    }
                }
            });
            widgets::explain(picker.response.accessible_name("Table"), shown.shape.doc.clone());
            widgets::field(ui, "Filter", &mut self.query.filter, ui.available_width() - 110.0)
                .on_hover_text("Any text, or a comparison such as speed > 2");
            ui.checkbox(&mut self.searches_all, "All tables");
        });
        self.query.table = Some(shown.shape.path);
        Some(shown)
    }

    /// Sorting and filtering happen only when the query or the content has changed. The cursor keeps its row.
    fn list(&mut self, content: &Arc<Content>, table: &Table) -> Listing {
        let listing = match self.listing.take() {
            Some(listing) if Arc::ptr_eq(&listing.content, content) && listing.query == self.query => listing,
            old => {
                let new = Listing::new(content, table, &self.query);
                match old.filter(|old| old.query.table == self.query.table) {
                    Some(old)
                        if old.rows.get(self.cursor.row).map(|row| row.id)
                            == new.rows.get(self.cursor.row).map(|row| row.id) => {}
                    Some(old) => self.wanted = self.wanted.or(old.rows.get(self.cursor.row).map(|row| (row.id, None))),
                    None => (self.cursor, self.anchor, self.editing, self.naming) = Default::default(),
                }
                new
            }
        };
        if let Some((id, column)) = self.wanted.take() {
            let column = column.and_then(|name| {
                (1..=listing.columns.len())
                    .find(|index| listing.column(*index).is_some_and(|column| column.name == name))
            });
            self.cursor = Spot {
                row: listing.rows.iter().position(|row| row.id == id).unwrap_or(self.cursor.row),
                column: column.unwrap_or(self.cursor.column),
            };
            (self.anchor, self.scrolls) = (self.cursor, true);
        }
        (self.cursor, self.anchor) = (listing.clamp(self.cursor), listing.clamp(self.anchor));
        listing
    }

    fn search(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let wanted = &self.query.filter;
        self.hits.take_if(|(content, text, _)| !Arc::ptr_eq(content, &desk.content) || text != wanted);
        let (.., hits) = self
            .hits
            .get_or_insert_with(|| (desk.content.clone(), wanted.clone(), listing::search(&desk.content, wanted)));
        widgets::scrolled(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            if hits.is_empty() {
                ui.label(widgets::faint(if wanted.is_empty() {
                    "Type in the filter to search every table."
                } else {
                    "Nothing matches."
                }));
            }
            for hit in hits.iter() {
                desk.jumps.extend(
                    widgets::list_row(ui, &hit.path, &hit.text, false).clicked().then(|| Jump::Path(hit.path.clone())),
                );
            }
        });
    }
}
