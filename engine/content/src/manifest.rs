use std::sync::Arc;

use semver::{Version, VersionReq};

use crate::Name;
use crate::diagnostic::{Diagnostic, Diagnostics, Place};
use crate::document::{Field, Item, check_id};
use crate::file::File;
use crate::later_names::LaterNames;
use crate::rule_sets::RuleSet;

/// The version of the mod format and the Lua API. A manifest's `api` may match this or the first.
pub const API_VERSION: Version = Version::new(1, 1, 0);
const FIRST_API: Version = Version::new(1, 0, 0);

const KEYS: [&str; 17] = [
    "id",
    "version",
    "name",
    "description",
    "authors",
    "license",
    "homepage",
    "api",
    "dependencies",
    "conflicts",
    "applies_to",
    "reveals",
    "keeps_old_add_ons",
    "later_games",
    "later_names",
    "main_table",
    "rule_sets",
];

/// A mod's `mod.toml`.
#[derive(Clone, Debug)]
pub struct Manifest {
    pub id: Name,
    pub name: String,
    pub description: String,
    pub authors: Vec<String>,
    pub license: String,
    pub homepage: String,
    pub version: Version,
    pub api: Option<VersionReq>,
    pub dependencies: Vec<Dependency>,
    /// The mods that it cannot be loaded with.
    pub conflicts: Vec<Dependency>,
    /// The games that an add-on applies to, where it says so itself.
    pub(crate) applies_to: Option<Vec<(Name, Place)>>,
    /// Its `api` rules out 1.0.
    pub expects_strict_sight: bool,
    /// Its games go without strict sight beside an add-on that does not expect it.
    pub keeps_old_add_ons: bool,
    /// The games that it has gained since others could build on it.
    pub(crate) later_games: Vec<(Name, Place)>,
    pub(crate) later_names: LaterNames,
    /// The scripts that are meant to tell a seat something about what it cannot see.
    pub reveals: Vec<(Name, Place)>,
    /// The table that the inspector opens on in its games.
    pub main_table: Option<(Name, Place)>,
    pub rule_sets: Vec<RuleSet>,
    /// Where the id is written.
    pub place: Place,
}

#[derive(Clone, Debug)]
pub struct Dependency {
    pub id: Name,
    pub versions: VersionReq,
    pub optional: bool,
    /// It is loaded even for the games that it does not apply to.
    pub is_borrowed: bool,
    pub place: Place,
}

impl Manifest {
    pub fn is_later_game(&self, game: Name) -> bool {
        self.later_games.iter().any(|(id, _)| *id == game)
    }

    pub fn read(file: &Arc<File>) -> Result<Self, Diagnostics> {
        let root = Item::root(file)?;
        // A newer engine's keys would only be echoes of this.
        let api = root.get("api").map(read_api).transpose()?;
        let expects_strict_sight = api.as_ref().is_some_and(|wanted| !wanted.matches(&FIRST_API));
        let mut problems = Diagnostics::default();
        let unknown: Vec<_> = root.fields()?.filter(|field| !KEYS.contains(&field.key.as_str())).collect();
        problems.extend(unknown.iter().map(|field| field.unknown("a manifest", KEYS)));
        let mut required = |key: &str, example: &str| {
            let is_misspelt = problems.iter().any(|problem| problem.hints.contains(&format!("did you mean `{key}`?")));
            if root.get(key).is_none() && !is_misspelt {
                problems.push(
                    Diagnostic::error("missing-key", format!("the manifest has no `{key}`"))
                        .at(file.line(1))
                        .hint(format!("add a line such as `{key} = \"{example}\"` at the top")),
                );
            }
            root.get(key)
        };
        let (id, version) = (required("id", "my_mod"), required("version", "1.0.0"));
        let id = id.and_then(|id| problems.report(read_id(id)));
        let version = version.and_then(|version| problems.report(read_version(version)));
        let [name, description, license, homepage] = ["name", "description", "license", "homepage"]
            .map(|key| problems.report(root.text_at(key)).unwrap_or_default());
        let [authors, applies_to, reveals, later_games] =
            ["authors", "applies_to", "reveals", "later_games"].map(|key| problems.report(root.get(key)?.names()));
        let keeps_old_add_ons = root.get("keeps_old_add_ons").and_then(|flag| problems.report(flag.bool()));
        let main_table =
            root.get("main_table").and_then(|name| Some((Name::from(problems.report(name.text())?), name.place())));
        let [dependencies, conflicts] = ["dependencies", "conflicts"].map(|key| {
            let fields = root.get(key).and_then(|table| problems.report(table.fields()));
            fields.into_iter().flatten().filter_map(|field| problems.report(Dependency::read(field))).collect()
        });
        let later_names = root.get("later_names").and_then(|tables| problems.report(LaterNames::read(tables)));
        let rule_sets = root.get("rule_sets").and_then(|table| problems.report(table.fields()));
        let rule_sets =
            rule_sets.into_iter().flatten().filter_map(|field| problems.report(RuleSet::read(field))).collect();
        match (id, version) {
            (Some((id, place)), Some(version)) if problems.is_empty() => {
                let name = if name.is_empty() { id.to_string() } else { name };
                Ok(Self {
                    id,
                    name,
                    description,
                    authors: authors.into_iter().flatten().map(|(author, _)| author.to_string()).collect(),
                    license,
                    homepage,
                    version,
                    api,
                    dependencies,
                    conflicts,
                    applies_to,
                    expects_strict_sight,
                    keeps_old_add_ons: keeps_old_add_ons.unwrap_or(false),
                    later_games: later_games.unwrap_or_default(),
                    later_names: later_names.unwrap_or_default(),
                    reveals: reveals.unwrap_or_default(),
                    main_table,
                    rule_sets,
                    place,
                })
            }
            _ => Err(problems),
        }
    }

    pub fn dependencies(&self) -> impl Iterator<Item = Name> {
        self.dependencies.iter().map(|needed| needed.id)
    }
}

fn read_id(item: Item) -> Result<(Name, Place), Diagnostic> {
    let id = Name::from(item.text()?);
    check_id("a mod", &id, || item.place())?;
    if [crate::LIBRARY, "patch"].contains(&id.as_str()) {
        return Err(Diagnostic::error("bad-name", format!("the id `{id}` is kept for the engine")).at(item.place()));
    }
    Ok((id, item.place()))
}

fn read_version(item: Item) -> Result<Version, Diagnostic> {
    let hint = "a version has three numbers, as in \"1.0.0\"";
    Version::parse(item.text().map_err(|error| error.hint(hint))?).map_err(|error| {
        Diagnostic::error("bad-version", format!("this is not a version: {error}")).at(item.place()).hint(hint)
    })
}

fn read_requirement(item: Item) -> Result<VersionReq, Diagnostic> {
    VersionReq::parse(item.text()?).map_err(|error| {
        Diagnostic::error("bad-version", format!("this is not a version requirement: {error}"))
            .at(item.place())
            .hint("write it as in Cargo: \"*\", \"1.2\" or \">=0.2\"")
    })
}

/// Whether this Tafl runs the mods that ask for this API.
pub fn has_api(wanted: &VersionReq) -> bool {
    wanted.matches(&API_VERSION) || wanted.matches(&FIRST_API)
}

/// As in Cargo, but `*` also takes pre-releases: only one version of a mod is ever installed.
pub fn is_within(version: &Version, wanted: &VersionReq) -> bool {
    *wanted == VersionReq::STAR || wanted.matches(version)
}

fn read_api(item: Item) -> Result<VersionReq, Diagnostic> {
    let wanted = read_requirement(item)?;
    if has_api(&wanted) {
        return Ok(wanted);
    }
    Err(Diagnostic::error(
        "wrong-api",
        format!("this mod needs the engine API {wanted}, but this Tafl has {API_VERSION}"),
    )
    .at(item.place())
    .hint("update Tafl, or use a version of the mod that was made for this one"))
}

impl Dependency {
    fn read(field: Field) -> Result<Self, Diagnostic> {
        let (versions, optional) = if field.value.node.is_table() {
            let table = field.value.only("a dependency", &["version", "optional", "borrow"])?;
            (table.get("version"), table.flag_at("optional")?)
        } else {
            (Some(field.value), false)
        };
        let versions = versions.map_or(Ok(VersionReq::STAR), read_requirement)?;
        let is_borrowed = field.value.get("borrow").map_or(Ok(true), Item::bool)?;
        Ok(Self { id: field.key, versions, optional, is_borrowed, place: field.key_place() })
    }

    pub fn accepts(&self, version: &Version) -> bool {
        is_within(version, &self.versions)
    }
}
