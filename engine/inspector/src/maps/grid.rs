//! Painting a `board` column, and dragging the placements of its row.

use std::collections::BTreeMap;
use std::sync::Arc;
use tafl_shell::rows;

use egui::{Pos2, Rect, Sense, Stroke, Ui, Vec2, pos2};
use tafl_content::{Column, Content, Kind, Name, Row, Value, quote, quote_lines};
use tafl_play::Vm;

use super::{View, placed_fields};
use crate::Desk;
use crate::editors::{self, list_text, record_text};
use tafl_screen::kit::art::Look;
use tafl_screen::kit::theme;
use tafl_screen::kit::widgets::{self, Button};

type Spot = (usize, usize);

#[derive(Default)]
pub struct Painter {
    brush: Brush,
    /// The cells of the stroke that is under way, which is one edit.
    stroke: Vec<Spot>,
    /// Strokes that the map's checks refuse so far, with the path and the text that they were painted over.
    draft: Option<(String, String, Vec<Vec<char>>)>,
    /// The placement that is selected, or being dragged.
    held: Option<usize>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Brush {
    #[default]
    Move,
    Terrain(char),
    Place(Name),
}

/// A list of records that put rows on the board, and the field that says which row.
struct Placements<'a> {
    column: &'a Column,
    kind: &'a Kind,
    what: Name,
    table: Name,
    items: &'a [Value],
}

impl<'a> Placements<'a> {
    fn of(row: &'a Row) -> Option<Self> {
        row.shape.columns.iter().filter(|column| matches!(column.kind, Kind::List(_))).find_map(|column| {
            let (what, table) = placed_fields(&column.kind)?
                .iter()
                .find_map(|field| if let Kind::Ref(table) = field.kind { Some((field.name, table)) } else { None })?;
            let Kind::List(kind) = &column.kind else { return None };
            Some(Self { column, kind, what, table, items: row.get(&column.name).items() })
        })
    }

    /// The position of its first `enum` field's value, such as a side.
    fn group(&self, item: &Value) -> Option<usize> {
        placed_fields(&self.column.kind)?.iter().find_map(|field| {
            if let Kind::Enum(values) = &field.kind {
                values.iter().position(|value| item.get(&field.name).text() == Some(value))
            } else {
                None
            }
        })
    }

    fn texts(&self) -> Vec<String> {
        self.items.iter().map(|item| editors::lean(self.kind, item).to_string()).collect()
    }

    /// Without the optional fields, such as a name, which make it one of a kind.
    fn common_part(&self, item: &Value) -> Value {
        let Value::Map(map) = item else { return Value::Nil };
        let mut map = (**map).clone();
        placed_fields(&self.column.kind)
            .into_iter()
            .flatten()
            .filter(|field| field.optional)
            .for_each(|field| drop(map.shift_remove(&field.name)));
        Value::Map(map.into())
    }

    fn spot(item: &Value) -> Spot {
        (item.get("x").float().unwrap_or(0.0) as usize, item.get("y").float().unwrap_or(0.0) as usize)
    }

    /// A record like `model`, for a row on a spot.
    fn record(&self, model: &Value, row: Option<&Row>, (x, y): Spot) -> String {
        let what = row.map(|row| (self.what.as_str(), quote(&editors::reference(self.table, row))));
        record_text(
            &editors::lean(self.kind, model),
            &what.into_iter().chain([("x", x.to_string()), ("y", y.to_string())]).collect::<Vec<_>>(),
        )
    }
}

/// The terrain by symbol. The map's own mod has the first say.
fn legend<'a>(content: &'a Content, map: &Row) -> BTreeMap<char, &'a Arc<Row>> {
    let mut terrain: Vec<_> = content.rows_of("core.terrain").collect();
    terrain.sort_by_key(|row| row.shape.owner != map.shape.owner);
    terrain.into_iter().rev().filter_map(|row| Some((row.get("symbol").text()?.chars().next()?, row))).collect()
}

fn cells(text: &str) -> Vec<Vec<char>> {
    text.lines()
        .map(|line| line.chars().filter(|c| !c.is_whitespace()).collect::<Vec<_>>())
        .filter(|line| !line.is_empty())
        .collect()
}

/// The text with other symbols in its cells, and its spacing as it was.
fn repainted(text: &str, grid: &[Vec<char>]) -> String {
    let mut symbols = grid.iter().flatten().copied();
    text.chars().map(|c| if c.is_whitespace() { c } else { symbols.next().unwrap_or(c) }).collect()
}

fn drawn(grid: &[Vec<char>]) -> String {
    quote_lines(&grid.iter().flat_map(|line| line.iter().chain(&['\n'])).collect::<String>())
}

impl Painter {
    pub fn ui(&mut self, ui: &mut Ui, desk: &mut Desk, row: &Row, column: &Column) {
        let content = desk.content.clone();
        let (legend, placements, text) =
            (legend(&content, row), Placements::of(row), row.get(&column.name).text().unwrap_or_default());
        let (mut grid, path) = (cells(text), format!("{}.{}", row.path, column.name));
        self.draft.take_if(|(over, old, _)| *over != path || old != text);
        if self.draft.is_some() && widgets::tool(ui, "Not saved yet: paint on, or click to discard", "trash") {
            (self.draft, desk.shell.edits.refusal) = (None, None);
        }
        if let Some((.., draft)) = &self.draft {
            grid.clone_from(draft);
        }
        if let Some(resized) = self.toolbar(ui, &content, &legend, placements.as_ref(), &grid) {
            desk.shell.set(&content, &path, drawn(&resized));
        }
        placements.iter().for_each(|placements| self.details(ui, desk, row, placements));
        let size = Vec2::new(grid.first().map_or(1, Vec::len) as f32, grid.len().max(1) as f32);
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::CLICK | Sense::DRAG);
        let view = View::new(response.rect, Rect::from_min_size(Pos2::ZERO, size));
        let square = |(x, y): Spot| Rect::from_min_size(view.screen(pos2(x as f32, y as f32)), Vec2::splat(view.zoom));
        let spot_at = |point: Pos2| {
            Some(view.board(point))
                .filter(|at| at.x >= 0.0 && at.y >= 0.0 && at.x < size.x && at.y < size.y)
                .map(|at| (at.x as usize, at.y as usize))
        };
        let whole = Rect::from_min_size(view.origin, size * view.zoom);
        ui.interact(whole, ui.scope_id().with("canvas"), Sense::hover())
            .widget_info(|| egui::WidgetInfo::labeled(egui::Role::Canvas, true, "Map canvas"));
        let pointed = response.interact_pointer_pos().or(response.hover_pos()).and_then(spot_at);
        let (is_done, pressed) = (
            response.clicked() || response.drag_stopped(),
            ui.input(|input| input.pointer.press_origin()).and_then(spot_at),
        );
        if let Brush::Terrain(symbol) = self.brush {
            // A quick stroke jumps over cells, so the way from its last one is filled in.
            if let Some(to) = pointed.filter(|_| response.dragged() || is_done) {
                let from = self.stroke.last().copied().or(pressed).unwrap_or(to);
                let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)).max(1);
                let between = |a: usize, b: usize, step: usize| (a * (steps - step) + b * step + steps / 2) / steps;
                self.stroke.extend((0..=steps).map(|step| (between(from.0, to.0, step), between(from.1, to.1, step))));
                self.stroke.dedup();
            }
            self.stroke.iter().for_each(|(x, y)| {
                grid.get_mut(*y).and_then(|line| line.get_mut(*x)).into_iter().for_each(|cell| *cell = symbol)
            });
            if is_done && !std::mem::take(&mut self.stroke).is_empty() {
                let painted = repainted(text, &grid);
                let is_saved = painted == text || desk.shell.set(&content, &path, quote_lines(&painted));
                self.draft = (!is_saved).then(|| (path, text.into(), grid.clone()));
            }
        }
        for (spot, symbol) in grid
            .iter()
            .enumerate()
            .flat_map(|(y, line)| line.iter().enumerate().map(move |(x, symbol)| ((x, y), *symbol)))
        {
            let look = legend
                .get(&symbol)
                .map_or(Look { picture: tafl_screen::kit::art::Picture::Initial(symbol), color: None }, |terrain| {
                    rows::look(&content, terrain)
                });
            let color = look.color.unwrap_or(theme::CARD);
            painter.rect_filled(square(spot).shrink(0.5), 0, color);
            let style = |column| legend.get(&symbol).map_or(&Value::Nil, |terrain| terrain.get(column));
            let size = style("icon_size").float().map_or(0.9, |size| size.min(1.0) as f32);
            let ink = style("icon_color").color().map_or(theme::ink_on(color), rows::color);
            look.paint(&painter, square(spot).center(), view.zoom * size, ink);
        }
        pointed.map(|spot| {
            painter.rect_stroke(square(spot), 0, Stroke::new(1.5, theme::STRONG), egui::StrokeKind::Inside)
        });
        let Some(placements) = placements else { return };
        let at = |spot: Option<Spot>| placements.items.iter().rposition(|item| Some(Placements::spot(item)) == spot);
        if response.drag_started() || (response.clicked() && at(pointed).is_some()) {
            self.held = at(pressed.or(pointed)).filter(|_| !matches!(self.brush, Brush::Terrain(_)));
        }
        for (index, item) in placements.items.iter().enumerate() {
            let centre = square(
                pointed.filter(|_| response.dragged() && self.held == Some(index)).unwrap_or(Placements::spot(item)),
            )
            .center();
            let look = content
                .follow(item.get(&placements.what))
                .map(|row| rows::look_or_initial(&content, row))
                .unwrap_or_default();
            look.paint_token(
                &painter,
                centre,
                view.zoom * 0.94,
                group_color(desk, &placements, item),
                (self.held == Some(index)).then_some(theme::STRONG),
            );
        }
        let mut items: Vec<_> = placements.texts();
        let model = self.held.and_then(|index| placements.items.get(index)).or(placements.items.last());
        match (at(pointed), pointed, self.held, self.brush) {
            (Some(index), ..) if response.secondary_clicked() => drop(items.remove(index)),

            (None, Some(spot), Some(index), _) if response.drag_stopped() && index < items.len() => {
                items[index] = placements.record(&placements.items[index], None, spot)
            }
            (None, Some(spot), _, Brush::Place(placed)) if response.clicked() => items.push(placements.record(
                &placements.common_part(model.unwrap_or(&Value::Nil)),
                content.row(placed).map(|row| &**row),
                spot,
            )),
            _ => return,
        }
        let is_set = desk.shell.set(&content, &format!("{}.{}", row.path, placements.column.name), list_text(&items));
        if is_set && items.len() != placements.items.len() {
            self.held = (items.len() > placements.items.len()).then(|| items.len() - 1);
        }
    }

    /// The fields of the selected placement, beside the map.
    fn details(&self, ui: &mut Ui, desk: &mut Desk, row: &Row, placements: &Placements) {
        let path = format!("{}.{}", row.path, placements.column.name);
        egui::Panel::right("placement")
            .resizable(false)
            .exact_size(200.0)
            .frame(egui::Frame::new().inner_margin(4))
            .show(ui, |ui| {
                widgets::scrolled(ui, |ui| {
                    let Some((index, item)) = self.held.and_then(|index| Some((index, placements.items.get(index)?)))
                    else {
                        return drop(ui.label(widgets::faint(
                            "Click a piece to see its fields. A new piece takes after the selected one.",
                        )));
                    };
                    if let Some(record) =
                        editors::edit_item(ui, &desk.content, &format!("{path}.{}", index + 1), placements.kind, item)
                    {
                        let mut items = placements.texts();
                        items[index] = record;
                        desk.shell.set(&desk.content, &path, list_text(&items));
                    }
                })
            });
    }

    /// Returns the grid if it is given another size.
    fn toolbar(
        &mut self,
        ui: &mut Ui,
        content: &Content,
        legend: &BTreeMap<char, &Arc<Row>>,
        placements: Option<&Placements>,
        grid: &[Vec<char>],
    ) -> Option<Vec<Vec<char>>> {
        let (old_width, old_height) = (grid.first().map_or(0, Vec::len), grid.len());
        let (mut width, mut height) = (old_width, old_height);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(3.0);
            let mut offer = |ui: &mut Ui, brush: Brush, button: Button| {
                if ui.add(button.compact().icon_only().swatch().selected(self.brush == brush)).clicked() {
                    self.brush = brush;
                }
            };
            offer(ui, Brush::Move, Button::new("Select or drag a piece; right-click removes it").icon("hand"));
            let button = |verb: &str, row: &Row| {
                Button::new(format!("{verb} {}", row.id)).look(rows::look_or_initial(content, row))
            };
            legend.iter().for_each(|(symbol, row)| offer(ui, Brush::Terrain(*symbol), button("Paint", row)));
            placements
                .into_iter()
                .flat_map(|placements| content.rows_of(&placements.table))
                .take(60)
                .for_each(|row| offer(ui, Brush::Place(row.path), button("Place", row)));
            for (side, name) in [(&mut width, "column"), (&mut height, "row")] {
                *side += usize::from(widgets::icon_tool(
                    ui,
                    &format!("Add a {name}"),
                    &format!("{name}s-plus-{}", if name == "row" { "bottom" } else { "right" }),
                ));
                *side -= usize::from(
                    widgets::icon_tool(
                        ui,
                        &format!("Remove the last {name}"),
                        if name == "row" { "arrow-line-up" } else { "arrow-line-left" },
                    ) && *side > 1,
                );
            }
        });
        let cell = |x: usize, y: usize| {
            grid.get(y.min(old_height.wrapping_sub(1)))
                .and_then(|line| line.get(x).or(line.last()))
                .copied()
                .unwrap_or('.')
        };
        ((width, height) != (old_width, old_height))
            .then(|| (0..height).map(|y| (0..width).map(|x| cell(x, y)).collect()).collect())
    }
}

fn group_color(desk: &Desk, placements: &Placements, item: &Value) -> egui::Color32 {
    placements
        .group(item)
        .map_or(theme::HOVER, |group| rows::color(desk.game.seat_color(tafl_world::Seat(group.min(15) as u8))))
}

/// The columns of a row that holds the main board as it is now. Each piece takes its other fields from the model's
/// nearest placement of its side and its row.
pub fn live_columns(vm: &Vm, model: &Row, column: &Column) -> Result<Vec<(String, String)>, String> {
    let (world, content) = (vm.world(), vm.content());
    let (id, board) =
        world.main_board().and_then(|id| Some((id, world.board(id).ok()?))).ok_or("the match has no board")?;
    let symbol = |row: &tafl_world::RowId| {
        content
            .row(row.0)
            .and_then(|row| row.get("symbol").text()?.chars().next())
            .ok_or(format!("the terrain `{}` has no `symbol`", row.0))
    };
    let grid = board
        .terrain()
        .chunks(board.shape.size().0 as usize)
        .map(|line| line.iter().map(symbol).collect())
        .collect::<Result<Vec<_>, _>>()?;
    let placed = Placements::of(model).map(|placements| {
        let mut used = Vec::new();
        let records = world.entities().filter_map(|(_, entity)| {
            let (row, cell) = (
                content.row(entity.row.0).filter(|row| row.shape.is(&placements.table))?,
                entity.cell.filter(|cell| cell.board == id)?,
            );
            let (x, y) = board.shape.xy(cell.index);
            let (x, y) = (x as usize, y as usize);
            let distance = |(index, item): &(usize, &Value)| {
                (
                    placements.group(item) != entity.owner.map(tafl_world::Seat::index),
                    item.get(&placements.what).target() != Some(row.path),
                    used.contains(index),
                    Placements::spot(item).0.abs_diff(x) + Placements::spot(item).1.abs_diff(y),
                )
            };
            let (index, item) = placements.items.iter().enumerate().min_by_key(distance).unwrap_or((0, &Value::Nil));
            let is_its_own = !used.contains(&index) && item.get(&placements.what).target() == Some(row.path);
            used.extend(is_its_own.then_some(index));
            Some(placements.record(
                &if is_its_own { item.clone() } else { placements.common_part(item) },
                Some(row),
                (x, y),
            ))
        });
        (placements.column.name.to_string(), list_text(&records.collect::<Vec<_>>()))
    });
    Ok([(column.name.to_string(), drawn(&grid))].into_iter().chain(placed).collect())
}

pub fn has_placements(map: &Row) -> bool {
    Placements::of(map).is_some()
}
