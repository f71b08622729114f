//! The items that panels, notices, tips and summaries are made of.

use egui::{Align, Color32, Layout, RichText, Sense, Stroke, Ui, vec2};
use tafl_seat::{Card, Choice, Color, Item, TextStyle};

use crate::kit::art::Look;
use crate::kit::theme;
use crate::kit::widgets::{self, Button};
use crate::kit::words::{say, tr};

/// Returns what was clicked.
pub fn show(ui: &mut Ui, items: &[Item]) -> Option<Choice> {
    let mut chosen = None;
    items.iter().for_each(|each| item(ui, each, &mut chosen));
    chosen
}

fn item(ui: &mut Ui, item: &Item, chosen: &mut Option<Choice>) {
    let tint = |color: &Option<Color>, usual: Color32| color.map_or(usual, theme::color);
    match item {
        Item::Text { text, color, style } => drop(ui.label(match style {
            TextStyle::Normal => RichText::new(say(text)).color(tint(color, theme::TEXT)),
            TextStyle::Heading => widgets::title(say(text), 15.0).color(tint(color, theme::STRONG)),
            TextStyle::Faint => widgets::faint(say(text)).color(tint(color, theme::FAINT)),
        })),
        Item::Stat { label, value, color } => stat(ui, &say(label), &say(value), tint(color, theme::STRONG)),
        Item::Bar { label, value, max, color } => {
            let round = |number: &f64| (number * 10.0).round() / 10.0;
            stat(ui, &say(label), &format!("{} / {}", round(value), round(max)), theme::STRONG);
            let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
            let share = if *max > 0.0 { (value / max).clamp(0.0, 1.0) as f32 } else { 0.0 };
            ui.painter().rect_filled(bar, 3, theme::BACKDROP);
            ui.painter().rect_filled(bar.with_max_x(bar.min.x + bar.width() * share), 3, tint(color, theme::ACCENT));
        }
        Item::Chip { text, look, color } => {
            let look = Look::from(look);
            chip(ui, &say(text), &look, tint(color, look.color.unwrap_or(theme::TEXT)));
        }
        Item::Card(own) => card(ui, own, chosen),
        Item::Line(children) => line(ui, children, chosen),
        Item::Button { label, look, is_dim, choice } => {
            if ui.add(Button::new(say(label)).look(look.into()).dimmed(*is_dim).compact()).clicked() {
                *chosen = Some(*choice);
            }
        }
        Item::Failure => drop(ui.label(widgets::error(tr("A script failed here")))),
    }
}

fn card(ui: &mut Ui, card: &Card, chosen: &mut Option<Choice>) {
    let accent = card.color.or(card.look.color).map_or(theme::ACCENT, theme::color);
    let (title, subtitle, mut look) = (say(&card.title), say(&card.subtitle), Look::from(&card.look));
    look.color.get_or_insert(accent);
    let mut add = |ui: &mut Ui| {
        ui.multiply_opacity(if card.is_dim { 0.45 } else { 1.0 });
        let edge = match (card.choice.is_some() && ui.response().hovered(), card.is_active) {
            (true, _) => theme::STRONG,
            (_, true) => accent,
            _ => Color32::TRANSPARENT,
        };
        let frame = theme::card().inner_margin(8).stroke(Stroke::new(1.5, edge)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 3.0;
            if card.is_upright {
                return card_face(ui, &title, &subtitle, &look);
            }
            heading(ui, &title, &subtitle, &look);
            card.items.iter().for_each(|child| item(ui, child, chosen));
        });
        let stripe = frame.response.rect.shrink2(vec2(0.0, 8.0));
        if card.color.is_some() && !card.is_upright {
            ui.painter().rect_filled(stripe.with_max_x(stripe.min.x + 3.0), 2, accent);
        }
    };
    let area = egui::UiBuilder::new().sense(if card.choice.is_some() { Sense::CLICK } else { Sense::hover() });
    let response = if card.is_upright {
        let (rect, _) = ui.allocate_exact_size(UPRIGHT, Sense::hover());
        let mut inside = ui.new_child(area.max_rect(rect).layout(Layout::top_down(Align::Center)));
        add(&mut inside);
        inside.response()
    } else {
        ui.scope_builder(area, add).response
    };
    // The active card is brought into view, and again when it grows.
    let height = if card.is_active { response.rect.height().round() } else { 0.0 };
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or::<f32>(response.id, 0.0), height)) < height {
        response.scroll_to_me(None);
    }
    if card.choice.is_some() {
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, format!("{title} {subtitle}")));
        *chosen = card.choice.filter(|_| response.clicked()).or(*chosen);
    }
}

/// Small things flow and wrap. Anything that needs a width gets an equal column.
fn line(ui: &mut Ui, children: &[Item], chosen: &mut Option<Choice>) {
    let needs_width = |child: &Item| {
        matches!(child, Item::Stat { .. } | Item::Bar { .. } | Item::Card(Card { is_upright: false, .. }))
    };
    if children.iter().any(needs_width) {
        let narrowest = if children.iter().any(|child| matches!(child, Item::Card(_))) { 130.0 } else { 72.0 };
        let count = children.len().min(((ui.available_width() / narrowest) as usize).max(1));
        let count = children.len().div_ceil(children.len().div_ceil(count));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = 14.0;
            for row in children.chunks(count) {
                ui.columns(count, |columns| {
                    columns.iter_mut().zip(row).for_each(|(ui, child)| {
                        drop(ui.with_layout(Layout::top_down(Align::Min), |ui| item(ui, child, chosen)))
                    })
                });
            }
        });
    } else if !children.is_empty() {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            children.iter().for_each(|child| item(ui, child, chosen));
        });
    }
}

const UPRIGHT: egui::Vec2 = vec2(96.0, 132.0);

fn card_face(ui: &mut Ui, title: &str, subtitle: &str, look: &Look) {
    ui.set_height(ui.available_height());
    ui.add(egui::Label::new(widgets::title(title, 17.0)).truncate());
    ui.add_space(6.0);
    widgets::icon(ui, look, 52.0, look.color.unwrap_or(theme::TEXT));
    ui.add_space(6.0);
    ui.add(egui::Label::new(widgets::faint(subtitle)).truncate());
}

fn heading(ui: &mut Ui, title: &str, subtitle: &str, look: &Look) {
    ui.horizontal(|ui| {
        if !look.is_blank() {
            look.portrait(ui, if subtitle.is_empty() { 22.0 } else { 34.0 });
        }
        if subtitle.is_empty() {
            ui.add(egui::Label::new(widgets::title(title, 14.0)).wrap());
            return;
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(widgets::title(title, 14.0));
            ui.label(widgets::faint(subtitle));
        });
    });
}

fn stat(ui: &mut Ui, label: &str, value: &str, color: Color32) {
    let needed = ui.painter().layout_no_wrap(value.into(), theme::bold(13.0), color).size().x + 6.0;
    let size = vec2(ui.available_width(), 17.0);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Min), |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.scope(|ui| {
            ui.set_max_width((size.x - needed).max(size.x * 0.4));
            ui.add(egui::Label::new(RichText::new(label).size(13.0).color(theme::FAINT)).truncate());
        });
        ui.with_layout(Layout::top_down(Align::Max), |ui| ui.label(widgets::title(value, 13.0).color(color)));
    });
}

fn chip(ui: &mut Ui, text: &str, look: &Look, color: Color32) {
    let indent = if look.is_blank() { 7.0 } else { 24.0 };
    let ink = color.lerp_to_gamma(theme::STRONG, 0.35);
    let words = ui.painter().layout(text.into(), theme::body(12.5), ink, ui.max_rect().width() - indent - 7.0);
    let (rect, response) = ui.allocate_exact_size(words.size() + vec2(indent + 7.0, 6.0), Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, text));
    ui.painter().rect_filled(rect, 10, color.gamma_multiply(0.16));
    look.paint(ui.painter(), rect.left_center() + vec2(13.0, 0.0), 14.0, color);
    ui.painter().galley(rect.min + vec2(indent, 3.0), words, ink);
}
