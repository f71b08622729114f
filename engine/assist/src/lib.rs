//! What an editor knows about a mod's Lua and TOML: completions, help, where things are declared, and indentation.
//!
//! It works from the `---@` comments of the API and of the mods, and from the schemas. It runs nothing, and knows
//! nothing of the screen.

mod classes;
mod declarations;
mod expressions;
mod lua;
mod stock;
mod symbol;
mod tables;
mod type_text;
pub mod typing;

use std::ops::Range;
use std::sync::Arc;

use tafl_content::Content;

use self::declarations::Declarations;
pub use self::declarations::Hook;
pub use self::symbol::{Cursor, Home, Parameter, Signature, Symbol};

pub struct Knowledge {
    declarations: Declarations,
}

impl Knowledge {
    pub fn new(content: Arc<Content>) -> Self {
        Self { declarations: Declarations::new(content) }
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.declarations.content
    }

    /// Every event, query and slot.
    pub fn hooks(&self) -> &[Hook] {
        &self.declarations.hooks
    }

    /// The word that the cursor is in, and what it could become: first all that begin like it, then all that hold it.
    pub fn completions(&self, cursor: Cursor) -> (Range<usize>, Vec<Symbol>) {
        let (word, mut found) = self.candidates(cursor);
        let typed = cursor.text[word.start..cursor.offset].to_lowercase();
        let mut seen = std::collections::HashSet::new();
        found.retain(|symbol| symbol.name.to_lowercase().contains(&typed) && seen.insert(symbol.name.clone()));
        found.sort_by_key(|symbol| (symbol.name != typed, !symbol.name.to_lowercase().starts_with(&typed)));
        (word, found)
    }

    /// What the word at the cursor names.
    pub fn symbol(&self, cursor: Cursor) -> Option<Symbol> {
        let (word, found) = self.candidates(cursor);
        found.into_iter().find(|symbol| symbol.name == cursor.text[word.clone()])
    }

    /// The function whose brackets the cursor is in, and which of its parameters is being written.
    pub fn call(&self, cursor: Cursor) -> Option<(Symbol, usize)> {
        cursor.is_lua().then(|| lua::call(&self.declarations, cursor))?
    }

    fn candidates(&self, cursor: Cursor) -> (Range<usize>, Vec<Symbol>) {
        match cursor.target.rsplit('.').next() {
            _ if cursor.is_lua() => lua::candidates(&self.declarations, cursor),
            Some("toml") => tables::candidates(self.content(), cursor),
            _ => (cursor.word(), Vec::new()),
        }
    }
}
