//! A mod's `data.lua`: Lua that adds and patches rows before any match.

use std::sync::Arc;

use mlua::{Lua, Value};
use tafl_content::{Content, Diagnostic, Literal, Name, Scripted};

use crate::host::{Access, Host, Object};
use crate::sandbox::meter::{self, Budget};
use crate::sandbox::{Result, frozen};
use crate::standard::key_order;
use crate::vm::Vm;

pub const DATA_SCRIPT: &str = "data.lua";

/// Runs the data script of `author` on the tables as they are so far, in a VM of its own.
pub fn run_data_script(content: Arc<Content>, author: Name) -> std::result::Result<Vec<Scripted>, Diagnostic> {
    let vm = Vm::bare(content, None)?;
    vm.host.scripted.replace(Some(Vec::new()));
    vm.enter(Budget::PLAY, Access::Loading, |lua| vm.host.script(lua, Name::from(&format!("{author}:{DATA_SCRIPT}"))))?;
    Ok(vm.host.scripted.take().unwrap_or_default())
}

impl Host {
    pub fn write_row(&self, lua: &Lua, owner: u16, header: &str, columns: &Value) -> Result<()> {
        let place = self.caller(lua).filter(|_| self.scripted.borrow().is_some());
        let place = place.ok_or("tables can be changed only in data.lua, before any match")?;
        let made = Scripted::new(Name::from(self.modules.owner_id(owner)), place, header, self.literals(lua, columns)?);
        meter::charge(200)?;
        if let Some(all) = self.scripted.borrow_mut().as_mut() {
            all.push(made);
        }
        Ok(())
    }

    /// A table with names for keys, as TOML would hold it.
    pub fn literals(&self, lua: &Lua, table: &Value) -> Result<Vec<(Name, Literal)>> {
        match self.literal(lua, table, 0)? {
            Literal::Table(entries) => Ok(entries),
            Literal::List(items) if items.is_empty() => Ok(Vec::new()),
            _ => Err(self.expected("a table with names for keys", table)),
        }
    }

    fn literal(&self, lua: &Lua, value: &Value, depth: usize) -> Result<Literal> {
        const MAX_DEPTH: usize = 32;
        meter::charge(50)?;
        let table = match (value, self.object(value)) {
            (Value::Boolean(flag), _) => return Ok(Literal::Bool(*flag)),
            (Value::Integer(number), _) => return Ok(Literal::Int(*number)),
            (Value::Number(_), _) => return self.number(value).map(Literal::Float),
            (Value::String(_), _) => return Ok(Literal::Text(self.text(value)?.to_string())),
            (_, Some(Object::Row(row))) => return Ok(Literal::Text(row.0.to_string())),
            (Value::Table(table), None) if depth < MAX_DEPTH => frozen::bare(lua, table)?,
            (Value::Table(_), None) => {
                return Err(format!("tables may nest {MAX_DEPTH} deep; does one contain itself?").into());
            }
            _ => return Err(self.expected("plain data or a row; a script is given by its path", value)),
        };
        let keys = key_order::ordered(lua, self, value)?;
        let below = |key: &Value| {
            self.literal(lua, &table.raw_get(key)?, depth + 1)
                .map_err(|fault| if depth < 3 { fault.within(&format!("`{}`", self.text_of(key))) } else { fault })
        };
        if keys.iter().zip(1..).all(|(key, position)| key.as_integer() == Some(position)) {
            return keys.iter().map(below).collect::<Result<_>>().map(Literal::List);
        }
        let name =
            |key: &Value| self.name(key).map_err(|_| self.expected("a list without gaps, or only names for keys", key));
        keys.iter().map(|key| Ok((name(key)?, below(key)?))).collect::<Result<_>>().map(Literal::Table)
    }
}
