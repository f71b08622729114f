//! Dragging a graph's nodes and links. A list's links are positions, and a map's are keys.

use egui::{Pos2, Rect, Sense, Stroke, Ui, Vec2, pos2};
use tafl_content::{Change, Column, Kind, Row, Value, list_text, quote};
use tafl_shell::rows;

use super::placements::placed_fields;
use super::view::Camera;
use crate::Desk;
use crate::editors::record_text;
use tafl_screen::kit::{theme, widgets};

#[derive(Default)]
pub struct Mover {
    tool: Tool,
    /// The node that the drag began at.
    held: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Tool {
    #[default]
    Move,
    Link,
    Add,
    Remove,
}

/// The nodes of one column, each with what links call it.
struct Graph<'a> {
    path: String,
    is_list: bool,
    is_whole: bool,
    nodes: Vec<(Value, &'a Value)>,
}

impl<'a> Graph<'a> {
    fn new(row: &'a Row, column: &Column) -> Self {
        let nodes = match row.get(&column.name) {
            Value::Map(map) => map.iter().map(|(key, node)| (Value::Text(key.as_str().into()), node)).collect(),
            list => (1..).map(Value::Int).zip(list.items()).collect(),
        };
        let is_whole = placed_fields(&column.kind)
            .into_iter()
            .flatten()
            .any(|field| field.name == "x" && matches!(field.kind, Kind::Int { .. }));
        Self {
            path: format!("{}.{}", row.path, column.name),
            is_list: matches!(column.kind, Kind::List(_)),
            is_whole,
            nodes,
        }
    }

    fn position(&self, index: usize) -> Pos2 {
        let [x, y] = ["x", "y"].map(|axis| self.nodes[index].1.get(axis).float().unwrap_or(0.0) as f32);
        pos2(x, y)
    }

    fn links(&self, index: usize) -> Vec<usize> {
        self.nodes[index]
            .1
            .get("links")
            .items()
            .iter()
            .filter_map(|link| self.nodes.iter().position(|(key, _)| key == link))
            .collect()
    }

    fn place(&self, point: Pos2) -> Vec<(&'static str, String)> {
        let text = |at: f32| if self.is_whole { (at.round() as i64).to_string() } else { format!("{at:.1}") };
        vec![("x", text(point.x)), ("y", text(point.y))]
    }

    /// Sets some fields of a node.
    fn set(&self, index: usize, fields: Vec<(&str, String)>) -> Vec<Change> {
        match &self.nodes[index] {
            (Value::Text(key), _) => fields
                .into_iter()
                .map(|(field, value)| Change::Set { path: format!("{}.{key}.{field}", self.path), value })
                .collect(),
            _ => self.rewritten(
                self.nodes
                    .iter()
                    .enumerate()
                    .map(|(other, (_, node))| record_text(node, if other == index { &fields } else { &[] }))
                    .collect(),
            ),
        }
    }

    fn rewritten(&self, records: Vec<String>) -> Vec<Change> {
        vec![Change::Set { path: self.path.clone(), value: list_text(&records) }]
    }

    fn links_text(&self, links: impl Iterator<Item = usize>) -> String {
        list_text(&links.map(|to| self.nodes[to].0.to_string()).collect::<Vec<_>>())
    }

    fn toggle_link(&self, from: usize, to: usize) -> Vec<Change> {
        let links = self.links(from);
        self.set(
            from,
            vec![(
                "links",
                self.links_text(
                    links.iter().copied().filter(|old| *old != to).chain((!links.contains(&to)).then_some(to)),
                ),
            )],
        )
    }

    fn add(&self, point: Pos2) -> Vec<Change> {
        let record = record_text(&Value::Nil, &self.place(point));
        if self.is_list {
            return self.rewritten(self.nodes.iter().map(|(_, node)| node.to_string()).chain([record]).collect());
        }
        let key = (1..)
            .map(|number| format!("node_{number}"))
            .find(|key| self.nodes.iter().all(|(other, _)| other.to_string() != quote(key)));
        vec![Change::Set { path: format!("{}.{}", self.path, key.unwrap_or_default()), value: record }]
    }

    /// With the links to it.
    fn remove(&self, index: usize) -> Vec<Change> {
        let others = (0..self.nodes.len()).filter(|other| *other != index);
        let kept = |from: usize| self.links(from).into_iter().filter(move |to| *to != index);
        let Some(key) = self.nodes[index].0.text() else {
            let renumbered =
                |from: usize| [("links", self.links_text(kept(from).map(|to| to - usize::from(to > index))))];
            return self.rewritten(others.map(|other| record_text(self.nodes[other].1, &renumbered(other))).collect());
        };
        let unlinked = others
            .filter(|other| self.links(*other).contains(&index))
            .flat_map(|other| self.set(other, vec![("links", self.links_text(kept(other)))]));
        unlinked.chain([Change::Reset { path: format!("{}.{key}", self.path) }]).collect()
    }
}

impl Mover {
    pub fn ui(&mut self, ui: &mut Ui, desk: &mut Desk, camera: &mut Camera, row: &Row, column: &Column) {
        let graph = Graph::new(row, column);
        ui.horizontal(|ui| {
            widgets::choice(
                ui,
                &mut self.tool,
                [Tool::Move, Tool::Link, Tool::Add, Tool::Remove].map(|tool| (tool, format!("{tool:?}"))),
            );
            ui.add(
                egui::Label::new(widgets::faint(
                    ["Drag a node", "Drag from node to node; again unlinks", "Click a free place", "Click a node"]
                        [self.tool as usize],
                ))
                .truncate(),
            );
        });
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::CLICK | Sense::DRAG);
        let mut points: Vec<_> = (0..graph.nodes.len()).map(|index| graph.position(index)).collect();
        let view = camera
            .view(&response, Rect::from_points(if points.is_empty() { &[Pos2::ZERO] } else { &points }).expand(1.5));
        let node_at = |point: Pos2| {
            (0..graph.nodes.len()).rfind(|index| graph.position(*index).distance(view.board(point)) < 0.55)
        };
        let pointer = response.interact_pointer_pos().or(response.hover_pos());
        if response.drag_started() {
            let is_primary = response.drag_started_by(egui::PointerButton::Primary);
            self.held = ui.input(|input| input.pointer.press_origin()).and_then(node_at).filter(|_| is_primary);
        }
        let dragged = self
            .held
            .filter(|index| *index < points.len() && (response.dragged() || response.drag_stopped()))
            .zip(pointer);
        match dragged {
            Some((index, pointer)) if self.tool == Tool::Move => points[index] = view.board(pointer),
            Some((index, pointer)) if self.tool == Tool::Link => {
                _ = painter.line_segment([view.screen(points[index]), pointer], Stroke::new(2.0, theme::CURSOR))
            }
            _ => {}
        }
        for (from, to) in (0..points.len()).flat_map(|from| graph.links(from).into_iter().map(move |to| (from, to))) {
            let (start, way) = (view.screen(points[from]), (points[to] - points[from]) * view.zoom);
            painter.arrow(start, way - way.normalized() * view.zoom * 0.33, Stroke::new(1.5, theme::TEXT));
        }
        for (point, (key, node)) in points.iter().zip(&graph.nodes) {
            let (centre, mut shown) = (view.screen(*point), None);
            node.walk(&mut |value| shown = shown.or(desk.content.follow(value)));
            match shown {
                Some(row) => {
                    rows::look_or_initial(&desk.content, row).paint(&painter, centre, view.zoom * 1.2, theme::TEXT)
                }
                None => drop(painter.circle_filled(centre, view.zoom * 0.3, theme::ACCENT)),
            }
            let name = crate::editors::written(key);
            let handle = ui.interact(
                Rect::from_center_size(centre, Vec2::splat(view.zoom * 0.8)),
                ui.scope_id().with(&name),
                Sense::hover(),
            );
            handle.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, format!("Node {name}")));
            handle.on_hover_text(name);
        }
        let changes =
            match (self.tool, dragged.filter(|_| response.drag_stopped()), pointer.filter(|_| response.clicked())) {
                (Tool::Move, Some((index, _)), _) => graph.set(index, graph.place(points[index])),
                (Tool::Link, Some((from, pointer)), _) if let Some(to) = node_at(pointer).filter(|to| *to != from) => {
                    graph.toggle_link(from, to)
                }
                (Tool::Add, _, Some(pointer)) => graph.add(view.board(pointer)),
                (Tool::Remove, _, Some(pointer)) if let Some(index) = node_at(pointer) => graph.remove(index),
                _ => return,
            };
        desk.shell.edit(&desk.content, &graph.path, &changes);
    }
}
