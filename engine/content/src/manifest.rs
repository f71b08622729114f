use std::sync::Arc;

use semver::{Version, VersionReq};

use crate::Name;
use crate::diagnostic::{Diagnostic, Place};
use crate::document::{Field, Item, check_id};
use crate::file::File;

const KEYS: [&str; 9] =
    ["id", "version", "name", "description", "authors", "license", "homepage", "dependencies", "applies_to"];

/// A mod's `mod.toml`.
#[derive(Clone, Debug)]
pub struct Manifest {
    pub id: Name,
    pub name: String,
    pub description: String,
    pub version: Version,
    pub(crate) dependencies: Vec<Dependency>,
    /// The games that an add-on applies to, where it says so itself.
    pub(crate) applies_to: Option<Vec<(Name, Place)>>,
    /// Where the id is written.
    pub place: Place,
}

#[derive(Clone, Debug)]
pub(crate) struct Dependency {
    pub id: Name,
    pub versions: VersionReq,
    pub optional: bool,
    pub place: Place,
}

impl Manifest {
    pub(crate) fn read(file: &Arc<File>) -> Result<Self, Diagnostic> {
        let root = Item::root(file)?.only("a manifest", &KEYS)?;
        let required = |key: &str, example: &str| {
            root.get(key).ok_or_else(|| {
                Diagnostic::error("missing-key", format!("the manifest has no `{key}`"))
                    .at(file.line(1))
                    .hint(format!("add a line such as `{key} = \"{example}\"` at the top"))
            })
        };
        let (id, version) = (required("id", "my_mod")?, required("version", "1.0.0")?);
        check_id("a mod", id.text()?, || id.place())?;
        let dependencies = match root.get("dependencies") {
            Some(table) => table.fields()?.map(Dependency::read).collect::<Result<_, _>>()?,
            None => Vec::new(),
        };
        let games = |list: Item| list.list()?.map(|game| Ok((Name::from(game.text()?), game.place()))).collect();
        Ok(Self {
            id: Name::from(id.text()?),
            name: root.get("name").unwrap_or(id).text()?.to_string(),
            description: root.text_at("description")?,
            version: Version::parse(version.text()?).map_err(|error| {
                Diagnostic::error("bad-version", format!("this is not a version: {error}"))
                    .at(version.place())
                    .hint("a version has three numbers, as in \"1.0.0\"")
            })?,
            dependencies,
            applies_to: root.get("applies_to").map(games).transpose()?,
            place: id.place(),
        })
    }
}

impl Dependency {
    fn read(field: Field) -> Result<Self, Diagnostic> {
        let (versions, optional) = if field.value.node.is_table() {
            let table = field.value.only("a dependency", &["version", "optional"])?;
            (table.get("version"), table.flag_at("optional")?)
        } else {
            (Some(field.value), false)
        };
        let versions = match versions {
            Some(item) => VersionReq::parse(item.text()?).map_err(|error| {
                Diagnostic::error("bad-version", format!("this is not a version requirement: {error}"))
                    .at(item.place())
                    .hint("write it as in Cargo: \"*\", \"1.2\" or \">=0.2\"")
            })?,
            None => VersionReq::STAR,
        };
        Ok(Self { id: field.key, versions, optional, place: field.key_place() })
    }

    pub fn accepts(&self, version: &Version) -> bool {
        // In Cargo `*` skips pre-releases, but here only one version of a mod is ever on offer.
        self.versions == VersionReq::STAR || self.versions.matches(version)
    }
}
