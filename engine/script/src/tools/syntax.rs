//! What can be told of a script without running it.

use std::collections::BTreeMap;

use mlua::{Function, Lua};

use super::lexer::{Token, tokens};
use crate::loading::modules::code_in;
use crate::sandbox::meter::{self, Budget};
use crate::sandbox::{self, Fault, Heap, Result};

fn compiled<T>(source: &str, read: impl FnOnce(&Lua, Function) -> Result<T>) -> Result<T> {
    let lua = sandbox::new_lua()?;
    let _heap = Heap::install(&lua);
    meter::run(&lua, Budget::PLAY, || read(&lua, sandbox::compile(&lua, "", code_in(source), &lua.globals())?))
}

/// The lines that can run, and for each whether it can do so in a function and not only as its file loads. A line
/// that only closes a block is left out. A script that does not compile has none.
pub fn code_lines(source: &str) -> BTreeMap<usize, bool> {
    let is_closing = |(token, piece): (Token, &str)| {
        token == Token::Comment || ["end", "else", ")", "}", ",", ";", ""].contains(&piece.trim())
    };
    let mut lines = compiled(source, |lua, chunk| sandbox::lines_of(lua, &chunk)).unwrap_or_default();
    for (number, _) in (1..).zip(source.lines()).filter(|(_, line)| tokens(line).all(is_closing)) {
        lines.remove(&number);
    }
    lines
}

/// The line, from 1, and what Lua says of it.
pub fn syntax_error(source: &str) -> Option<(usize, String)> {
    let Err(Fault::Syntax(message)) = compiled(source, |_, _| Ok(())) else { return None };
    let (line, message) = message.strip_prefix(':')?.split_once(": ")?;
    Some((line.parse().ok()?, message.replace("near <eof>", "at the end")))
}

#[cfg(test)]
mod tests {
    use super::{code_lines, syntax_error};

    #[test]
    fn only_lines_that_can_run_are_code() {
        let source = "local a = 1\n\n-- a note\nlocal function f(b)\n  if b then\n    return a\n  else\n    return 2\n  end\nend\nreturn f";
        assert_eq!(Vec::from_iter(code_lines(source)), [(1, false), (5, true), (6, true), (8, true), (11, false)]);
    }

    #[test]
    fn it_names_the_line_and_runs_nothing() {
        assert_eq!(syntax_error("error('ran')"), None);
        assert_eq!(syntax_error("local a\nlocal = 1"), Some((2, "<name> expected near '='".into())));
    }
}
