//! Resolving what a file says to a row or to another file.

use super::gather::{Draft, Drafts, Entry};
use crate::content::{ByName, Shape};
use crate::diagnostic::Diagnostic;
use crate::mods::{EDITS, Mod};
use crate::schema::FileKind;
use crate::scope::Scope;
use crate::{Name, suggest};

#[derive(Clone, Copy)]
pub(super) struct Linker<'a> {
    pub scope: &'a Scope,
    pub shapes: &'a ByName<Shape>,
    pub drafts: &'a Drafts<'a>,
    /// The mod that wrote the value.
    pub author: &'a Mod,
    /// The mod that defines the row that holds the value.
    pub host: Name,
}

impl<'a> Linker<'a> {
    /// A row of `table`, or of a table that extends it.
    pub fn row(&self, table: Name, written: &str, file: &crate::File) -> Result<Name, Diagnostic> {
        let (shape, draft) = self.any_row(table, written, file)?;
        if !shape.lineage.contains(&table) {
            return Err(Diagnostic::error("wrong-table", format!("`{written}` is not a row of `{table}`")));
        }
        if let Some(Entry { author, header }) = draft.removal() {
            return Err(Diagnostic::error(
                "removed-row",
                format!("`{}` has been removed by `{}`", draft.path, author.id()),
            )
            .hint("patch this value too, so that it names another row")
            .note(format!("the row is removed at {}", header.key_place())));
        }
        if draft.is_abstract() {
            let message = format!("`{written}` is abstract: other rows can only extend it");
            return Err(Diagnostic::error("abstract-row", message));
        }
        Ok(draft.path)
    }

    /// Resolves `mod.table.row`, `table.row`, or a bare id in `table` or in a table that extends it.
    pub fn any_row(
        &self,
        table: Name,
        written: &str,
        file: &crate::File,
    ) -> Result<(&'a Shape, &'a Draft<'a>), Diagnostic> {
        let (shape, draft) = self.look_up(table, written)?;
        let Entry { author: definer, header } = draft.definition;
        if !draft.is_known_to(self.author, file) {
            let origin = format!("`{}` defines this row, at {}", definer.id(), header.key_place());
            return Err(self.author.undeclared(&definer.id()).note(origin));
        }
        Ok((shape, draft))
    }

    fn look_up(&self, table: Name, written: &str) -> Result<(&'a Shape, &'a Draft<'a>), Diagnostic> {
        let (qualifier, id) = written.rsplit_once('.').unwrap_or(("", written));
        let id = Name::from(id);
        let holding = |shape: &'a Shape| Some((shape, self.drafts.meant(shape.path, id, self.author)?));
        if let Some(found) = self.shapes.get(&table).filter(|_| qualifier.is_empty()).and_then(holding) {
            return Ok(found);
        }
        if let Some((owner, _)) = qualifier.split_once('.').filter(|(owner, _)| !self.author.reaches(owner)) {
            return Err(self.author.undeclared(owner));
        }
        let named = |shape: &&Shape| match qualifier {
            "" => shape.lineage.contains(&table),
            _ => {
                let (owner, name) = qualifier.split_once('.').unwrap_or((&shape.owner, qualifier));
                shape.path == qualifier || shape.name == qualifier || shape.was_named(owner, name)
            }
        };
        let tables = || self.shapes.values().filter(named).filter(|s| s.path == table || self.author.reaches(&s.owner));
        let mut found: Vec<_> = tables().filter_map(holding).collect();
        for nearest in [self.author.id(), self.host] {
            if found.iter().any(|(shape, _)| shape.owner == nearest) {
                found.retain(|(shape, _)| shape.owner == nearest);
            }
        }
        match found[..] {
            [only] => Ok(only),
            [] => {
                let place = if qualifier.is_empty() { table.as_str() } else { qualifier };
                Err(Diagnostic::error("unknown-row", format!("`{place}` has no row `{id}`")).maybe_hint(
                    self.drafts.suggest(&id, tables().flat_map(|shape| self.drafts.tables[&shape.path].keys())),
                ))
            }
            [(_, a), (_, b), ..] => Err(Diagnostic::error("ambiguous-row", format!("`{written}` names several rows"))
                .hint(format!("write `{}` or `{}`", a.path, b.path))),
        }
    }
}

/// Resolves `path` or `mod:path` to `mod:path`.
pub(super) fn find_file(
    scope: &Scope,
    author: &Mod,
    host: Name,
    kind: FileKind,
    written: &str,
) -> Result<Name, Diagnostic> {
    let own = author.id();
    let default_owner = if own == EDITS && !author.package.files.contains_key(written) { host } else { own };
    let (owner, path) = written.split_once(':').unwrap_or((&default_owner, written));
    let path = path.replace('\\', "/");
    let path = path.trim_start_matches("./");
    if path.starts_with('/') || path.split('/').any(|part| part == "..") {
        return Err(Diagnostic::error("outside-mod", format!("`{written}` leads outside its mod"))
            .hint("a dependency's file is written `other_mod:scripts/file.lua`"));
    }
    if !author.reaches(owner) {
        return Err(author.undeclared(owner));
    }
    let fits =
        |path: &str| path.rsplit_once('.').is_some_and(|(_, end)| kind.extensions().contains(&&*end.to_lowercase()));
    let files = scope.package(owner).map(|package| &package.files);
    let path = scope.package(owner).and_then(|package| package.find(path)).map_or(path, |file| &file.path);
    // A file of a kind that the engine never reads is not in the package, though it may be on disk.
    if !files.is_some_and(|files| files.contains_key(path))
        && (fits(path) || !path.contains('.') || kind == FileKind::Script)
    {
        let known = files.into_iter().flat_map(|files| files.keys()).filter(|path| fits(path));
        let missing = Diagnostic::error("unknown-file", format!("`{owner}` has no file `{path}`"));
        return Err(missing.maybe_hint(suggest(path, known)));
    }
    if !fits(path) {
        let message = format!("expected a .{} file", kind.extensions().join(" or ."));
        return Err(Diagnostic::error("wrong-type", message));
    }
    Ok(Name::from(&format!("{owner}:{path}")))
}
