//! Painting the cells that are in view, and what the pointer does to them.

use egui::{Color32, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2};
use tafl_content::{Change, Kind, Name, Row, Value};
use tafl_shell::rows;

use super::listing::Listing;
use super::{Editing, Spot, Tables};
use crate::{Desk, Jump, editors};
use tafl_screen::kit::art::Look;
use tafl_screen::kit::{theme, widgets};

/// Where a cell's value comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Default,
    Inherited,
    Own,
    Patched,
    Edited,
}

impl Origin {
    pub fn of(desk: &Desk, row: &Row, column: Name) -> Self {
        let is_edited = desk.shell.edits.has_edited(&format!("{}.{column}", row.path));
        match row.last_step(&column) {
            Some(step) if is_edited || step.author == tafl_content::EDITS => Self::Edited,
            Some(step) if step.author != row.author => Self::Patched,
            Some(_) => Self::Own,
            None if row.parent.as_ref().is_some_and(|parent| *parent.get(&column) != Value::Nil) => Self::Inherited,
            None => Self::Default,
        }
    }

    /// Its words, its colour, and its mark in the cell's corner.
    pub fn look(self) -> (&'static str, Color32, &'static str) {
        match self {
            Self::Default => ("default", theme::FAINT, ""),
            Self::Inherited => ("inherited", theme::FAINT, "arrow-elbow-left-up"),
            Self::Own => ("set by its row", theme::STRONG, ""),
            Self::Patched => ("patched by another mod", theme::PATCHED, "bandaids-fill"),
            Self::Edited => ("edited", theme::CURSOR, "pencil-simple-fill"),
        }
    }
}

impl Tables {
    pub(super) fn grid(&mut self, ui: &mut Ui, desk: &mut Desk, listing: &Listing) {
        let widths = self.widths.entry(listing.shape.path).or_default();
        let widths: Vec<_> = (0..=listing.columns.len())
            .map(|index| listing.width(index) + widths.get(&index).unwrap_or(&0.0))
            .collect();
        let lefts: Vec<_> = widths.iter().scan(0.0, |x, width| Some(std::mem::replace(x, *x + width))).collect();
        let area = ui.available_rect_before_wrap();
        if ui.input(|input| input.pointer.any_pressed()) && !ui.ctx().any_popup_open() {
            self.has_keys = ui.rect_contains_pointer(area);
        }
        egui::ScrollArea::both().auto_shrink(false).animated(false).show_viewport(ui, |ui, view| {
            let origin = ui.max_rect().min;
            ui.set_min_size(vec2(
                widths.iter().sum::<f32>() + 12.0,
                theme::ROW * (listing.rows.len() + 1) as f32 + 12.0,
            ));
            // The header and the ids stay in view.
            let place = |row: Option<usize>, column: usize| {
                let corner = vec2(
                    if column == 0 { view.min.x } else { lefts[column] },
                    row.map_or(view.min.y, |row| theme::ROW * (row + 1) as f32),
                );
                Rect::from_min_size(origin + corner, vec2(widths[column], theme::ROW))
            };
            if std::mem::take(&mut self.scrolls) {
                let rect = place(Some(self.cursor.row), self.cursor.column);
                let hidden = vec2(if self.cursor.column == 0 { 0.0 } else { widths[0] }, theme::ROW);
                ui.scroll_to_rect_animation(
                    Rect::from_min_max(rect.min - hidden, rect.max + Vec2::splat(10.0)),
                    None,
                    egui::style::ScrollAnimation::none(),
                );
            }
            let rows =
                (view.min.y / theme::ROW) as usize..((view.max.y / theme::ROW) as usize + 1).min(listing.rows.len());
            let in_view = |column: &usize| lefts[*column] < view.max.x && lefts[*column] + widths[*column] > view.min.x;
            let columns: Vec<_> = (1..widths.len()).filter(in_view).chain([0]).collect();
            for spot in rows.flat_map(|row| columns.iter().map(move |column| Spot { row, column: *column })) {
                self.cell(ui, desk, listing, spot, place(Some(spot.row), spot.column));
            }
            columns.iter().for_each(|column| self.header(ui, desk, listing, *column, place(None, *column)));
            self.editor(ui, desk, listing, place(Some(self.cursor.row), self.cursor.column));
        });
    }

    fn header(&mut self, ui: &mut Ui, desk: &mut Desk, listing: &Listing, index: usize, rect: Rect) {
        let column = listing.column(index);
        let name = column.map_or("id".into(), |column| column.name);
        let response = ui.interact(rect, ui.scope_id().with(("header", index)), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(egui::Role::Button, true, format!("Sort by {name}")));
        let descends = self.query.sort.filter(|(sorted, _)| *sorted == name).map(|(_, descends)| descends);
        ui.painter().rect_filled(rect, 0, if response.hovered() { theme::HOVER } else { theme::CONTROL });
        widgets::line(ui, rect.shrink2(vec2(5.0, 0.0)), &name, theme::STRONG);
        let icon =
            descends.map_or(if column.is_some_and(|column| column.setup_only) { "flag" } else { "" }, |descends| {
                if descends { "caret-down" } else { "caret-up" }
            });
        Look::icon(icon).paint(ui.painter(), rect.right_center() - vec2(8.0, 0.0), 11.0, theme::ACCENT);
        let doc = column.map_or(listing.shape.doc.clone(), |column| {
            editors::describe(column) + if column.setup_only { "\nIt matters only at setup." } else { "" }
        });
        if let Some(column) = column {
            response.context_menu(|ui| super::columns::tools(ui, desk, &listing.shape, column));
        }
        if widgets::explain(response, doc).clicked() {
            self.query.sort = (descends != Some(true)).then_some((name, descends.is_some()));
        }
        let edge = ui.interact(
            Rect::from_center_size(rect.right_center(), vec2(7.0, theme::ROW)),
            ui.scope_id().with(("edge", index)),
            Sense::DRAG,
        );
        if edge.on_hover_cursor(egui::CursorIcon::ResizeHorizontal).dragged() {
            let extra = self.widths.entry(listing.shape.path).or_default().entry(index).or_default();
            *extra = (*extra + ui.input(|input| input.pointer.delta().x)).max(30.0 - listing.width(index));
        }
    }

    fn cell(&mut self, ui: &mut Ui, desk: &mut Desk, listing: &Listing, spot: Spot, rect: Rect) {
        let (row, cell, path) = (&listing.rows[spot.row], listing.cell(spot), listing.path(spot).unwrap_or_default());
        let number = cell.and_then(|(_, column, value)| Some((&column.kind, value.float()?)));
        let response = ui.interact(rect, ui.scope_id().with((row.id, spot.column)), Sense::CLICK | Sense::DRAG);
        let name = cell.map_or(row.id.to_string(), |(_, column, _)| format!("{}.{}", row.id, column.name));
        response.widget_info(|| WidgetInfo::labeled(egui::Role::Cell, true, &name));
        let refusal = desk.shell.edits.refusal.as_ref().filter(|(refused, _)| {
            refused
                .strip_prefix(&path)
                .is_some_and(|rest| rest.is_empty() || (spot.column > 0 && rest.starts_with('.')))
        });
        let response = widgets::explain(response, refusal.map(|(_, reason)| reason.clone()).unwrap_or_default());
        self.paint_cell(ui, desk, listing, spot, rect, refusal.is_some());
        if spot.column == 0 && listing.shape.curve.is_some() {
            let room = rect.with_min_x((rect.max.x - listing.curve_width()).max(rect.min.x));
            self.curves.beside_row(ui, room, &desk.content, row);
        }
        if response.drag_started() || response.clicked() || (response.secondary_clicked() && !self.is_selected(spot)) {
            let was_there = self.cursor == spot;
            self.leave_cell(desk, listing);
            self.move_to(spot, ui.input(|input| input.modifiers.shift));
            let is_switch = cell.is_some_and(|(_, column, _)| matches!(column.kind, Kind::Bool));
            if response.double_clicked() || (was_there && is_switch && response.clicked()) {
                self.begin(ui.ctx(), desk, listing, None);
            }
            self.editing = number
                .filter(|_| response.drag_started())
                .map(|(_, now)| Editing::Dragging(now))
                .or(self.editing.take());
        }
        match (&mut self.editing, number) {
            (Some(Editing::Dragging(value)), Some((kind, now))) if self.cursor == spot => {
                *value += f64::from(response.drag_delta().x) * editors::drag_speed(kind);
                let new = editors::dragged_to(kind, *value);
                if !response.dragged() && self.editing.take().is_some() && new != now {
                    desk.shell.set(&desk.content, &path, editors::number_text(kind, new));
                }
            }
            // Dragging from any other cell selects a block.
            (None, _)
                if response.contains_pointer()
                    && self.has_keys
                    && ui.input(|input| input.pointer.is_decidedly_dragging())
                    && ui.ctx().dragged_id().is_some_and(|id| {
                        id == ui.scope_id().with((listing.rows[self.anchor.row].id, self.anchor.column))
                    }) =>
            {
                self.cursor = spot
            }
            _ => {}
        }
        let response =
            if number.is_some() { response.on_hover_cursor(egui::CursorIcon::ResizeHorizontal) } else { response };
        self.context_menu(&response, desk, &path, number.is_some(), listing);
    }

    fn paint_cell(&self, ui: &Ui, desk: &Desk, listing: &Listing, spot: Spot, rect: Rect, is_refused: bool) {
        let (row, painter) = (&listing.rows[spot.row], ui.painter());
        let stripe = if spot.row % 2 == 1 { theme::CARD } else { theme::PANEL };
        painter.rect_filled(rect, 0, if self.is_selected(spot) { theme::SELECTED } else { stripe });
        let mut inner = rect.shrink2(vec2(5.0, 0.0));
        let icon_at = pos2(inner.min.x + 8.0, rect.center().y);
        if let Some((_, column, value)) = listing.cell(spot) {
            let (_, color, mark) = Origin::of(desk, row, column.name).look();
            let is_no_icon = !std::ptr::eq(editors::kind_of(column), &column.kind)
                && value.text().is_some_and(|name| Look::icon(name).is_blank());
            let (color, mark) = if is_no_icon { (theme::ERROR, "warning-fill") } else { (color, mark) };
            Look::icon(mark).paint(painter, rect.right_top() + vec2(-7.0, 7.0), 9.0, color);
            let image = value
                .target()
                .and_then(|target| desk.content.file(&target))
                .filter(|_| matches!(column.kind, Kind::File(tafl_content::FileKind::Image)));
            let swatch = value.color().filter(|_| matches!(column.kind, Kind::Color));
            let square = Rect::from_center_size(icon_at, Vec2::splat(16.0));
            image.into_iter().for_each(|file| {
                tafl_screen::kit::art::paint_image(painter, &rows::image(file), square.expand(2.0), Color32::WHITE)
            });
            swatch.map(|swatch| painter.rect_filled(square, 3, rows::color(swatch)));
            inner.min.x += if image.is_some() || swatch.is_some() { 21.0 } else { 0.0 };
            match (&self.editing, value) {
                (Some(Editing::Dragging(number)), _) if self.cursor == spot => {
                    _ = widgets::line(ui, inner, &editors::dragged_to(&column.kind, *number).to_string(), theme::CURSOR)
                }
                (_, Value::Bool(flag)) => {
                    Look::icon(if *flag { "check-square-fill" } else { "square" }).paint(painter, icon_at, 15.0, color)
                }
                _ => _ = widgets::line(ui, inner, &editors::written(value), color),
            }
        } else {
            inner.max.x -= listing.curve_width();
            let look = rows::look(&desk.content, row);
            look.paint(
                painter,
                icon_at,
                17.0,
                look.color.map_or(theme::TEXT, |color| color.lerp_to_gamma(theme::TEXT, 0.3).to_opaque()),
            );
            widgets::line(
                ui,
                inner.with_min_x(inner.min.x + if look.is_blank() { 0.0 } else { 21.0 }),
                &row.id,
                theme::STRONG,
            );
            painter.vline(rect.max.x, rect.y_range(), Stroke::new(1.0, theme::HOVER));
        }
        if is_refused || self.cursor == spot {
            let color = if is_refused {
                theme::ERROR
            } else if self.has_keys {
                theme::ACCENT
            } else {
                theme::FAINT
            };
            painter.rect_stroke(rect, 2, Stroke::new(2.0, color), StrokeKind::Inside);
        }
    }

    fn context_menu(&mut self, response: &Response, desk: &mut Desk, path: &str, is_number: bool, listing: &Listing) {
        response.context_menu(|ui| {
            if is_number && ui.button("Sweep this value").clicked() {
                desk.jumps.push(Jump::Sweep(path.into()));
            }
            if ui.button("Copy").clicked() {
                ui.ctx().copy_text(self.copy(listing));
            }
            if ui.button("Copy the path").clicked() {
                ui.ctx().copy_text(path.into());
            }
            if self.selected().next().is_some() && ui.button("Fill down (Ctrl-D)").clicked() {
                self.fill_down(desk, listing);
            }
            if self.selected().next().is_some() && ui.button("Clear (Delete)").clicked() {
                self.clear(desk, listing);
            }
        });
    }

    /// The text field or the menu over the cursor's cell.
    fn editor(&mut self, ui: &mut Ui, desk: &mut Desk, listing: &Listing, rect: Rect) {
        let Some((_, column, value)) = listing.cell(self.cursor) else { return };
        match &mut self.editing {
            Some(Editing::Text { text, is_fresh }) => {
                let id = ui.scope_id().with("cell_editor");
                if std::mem::take(is_fresh) {
                    widgets::focus_at(ui.ctx(), id, text.chars().count());
                }
                let field = egui::TextEdit::singleline(text).id(id).lock_focus(true).return_key(None).margin(4);
                if !ui
                    .place(rect.with_max_x(rect.max.x.max(rect.min.x + 90.0)), field)
                    .accessible_name("Cell editor")
                    .has_focus()
                {
                    self.leave_cell(desk, listing);
                }
            }
            Some(Editing::Picking) => {
                let mut is_open = true;
                let popup = egui::Popup::new(ui.scope_id().with("cell_picker"), ui.ctx().clone(), rect, ui.layer_id())
                    .open_bool(&mut is_open);
                let list = |ui: &mut Ui| {
                    egui::ScrollArea::vertical()
                        .max_height(300.0)
                        .show(ui, |ui| crate::picker::picker(ui, &desk.content, editors::kind_of(column), value))
                        .inner
                };
                let chosen = popup
                    .close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside)
                    .show(list)
                    .and_then(|shown| shown.inner);
                if !is_open || chosen.is_some() {
                    (self.editing, self.has_keys) = (None, true);
                }
                let Some(new) = chosen else { return };
                let in_column = self.selected().filter(|spot| spot.column == self.cursor.column);
                let differing =
                    in_column.filter(|spot| listing.cell(*spot).is_some_and(|(.., old)| old.to_string() != new));
                let changes =
                    differing.filter_map(|spot| Some(Change::Set { path: listing.path(spot)?, value: new.clone() }));
                self.make(desk, listing, Ok(changes.collect()));
            }
            _ => {}
        }
    }
}
