//! Changes what one seat cannot see, and nothing that it can. Whatever it is shown should then stay the same.

use std::collections::BTreeSet;

use tafl_content::Content;
use tafl_world::{Cell, Dice, Entity, EntityId, Error, Key, RowId, Seat, Value, World};

use crate::rules::sight::Sight;
use crate::state::rules::Secret;
use crate::vm::Vm;

struct Variation<'a> {
    content: &'a Content,
    world: &'a mut World,
    seat: Seat,
    dice: &'a mut Dice,
}

impl Vm {
    /// Tells whether there was anything of that kind. Unseen pieces go by preference to the cells `of_interest`.
    /// The caller rolls the world back.
    pub fn vary(&self, seat: Seat, kind: Secret, of_interest: &[Cell], dice: &mut Dice) -> bool {
        self.with_world(|world| {
            let writes = world.journal_length();
            let mut variation = Variation { content: self.content(), world, seat, dice };
            // A world at one of its limits is varied as far as it can be.
            let _ = match kind {
                Secret::Variable => variation.variables(),
                Secret::Entity => variation.entities(of_interest),
                Secret::Terrain => variation.terrain(),
            };
            variation.world.journal_length() > writes
        })
    }
}

impl Variation<'_> {
    fn sight(&self) -> Sight<'_> {
        Sight { content: self.content, world: self.world }
    }

    fn knows(&self, id: EntityId) -> bool {
        self.sight().of_identity(id).contains(self.seat)
    }

    fn variables(&mut self) -> Result<(), Error> {
        for (table, key) in self.world.entries_hidden_from(self.seat, |id| self.knows(id)) {
            let entries = self.world.table(table)?;
            let (value, is_last) = (entries.entries[&key].clone(), key == Key::Int(entries.length()));
            // Values keep their type, so that scripts go on working. Only a list may get shorter.
            let other = if is_last && self.dice.index(3) == 0 { Value::Nil } else { self.other_value(value) };
            self.world.set(table, key, other)?;
        }
        Ok(())
    }

    fn other_value(&mut self, value: Value) -> Value {
        let step = [1, -1, 2, 7][self.dice.index(4)];
        match value {
            Value::Bool(flag) => Value::Bool(!flag),
            Value::Int(number) => Value::Int(number.saturating_add(step)),
            Value::Float(number) => Value::Float(number / 2.0 + step as f64),
            Value::Text(text) => Value::Text(format!("{text}?").into()),
            Value::Row(row) => Value::Row(self.other_row(row)),
            Value::Entity(id) => {
                let others: Vec<_> =
                    self.world.entities().map(|(other, _)| other).filter(|other| *other != id).collect();
                Value::Entity(self.one_of(&others).unwrap_or(id))
            }
            Value::Nil | Value::Table(_) => value,
        }
    }

    /// Of the same table, and as visible.
    fn other_row(&mut self, row: RowId) -> RowId {
        let Some(own) = self.content.row(row.0) else { return row };
        let rows = self.content.table(&own.shape.path).into_iter().flat_map(|table| &table.rows);
        let alike = rows.filter(|other| other.path != row.0 && other.get("glows") == own.get("glows"));
        self.one_of(&alike.map(|other| RowId(other.path)).collect::<Vec<_>>()).unwrap_or(row)
    }

    fn one_of<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        (!choices.is_empty()).then(|| choices[self.dice.index(choices.len())])
    }

    fn entities(&mut self, of_interest: &[Cell]) -> Result<(), Error> {
        let named: BTreeSet<_> = self.world.entities_named_to(self.seat, |id| self.knows(id));
        let unseen = self.world.entities().filter(|(_, entity)| !self.sight().of_entity(entity).contains(self.seat));
        for (id, entity) in unseen.map(|(id, entity)| (id, entity.clone())).collect::<Vec<_>>() {
            let is_known = self.knows(id);
            // A seat that can name an entity knows that it exists.
            if !is_known && entity.cell.is_some() && !named.contains(&id) && self.dice.index(3) == 0 {
                self.world.remove(id)?;
                continue;
            }
            if let Some(cell) = self.other_hiding_place(&entity, of_interest) {
                self.world.place(id, Some(cell))?;
            }
            if !is_known {
                let row = if self.dice.index(2) == 0 { self.other_row(entity.row) } else { entity.row };
                self.world.update(id, |entity| entity.row = row)?;
                for (name, value) in entity.fields {
                    let other = self.other_value(value);
                    self.world.set_field(id, name, other)?;
                }
            }
        }
        Ok(())
    }

    fn other_hiding_place(&mut self, entity: &Entity, of_interest: &[Cell]) -> Option<Cell> {
        const TRIES: usize = 20;
        let board = entity.cell?.board;
        let count = self.world.board(board).ok()?.terrain().len();
        let of_interest: Vec<_> = of_interest.iter().copied().filter(|cell| cell.board == board).collect();
        (0..TRIES).find_map(|_| {
            let anywhere = Cell { board, index: self.dice.index(count) as u32 };
            let cell = self.one_of(&of_interest).filter(|_| self.dice.index(2) == 0).unwrap_or(anywhere);
            (!self.sight().of_entity_on(entity, Some(cell)).contains(self.seat)).then_some(cell)
        })
    }

    fn terrain(&mut self) -> Result<(), Error> {
        let kinds: Vec<_> = self.content.rows_of("core.terrain").map(|row| RowId(row.path)).collect();
        for cell in self.world.cells_dark_to(self.seat) {
            if let Some(kind) = self.one_of(&kinds) {
                self.world.set_terrain(cell, kind)?;
            }
        }
        Ok(())
    }
}
