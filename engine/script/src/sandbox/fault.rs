use mlua::Value;
use tafl_content::{Diagnostic, Place, suggest};

use super::meter::{self, Stop};

pub(crate) type Result<T> = std::result::Result<T, Fault>;

/// Why a native function or a call into Lua failed.
#[derive(Debug)]
pub(crate) enum Fault {
    /// The caller did something wrong. It becomes a Lua error at the line that called the function.
    Misuse(String),
    Stopped(Stop),
    Raised(Box<Raised>),
    /// The compiler's message.
    Syntax(String),
    Diagnosed(Diagnostic),
}

/// An error that came out of Lua.
#[derive(Debug)]
pub(crate) struct Raised {
    /// What `error` was given.
    pub value: Value,
    /// The calls that were running, innermost first.
    pub frames: Vec<Frame>,
    /// What to point at if no frame is a mod's, as after a tail call.
    pub culprit: Option<Place>,
    pub is_stop: bool,
}

#[derive(Debug)]
pub(crate) struct Frame {
    pub chunk: String,
    pub line: usize,
}

impl Fault {
    pub fn unknown<S: AsRef<str>>(message: String, name: &str, known: impl IntoIterator<Item = S>) -> Self {
        // A spent budget stops the script at its next step.
        let known = known.into_iter().take_while(|_| meter::charge(100).is_ok());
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
            Self::Misuse(message) => Diagnostic::error("script-error", shortened(&message)).at(place()).into(),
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
        match error {
            mlua::Error::StackError => "there are too many values to handle at once".into(),
            other => Self::Misuse(other.to_string()),
        }
    }
}

impl From<Diagnostic> for Fault {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Diagnosed(diagnostic)
    }
}

pub(crate) fn shortened(message: &str) -> String {
    const MAX_BYTES: usize = 2_000;
    if message.len() > MAX_BYTES {
        format!("{}…", &message[..message.floor_char_boundary(MAX_BYTES)])
    } else {
        message.into()
    }
}
