//! New add-on and New game.

use egui::Ui;
use tafl_content::{Content, Name};
use tafl_play::authoring::{self, Blueprint};
use tafl_screen::kit::widgets;
use tafl_shell::Request;
use tafl_shell::settings::Tab;

use crate::Bench;
use crate::prompt::{self, Prompt, Question};

pub fn prompt(game: Option<Name>) -> Prompt {
    let title = if game.is_some() { "A new add-on" } else { "A new game" };
    Prompt::new(title, "Make it", NewMod { game, naming: Naming::default(), has_example: false })
}

/// A mod's name, and the id that follows it until that is typed over.
#[derive(Default)]
pub struct Naming {
    pub name: String,
    pub id: String,
}

impl Naming {
    pub fn form(&mut self, ui: &mut Ui) {
        let follows = self.id == authoring::id_for(&self.name);
        if prompt::first_field(ui, "Name", "What players will call it", &mut self.name).changed() && follows {
            self.id = authoring::id_for(&self.name);
        }
        prompt::field(ui, "Id", "a to z, digits and _. It never changes.", &mut self.id);
    }
}

struct NewMod {
    game: Option<Name>,
    naming: Naming,
    has_example: bool,
}

impl Question for NewMod {
    fn form(&mut self, ui: &mut Ui, _: &Content) {
        self.naming.form(ui);
        if self.game.is_some() {
            prompt::labelled(ui, "", |ui| ui.checkbox(&mut self.has_example, "Begin with an example and its test"));
            ui.label(widgets::faint("From now on, your edits to this game go to it."));
        } else {
            ui.label(widgets::faint("It begins as a small race that works, for you to turn into your own."));
        }
    }

    fn carry_out(&mut self, bench: &mut Bench) -> Result<(), String> {
        let (id, title) = (self.naming.id.trim(), Some(self.naming.name.trim()).filter(|name| !name.is_empty()));
        let blueprint = Blueprint { game: self.game, title, is_bare: !self.has_example };
        authoring::create(&mut bench.shell.workspace, id, blueprint).map_err(|problems| prompt::reasons(&problems))?;
        let (game, layout) = (self.game.unwrap_or(id.into()), &mut bench.shell.settings.inspector);
        layout.turn_to(&game);
        (layout.upper, layout.uses_patch_mod) = (Tab::Tables, false);
        if self.game.is_some() {
            layout.send_edits_to(id);
        }
        bench.shell.toast.say(format!("Made the mod {id}. My changes has its name, its version and Pack"));
        bench.shell.ask(Request::Design(game));
        Ok(())
    }
}
