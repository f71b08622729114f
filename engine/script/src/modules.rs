//! Loading scripts: each mod's own globals, `require`, and script columns.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use mlua::{Function, Lua, Table, Value};
use rustc_hash::FxHashMap;
use tafl_content::{Diagnostic, File, LIBRARY, Name, Scope};

use crate::api;
use crate::fault::{Fault, Result};
use crate::frozen;
use crate::host::{Access, Host};

pub(crate) struct Modules {
    /// The library, then the mods in load order. An owner is an index into this.
    owners: Vec<Arc<str>>,
    globals: RefCell<Vec<Table>>,
    /// By `mod:path`.
    loaded: RefCell<FxHashMap<Name, Module>>,
    /// By chunk name.
    files: RefCell<FxHashMap<String, Arc<File>>>,
    /// By the name that messages show.
    authors: RefCell<FxHashMap<String, Name>>,
}

#[derive(Clone)]
enum Module {
    Loading,
    Failed(Diagnostic),
    /// What it returned: for its own mod, for other mods' `require`, and for script columns.
    Loaded {
        own: Value,
        required: Value,
        column: Value,
    },
}

impl Modules {
    pub fn new(scope: &Scope) -> Self {
        let owners = [LIBRARY].into_iter().chain(scope.mods.iter().map(|owner| owner.id().as_str())).map(Arc::from);
        Self {
            owners: owners.collect(),
            globals: RefCell::default(),
            loaded: RefCell::default(),
            files: RefCell::default(),
            authors: RefCell::default(),
        }
    }

    pub fn owner_id(&self, owner: u16) -> &Arc<str> {
        &self.owners[usize::from(owner)]
    }

    pub fn owner(&self, id: &str) -> Option<u16> {
        self.owners.iter().position(|owner| **owner == *id).map(|index| index as u16)
    }

    pub fn globals(&self, owner: u16) -> Table {
        self.globals.borrow()[usize::from(owner)].clone()
    }

    pub fn file(&self, chunk: &str) -> Option<Arc<File>> {
        self.files.borrow().get(chunk).cloned()
    }

    /// The mod as whose script a file was loaded.
    pub fn author_of(&self, file: &Arc<File>) -> Name {
        self.authors.borrow().get(&file.shown).copied().unwrap_or_default()
    }

    pub fn is_globals(&self, table: &Table) -> bool {
        self.globals.borrow().contains(table)
    }

    pub fn has_seen(&self, file: &Arc<File>) -> bool {
        self.authors.borrow().contains_key(&file.shown)
    }

    /// Gives a file the name that Lua's messages use. Lua would cut a long one short.
    fn chunk_name(&self, owner: u16, file: &Arc<File>) -> String {
        const MAX_BYTES: usize = 55;
        let mut files = self.files.borrow_mut();
        let mut name = format!("{}:{}", self.owner_id(owner), file.path).replace(": ", ":");
        if name.len() > MAX_BYTES {
            name = format!("{}~{}", files.len(), &name[name.ceil_char_boundary(name.len() - MAX_BYTES + 8)..]);
        }
        files.insert(name.clone(), file.clone());
        self.authors.borrow_mut().insert(file.shown.clone(), Name::from(self.owner_id(owner)));
        name
    }
}

/// Gives the library and each mod globals of its own.
pub(crate) fn install(lua: &Lua, host: &Rc<Host>, data: &Table) -> Result<()> {
    let strict = lua.create_table()?;
    strict.raw_set("__metatable", false)?;
    strict
        .raw_set("__index", lua.create_function(|_, (globals, key): (Table, Value)| Ok(undefined(&globals, &key)?))?)?;
    for owner in 0..host.modules.owners.len() as u16 {
        let globals = lua.create_table()?;
        host.engine().standard.for_each(|name: Value, value: Value| globals.raw_set(name, value))?;
        globals.raw_set("_G", &globals)?;
        globals.raw_set("tafl", api::tafl_table(lua, host, owner, data)?)?;
        let require = move |lua: &Lua, host: &Host, name: Value| host.require(lua, owner, &host.string(&name)?);
        globals.raw_set("require", api::function(lua, host, "require", require)?)?;
        globals.set_metatable(Some(strict.clone()))?;
        host.modules.globals.borrow_mut().push(globals);
    }
    Ok(())
}

fn undefined(globals: &Table, key: &Value) -> Result<Value> {
    const WITHHELD: [&str; 10] =
        ["io", "os", "debug", "package", "coroutine", "load", "loadfile", "dofile", "collectgarbage", "warn"];
    let name = key.to_string()?;
    if WITHHELD.contains(&name.as_str()) {
        return Err(format!("`{name}` is not available to mods").into());
    }
    Err(Fault::unknown(format!("the global `{name}` is not defined"), &name, frozen::names(globals)))
}

impl Host {
    /// `name` is a file under the mod's `scripts/`, or begins with the id of a dependency or with `tafl`.
    pub fn require(&self, lua: &Lua, from: u16, name: &str) -> Result<Value> {
        let scope = &self.content.scope;
        let own = &**self.modules.owner_id(from);
        if name.contains(['/', '\\']) || name.split('.').any(str::is_empty) {
            return Err(format!(
                "`{name}` is not a module's name; write `folder.file` for scripts/folder/file.lua, or `other_mod.file`"
            )
            .into());
        }
        let path_in = |owner: &str, name: &str| {
            let folder = if owner == LIBRARY {
                "tafl/"
            } else if name.starts_with("tests.") {
                ""
            } else {
                "scripts/"
            };
            format!("{folder}{}.lua", name.replace('.', "/"))
        };
        let exists =
            |owner: &str, path: &str| scope.package(owner).is_some_and(|package| package.files.contains_key(path));
        let reaches = |other: &str| scope.get(own).map_or(other == LIBRARY, |own| own.reaches(other));
        let (owner, rest) = match name.split_once('.') {
            Some((first, rest)) if reaches(first) => (first, rest),
            _ => (own, name),
        };
        let path = path_in(owner, rest);
        if exists(owner, &path) {
            return match self.module(lua, Name::from(&format!("{owner}:{path}")))? {
                (value, _, _) if owner == own => Ok(value),
                (_, required, _) => Ok(required),
            };
        }
        let mut message = format!("there is no module `{name}`: `{owner}` has no file {path}");
        if let Some((first, _)) = name.split_once('.').filter(|(first, _)| !reaches(first)) {
            message += &format!(", and `{first}` is not among its dependencies in mod.toml");
        }
        let files = scope.package(owner).into_iter().flat_map(|package| package.files.keys());
        let known = files.filter_map(|path| Some(path.strip_suffix(".lua")?.split_once('/')?.1.replace('/', ".")));
        Err(Fault::unknown(message, rest, known))
    }

    /// What the script at `mod:path` returns, read-only.
    pub fn script(&self, lua: &Lua, target: Name) -> Result<Value> {
        Ok(self.module(lua, target)?.2)
    }

    /// What each script that has been loaded returned.
    pub fn module_values(&self) -> Vec<(Arc<File>, Value)> {
        let value = |(target, module): (&Name, &Module)| match module {
            Module::Loaded { own, .. } => Some((self.content.file(target)?.clone(), own.clone())),
            _ => None,
        };
        self.modules.loaded.borrow().iter().filter_map(value).collect()
    }

    fn module(&self, lua: &Lua, target: Name) -> Result<(Value, Value, Value)> {
        let known = self.modules.loaded.borrow().get(&target).cloned();
        let module = known.unwrap_or_else(|| {
            self.modules.loaded.borrow_mut().insert(target, Module::Loading);
            let module = self.nested(|| self.with_access(Access::Loading, || self.load(lua, target)));
            let module = module.unwrap_or_else(|fault| Module::Failed(self.diagnose_in(fault, target)));
            self.modules.loaded.borrow_mut().insert(target, module.clone());
            module
        });
        match module {
            Module::Loaded { own, required, column } => Ok((own, required, column)),
            Module::Failed(diagnostic) => Err(diagnostic.into()),
            Module::Loading => {
                Err(format!("`{target}` is needed while it is still loading; move what both need to a third file")
                    .into())
            }
        }
    }

    fn diagnose_in(&self, fault: Fault, target: Name) -> Diagnostic {
        let diagnostic = self.diagnose(fault);
        self.content.file(&target).map_or(diagnostic.clone(), |file| diagnostic.at(file.line(1)))
    }

    fn load(&self, lua: &Lua, target: Name) -> Result<Module> {
        let owner = target.split_once(':').and_then(|(id, _)| self.modules.owner(id));
        let (Some(owner), Some(file)) = (owner, self.content.file(&target)) else {
            return Err(format!("there is no script `{target}`").into());
        };
        let own: Value = self.compile(lua, owner, file, self.modules.globals(owner))?.call(())?;
        let (Value::Table(table), None) = (&own, self.object(&own)) else {
            return Ok(Module::Loaded { own: own.clone(), required: own.clone(), column: own });
        };
        let frozen = &self.engine().frozen;
        if table.has_metatable() {
            let column = Value::Table(frozen.freeze(lua, &target, table)?);
            return Ok(Module::Loaded { own, required: column.clone(), column });
        }
        let [required, column] = [(); 2].map(|()| self.guarded_copy(lua, &target, table));
        Ok(Module::Loaded {
            required: Value::Table(frozen.freeze_strict(lua, &target, &required?)?),
            column: Value::Table(frozen.freeze(lua, &target, &column?)?),
            own,
        })
    }

    /// A copy in which every plain table, however deep, is read-only.
    fn guarded_copy(&self, lua: &Lua, label: &str, table: &Table) -> Result<Table> {
        let mut faces = FxHashMap::default();
        let copy = lua.create_table()?;
        let mut waiting = vec![(table.clone(), copy.clone())];
        while let Some((from, to)) = waiting.pop() {
            for pair in from.pairs::<Value, Value>() {
                let (key, mut value) = pair?;
                crate::meter::charge(20)?;
                if let Some(inner) = value.as_table().filter(|inner| !inner.has_metatable()).cloned() {
                    let address = inner.to_pointer().addr();
                    if let std::collections::hash_map::Entry::Vacant(entry) = faces.entry(address) {
                        let contents = lua.create_table()?;
                        entry.insert(self.engine().frozen.freeze(lua, label, &contents)?);
                        waiting.push((inner, contents));
                    }
                    value = Value::Table(faces[&address].clone());
                }
                to.raw_set(key, value)?;
            }
        }
        Ok(copy)
    }

    pub fn compile(&self, lua: &Lua, owner: u16, file: &Arc<File>, globals: Table) -> Result<Function> {
        let text = file.text()?;
        let chunk = lua.load(text.strip_prefix('\u{feff}').unwrap_or(text)).set_mode(mlua::chunk::ChunkMode::Text);
        Ok(chunk
            .set_name(format!("={}", self.modules.chunk_name(owner, file)))
            .set_environment(globals)
            .into_function()?)
    }
}
