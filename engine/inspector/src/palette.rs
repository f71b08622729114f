//! Ctrl-P: every command, row and file by a few of its letters.

use egui::{Key, Modifiers};

use super::{Desk, Jump, LOWER, UPPER, scripts};
use tafl_screen::kit::{theme, widgets};
use tafl_shell::keys::Command;

#[derive(Default)]
pub struct Palette {
    query: String,
    /// With the query that they are for.
    found: Option<(String, Vec<Entry>)>,
    chosen: usize,
}

struct Entry {
    label: String,
    kind: &'static str,
    deed: Deed,
}

enum Deed {
    Command(Command),
    Jump(Jump),
    File,
    UndoEdit { is_redo: bool },
}

impl Palette {
    /// Tells whether it stays open.
    pub fn ui(&mut self, ctx: &egui::Context, desk: &mut Desk) -> bool {
        let id = egui::Id::unique("palette");
        let area = egui::Modal::default_area(id).anchor(egui::Align2::CENTER_TOP, [0.0, 70.0]);
        let shown = egui::Modal::new(id).area(area).frame(theme::dialog().inner_margin(10)).show(ctx, |ui| {
            ui.set_width(560.0);
            let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
                .map(|key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
            widgets::field(ui, "A command, a row or a file", &mut self.query, f32::INFINITY).request_focus();
            if self.found.take_if(|(query, _)| *query != self.query).is_some() {
                self.chosen = 0;
            }
            let (_, found) = self.found.get_or_insert_with(|| (self.query.clone(), find(desk, &self.query)));
            self.chosen =
                (self.chosen + usize::from(down)).saturating_sub(up.into()).min(found.len().saturating_sub(1));
            ui.spacing_mut().item_spacing.y = 0.0;
            if found.is_empty() {
                ui.label(widgets::faint("Nothing matches."));
            }
            for (index, entry) in found.iter().enumerate() {
                if widgets::list_row(ui, &entry.label, entry.kind, index == self.chosen).clicked()
                    || (enter && index == self.chosen)
                {
                    entry.carry_out(desk);
                    ui.close();
                }
            }
        });
        !shown.should_close()
    }
}

impl Entry {
    fn carry_out(&self, desk: &mut Desk) {
        match &self.deed {
            Deed::Command(command) => desk.shell.command(*command),
            Deed::Jump(jump) => desk.jumps.push(jump.clone()),
            Deed::File => desk.jumps.extend(desk.content.file(&self.label).map(|file| Jump::Place(file.line(1)))),
            Deed::UndoEdit { is_redo } => desk.shell.undo_edit(*is_redo),
        }
    }
}

/// For a query that ends like `row.column`.
fn values<'a>(content: &'a tafl_content::Content, query: &'a str) -> impl Iterator<Item = String> {
    let (lead, begun) = query.trim().rsplit_once('.').unwrap_or_default();
    let rows = content
        .tables()
        .flat_map(|table| &table.rows)
        .filter(move |row| lead.rsplit('.').next() == Some(row.id.as_str()));
    rows.flat_map(move |row| {
        row.shape
            .column_names()
            .filter(move |column| column.starts_with(begun))
            .map(|column| format!("{}.{column}", row.path))
    })
}

/// What holds every word of the query, the shortest first.
fn find(desk: &Desk, query: &str) -> Vec<Entry> {
    const MOST_SHOWN: usize = 16;
    let (content, query) = (&*desk.content, query.to_lowercase());
    let entry = |label: &str, kind, deed| Entry { label: label.into(), kind, deed };
    let place = |path: &str, kind| entry(path, kind, Deed::Jump(Jump::Path(path.into())));
    let entries = Command::all()
        .filter_map(|command| {
            Some(entry(
                command.row(content)?.name(),
                tafl_shell::keys::of(command.row(content)?).next().map_or("command", |key| key.name()),
                Deed::Command(command),
            ))
        })
        .chain(
            [("Undo the edit", false), ("Redo the edit", true)]
                .map(|(label, is_redo)| entry(label, "command", Deed::UndoEdit { is_redo })),
        )
        .chain(
            UPPER
                .into_iter()
                .chain(LOWER)
                .map(|tab| entry(&format!("Show {tab:?}"), "panel", Deed::Jump(Jump::Tab(tab)))),
        )
        .chain(content.tables().map(|table| place(&table.shape.path, "table")))
        .chain(content.tables().flat_map(|table| &table.rows).map(|row| place(&row.path, "row")))
        .chain(values(content, &query).map(|path| place(&path, "value")))
        .chain(scripts::targets(content).map(|target| entry(&target, "file", Deed::File)));
    let mut found: Vec<_> = entries
        .filter(|entry| query.split_whitespace().all(|word| entry.label.to_lowercase().contains(word)))
        .collect();
    if !query.is_empty() {
        found.sort_by_key(|entry| entry.label.len());
    }
    found.truncate(MOST_SHOWN);
    found
}
