//! `get`, `blame` and `set`.

use tafl_content::{Focus, Name};
use tafl_play::Workspace;

use crate::arguments::Place;
use crate::failure::{Outcome, note, say};

fn focus(place: &Place) -> Focus {
    let owner = || Focus::Mod(Name::from(place.path.split('.').next().unwrap_or_default()));
    place.game.as_deref().map_or_else(owner, |game| Focus::Game(Name::from(game)))
}

pub fn get(workspace: &Workspace, place: &Place) -> Outcome {
    say(serde_json::to_string_pretty(&workspace.content(focus(place))?.find(&place.path)?)?)
}

pub fn blame(workspace: &Workspace, place: &Place) -> Outcome {
    let steps = workspace.content(focus(place))?.blame(&place.path)?;
    if steps.is_empty() {
        note("nothing gives it a value");
    }
    steps.iter().try_for_each(|step| {
        let path: Vec<_> = [&step.column].into_iter().chain(&step.keys).map(Name::as_str).collect();
        say(format_args!("{}: {} by {}: {} = {}", step.place, step.operation, step.author, path.join("."), step.value))
    })
}

pub fn set(workspace: &mut Workspace, place: &Place, value: &str) -> Outcome {
    let file = workspace.set(focus(place), &place.path, value)?;
    note(format_args!("wrote {}", file.display()));
    Ok(())
}
