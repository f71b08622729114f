//! Loading scripts: each mod's own globals, `require`, and script columns.

use crate::state::modules::{Module, Modules};
use std::cell::{OnceCell, RefCell};
use std::sync::Arc;

use mlua::{Function, Lua, Table, Value};
use tafl_content::{Diagnostic, File, LIBRARY, Name, Scope};

use crate::host::{Access, Host};
use crate::sandbox::{self, Fault, Result, frozen};
use crate::standard::probes;
use crate::{api, revision_1};

impl Modules {
    pub fn new(scope: &Scope) -> Self {
        let owners = [LIBRARY].into_iter().chain(scope.mods.iter().map(|owner| owner.id().as_str())).map(Arc::from);
        Self {
            keys: owners.clone().map(tafl_world::Key::Text).collect(),
            owners: owners.collect(),
            globals: RefCell::default(),
            strict: OnceCell::new(),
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

    pub fn globals_so_far(&self) -> Vec<(u16, Table)> {
        self.globals.borrow().iter().map(|(owner, globals)| (*owner, globals.clone())).collect()
    }

    pub fn file(&self, chunk: &str) -> Option<Arc<File>> {
        self.files.borrow().get(chunk).map(|(file, _)| file.clone())
    }

    pub fn owner_of_chunk(&self, chunk: &str) -> Option<u16> {
        self.files.borrow().get(chunk).map(|(_, owner)| *owner)
    }

    /// The mod as whose script a file was loaded.
    pub fn author_of(&self, file: &Arc<File>) -> Name {
        self.authors.borrow().get(&file.shown).copied().unwrap_or_default()
    }

    pub fn is_globals(&self, table: &Table) -> bool {
        self.globals.borrow().values().any(|globals| globals == table)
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
        files.insert(name.clone(), (file.clone(), owner));
        self.authors.borrow_mut().insert(file.shown.clone(), Name::from(self.owner_id(owner)));
        name
    }
}

fn undefined(_: &Lua, host: &Host, (globals, key): (Value, Value)) -> Result<Value> {
    let name = frozen::key_words(&key);
    if host.behaviour().allows_probes && (probes::is_absent_global(&name) || !key.is_string()) {
        return Ok(Value::Nil);
    }
    if probes::WITHHELD.contains(&name.as_str()) {
        return Err(format!("`{name}` is not available to mods").into());
    }
    Err(Fault::unknown(
        format!("the global `{name}` is not defined"),
        &name,
        frozen::names(frozen::table_of(&globals)?),
    ))
}

/// What `require` takes, in its own mod, for the script at `path`.
fn module_name(owner: &str, path: &str) -> String {
    let name = path.strip_prefix("scripts/").unwrap_or(path);
    let name = name.rsplit_once('.').map_or(name, |(name, _)| name);
    let name = name.strip_suffix("/init").filter(|_| owner != LIBRARY).unwrap_or(name);
    name.replace('/', ".")
}

/// A script without a byte order mark, and without a first line such as `#!/usr/bin/lua`, which is for the shell.
pub(crate) fn code_in(text: &str) -> &str {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    if text.starts_with("#!") { &text[text.find('\n').unwrap_or(text.len())..] } else { text }
}

impl Host {
    /// The library and each mod have globals of their own.
    pub fn globals(&self, lua: &Lua, owner: u16) -> Result<Table> {
        if let Some(globals) = self.modules.globals.borrow().get(&owner) {
            return Ok(globals.clone());
        }
        if self.modules.strict.get().is_none() {
            let strict = lua.create_table_from([("__index", api::function(lua, self, "", undefined)?)])?;
            strict.raw_set("__metatable", false)?;
            let _ = self.modules.strict.set(strict);
        }
        let globals = lua.create_table()?;
        api::copy_into(&self.engine().standard.globals, &globals)?;
        globals.raw_set("_G", &globals)?;
        globals.raw_set("tafl", api::tafl_table(lua, self, owner)?)?;
        let require = move |lua: &Lua, host: &Host, name: Value| host.require(lua, owner, &host.text(&name)?);
        globals.raw_set("require", api::function(lua, self, "require", require)?)?;
        globals.set_metatable(self.modules.strict.get().cloned())?;
        self.modules.globals.borrow_mut().insert(owner, globals.clone());
        Ok(globals)
    }

    /// Whether the running script is this mod's, or that of one which it builds on, such as its library of classes.
    pub fn is_called_by(&self, lua: &Lua, owner: u16) -> bool {
        self.calling_mod(lua).is_some_and(|caller| {
            let owner_mod = self.content.scope.get(self.modules.owner_id(owner));
            caller == owner || owner_mod.is_some_and(|own| own.builds_on(Name::from(self.modules.owner_id(caller))))
        })
    }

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
        let find = |owner: &str, path: &str| Some(scope.package(owner)?.find(path)?.path.as_str());
        let reaches = |other: &str| scope.get(own).map_or(other == LIBRARY, |own| own.reaches(other));
        let (owner, rest) = match name.split_once('.') {
            Some((first, rest)) if reaches(first) => (first, rest),
            _ => (own, name),
        };
        let path = path_in(owner, rest);
        let in_folder =
            || Some(path_in(owner, &format!("{rest}.init"))).filter(|_| self.behaviour().has_ordinary_tables);
        if let Some(path) = find(owner, &path).or_else(|| find(owner, &in_folder()?)) {
            return match self.module(lua, Name::from(&format!("{owner}:{path}")))? {
                (value, _, _) if owner == own => Ok(value),
                (_, required, _) => Ok(required),
            };
        }
        let mut message = format!("there is no module `{name}`: `{owner}` has no file {path}");
        if let Some((first, _)) = name.split_once('.').filter(|(first, _)| !reaches(first)) {
            message += &format!(", and `{first}` is not among its dependencies in mod.toml");
        }
        let has_it = |other: &Name| reaches(other) && find(other, &path_in(other, name)).is_some();
        if let Some(other) = scope.mods.iter().map(|member| member.id()).chain([LIBRARY.into()]).find(has_it) {
            return Err(format!("{message}; did you mean `{other}.{name}`?").into());
        }
        let files = scope.package(owner).into_iter().flat_map(|package| package.files.keys());
        let known = files.filter_map(|path| Some(path.strip_suffix(".lua")?.split_once('/')?.1.replace('/', ".")));
        Err(Fault::unknown(message, rest, known))
    }

    /// What the script at `mod:path` returns, read-only.
    pub fn script(&self, lua: &Lua, target: Name) -> Result<Value> {
        let (.., script) = self.module(lua, target)?;
        self.watch_script(&script);
        Ok(script)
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
            // A stop may be the fault of the move that needed the module, so a later one tries again.
            match &module {
                Module::Failed(problem) if problem.is_stop => self.modules.loaded.borrow_mut().remove(&target),
                _ => self.modules.loaded.borrow_mut().insert(target, module.clone()),
            };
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
        self.diagnose(fault).maybe_at(self.content.file(&target).map(|file| file.line(1)))
    }

    fn load(&self, lua: &Lua, target: Name) -> Result<Module> {
        let owner = target.split_once(':').and_then(|(id, _)| self.modules.owner(id));
        let (Some(owner), Some(file)) = (owner, self.content.file(&target)) else {
            return Err(format!("there is no script `{target}`").into());
        };
        let chunk = self.compile(lua, owner, file, &self.globals(lua, owner)?)?;
        let own: Value = match target.split_once(':').filter(|_| self.behaviour().has_ordinary_tables) {
            Some((id, path)) => sandbox::call(lua, &chunk, (module_name(id, path), path))?,
            None => sandbox::call(lua, &chunk, ())?,
        };
        let (Value::Table(table), None) = (&own, self.object(&own)) else {
            return Ok(Module::Loaded { own: own.clone(), required: own.clone(), column: own });
        };
        let face = |is_strict: bool| {
            sandbox::call::<Table>(lua, &self.engine().standard.new_face, (table, owner, target.as_str(), is_strict))
        };
        let (required, column) = match frozen::contents(lua, table)? {
            _ if !self.behaviour().has_ordinary_tables => revision_1::module_faces(lua, self, &target, table)?,
            Some(_) => (table.clone(), table.clone()),
            None => (face(true)?, face(false)?),
        };
        Ok(Module::Loaded { required: Value::Table(required), column: Value::Table(column), own })
    }

    pub fn compile(&self, lua: &Lua, owner: u16, file: &Arc<File>, globals: &Table) -> Result<Function> {
        let code = code_in(file.text()?);
        self.chunks.forget_addresses();
        sandbox::compile(lua, &self.modules.chunk_name(owner, file), code, globals).map_err(|fault| match fault {
            Fault::Stopped(_) => self.diagnose(fault).at(file.line(1)).note("it was still being compiled").into(),
            other => other,
        })
    }
}
