//! The side panel and the widgets that views describe.

use egui::{Align, Color32, Layout, RichText, Sense, Stroke, Ui, vec2};
use tafl_play::{TextStyle, Vm, Widget};

use super::{Attention, Intent, Table, View};
use crate::art::Look;
use crate::widgets::{self, Button};
use crate::words::{self, tr};
use crate::{notices, theme};

impl Table {
    pub(super) fn side_panel(&self, ui: &mut Ui, attention: Attention, intents: &mut Vec<Intent>) {
        let width = if attention.designing { 236.0 } else { 290.0 };
        egui::Panel::right("side").resizable(false).exact_size(width).frame(theme::panel()).show(ui, |ui| {
            let lines: Vec<_> = self.motion.log.iter().filter(|(audience, _)| audience.contains(self.viewer)).collect();
            let needed_id = egui::Id::unique("panel_height");
            let needed = ui.data(|data| data.get_temp::<f32>(needed_id)).unwrap_or_default();
            if !lines.is_empty() {
                // The log gives way to the game's own panel, down to three lines.
                let height = (ui.available_height() - needed - 4.0).min(ui.available_height() * 0.24).max(62.0);
                let log = egui::Panel::bottom("log").resizable(false).exact_size(height.round());
                log.frame(egui::Frame::new().inner_margin(egui::Margin { top: 8, ..Default::default() })).show(
                    ui,
                    |ui| {
                        egui::ScrollArea::vertical().stick_to_bottom(true).auto_shrink(false).show(ui, |ui| {
                            ui.spacing_mut().item_spacing.y = 3.0;
                            for (age, (_, line)) in lines.iter().rev().enumerate().rev() {
                                ui.label(widgets::faint(line).color(if age < 2 { theme::TEXT } else { theme::FAINT }));
                            }
                        });
                    },
                );
            }
            let shown = egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                self.scene.overlay_fault.iter().for_each(|fault| notices::problem(ui, fault));
                match &self.scene.panel {
                    Ok(widgets) if widgets.is_empty() => self.seat_cards(ui),
                    panel => view(ui, self.live.vm(), panel, intents),
                }
            });
            if (shown.content_size.y - needed).abs() > 0.5 {
                ui.data_mut(|data| data.insert_temp(needed_id, shown.content_size.y));
                ui.ctx().request_repaint();
            }
        });
    }

    /// For a game that has no panel of its own.
    fn seat_cards(&self, ui: &mut Ui) {
        let vm = self.live.vm();
        for seat in vm.world().seats() {
            let is_bot = self.bots[seat.index()].is_some();
            let card = Widget::Card {
                title: vm.world().player(seat).name.to_string(),
                subtitle: if is_bot { tr("Bot") } else { tr("Human") },
                badge: Some(tafl_play::Badge::Icon(if is_bot { "robot" } else { "user" }.into())),
                color: Some(vm.seat_color(seat)),
                active: self.scene.mover == Some(seat),
                dim: false,
                upright: false,
                play: None,
                children: Vec::new(),
            };
            widget(ui, vm, &card, &mut Vec::new());
        }
    }
}

/// A failed view shows its error in its own place.
pub(super) fn view(ui: &mut Ui, vm: &Vm, view: &View, intents: &mut Vec<Intent>) {
    match view {
        Ok(widgets) => widgets.iter().for_each(|each| widget(ui, vm, each, intents)),
        Err(fault) => notices::problem(ui, fault),
    }
}

fn widget(ui: &mut Ui, vm: &Vm, widget: &Widget, intents: &mut Vec<Intent>) {
    let tint = |color: &Option<tafl_content::Color>, usual: Color32| color.map_or(usual, theme::color);
    let look_of = |badge: &Option<_>| badge.as_ref().map(|badge| Look::of_badge(vm, badge)).unwrap_or_default();
    let say = |text: &str| words::of(vm, text);
    match widget {
        Widget::Text { text, color, style } => drop(ui.label(match style {
            TextStyle::Normal => RichText::new(say(text)).color(tint(color, theme::TEXT)),
            TextStyle::Heading => widgets::title(say(text), 15.0).color(tint(color, theme::STRONG)),
            TextStyle::Faint => widgets::faint(say(text)).color(tint(color, theme::FAINT)),
        })),
        Widget::Stat { label, value, color } => stat(ui, &say(label), &say(value), tint(color, theme::STRONG)),
        Widget::Bar { label, value, max, color } => {
            let round = |number: &f64| (number * 10.0).round() / 10.0;
            stat(ui, &say(label), &format!("{} / {}", round(value), round(max)), theme::STRONG);
            let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
            let share = if *max > 0.0 { (value / max).clamp(0.0, 1.0) as f32 } else { 0.0 };
            ui.painter().rect_filled(bar, 3, theme::BACKDROP);
            ui.painter().rect_filled(bar.with_max_x(bar.min.x + bar.width() * share), 3, tint(color, theme::ACCENT));
        }
        Widget::Chip { text, badge, color } => {
            let look = look_of(badge);
            chip(ui, &say(text), &look, tint(color, look.color.unwrap_or(theme::TEXT)));
        }
        Widget::Card { title, subtitle, badge, color, active, dim, upright, play, children } => {
            let look = look_of(badge);
            let accent = tint(color, look.color.unwrap_or(theme::ACCENT));
            let (title, subtitle, look) =
                (say(title), say(subtitle), Look { color: look.color.or(Some(accent)), ..look });
            let sense = if play.is_some() { Sense::CLICK } else { Sense::hover() };
            let mut add = |ui: &mut Ui| {
                ui.multiply_opacity(if *dim { 0.45 } else { 1.0 });
                ui.style_mut().interaction.selectable_labels = false;
                let is_hovered = play.is_some() && ui.response().hovered();
                let edge = if is_hovered {
                    theme::STRONG
                } else if *active {
                    accent
                } else {
                    Color32::TRANSPARENT
                };
                let card = theme::card().inner_margin(8).stroke(Stroke::new(1.5, edge)).show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    ui.spacing_mut().item_spacing.y = 3.0;
                    if *upright {
                        return card_face(ui, &title, &subtitle, &look);
                    }
                    heading(ui, &title, &subtitle, &look);
                    children.iter().for_each(|child| self::widget(ui, vm, child, intents));
                });
                let stripe = card.response.rect.shrink2(vec2(0.0, 8.0));
                if color.is_some() && !upright {
                    ui.painter().rect_filled(stripe.with_max_x(stripe.min.x + 3.0), 2, accent);
                }
            };
            let area = egui::UiBuilder::new().sense(sense);
            let response = if *upright {
                let (rect, _) = ui.allocate_exact_size(UPRIGHT, Sense::hover());
                let mut inside = ui.new_child(area.max_rect(rect).layout(Layout::top_down(Align::Center)));
                add(&mut inside);
                inside.response()
            } else {
                ui.scope_builder(area, add).response
            };
            if let Some(play) = play {
                response
                    .widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, format!("{title} {subtitle}")));
                intents.extend(response.clicked().then(|| Intent::Begin(play.clone())));
            }
        }
        Widget::Line(children) => line(ui, vm, children, intents),
        Widget::Button { label, badge, dim, play } => {
            if ui.add(Button::new(say(label)).look(look_of(badge)).dimmed(*dim).compact()).clicked() {
                intents.push(Intent::Begin(play.clone()));
            }
        }
    }
}

/// Small things flow and wrap. Anything that needs a width gets an equal column.
fn line(ui: &mut Ui, vm: &Vm, children: &[Widget], intents: &mut Vec<Intent>) {
    let needs_width = |child: &Widget| {
        matches!(child, Widget::Stat { .. } | Widget::Bar { .. } | Widget::Card { upright: false, .. })
    };
    if children.iter().any(needs_width) {
        let narrowest = if children.iter().any(|child| matches!(child, Widget::Card { .. })) { 130.0 } else { 72.0 };
        let count = children.len().min(((ui.available_width() / narrowest) as usize).max(1));
        let count = children.len().div_ceil(children.len().div_ceil(count));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = 14.0;
            for row in children.chunks(count) {
                ui.columns(count, |columns| {
                    columns.iter_mut().zip(row).for_each(|(ui, child)| {
                        drop(ui.with_layout(Layout::top_down(Align::Min), |ui| widget(ui, vm, child, intents)))
                    })
                });
            }
        });
    } else if !children.is_empty() {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            children.iter().for_each(|child| widget(ui, vm, child, intents));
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
