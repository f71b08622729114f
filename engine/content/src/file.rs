use std::ops::Range;
use std::sync::{Arc, OnceLock};

use crate::diagnostic::{Diagnostic, Place};
use crate::document::{Node, SyntaxError};

/// One file of a mod, as it was when it was read.
pub struct File {
    /// The path inside its mod, with `/` between folders.
    pub path: String,
    /// The path that messages show.
    pub shown: String,
    pub bytes: Arc<[u8]>,
    /// A reload keeps an unchanged `File`, so each is parsed once.
    parsed: OnceLock<Result<Node, SyntaxError>>,
    /// Where each line but the first begins.
    line_starts: OnceLock<Vec<u32>>,
}

impl File {
    pub fn new(path: impl Into<String>, shown: impl Into<String>, bytes: impl Into<Arc<[u8]>>) -> Arc<Self> {
        Arc::new(Self {
            path: path.into(),
            shown: shown.into(),
            bytes: bytes.into(),
            parsed: OnceLock::new(),
            line_starts: OnceLock::new(),
        })
    }

    /// The whole text, byte order mark included, so that spans are offsets into the bytes.
    pub fn text(self: &Arc<Self>) -> Result<&str, Diagnostic> {
        std::str::from_utf8(&self.bytes).map_err(|error| {
            let start = error.valid_up_to();
            Diagnostic::error("encoding", "this file is not UTF-8 text")
                .at(self.place(start..start))
                .hint("save it with the encoding UTF-8")
        })
    }

    pub(crate) fn toml(self: &Arc<Self>) -> Result<&Node, Diagnostic> {
        let parsed = match self.parsed.get() {
            Some(parsed) => parsed,
            None => {
                let text = self.text()?;
                self.parsed.get_or_init(|| Node::parse(text))
            }
        };
        parsed.as_ref().map_err(|error| {
            let place = self.place(error.span.clone());
            let line = String::from_utf8_lossy(&self.bytes[self.line(place.line()).span]);
            let slips = [
                ("“”‘’„", "use straight quotes"),
                ("\u{a0}", "this line has a no-break space; use a plain one"),
                ("\\", "write a path with `/`, and a backslash as `\\\\`"),
            ];
            let hint =
                slips.into_iter().find(|(signs, _)| line.contains(|c| signs.contains(c))).map(|(_, hint)| hint.into());
            Diagnostic::error("toml-syntax", format!("invalid TOML: {}", error.message)).at(place).maybe_hint(hint)
        })
    }

    /// In lower case.
    pub fn extension(&self) -> String {
        extension(&self.path)
    }

    /// The file as a whole, with no line to quote.
    pub fn itself(&self) -> Place {
        Self::new(&self.path, &self.shown, Vec::new()).line(1)
    }

    /// It is Lua or TOML.
    pub fn is_rule(&self) -> bool {
        self.is_lua() || self.extension() == "toml"
    }

    pub fn is_lua(&self) -> bool {
        self.path.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case("lua"))
    }

    /// Whether it has been parsed as TOML yet.
    pub fn is_parsed(&self) -> bool {
        self.parsed.get().is_some()
    }

    pub fn place(self: &Arc<Self>, span: Range<usize>) -> Place {
        Place { file: self.clone(), span }
    }

    /// The text of a line, counted from 1, without its indentation.
    pub fn line(self: &Arc<Self>, number: usize) -> Place {
        let start_of = |number: usize| match number.checked_sub(2) {
            Some(index) => self.line_starts().get(index).map_or(self.bytes.len(), |start| *start as usize),
            None => 0,
        };
        let before = start_of(number);
        let line = &self.bytes[before..start_of(number.max(1).saturating_add(1))];
        let start = before + line.trim_ascii_end().len() - line.trim_ascii().len();
        self.place(start..start + line.trim_ascii().len())
    }

    /// The number of the line that holds this byte.
    pub(crate) fn line_at(&self, offset: usize) -> usize {
        1 + self.line_starts().partition_point(|start| *start as usize <= offset)
    }

    fn line_starts(&self) -> &[u32] {
        let find =
            || (1..).zip(self.bytes.iter()).filter(|(_, byte)| **byte == b'\n').map(|(start, _)| start).collect();
        self.line_starts.get_or_init(find)
    }
}

pub(crate) fn extension(path: &str) -> String {
    path.rsplit_once('.').map_or(String::new(), |(_, end)| end.to_ascii_lowercase())
}

impl std::fmt::Debug for File {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.shown)
    }
}
