//! The modules that a script's text requires, for when it goes to another mod.

use crate::Name;
use crate::scope::Scope;

/// A script of the mod `from`, as the mod `to` must write it.
pub fn requalified(scope: &Scope, text: &str, from: Name, to: Name) -> String {
    with_owners(scope, text, (from, to), |owner, _| owner)
}

/// Like `requalified`. `new_owner` is given the mod and the path of each required file, and says where that will be.
pub(super) fn with_owners(
    scope: &Scope,
    text: &str,
    (from, to): (Name, Name),
    mut new_owner: impl FnMut(Name, &str) -> Name,
) -> String {
    let mut pieces = text.split("require");
    let mut result = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        result += "require";
        let Some((lead, name, rest)) = literal(piece) else {
            result += piece;
            continue;
        };
        let (owner, module) = match name.split_once('.') {
            Some((first, module)) if scope.package(first).is_some() => (Name::from(first), module),
            _ => (from, name),
        };
        let folder = if module.starts_with("tests.") { "" } else { "scripts/" };
        let paths = [".lua", "/init.lua"].map(|end| format!("{folder}{}{end}", module.replace('.', "/")));
        let path =
            paths.iter().find(|path| scope.package(&owner).is_some_and(|package| package.files.contains_key(*path)));
        let name = match path.map(|path| new_owner(owner, path)) {
            Some(new) if (new, from) == (owner, to) => name.into(),
            Some(new) if new == to => module.into(),
            Some(new) => format!("{new}.{module}"),
            None => name.to_owned(),
        };
        result.extend([lead, &name, rest]);
    }
    result
}

/// What follows `require`, if that is a string: all before its text, the text, and all after.
fn literal(piece: &str) -> Option<(&str, &str, &str)> {
    let quoted = piece.trim_start_matches([' ', '(']);
    let quote = quoted.chars().next().filter(|mark| ['"', '\''].contains(mark))?;
    let start = piece.len() - quoted.len() + 1;
    let end = start + piece[start..].find(quote)?;
    Some((&piece[..start], &piece[start..end], &piece[end..]))
}
