//! Taking a world from the tables that it was made under to today's.

use std::collections::{BTreeMap, BTreeSet};

use tafl_content::{Content, Diagnostic, Diagnostics, Kind, Name, suggest};
use tafl_script::Vm;
use tafl_world::{EntityId, Pending, RowId, Value, World};

pub(crate) fn today(content: &Content, row: RowId) -> RowId {
    content.row(row.0).map_or(row, |row| RowId(row.path))
}

pub(crate) fn field_today(content: &Content, row: RowId, field: Name) -> Name {
    content.row(row.0).and_then(|row| row.shape.field(field)).map_or(field, |column| column.name)
}

/// Gives rows and fields their names of today, and tells whether every row that the world names exists.
pub(crate) fn follow_renames(vm: &Vm) -> bool {
    let (content, rows) = (vm.content(), vm.world().rows_in_use());
    vm.with_world(|world| {
        if rows.iter().any(|row| today(content, *row) != *row) {
            world.rename_rows(|row| today(content, row));
        }
        world.rename_fields(&|row, field| field_today(content, row, field));
    });
    rows.iter().all(|row| content.row(row.0).is_some())
}

/// Refuses a world that names rows or steps which the VM lacks.
pub(crate) fn check_whole(vm: &Vm, old: Option<&Content>, remedy: &str) -> Result<(), Diagnostics> {
    let mut problems = Diagnostics::default();
    for row in vm.world().rows_in_use().into_iter().filter(|row| vm.content().row(row.0).is_none()) {
        let problem =
            Diagnostic::error("row-in-use", format!("the row `{}` is gone, but this match still uses it", row.0));
        let place = old.and_then(|old| old.row(row.0)).map(|old| format!("it was defined at {}", old.place));
        problems.push(place.into_iter().fold(problem.hint(remedy), Diagnostic::note));
    }
    for pending in vm.world().pending() {
        let step = match pending {
            Pending::Step { name, .. } => Some(*name),
            Pending::Poll(poll) => poll.step,
            _ => None,
        };
        if let Some(name) = step.filter(|name| !vm.has_step(*name)) {
            let problem = Diagnostic::error("row-in-use", format!("the step `{name}` is gone, but it is pending"));
            problems.push(problem.hint("put it back"));
        }
    }
    if problems.is_empty() { Ok(()) } else { Err(problems) }
}

/// A value that an entity stores, and that today's tables have no place for.
pub(crate) struct Misfit {
    entity: EntityId,
    row: RowId,
    field: Name,
    /// `None` for a boost.
    value: Option<Value>,
}

impl Misfit {
    fn fits(&self, content: &Content, row: RowId) -> bool {
        let column = content.row(row.0).and_then(|row| row.shape.field(self.field));
        column.is_some_and(|column| {
            self.value.as_ref().map_or(column.kind.is_number(), |value| fits(content, &column.kind, value))
        })
    }
}

pub(crate) fn misfits(world: &World, content: &Content) -> Vec<Misfit> {
    let mut found = Vec::new();
    for (id, entity) in world.entities() {
        let fields = entity.fields.iter().map(|(field, value)| (*field, Some(value.clone())));
        let stored = fields.chain(entity.boosts.iter().map(|(field, _)| (*field, None)));
        let stored = stored.map(|(field, value)| Misfit { entity: id, row: entity.row, field, value });
        found.extend(stored.filter(|stored| !stored.fits(content, entity.row)));
    }
    found
}

/// Takes out the fields that have gone and that a migration has dealt with.
pub(crate) fn drop_migrated(vm: &Vm, read: &BTreeSet<Name>) {
    let is_gone =
        |misfit: &Misfit| vm.content().row(misfit.row.0).is_some_and(|row| row.shape.field(misfit.field).is_none());
    let stale = misfits(&vm.world(), vm.content());
    for Misfit { entity, field, .. } in stale.iter().filter(|misfit| read.contains(&misfit.field) && is_gone(misfit)) {
        let _ = vm.with_world(|world| {
            world.update(*entity, |entity| {
                entity.fields.retain(|(name, _)| name != field);
                entity.boosts.retain(|(name, _)| name != field);
            })
        });
    }
}

/// One warning for each field of each table. A value that did not fit the `old` tables either is the game's own doing,
/// as after it has changed an entity's row.
pub(crate) fn warn_of_misfits(vm: &Vm, old: Option<&Content>) -> Diagnostics {
    let (world, content) = (vm.world(), vm.content());
    let mut by_field = BTreeMap::<_, Vec<Misfit>>::new();
    for misfit in misfits(&world, content) {
        let Some(row) = content.row(misfit.row.0) else { continue };
        let was_at_home = |old: &Content| old.row(misfit.row.0).is_none() || misfit.fits(old, misfit.row);
        let is_renamed = row.shape.field(misfit.field).is_some_and(|column| !column.was.is_empty());
        if is_renamed || old.is_none_or(was_at_home) {
            by_field.entry((row.shape.path, misfit.field)).or_default().push(misfit);
        }
    }
    let mut warnings = Diagnostics::default();
    for ((table, field), misfits) in by_field {
        let Some(shape) = content.table(&table).map(|table| &table.shape) else { continue };
        let first = &misfits[0];
        let others = if misfits.len() > 1 { format!(", and {} more do", misfits.len() - 1) } else { String::new() };
        let value = first.value.as_ref().map_or("a boost".into(), |value| format!("{:.60}", world.words(value)));
        let holder = format!("{} stores {value} there{others}", world.words(&Value::Entity(first.entity)));
        warnings.push(match shape.field(field) {
            Some(column) => {
                let message = format!(
                    "a stored `{field}` does not fit its type in `{table}`, which is now `{}`",
                    column.kind.name()
                );
                Diagnostic::warning("stale-field", message)
                    .at(column.place.clone())
                    .hint("convert it in a migration")
                    .note(holder)
            }
            None => {
                let known = shape.column_names().chain(shape.state.iter().map(|(state, _)| state.name));
                Diagnostic::warning(
                    "stale-field",
                    format!("this match stores `{field}`, which `{table}` no longer has"),
                )
                .at(shape.place.clone())
                .maybe_hint(suggest(&field, known).filter(|hint| hint.ends_with('?')))
                .hint(format!("if it was renamed, give its successor `_was = \"{field}\"`; or read it in a migration"))
                .note(holder)
            }
        });
    }
    warnings
}

fn fits(content: &Content, kind: &Kind, value: &Value) -> bool {
    let (min, max) = kind.limits();
    let is_within = |number: f64| min.is_none_or(|min| number >= min) && max.is_none_or(|max| number <= max);
    match (kind, value) {
        (Kind::Int { .. } | Kind::Float { .. }, Value::Int(number)) => is_within(*number as f64),
        (Kind::Float { .. }, Value::Float(number)) => is_within(*number),
        (Kind::Enum(values), Value::Text(text)) => values.iter().any(|value| **value == **text),
        (Kind::Color, Value::Text(text)) => tafl_content::Color::parse(text).is_some(),
        (Kind::Ref(table), Value::Row(row)) => content.row(row.0).is_some_and(|row| row.shape.is(table)),
        (Kind::Bool, Value::Bool(_))
        | (Kind::String | Kind::Text | Kind::Board, Value::Text(_))
        | (Kind::List(_) | Kind::Map(_) | Kind::Record(_), Value::Table(_)) => true,
        _ => false,
    }
}
