//! Running a game's scripts for the first time.

pub(crate) mod data_stage;
pub(crate) mod modules;

use cpu_time::ThreadTime;
use mlua::{Function, Lua, Value};
use tafl_content::{self as content, Diagnostics, LIBRARY, Name, Row};
use tafl_world::RowId;

use crate::host::Access;
use crate::rules::moves::ACTIONS;
use crate::sandbox::meter::{self, Budget};
use crate::sandbox::{self, Result};
use crate::vm::Vm;

/// Library modules that are loaded only when a script asks for them.
const ON_DEMAND: [&str; 5] =
    ["tafl/testing.lua", "tafl/console.lua", "tafl/tiles.lua", "tafl/tallies.lua", "tafl/panels.lua"];

impl Vm {
    /// The library, each active mod's init.lua, the game's rules, and every script that a row names.
    pub(crate) fn load_scripts(&self) -> Diagnostics {
        let (host, scope) = (&self.host, &self.host.content.scope);
        let mut loader = Loader { vm: self, problems: Diagnostics::default(), spent: 0, has_given_up: false };
        let mut run = |work: &dyn Fn(&Lua) -> Result<()>| loader.run(work);
        let library = scope.library.below(LIBRARY, "lua").filter(|file| !ON_DEMAND.contains(&file.path.as_str()));
        let inits = scope.mods.iter().filter(|m| scope.is_active(m.id()) && m.package.files.contains_key("init.lua"));
        for script in
            library.map(|file| format!("{LIBRARY}:{}", file.path)).chain(inits.map(|m| format!("{}:init.lua", m.id())))
        {
            run(&|lua| host.script(lua, Name::from(&script)).map(drop));
        }
        if host.game.is_some() {
            run(&|lua| host.setup_function(lua).map(drop));
        }
        // Another game's rules would bring that game's handlers.
        for row in host.content.tables().filter(|table| !table.shape.is("core.games")).flat_map(|table| &table.rows) {
            let scripts = scripts_of(row);
            if !scripts.is_empty() {
                run(&|lua| self.load_row(lua, row, &scripts));
            }
        }
        // A mistake in a file that nothing has required yet should not wait for the move that does.
        for owner in &scope.mods {
            for file in ["scripts", "migrations"]
                .into_iter()
                .flat_map(|folder| owner.package.below(folder, "lua"))
                .filter(|file| !host.modules.has_seen(file))
            {
                let index = host.modules.owner(&owner.id()).unwrap_or_default();
                run(&|lua| host.compile(lua, index, file, &lua.create_table()?).map(drop));
            }
        }
        host.rows.is_checking.set(true);
        loader.check_tables();
        host.rows.is_checking.set(false);
        let mut problems = loader.problems;
        problems.extend(scope.stray_overrides());
        for row in host.content.rows_of("core.tiles") {
            let problem = crate::outline_of(row).err();
            problems.extend(
                problem.map(|problem| content::Diagnostic::error("bad-value", problem).at(row.place_of("footprint"))),
            );
        }
        let is_taken = |name: Name| {
            crate::api::ENTITY_PROPERTIES.contains(&name.as_str())
                || host.engine().entity_methods.contains_key(name.as_bytes())
        };
        for (state, _) in
            host.content.tables().flat_map(|table| &table.shape.state).filter(|(state, _)| is_taken(state.name))
        {
            problems.push(
                content::Diagnostic::error(
                    "bad-name",
                    format!("every entity has a `{}` already, so no state can have that name", state.name),
                )
                .at(state.place.clone()),
            );
        }
        let mut unheard = problems.clone();
        problems.report(self.enter(Budget::PLAY, Access::Loading, |lua| host.seal(lua, &mut unheard)));
        problems.extend(unheard);
        problems
    }

    fn load_row(&self, lua: &Lua, row: &Row, scripts: &[Name]) -> Result<()> {
        scripts.iter().try_for_each(|script| self.host.script(lua, *script).map(drop))?;
        if row.shape.is(ACTIONS) {
            self.host.action_script(lua, RowId(row.path))?;
        } else if row.shape.is("core.bots") {
            self.host.bot_function(lua, RowId(row.path))?;
        }
        Ok(())
    }

    /// Runs a table's `check` script, which returns what is wrong with a row and the column to point at.
    fn check_row(&self, lua: &Lua, check: Name, row: &Row) -> Result<()> {
        let host = &self.host;
        let function: Function = match host.script(lua, check)? {
            Value::Function(function) => function,
            other => {
                return Err(host
                    .expected("a table's `check` to return a function", &other)
                    .at(|| row.shape.place.clone()));
            }
        };
        let verdict = sandbox::call(lua, &function, host.row_value(lua, RowId(row.path))?);
        let verdict = verdict.map_err(|fault| host.blame(fault, &function));
        match verdict? {
            (Value::String(problem), column) => {
                let column: Option<String> = column;
                let broken = content::Diagnostic::error(
                    "table-rule",
                    format!("`{}`: {}", row.path, sandbox::shortened(&problem.to_string_lossy())),
                );
                Err(broken.at(row.place_of(&column.unwrap_or_default())).into())
            }
            (Value::Nil | Value::Boolean(false), _) => Ok(()),
            (other, _) => Err(host.blame(host.expected("a check to return what is wrong, or nil", &other), &function)),
        }
    }
}

/// Runs entry after entry, within a budget for them all.
struct Loader<'a> {
    vm: &'a Vm,
    problems: Diagnostics,
    /// In instructions.
    spent: i64,
    has_given_up: bool,
}

impl Loader<'_> {
    const MAX_FOR_SCRIPTS: i64 = 1_000_000_000;
    const MAX_FOR_CHECKS: i64 = 500_000_000;

    fn run(&mut self, work: &dyn Fn(&Lua) -> Result<()>) {
        self.enter(work);
        if self.spent > Self::MAX_FOR_SCRIPTS && !std::mem::replace(&mut self.has_given_up, true) {
            let message = format!("a game's scripts may take {} instructions to load", Self::MAX_FOR_SCRIPTS);
            self.problems.push(content::Diagnostic::error("script-error", message).stopping());
        }
    }

    /// After a stop it runs nothing more: whatever looped may well loop again.
    fn enter(&mut self, work: &dyn Fn(&Lua) -> Result<()>) {
        /// What a microsecond counts as, for work that takes few instructions.
        const PER_MICROSECOND: i64 = 25;
        if self.has_given_up {
            return;
        }
        let start = ThreadTime::now();
        let result = self.vm.enter(Budget::PLAY, Access::Loading, work);
        let by_the_clock = start.elapsed().as_micros() as i64 * PER_MICROSECOND;
        self.spent += (Budget::PLAY.instructions - meter::left()).max(by_the_clock);
        self.has_given_up = result.as_ref().is_err_and(|problem| problem.is_stop);
        self.problems.report(result);
    }

    fn check_tables(&mut self) {
        let vm = self.vm;
        self.spent = 0;
        for table in vm.content().tables() {
            for (check, row) in
                table.shape.checks.iter().flat_map(|check| table.rows.iter().map(move |row| (check, row)))
            {
                if self.spent > Self::MAX_FOR_CHECKS {
                    let message = format!(
                        "the tables' checks took too long, so `{}` and the rows after it are not checked",
                        row.path
                    );
                    return self
                        .problems
                        .push(content::Diagnostic::warning("slow-check", message).at(table.shape.place.clone()));
                }
                self.enter(&|lua| vm.check_row(lua, *check, row));
            }
        }
    }
}

fn scripts_of(row: &Row) -> Vec<Name> {
    let mut scripts = Vec::new();
    for value in &row.values {
        value.walk(&mut |value| {
            if let content::Value::File(link) = value {
                scripts.extend(link.target().filter(|file| file.to_lowercase().ends_with(".lua")));
            }
        });
    }
    scripts
}
