//! Files that are not where, or not what, their author meant them to be.

use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::file::{File, extension};
use crate::package::{MANIFEST, Package};
use crate::suggest;

const NAMES: [&str; 8] = [MANIFEST, "schema.toml", "init.lua", "data.lua", "data", "scripts", "tests", "migrations"];

impl Package {
    /// A name in the wrong letter case would work on some systems only, and a stray file on none.
    pub(crate) fn check_layout(&self, warnings: &mut Diagnostics) -> Result<(), Diagnostic> {
        let stray = |path: &str| Diagnostic::warning("stray-file", format!("nothing reads `{path}` here"));
        for (path, file) in &self.files {
            let first = path.split('/').next().unwrap_or_default();
            if let Some(name) = NAMES.iter().find(|name| name.eq_ignore_ascii_case(first) && **name != first) {
                return Err(Diagnostic::error("wrong-case", format!("`{first}` must be named `{name}`"))
                    .at(file.line(1))
                    .hint("letter case counts on every system"));
            }
            if let Some(remedy) = self.right_place(file, first) {
                let near = suggest(first, NAMES).filter(|hint| hint.ends_with('?') && !NAMES.contains(&first));
                warnings.push(stray(path).at(file.line(1)).maybe_hint(near).hint(remedy));
            }
        }
        for (path, remedy) in self.misnamed.iter().filter_map(|path| Some((path, remedy_for(path)?))) {
            warnings.push(stray(path).at(File::new(path, self.shown(path), Vec::new()).line(1)).hint(remedy));
        }
        Ok(())
    }

    /// Where a file belongs, if it is of no use in the folder `first`.
    fn right_place(&self, file: &File, first: &str) -> Option<&'static str> {
        let is_known = first == file.path && NAMES.contains(&first);
        let is_stray = match file.extension().as_str() {
            _ if is_known || first == "template" || file.path == "taplo.toml" => false,
            "ftl" => return (first != "locale").then_some("translations belong in `locale/`"),
            "toml" => first != "data",
            "lua" => first == file.path || (first == "data" && !self.names_in_tables(&file.path)),
            _ => false,
        };
        is_stray.then_some("rows belong in `data/`, and modules in `scripts/`")
    }

    fn names_in_tables(&self, path: &str) -> bool {
        let mut tables = self.files.values().filter(|file| file.extension() == "toml");
        tables.any(|file| file.text().is_ok_and(|text| text.contains(path)))
    }
}

/// What to do about a file of a kind that the engine does not read, if it looks as if it was meant to be.
pub(crate) fn remedy_for(path: &str) -> Option<String> {
    let (stem, folder) = (path.rsplit_once('.').map_or(path, |(stem, _)| stem), path.split('/').next()?);
    match (folder, extension(stem).as_str(), extension(path).as_str()) {
        (_, "toml" | "lua" | "ftl" | "svg", hidden @ ("txt" | "rtf")) => Some(format!(
            "its name ends with `.{hidden}`, which some systems hide; save it as plain text named `{stem}`"
        )),
        ("data", _, "csv" | "tsv" | "xlsx" | "ods") => Some("`tafl import` reads a CSV file into a table".into()),
        ("data", _, "tml" | "tom" | "json" | "yaml" | "yml" | "ini") => {
            Some("rows are written in `.toml` files".into())
        }
        ("locale", _, "po" | "json" | "txt" | "flt") => Some("translations are written in `.ftl` files".into()),
        _ => None,
    }
}
