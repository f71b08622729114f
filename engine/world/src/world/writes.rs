//! The journal in words, for whoever asks why a value is so.

use std::collections::{BTreeMap, BTreeSet};

use super::journal::Change;
use super::{Changes, World};
use crate::*;

/// Something that scripts write to.
#[derive(Clone, Debug, PartialEq)]
pub enum Site {
    /// All of it.
    Entity(EntityId),
    /// Also `cell`, `owner`, `statuses`, `tags`, `visible_to`, `rotation`, and a pile's `cards`.
    Field(EntityId, Name),
    /// All of its entries.
    Table(TableId),
    Variable(TableId, Key),
    Cell(Cell),
    /// Whose turn it is, and who has won.
    Flow,
}

#[derive(Clone, Debug)]
pub struct Write {
    pub site: Site,
    /// Such as `orc#3.hp: 5 → 2`. A variable's begin after its name, which `World::table_paths` gives.
    pub words: String,
    /// Other writes tell the same more briefly.
    pub is_detail: bool,
    /// The status that it gave, took or counted down.
    pub status: Option<RowId>,
}

impl Site {
    /// Whether a write to `written` has a part in this.
    pub fn is_changed_by(&self, written: &Self) -> bool {
        match (self, written) {
            (Self::Entity(own), Self::Field(other, _)) | (Self::Field(own, _), Self::Entity(other)) => own == other,
            (Self::Table(own), Self::Variable(other, _)) => own == other,
            _ => self == written,
        }
    }
}

impl Changes {
    /// False only if they have certainly left it alone.
    pub fn may_touch(&self, site: &Site) -> bool {
        self.0.iter().any(|change| match (site, change) {
            (Site::Field(own, name), Change::Field(id, field, _)) => own == id && name == field,
            (Site::Field(own, name), Change::Place(id, _)) => own == id && name == "cell",
            (Site::Field(own, name), Change::Pile(id, _)) => own == id || name == "cell",
            (Site::Field(own, _), Change::Entity(id, _)) => own == id,
            (Site::Entity(own), Change::Field(id, ..) | Change::Place(id, _) | Change::Entity(id, _)) => own == id,
            (Site::Variable(own, name), Change::Entry(id, key, _)) => own == id && name == key,
            (Site::Table(own), Change::Entry(id, ..)) => own == id,
            (Site::Cell(own), Change::Terrain(cell, _) | Change::Lit(cell, _) | Change::Stance(cell, _)) => own == cell,
            (Site::Cell(own), Change::Board(id, _)) => own.board == *id,
            (Site::Cell(_), Change::Place(..) | Change::Entity(..))
            | (Site::Entity(_), Change::Pile(..))
            | (Site::Flow, Change::Turn(_) | Change::Outcome(_)) => true,
            _ => false,
        })
    }
}

impl World {
    /// What the journal holds past its first `length` writes, each compared with the world as it is now. `unwritten`
    /// gives what an entity of a row has in a field that it has not written.
    pub fn writes_since(&self, length: usize, unwritten: &dyn Fn(RowId, &str) -> Option<String>) -> Vec<Write> {
        let mut teller = Teller { world: self, unwritten, new_tables: BTreeSet::new(), writes: Vec::new() };
        for change in self.journal.iter().skip(length) {
            teller.tell(change);
        }
        // One call may write a thing twice.
        let mut seen = BTreeSet::new();
        teller.writes.retain(|write| seen.insert(format!("{:?}{}", write.site, write.words)));
        teller.writes
    }

    /// What each table is called: `game.scores`, `[orc#3].game`, or in a field `orc#3.route`.
    pub fn table_paths(&self) -> BTreeMap<TableId, String> {
        const LONGEST: usize = 200;
        let fields = self.entities().flat_map(|(id, entity)| entity.fields.iter().map(move |field| (id, field)));
        let mut queue: Vec<_> = fields
            .map(|(id, (name, value))| (format!("{}.{name}", self.words(&Value::Entity(id))), value.clone()))
            .collect();
        queue.extend([("options".into(), Value::Table(Self::OPTIONS)), (String::new(), Value::Table(Self::VARIABLES))]);
        let mut paths = BTreeMap::new();
        while let Some((path, value)) = queue.pop() {
            let Value::Table(id) = value else { continue };
            let Some(table) = self.state.tables.get(&id).filter(|_| !paths.contains_key(&id)) else { continue };
            let inner =
                table.entries.iter().filter(|(_, value)| matches!(value, Value::Table(_)) && path.len() < LONGEST);
            queue.extend(inner.map(|(key, value)| (self.path_to(&path, key), value.clone())));
            paths.insert(id, path);
        }
        paths
    }

    /// For one of `variable_paths`.
    pub fn site_at(&self, path: &[Key]) -> Option<Site> {
        let (last, way) = path.split_last()?;
        let table = way.iter().try_fold(Self::VARIABLES, |table, key| self.child(table, key))?;
        Some(Site::Variable(table, last.clone()))
    }

    /// The name of an entry of the table at `path`.
    pub fn path_to(&self, path: &str, key: &Key) -> String {
        let joint = if matches!(key, Key::Text(_)) && !path.is_empty() { "." } else { "" };
        format!("{path}{joint}{}", self.path_words(std::slice::from_ref(key)))
    }

    /// Like `words`, with the first entries of a table.
    pub fn brief(&self, value: &Value) -> String {
        const MOST_SHOWN: usize = 6;
        const LONGEST: usize = 200;
        let entry = |(position, (key, value)): (i64, (&Key, &Value))| match key {
            Key::Int(own) if *own == position => self.words(value),
            _ => format!("{} = {}", self.path_to("", key), self.words(value)),
        };
        let words = match value {
            Value::Table(id) if let Ok(table) = self.table(*id) => {
                let mut parts: Vec<_> = (1..).zip(&table.entries).take(MOST_SHOWN).map(entry).collect();
                parts.extend((table.entries.len() > MOST_SHOWN).then(|| "…".into()));
                format!("{{{}}}", parts.join(", "))
            }
            _ => self.words(value),
        };
        if words.len() > LONGEST { format!("{}…", &words[..words.floor_char_boundary(LONGEST)]) } else { words }
    }
}

struct Teller<'a> {
    world: &'a World,
    unwritten: &'a dyn Fn(RowId, &str) -> Option<String>,
    new_tables: BTreeSet<TableId>,
    writes: Vec<Write>,
}

impl Teller<'_> {
    fn note(&mut self, site: Site, words: String) -> &mut Write {
        self.writes.push_mut(Write { site, words, is_detail: false, status: None })
    }

    fn name(&self, id: EntityId) -> String {
        self.world.words(&Value::Entity(id))
    }

    fn tell(&mut self, change: &Change) {
        let world = self.world;
        match change {
            Change::Field(id, name, old) => self.field(*id, *name, old),
            Change::Place(id, old) => self.moved(*id, *old),
            Change::Entity(id, old) => match (old, world.entity(*id)) {
                (Some(old), Ok(new)) => self.updated(*id, old, new),
                (None, Ok(new)) => self.came_or_went(*id, new, "is spawned"),
                (Some(old), Err(_)) => self.came_or_went(*id, old, "is removed"),
                (None, Err(_)) => {}
            },
            Change::Pile(id, Some(old)) if let Ok(new) = world.pile(*id) => self.restacked(*id, old, new),
            Change::Table(id, None) => drop(self.new_tables.insert(*id)),
            Change::Entry(id, key, old) => self.variable(*id, key, old.as_ref().unwrap_or(&Value::Nil)),
            Change::Terrain(cell, old) if let Ok(new) = world.terrain(*cell) => {
                self.note(Site::Cell(*cell), format!("cell {}: {} → {}", world.cell_words(*cell), old.id(), new.id()));
            }
            Change::Stance(cell, _) => {
                self.note(Site::Cell(*cell), format!("cell {} is turned", world.cell_words(*cell)));
            }
            Change::Lit(cell, _) => {
                self.note(Site::Cell(*cell), format!("who sees cell {} changes", world.cell_words(*cell))).is_detail =
                    true;
            }
            Change::Board(id, None) if let Ok(board) = world.board(*id) => {
                for (index, terrain) in (0..).zip(&board.terrain) {
                    let cell = Cell { board: *id, index };
                    let words = format!("cell {} is made as {}", world.cell_words(cell), terrain.id());
                    self.note(Site::Cell(cell), words).is_detail = true;
                }
            }
            Change::Turn(old) if let Some(pass) = world.turn().pass.filter(|_| old.pass != world.turn().pass) => {
                self.note(Site::Flow, format!("the turn is to pass to seat {}", pass.to.number()));
            }
            Change::Outcome(_) if let Some(end) = world.outcome() => {
                self.note(Site::Flow, format!("the match ends, won by {}", self.seats(end.winners)));
            }
            _ => {}
        }
    }

    fn seats(&self, seats: Seats) -> String {
        let numbers =
            self.world.seats().filter(|seat| seats.contains(*seat)).map(|seat| format!("seat {}", seat.number()));
        Some(numbers.collect::<Vec<_>>().join(", ")).filter(|words| !words.is_empty()).unwrap_or("nobody".into())
    }

    fn compare(&mut self, id: EntityId, field: &str, [old, new]: [String; 2]) {
        if old != new {
            self.note(Site::Field(id, field.into()), format!("{}.{field}: {old} → {new}", self.name(id)));
        }
    }

    /// A write that changes nothing is told too: it may be the very mistake.
    fn field(&mut self, id: EntityId, name: Name, old: &Value) {
        let Ok(entity) = self.world.entity(id) else { return };
        let [old, new] = [old, entity.field(name).unwrap_or(&Value::Nil)].map(|value| {
            let first = if *value == Value::Nil { (self.unwritten)(entity.row, &name) } else { None };
            first.unwrap_or_else(|| self.world.brief(value))
        });
        self.note(Site::Field(id, name), format!("{}.{name}: {old} → {new}", self.name(id)));
    }

    fn variable(&mut self, id: TableId, key: &Key, old: &Value) {
        let world = self.world;
        let new = world.table(id).ok().and_then(|table| table.entries.get(key)).unwrap_or(&Value::Nil);
        let holds_mods = |table| table == World::VARIABLES || self.is_of_an_entity(table);
        // A new table is told by the write that stores it, but a mod's own variables are made at their first write.
        let is_stored_whole = self.new_tables.contains(&id) && !self.is_of_a_mod(id);
        let is_detail = holds_mods(id) || is_stored_whole;
        let words = format!(": {} → {}", world.brief(old), world.brief(new));
        self.note(Site::Variable(id, key.clone()), words).is_detail = is_detail;
    }

    /// The tables directly under the root, by their keys.
    fn holders(&self) -> impl Iterator<Item = (&Key, TableId)> {
        let entries = self.world.table(World::VARIABLES).into_iter().flat_map(|root| &root.entries);
        entries.filter_map(|(key, value)| if let Value::Table(id) = value { Some((key, *id)) } else { None })
    }

    fn is_of_an_entity(&self, table: TableId) -> bool {
        self.new_tables.contains(&table) && self.holders().any(|(key, id)| id == table && matches!(key, Key::Entity(_)))
    }

    fn is_of_a_mod(&self, table: TableId) -> bool {
        let holds_it =
            |id| self.world.table(id).is_ok_and(|own| own.entries.values().any(|it| *it == Value::Table(table)));
        self.holders().any(|(key, id)| if matches!(key, Key::Entity(_)) { holds_it(id) } else { id == table })
    }

    fn moved(&mut self, id: EntityId, from: Option<Cell>) {
        let world = self.world;
        let old = from.map_or("off the board".into(), |cell| world.cell_words(cell));
        let words = format!("{}: {old} → {}", self.name(id), world.whereabouts(id));
        for cell in from.into_iter().chain(world.entity(id).ok().and_then(|entity| entity.cell)) {
            self.note(Site::Cell(cell), words.clone()).is_detail = true;
        }
        self.note(Site::Field(id, "cell".into()), words);
    }

    fn came_or_went(&mut self, id: EntityId, entity: &Entity, verb: &str) {
        let world = self.world;
        let place = entity.cell.map(|cell| format!(" at {}", world.cell_words(cell))).unwrap_or_default();
        let words = format!("{}#{} {verb}{place}", entity.row.id(), id.0);
        if let Some(cell) = entity.cell {
            self.note(Site::Cell(cell), words.clone()).is_detail = true;
        }
        self.note(Site::Entity(id), words);
    }

    fn updated(&mut self, id: EntityId, old: &Entity, new: &Entity) {
        let both = [old, new];
        let tags = |entity: &Entity| entity.tags.iter().map(|tag| tag.as_str()).collect::<Vec<_>>().join(", ");
        self.compare(id, "row", both.map(|entity| entity.row.id().into()));
        self.compare(id, "owner", both.map(|it| it.owner.map_or("nil".into(), |seat| seat.number().to_string())));
        self.compare(id, "visible_to", both.map(|entity| self.seats(entity.visible_to)));
        self.compare(id, "tags", both.map(|entity| format!("{{{}}}", tags(entity))));
        self.compare(id, "rotation", both.map(|entity| entity.stance.rotation.to_string()));
        self.compare(id, "mirrored", both.map(|entity| entity.stance.is_mirrored.to_string()));
        for (name, _) in old.fields.iter().chain(&new.fields).filter(|(name, _)| old.field(*name) != new.field(*name)) {
            self.field(id, *name, old.field(*name).unwrap_or(&Value::Nil));
        }
        for (name, _) in old.boosts.iter().chain(&new.boosts) {
            let sum =
                |entity: &Entity| entity.boosts.iter().filter(|own| own.0 == *name).fold(0.0, |sum, own| sum + own.1);
            if sum(old) != sum(new) {
                let words = format!("{}.{name} is boosted: {:+} → {:+}", self.name(id), sum(old), sum(new));
                self.note(Site::Field(id, *name), words);
            }
        }
        for Status { row, .. } in old.statuses.iter().chain(&new.statuses) {
            let [before, after] = both.map(|entity| match entity.status(*row).map(|status| status.timer) {
                None => "none".into(),
                Some(None) => "lasting".into(),
                Some(Some(timer)) => format!("{} left", timer.turns),
            });
            if before != after {
                let words = format!("{} status {}: {before} → {after}", self.name(id), row.id());
                self.note(Site::Field(id, "statuses".into()), words).status = Some(*row);
            }
        }
    }

    fn restacked(&mut self, id: EntityId, old: &Pile, new: &Pile) {
        let [before, after] = [old, new].map(|pile| pile.cards().collect::<BTreeSet<_>>());
        for (cards, verb) in [(before.difference(&after), "leaves"), (after.difference(&before), "joins")] {
            for card in cards {
                let words = format!("{} {verb} {}", self.name(*card), self.name(id));
                self.note(Site::Field(id, "cards".into()), words.clone()).is_detail = true;
                self.note(Site::Field(*card, "cell".into()), words).is_detail = verb == "leaves";
            }
        }
        if before == after && !old.cards().eq(new.cards()) {
            self.note(Site::Field(id, "cards".into()), format!("{} gets another order", self.name(id)));
        }
    }
}
