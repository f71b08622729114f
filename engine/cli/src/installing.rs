//! The parts of `tafl mods` that look into indexes or change which mods there are.

use std::ops::ControlFlow;
use std::sync::Arc;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tafl_content::Diagnostics;
use tafl_install::{
    Address, Availability, Inventory, Origin, Plan, Planner, Progress, Shelf, ShelfItem, Step, Watch, Wish,
};
use tafl_play::Workspace;

use crate::failure::{Outcome, Reported, count, note, say, warn};
use crate::mods::IndexesAction;

pub fn search(workspace: &Workspace, words: &str, named: &[Address], json: bool) -> Outcome {
    let inventory = Inventory::of(workspace)?;
    let shelf = with_progress(|watch| shelf(workspace, &inventory, named, watch))?;
    shelf.problems.iter().for_each(|problem| warn(&problem.clone().into_warning()));
    let found = shelf.search(words, &inventory);
    if json {
        return say(serde_json::to_string_pretty(&found.iter().map(as_json).collect::<Vec<_>>())?);
    }
    if found.is_empty() {
        note("no mod on offer has all those words");
    }
    for ShelfItem { offer, availability, .. } in found {
        let state = match availability {
            Availability::NotInstalled => String::new(),
            Availability::NeedsAnotherTafl => " (needs another version of Tafl)".into(),
            Availability::Installed(version) => format!(" ({version} is installed)"),
            Availability::InstalledFromElsewhere(version) => format!(" ({version} is installed from elsewhere)"),
            Availability::Outdated(version) => format!(" (an update from {version})"),
        };
        let release = &offer.release;
        let about = format!("{}{state}: {}", release.name, release.description);
        let about = about.trim_end_matches([':', ' ']);
        say(format_args!("{:<20} {:<10} {about}", release.id.as_str(), release.version.to_string()))?;
    }
    Ok(())
}

fn as_json(item: &ShelfItem) -> serde_json::Value {
    let mut json = serde_json::json!(item.offer.release);
    json["versions"] = serde_json::json!(item.versions);
    json["installed"] = match &item.availability {
        Availability::Installed(version)
        | Availability::Outdated(version)
        | Availability::InstalledFromElsewhere(version) => version.to_string().into(),
        Availability::NotInstalled | Availability::NeedsAnotherTafl => serde_json::Value::Null,
    };
    json["index"] =
        if let Origin::Index(address) = &item.offer.origin { address.to_string().into() } else { ().into() };
    json
}

pub fn indexes(workspace: &Workspace, action: Option<IndexesAction>) -> Outcome {
    let home = &workspace.sources().home;
    match action {
        None => tafl_install::indexes(home)?.iter().try_for_each(say)?,
        Some(IndexesAction::Add { address }) => {
            let address = Address::of_index(&address)?;
            let mods = with_progress(|watch| tafl_install::add_index(home, &address, watch))?;
            note(format_args!("added an index with {}", count(mods, "mod")));
        }
        Some(IndexesAction::Remove { address }) => tafl_install::remove_index(home, &address)?,
    }
    Ok(())
}

pub fn grant(workspace: &mut Workspace, wish: &Wish, named: &[Address]) -> Outcome {
    let inventory = Inventory::of(workspace)?;
    let mut plan = plan(workspace, &inventory, wish, named)?;
    plan.new_indexes = named.iter().filter(|address| !inventory.indexes().contains(address)).cloned().collect();
    let copies = with_progress(|watch| plan.carry_out(&inventory, watch))?;
    workspace.refresh();
    plan.steps.iter().for_each(|step| note(in_words(step)));
    copies.iter().for_each(|copy| note(format_args!("the old zip is kept as {}", copy.display())));
    plan.new_indexes.iter().for_each(|address| note(format_args!("added {address} to your indexes")));
    conclude(&plan, wish)
}

/// Prints what `grant` would change.
pub fn foretell(workspace: &Workspace, wish: &Wish, named: &[Address]) -> Outcome {
    let plan = plan(workspace, &Inventory::of(workspace)?, wish, named)?;
    for Step { id, before, after, .. } in &plan.steps {
        let [before, after] = [before, after].map(|version| version.as_ref().map_or("-".into(), ToString::to_string));
        say(format_args!("{:<20} {before:<10} {after}", id.as_str()))?;
    }
    conclude(&plan, wish)
}

fn plan(workspace: &Workspace, inventory: &Inventory, wish: &Wish, named: &[Address]) -> Result<Plan, Diagnostics> {
    with_progress(|watch| Planner { inventory, shelf: &|| shelf(workspace, inventory, named, watch), watch }.plan(wish))
}

fn shelf(
    workspace: &Workspace,
    inventory: &Inventory,
    named: &[Address],
    watch: Watch,
) -> Result<Arc<Shelf>, Diagnostics> {
    let examples = &workspace.sources().builtin.examples;
    if named.is_empty() {
        return Ok(Shelf::load(inventory.indexes(), examples, watch).into());
    }
    Shelf::load_named(named, examples, watch).map(Arc::new)
}

fn conclude(plan: &Plan, wish: &Wish) -> Outcome {
    plan.remarks.iter().for_each(warn);
    if plan.remarks.has_errors() {
        return Err(Reported.into());
    }
    if plan.steps.is_empty() {
        note(if matches!(wish, Wish::Update(_)) { "nothing to update" } else { "nothing to do: it is all installed" });
    }
    Ok(())
}

fn in_words(step: &Step) -> String {
    let id = step.id;
    match (&step.before, &step.after) {
        (_, after) if step.is_switch() => format!("{} `{id}`", if after.is_some() { "enabled" } else { "disabled" }),
        (Some(before), Some(after)) if before < after => format!("updated `{id}` from {before} to {after}"),
        (Some(before), Some(after)) if before > after => format!("put `{id}` back from {before} to {after}"),
        _ if step.offer().is_some_and(|offer| offer.origin == Origin::File) => format!("installed `{id}`"),
        (_, Some(after)) => format!("installed `{id}` {after}"),
        (_, None) => format!("removed `{id}`"),
    }
}

/// The bar shows only on a terminal.
fn with_progress<T>(work: impl FnOnce(Watch) -> T) -> T {
    let style =
        ProgressStyle::with_template("{wide_msg} {bar:30} {bytes}/{total_bytes}").expect("the template is valid");
    let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
    work(&|Progress { subject, bytes, total }| {
        bar.set_message(subject);
        bar.set_length(total.unwrap_or(bytes));
        bar.set_position(bytes);
        ControlFlow::Continue(())
    })
}
