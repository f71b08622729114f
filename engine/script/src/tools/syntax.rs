//! Finding a syntax error in a script that nobody has saved yet.

use crate::sandbox::meter::{self, Budget};
use crate::sandbox::{self, Fault, Heap};

/// The line, from 1, and what Lua says of it. Nothing is run.
pub fn syntax_error(source: &str) -> Option<(usize, String)> {
    let lua = sandbox::new_lua().ok()?;
    let _heap = Heap::install(&lua);
    let compiled = meter::run(&lua, Budget::PLAY, || sandbox::compile(&lua, "", source, &lua.globals()).map(drop));
    let Err(Fault::Syntax(message)) = compiled else { return None };
    let (line, message) = message.strip_prefix(':')?.split_once(": ")?;
    Some((line.parse().ok()?, message.replace("near <eof>", "at the end")))
}

#[cfg(test)]
mod tests {
    use super::syntax_error;

    #[test]
    fn it_names_the_line_and_runs_nothing() {
        assert_eq!(syntax_error("error('ran')"), None);
        assert_eq!(syntax_error("local a\nlocal = 1"), Some((2, "<name> expected near '='".into())));
    }
}
