//! Asking which mod some changes go to.

use std::sync::Arc;

use egui::Ui;
use tafl_content::{Change, Content, Delta, EDITS, Mod, Name};
use tafl_screen::kit::widgets;

use crate::new_mod::Naming;
use crate::prompt::{self, Prompt, Question};
use crate::{Bench, Jump};

/// Of the `deltas`, `chosen` were asked for. The others must go with those.
pub fn prompt(deltas: Vec<Delta>, chosen: usize, own: Vec<Arc<Mod>>, is_for_packing: bool) -> Prompt {
    let title = match deltas.len() {
        _ if is_for_packing => "Your edits need a name first".into(),
        1 => "Move one change to a mod".into(),
        count => format!("Move {count} changes to a mod"),
    };
    let existing = own.iter().map(|member| (Some(member.id()), format!("{} ({})", member.manifest.name, member.id())));
    let options = [(None, "A new mod".into())].into_iter().chain(existing).collect();
    let companions = deltas.len().saturating_sub(chosen);
    Prompt::new(
        title,
        "Move",
        Moving { deltas, companions, is_for_packing, options, to: None, naming: Naming::default() },
    )
}

struct Moving {
    deltas: Vec<Delta>,
    companions: usize,
    is_for_packing: bool,
    options: Vec<(Option<Name>, String)>,
    to: Option<Name>,
    naming: Naming,
}

impl Question for Moving {
    fn form(&mut self, ui: &mut Ui, _: &Content) {
        if self.is_for_packing {
            ui.label(format!(
                "Everyone's edits are in a mod called {EDITS}, so nobody could install yours under that name."
            ));
        }
        if self.options.len() > 1 {
            prompt::menu(ui, "To", &mut self.to, &self.options);
        }
        if self.to.is_none() {
            self.naming.form(ui);
        }
        if self.companions > 0 {
            ui.label(widgets::faint(format!(
                "{} of them go along, since the others cannot do without them.",
                self.companions
            )));
        }
    }

    fn carry_out(&mut self, bench: &mut Bench) -> Result<(), String> {
        let (id, name) = (self.to.unwrap_or(self.naming.id.trim().into()), self.naming.name.trim());
        let mods = bench.shell.workspace.mods();
        if self.to.is_none() {
            tafl_play::authoring::check_free_id(mods, &id).map_err(|problem| problem.summary())?;
        }
        let mut changes = vec![Change::Move(self.deltas.clone())];
        changes.extend(
            (self.to.is_none() && !name.is_empty()).then(|| Change::Describe { key: "name", text: name.into() }),
        );
        bench.shell.edit_into(super::everywhere(), &format!("the move to {id}"), &changes, Some(id));
        bench.shell.take_refusal()?;
        bench.shell.toast.say(format!("Moved to {id}"));
        let (mods, focus) = (bench.shell.workspace.mods(), bench.content.scope.focus);
        let is_maker = focus.game().and_then(|game| mods.maker_of(game)).is_some_and(|maker| maker.id() == id);
        if !is_maker && mods.scope(focus).is_ok_and(|scope| scope.is_active(id)) {
            bench.shell.settings.inspector.send_edits_to(&id);
            bench.shell.toast.add("From now on, your edits to this game go there");
        }
        bench.jumps.push(Jump::Mod(id));
        Ok(())
    }
}
