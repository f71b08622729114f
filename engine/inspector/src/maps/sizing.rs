//! A blank map, and a map at another size.

use std::sync::Arc;

use egui::Ui;
use tafl_content::{Change, Content, Name, Row, list_text};
use tafl_screen::kit::widgets;

use super::cells::{Cells, Spot};
use super::legend::Legend;
use super::placements::Placements;
use crate::prompt::{self, Prompt, Question};
use crate::{Bench, Jump};

const LONGEST_SIDE: usize = 1_000;

pub fn blank(model: &Arc<Row>, column: Name) -> Prompt {
    Prompt::new("A blank map", "Make it", Sizing { id: Some(String::new()), ..Sizing::new(model, column) })
}

pub fn resize(map: &Arc<Row>, column: Name) -> Prompt {
    Prompt::new(format!("Resize {}", map.id), "Resize it", Sizing::new(map, column))
}

struct Sizing {
    map: Arc<Row>,
    column: Name,
    /// Of a new map, for which `map` is the model.
    id: Option<String>,
    sides: [String; 2],
    /// On each axis, the part of the growth that comes before what the map holds, in halves.
    anchor: [isize; 2],
}

impl Sizing {
    fn new(map: &Arc<Row>, column: Name) -> Self {
        let (width, height) = Cells::read(map.get(&column).text().unwrap_or_default()).size();
        Self { map: map.clone(), column, id: None, sides: [width, height].map(|side| side.to_string()), anchor: [0, 0] }
    }

    fn size(&self) -> Result<Spot, String> {
        match self
            .sides
            .each_ref()
            .map(|side| side.trim().parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side)))
        {
            [Some(width), Some(height)] => Ok((width, height)),
            _ => Err(format!("Each side must be a whole number from 1 to {LONGEST_SIDE}")),
        }
    }

    /// The board, then the placements if the row has any. Marks and pieces are never cut off.
    fn columns(&self, content: &Content) -> Result<Vec<(String, String)>, String> {
        let (old, size) = (Cells::read(self.map.get(&self.column).text().unwrap_or_default()), self.size()?);
        let (legend, placements) = (Legend::new(content, &self.map), Placements::of(&self.map));
        let growth = |new: usize, old: usize, axis: usize| (new as isize - old as isize) * self.anchor[axis] / 2;
        let shift = (growth(size.0, old.size().0, 0), growth(size.1, old.size().1, 1));
        // A new map keeps one of each mark, so that it can be played at once.
        let mut seen = std::collections::HashSet::new();
        let marks = old.iter().filter(|(_, symbol)| !legend.terrain.contains_key(symbol));
        let marks: Vec<_> = marks.filter(|(_, symbol)| self.id.is_none() || seen.insert(*symbol)).collect();
        let kept = if self.id.is_some() { Cells(Vec::new()) } else { old.clone() };
        let ground = legend.ground(&old);
        let mut cells = kept.resized(size, shift, ground);
        let pieces = placements.iter().flat_map(|placements| placements.items).map(Placements::spot);
        let spots: Vec<_> = marks.iter().map(|(spot, _)| *spot).chain(pieces).collect();
        let places =
            cells.places_for(&spots, shift, |symbol| symbol == ground).ok_or("That leaves no room for the pieces")?;
        let (of_marks, of_pieces) = places.split_at(marks.len());
        marks.iter().zip(of_marks).for_each(|((_, symbol), spot)| cells.set(*spot, *symbol));
        let placed = placements.map(|placements| {
            let records =
                placements.items.iter().zip(of_pieces).map(|(item, spot)| placements.record(item, None, *spot));
            (placements.column.name.to_string(), list_text(&records.collect::<Vec<_>>()))
        });
        Ok([(self.column.to_string(), cells.to_toml())].into_iter().chain(placed).collect())
    }
}

impl Question for Sizing {
    fn form(&mut self, ui: &mut Ui, _: &Content) {
        let [width, height] = &mut self.sides;
        match &mut self.id {
            Some(id) => {
                prompt::first_field(ui, "Id", "Such as river_crossing", id);
                prompt::field(ui, "Width", "", width)
            }
            None => prompt::first_field(ui, "Width", "", width),
        };
        prompt::field(ui, "Height", "", height);
        if self.id.is_some() {
            ui.label(widgets::faint(format!("Its other columns are those of {}.", self.map.id)));
            return;
        }
        let axes = [("Keep it to the", ["Left", "Centre", "Right"]), ("and the", ["Top", "Middle", "Bottom"])];
        for (anchor, (label, names)) in self.anchor.iter_mut().zip(axes) {
            prompt::labelled(ui, label, |ui| {
                ui.horizontal(|ui| widgets::choice(ui, anchor, (0..).zip(names.map(String::from))))
            });
        }
        ui.label(widgets::faint("A piece that would fall off moves to the nearest free cell."));
    }

    fn carry_out(&mut self, bench: &mut Bench) -> Result<(), String> {
        let (columns, map) = (self.columns(bench.content)?, &self.map);
        let Some(id) = self.id.as_deref().map(str::trim) else {
            let set = |(column, value)| Change::Set { path: format!("{}.{column}", map.path), value };
            return bench.shell.try_edit(bench.content, &map.path, &columns.into_iter().map(set).collect::<Vec<_>>());
        };
        let path = format!("{}.{id}", map.shape.path);
        let mut add = |own: Vec<(String, String)>| {
            let columns = super::heir_of(map, &tafl_play::title_of(id)).into_iter().chain(own).collect();
            bench.shell.try_edit(bench.content, &path, &[Change::AddRow { path: path.clone(), columns }])
        };
        // It has no pieces, unless its table's check wants some.
        let mut empty = columns.clone();
        empty.iter_mut().skip(1).for_each(|(_, pieces)| *pieces = "[]".into());
        add(empty).or_else(|_| add(columns))?;
        bench.jumps.push(Jump::Map(path.as_str().into(), self.column));
        Ok(())
    }
}
