//! Ctrl-P: every command, row, file and event by a few of its letters.

use egui::{Key, Modifiers};
use tafl_assist::{Home, Knowledge};
use tafl_content::{Content, Place};
use tafl_screen::kit::{theme, widgets};
use tafl_shell::Request;
use tafl_shell::keys::Command;
use tafl_shell::settings::Tab;

use crate::docks::{self, LOWER, UPPER};
use crate::{Desk, Jump, scripts};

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
    errand: Errand,
}

enum Errand {
    Command(Command),
    Tab(Tab),
    /// Its label is the path of a table, a row or a value.
    Path,
    /// Its label is `mod:path`.
    File,
    Place(Place),
    Line(usize),
    UndoEdit {
        is_redo: bool,
    },
    NewMod {
        is_game: bool,
    },
}

impl Palette {
    /// Tells whether it stays open.
    pub fn ui(&mut self, ctx: &egui::Context, desk: &mut Desk, knowledge: &Knowledge) -> bool {
        const IN_VIEW: usize = 16;
        let id = egui::Id::unique("palette");
        let area = egui::Modal::default_area(id).anchor(egui::Align2::CENTER_TOP, [0.0, 70.0]);
        let shown = egui::Modal::new(id).area(area).frame(theme::dialog().inner_margin(10)).show(ctx, |ui| {
            ui.set_width(560.0);
            let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
                .map(|key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
            widgets::field(ui, "A command, a row, a file, an event, or :line", &mut self.query, f32::INFINITY)
                .request_focus();
            if self.found.take_if(|(query, _)| *query != self.query).is_some() {
                self.chosen = 0;
            }
            let (_, found) = self.found.get_or_insert_with(|| (self.query.clone(), find(desk, knowledge, &self.query)));
            self.chosen =
                (self.chosen + usize::from(down)).saturating_sub(up.into()).min(found.len().saturating_sub(1));
            ui.spacing_mut().item_spacing.y = 0.0;
            let first = (self.chosen + 1).saturating_sub(IN_VIEW);
            for (index, entry) in found.iter().enumerate().skip(first).take(IN_VIEW) {
                if widgets::list_row(ui, &entry.label, entry.kind, index == self.chosen).clicked()
                    || (enter && index == self.chosen)
                {
                    entry.carry_out(desk);
                    ui.close();
                }
            }
            match found.len().saturating_sub(first + IN_VIEW) {
                0 if found.is_empty() => drop(ui.label(widgets::faint("Nothing matches."))),
                0 => {}
                left => drop(ui.label(widgets::faint(format!("And {left} more. Type on, or use the arrow keys.")))),
            }
        });
        !shown.should_close()
    }
}

impl Entry {
    fn new(label: impl ToString, kind: &'static str, errand: Errand) -> Self {
        Self { label: label.to_string(), kind, errand }
    }

    fn carry_out(&self, desk: &mut Desk) {
        match &self.errand {
            Errand::Command(command) => desk.shell.command(*command),
            Errand::Tab(tab) => desk.jumps.push(Jump::Tab(*tab)),
            Errand::Path => desk.jumps.push(Jump::Path(self.label.clone())),
            Errand::File => desk.jumps.extend(desk.content.file(&self.label).map(|file| Jump::Place(file.line(1)))),
            Errand::Place(place) => desk.jumps.push(Jump::Place(place.clone())),
            Errand::Line(line) => desk.jumps.push(Jump::Line(*line)),
            Errand::UndoEdit { is_redo } => desk.shell.undo_edit(*is_redo),
            Errand::NewMod { is_game } => desk.shell.ask(Request::NewMod((!is_game).then(|| desk.game.id()))),
        }
    }
}

/// For a query that ends like `row.column`.
fn values<'a>(content: &'a Content, query: &'a str) -> impl Iterator<Item = String> {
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

fn commands(content: &Content) -> impl Iterator<Item = Entry> {
    let of_the_game = Command::all().filter_map(|command| {
        let row = command.row(content)?;
        let key = tafl_shell::keys::of(row).next().map_or("command", |key| key.name());
        Some(Entry::new(row.name(), key, Errand::Command(command)))
    });
    let own = [
        ("Undo the edit", Errand::UndoEdit { is_redo: false }),
        ("Redo the edit", Errand::UndoEdit { is_redo: true }),
        ("New add-on", Errand::NewMod { is_game: false }),
        ("New game", Errand::NewMod { is_game: true }),
    ];
    let panels = UPPER.into_iter().chain(LOWER);
    of_the_game
        .chain(own.map(|(label, errand)| Entry::new(label, "command", errand)))
        .chain(panels.map(|tab| Entry::new(format!("Show {}", docks::name_of(tab)), "panel", Errand::Tab(tab))))
}

/// What holds every word of the query, the shortest first.
fn find(desk: &Desk, knowledge: &Knowledge, query: &str) -> Vec<Entry> {
    let (content, query) = (&*desk.content, query.to_lowercase());
    if let Some(line) = query.strip_prefix(':').and_then(|line| line.trim().parse().ok()) {
        return vec![Entry::new(format!("Go to line {line}"), "", Errand::Line(line))];
    }
    let hooks = knowledge.hooks().iter().filter_map(|hook| match &hook.symbol.home {
        Some(Home::Place(place)) => Some(Entry::new(&hook.symbol.name, hook.kind, Errand::Place(place.clone()))),
        _ => None,
    });
    let entries = commands(content)
        .chain(content.tables().map(|table| Entry::new(table.shape.path, "table", Errand::Path)))
        .chain(content.tables().flat_map(|table| &table.rows).map(|row| Entry::new(row.path, "row", Errand::Path)))
        .chain(values(content, &query).map(|path| Entry::new(path, "value", Errand::Path)))
        .chain(scripts::targets(&content.scope).map(|target| Entry::new(target, "file", Errand::File)))
        .chain(hooks);
    let mut found: Vec<_> = entries
        .filter(|entry| query.split_whitespace().all(|word| entry.label.to_lowercase().contains(word)))
        .collect();
    if !query.is_empty() {
        found.sort_by_key(|entry| entry.label.len());
    }
    found
}
