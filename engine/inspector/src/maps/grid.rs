//! Painting a `board` column.

use egui::{PointerButton, Pos2, Rect, Response, Sense, Stroke, Ui, Vec2, pos2};
use tafl_content::{Change, Column, Name, Row, list_text, quote_lines};
use tafl_screen::kit::art::{Look, Picture};
use tafl_screen::kit::theme;
use tafl_screen::kit::widgets::{self, Button};
use tafl_shell::rows;

use super::cells::{self, Cells, Spot};
use super::legend::Legend;
use super::pieces::Pieces;
use super::placements::Placements;
use super::view::{Camera, View};
use crate::Desk;

#[derive(Default)]
pub struct Painter {
    brush: Brush,
    tool: Tool,
    /// The cells of the stroke that is under way, which is one edit.
    stroke: Vec<Spot>,
    pub draft: Option<Draft>,
    pieces: Pieces,
}

/// Strokes that the map's checks refuse so far.
pub struct Draft {
    /// The path and the text that they were painted over.
    over: (String, String),
    /// The map after each stroke that stands, and after each that is undone.
    pub done: Vec<Cells>,
    pub undone: Vec<Cells>,
    reason: String,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Brush {
    #[default]
    Hand,
    Symbol(char),
    Piece(Name),
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tool {
    #[default]
    Pencil,
    Rectangle,
    Fill,
}

/// The cell under the pointer, and the one on which its button went down.
pub struct Pointer {
    pub at: Option<Spot>,
    pub pressed: Option<Spot>,
}

pub fn square(view: View, (x, y): Spot) -> Rect {
    Rect::from_min_size(view.screen(pos2(x as f32, y as f32)), Vec2::splat(view.zoom))
}

impl Painter {
    pub fn has_draft(&self) -> bool {
        self.draft.as_ref().is_some_and(|draft| !draft.done.is_empty())
    }

    pub fn ui(&mut self, ui: &mut Ui, desk: &mut Desk, camera: &mut Camera, row: &Row, column: &Column) {
        let content = desk.content.clone();
        let (legend, placements) = (Legend::new(&content, row), Placements::of(row));
        let over =
            (format!("{}.{}", row.path, column.name), row.get(&column.name).text().unwrap_or_default().to_owned());
        self.draft.take_if(|draft| draft.over != over);
        let mut cells =
            self.draft.as_ref().and_then(|draft| draft.done.last().cloned()).unwrap_or_else(|| Cells::read(&over.1));
        ui.horizontal_wrapped(|ui| self.toolbar(ui, desk, &legend, (row, column), placements.as_ref()));
        // The line below is always there, so that the map stays put when it has something to say.
        let (mut room, below) =
            ui.available_rect_before_wrap().split_top_bottom_at_y(ui.max_rect().max.y - theme::ROW - 4.0);
        let mut pieces =
            placements.as_ref().and_then(|placements| self.pieces.details(ui, &mut room, desk, row.path, placements));
        let canvas = ui.allocate_rect(room, Sense::CLICK | Sense::DRAG);
        let whole =
            Rect::from_min_size(Pos2::ZERO, Vec2::new(cells.size().0.max(1) as f32, cells.size().1.max(1) as f32));
        let (view, painter) = (camera.view(&canvas, whole), ui.painter_at(room));
        let on_screen = Rect::from_min_size(view.origin, whole.size() * view.zoom).intersect(room);
        let name = || egui::WidgetInfo::labeled(egui::Role::Canvas, true, "Map canvas");
        ui.interact(on_screen, ui.scope_id().with("canvas"), Sense::hover()).widget_info(name);
        let spot_at = |point: Pos2| {
            Some(view.board(point)).filter(|at| whole.contains(*at)).map(|at| (at.x as usize, at.y as usize))
        };
        let pointer = Pointer {
            at: canvas.interact_pointer_pos().or(canvas.hover_pos()).and_then(spot_at),
            pressed: ui.input(|input| input.pointer.press_origin()).and_then(spot_at),
        };
        let is_painted = match self.brush {
            Brush::Symbol(symbol) => {
                let moved = legend.only_start(&cells, symbol).filter(|old| pointer.at.is_some_and(|at| at != *old));
                if let Some(old) = moved.filter(|_| canvas.clicked() && self.tool == Tool::Pencil) {
                    cells.set(old, legend.ground(&cells));
                }
                self.follow_stroke(&canvas, &pointer, &mut cells, symbol)
            }
            _ => false,
        };
        paint_cells(&painter, view, &cells, &legend);
        if let Some(spot) = pointer.at {
            painter.rect_stroke(square(view, spot), 0, Stroke::new(1.5, theme::STRONG), egui::StrokeKind::Inside);
        }
        if let Some(placements) = &placements {
            let placed =
                if let Brush::Piece(placed) = self.brush { content.row(placed).map(|row| &**row) } else { None };
            match self.brush {
                Brush::Symbol(_) if !canvas.secondary_clicked() => self.pieces.let_go(),
                _ => pieces = pieces.or(self.pieces.handle(&canvas, &pointer, placements, placed)),
            }
            self.pieces.paint(
                &painter,
                desk,
                placements,
                view,
                pointer.at.filter(|_| canvas.dragged_by(PointerButton::Primary)),
            );
        }
        let at = pointer.at.map(|(x, y)| format!("   at {x}, {y}")).unwrap_or_default();
        let hint = legend.without_symbol.map(|row| format!("   To paint {}, give its row a symbol", row.id));
        let status = format!("{} × {}{at}{}", cells.size().0, cells.size().1, hint.unwrap_or_default());
        ui.scope_builder(egui::UiBuilder::new().max_rect(below.with_min_y(below.min.y + 4.0)), |ui| {
            self.status(ui, &status)
        });
        if is_painted || pieces.is_some() {
            let pieces = placements.zip(pieces).map(|(placements, items)| Change::Set {
                path: format!("{}.{}", row.path, placements.column.name),
                value: list_text(&items),
            });
            self.save(desk, over, cells, pieces);
        }
    }

    /// Paints the stroke so far, and tells whether it has ended.
    fn follow_stroke(&mut self, canvas: &Response, pointer: &Pointer, cells: &mut Cells, symbol: char) -> bool {
        let has_ended = canvas.clicked() || canvas.drag_stopped_by(PointerButton::Primary);
        if let Some(to) = pointer.at.filter(|_| has_ended || canvas.dragged_by(PointerButton::Primary)) {
            let start = self.stroke.first().copied().or(pointer.pressed).unwrap_or(to);
            match self.tool {
                Tool::Pencil => self.stroke.extend(cells::line(self.stroke.last().copied().unwrap_or(start), to)),
                Tool::Rectangle => self.stroke = [start].into_iter().chain(cells::rectangle(start, to)).collect(),
                Tool::Fill => self.stroke = cells.region(to),
            }
            self.stroke.dedup();
        }
        self.stroke.iter().for_each(|spot| cells.set(*spot, symbol));
        has_ended && !std::mem::take(&mut self.stroke).is_empty()
    }

    /// With any draft, which moving a piece may have made valid.
    fn save(&mut self, desk: &mut Desk, over: (String, String), cells: Cells, pieces: Option<Change>) {
        let (painted, is_stroke) = (cells.painted_over(&over.1), pieces.is_none());
        let board = (painted != over.1).then(|| Change::Set { path: over.0.clone(), value: quote_lines(&painted) });
        let changes: Vec<_> = board.into_iter().chain(pieces).collect();
        match if changes.is_empty() { Ok(()) } else { desk.shell.try_edit(&desk.content, &over.0, &changes) } {
            Ok(()) => self.draft = None,
            Err(reason) if is_stroke => {
                let mut done = self.draft.take().map(|draft| draft.done).unwrap_or_default();
                done.push(cells);
                self.draft = Some(Draft { over, done, undone: Vec::new(), reason });
            }
            Err(reason) => desk.shell.toast.warn(format!("Not changed: {reason}")),
        }
    }

    fn status(&mut self, ui: &mut Ui, status: &str) {
        let Some(draft) = self.draft.as_mut().filter(|draft| !draft.done.is_empty()) else {
            return drop(ui.add(egui::Label::new(widgets::faint(status)).truncate()));
        };
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            if widgets::tool(ui, "Discard", "trash") {
                draft.undone.extend(draft.done.drain(..).rev());
            }
            let reason = egui::Label::new(widgets::error(format!("Not saved yet: {}", draft.reason))).truncate();
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| ui.add(reason));
        });
    }

    fn toolbar(
        &mut self,
        ui: &mut Ui,
        desk: &Desk,
        legend: &Legend,
        (map, column): (&Row, &Column),
        placements: Option<&Placements>,
    ) {
        ui.spacing_mut().item_spacing = Vec2::splat(3.0);
        let tools = [
            (Tool::Pencil, "Pencil", "pencil-simple"),
            (Tool::Rectangle, "Rectangle", "rectangle"),
            (Tool::Fill, "Fill", "paint-bucket"),
        ];
        for (tool, label, icon) in tools {
            let is_painting = matches!(self.brush, Brush::Symbol(_));
            if ui
                .add(Button::new(label).icon(icon).compact().icon_only().selected(is_painting && self.tool == tool))
                .clicked()
            {
                self.tool = tool;
                self.brush = legend
                    .terrain
                    .keys()
                    .next()
                    .filter(|_| !is_painting)
                    .map_or(self.brush, |first| Brush::Symbol(*first));
            }
        }
        let hand = (Brush::Hand, "Select or drag a piece; right-click removes it".to_owned(), Look::icon("hand"));
        let marks = legend.marks(&map.shape.path, &column.name, placements.is_some());
        let symbols = legend.terrain.keys().copied().chain(marks).map(|symbol| match legend.row(symbol) {
            Some(row) => {
                (Brush::Symbol(symbol), format!("Paint {}", row.id), rows::look_or_initial(&desk.content, row))
            }
            None => (
                Brush::Symbol(symbol),
                format!("Paint {symbol}"),
                Look { picture: Picture::Initial(symbol), color: None },
            ),
        });
        let pieces = placements.into_iter().flat_map(|placements| rows::of_the_game(&desk.content, &placements.table));
        let pieces = pieces.map(|row| {
            (Brush::Piece(row.path), format!("Place {}", row.id), rows::look_or_initial(&desk.content, row))
        });
        let brushes = placements.map(|_| hand).into_iter().chain(symbols).chain(pieces);
        widgets::paged_from(ui, "brushes", 60, brushes, |ui, (brush, label, look)| {
            if ui
                .add(Button::new(label).look(look).compact().icon_only().swatch().selected(self.brush == brush))
                .clicked()
            {
                self.brush = brush;
            }
        });
    }
}

fn paint_cells(painter: &egui::Painter, view: View, cells: &Cells, legend: &Legend) {
    const SMALLEST_PICTURE: f32 = 6.0;
    let mut styles = std::collections::HashMap::new();
    for (spot, symbol) in cells.iter().filter(|(spot, _)| painter.clip_rect().intersects(square(view, *spot))) {
        let (look, color, size, ink) = styles.entry(symbol).or_insert_with(|| {
            let (look, terrain) = (legend.look(symbol), legend.terrain.get(&symbol));
            let color = terrain.and(look.color).unwrap_or(theme::CARD);
            let size =
                terrain.and_then(|terrain| terrain.get("icon_size").float()).map_or(0.9, |size| size.min(1.0) as f32);
            let own_ink = terrain.map_or(look.color, |terrain| terrain.get("icon_color").color().map(rows::color));
            (look, color, size, own_ink.unwrap_or(theme::ink_on(color)))
        });
        painter.rect_filled(square(view, spot).shrink(if view.zoom < SMALLEST_PICTURE { 0.0 } else { 0.5 }), 0, *color);
        if view.zoom >= SMALLEST_PICTURE {
            look.paint(painter, square(view, spot).center(), view.zoom * *size, *ink);
        }
    }
}
