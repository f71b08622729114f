//! A Lua prompt on a live match. The friendly side of it is the library's `tafl.console`.

use mlua::{FromLuaMulti, IntoLuaMulti, Lua, MultiValue, Table, Value};
use tafl_content::{Diagnostic, File};

use crate::host::{Access, Host, Object};
use crate::sandbox::meter::Budget;
use crate::sandbox::{self, Fault, Result};
use crate::state::tools::NewWorld;
use crate::values::handle::Handle;
use crate::vm::Vm;

#[derive(Debug, PartialEq)]
pub enum Reply {
    /// What `=EXPR` gave, in words; nothing for a statement.
    Done(Option<String>),
    /// The statement goes on in the next line.
    Unfinished,
}

impl Vm {
    /// Runs console input as the game's own mod, as one transaction. `line` is the number of its first line.
    pub fn evaluate(&self, source: &str, line: usize, new_world: NewWorld) -> std::result::Result<Reply, Diagnostic> {
        let host = &self.host;
        host.harness.new_world.replace(Some(new_world));
        let expression = source.trim_start().strip_prefix('=');
        let code = expression.map_or(source.into(), |expression| format!("return {expression}"));
        let file =
            File::new("console", "console", format!("{}{code}", "\n".repeat(line.saturating_sub(1))).into_bytes());
        self.transact(|lua| {
            let (owner, globals, console) = self.console(lua)?;
            let chunk = match host.compile(lua, owner, &file, &globals) {
                Err(Fault::Syntax(message)) if message.ends_with("<eof>") && expression.is_none() => {
                    return Ok(Reply::Unfinished);
                }
                chunk => chunk?,
            };
            let was_over = host.world.borrow().outcome().is_some();
            let moves = host.harness.moves.get();
            let values: MultiValue =
                sandbox::call(lua, &chunk, ()).map_err(|fault| host.diagnose(fault).at(file.line(line)))?;
            // A move that has ended the match has told the handlers so itself.
            if host.world.borrow().outcome().is_none() || (!was_over && host.harness.moves.get() == moves) {
                host.settle(lua)?;
            }
            if expression.is_none() {
                return Ok(Reply::Done(None));
            }
            let words: mlua::LuaString = call_field(lua, &console, "show", values).map_err(|fault| {
                Diagnostic::error("script-error", &host.diagnose(fault).message).at(file.line(line))
            })?;
            Ok(Reply::Done(Some(words.to_string_lossy())))
        })
    }

    /// The seat whose view the last console line asked for with `screen`.
    pub fn take_wanted_screen(&self) -> Option<tafl_world::Seat> {
        self.host.harness.wanted_screen.take()
    }

    /// How many moves the console has begun in this VM, and how many of those ended in a script's error.
    pub fn console_moves(&self) -> (usize, usize) {
        (self.host.harness.moves.get(), self.host.harness.failed_moves.get())
    }

    pub(crate) fn console(&self, lua: &Lua) -> Result<(u16, Table, Table)> {
        let host = &self.host;
        let owner = host.game.as_ref().and_then(|game| host.modules.owner(&game.author)).unwrap_or_default();
        let Value::Table(console) = host.require(lua, owner, "tafl.console")? else {
            return Err("no console library".into());
        };
        if let Some(globals) = self.console_globals.borrow().clone() {
            return Ok((owner, globals, console));
        }
        let ctx = lua.create_table()?;
        ctx.set_metatable(Some(host.engine().context_metatable.clone()))?;
        let globals: Table = call_field(lua, &console, "globals", (ctx, host.globals(lua, owner)?))?;
        self.console_globals.replace(Some(globals.clone()));
        Ok((owner, globals, console))
    }

    /// Carries over the console variables of the VM that this one replaces. Functions belong to the old code.
    pub fn inherit_console(&self, old: &Vm) {
        let Some(old_globals) = old.console_globals.borrow().clone() else { return };
        let _ = self.enter(Budget::PLAY, Access::Query, |lua| {
            let (_, globals, _) = self.console(lua)?;
            for (name, value) in old_globals.pairs::<String, Value>().flatten() {
                globals.raw_set(name, transplant(lua, &self.host, &old.host, &value, 0).unwrap_or(Value::Nil))?;
            }
            Ok(())
        });
    }
}

pub(crate) fn call_field<R: FromLuaMulti>(
    lua: &Lua,
    module: &Table,
    name: &str,
    arguments: impl IntoLuaMulti,
) -> Result<R> {
    match sandbox::index(lua, module, name)? {
        Value::Function(function) => sandbox::call(lua, &function, arguments),
        _ => Err(format!("the console's library has no function `{name}`").into()),
    }
}

fn transplant(lua: &Lua, new: &Host, old: &Host, value: &Value, depth: usize) -> Result<Value> {
    const MAX_DEPTH: usize = 8;
    sandbox::meter::charge(100)?;
    Ok(match (value, old.object(value)) {
        (Value::String(text), _) => {
            sandbox::meter::charge(text.as_bytes().len() / 4)?;
            Value::String(lua.create_string(text.as_bytes())?)
        }
        (_, Some(Object::Row(row))) => new.row_value(lua, row)?,
        (Value::Table(table), None) if depth < MAX_DEPTH && !table.has_metatable() => {
            let copy = lua.create_table()?;
            for (key, item) in table.pairs::<Value, Value>().flatten() {
                copy.raw_set(
                    transplant(lua, new, old, &key, depth + 1)?,
                    transplant(lua, new, old, &item, depth + 1)?,
                )?;
            }
            Value::Table(copy)
        }
        (Value::Boolean(_) | Value::Integer(_) | Value::Number(_), _) => value.clone(),
        _ => Handle::of(value)
            .filter(|handle| !matches!(handle, Handle::Variables { .. }))
            .map_or(Value::Nil, Handle::lua),
    })
}
