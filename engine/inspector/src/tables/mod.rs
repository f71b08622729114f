//! Every table as a spreadsheet.

mod clipboard;
mod columns;
mod curves;
mod details;
mod fill;
mod form;
mod grid;
mod keys;
mod listing;
mod rows;
mod sheets;
mod whole_tables;

use std::path::Path;
use std::sync::Arc;

use egui::Ui;
use tafl_content::{CORE, Content, FileKind, Focus, Kind, Name, Table};

use self::listing::{Hit, Listing, Query};
use crate::{Desk, Jump, assets};
use tafl_screen::kit::widgets::{self, Button};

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
    /// They leave a cell whose field has yet to take the text that was typed before them.
    late_keys: Vec<egui::Event>,
    naming: Option<rows::Naming>,
    facts: details::Facts,
    curves: curves::Curves,
    searches_all: bool,
    /// The tables for which the designer has chosen between the form and the grid.
    is_form: std::collections::HashMap<Name, bool>,
    /// The game that the query is for.
    focus: Option<Focus>,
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

/// The table that the game names as its main one, else its first table of pieces.
fn first_choice<'a>(content: &'a Content, tables: &[&'a Table]) -> Option<&'a Table> {
    let mut makers = content
        .scope
        .mods
        .iter()
        .rev()
        .filter(|member| member.games().next().is_some() && content.scope.is_active(member.id()));
    let main = makers.find_map(|maker| content.main_table_of(maker));
    let is_pieces = |table: &&&Table| {
        table.shape.is("core.entities") && table.rows.len() > 1 && content.scope.is_active(table.shape.owner)
    };
    main.or(tables.iter().find(is_pieces).or(tables.first()).copied())
}

impl Tables {
    pub fn has_keys(&self) -> bool {
        self.has_keys
    }

    pub fn let_go(&mut self) {
        (self.has_keys, self.editing) = (false, None);
    }

    /// Shows a table, and puts the cursor on a row or a value of it. The row `*` is the one that the cursor is on.
    pub fn reveal(&mut self, path: &str) {
        let parts: Vec<_> = path.split('.').collect();
        let table = parts.get(..2).map(|start| Name::from(&start.join(".")));
        let sort = self.query.sort.filter(|_| table == self.query.table);
        self.query = Query { table, sort, filter: String::new() };
        self.wanted = parts.get(2).map(|row| (Name::from(row), parts.get(3).map(|column| Name::from(column))));
        self.is_form.extend(table.filter(|_| parts.len() > 3 && parts[2] != "*").map(|table| (table, false)));
        (self.searches_all, self.has_keys, self.editing, self.focus) = (false, true, None, None);
    }

    pub fn ui(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let content = desk.content.clone();
        if self.focus.replace(content.scope.focus).is_some_and(|earlier| earlier != content.scope.focus) {
            self.query = Query::default();
        }
        let Some(table) = self.toolbar(ui, desk, &content) else { return };
        if self.searches_all {
            self.has_keys = false;
            return self.search(ui, desk);
        }
        let listing = self.list(&content, table);
        self.row_tools(ui, desk, &listing);
        let is_form = self.shows_form(table) && !listing.rows.is_empty();
        self.has_keys &= !is_form;
        self.read_keys(ui, desk, &listing);
        if listing.rows.is_empty() {
            ui.label(widgets::faint(if table.rows.is_empty() {
                "This table has no rows. Add one, or paste some from a spreadsheet."
            } else {
                "No row matches. Clear the filter to see them all."
            }));
            self.has_keys |= ui.rect_contains_pointer(ui.available_rect_before_wrap())
                && ui.input(|input| input.pointer.any_pressed());
        } else if is_form {
            self.form(ui, desk, &listing);
        } else {
            ui.push_id(table.shape.path, |ui| self.grid(ui, desk, &listing));
        }
        self.listing = Some(listing);
    }

    /// A spreadsheet goes to the table on show, and an image or a sound to the cursor's row.
    pub fn take_file(&mut self, desk: &mut Desk, path: &Path, is_on_show: bool) {
        let listing = self.listing.as_ref().filter(|_| is_on_show);
        let taken = match listing {
            Some(listing) if sheets::is_sheet(path) => sheets::import(&mut desk.bench(), listing.shape.path, path),
            None if sheets::is_sheet(path) => Err("Open the table that it is for under Tables first".into()),
            _ => {
                let row = listing
                    .and_then(|listing| Some((listing.rows.get(self.cursor.row)?, listing.column(self.cursor.column))));
                let cell = row.zip(assets::kind_of(path)).and_then(|((row, at_cursor), kind): (_, FileKind)| {
                    let mut columns = at_cursor.into_iter().chain(&row.shape.columns);
                    let column = columns.find(|column| matches!(column.kind, Kind::File(own) if own == kind))?;
                    Some(format!("{}.{}", row.path, column.name))
                });
                let author = row.map_or(desk.game.row.author, |(row, _)| row.author);
                assets::take(&mut desk.bench(), path, author, cell.as_deref())
            }
        };
        if let Err(reason) = taken {
            desk.shell.toast.warn(format!("Not changed: {reason}"));
        }
    }

    /// One row is easier to read down than across.
    fn shows_form(&self, table: &Table) -> bool {
        self.is_form.get(&table.shape.path).copied().unwrap_or(table.rows.len() == 1)
    }

    /// The game's own tables come first, and the engine's last.
    fn toolbar<'a>(&mut self, ui: &mut Ui, desk: &mut Desk, content: &'a Content) -> Option<&'a Table> {
        let mut tables: Vec<_> = content.tables().collect();
        tables.sort_by_key(|table| {
            (table.shape.owner == CORE, !content.scope.is_active(table.shape.owner), table.rows.is_empty())
        });
        let mut shown = tables
            .iter()
            .find(|table| Some(table.shape.path) == self.query.table)
            .copied()
            .or_else(|| content.table(&self.query.table?))
            .or_else(|| first_choice(content, &tables))?;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let menu = egui::ComboBox::from_id_salt("table")
                .width(170.0)
                .height(520.0)
                .truncate()
                .selected_text(format!("{} ({})", shown.shape.path, shown.rows.len()));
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
            whole_tables::menu(ui, desk, &shown.shape);
            let is_form = self.shows_form(shown);
            if ui.add(Button::new("Form").compact().selected(is_form)).on_hover_text("One row at a time").clicked() {
                self.is_form.insert(shown.shape.path, !is_form);
            }
            widgets::field(ui, "Filter", &mut self.query.filter, (ui.available_width() - 100.0).max(40.0))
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
        ui.label(widgets::faint(match hits.len() {
            0 if wanted.is_empty() => "Type in the filter to search every table.".into(),
            0 => "Nothing matches.".into(),
            count => format!("{count} found"),
        }));
        widgets::long_list(ui, "hits", hits.len(), |ui, index| {
            if widgets::list_row(ui, &hits[index].path, &hits[index].text, false).clicked() {
                desk.jumps.push(Jump::Path(hits[index].path.clone()));
            }
        });
    }
}
