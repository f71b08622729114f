//! Entities read through to their rows: a field is its own value, else its row's value now, plus modifiers.

use crate::state::caches::Slot;

use mlua::{Lua, Value};
use tafl_content::{self as content, Column, Kind, Name, Row};
use tafl_world::{self as world, Entity, EntityId, World};

use crate::host::Host;
use crate::sandbox::Result;

impl Slot {
    pub fn column(self, row: &Row) -> &Column {
        match self {
            Self::Column(index) => &row.shape.columns[index],
            Self::State(index) => &row.shape.state[index].0,
        }
    }
}

impl Host {
    pub fn slot(&self, row: &Row, name: &[u8]) -> Option<Slot> {
        let mut tables = self.rows.slots.0.borrow_mut();
        let slots = tables.entry(row.shape.path).or_insert_with(|| {
            let columns = row.shape.columns.iter().enumerate().map(|(index, column)| (column, Slot::Column(index)));
            let state = row.shape.state.iter().enumerate().map(|(index, (column, _))| (column, Slot::State(index)));
            let all = columns.chain(state);
            let old = all.clone().flat_map(|(column, slot)| column.was.iter().map(move |name| (*name, slot)));
            let names = old.chain(all.map(|(column, slot)| (column.name, slot)));
            names.map(|(name, slot)| (name.as_bytes().into(), slot)).collect()
        });
        slots.get(name).copied()
    }

    pub fn field(&self, lua: &Lua, id: EntityId, slot: Slot) -> Result<Value> {
        let world = self.read()?;
        let entity = world.entity(id)?;
        let (row_id, row) = (entity.row, self.row(entity.row)?);
        let column = slot.column(row);
        let followed = column.follows.and_then(|name| row.shape.position(&name)).map(Slot::Column);
        let base = match (entity.field(column.name), slot, followed) {
            (Some(own), ..) => self.lua_value(lua, own)?,
            (None, Slot::State(_), Some(followed)) => self.field(lua, id, followed)?,
            (None, Slot::State(index), None) => {
                let label = || format!("the first value of {}", column.name);
                self.content_value(lua, &column.kind, &row.shape.state[index].1, &label)?
            }
            (None, Slot::Column(index), _) => match row.values[index] {
                content::Value::Int(number) => Value::Integer(number),
                content::Value::Float(number) => Value::Number(number),
                _ => {
                    // Reading a script column may run Lua.
                    drop(world);
                    let Value::Table(face) = self.row_value(lua, row_id)? else { return Ok(Value::Nil) };
                    return crate::sandbox::index(lua, &face, column.name.as_str());
                }
            },
        };
        if entity.boosts.is_empty() && entity.statuses.is_empty() {
            Ok(base)
        } else {
            self.modified(entity, column, base)
        }
    }

    /// Adds boosts and bonuses, multiplies by scales, and keeps the result within the column's limits.
    fn modified(&self, entity: &Entity, column: &Column, base: Value) -> Result<Value> {
        let Ok(number) = self.number(&base) else { return Ok(base) };
        let mut sum: f64 = entity.boosts.iter().filter(|(name, _)| *name == column.name).map(|(_, boost)| boost).sum();
        let mut product = 1.0;
        for status in &entity.statuses {
            let row = self.row(status.row)?;
            sum += row.get("bonus").get(&column.name).float().unwrap_or(0.0);
            product *= row.get("scale").get(&column.name).float().unwrap_or(1.0);
        }
        let result = (number + sum) * product;
        Ok(match column.kind {
            _ if (sum, product) == (0.0, 1.0) => base,
            Kind::Int { min, max } => {
                Value::Integer((result.round() as i64).clamp(min.unwrap_or(i64::MIN), max.unwrap_or(i64::MAX)))
            }
            Kind::Float { min, max } => Value::Number(result.clamp(min.unwrap_or(f64::MIN), max.unwrap_or(f64::MAX))),
            _ => base,
        })
    }

    /// Checks a value that a script gives to a field against the field's type.
    pub fn field_value(&self, column: &Column, value: &Value) -> Result<world::Value> {
        let within = |number: f64, min: Option<f64>, max: Option<f64>| -> Result<()> {
            let low = min.filter(|min| number < *min).map(|min| format!("{number} is below the minimum of {min}"));
            let high = max.filter(|max| number > *max).map(|max| format!("{number} is above the maximum of {max}"));
            low.or(high).map_or(Ok(()), |message| Err(message.into()))
        };
        match &column.kind {
            _ if value.is_nil() => {}
            Kind::Int { min, max } => {
                let number = self.int(value)?;
                within(number as f64, min.map(|min| min as f64), max.map(|max| max as f64))?;
                return Ok(world::Value::Int(number));
            }
            Kind::Float { min, max } => {
                let number = self.number(value)?;
                return within(number, *min, *max).map(|()| world::Value::Float(number));
            }
            Kind::Bool => drop(self.flag(value)?),
            Kind::Color => drop(self.color(value)?),
            Kind::String | Kind::Text | Kind::Board => drop(self.string(value)?),
            Kind::Ref(table) => drop(self.row_in(table, value)?),
            Kind::Enum(values) if !values.contains(&self.name(value)?) => {
                let names: Vec<_> = values.iter().map(|name| format!("{:?}", name.as_str())).collect();
                return Err(self.expected(&format!("one of {}", names.join(", ")), value));
            }
            Kind::List(_) | Kind::Map(_) | Kind::Record(_) if !self.is_collection(value) => {
                return Err(self.expected("a table", value));
            }
            Kind::File(_) => return Err("a file belongs to the row; change the entity's row instead".into()),
            _ => {}
        }
        self.store(value)
    }

    pub fn has_tag(&self, entity: &Entity, tag: &str) -> bool {
        entity.tags.iter().any(|own| *own == tag) || self.row(entity.row).is_ok_and(|row| row_has_tag(row, tag))
    }

    /// A player's name for its actor; the row's name for any other entity.
    pub fn title(&self, world: &World, id: EntityId) -> Result<String> {
        let entity = world.entity(id)?;
        let player = world.seats().map(|seat| world.player(seat)).find(|player| player.actor == Some(id));
        Ok(match (entity.field(Name::from("name")), player) {
            (Some(world::Value::Text(own)), _) => own.to_string(),
            (_, Some(player)) => player.name.to_string(),
            _ => self.row(entity.row)?.name().into(),
        })
    }
}

pub(crate) fn row_has_tag(row: &Row, tag: &str) -> bool {
    row.get("tags").items().iter().any(|item| item.text() == Some(tag))
}
