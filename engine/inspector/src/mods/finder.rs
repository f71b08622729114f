//! The mods on offer, with a search.

use egui::{Align, Layout, Sense, Ui, vec2};
use tafl_content::CORE;
use tafl_install::{Availability, Inventory, Origin, Shelf, ShelfItem, Wanted, Wish};
use tafl_screen::kit::art::{self, Look};
use tafl_screen::kit::theme;
use tafl_screen::kit::widgets::{self, Button};
use tafl_screen::kit::words::{tr, tr_with};
use tafl_shell::{Shell, notices};

#[derive(Default)]
pub struct Finder {
    words: String,
    found: Option<Vec<ShelfItem>>,
}

impl Finder {
    pub fn forget_results(&mut self) {
        self.found = None;
    }

    pub fn ui(&mut self, ui: &mut Ui, shell: &mut Shell, shelf: &Shelf, inventory: &Inventory) {
        if widgets::field(ui, &tr("Search for a name, a game or an author"), &mut self.words, f32::INFINITY).changed() {
            self.forget_results();
        }
        let found = self.found.get_or_insert_with(|| shelf.search(&self.words, inventory));
        widgets::scrolled(ui, |ui| {
            shelf
                .problems
                .iter()
                .filter(|problem| problem.is_error())
                .for_each(|problem| notices::problem(ui, problem));
            if inventory.indexes().is_empty() {
                ui.label(widgets::faint(tr(
                    "These come with Tafl. For other people's mods, add an address under Indexes.",
                )));
            }
            if found.is_empty() {
                ui.label(tr("No mod on offer has all those words."));
            }
            widgets::paged_from(ui, "offers", 50, found.iter(), |ui, item| {
                theme::card().inner_margin(8).show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    ui.horizontal_top(|ui| {
                        picture(ui, shell, item);
                        ui.vertical(|ui| describe(ui, shell, item, inventory));
                    });
                });
            });
        });
    }
}

fn picture(ui: &mut Ui, shell: &mut Shell, item: &ShelfItem) {
    let (rect, _) = ui.allocate_exact_size(vec2((ui.available_width() / 4.0).min(168.0), 56.0), Sense::hover());
    if !ui.is_rect_visible(rect) {
        return;
    }
    ui.painter().rect_filled(rect, theme::RADIUS, theme::HOVER);
    match shell.installer.offers.picture(ui.ctx(), &item.offer) {
        Some(image) => art::paint_image(ui.painter(), &image, rect, egui::Color32::WHITE),
        None => Look::icon("puzzle-piece").paint(ui.painter(), rect.center(), 28.0, theme::FAINT),
    }
}

fn describe(ui: &mut Ui, shell: &mut Shell, item: &ShelfItem, inventory: &Inventory) {
    let release = &item.offer.release;
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            action(ui, shell, item);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(egui::Label::new(widgets::title(tr(&release.name), 14.0)).truncate());
            });
        });
    });
    if !release.description.is_empty() {
        let mut words = egui::text::LayoutJob::simple(
            tr(&release.description),
            theme::body(13.0),
            theme::TEXT,
            ui.available_width(),
        );
        words.wrap.max_rows = 3;
        ui.label(words);
    }
    let name_of = |id| inventory.get(id).map_or(format!("{id}"), |own| tr(&own.release.name));
    let needs: Vec<_> = release.needs().filter(|id| *id != CORE).map(name_of).collect();
    let facts = [
        Some(format!("{} {}", release.id, release.version)),
        (!release.games.is_empty()).then(|| tr("A game")),
        (!needs.is_empty()).then(|| tr_with("Needs {}", &[&needs.join(", ")])),
        (!release.authors.is_empty()).then(|| release.authors.join(", ")),
        Some(if item.offer.needs_download() { widgets::file_size(item.offer.size) } else { tr("Comes with Tafl") }),
    ];
    let facts = ui
        .add(egui::Label::new(widgets::faint(facts.into_iter().flatten().collect::<Vec<_>>().join(" · "))).truncate());
    if let Origin::Index(address) = &item.offer.origin {
        facts.on_hover_text(address.to_string());
    }
}

fn action(ui: &mut Ui, shell: &mut Shell, item: &ShelfItem) {
    let (label, is_offered) = match &item.availability {
        Availability::NotInstalled => (tr("Install"), true),
        Availability::Outdated(version) => (tr_with("Update from {}", &[version]), true),
        Availability::Installed(version) | Availability::InstalledFromElsewhere(version) => {
            (tr_with("You have {}", &[version]), false)
        }
        Availability::NeedsAnotherTafl => (tr("Needs another version of Tafl"), false),
    };
    if !is_offered {
        ui.label(widgets::faint(label));
    } else if ui.add(Button::new(label).icon("download-simple").compact()).clicked() {
        shell.wish(Wish::Install(vec![Wanted::newest(item.offer.release.id)]));
    }
}
