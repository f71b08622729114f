//! From whatever went wrong in Lua to a diagnostic that points at a mod's file and line.

use crate::state::output::Warnings;
use std::sync::Arc;

use mlua::{Function, Lua, Value};
use tafl_content::{Diagnostic, File, LIBRARY, Name, Place};

use crate::host::Host;
use crate::sandbox::{self, Fault, Frame, PRELUDE, Raised, shortened, stack};
use crate::standard::probes;
use crate::values::handle::Handle;

/// A message without the engine's own place and names in it.
pub(crate) fn tidied(message: &str) -> String {
    let rest = message.strip_prefix(PRELUDE).and_then(|rest| Some(rest.split_once(": ")?.1));
    rest.map_or(message.into(), |rest| rest.replace("'raw_", "'").split(" (local '").next().unwrap_or_default().into())
}

/// Says so if the nil that Lua complains of, in this line of a script, is something that mods lack.
fn explained(message: String, line: &str) -> String {
    let nil = message.split_once(" a nil value (").and_then(|(_, rest)| rest.strip_suffix("')")?.split_once(" '"));
    match nil {
        Some(("global", name)) if probes::WITHHELD.contains(&name) => format!("`{name}` is not available to mods"),
        Some(("global", name)) if probes::is_absent_global(name) => format!("`{name}` is not part of Lua 5.4"),
        Some(("field", name)) => probes::libraries_without(name)
            .find(|library| line.contains(&format!("{library}.{name}")))
            .map_or_else(|| message.clone(), |library| format!("`{library}` has no `{name}`")),
        _ => message,
    }
}

impl Host {
    pub fn diagnose(&self, fault: Fault) -> Diagnostic {
        match fault {
            Fault::Diagnosed(diagnostic) => diagnostic,
            Fault::Misuse(message) => self.describe("script-error", &message, &[]),
            Fault::Syntax(message) => self.describe("lua-syntax", &message, &[]),
            Fault::Stopped(why) => Diagnostic::error("script-error", why.words()).stopping(),
            Fault::Raised(raised) => {
                let Raised { value, frames, culprit, is_stop } = *raised;
                let diagnostic = self.describe("script-error", &self.error_words(&value), &frames).maybe_at(culprit);
                if is_stop { diagnostic.stopping() } else { diagnostic }
            }
        }
    }

    fn error_words(&self, error: &Value) -> String {
        let lua = self.lua.upgrade();
        let own_words = |table| match stack::metafield(&lua, table, "__tostring") {
            Ok(Value::Function(words)) => sandbox::call::<mlua::LuaString>(&lua, &words, table).ok(),
            _ => None,
        };
        let kind = match error {
            Value::Nil => return String::new(),
            Value::Table(table) if let Some(words) = own_words(table) => return words.to_string_lossy(),
            Value::Table(_) | Value::Function(_) => error.type_name(),
            Value::LightUserData(_) if matches!(Handle::of(error), Some(Handle::Entity(_))) => "entity",
            Value::LightUserData(_) => "table",
            plain => return self.text_of(plain),
        };
        format!("`error` was given no message, but a value of the type {kind}")
    }

    fn describe(&self, code: &'static str, text: &str, frames: &[Frame]) -> Diagnostic {
        const MOST_FRAMES: usize = 8;
        let own = self.locate(text);
        let source = own.as_ref().and_then(|((file, line), _)| file.text().ok()?.lines().nth(line.checked_sub(1)?));
        let message = match own.as_ref().map_or(text, |(_, rest)| rest) {
            "" => "`error` was given no message".into(),
            message => explained(shortened(&tidied(message)), source.unwrap_or_default()),
        };
        let (headline, details) = message.split_once('\n').unwrap_or((&message, ""));
        let mut diagnostic = Diagnostic::error(code, headline);
        if !details.is_empty() {
            diagnostic = diagnostic.note(details);
        }
        let mut frames: Vec<_> =
            frames.iter().filter_map(|frame| Some((self.modules.file(&frame.chunk)?, frame.line))).collect();
        frames.dedup_by_key(|(file, line)| (file.shown.clone(), *line));
        // A mistake shows up in the library, but it is made in the mod that called it.
        let library = self.content.scope.package(LIBRARY);
        let in_mod =
            |file: &Arc<File>| !library.and_then(|l| l.files.get(&file.path)).is_some_and(|f| Arc::ptr_eq(f, file));
        let places = || own.iter().map(|(place, _)| place).chain(&frames);
        if let Some((file, line)) = places().find(|(file, _)| in_mod(file)).or(places().next()) {
            diagnostic = diagnostic.at(file.line(*line));
        }
        if frames.iter().filter(|(file, _)| in_mod(file)).count() > 1 {
            let lines = frames.iter().take(MOST_FRAMES).map(|(file, line)| format!("\n{}:{line}", file.shown));
            diagnostic = diagnostic.note(format!("traceback, innermost call first:{}", lines.collect::<String>()));
        }
        diagnostic
    }

    /// Reads `CHUNK:LINE: rest`.
    fn locate<'a>(&self, text: &'a str) -> Option<((Arc<File>, usize), &'a str)> {
        let (position, rest) = text.split_once(": ")?;
        let (chunk, line) = position.rsplit_once(':')?;
        Some(((self.modules.file(chunk)?, line.parse().ok()?), rest))
    }

    /// Points at `function` for a fault that has no line of its own, as after a tail call or a failed allocation.
    #[cold]
    pub fn blame(&self, fault: Fault, function: &Function) -> Fault {
        self.diagnose(fault).maybe_at(self.place_of(function)).into()
    }

    /// Where a Lua function is defined.
    pub fn place_of(&self, function: &Function) -> Option<Place> {
        let info = function.info();
        Some(self.modules.file(&info.short_src?)?.line(info.line_defined?))
    }

    /// The line of a script that called the running native function.
    pub fn caller(&self, lua: &Lua) -> Option<Place> {
        running_scripts(lua, |chunk, line| Some(self.modules.file(chunk)?.line(line))).next()
    }

    /// The mod whose script called the running native function.
    pub fn calling_mod(&self, lua: &Lua) -> Option<u16> {
        running_scripts(lua, |chunk, _| self.modules.owner_of_chunk(chunk)).next()
    }

    /// The lines of mods that are running, the innermost first, each with its mod.
    pub fn running_lines(&self, lua: &Lua) -> Vec<(Name, Place)> {
        let line = |chunk: &str, line| {
            let owner = Name::from(self.modules.owner_id(self.modules.owner_of_chunk(chunk)?));
            Some((owner, self.modules.file(chunk)?.line(line)))
        };
        running_scripts(lua, line).filter(|(owner, _)| *owner != LIBRARY).collect()
    }

    /// Keeps a warning about the calling line, once. A script may repeat itself for ever, so only the first few count.
    pub fn warn(&self, warning: impl FnOnce() -> Option<Diagnostic>) {
        const MOST_RAISED: usize = 200;
        let mut warnings = self.warnings.borrow_mut();
        if warnings.raised < MOST_RAISED
            && let Some(warning) = warning()
        {
            warnings.raised += 1;
            warnings.all.push(warning.maybe_at(self.caller(&self.lua.upgrade())));
        }
    }
}

/// What `read` makes of each running call's chunk and line, the innermost first.
fn running_scripts<T>(lua: &Lua, read: impl Fn(&str, usize) -> Option<T>) -> impl Iterator<Item = T> {
    /// Each level takes Lua longer to reach than the last.
    const MOST_LEVELS: usize = 40;
    let frame = move |level| lua.inspect_stack(level, |frame| read(&frame.source().short_src?, frame.current_line()?));
    (1..MOST_LEVELS).map_while(frame).flatten()
}

impl Warnings {
    pub fn extend(&mut self, more: tafl_content::Diagnostics) {
        self.all.extend(more);
    }

    pub fn take_new(&mut self) -> Vec<Diagnostic> {
        self.all[std::mem::replace(&mut self.told, self.all.len())..].to_vec()
    }
}
