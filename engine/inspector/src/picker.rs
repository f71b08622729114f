//! Choosing a row, a file or one of an enum's values from a filtered list.

use egui::{Key, Ui};
use tafl_content::{Content, FileKind, Kind, Value, quote};
use tafl_screen::kit::{art, widgets};
use tafl_shell::rows;

use crate::editors::{reference, written};

/// What has been typed into the open picker, which of its lines is marked, and the last pass that showed it.
#[derive(Clone, Default)]
struct Picking {
    filter: String,
    marked: usize,
    pass: u64,
}

/// The next picker opens with this filter.
pub fn begin_picking(ctx: &egui::Context, filter: &str) {
    let picking = Picking { filter: filter.into(), marked: 0, pass: ctx.cumulative_pass_nr() };
    ctx.data_mut(|data| data.insert_temp(egui::Id::unique("picking"), picking));
}

/// The inside of a menu: a filter, and the choices that pass it.
pub fn picker(ui: &mut Ui, content: &Content, kind: &Kind, value: &Value) -> Option<String> {
    let (id, pass) = (egui::Id::unique("picking"), ui.ctx().cumulative_pass_nr());
    let mut picking =
        ui.data(|data| data.get_temp::<Picking>(id)).filter(|picking| picking.pass + 2 > pass).unwrap_or_default();
    let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
        .map(|key| ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key)));
    let field = widgets::field(ui, "Filter the choices", &mut picking.filter, 220.0);
    if !field.has_focus() {
        widgets::focus_at(ui.ctx(), field.id, picking.filter.chars().count());
    }
    let (wanted, current) = (picking.filter.trim().to_lowercase(), written(value));
    let mut found: Vec<_> = choices(content, kind).filter(|choice| choice.to_lowercase().contains(&wanted)).collect();
    found.sort_by_key(|choice| {
        (choice.to_lowercase() != wanted, *choice != current && value.target().is_none_or(|target| target != choice))
    });
    let marked = if field.changed() {
        0
    } else {
        (picking.marked + usize::from(down)).saturating_sub(up.into()).min(found.len().saturating_sub(1))
    };
    ui.data_mut(|data| data.insert_temp(id, Picking { marked, pass, ..picking }));
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut chosen = found.get(marked).filter(|_| enter);
    widgets::paged_from(ui, "choices", 200.max(marked + 1), found.iter().enumerate(), |ui, (index, choice)| {
        let row = widgets::list_row(ui, choice, "", index == marked);
        let look =
            match content.file(choice).filter(|file| !file.is_lua() && matches!(kind, Kind::File(FileKind::Image))) {
                Some(file) => art::Look { picture: art::Picture::Image(rows::image(file)), color: None },
                None if matches!(kind, Kind::Enum(values) if values.len() > 500) => art::Look::icon(choice),
                None => art::Look::default(),
            };
        if ui.is_rect_visible(row.rect) {
            look.paint(
                ui.painter(),
                row.rect.right_center() - egui::vec2(20.0, 0.0),
                18.0,
                tafl_screen::kit::theme::TEXT,
            );
        }
        if (up || down) && index == marked {
            row.scroll_to_me(None);
        }
        chosen = row.clicked().then_some(choice).or(chosen);
    });
    chosen.inspect(|_| ui.close()).map(|chosen| quote(chosen))
}

pub fn choices<'a>(content: &'a Content, kind: &'a Kind) -> Box<dyn Iterator<Item = String> + 'a> {
    match kind {
        Kind::Enum(values) => Box::new(values.iter().map(|value| value.to_string())),
        Kind::Ref(table) => {
            let (own, borrowed): (Vec<_>, Vec<_>) =
                content.rows_of(table).partition(|row| content.scope.is_active(row.shape.owner));
            Box::new(own.into_iter().chain(borrowed).map(|row| reference(*table, row)))
        }
        Kind::File(file) => Box::new(content.scope.mods.iter().rev().flat_map(move |owner| {
            let fits = |path: &&String| {
                !path.starts_with("tests/")
                    && path.contains('/')
                    && file.extensions().iter().any(|end| path.ends_with(end))
            };
            owner.package.files.keys().filter(fits).map(|path| format!("{}:{path}", owner.id()))
        })),
        _ => Box::new(std::iter::empty()),
    }
}
