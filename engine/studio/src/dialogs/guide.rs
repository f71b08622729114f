//! How to play, and the encyclopedia, which is every described row of the game's tables.

use std::sync::Arc;
use tafl_shell::{keys, rows};

use egui::{Key, RichText, Ui, vec2};
use tafl_content::{CORE, Content, Row};
use tafl_play::{Game, title_of};

use tafl_screen::kit::art;
use tafl_screen::kit::words::tr;
use tafl_screen::kit::{theme, widgets};

#[derive(Default)]
pub struct Guide {
    /// Counted through the pages and on through the chapters.
    open: usize,
    search: String,
}

type Chapter<'a> = (String, Vec<&'a Arc<Row>>);

impl Guide {
    pub fn ui(&mut self, ui: &mut Ui, game: &Game) {
        let content = &*game.content;
        let pages: Vec<_> = game.row.get("pages").items().iter().filter_map(|page| content.follow(page)).collect();
        let chapters = chapters(game);
        let step = |key| usize::from(!ui.ctx().text_edit_focused() && ui.input(|input| input.key_pressed(key)));
        self.open = (self.open + step(Key::ArrowDown) + step(Key::ArrowRight))
            .saturating_sub(step(Key::ArrowUp) + step(Key::ArrowLeft));
        self.open = self.open.min((pages.len() + chapters.len()).saturating_sub(1));
        let frame = egui::Frame::new().inner_margin(egui::Margin { right: 12, ..Default::default() });
        egui::Panel::left("contents").resizable(false).exact_size(220.0).frame(frame).show(ui, |ui| {
            widgets::field(ui, &tr("Search"), &mut self.search, f32::INFINITY);
            widgets::scrolled(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                let titles =
                    pages.iter().map(|page| rows::name(page)).chain(chapters.iter().map(|(title, _)| title.clone()));
                for (index, title) in titles.enumerate() {
                    if index == pages.len() {
                        ui.add_space(theme::GAP);
                        ui.label(widgets::faint(tr("Encyclopedia")));
                    }
                    if widgets::list_row(ui, &title, "", index == self.open && self.search.is_empty()).clicked() {
                        (self.open, self.search) = (index, String::new());
                    }
                }
            });
        });
        let frame = egui::Frame::new().inner_margin(egui::Margin { left: 16, ..Default::default() });
        egui::CentralPanel::no_frame().frame(frame).show(ui, |ui| {
            egui::ScrollArea::vertical().id_salt(self.open).auto_shrink(false).show(ui, |ui| {
                ui.scroll_with_delta(vec2(
                    0.0,
                    ui.input(|input| {
                        300.0
                            * (f32::from(input.key_pressed(Key::PageUp)) - f32::from(input.key_pressed(Key::PageDown)))
                    }),
                ));
                let wanted = self.search.trim().to_lowercase();
                let is_wanted = |row: &&&Arc<Row>| {
                    format!("{} {}", rows::name(row), rows::describe(content, row)).to_lowercase().contains(&wanted)
                };
                match (pages.get(self.open), chapters.get(self.open.wrapping_sub(pages.len()))) {
                    _ if !wanted.is_empty() => chapters
                        .iter()
                        .flat_map(|(_, rows)| rows)
                        .filter(is_wanted)
                        .for_each(|row| entry(ui, content, row)),
                    (Some(row), _) => page(ui, content, row),
                    (_, Some((_, rows))) => rows.iter().for_each(|row| entry(ui, content, row)),
                    _ => page(ui, content, &game.row),
                }
            });
        });
    }
}

fn chapters(game: &Game) -> Vec<Chapter<'_>> {
    const NOT_OF_PLAY: [&str; 7] =
        ["core.games", "core.records", "core.pages", "core.options", "core.commands", "core.bots", "core.flashes"];
    let content = &game.content;
    let lists =
        |other: &Row, row: &Row| other.get("actions").items().iter().any(|action| action.target() == Some(row.path));
    let is_later =
        |game: &Row| content.scope.get(&game.author).is_some_and(|maker| maker.manifest.is_later_game(game.id));
    // A later game shares no rows with the others of its mod, and each has its own in its file.
    let brought = |other: &Row, row: &Row| {
        (is_later(other) || is_later(&game.row))
            && other.path != game.row.path
            && other.place.file.shown == row.place.file.shown
    };
    let is_another_games = |row: &Row| {
        !lists(&game.row, row) && content.rows_of("core.games").any(|other| lists(other, row) || brought(other, row))
    };
    let is_entry = |row: &&Arc<Row>| {
        row.get("description").text().is_some_and(|text| !text.is_empty())
            && content.scope.is_active(row.author)
            && !is_another_games(row)
    };
    let mut tables: Vec<_> =
        content.tables().filter(|table| !NOT_OF_PLAY.iter().any(|other| table.shape.is(other))).collect();
    tables.sort_by_key(|table| table.shape.owner == CORE);
    let mut chapters: Vec<Chapter> = Vec::new();
    for table in tables {
        // A table that extends another of its mod's is part of that one's chapter.
        let topmost = table
            .shape
            .lineage
            .iter()
            .filter_map(|path| content.table(path))
            .rfind(|other| other.shape.owner == table.shape.owner && other.shape.path != "core.things")
            .unwrap_or(table);
        let (title, rows) = (tr(&title_of(&topmost.shape.name)), table.rows.iter().filter(is_entry));
        match chapters.iter_mut().find(|(known, _)| *known == title) {
            Some((_, known)) => known.extend(rows),
            None => chapters.push((title, rows.collect())),
        }
    }
    chapters.retain(|(_, rows)| !rows.is_empty());
    chapters
}

fn page(ui: &mut Ui, content: &Content, row: &Row) {
    ui.label(widgets::title(rows::name(row), 18.0));
    if let Some(file) = rows::look(content, row).image() {
        let width = ui.available_width().min(520.0);
        let (rect, _) = ui.allocate_exact_size(vec2(width, width / 2.0), egui::Sense::hover());
        art::paint_image(ui.painter(), file, rect, egui::Color32::WHITE);
    }
    ui.label(RichText::new(rows::describe(content, row)).size(14.5).line_height(Some(21.0)));
    ui.add_space(theme::GAP);
    row.get("shows")
        .items()
        .iter()
        .filter_map(|shown| content.follow(shown))
        .for_each(|shown| entry(ui, content, shown));
}

fn entry(ui: &mut Ui, content: &Content, row: &Row) {
    ui.horizontal_top(|ui| {
        rows::look_or_initial(content, row).portrait(ui, 44.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let key = keys::label(row).map(|key| format!("  ({key})")).unwrap_or_default();
            ui.label(widgets::title(rows::name(row) + &key, 14.0));
            ui.label(rows::describe(content, row));
            let numbers = row
                .shape
                .columns
                .iter()
                .zip(&row.values)
                .filter(|(_, value)| row.shape.is("core.entities") && value.float() != Some(0.0));
            let stats: Vec<_> = numbers
                .filter_map(|(column, value)| Some(format!("{} {}", tr(&title_of(&column.name)), value.float()?)))
                .collect();
            if !stats.is_empty() {
                ui.label(widgets::faint(stats.join(" · ")));
            }
        });
    });
    ui.add_space(6.0);
}
