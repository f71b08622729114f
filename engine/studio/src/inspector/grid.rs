//! A table's rows: a grid, or a form if there is only one.

use std::sync::Arc;

use egui::{RichText, Ui};
use egui_extras::TableBuilder;
use tafl_content::{CORE, Column, Content, Kind, Row, Shape, Table};

use super::editors::{self, Editing};
use crate::{theme, widgets};

pub fn show(ui: &mut Ui, content: &Content, table: &Table, filter: &str, editing: &mut Editing) {
    let columns = in_order(content, &table.shape);
    let filter = filter.trim().to_lowercase();
    let matches =
        |row: &&Arc<Row>| filter.is_empty() || row.id.contains(&filter) || row.name().to_lowercase().contains(&filter);
    let rows: Vec<_> = table.rows.iter().filter(matches).collect();
    match rows[..] {
        [] => drop(ui.label(widgets::faint(format!("No row matches “{filter}”. Clear the filter to see them all.")))),
        [only] => form(ui, content, only, &columns, editing),
        _ => grid(ui, content, &rows, &columns, editing),
    }
}

/// What a designer tunes comes first: the table's own numbers, then its other columns, then the engine's.
fn in_order<'a>(content: &Content, shape: &'a Shape) -> Vec<&'a Column> {
    let engine =
        shape.lineage[1..].iter().filter_map(|path| content.table(path)).find(|table| table.shape.owner == CORE);
    let mut columns: Vec<_> = shape.columns.iter().collect();
    columns.sort_by_key(|column| {
        let is_engines = engine.is_some_and(|engine| engine.shape.position(&column.name).is_some());
        (is_engines, !is_engines && !matches!(column.kind, Kind::Int { .. } | Kind::Float { .. }))
    });
    columns
}

fn form(ui: &mut Ui, content: &Content, row: &Row, columns: &[&Column], editing: &mut Editing) {
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.label(widgets::title(row.id.as_str(), 13.5));
        ui.spacing_mut().item_spacing.y = 2.0;
        for column in columns {
            let (label, ()) = widgets::labelled(ui, &column.name, 160.0, |ui| editing.cell(ui, content, row, column));
            label.on_hover_text(editors::describe(column));
        }
    });
}

fn grid(ui: &mut Ui, content: &Content, rows: &[&Arc<Row>], columns: &[&Column], editing: &mut Editing) {
    let fixed = |width: f32| egui_extras::Column::initial(width).at_least(30.0).clip(true);
    egui::ScrollArea::horizontal().auto_shrink(false).show(ui, |ui| {
        let grid = TableBuilder::new(ui)
            .striped(true)
            .resizable(true)
            .cell_layout(egui::Layout::left_to_right(egui::Align::Center));
        let grid = columns.iter().fold(grid.column(fixed(110.0)), |grid, column| grid.column(fixed(width(column))));
        let grid = grid.auto_shrink(false).header(theme::ROW, |mut header| {
            header.col(|ui| drop(ui.label(widgets::title("id", 12.5))));
            for column in columns {
                header.col(|ui| {
                    drop(ui.label(widgets::title(column.name.as_str(), 12.5)).on_hover_text(editors::describe(column)))
                });
            }
        });
        grid.body(|body| {
            body.rows(theme::ROW + 2.0, rows.len(), |mut line| {
                let row = rows[line.index()];
                line.col(|ui| {
                    drop(
                        ui.label(RichText::new(row.id.as_str()).color(theme::STRONG))
                            .on_hover_text(row.place.to_string()),
                    )
                });
                for column in columns {
                    line.col(|ui| editing.cell(ui, content, row, column));
                }
            });
        });
    });
}

fn width(column: &Column) -> f32 {
    let for_value: f32 = match column.kind {
        Kind::Bool => 30.0,
        Kind::Int { .. } | Kind::Float { .. } => 48.0,
        Kind::Color | Kind::Enum(_) | Kind::Ref(_) | Kind::String => 116.0,
        _ => 180.0,
    };
    for_value.max(column.name.len() as f32 * 7.6)
}
