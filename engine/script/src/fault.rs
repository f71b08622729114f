//! From whatever went wrong in Lua to a diagnostic that points at a mod's file and line.

use std::sync::Arc;

use tafl_content::{Diagnostic, File, LIBRARY, Place, suggest};

use crate::host::Host;

pub(crate) type Result<T> = std::result::Result<T, Fault>;

/// Why a native function failed. It becomes a Lua error at the line that called the function.
#[derive(Debug)]
pub(crate) enum Fault {
    /// The caller did something wrong.
    Misuse(String),
    Lua(Box<mlua::Error>),
}

impl Fault {
    pub fn unknown<S: AsRef<str>>(message: String, name: &str, known: impl IntoIterator<Item = S>) -> Self {
        // A spent budget stops the script at its next step.
        let known = known.into_iter().inspect(|_| drop(crate::meter::charge(100)));
        Self::Misuse(suggest(name, known).map_or(message.clone(), |hint| format!("{message}; {hint}")))
    }

    /// Says what the misuse was part of.
    pub fn within(self, what: &str) -> Self {
        match self {
            Self::Misuse(message) => Self::Misuse(format!("{what}: {message}")),
            other => other,
        }
    }

    /// Gives a misuse a place, for when no Lua is running that could give it one.
    pub fn at(self, place: impl FnOnce() -> Place) -> Self {
        match self {
            Self::Misuse(message) => Diagnostic::error("script-error", message).at(place()).into(),
            other => other,
        }
    }
}

impl From<String> for Fault {
    fn from(message: String) -> Self {
        Self::Misuse(message)
    }
}

impl From<&str> for Fault {
    fn from(message: &str) -> Self {
        Self::Misuse(message.into())
    }
}

impl From<tafl_world::Error> for Fault {
    fn from(error: tafl_world::Error) -> Self {
        Self::Misuse(error.to_string())
    }
}

impl From<mlua::Error> for Fault {
    fn from(error: mlua::Error) -> Self {
        Self::Lua(error.into())
    }
}

impl From<Diagnostic> for Fault {
    fn from(diagnostic: Diagnostic) -> Self {
        mlua::Error::external(diagnostic).into()
    }
}

impl From<Fault> for mlua::Error {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Misuse(message) => {
                let _ = crate::meter::charge(200 + message.len());
                Self::runtime(shortened(&message))
            }
            Fault::Lua(error) => *error,
        }
    }
}

fn shortened(message: &str) -> String {
    const MAX_BYTES: usize = 2_000;
    if message.len() > MAX_BYTES {
        format!("{}…", &message[..message.floor_char_boundary(MAX_BYTES)])
    } else {
        message.into()
    }
}

/// A message without the engine's own place and names in it.
pub(crate) fn tidied(message: &str) -> String {
    let rest = message.strip_prefix(PRELUDE).and_then(|rest| Some(rest.split_once(": ")?.1));
    rest.map_or(message.into(), |rest| rest.replace("'raw_", "'").split(" (local '").next().unwrap_or_default().into())
}

/// An error's own words, and the deepest traceback that it carries.
pub(crate) fn unwrap(error: &mlua::Error) -> (String, Option<&str>) {
    match error {
        mlua::Error::CallbackError { traceback, cause } => {
            let (message, deeper) = unwrap(cause);
            (message, deeper.or(Some(traceback)))
        }
        mlua::Error::RuntimeError(text) => match text.rsplit_once("\nstack traceback:") {
            Some((message, traceback)) => (message.into(), Some(traceback)),
            None => (text.clone(), None),
        },
        mlua::Error::SyntaxError { message, .. } => (message.clone(), None),
        mlua::Error::MemoryError(_) => {
            (crate::meter::reason().unwrap_or("the script was stopped: it used up its memory".into()), None)
        }
        other => (other.downcast_ref::<Diagnostic>().map_or_else(|| other.to_string(), Diagnostic::summary), None),
    }
}

impl Host {
    pub fn diagnose(&self, fault: Fault) -> Diagnostic {
        const MOST_FRAMES: usize = 8;
        let error = mlua::Error::from(fault);
        if let Some(diagnostic) = error.chain().find_map(|cause| cause.downcast_ref::<Diagnostic>()) {
            return diagnostic.clone();
        }
        let (text, traceback) = unwrap(&error);
        let own = self.locate(&text);
        let message = own.as_ref().map_or(text.as_str(), |(_, _, rest)| rest);
        let message = &match message.split_once(": 0x") {
            // An address would differ from run to run.
            Some((kind @ ("table" | "function" | "entity"), _)) => {
                format!("`error` was given no message, but a value of the type {kind}")
            }
            _ if ["", "nil"].contains(&message) => "`error` was given no message".into(),
            _ => shortened(&tidied(message)),
        };
        let mut frames: Vec<_> = traceback.unwrap_or_default().lines().filter_map(|l| self.locate(l.trim())).collect();
        frames.dedup_by_key(|(file, line, _)| (file.shown.clone(), *line));
        // A mistake shows up in the library, but it is made in the mod that called it.
        let library = self.content.scope.package(LIBRARY);
        let in_mod =
            |file: &Arc<File>| !library.and_then(|l| l.files.get(&file.path)).is_some_and(|f| Arc::ptr_eq(f, file));
        let places = || own.iter().chain(&frames);
        let is_syntax = matches!(error, mlua::Error::SyntaxError { .. });
        let (headline, details) = message.split_once('\n').unwrap_or((message, ""));
        let mut diagnostic = Diagnostic::error(if is_syntax { "lua-syntax" } else { "script-error" }, headline);
        if !details.is_empty() {
            diagnostic = diagnostic.note(details);
        }
        if let Some((file, line, _)) = places().find(|(file, ..)| in_mod(file)).or(places().next()) {
            diagnostic = diagnostic.at(file.line(*line));
        }
        if frames.iter().filter(|(file, ..)| in_mod(file)).count() > 1 {
            let lines = frames.iter().take(MOST_FRAMES).map(|(file, line, _)| format!("\n{}:{line}", file.shown));
            diagnostic = diagnostic.note(format!("traceback, innermost call first:{}", lines.collect::<String>()));
        }
        diagnostic
    }

    /// Reads `CHUNK:LINE: rest`.
    fn locate<'a>(&self, text: &'a str) -> Option<(Arc<File>, usize, &'a str)> {
        let (position, rest) = text.split_once(": ")?;
        let (chunk, line) = position.rsplit_once(':')?;
        Some((self.modules.file(chunk)?, line.parse().ok()?, rest))
    }

    /// Where a Lua function is defined.
    pub fn place_of(&self, function: &mlua::Function) -> Option<Place> {
        let info = function.info();
        Some(self.modules.file(&info.short_src?)?.line(info.line_defined?))
    }

    /// The line of a mod that called the running native function.
    pub fn caller(&self, lua: &mlua::Lua) -> Option<Place> {
        let frame = |level| {
            lua.inspect_stack(level, |frame| {
                Some(self.modules.file(&frame.source().short_src?)?.line(frame.current_line()?))
            })
        };
        (1..).map_while(frame).flatten().next()
    }
}

/// The chunk name of the engine's own Lua.
pub(crate) const PRELUDE: &str = "[engine]";
