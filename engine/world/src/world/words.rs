//! A world in words: its variables, and how it differs from another.

use std::collections::{BTreeMap, BTreeSet};

use super::World;
use crate::*;

impl World {
    /// Each variable as `mod.name` or `mod[entity].name`, with the keys that lead to it from the root.
    pub fn variable_paths(&self) -> Vec<(Vec<Key>, Value)> {
        let (mut found, mut seen) = (Vec::new(), BTreeSet::new());
        let mut queue = vec![(Vec::new(), Self::VARIABLES)];
        while let Some((path, id)) = queue.pop() {
            for (key, value) in self.table(id).into_iter().flat_map(|table| &table.entries) {
                let path = [&path[..], std::slice::from_ref(key)].concat();
                match value {
                    Value::Table(inner) if path.len() < 16 && seen.insert(*inner) => queue.push((path, *inner)),
                    leaf => found.push((path, leaf.clone())),
                }
            }
        }
        found.sort_by(|a, b| a.0.cmp(&b.0));
        found
    }

    pub fn path_words(&self, path: &[Key]) -> String {
        const LONGEST_KEY: usize = 100;
        let part = |key: &Key| match key {
            Key::Text(name) if name.len() > LONGEST_KEY => {
                format!(".{}…", &name[..name.floor_char_boundary(LONGEST_KEY)])
            }
            Key::Text(name) => format!(".{name}"),
            other => format!("[{}]", self.words(&other.clone().into())),
        };
        path.iter().map(part).collect::<String>().trim_start_matches('.').into()
    }

    pub fn words(&self, value: &Value) -> String {
        match value {
            Value::Nil => "nil".into(),
            Value::Bool(flag) => flag.to_string(),
            Value::Int(number) => number.to_string(),
            Value::Float(number) => format!("{number:?}"),
            Value::Text(text) => format!("{text:?}"),
            Value::Row(row) => row.id().into(),
            Value::Entity(id) => format!("{}#{}", self.entity(*id).map_or("removed", |entity| entity.row.id()), id.0),
            Value::Table(_) => "{…}".into(),
        }
    }

    pub fn cell_words(&self, cell: Cell) -> String {
        let (x, y) = self.board(cell.board).map_or((cell.index.into(), 0), |board| board.shape.xy(cell.index));
        let board = if self.main_board() == Some(cell.board) {
            String::new()
        } else {
            format!(" of board {}", cell.board.0 + 1)
        };
        format!("({x},{y}){board}")
    }

    pub fn whereabouts(&self, id: EntityId) -> String {
        let cell = self.entity(id).ok().and_then(|entity| entity.cell).map(|cell| self.cell_words(cell));
        let pile = || self.pile_of(id).map(|pile| format!("in {}", self.words(&Value::Entity(pile))));
        cell.or_else(pile).unwrap_or("off the board".into())
    }

    /// A move's targets, each after a space.
    pub fn target_words(&self, targets: &[Target]) -> String {
        let words = targets.iter().map(|target| match *target {
            Target::Cell(cell) => format!(" {}", self.cell_words(cell)),
            Target::Entity(id) => format!(" {}", self.words(&Value::Entity(id))),
            Target::Row(row) => format!(" {}", row.id()),
            Target::Text(text) => format!(" {:?}", text.as_str()),
            Target::Number(number) => format!(" {number}"),
            Target::Flag(flag) => format!(" {flag}"),
            Target::SetStart => " {".into(),
            Target::SetEnd => " }".into(),
        });
        words.collect()
    }

    /// What is different in `other`, a line for each thing: `what: here → there`.
    pub fn differences(&self, other: &Self) -> Vec<String> {
        self.differences_with(other, |_, _| None)
    }

    /// Like `differences`. `unwritten` gives what an entity of a row has in a field that it has not written.
    pub fn differences_with(&self, other: &Self, unwritten: impl Fn(RowId, &str) -> Option<String>) -> Vec<String> {
        let (mut ours, mut theirs) = (self.facts(), other.facts());
        for (id, entity) in self.state.entities.iter() {
            let Ok(later) = other.entity(*id) else { continue };
            for (field, _) in entity.fields.iter().chain(&later.fields) {
                let Some(first) = unwritten(entity.row, field) else { continue };
                let name = (1, format!("{}.{field}", self.words(&Value::Entity(*id))));
                ours.entry(name.clone()).or_insert(first.clone());
                theirs.entry(name).or_insert(first);
            }
        }

        let names: BTreeSet<_> = ours.keys().chain(theirs.keys()).collect();
        let changed = names.into_iter().filter(|name| ours.get(*name) != theirs.get(*name));
        let mut lines: Vec<_> = changed
            .map(|name| {
                let absent = if name.0 == 1 && name.1.contains('.') { "not set" } else { "none" };
                let [before, after] = [&ours, &theirs].map(|facts| facts.get(name).map_or(absent, String::as_str));
                format!("{}: {before} → {after}", name.1)
            })
            .collect();
        for (id, (board, later)) in
            self.state.boards.iter().filter_map(|(id, board)| Some((id, (board, other.state.boards.get(id)?))))
        {
            let pairs = (0..).zip(board.terrain.iter().zip(&later.terrain)).filter(|(_, (a, b))| a != b);
            lines.extend(pairs.map(|(index, (a, b))| {
                format!("cell {}: {} → {}", self.cell_words(Cell { board: *id, index }), a.id(), b.id())
            }));
            lines.extend((board.lit != later.lit).then(|| "other cells are lit".into()));
            lines.extend((board.stances != later.stances).then(|| "terrain is turned".into()));
            let counts = (board.terrain.len(), later.terrain.len());
            lines.extend(
                (counts.0 != counts.1).then(|| format!("cells of board {}: {} → {}", id.0 + 1, counts.0, counts.1)),
            );
        }
        lines.extend((self.state.dice != other.state.dice).then(|| "the dice have moved on".into()));
        lines
    }

    /// Everything but terrain and dice, by a rank to sort by and a name.
    fn facts(&self) -> BTreeMap<(u8, String), String> {
        let state = &self.state;
        let seats = |seats: Seats| {
            format!("{:?}", self.seats().filter(|seat| seats.contains(*seat)).map(Seat::number).collect::<Vec<_>>())
        };
        let mut facts = BTreeMap::from([
            ((3, "seat to move".into()), self.seat_to_move().map_or("nobody".into(), |seat| seat.number().to_string())),
            ((3, "round".into()), state.turn.round.to_string()),
            ((3, "pending steps".into()), state.pending.len().to_string()),
            ((3, "boards".into()), state.boards.len().to_string()),
        ]);
        facts.extend(self.outcome().map(|end| ((0, "winners".into()), seats(end.winners))));
        for (id, entity) in state.entities.iter() {
            let name = self.words(&Value::Entity(*id));
            let mut fact = |what: &str, words: String| facts.insert((1, format!("{name}{what}")), words);
            fact("", self.whereabouts(*id));
            (entity.stance.rotation > 0).then(|| fact(".rotation", entity.stance.rotation.to_string()));
            entity.stance.is_mirrored.then(|| fact(".mirrored", "true".into()));
            entity.owner.map(|seat| fact(".owner", seat.number().to_string()));
            (entity.visible_to != Seats::ALL).then(|| fact(" seen only by", seats(entity.visible_to)));
            entity.tags.iter().for_each(|tag| drop(fact(" tag", tag.to_string())));
            entity.fields.iter().for_each(|(field, value)| drop(fact(&format!(".{field}"), self.words(value))));
            entity.boosts.iter().for_each(|(field, boost)| drop(fact(&format!(".{field} boost"), boost.to_string())));
            for status in &entity.statuses {
                fact(
                    &format!(" status {}", status.row.id()),
                    status.timer.map_or("lasting".into(), |timer| format!("{} turns", timer.turns)),
                );
            }
        }
        facts.extend(self.variable_paths().iter().map(|(path, value)| ((2, self.path_words(path)), self.words(value))));
        facts
    }
}
