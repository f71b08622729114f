//! The list of what a word could become, and the help for one of them.

use std::ops::Range;

use egui::{Rect, RichText, Ui};
use tafl_assist::{Knowledge, Symbol};
use tafl_screen::kit::{theme, widgets};

use super::buffer::Buffer;

pub struct Completion {
    word: Range<usize>,
    symbols: Vec<Symbol>,
    chosen: usize,
    /// Where the cursor was when it was made.
    pub offset: usize,
    pub is_pointed_at: bool,
}

impl Completion {
    /// Unless it `is_asked` for, it waits for two letters, or for a dot, a colon or a quote.
    pub fn at(buffer: &Buffer, knowledge: &Knowledge, is_asked: bool) -> Option<Self> {
        let offset = buffer.selection.end;
        let (word, symbols) = knowledge.completions(buffer.cursor(offset));
        let is_invited = offset - word.start >= 2 || buffer.text[..word.start].ends_with(['.', ':', '"', '\'']);
        let has_news = symbols.iter().any(|symbol| symbol.name != buffer.text[word.start..offset]);
        (has_news && (is_asked || is_invited)).then_some(Self {
            word: word.start..offset,
            symbols,
            chosen: 0,
            offset,
            is_pointed_at: false,
        })
    }

    pub fn step(&mut self, is_down: bool) {
        self.chosen = (self.chosen + if is_down { 1 } else { self.symbols.len() - 1 }) % self.symbols.len();
    }

    /// Whether Enter means this choice, and not a new line after a word that is whole or is a new one.
    pub fn takes_enter(&self, buffer: &Buffer) -> bool {
        let (typed, name) = (&buffer.text[self.word.clone()], &self.symbols[self.chosen].name);
        let is_after_a_quote = typed.is_empty() && !buffer.text[..self.offset].ends_with(['.', ':']);
        self.chosen > 0 || (name != typed && name.starts_with(typed) && !is_after_a_quote)
    }

    pub fn accept(self, buffer: &mut Buffer) {
        let name = &self.symbols[self.chosen].name;
        buffer.text.replace_range(self.word.clone(), name);
        buffer.select(self.word.start + name.len()..self.word.start + name.len(), true);
    }

    /// Tells whether a line was clicked.
    pub fn ui(&mut self, ctx: &egui::Context, cursor: Rect) -> bool {
        const IN_VIEW: usize = 8;
        const USUAL_HEIGHT: f32 = 300.0;
        let (pivot, corner) = match cursor.max.y + USUAL_HEIGHT < ctx.content_rect().max.y {
            true => (egui::Align2::LEFT_TOP, cursor.left_bottom()),
            false => (egui::Align2::LEFT_BOTTOM, cursor.left_top()),
        };
        let area = egui::Area::new(egui::Id::unique("completion")).order(egui::Order::Foreground).fade_in(false);
        let shown = area.pivot(pivot).fixed_pos(corner).show(ctx, |ui| {
            let mut is_clicked = false;
            theme::dialog().inner_margin(6).corner_radius(6).show(ui, |ui| {
                ui.set_width(400.0);
                ui.spacing_mut().item_spacing.y = 0.0;
                let first = (self.chosen + 1).saturating_sub(IN_VIEW);
                for (index, symbol) in self.symbols.iter().enumerate().skip(first).take(IN_VIEW) {
                    if widgets::list_row(
                        ui,
                        &symbol.name,
                        symbol.shape().trim_start_matches(": "),
                        index == self.chosen,
                    )
                    .clicked()
                    {
                        (self.chosen, is_clicked) = (index, true);
                    }
                }
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.separator();
                ui.label(&self.symbols[self.chosen].doc);
                ui.label(widgets::faint(format!(
                    "{} of {}. Tab takes it; the arrows show more.",
                    self.chosen + 1,
                    self.symbols.len()
                )));
            });
            is_clicked
        });
        self.is_pointed_at = shown.response.contains_pointer();
        shown.inner
    }
}

pub fn help(ui: &mut Ui, symbol: &Symbol) {
    ui.set_max_width(460.0);
    ui.label(RichText::new(format!("{}{}", symbol.name, symbol.shape())).monospace().color(theme::STRONG));
    if !symbol.doc.is_empty() {
        ui.label(&symbol.doc);
    }
    for parameter in
        symbol.signature.iter().flat_map(|signature| &signature.parameters).filter(|each| !each.doc.is_empty())
    {
        ui.label(format!("{}: {}", parameter.name, parameter.doc));
    }
    if symbol.home.is_some() {
        ui.label(widgets::faint("Ctrl-click or F12 goes to it."));
    }
}
