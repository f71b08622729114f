//! Loading an action's script.

use std::rc::Rc;

use mlua::{Lua, Value};
use smallvec::SmallVec;
use tafl_content::{Place, Row, suggest};
use tafl_world::RowId;

use crate::host::Host;
use crate::sandbox::{self, Result, frozen};
use crate::state::rules::ActionScript;
use crate::values::arguments::optional;

impl Host {
    #[inline]
    pub fn action_script(&self, lua: &Lua, action: RowId) -> Result<Rc<ActionScript>> {
        let known = self.scripts.actions.borrow().get(&action).cloned();
        known.map_or_else(|| self.load_action(lua, action), Ok)
    }

    #[cold]
    fn load_action(&self, lua: &Lua, action: RowId) -> Result<Rc<ActionScript>> {
        let row = self.row(action)?;
        let file = row.get("effect").target().ok_or("this action has no `effect`")?;
        let value = self.script(lua, file)?;
        // An earlier mod may keep something of its own under that key.
        let author = file.split_once(':').and_then(|(id, _)| self.content.scope.get(id));
        let knows_shortcuts = author.is_some_and(|author| author.manifest.expects_strict_sight);
        let script = Rc::new(
            self.read_action(lua, &value, knows_shortcuts)
                .map_err(|fault| fault.at(|| self.script_place(row, "effect")))?,
        );
        self.scripts.actions.borrow_mut().insert(action, script.clone());
        Ok(script)
    }

    fn read_action(&self, lua: &Lua, value: &Value, knows_shortcuts: bool) -> Result<ActionScript> {
        const KEYS: [&str; 5] = ["run", "targets", "refuse", "preview", "hint"];
        let function = |value: &Value| self.function(value).cloned();
        let table = match value {
            Value::Function(run) => {
                return Ok(ActionScript {
                    run: run.clone(),
                    stages: SmallVec::new(),
                    refuse: None,
                    preview: None,
                    shortcut: None,
                });
            }
            Value::Table(table) => table,
            _ => return Err(self.expected("an action's script to return a function, or a table with `run`", value)),
        };
        // A game may keep more in the table, but a near miss is a slip.
        for name in
            frozen::contents(lua, table)?.iter().flat_map(frozen::names).filter(|name| !KEYS.contains(&name.as_str()))
        {
            if let Some(hint) = suggest(&name, KEYS).filter(|hint| hint.ends_with('?')) {
                return Err(format!("an action has no `{name}`; {hint}").into());
            }
        }
        let part = |name: &str| {
            optional(&sandbox::index(lua, table, name)?, function).map_err(|fault| fault.within(&format!("`{name}`")))
        };
        Ok(ActionScript {
            run: part("run")?.ok_or("an action's script must return a function, or a table with `run`")?,
            stages: match sandbox::index(lua, table, "targets")? {
                Value::Nil => SmallVec::new(),
                Value::Function(only) => [only].into_iter().collect(),
                other => self.list(&other, "`targets` to be a function or a list of functions", function)?,
            },
            refuse: part("refuse")?,
            preview: part("preview")?,
            shortcut: if knows_shortcuts { part("shortcut")? } else { None },
        })
    }

    /// The last `return` at the margin of the script in a column, which is what gives the script its value.
    pub fn script_place(&self, row: &Row, column: &str) -> Place {
        let Some(file) = row.get(column).target().and_then(|target| self.content.file(&target)) else {
            return row.place_of(column);
        };
        let returns =
            file.bytes.split(|byte| *byte == b'\n').enumerate().filter(|(_, line)| line.starts_with(b"return"));
        file.line(returns.last().map_or(1, |(index, _)| index + 1))
    }
}
