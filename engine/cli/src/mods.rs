//! `tafl mods`.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use tafl_content::{Mod, Name};
use tafl_install::{Address, Wanted, Wish};
use tafl_play::Workspace;

use crate::failure::{Outcome, note, say};
use crate::installing;

#[derive(Subcommand)]
pub enum ModsAction {
    /// Print the mods in load order, then those that take no part
    #[command(after_help = "Example: tafl mods list")]
    List,
    /// Print the mods of your indexes, and the examples, that have all these words
    #[command(after_help = "Example: tafl mods search tactics weather")]
    Search {
        words: Vec<String>,
        #[command(flatten)]
        indexes: NamedIndexes,
        /// Print a list of JSON objects
        #[arg(long)]
        json: bool,
    },
    /// Install mods with all that they need
    #[command(after_help = "Example: tafl mods install storm_pack --index https://example.org/mods/index.json")]
    Install {
        /// An id, ID@VERSION, the address of a zip, the path of a zip or a folder, or a save whose mods are missing
        #[arg(value_name = "MOD", required = true)]
        wanted: Vec<PathBuf>,
        #[command(flatten)]
        indexes: NamedIndexes,
    },
    /// Install the newest versions that fit. A mod that you have edited stays as it is
    #[command(after_help = "Example: tafl mods update --dry-run")]
    Update {
        /// By default, all that are enabled
        #[arg(value_name = "MOD")]
        ids: Vec<Name>,
        #[command(flatten)]
        indexes: NamedIndexes,
        /// Only say what would change
        #[arg(long)]
        dry_run: bool,
    },
    /// Remove mods, and those that were installed only for their sake
    #[command(after_help = "Example: tafl mods remove storm_pack")]
    Remove {
        #[arg(value_name = "MOD", required = true)]
        ids: Vec<Name>,
    },
    /// Take back the latest install, update or removal
    #[command(after_help = "Example: tafl mods undo")]
    Undo,
    /// List, add and remove the indexes in which mods are looked for
    #[command(after_help = "Example: tafl mods indexes")]
    Indexes {
        #[command(subcommand)]
        action: Option<IndexesAction>,
    },
    /// Copy a mod's files into a new folder, to read them. This works for the base games too
    #[command(after_help = "Example: tafl mods unpack tactics tactics_source")]
    Unpack { id: String, folder: PathBuf },
    /// Switch a mod on
    #[command(after_help = "Example: tafl mods enable storm_pack")]
    Enable { id: String },
    /// Switch a mod off
    #[command(after_help = "Example: tafl mods disable storm_pack")]
    Disable { id: String },
}

#[derive(Subcommand)]
pub enum IndexesAction {
    /// Add an index, by its address or that of its page
    #[command(after_help = "Example: tafl mods indexes add https://example.org/mods/")]
    Add { address: String },
    /// Forget an index. The mods that came from it stay
    #[command(after_help = "Example: tafl mods indexes remove https://example.org/mods/")]
    Remove { address: String },
}

#[derive(Args)]
pub struct NamedIndexes {
    /// Look in this index, not in yours. Installing or updating from it adds it to yours. May be repeated
    #[arg(long = "index", value_name = "ADDRESS", value_parser = index_address)]
    addresses: Vec<Address>,
}

fn index_address(text: &str) -> Result<Address, String> {
    Address::of_index(text).map_err(|problem| problem.summary())
}

pub fn run(workspace: &mut Workspace, action: Option<ModsAction>) -> Outcome {
    match action.unwrap_or(ModsAction::List) {
        ModsAction::List => list(workspace)?,
        ModsAction::Search { words, indexes, json } => {
            return installing::search(workspace, &words.join(" "), &indexes.addresses, json);
        }
        ModsAction::Install { wanted, indexes } => {
            let mut all = Vec::new();
            for each in wanted {
                all.extend(match each.to_str() {
                    Some(text) => Wanted::typed(text, !indexes.addresses.is_empty(), workspace.mods())?,
                    None => vec![Wanted::Path(each)],
                });
            }
            installing::grant(workspace, &Wish::Install(all), &indexes.addresses)?;
        }
        ModsAction::Update { ids, indexes, dry_run: true } => {
            installing::foretell(workspace, &Wish::Update(ids), &indexes.addresses)?;
        }
        ModsAction::Update { ids, indexes, .. } => {
            installing::grant(workspace, &Wish::Update(ids), &indexes.addresses)?
        }
        ModsAction::Remove { ids } => installing::grant(workspace, &Wish::Remove(ids), &[])?,
        ModsAction::Undo => installing::grant(workspace, &Wish::Undo, &[])?,
        ModsAction::Indexes { action } => return installing::indexes(workspace, action),
        ModsAction::Unpack { id, folder } => tafl_play::authoring::unpack(workspace, &id, &folder)?,
        ModsAction::Enable { id } => workspace.switch(id.into(), true)?,
        ModsAction::Disable { id } => workspace.switch(id.into(), false)?,
    }
    workspace.mods().problems.iter().for_each(|problem| note(format_args!("\n{problem}")));
    Ok(())
}

fn list(workspace: &Workspace) -> Outcome {
    let mods = workspace.mods();
    let line = |member: &Mod, state: &str| {
        let home = member.package.shown("");
        say(format_args!(
            "{:<20} {:<10} {state:<10} {}",
            member.id().as_str(),
            member.manifest.version.to_string(),
            home.trim_end_matches(['/', '\\'])
        ))
    };
    mods.iter().try_for_each(|member| line(member, "enabled"))?;
    mods.idle.iter().try_for_each(|member| {
        line(member, if mods.disabled.contains(&member.id()) { "disabled" } else { "set aside" })
    })
}
