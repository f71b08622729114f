//! The live world: what is on a cell, and changing it. Each change is a line of Lua, so it has undo and is in the replay.

use egui::Ui;
use tafl_content::{Content, Kind, Name};
use tafl_play::lexer::quote;
use tafl_play::{ExplainedField, Vantage};
use tafl_world::{Cell, Entity, EntityId, Key, RowId, Site, Value, World};

use super::debugging::why_button;
use super::{Jump, editors};
use tafl_screen::kit::{theme, widgets};
use tafl_shell::hosted::HostedMatch;
use tafl_shell::{Shell, rows};

const LABEL_WIDTH: f32 = 130.0;

#[derive(Default)]
pub struct WorldTools {
    tool: Tool,
    cell: Option<Cell>,
    entity: Option<EntityId>,
    /// What to spawn, and what to paint.
    brushes: [Option<Name>; 2],
    filter: String,
    /// The match's version and the entity that `fields` and `variables` are of.
    known_for: Option<(u64, Option<EntityId>)>,
    fields: Vec<ExplainedField>,
    seats: i64,
    variables: Vec<(Vec<Key>, Value)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Tool {
    Play,
    #[default]
    Select,
    Move,
    Spawn,
    Paint,
}

impl WorldTools {
    pub fn ui(&mut self, ui: &mut Ui, hosted: &mut HostedMatch, shell: &mut Shell, jumps: &mut Vec<Jump>) {
        self.toolbar(ui, hosted);
        let mut lua = hosted.lens.clicked.take().and_then(|cell| self.click(&hosted.live().vm().world(), cell));
        let vm = hosted.live().vm();
        self.entity = self.entity.filter(|id| vm.world().entity(*id).is_ok());
        if self.known_for.replace((hosted.version, self.entity)) != Some((hosted.version, self.entity)) {
            self.fields = self.entity.and_then(|id| vm.fields(id).ok()).unwrap_or_default();
            self.variables = vm.world().variable_paths();
            self.seats = vm.world().seats().len() as i64;
        }
        let (world, content) = (vm.world(), vm.content());
        let mut highlighted = self.entity.map_or(self.cell, |id| world.entity(id).ok().and_then(|entity| entity.cell));
        widgets::scrolled(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            if let Some((cell, terrain)) = self.cell.and_then(|cell| Some((cell, world.terrain(cell).ok()?))) {
                let row = widgets::list_row(
                    ui,
                    &format!("Cell {} {}", cell.number(), world.cell_words(cell)),
                    &terrain.0,
                    false,
                );
                jumps.extend(row.clicked().then(|| Jump::Path(terrain.0.to_string())));
                jumps.extend(
                    widgets::tool(ui, "Why is this cell so?", "question").then_some(Jump::Why(Site::Cell(cell))),
                );
                for id in world.entities_at(cell) {
                    self.entity_row(ui, &world, *id, hosted.cursor());
                }
            }
            match self.entity.and_then(|id| Some((id, world.entity(id).ok()?))) {
                Some((id, entity)) => {
                    self.entity_card(ui, content, (id, entity), &mut lua, jumps);
                    self.pile_tools(ui, &world, id, &mut lua);
                }
                None => drop(ui.label(widgets::faint("Click the board, or an entity in the list below."))),
            }
            self.variables(ui, content, &world, &mut lua, jumps);
            highlighted = self.entity_list(ui, &world, hosted.cursor()).or(highlighted);
        });
        drop(world);
        (hosted.lens.takes_clicks, hosted.lens.takes_strokes, hosted.lens.highlighted) =
            (self.tool != Tool::Play, self.tool == Tool::Paint, highlighted);
        let newest = |hosted: &HostedMatch| hosted.live().vm().world().entities().map(|(id, _)| id).max();
        let before = newest(hosted);
        if let Some(Err(problem)) = lua.map(|lua| hosted.evaluate(&lua)) {
            shell.toast.warn(format!("Not changed: {}", problem.summary()));
        } else if self.tool == Tool::Spawn && newest(hosted) > before {
            self.entity = newest(hosted);
        }
    }

    fn toolbar(&mut self, ui: &mut Ui, hosted: &mut HostedMatch) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.label(widgets::faint("A click will"));
            widgets::choice(
                ui,
                &mut self.tool,
                [Tool::Play, Tool::Select, Tool::Move, Tool::Spawn, Tool::Paint]
                    .map(|tool| (tool, format!("{tool:?}"))),
            );
            if let Tool::Spawn | Tool::Paint = self.tool {
                let (brush, source) = if self.tool == Tool::Spawn {
                    (&mut self.brushes[0], "core.entities")
                } else {
                    (&mut self.brushes[1], "core.terrain")
                };
                let content = hosted.live().vm().content();
                *brush = brush
                    .filter(|row| content.row(*row).is_some())
                    .or_else(|| rows::of_the_game(content, source).next().map(|row| row.path));
                *brush = row_menu(ui, content, source, "Brush", brush.map_or("", |row| RowId(row).id())).or(*brush);
            }
        });
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.label(widgets::faint("Eyes"));
            let seats: Vec<_> = hosted
                .live()
                .vm()
                .world()
                .seats()
                .map(|seat| (Vantage::Seat(seat), format!("Seat {}", seat.number())))
                .collect();
            widgets::choice(
                ui,
                &mut hosted.lens.vantage,
                [(Vantage::Own, "As in play".into()), (Vantage::All, "Everything".into())].into_iter().chain(seats),
            );
        });
    }

    fn click(&mut self, world: &World, cell: Cell) -> Option<String> {
        let ((x, y), [spawned, painted]) = (world.board(cell.board).ok()?.shape.xy(cell.index), self.brushes);
        let board = if world.main_board() == Some(cell.board) {
            "board".into()
        } else {
            format!("world:board_of({})", cell.number())
        };
        let lua = format!("{board}:cell({x}, {y})");
        self.cell = Some(cell);
        match (self.tool, self.entity) {
            (Tool::Move, Some(id)) => Some(format!("entity({}):place({lua})", id.0)),
            (Tool::Spawn, _) => Some(format!("world:spawn({}, {lua})", row_lua(spawned?))),
            (Tool::Paint, _) => painted
                .filter(|row| world.terrain(cell).is_ok_and(|now| now.0 != *row))
                .map(|row| format!("{board}:set_terrain({lua}, {})", row_lua(row))),
            _ => {
                self.entity = world.entities_at(cell).last().copied();
                None
            }
        }
    }

    /// Returns its cell while it is hovered.
    fn entity_row(&mut self, ui: &mut Ui, world: &World, id: EntityId, pointed_at: Option<Cell>) -> Option<Cell> {
        let cell = world.entity(id).ok()?.cell;
        let is_lit = self.entity == Some(id) || (cell.is_some() && cell == pointed_at);
        let row = widgets::list_row(ui, &world.words(&Value::Entity(id)), &world.whereabouts(id), is_lit);
        if row.clicked() {
            self.entity = Some(id);
        }
        cell.filter(|_| row.hovered())
    }

    /// For a pile its cards, from the top down. For anything else the piles that it could be put on.
    fn pile_tools(&mut self, ui: &mut Ui, world: &World, id: EntityId, lua: &mut Option<String>) {
        if let Ok(pile) = world.pile(id) {
            if widgets::tool(ui, "Shuffle it", "shuffle") {
                *lua = Some(format!("entity({}):shuffle()", id.0));
            }
            widgets::paged(ui, "cards", pile.cards().rev(), |ui, card| _ = self.entity_row(ui, world, card, None));
        } else if world.piles().len() > 0 {
            egui::ComboBox::from_id_salt("pile")
                .selected_text("Put it on a pile")
                .show_ui(ui, |ui| {
                    for (pile, _) in world.piles() {
                        let owner = world
                            .entity(pile)
                            .ok()
                            .and_then(|pile| pile.owner)
                            .map(|seat| format!(" of seat {}", seat.number()));
                        if ui
                            .selectable_label(false, world.words(&Value::Entity(pile)) + &owner.unwrap_or_default())
                            .clicked()
                        {
                            *lua = Some(format!("entity({}):put(entity({}))", pile.0, id.0));
                        }
                    }
                })
                .response
                .accessible_name("Put it on a pile");
        }
    }

    fn entity_list(&mut self, ui: &mut Ui, world: &World, pointed_at: Option<Cell>) -> Option<Cell> {
        ui.add_space(theme::GAP);
        widgets::labelled(ui, "Entities", LABEL_WIDTH, |ui| {
            widgets::field(ui, "Filter the entities", &mut self.filter, f32::INFINITY)
        });
        let wanted = self.filter.trim().to_lowercase();
        let mut found: Vec<_> = world.entities().filter(|(_, entity)| entity.row.0.contains(&wanted)).collect();
        found.sort_by_key(|(_, entity)| entity.owner.is_none());
        let mut hovered = None;
        widgets::paged(ui, "entities", found, |ui, (id, _)| {
            hovered = self.entity_row(ui, world, id, pointed_at).or(hovered)
        });
        hovered
    }

    fn entity_card(
        &self,
        ui: &mut Ui,
        content: &Content,
        (id, entity): (EntityId, &Entity),
        lua: &mut Option<String>,
        jumps: &mut Vec<Jump>,
    ) {
        let mut ask = |tail: String| *lua = Some(format!("entity({}){tail}", id.0));
        theme::card().inner_margin(8).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal(|ui| {
                ui.label(widgets::title(format!("{}#{}", entity.row.id(), id.0), 14.0));
                let name = |owner: Option<i64>| owner.map_or("no owner".into(), |seat| format!("seat {seat}"));
                let menu = egui::ComboBox::from_id_salt("owner")
                    .width(80.0)
                    .selected_text(name(entity.owner.map(tafl_world::Seat::number)))
                    .show_ui(ui, |ui| {
                        for owner in [None].into_iter().chain((1..=self.seats).map(Some)) {
                            if ui.selectable_label(false, name(owner)).clicked() {
                                ask(format!(".owner = {}", owner.map_or("nil".into(), |seat| seat.to_string())));
                            }
                        }
                    });
                menu.response.accessible_name("Owner");
                jumps.extend(widgets::tool(ui, "Its row", "table").then(|| Jump::Path(entity.row.0.to_string())));
                jumps.extend(why_button(ui, "all of it").then_some(Jump::Why(Site::Entity(id))));
                if widgets::tool(ui, "Remove it", "trash") {
                    ask(":remove()".into());
                }
            });
            for field in &self.fields {
                let name = field.column.name;
                let (label, ()) = widgets::labelled(ui, &name, LABEL_WIDTH, |ui| {
                    ui.horizontal(|ui| {
                        if let Some(new) = value_editor(ui, content, &name, &field.value, Some(&field.column.kind)) {
                            ask(format!("[{}] = {new}", quote(&name)));
                        }
                        jumps.extend(why_button(ui, &name).then_some(Jump::Why(Site::Field(id, name))));
                        if field.is_own
                            && widgets::icon_tool(ui, &format!("Forget its own {name}"), "arrow-counter-clockwise")
                        {
                            ask(format!("[{}] = nil", quote(&name)));
                        }
                        ui.add(egui::Label::new(widgets::faint(field.parts.join("; "))).wrap());
                    });
                });
                widgets::explain(label, editors::describe(&field.column));
            }
            ui.horizontal_wrapped(|ui| {
                for status in &entity.statuses {
                    let left = status.timer.map(|timer| format!(" ({})", timer.turns)).unwrap_or_default();
                    if widgets::tool(ui, &format!("{}{left}", status.row.id()), "x") {
                        ask(format!(":remove_status({})", row_lua(status.row.0)));
                    }
                }
                row_menu(ui, content, "core.statuses", "Add a status", "Add a status")
                    .into_iter()
                    .for_each(|status| ask(format!(":add_status({})", row_lua(status))));
            });
        });
    }

    /// The selected entity's, then the match's.
    fn variables(
        &self,
        ui: &mut Ui,
        content: &Content,
        world: &World,
        lua: &mut Option<String>,
        jumps: &mut Vec<Jump>,
    ) {
        for (title, holder) in
            self.entity.map(|id| ("Its variables", Some(id))).into_iter().chain([("The match's variables", None)])
        {
            let held = self.variables.iter().filter(|(path, _)| {
                if let Some(Key::Entity(id)) = path.first() { holder == Some(*id) } else { holder.is_none() }
            });
            egui::CollapsingHeader::new(format!("{title} ({})", held.clone().count()))
                .id_salt(title)
                .default_open(holder.is_some())
                .show(ui, |ui| {
                    widgets::paged(ui, title, held, |ui, (path, value)| {
                        let (whole_path, path) = (path, &path[usize::from(holder.is_some())..]);
                        let (name, kind) = (world.path_words(path), kind_of(value));
                        let now = if let Value::Text(text) = value { text.to_string() } else { world.words(value) };
                        let (_, new) = widgets::labelled(ui, &name, LABEL_WIDTH * 1.8, |ui| {
                            let shown = ui.horizontal(|ui| {
                                let new = value_editor(ui, content, &name, &now, kind.as_ref());
                                jumps.extend(
                                    why_button(ui, &name).then(|| world.site_at(whole_path)).flatten().map(Jump::Why),
                                );
                                new
                            });
                            shown.inner
                        });
                        if let (Some(new), Some((owner, keys))) = (new, path.split_first()) {
                            let keys: String = keys.iter().map(|key| format!("[{}]", key_lua(key))).collect();
                            *lua = Some(format!(
                                "vars({}{}){keys} = {new}",
                                key_lua(owner),
                                holder.map(|id| format!(", entity({})", id.0)).unwrap_or_default()
                            ));
                        }
                    });
                });
        }
    }
}

fn kind_of(value: &Value) -> Option<Kind> {
    match value {
        Value::Bool(_) => Some(Kind::Bool),
        Value::Int(_) | Value::Float(_) => Some(Kind::Float { min: None, max: None }),
        Value::Text(_) => Some(Kind::String),
        Value::Row(row) => Some(Kind::Ref(row.0.rsplit_once('.')?.0.into())),
        _ => None,
    }
}

/// The new value as Lua. What was typed is never code: if it is no number, it is a string, which the field may refuse.
fn value_editor(ui: &mut Ui, content: &Content, name: &str, now: &str, kind: Option<&Kind>) -> Option<String> {
    let name = format!("Value of {name}");
    let shown = ui.push_id(&name, |ui| match kind {
        Some(Kind::Bool) => {
            ui.checkbox(&mut (now == "true"), "").accessible_name(&name).changed().then(|| (now != "true").to_string())
        }
        Some(Kind::Ref(table)) => row_menu(ui, content, table, &name, now).map(row_lua),
        None | Some(Kind::List(_) | Kind::Map(_) | Kind::Record(_)) => {
            ui.label(now);
            None
        }
        Some(kind) => {
            ui.set_max_width(if kind.is_number() { 64.0 } else { 140.0 });
            let (response, typed) = editors::text(ui, now);
            response.accessible_name(&name);
            let number =
                |typed: &str| typed.trim().parse::<f64>().ok().filter(|number| kind.is_number() && number.is_finite());
            typed.map(|typed| number(&typed).map_or_else(|| quote(&typed), |number| number.to_string()))
        }
    });
    shown.inner
}

fn row_menu(ui: &mut Ui, content: &Content, table: &str, name: &str, current: &str) -> Option<Name> {
    let (menu, mut chosen) = (egui::ComboBox::from_id_salt(name).width(130.0).height(360.0).truncate(), None);
    let menu = menu.close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside).selected_text(current);
    let shown = menu.show_ui(ui, |ui| {
        widgets::paged(ui, "rows", rows::of_the_game(content, table), |ui, row| {
            if ui.selectable_label(false, row.path.as_str()).clicked() {
                chosen = Some(row.path);
                ui.close();
            }
        });
    });
    shown.response.accessible_name(name);
    chosen
}

fn row_lua(path: Name) -> String {
    format!("tafl.find({})", quote(&path))
}

fn key_lua(key: &Key) -> String {
    match key {
        Key::Int(number) => number.to_string(),
        Key::Text(text) => quote(text),
        Key::Bool(flag) => flag.to_string(),
        Key::Row(row) => row_lua(row.0),
        Key::Entity(id) => format!("entity({})", id.0),
    }
}
