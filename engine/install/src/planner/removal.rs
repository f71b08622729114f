//! Plans that need no index: removing mods, and taking a change back.

use tafl_content::{Diagnostic, Name, suggest};

use crate::inventory::{Inventory, Standing};
use crate::plan::{Action, Plan, Step};

/// With the mods that came along only for their sake.
pub(super) fn remove(inventory: &Inventory, named: &[Name]) -> Result<Plan, Diagnostic> {
    let mut ids = Vec::new();
    for id in named {
        check_removable(inventory, *id)?;
        ids.extend((!ids.contains(id)).then_some(*id));
    }
    while let Some(id) = left_over(inventory, &ids) {
        ids.push(id);
    }
    let plan =
        Plan { steps: ids.iter().map(|id| Step::new(inventory, *id, Action::Remove)).collect(), ..Plan::default() };
    let rest = inventory.supposing(&plan.old_zips(), Vec::new(), &[]);
    let needy =
        inventory.mods.iter().map(|member| member.id()).filter(|id| !ids.contains(id) && rest.get(id).is_none());
    let needy: Vec<_> = needy.map(|id| format!("`{id}`")).collect();
    if needy.is_empty() {
        return Ok(plan);
    }
    let named: Vec<_> = named.iter().map(|id| format!("`{id}`")).collect();
    Err(Diagnostic::error("still-needed", format!("{} cannot do without {}", needy.join(" and "), named.join(" and ")))
        .hint(format!("remove or disable {} first", if needy.len() == 1 { "that" } else { "those" })))
}

fn check_removable(inventory: &Inventory, id: Name) -> Result<(), Diagnostic> {
    let refuse = |why: String| {
        Err(Diagnostic::error("not-removable", format!("`{id}` {why}"))
            .hint(format!("`tafl mods disable {id}` switches it off")))
    };
    let copies: Vec<_> =
        inventory.user_layer.iter().filter(|own| own.likely_id() == id).map(|own| own.shown("")).collect();
    match inventory.get(id).map(|own| &own.standing) {
        _ if copies.len() > 1 => {
            refuse(format!("is there more than once, so delete one yourself: {}", copies.join(" and ")))
        }
        Some(Standing::BuiltIn) => refuse("is part of Tafl".into()),
        Some(Standing::Folder(path)) => {
            refuse(format!("may hold your own work, so delete {} yourself", path.display()))
        }
        Some(Standing::Zip | Standing::EditedZip) => Ok(()),
        None if tafl_content::check_name("a mod", &id).is_ok() && inventory.zip_of(id).is_some() => Ok(()),
        None => Err(not_installed(inventory, id)),
    }
}

/// A mere dependency that only the `removed` mods name.
fn left_over(inventory: &Inventory, removed: &[Name]) -> Option<Name> {
    let mut dependencies = inventory.iter().filter(|own| own.is_dependency()).map(|own| own.release.id);
    dependencies.find(|id| {
        let users: Vec<_> = inventory.iter().filter(|other| other.release.dependencies.contains_key(id)).collect();
        !removed.contains(id) && !users.is_empty() && users.iter().all(|user| removed.contains(&user.release.id))
    })
}

pub(super) fn not_installed(inventory: &Inventory, id: Name) -> Diagnostic {
    Diagnostic::error("unknown-mod", format!("there is no mod `{id}`"))
        .maybe_hint(suggest(&id, inventory.iter().map(|own| &own.release.id)))
}

pub(super) fn undo(inventory: &Inventory) -> Result<Plan, Diagnostic> {
    let change = inventory.ledger.changes.last();
    let change =
        change.ok_or_else(|| Diagnostic::error("nothing-to-undo", "there is no change to your mods to take back"))?;
    let mut steps = Vec::new();
    for swap in &change.swaps {
        let is_folder = inventory.get(swap.id).is_some_and(|own| matches!(own.standing, Standing::Folder(_)));
        let now = inventory.zip_of(swap.id).map(|zip| zip.sha256);
        if is_folder || (now.is_some() && now != swap.new) {
            return Err(Diagnostic::error(
                "kept-back",
                format!("nothing is taken back, since you have edited `{}` meanwhile", swap.id),
            )
            .hint("move it out of your mods first"));
        }
        let old = swap.old.clone().zip(swap.copy(&inventory.sources.home));
        steps.push(Step::new(
            inventory,
            swap.id,
            old.map_or(Action::Remove, |(old, copy)| Action::Restore(old.into(), copy)),
        ));
    }
    let only_enabled = change.enabled.iter().filter(|id| change.swaps.iter().all(|swap| swap.id != **id));
    steps.extend(only_enabled.map(|id| Step::new(inventory, *id, Action::Switch { on: false })));
    Ok(Plan { steps, is_forced: true, undoes: Some(change.clone()), ..Plan::default() })
}
