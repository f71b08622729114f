//! `tafl mods`.

use tafl_content::Mod;
use tafl_play::Workspace;

use crate::arguments::ModsAction;
use crate::failure::{Outcome, note, say};

pub fn run(workspace: &mut Workspace, action: Option<ModsAction>) -> Outcome {
    match action.unwrap_or(ModsAction::List) {
        ModsAction::List => list(workspace)?,
        ModsAction::Install { path } => note(format_args!("installed `{}`", workspace.install(&path)?)),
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
