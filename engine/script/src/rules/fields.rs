//! Entities read through to their rows: a field is its own value, else its row's value now, plus modifiers.

use mlua::{Lua, Value};
use tafl_content::{self as content, Column, Kind, Name, Row};
use tafl_world::{self as world, Entity, EntityId, World};

use crate::host::Host;
use crate::sandbox::stack::{Direct, Given, anchored_value, with_stack};
use crate::sandbox::{self, Result};
use crate::state::caches::{Field, RowFacts, Slot};

/// The state of a die.
pub(crate) const FACE: &str = "face";

impl Slot {
    pub fn column(self, row: &Row) -> &Column {
        match self {
            Self::Column(index) => &row.shape.columns[index],
            Self::State(index) => &row.shape.state[index].0,
        }
    }
}

impl Host {
    /// In the running frame; `None` if it takes `read_column`. `facts` are of the entity's row.
    #[inline]
    pub fn field(&self, lua: &Lua, entity: &Entity, facts: &RowFacts, field: Field) -> Result<Option<Direct>> {
        let base = match (entity.field(field.name), field.slot) {
            (Some(own), _) => self.direct_value(lua, own)?,
            (None, Slot::Column(index)) => match facts.row.values[index] {
                content::Value::Int(number) => number.into(),
                content::Value::Float(number) => number.into(),
                content::Value::Nil => return Ok(Some(Direct::NIL)),
                _ => return Ok(facts.values[index].get().copied()),
            },
            (None, Slot::State(index)) => match self.first_value(lua, entity, facts, index, field.followed)? {
                Some(first) => first,
                None => return Ok(None),
            },
        };
        let is_plain = entity.boosts.is_empty() && entity.statuses.is_empty();
        Ok(Some(if is_plain { base } else { self.modified(entity, field.slot.column(&facts.row), base)? }))
    }

    fn first_value(
        &self,
        lua: &Lua,
        entity: &Entity,
        facts: &RowFacts,
        index: usize,
        followed: Option<usize>,
    ) -> Result<Option<Direct>> {
        if let Some(followed) = followed {
            return self.field(lua, entity, facts, Field::at(&facts.row, Slot::Column(followed)));
        }
        let (column, first) = &facts.row.shape.state[index];
        Ok(Some(match *first {
            content::Value::Nil => Direct::NIL,
            content::Value::Bool(flag) => flag.into(),
            content::Value::Int(number) => number.into(),
            _ => {
                let label = || format!("the first value of {}", column.name);
                anchored_value(lua, self.content_value(lua, &column.kind, first, &label)?)?
            }
        }))
    }

    /// A column that has not been read through the row yet. That may run a script, so the world must not be borrowed.
    #[cold]
    pub fn read_column(&self, lua: &Lua, facts: &RowFacts, field: Field) -> Result<Direct> {
        let ((Slot::Column(index), _) | (_, Some(index))) = (field.slot, field.followed) else {
            return Ok(Direct::NIL);
        };
        let Value::Table(face) = self.row_value(lua, world::RowId(facts.row.path))? else { return Ok(Direct::NIL) };
        let value = sandbox::index(lua, &face, facts.row.shape.columns[index].name.as_str())?;
        let kept = Direct::kept(lua, value)?;
        Ok(*facts.values[index].get_or_init(|| kept))
    }

    /// Like `field`, for where speed does not matter.
    pub fn field_as_value(&self, lua: &Lua, id: EntityId, slot: Slot) -> Result<Value> {
        let entity = self.read()?.entity(id)?.clone();
        let facts = self.facts(entity.row)?;
        let field = Field::at(&facts.row, slot);
        with_stack(lua, 0, |_, _| {
            let value = self.field(lua, &entity, &facts, field)?;
            Ok(value.map_or_else(|| self.read_column(lua, &facts, field), Ok)?.value(&self.lua))
        })
    }

    /// Adds boosts and bonuses, multiplies by scales, and keeps the result within the column's limits.
    fn modified(&self, entity: &Entity, column: &Column, base: Direct) -> Result<Direct> {
        let Some(number) = base.integer().map(|number| number as f64).or(base.float()) else { return Ok(base) };
        let own = |all: &[(Name, f64)]| all.iter().find(|(name, _)| *name == column.name).map(|(_, by)| *by);
        let mut sum: f64 = entity.boosts.iter().filter(|(name, _)| *name == column.name).map(|(_, boost)| boost).sum();
        let mut product = 1.0;
        for status in &entity.statuses {
            let facts = self.facts(status.row)?;
            sum += own(&facts.bonus).unwrap_or(0.0);
            product *= own(&facts.scale).unwrap_or(1.0);
        }
        let result = (number + sum) * product;
        Ok(match column.kind {
            _ if (sum, product) == (0.0, 1.0) => base,
            Kind::Int { min, max } => {
                (result.round() as i64).clamp(min.unwrap_or(i64::MIN), max.unwrap_or(i64::MAX)).into()
            }
            Kind::Float { min, max } => result.clamp(min.unwrap_or(f64::MIN), max.unwrap_or(f64::MAX)).into(),
            _ => base,
        })
    }

    /// Checks a value that a script gives to a field against the field's type.
    pub fn field_value(&self, column: &Column, value: &Direct) -> Result<world::Value> {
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
            Kind::Color => drop(self.color(&value.value(&self.lua))?),
            Kind::String | Kind::Text | Kind::Board => drop(self.str(value)?),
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

    #[inline]
    pub fn has_tag(&self, entity: &Entity, tag: Name) -> bool {
        entity.tags.contains(&tag) || self.facts(entity.row).is_ok_and(|facts| facts.tags.contains(&tag))
    }

    /// `None` unless it is a die.
    pub fn sides_of(&self, entity: &Entity) -> Result<Option<u64>> {
        let row = self.row(entity.row)?;
        let own = if let Some(world::Value::Int(sides)) = entity.field("sides".into()) { Some(*sides) } else { None };
        Ok(own.or(row.get("sides").int()).filter(|_| row.shape.is("core.dice")).map(|sides| sides.max(1) as u64))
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
