//! JSON Schemas for a mod's TOML files, for Taplo and its kin.

use serde_json::{Map, Value, json};
use tafl_content::{CORE, Column, Content, Kind, Mod, Shape};

fn document(mut body: Value, definitions: Value) -> Value {
    body["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    body["definitions"] = definitions;
    body
}

/// A table with these keys and no others.
fn closed<K: ToString>(properties: impl IntoIterator<Item = (K, Value)>) -> Value {
    let properties: Map<_, _> = properties.into_iter().map(|(key, schema)| (key.to_string(), schema)).collect();
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}

fn each(schema: Value) -> Value {
    json!({ "type": "object", "additionalProperties": schema })
}

fn plain(kind: &str, description: &str) -> Value {
    json!({ "type": kind, "description": description })
}

fn names(description: &str) -> Value {
    json!({ "type": ["string", "array"], "items": { "type": "string" }, "description": description })
}

/// What a key may stand in.
#[derive(Clone, Copy)]
pub enum KeyKind {
    Manifest,
    Table,
    Column,
}

/// Each key, and what it means.
pub fn keys_of(kind: KeyKind, own: &Mod) -> Vec<(String, String)> {
    let (document, pointer) = match kind {
        KeyKind::Manifest => (manifest(), "/properties"),
        KeyKind::Table => (schema_file(own), "/additionalProperties/properties"),
        KeyKind::Column => (schema_file(own), "/definitions/column/anyOf/1/properties"),
    };
    let keys = document.pointer(pointer).and_then(Value::as_object).into_iter().flatten();
    keys.map(|(key, about)| (key.clone(), about["description"].as_str().unwrap_or_default().into())).collect()
}

pub fn manifest() -> Value {
    let version = plain("string", "A requirement, as in Cargo: \"*\", \"1.2\" or \">=0.2\".");
    let needs = each(
        json!({ "anyOf": [version, closed([("version", version.clone()), ("optional", plain("boolean", "It loads first if it is there.")), ("borrow", plain("boolean", "With false, it stays out of the games that it does not apply to."))])] }),
    );
    let mut body = closed([
        ("id", json!({ "type": "string", "pattern": "^[a-z0-9][a-z0-9_]*$", "description": "In snake case." })),
        ("version", plain("string", "Three numbers, as in \"1.0.0\".")),
        ("name", plain("string", "What players call it.")),
        ("description", plain("string", "For the list of mods.")),
        ("authors", names("Who made it.")),
        ("license", plain("string", "The terms of its use.")),
        ("homepage", plain("string", "Where to find it.")),
        ("api", plain("string", "The versions of the engine's API that it works with, such as \"1.1\".")),
        (
            "reveals",
            json!({ "type": "array", "items": { "type": "string" }, "description": "The scripts that are meant to tell a seat something about what it cannot see." }),
        ),
        ("keeps_old_add_ons", plain("boolean", "Its games go without strict sight beside an add-on for the API 1.0.")),
        ("later_games", names("The games that it has gained since others could build on it.")),
        ("later_names", each(names("The rows and columns that this table has gained since the API 1.0, or \"*\"."))),
        ("main_table", plain("string", "The table that the inspector opens on.")),
        (
            "rule_sets",
            each(closed([
                ("name", plain("string", "What players call it.")),
                ("description", plain("string", "Shown in setup.")),
                ("original", plain("boolean", "It is the game as that was before it had rule sets.")),
            ])),
        ),
        ("dependencies", needs.clone()),
        ("conflicts", needs),
        ("applies_to", names("The games that this add-on changes. By default, those of its dependencies.")),
    ]);
    body["required"] = json!(["id", "version"]);
    document(body, json!({}))
}

pub fn schema_file(own: &Mod) -> Value {
    let (column, columns) =
        (json!({ "$ref": "#/definitions/column" }), each(json!({ "$ref": "#/definitions/column" })));
    let kind = json!({ "enum": tafl_content::COLUMN_TYPES });
    let keys = closed([
        ("type", kind.clone()),
        ("doc", plain("string", "Shown in the inspector and the editor.")),
        ("default", json!({ "description": "Without one, every row must give a value." })),
        ("optional", plain("boolean", "A row may leave it without a value.")),
        ("setup_only", plain("boolean", "A change shows only in the next match.")),
        ("follows", plain("string", "For state: the column whose value it has until it is first written.")),
        ("_was", names("Its earlier names, which files, scripts and saves may go on using.")),
        ("min", plain("number", "The least value.")),
        ("max", plain("number", "The greatest value.")),
        ("table", plain("string", "For a ref: the table that it names a row of.")),
        ("keys", plain("string", "For a map: the table whose rows' ids its keys are.")),
        ("values", plain("array", "For an enum: what it may be.")),
        ("of", column),
        ("fields", columns.clone()),
    ]);
    let shared = [
        ("check", plain("string", "A script that returns what is wrong with a row.")),
        ("curve", plain("string", "A script that returns a curve for a row, which the inspector draws beside it.")),
        ("columns", columns.clone()),
        ("state", columns),
    ];
    let own_keys = [
        ("doc", plain("string", "What its rows are.")),
        ("extends", plain("string", "The table whose columns it has.")),
        ("_was", names("Its earlier names, which files, scripts and saves may go on using.")),
    ];
    let mut body =
        closed(own.manifest.dependencies().chain([CORE.into()]).map(|id| (id, each(closed(shared.clone())))));
    body["additionalProperties"] = closed(shared.into_iter().chain(own_keys));
    document(body, json!({ "column": { "anyOf": [kind, keys] } }))
}

pub fn data_file(content: &Content, own: &Mod) -> Value {
    let shapes: Vec<&Shape> =
        content.tables().map(|table| &*table.shape).filter(|shape| own.reaches(&shape.owner)).collect();
    let tables = |owner| {
        let rows = |shape: &Shape| json!({ "type": "object", "description": shape.doc, "additionalProperties": { "$ref": format!("#/definitions/{}", shape.path) } });
        shapes
            .iter()
            .filter(|shape| shape.owner == owner)
            .map(|shape| (shape.name.to_string(), rows(shape)))
            .collect::<Vec<_>>()
    };
    // An optional dependency that is not installed may have any tables.
    let of_mod = |id: tafl_content::Name| {
        (id.to_string(), if content.scope.get(&id).is_some() { closed(tables(id)) } else { each(json!({})) })
    };
    let mods = own.manifest.dependencies().chain([CORE.into(), own.id()]).map(of_mod);
    let headers: Vec<_> = mods.chain(tables(own.id())).collect();
    let extras = [
        ("patch".to_owned(), closed(headers.clone())),
        ("_if".to_owned(), names("The file applies only if these mods are there.")),
        ("_in".to_owned(), names("The file applies only in these games and their variants.")),
        ("_rules".to_owned(), names("The file applies only under these rule sets.")),
    ];
    let definitions: Map<_, _> = shapes.iter().map(|shape| (shape.path.to_string(), row(content, shape))).collect();
    document(closed(headers.into_iter().chain(extras)), definitions.into())
}

fn row(content: &Content, shape: &Shape) -> Value {
    let directives = [
        ("extends", plain("string", "The row whose values it inherits.")),
        ("_abstract", plain("boolean", "It exists only to be extended.")),
        ("_if", names("It applies only if these mods are there.")),
        ("_was", names("Its earlier ids.")),
        ("_remove", plain("boolean", "In a patch: takes the row out.")),
    ];
    closed(shape.columns.iter().map(|column| (column.name.as_str(), described(content, column))).chain(directives))
}

fn described(content: &Content, column: &Column) -> Value {
    let mut schema = changeable(content, &column.kind);
    schema["description"] = column.doc.clone().into();
    schema
}

/// A plain value, or a table of operators and keys.
fn changeable(content: &Content, kind: &Kind) -> Value {
    let mut keys =
        vec![("set", value(content, kind)), ("_unset", plain("boolean", "Leaves the default, or no value."))];
    match kind {
        Kind::Int { .. } | Kind::Float { .. } => {
            keys.extend(["add", "mul"].map(|operator| (operator, json!({ "type": "number" }))))
        }
        Kind::List(_) => keys.extend(["append", "remove"].map(|operator| (operator, value(content, kind)))),
        Kind::Map(_) => keys.push(("remove", plain("array", "The keys to take out."))),
        Kind::Record(fields) => {
            keys.extend(fields.iter().map(|field| (field.name.as_str(), described(content, field))))
        }
        _ => {}
    }
    let mut table = closed(keys);
    match kind {
        Kind::Map(item) => table["additionalProperties"] = changeable(content, item),
        Kind::Record(_) => {}
        _ => return json!({ "anyOf": [value(content, kind), table] }),
    }
    table
}

/// Limits hold for the final value only, so they are not checked here.
fn value(content: &Content, kind: &Kind) -> Value {
    const MOST_EXAMPLES: usize = 200;
    match kind {
        Kind::Bool => json!({ "type": "boolean" }),
        Kind::Int { .. } => json!({ "type": "integer" }),
        Kind::Float { .. } => json!({ "type": "number" }),
        Kind::Enum(values) => json!({ "enum": values }),
        Kind::Color => json!({ "type": "string", "pattern": "^#[0-9a-fA-F]{3,8}$" }),
        // The ids are there for completion. Any other string may name a row that is newer than this file.
        Kind::Ref(table) if content.rows_of(table).next().is_some() => {
            let ids: std::collections::BTreeSet<_> =
                content.rows_of(table).map(|row| row.id).take(MOST_EXAMPLES).collect();
            json!({ "anyOf": [{ "enum": ids }, { "type": "string" }] })
        }
        Kind::List(item) => json!({ "type": "array", "items": value(content, item) }),
        Kind::Map(item) => each(value(content, item)),
        Kind::Record(fields) => closed(fields.iter().map(|field| (field.name, value(content, &field.kind)))),
        _ => json!({ "type": "string" }),
    }
}
