//! Maps that tables hold: grids drawn as text, and graphs whose nodes are records with `x`, `y` and `links`.

mod graph;
mod grid;

use std::sync::Arc;
use tafl_lab::Bot;
use tafl_play::{Choice, Game, OptionKind, Setup};
use tafl_world::Seat;

use egui::{Pos2, Rect, Ui};
use tafl_content::{Column, Content, Kind, Name, Row};

use super::{Desk, Jump};
use tafl_screen::kit::widgets;
use tafl_shell::Request;

#[derive(Default)]
pub struct Maps {
    /// A row and a column.
    shown: Option<(Name, Name)>,
    grid: grid::Painter,
    graph: graph::Mover,
}

/// The fields of the records that a list or a map holds, if they have an `x` and a `y`.
fn placed_fields(kind: &Kind) -> Option<&[Column]> {
    let (Kind::List(item) | Kind::Map(item)) = kind else { return None };
    let Kind::Record(fields) = &**item else { return None };
    ["x", "y"].iter().all(|axis| item.at(axis).is_some_and(Kind::is_number)).then_some(fields)
}

fn all(content: &Content) -> Vec<(&Arc<Row>, &Column)> {
    const MOST_LISTED: usize = 500;
    let is_map = |column: &&Column| {
        matches!(column.kind, Kind::Board)
            || placed_fields(&column.kind).is_some_and(|fields| fields.iter().any(|field| field.name == "links"))
    };
    let columns =
        content.tables().flat_map(|table| table.shape.columns.iter().filter(is_map).map(move |column| (table, column)));
    columns.flat_map(|(table, column)| table.rows.iter().map(move |row| (row, column))).take(MOST_LISTED).collect()
}

impl Maps {
    pub fn show(&mut self, row: Name, column: Name) {
        self.shown = Some((row, column));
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
            let menu = egui::ComboBox::from_id_salt("map")
                .width(130.0)
                .truncate()
                .selected_text(row.id.as_str())
                .show_ui(ui, |ui| {
                    maps.iter().for_each(|(row, column)| {
                        drop(ui.selectable_value(&mut self.shown, Some((row.path, column.name)), row.path.as_str()))
                    });
                });
            menu.response.accessible_name("Map");
            desk.jumps.extend(widgets::icon_tool(ui, "Its row", "table").then(|| Jump::Path(row.path.to_string())));
            if widgets::tool(ui, "Play this map", "play-fill") {
                play(desk, row);
            }
            if is_grid && desk.hosted.is_some() && widgets::tool(ui, "Save the live board as a row", "floppy-disk") {
                let (model, column) =
                    maps.iter().find(|(row, _)| is_played(desk, row)).copied().unwrap_or((row, column));
                self.save_live_board(desk, model, column);
            }
        });
        if is_grid { self.grid.ui(ui, desk, row, column) } else { self.graph.ui(ui, desk, row, column) }
    }

    fn save_live_board(&mut self, desk: &mut Desk, model: &Row, column: &Column) {
        let paths = (2..).map(|number| Name::from(&format!("{}_{number}", model.path)));
        let path = paths.into_iter().find(|path| desk.content.row(*path).is_none()).unwrap_or_default();
        let columns = desk
            .hosted
            .as_ref()
            .ok_or(String::new())
            .and_then(|table| grid::live_columns(table.live().vm(), model, column));
        match columns {
            Ok(mut columns) => {
                columns.insert(0, ("extends".into(), tafl_content::quote(&model.id)));
                let name = format!("{} {}", model.name(), path.rsplit('_').next().unwrap_or_default());
                columns.extend(model.get("name").text().map(|_| ("name".into(), tafl_content::quote(&name))));
                if desk.shell.edit(
                    &desk.content,
                    &path,
                    &[tafl_content::Change::AddRow { path: path.to_string(), columns }],
                ) {
                    self.show(path, column.name);
                    if !grid::has_placements(model) {
                        desk.shell.toast.add("It holds the terrain alone: this table has no list of placements");
                    }
                }
            }
            Err(reason) => desk.shell.refuse(&path, reason),
        }
    }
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
    desk.shell.ask(Request::Start(desk.game.id(), setup));
}

/// Fits a map, measured in cell widths, into a part of the screen.
#[derive(Clone, Copy)]
struct View {
    origin: Pos2,
    zoom: f32,
}

impl View {
    fn new(screen: Rect, bounds: Rect) -> Self {
        let zoom = (screen.size() / bounds.size()).min_elem().clamp(0.5, 64.0);
        Self { origin: screen.center() - bounds.center().to_vec2() * zoom, zoom }
    }

    fn screen(self, point: Pos2) -> Pos2 {
        self.origin + point.to_vec2() * self.zoom
    }

    fn board(self, point: Pos2) -> Pos2 {
        ((point - self.origin) / self.zoom).to_pos2()
    }
}
