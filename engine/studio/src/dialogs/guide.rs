//! How to play, and the encyclopedia.

use std::sync::Arc;

use egui::{Key, RichText, Ui, vec2};
use tafl_content::Content;
use tafl_play::Game;
use tafl_screen::kit::art::{self, Look};
use tafl_screen::kit::words::{say, tr};
use tafl_screen::kit::{theme, widgets};
use tafl_seat::{Entry, Page};

#[derive(Default)]
pub struct Guide {
    /// Counted through the pages and on through the chapters.
    open: usize,
    search: String,
    /// What it shows, and the tables that this was made of.
    shown: Option<(Arc<Content>, tafl_seat::Guide)>,
}

impl Guide {
    pub fn ui(&mut self, ui: &mut Ui, game: &Game) {
        self.shown.take_if(|(content, _)| !Arc::ptr_eq(content, &game.content));
        let (_, tafl_seat::Guide { pages, chapters }) =
            &*self.shown.get_or_insert_with(|| (game.content.clone(), game.guide()));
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
                    pages.iter().map(|page| &page.title).chain(chapters.iter().map(|chapter| &chapter.title)).map(say);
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
                let is_wanted =
                    |own: &&Entry| format!("{} {}", say(&own.title), say(&own.text)).to_lowercase().contains(&wanted);
                match (pages.get(self.open), chapters.get(self.open.wrapping_sub(pages.len()))) {
                    _ if !wanted.is_empty() => chapters
                        .iter()
                        .flat_map(|chapter| &chapter.entries)
                        .filter(is_wanted)
                        .for_each(|own| entry(ui, own)),
                    (Some(own), _) => page(ui, own),
                    (_, chapter) => chapter.iter().flat_map(|chapter| &chapter.entries).for_each(|own| entry(ui, own)),
                }
            });
        });
    }
}

fn page(ui: &mut Ui, page: &Page) {
    ui.label(widgets::title(say(&page.title), 18.0));
    if let Some(file) = &page.image {
        let width = ui.available_width().min(520.0);
        let (rect, _) = ui.allocate_exact_size(vec2(width, width / 2.0), egui::Sense::hover());
        art::paint_image(ui.painter(), file, rect, egui::Color32::WHITE);
    }
    ui.label(RichText::new(say(&page.text)).size(14.5).line_height(Some(21.0)));
    ui.add_space(theme::GAP);
    page.entries.iter().for_each(|own| entry(ui, own));
}

fn entry(ui: &mut Ui, entry: &Entry) {
    ui.horizontal_top(|ui| {
        Look::from(&entry.look).portrait(ui, 44.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let key = entry.key.as_ref().map(|key| format!("  ({})", widgets::key_label(key))).unwrap_or_default();
            ui.label(widgets::title(say(&entry.title) + &key, 14.0));
            ui.label(say(&entry.text));
            let stats: Vec<_> =
                entry.numbers.iter().map(|(label, number)| format!("{} {number}", say(label))).collect();
            if !stats.is_empty() {
                ui.label(widgets::faint(stats.join(" · ")));
            }
        });
    });
    ui.add_space(6.0);
}
