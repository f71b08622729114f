//! Rows and names, resolved once to what the API's functions ask about them.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use mlua::Value;
use tafl_content::{self as content, Kind, Name, Row};
use tafl_world::{Entity, Key, RowId};

use crate::host::Host;
use crate::sandbox::stack::{Direct, Given};
use crate::sandbox::{Fault, Result};
use crate::state::caches::{Family, Field, Fields, Member, RowFacts, Slot, Word, Yielding};

impl Host {
    #[inline]
    pub fn facts(&self, row: RowId) -> Result<Rc<RowFacts>> {
        let known = self.rows.facts.borrow().get(&row).cloned();
        known.map_or_else(|| self.learn_facts(row), Ok)
    }

    #[cold]
    fn learn_facts(&self, id: RowId) -> Result<Rc<RowFacts>> {
        let row = self.row(id)?;
        let numbers = |column| match row.get(column) {
            content::Value::Map(map) => map.iter().filter_map(|(name, by)| Some((*name, by.float()?))).collect(),
            _ => Vec::new(),
        };
        let side = |side| row.get("size").get(side).int().map_or(1, |cells| cells.clamp(1, 255) as u8);
        let facts = Rc::new(RowFacts {
            face: OnceCell::new(),
            values: row.values.iter().map(|_| OnceCell::new()).collect(),
            fields: self.rows.fields.borrow_mut().entry(row.shape.path).or_insert_with(|| fields_of(row)).clone(),
            tags: row.get("tags").items().iter().filter_map(|tag| tag.text().map(Name::from)).collect(),
            size: ["width", "height"].map(side),
            outline: crate::outline_of(row).map_err(|problem| Fault::from(problem).at(|| row.place_of("footprint")))?,
            pile: row.get("seen").text().filter(|_| row.shape.is("core.piles")).map(Name::from),
            is_solid: row.get("solid").is_true(),
            is_last_resort: row.get("last_resort").is_true(),
            bonus: numbers("bonus"),
            scale: numbers("scale"),
            actions: self.actions_in(row),
            row: row.clone(),
        });
        self.rows.facts.borrow_mut().insert(id, facts.clone());
        Ok(facts)
    }

    fn actions_in(&self, row: &Row) -> Vec<(Name, Vec<RowId>)> {
        let is_of_actions =
            |table: &Name| self.content.table(table).is_some_and(|t| t.shape.is(Family::Actions.table()));
        let holds_actions = |kind: &Kind| {
            let kind = if let Kind::List(item) = kind { item } else { kind };
            matches!(kind, Kind::Ref(table) if is_of_actions(table))
        };
        let columns = row.shape.columns.iter().zip(&row.values).filter(|(column, _)| holds_actions(&column.kind));
        let listed = |value: &content::Value| {
            let mut actions = Vec::new();
            value.walk(&mut |value| actions.extend(value.target().map(RowId)));
            actions
        };
        columns.map(|(column, value)| (column.name, listed(value))).collect()
    }

    /// `None` for anything but a short string of UTF-8.
    #[inline]
    pub fn word(&self, value: &impl Given) -> Option<Rc<Word>> {
        let address = value.direct().short_string_address()?;
        let known = self.words.borrow().get(&address).cloned();
        known.or_else(|| self.learn_word(address, value.value(&self.lua)))
    }

    #[cold]
    fn learn_word(&self, address: usize, string: Value) -> Option<Rc<Word>> {
        /// A script may make ever new strings.
        const MOST_KEPT: usize = 10_000;
        let direct = string.direct();
        let text = str::from_utf8(direct.bytes()?).ok()?;
        let member = self.member(text.as_bytes());
        let word = Rc::new(Word { key: Key::Text(text.into()), name: Cell::new(None), member, _string: string });
        let mut words = self.words.borrow_mut();
        if words.len() == MOST_KEPT {
            words.clear();
        }
        words.insert(address, word.clone());
        Some(word)
    }

    fn member(&self, name: &[u8]) -> Member {
        match (self.engine.get().and_then(|engine| engine.entity_methods.get(name)), name) {
            (Some(method), _) => Member::Method(*method),
            (_, b"id") => Member::Id,
            (_, b"exists") => Member::Exists,
            (_, b"cell") => Member::Cell,
            (_, b"cells") => Member::Cells,
            (_, b"owner") => Member::Owner,
            (_, b"row") => Member::Row,
            (_, b"title") => Member::Title,
            (_, b"rotation") => Member::Yielding(Yielding::Rotation),
            (_, b"mirrored") => Member::Yielding(Yielding::Mirrored),
            _ => match self.engine.get().and_then(|engine| engine.yielding_methods.get(name)) {
                Some(method) => Member::Yielding(Yielding::Method(*method)),
                None => Member::Field,
            },
        }
    }

    /// The name that a string is, if anything has that name.
    #[inline]
    pub fn known_name(&self, value: Direct) -> Option<Name> {
        match self.word(&value) {
            Some(word) => word.known_name(),
            None => Name::from_existing(str::from_utf8(value.bytes()?).ok()?),
        }
    }
}

impl RowFacts {
    pub fn new_entity(&self) -> Entity {
        Entity { size: self.size, outline: self.outline.clone(), ..Entity::new(RowId(self.row.path)) }
    }
}

impl Word {
    #[inline]
    pub fn known_name(&self) -> Option<Name> {
        if let (None, Key::Text(text)) = (self.name.get(), &self.key) {
            self.name.set(Name::from_existing(text));
        }
        self.name.get()
    }
}

fn fields_of(row: &Row) -> Rc<Fields> {
    let shape = &row.shape;
    let columns = shape.columns.iter().enumerate().map(|(index, column)| (column, Slot::Column(index)));
    let state = shape.state.iter().enumerate().map(|(index, (column, _))| (column, Slot::State(index)));
    let all = columns.chain(state);
    let old = all.clone().flat_map(|(column, slot)| column.was.iter().map(move |name| (*name, slot)));
    let names = old.chain(all.map(|(column, slot)| (column.name, slot)));
    Rc::new(names.map(|(name, slot)| (name, Field::at(row, slot))).collect())
}

impl Field {
    pub fn at(row: &Row, slot: Slot) -> Self {
        let column = slot.column(row);
        Self { slot, name: column.name, followed: column.follows.and_then(|name| row.shape.position(&name)) }
    }
}
