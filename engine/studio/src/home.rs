//! The first screen: a card for each game.

use egui::{Align, Layout, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use tafl_content::{Diagnostics, Name};
use tafl_play::{Game, Workspace};
use tafl_shell::{Request, Shell, rows};

use tafl_screen::kit::art::{self, Look};
use tafl_screen::kit::theme;
use tafl_screen::kit::widgets::{self, Button};
use tafl_screen::kit::words::{tr, tr_with};
use tafl_shell::keys::Command;
use tafl_shell::saves::{self, Stored};

#[derive(Default)]
pub struct Home {
    games: Vec<(Name, Option<Game>)>,
    latest: Option<Stored>,
    /// Why a mod or a game did not load.
    pub problems: Diagnostics,
}

impl Home {
    pub fn new(workspace: &Workspace) -> Self {
        let mods = workspace.mods();
        let mut problems = mods.problems.clone();
        let mut load = |id: Name| {
            let (game, errors) = Game::load_what_works(mods, id)
                .map_or_else(|errors| (None, errors), |(game, errors)| (Some(game), errors));
            problems.extend(errors);
            Some((id, game))
                .filter(|(_, game)| game.as_ref().is_none_or(|game| game.row.get("teaches").target().is_none()))
        };
        let mut by_maker: Vec<Vec<_>> =
            mods.iter().map(|maker| maker.games().filter_map(&mut load).collect()).collect();
        // A collection of small games goes after the mods that are one game each.
        by_maker.sort_by_key(Vec::len);
        let latest = saves::list(&workspace.sources().saves()).find(|save| {
            save.can_go_on() && save.header.as_ref().is_ok_and(|header| mods.games().any(|id| id == header.game))
        });
        Self { games: by_maker.concat(), latest, problems }
    }

    pub fn ui(&self, ui: &mut Ui, shell: &mut Shell) {
        const GAP: f32 = 14.0;
        let mut is_unfocused = ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none());
        widgets::page(ui, 1500.0, |ui| {
            self.header(ui, shell);
            ui.add_space(14.0);
            if self.games.is_empty() {
                ui.label(tr("No game is installed or enabled. Look under Mods."));
            }
            let columns = (ui.available_width() / 240.0).floor().clamp(1.0, 5.0);
            let width = ((ui.available_width() - GAP * (columns - 1.0)) / columns).floor();
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            for row in self.games.chunks(columns as usize) {
                ui.horizontal(|ui| {
                    for (id, game) in row {
                        if card(ui, *id, game.as_ref(), width, std::mem::take(&mut is_unfocused)) {
                            shell.requests.extend(game.clone().map(Request::SetUp));
                        }
                    }
                });
            }
        });
    }

    fn header(&self, ui: &mut Ui, shell: &mut Shell) {
        ui.horizontal(|ui| {
            ui.label(widgets::title("Tafl", 36.0));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                for (label, icon, request) in
                    [(tr("Quit"), "sign-out", Request::Quit), (tr("Full screen"), "corners-out", Request::FullScreen)]
                {
                    shell
                        .requests
                        .extend(ui.add(Button::new(label).icon(icon).icon_only()).clicked().then_some(request));
                }
                for (label, icon, command) in [
                    (tr("Settings"), "gear", Command::Settings),
                    (tr("Mods"), "puzzle-piece", Command::Mods),
                    (tr("Saves and replays"), "folder-open", Command::Load),
                ] {
                    if ui.add(Button::new(label).icon(icon)).clicked() {
                        shell.command(command);
                    }
                }
                if ui.add(Button::new(tr("New game")).icon("plus")).clicked() {
                    shell.ask(Request::NewMod(None));
                }
                if let Some(Stored { path, header: Ok(header), .. }) = &self.latest
                    && ui
                        .add(Button::new(tr_with("Continue {}", &[&tr(&header.game_name)])).icon("play-fill").primary())
                        .clicked()
                {
                    shell.ask(Request::Open(path.clone()));
                }
            });
        });
        ui.label(widgets::faint(tr(
            "Pick a game. While you play, F1 opens its tables, and any file you save is reloaded.",
        )));
    }
}

fn card(ui: &mut Ui, id: Name, game: Option<&Game>, width: f32, is_first: bool) -> bool {
    let name = game.map_or(id.to_string(), |game| rows::name(&game.row));
    let top = (width / 3.0).round();
    let (rect, response) = ui.allocate_exact_size(vec2(width, top + 160.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(egui::Role::Button, game.is_some(), &name));
    // The first key that moves the focus gives it to the first card.
    let keys = [egui::Key::Tab, egui::Key::ArrowRight, egui::Key::ArrowDown, egui::Key::ArrowLeft, egui::Key::ArrowUp];
    if is_first && ui.input(|input| keys.iter().any(|key| input.key_pressed(*key))) {
        response.request_focus();
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    let look = game.map_or(Look::icon("warning"), |game| rows::look_or_initial(&game.content, &game.row));
    let color = look.color.unwrap_or(theme::HOVER);
    let is_lit = response.hovered() || response.has_focus();
    let (painter, banner) = (ui.painter_at(rect), Rect::from_min_size(rect.min, vec2(width, top)));
    let corners = egui::CornerRadius { nw: 12, ne: 12, sw: 0, se: 0 };
    painter.rect_filled(rect, 12, theme::CARD.lerp_to_gamma(color, if is_lit { 0.16 } else { 0.04 }));
    match game.and_then(|game| game.content.file(&game.row.get("cover").target()?)) {
        Some(cover) => art::fill_with_image(&painter, &rows::image(cover), banner, corners),
        None => {
            painter.rect_filled(banner, corners, theme::PANEL.lerp_to_gamma(color, 0.25));
            look.paint_token(&painter, banner.center(), top * 0.6, color, None);
        }
    }
    painter.rect_stroke(
        rect,
        12,
        if is_lit { Stroke::new(2.0, theme::STRONG) } else { Stroke::new(1.0, theme::CONTROL) },
        StrokeKind::Inside,
    );
    let write = |y: f32, text: String, font, color, rows| {
        let mut job = egui::text::LayoutJob::simple(text, font, color, width - 28.0);
        job.wrap.max_rows = rows;
        painter.galley(rect.min + vec2(14.0, top + y), painter.layout_job(job), color);
    };
    let fit = (width - 30.0) / painter.layout_no_wrap(name.clone(), theme::bold(18.0), theme::STRONG).size().x;
    write(10.0, name, theme::bold((18.0 * fit).clamp(12.0, 18.0).floor()), theme::STRONG, 1);
    write(35.0, game.map(players).unwrap_or_default(), theme::body(12.5), theme::FAINT, 1);
    let description = game.map_or_else(
        || tr("This game cannot load. The reason is below."),
        |game| rows::describe(&game.content, &game.row),
    );
    write(57.0, description, theme::body(13.0), theme::TEXT, 6);
    response.clicked()
}

fn players(game: &Game) -> String {
    let open = |count: &usize| (0..*count as u8).filter(|seat| !game.is_bot_seat(tafl_world::Seat(*seat))).count();
    let counts: Vec<_> = game.player_counts.iter().map(open).collect();
    match counts[..] {
        [only] => tr_with("{} players", &[&only]),
        [first, _, .., last] if last.checked_sub(first) == Some(counts.len() - 1) => {
            tr_with("{} to {} players", &[&first, &last])
        }
        [ref others @ .., last] => {
            tr_with("{} or {} players", &[&others.iter().map(usize::to_string).collect::<Vec<_>>().join(", "), &last])
        }
        [] => String::new(),
    }
}
