//! Maps that tables hold: grids drawn as text, and graphs whose nodes are records with `x`, `y` and `links`.

mod cells;
mod graph;
mod grid;
mod legend;
mod live;
mod pieces;
mod placements;
mod sizing;
mod view;

use std::sync::Arc;
use tafl_lab::Bot;
use tafl_play::{Choice, Game, OptionKind, Setup};
use tafl_world::Seat;

use egui::Ui;
use tafl_content::{Change, Column, Content, Kind, Name, Row, quote};

use self::placements::{Placements, placed_fields};
use self::view::Camera;
use crate::{Desk, Jump};
use tafl_screen::kit::widgets;
use tafl_shell::Request;

#[derive(Default)]
pub struct Maps {
    /// A row and a column.
    shown: Option<(Name, Name)>,
    grid: grid::Painter,
    graph: graph::Mover,
    camera: Camera,
}

fn all(content: &Content) -> Vec<(&Arc<Row>, &Column)> {
    let is_map = |column: &&Column| {
        matches!(column.kind, Kind::Board)
            || placed_fields(&column.kind).is_some_and(|fields| fields.iter().any(|field| field.name == "links"))
    };
    let columns = content
        .tables()
        .filter(|table| content.scope.is_active(table.shape.owner))
        .flat_map(|table| table.shape.columns.iter().filter(is_map).map(move |column| (table, column)));
    columns.flat_map(|(table, column)| table.rows.iter().map(move |row| (row, column))).collect()
}

impl Maps {
    pub fn show(&mut self, row: Name, column: Name) {
        (self.shown, self.camera) = (Some((row, column)), Camera::default());
    }

    /// Whether undo, or redo, is of a stroke that no file holds.
    pub fn has_unsaved_stroke(&self, is_redo: bool) -> bool {
        self.grid.draft.as_ref().is_some_and(|draft| !if is_redo { &draft.undone } else { &draft.done }.is_empty())
    }

    pub fn undo_stroke(&mut self, is_redo: bool) {
        let Some(draft) = &mut self.grid.draft else { return };
        if is_redo { draft.done.extend(draft.undone.pop()) } else { draft.undone.extend(draft.done.pop()) }
    }

    pub fn ui(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let content = desk.content.clone();
        let maps = all(&content);
        let Some((row, column)) = maps
            .iter()
            .find(|(row, column)| self.shown == Some((row.path, column.name)))
            .or(maps.iter().find(|(row, _)| is_played(desk, row)))
            .or(maps.first())
            .copied()
        else {
            return drop(ui.label(widgets::faint("This game's tables hold no map. A map is a `board` column, or a list or map of records with `x`, `y` and `links`.")));
        };
        let is_grid = matches!(column.kind, Kind::Board);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(3.0);
            let wanted = chooser(ui, &maps, row);
            desk.jumps.extend(widgets::icon_tool(ui, "Its row", "table").then(|| Jump::Path(row.path.to_string())));
            let plays = widgets::tool(ui, "Play this map", "play-fill");
            let [adds, resizes] = [("Blank map", "plus"), ("Resize", "resize")]
                .map(|(label, icon)| is_grid && widgets::icon_tool(ui, label, icon));
            let copies = is_grid
                && desk.hosted.is_some()
                && widgets::icon_tool(ui, "Save the live board as a row", "floppy-disk");
            self.camera.buttons(ui);
            if self.grid.has_draft() && (wanted.is_some() || plays || adds || resizes || copies) {
                return desk
                    .shell
                    .toast
                    .say("The map is not saved yet. Paint on until it is valid, or discard the strokes");
            }
            match wanted {
                Some((row, column)) => self.show(row, column),
                None if plays => play(desk, row),
                None if adds => desk.ask(sizing::blank(row, column.name)),
                None if resizes => desk.ask(sizing::resize(row, column.name)),
                None if copies => {
                    let (model, column) =
                        maps.iter().find(|(row, _)| is_played(desk, row)).copied().unwrap_or((row, column));
                    self.save_live_board(desk, model, column);
                }
                None => {}
            }
        });
        if is_grid {
            self.grid.ui(ui, desk, &mut self.camera, row, column)
        } else {
            self.graph.ui(ui, desk, &mut self.camera, row, column)
        }
    }

    fn save_live_board(&mut self, desk: &mut Desk, model: &Row, column: &Column) {
        let paths = (2..).map(|number| Name::from(&format!("{}_{number}", model.path)));
        let path = paths.into_iter().find(|path| desk.content.row(*path).is_none()).unwrap_or_default();
        let Some(hosted) = &desk.hosted else { return };
        let own = match live::columns(hosted.live().vm(), model, column) {
            Ok(own) => own,
            Err(reason) => return desk.shell.refuse(&path, reason),
        };
        let name = format!("{} {}", model.name(), path.rsplit('_').next().unwrap_or_default());
        let columns = heir_of(model, &name).into_iter().chain(own).collect();
        if desk.shell.edit(&desk.content, &path, &[Change::AddRow { path: path.to_string(), columns }]) {
            self.show(path, column.name);
            if Placements::of(model).is_none() {
                desk.shell.toast.add("It holds the terrain alone: this table has no list of placements");
            }
        }
    }
}

/// The first columns of a map that takes after another.
fn heir_of(model: &Row, name: &str) -> Vec<(String, String)> {
    let name = model.get("name").text().map(|_| ("name".into(), quote(name)));
    [("extends".into(), quote(&model.id))].into_iter().chain(name).collect()
}

fn chooser(ui: &mut Ui, maps: &[(&Arc<Row>, &Column)], shown: &Row) -> Option<(Name, Name)> {
    let (menu, mut chosen) = (egui::ComboBox::from_id_salt("map").width(120.0).height(400.0).truncate(), None);
    let menu = menu.close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside).selected_text(shown.id.as_str());
    let menu = menu.show_ui(ui, |ui| {
        widgets::paged(ui, "maps", maps, |ui, (row, column)| {
            if ui.selectable_label(row.path == shown.path, row.path.as_str()).clicked() {
                chosen = Some((row.path, column.name));
                ui.close();
            }
        });
    });
    menu.response.accessible_name("Map");
    chosen
}

fn is_played(desk: &Desk, map: &Row) -> bool {
    let Some(table) = &desk.hosted else { return false };
    let world = table.live().vm().world();
    world.table(tafl_world::World::OPTIONS).is_ok_and(|options| {
        options.entries.values().any(|chosen| *chosen == tafl_world::Value::Row(tafl_world::RowId(map.path)))
    })
}

/// The first open seat is a human's, and the others have the game's bots.
fn one_human(game: &Game) -> Setup {
    let mut setup = Setup::new(game, game.default_players, 1);
    let human = (0..setup.seats.len()).find(|index| !game.is_bot_seat(Seat(*index as u8)));
    for (index, seat) in setup.seats.iter_mut().enumerate().filter(|(index, _)| Some(*index) != human) {
        seat.bot = Some(Bot::default_for(game, Seat(index as u8)).name());
    }
    setup
}

/// Starts a match whose setup has chosen the map's row, or a row that refers to it.
fn play(desk: &mut Desk, map: &Row) {
    let mut setup = desk.hosted.as_ref().map_or_else(|| one_human(&desk.game), |table| table.live().setup().clone());
    let referrers: Vec<_> = desk.content.referrers(map.path).iter().map(|(row, _)| row.path).collect();
    for option in desk.game.options.iter().filter(|option| !option.per_seat) {
        let OptionKind::Row { choices, .. } = &option.kind else { continue };
        let chosen = choices
            .iter()
            .find(|row| row.path == map.path)
            .or_else(|| choices.iter().find(|row| referrers.contains(&row.path)));
        setup.options.extend(chosen.map(|row| (option.row.id, Choice::Row(row.path))));
    }
    setup.carry = Default::default();
    desk.shell.ask(Request::Start(desk.game.edition(), setup));
}
