//! Adding, renaming and removing tables.

use egui::Ui;
use tafl_content::{Change, Content, Name, Shape};
use tafl_screen::kit::widgets::Button;

use crate::prompt::{self, Prompt, Question};
use crate::{Bench, Desk, Jump};

pub fn menu(ui: &mut Ui, desk: &mut Desk, shape: &Shape) {
    let button = ui.add(Button::new("New, rename or remove a table").icon("dots-three-bold").compact().icon_only());
    egui::Popup::menu(&button).show(|ui| {
        let (path, owner) = (shape.path.to_string(), shape.owner);
        if ui.button("New table").clicked() {
            let owner = desk.shell.home_for(&desk.content, desk.game.row.author);
            let question = NewTable { owner, name: String::new(), extends: Some("core.things".into()) };
            desk.ask(Prompt::new(format!("A new table in {owner}"), "Add the table", question));
        }
        if ui.button("Rename this table").clicked() {
            let (title, path) = (format!("Rename {path}"), path.clone());
            desk.ask(Prompt::line((title, "Rename it"), "New name", shape.name.to_string(), move |bench, name| {
                bench.shell.try_edit(
                    bench.content,
                    &path,
                    &[Change::RenameTable { path: path.clone(), name: name.into() }],
                )?;
                bench.jumps.push(Jump::Path(format!("{owner}.{name}")));
                Ok(())
            }));
        }
        if ui.button("Remove this table").clicked()
            && desk.shell.edit(&desk.content, &path, &[Change::RemoveTable { path: path.clone() }])
        {
            desk.shell.toast.add(&format!("Removed {path} and its rows. Ctrl-Z brings them back"));
        }
        if ui.button("Open its schema as text").clicked() {
            desk.jumps.push(Jump::Place(shape.place.clone()));
        }
    });
}

struct NewTable {
    owner: Name,
    name: String,
    extends: Option<Name>,
}

impl Question for NewTable {
    fn form(&mut self, ui: &mut Ui, content: &Content) {
        prompt::first_field(ui, "Name", "Such as spells", &mut self.name);
        let tables = content.tables().filter(|table| content.scope.is_active(table.shape.owner));
        let parents = tables.map(|table| (Some(table.shape.path), table.shape.path.to_string()));
        let options: Vec<_> = [(None, "Nothing".into())].into_iter().chain(parents).collect();
        prompt::menu(ui, "Extends", &mut self.extends, &options);
        let doc = self.extends.and_then(|parent| content.table(&parent)).map(|parent| &parent.shape.doc);
        let doc =
            doc.map_or("It begins with no column.".into(), |doc| format!("It begins with that table's columns. {doc}"));
        ui.label(tafl_screen::kit::widgets::faint(doc));
    }

    fn carry_out(&mut self, bench: &mut Bench) -> Result<(), String> {
        let path = format!("{}.{}", self.owner, self.name.trim());
        bench.shell.try_edit(
            bench.content,
            &path,
            &[Change::AddTable { path: path.clone(), extends: self.extends }],
        )?;
        bench.jumps.push(Jump::Path(path));
        Ok(())
    }
}
