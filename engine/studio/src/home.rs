//! The first screen: a card for each game.

use egui::{Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use tafl_content::{Diagnostics, Mods, Name};
use tafl_play::Game;

use crate::art::Look;
use crate::{theme, widgets};

pub struct Home {
    games: Vec<(Name, Option<Game>)>,
    /// Why a mod or a game did not load.
    pub problems: Diagnostics,
}

impl Home {
    pub fn new(mods: &Mods) -> Self {
        let mut problems = mods.problems.clone();
        // A collection of small games goes after the mods that are one game each.
        let mut makers: Vec<_> = mods.iter().collect();
        makers.sort_by_key(|maker| maker.games().count());
        let load = |id: Name| (id, Game::load(mods, &id).map_err(|errors| problems.extend(errors)).ok());
        Self { games: makers.iter().flat_map(|maker| maker.games()).map(load).collect(), problems }
    }

    /// Returns the game that was chosen.
    pub fn ui(&self, ui: &mut Ui) -> Option<Game> {
        let mut chosen = None;
        widgets::page(ui, 1080.0, |ui| {
            ui.add_space(12.0);
            ui.label(widgets::title("Tafl", 36.0));
            ui.label(widgets::faint(
                "Pick a game. While you play, F1 opens its tables, and any file you save is reloaded.",
            ));
            ui.add_space(14.0);
            if self.games.is_empty() {
                ui.label("No game is installed. Start Tafl with `--mod PATH`, or put a mod in your mods folder.");
            }
            const GAP: f32 = 14.0;
            let columns = (ui.available_width() / 320.0).floor().max(1.0);
            let width = ((ui.available_width() - GAP * (columns - 1.0)) / columns).floor();
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            for row in self.games.chunks(columns as usize) {
                ui.horizontal(|ui| {
                    for (id, game) in row {
                        if card(ui, *id, game.as_ref(), width) {
                            chosen.clone_from(game);
                        }
                    }
                });
            }
        });
        chosen
    }
}

fn card(ui: &mut Ui, id: Name, game: Option<&Game>, width: f32) -> bool {
    let name = game.map_or(id.as_str(), |game| game.row.name());
    let (rect, response) = ui.allocate_exact_size(vec2(width, 146.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(egui::Role::Button, game.is_some(), name));
    let look = game.map_or(Look::icon("warning"), |game| Look::or_initial(&game.content, &game.row));
    let color = look.color.unwrap_or(theme::HOVER);
    let lit = response.hovered() || response.has_focus();
    let painter = ui.painter_at(rect);
    let fill = theme::CARD.lerp_to_gamma(color, if lit { 0.16 } else { 0.05 });
    painter.rect(rect, 12, fill, Stroke::new(1.0, if lit { color } else { theme::CONTROL }), StrokeKind::Inside);
    look.paint_token(&painter, rect.min + vec2(42.0, 42.0), 50.0, color, None);
    let write = |offset, text: String, font, color, rows| {
        let mut job = egui::text::LayoutJob::simple(text, font, color, width - 18.0 - egui::Vec2::from(offset).x);
        job.wrap.max_rows = rows;
        painter.galley(rect.min + egui::Vec2::from(offset), painter.layout_job(job), color);
    };
    write((80.0, 20.0), name.into(), theme::bold(19.0), theme::STRONG, 1);
    write((80.0, 46.0), game.map(players).unwrap_or_default(), theme::body(12.5), theme::FAINT, 1);
    let description =
        game.map_or("This game cannot load. The reason is below.".into(), |game| game.row.describe(&game.content));
    write((18.0, 80.0), description, theme::body(13.5), theme::TEXT, 3);
    response.clicked()
}

fn players(game: &Game) -> String {
    let open = |count: &usize| (0..*count as u8).filter(|seat| !game.is_bot_seat(tafl_world::Seat(*seat))).count();
    let counts: Vec<_> = game.player_counts.iter().map(open).collect();
    match counts[..] {
        [1] => "1 player".into(),
        [first, _, .., last] if last.checked_sub(first) == Some(counts.len() - 1) => {
            format!("{first} to {last} players")
        }
        _ => format!("{} players", counts.iter().map(usize::to_string).collect::<Vec<_>>().join(" or ")),
    }
}
