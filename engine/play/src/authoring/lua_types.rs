//! Every table as lua-language-server classes: `MOD.TABLE.Row`, `.Context` and, for entities, `.Entity`.

use tafl_content::{Column, Content, FileKind, Kind, Mod, Shape, Table, quote};

pub fn of(content: &Content, own: &Mod) -> String {
    let mut lines = vec![
        "---@meta".to_owned(),
        "-- Written by `tafl types`.".into(),
        String::new(),
        "---@class (partial) tafl.Data".into(),
    ];
    let owners: Vec<_> = content.scope.mods.iter().map(|owner| owner.id()).filter(|id| own.builds_on(*id)).collect();
    lines.extend(owners.iter().map(|id| format!("---@field {id} {id}.Tables")));
    for id in &owners {
        let tables = || content.tables().filter(|table| table.shape.owner == *id);
        lines.push(format!("\n---@class {id}.Tables"));
        lines.extend(tables().map(|Table { shape, .. }| {
            format!("---@field {} {}.Table {}", shape.name, shape.path, one_line(&shape.doc))
        }));
        tables().for_each(|table| classes(table, &mut lines));
    }
    let settings = format!("{}.{}", own.id(), tafl_content::SETTINGS);
    lines.extend(content.table(&settings).map(|_| format!("\n---@class (partial) tafl.Settings: {settings}.Row")));
    lines.join("\n") + "\n"
}

fn classes(Table { shape, rows }: &Table, lines: &mut Vec<String>) {
    const MOST_ROWS: usize = 1_000;
    let Shape { path, columns, .. } = &**shape;
    let parent = shape.lineage.get(1).map_or("tafl.Row".into(), |parent| format!("{parent}.Row"));
    lines.push(format!("\n---{}\n---@class {path}.Row: {parent}", one_line(&shape.doc)));
    lines.extend(columns.iter().map(field));
    lines.push(format!("\n---@class {path}.Table: tafl.Table\n---@field [integer] {path}.Row"));
    let named = rows.iter().filter(|row| row.id.starts_with(char::is_alphabetic)).take(MOST_ROWS);
    lines.extend(named.map(|row| format!("---@field {} {path}.Row {}", key(&row.id), one_line(row.name()))));
    lines.push(format!("\n---@class {path}.Context: tafl.Context\n---@field row {path}.Row"));
    if shape.is("core.entities") {
        lines.push(format!("\n---@class {path}.Entity: tafl.Entity\n---@field row {path}.Row"));
        lines.extend(columns.iter().chain(shape.state.iter().map(|(state, _)| state)).map(field));
    }
}

/// An optional column is not marked so, since a script that reads one knows that its own row sets it.
fn field(column: &Column) -> String {
    format!("---@field {} {} {}", key(&column.name), name(&column.kind), one_line(&column.doc)).trim_end().into()
}

fn key(name: &str) -> String {
    use crate::lexer::{Token, tokens};
    let is_plain = tokens(name).map(|(token, _)| token).eq([Token::Name])
        && !["public", "private", "protected", "package"].contains(&name);
    if is_plain { name.into() } else { format!("[{}]", quote(name)) }
}

/// The type that scripts see a column as.
pub fn name(kind: &Kind) -> String {
    match kind {
        Kind::Bool => "boolean".into(),
        Kind::Int { .. } => "integer".into(),
        Kind::Float { .. } => "number".into(),
        Kind::Enum(values) if (1..=20).contains(&values.len()) => {
            format!("({})", values.iter().map(|value| quote(value)).collect::<Vec<_>>().join("|"))
        }
        Kind::Ref(table) => format!("{table}.Row"),
        Kind::File(FileKind::Script) => "any".into(),
        Kind::List(item) => format!("{}[]", name(item)),
        Kind::Map(item) => format!("table<string, {}>", name(item)),
        Kind::Record(fields) => format!(
            "{{ {} }}",
            fields.iter().map(|field| format!("{}: {}", field.name, name(&field.kind))).collect::<Vec<_>>().join(", ")
        ),
        _ => "string".into(),
    }
}

/// A line break would end the comment, and what follows it would be code.
fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").trim_start_matches('@').into()
}
