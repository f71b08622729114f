//! A modder's tools: a new mod from a template, the editor's files, and the zip to hand out.

mod json_schema;
mod lua_types;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use tafl_content::{
    CORE, Diagnostic, Diagnostics, EDITS, File, Focus, Home, Mod, Mods, Name, Package, WriteLock, Writes,
};
use unicode_normalization::UnicodeNormalization;

pub use self::json_schema::{KeyKind, keys_of};
pub use self::lua_types::name as lua_type;
use crate::{Builtin, Workspace};

/// The folder of a mod that holds what `tafl types` writes. The engine reads nothing in it.
const EDITOR_FOLDER: &str = ".tafl";

/// The first built-in game that has a template for add-ons.
pub fn usual_game(builtin: &Builtin) -> Option<Name> {
    let mods = Mods::new(vec![builtin.mods.clone()], builtin.library.clone());
    mods.iter()
        .filter(|maker| maker.package.files.contains_key("template/mod.toml"))
        .find_map(|maker| maker.games().next())
}

/// What a new mod is to be.
pub struct Blueprint<'a> {
    /// The game that it is an add-on for. Without one, it is a game.
    pub game: Option<Name>,
    /// What players call it. Without one, its id in words.
    pub title: Option<&'a str>,
    /// An add-on gets only its manifest.
    pub is_bare: bool,
}

/// The id that goes with a name, as far as that is in Latin letters.
pub fn id_for(title: &str) -> String {
    let plain = title.nfd().filter(|c| c.is_ascii() && *c != '\'').collect::<String>().to_lowercase();
    let words = plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("_")
}

/// Makes a mod from the template of its game's mod, else from the general one.
pub fn scaffold(workspace: &Workspace, folder: &Path, blueprint: Blueprint) -> Result<Name, Diagnostic> {
    let (mods, home, game) = (workspace.mods(), &workspace.sources().home, blueprint.game);
    let refuse = |message: String| Diagnostic::error("bad-value", message);
    let name = std::path::absolute(folder)
        .ok()
        .and_then(|path| Some(path.file_name()?.to_string_lossy().into_owned()))
        .unwrap_or_default();
    let id = name.to_lowercase().replace([' ', '-'], "_");
    check_free_id(mods, &id)?;
    check_empty(folder)?;
    game.map(|game| mods.scope(Focus::Game(game.into()))).transpose()?;
    let maker = game.and_then(|game| mods.maker_of(game));
    let core = mods.get(CORE).ok_or_else(|| refuse(format!("the mod `{CORE}` is missing")))?;
    let (source, prefix) = match maker {
        Some(maker) if maker.package.files.contains_key("template/mod.toml") && !blueprint.is_bare => {
            (maker, "template/")
        }
        Some(_) => (core, "template/add_on/"),
        None => (core, "template/game/"),
    };
    let title = id.split('_').map(crate::title_of).collect::<Vec<_>>().join(" ");
    let title = tafl_content::quote(blueprint.title.unwrap_or(&title));
    let words = [
        ("its_mod", maker.map(|maker| maker.id()).unwrap_or_default().as_str()),
        ("the_game", game.unwrap_or_default().as_str()),
        ("my_mod", &id),
        ("My Mod", &title[1..title.len() - 1]),
    ];
    let template = source.package.files.iter().filter_map(|(path, file)| Some((path.strip_prefix(prefix)?, file)));
    let template = template.filter(|(path, _)| !blueprint.is_bare || game.is_none() || *path == "mod.toml");
    let filled = |file: &Arc<File>| match file.text() {
        Ok(text) => words.iter().fold(text.to_owned(), |text, (old, new)| text.replace(old, new)).as_bytes().into(),
        Err(_) => file.bytes.clone(),
    };
    write_all(home, folder, template.map(|(path, file)| (path, filled(file))))?;
    Ok(id.into())
}

/// Refuses an id that a new mod cannot have.
pub fn check_free_id(mods: &Mods, id: &str) -> Result<(), Diagnostic> {
    let refuse = |message: String| Diagnostic::error("bad-value", message);
    tafl_content::check_name("a mod", id).map_err(|problem| refuse(problem.summary()))?;
    let is_lua_name = crate::lexer::tokens(id).map(|(token, _)| token).eq([crate::lexer::Token::Name]);
    if !is_lua_name || [tafl_content::LIBRARY, EDITS, "patch", "extends"].contains(&id) {
        return Err(refuse(format!("`{id}` is a word of Lua or of Tafl, or begins with a digit; choose another name")));
    }
    if mods.iter().chain(&mods.idle).any(|other| other.id() == id) || mods.games().any(|other| other == id) {
        return Err(refuse(format!("there is already a mod or a game `{id}`; choose another name")));
    }
    Ok(())
}

/// Makes a mod in the user's folder, and loads it.
pub fn create(workspace: &mut Workspace, id: &str, blueprint: Blueprint) -> Result<(), Diagnostics> {
    tafl_content::check_name("a mod", id)?;
    let folder = workspace.sources().user_mods().join(id);
    let id = scaffold(workspace, &folder, blueprint)?;
    workspace.refresh();
    workspace.switch(id, true)?;
    workspace.accept_changes(id)?;
    let own = workspace.mods().get(&id).ok_or_else(|| workspace.mods().problems.clone())?;
    write_editor_files(&without_strangers(workspace.mods(), own), own, &folder)
}

/// The mods that someone who is given this one has too.
pub fn without_strangers(mods: &Mods, own: &Mod) -> Mods {
    let is_needed =
        |other: &Mod| own.builds_on(other.id()) || (own.games().next().is_none() && other.games().next().is_some());
    mods.without(&mods.iter().filter(|other| !is_needed(other)).map(|other| other.id()).collect::<Vec<_>>())
}

/// Why the user's own edits are not fit to hand out.
pub fn lacks_a_name(own: &Mod) -> Option<Diagnostic> {
    let message = format!("`{EDITS}` needs a name of its own: whoever has edits of theirs cannot install it");
    let hint = "in the inspector, move its changes to a named mod under My changes";
    (own.id() == EDITS).then(|| Diagnostic::warning("bad-name", message).at(own.manifest.place.clone()).hint(hint))
}

pub fn zip_name(own: &Mod) -> String {
    format!("{}-{}.zip", own.id(), own.manifest.version)
}

/// Writes out the files of any mod, wherever it is kept.
pub fn unpack(workspace: &Workspace, id: &str, folder: &Path) -> Result<(), Diagnostic> {
    workspace.mods().scope(Focus::Mod(id.into()))?;
    check_empty(folder)?;
    let files = workspace.mods().get(id).into_iter().flat_map(|found| found.package.files.values());
    write_all(&workspace.sources().home, folder, files.map(|file| (file.path.as_str(), file.bytes.clone())))
}

/// New files, all or none.
fn write_all<'a>(
    home: &Path,
    folder: &Path,
    files: impl Iterator<Item = (&'a str, Arc<[u8]>)>,
) -> Result<(), Diagnostic> {
    let mut writes = Writes::default();
    files.for_each(|(path, bytes)| writes.push(folder.join(path), None, bytes));
    WriteLock::take(home)?.commit(&writes)
}

fn check_empty(folder: &Path) -> Result<(), Diagnostic> {
    if holds_a_file(folder) {
        return Err(Diagnostic::error("bad-value", format!("{} exists and is not empty", folder.display())));
    }
    Ok(())
}

/// A write that was taken back may have left empty folders.
fn holds_a_file(path: &Path) -> bool {
    let mut entries = std::fs::read_dir(path).into_iter().flatten().flatten();
    path.is_file()
        || entries.any(|entry| !entry.file_type().is_ok_and(|kind| kind.is_dir()) || holds_a_file(&entry.path()))
}

/// Refreshes a mod's types and schemas. Its editor settings are written only if they are missing.
pub fn write_editor_files(mods: &Mods, own: &Mod, folder: &Path) -> Result<(), Diagnostics> {
    let content = crate::content(mods, Focus::Mod(own.id()))?;
    let root = folder.join(EDITOR_FOLDER);
    let _ = std::fs::remove_dir_all(root.join("library"));
    let modules = mods.iter().filter(|other| other.id() != own.id() && own.reaches(&other.id())).flat_map(|other| {
        other.package.below("scripts", "lua").map(|file| (file.path.replacen("scripts", &other.id(), 1), file))
    });
    for (path, file) in mods.library.files.values().map(|file| (file.path.clone(), file)).chain(modules) {
        write(&root.join("library").join(path), &file.bytes)?;
    }
    write(&root.join("library/types/rows.lua"), lua_types::of(&content, own).as_bytes())?;
    for (name, schema) in [
        ("mod", json_schema::manifest()),
        ("schema", json_schema::schema_file(own)),
        ("data", json_schema::data_file(&content, own)),
    ] {
        write(&root.join(format!("{name}.schema.json")), format!("{schema:#}\n").as_bytes())?;
    }
    write(&root.join(".gitignore"), b"*\n")?;
    write_debugger_extension(folder)?;
    let settings = [
        (".luarc.json", include_str!("luarc.json")),
        (".taplo.toml", include_str!("taplo.toml")),
        (".vscode/launch.json", include_str!("launch.json")),
    ];
    for (name, text) in settings {
        if !folder.join(name).exists() {
            write(&folder.join(name), text.as_bytes())?;
        }
    }
    Ok(())
}

/// VS Code knows a debugger only through an extension, and offers to install one that it finds in a workspace. This one
/// has no code: it only names this program, which is why it stays out of version control.
fn write_debugger_extension(folder: &Path) -> Result<(), Diagnostic> {
    let mut manifest: serde_json::Value = serde_json::from_str(include_str!("extension.json")).expect("it is JSON");
    let program = std::env::current_exe().unwrap_or("tafl".into());
    manifest["contributes"]["debuggers"][0]["program"] = program.to_string_lossy().into();
    let root = folder.join(".vscode/extensions/tafl-debugger");
    write(&root.join("package.json"), format!("{manifest:#}\n").as_bytes())?;
    write(&root.join(".gitignore"), b"*\n")
}

pub fn pack(package: &Package, zip: &Path) -> Result<(), Diagnostic> {
    crate::write_file(zip, &packed(package))
}

/// A zip of the files that the engine reads, and the licence. The same files always give the same bytes.
pub fn packed(package: &Package) -> Vec<u8> {
    let mut files: std::collections::BTreeMap<_, _> =
        package.files.values().map(|file| (file.path.clone(), file.bytes.clone())).collect();
    if let Home::Folder(root) = &package.home {
        let is_licence =
            |name: &str| ["LICENSE", "LICENCE", "COPYING"].iter().any(|start| name.to_uppercase().starts_with(start));
        let plain = std::fs::read_dir(root)
            .into_iter()
            .flatten()
            .flatten()
            .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
        let named = plain.filter_map(|entry| {
            Some((entry.file_name().into_string().ok().filter(|name| is_licence(name))?, entry.path()))
        });
        files
            .extend(named.filter_map(|(name, path): (String, PathBuf)| Some((name, std::fs::read(path).ok()?.into()))));
    }
    let mut zip = crate::zip_file::Zip::default();
    for (name, bytes) in files {
        zip.add(&name, |entry| entry.write_all(&bytes));
    }
    zip.finish()
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    let written = path.parent().map_or(Ok(()), std::fs::create_dir_all).and_then(|()| std::fs::write(path, bytes));
    written.map_err(|error| Diagnostic::unwritable(path, error))
}
