//! What a value of some type has. A table's classes are those that `tafl types` writes.

use tafl_content::{Column, Row, Table};
use tafl_play::authoring::lua_type;

use crate::declarations::Declarations;
use crate::symbol::{Home, Parameter, Signature, Symbol};
use crate::type_text;

/// Aliases and parents may go in a circle.
const MOST_STEPS: usize = 8;

impl Declarations {
    /// The plain types that a value of this one may have.
    pub fn alternatives<'a>(&'a self, kind: &'a str) -> Vec<&'a str> {
        let mut found = vec![kind];
        for _ in 0..MOST_STEPS {
            let unfolded = |kind: &'a str| {
                let kind = kind.trim_end_matches('?');
                let inner = kind.strip_prefix('(').and_then(|kind| kind.strip_suffix(')'));
                let kind = inner.or(self.aliases.get(kind).map(String::as_str)).unwrap_or(kind);
                if kind.starts_with("fun(") { vec![kind] } else { type_text::split(kind, '|') }
            };
            found = found.into_iter().flat_map(unfolded).take(100).collect();
        }
        found
    }

    /// Its own come before those that it inherits.
    pub fn members(&self, kind: &str) -> Vec<Symbol> {
        let (mut found, mut kinds) = (Vec::new(), vec![kind.to_owned()]);
        for _ in 0..MOST_STEPS {
            let mut parents = Vec::new();
            for kind in kinds.iter().flat_map(|kind| self.alternatives(kind)) {
                if let Some(class) = self.classes.get(kind) {
                    found.extend(class.members.iter().cloned());
                    parents.extend(class.parents.iter().cloned());
                }
                found.extend(self.of_tables(kind, &mut parents));
            }
            kinds = parents;
        }
        found.into_iter().map(|symbol| self.with_signature(symbol)).collect()
    }

    /// The type of what a list, a map or a table holds.
    pub fn item(&self, kind: &str) -> Option<String> {
        self.alternatives(kind).into_iter().find_map(|kind| {
            let of_map = || Some(*type_text::split(kind.strip_prefix("table<")?.strip_suffix('>')?, ',').last()?);
            let of_table = || kind.strip_suffix(".Table").filter(|path| self.content.table(path).is_some());
            let of_class = || self.classes.get(kind)?.item.clone();
            let plain = kind.strip_suffix("[]").or_else(of_map).map(String::from);
            plain.or_else(|| Some(format!("{}.Row", of_table()?))).or_else(of_class)
        })
    }

    /// A field that holds a function is called like one.
    fn with_signature(&self, symbol: Symbol) -> Symbol {
        let Some((parameters, returns)) = type_text::function(&symbol.kind) else { return symbol };
        let parameter =
            |(name, kind): (&str, &str)| Parameter { name: name.into(), kind: kind.into(), doc: String::new() };
        let signature = Signature {
            parameters: type_text::pairs(parameters).map(parameter).collect(),
            returns: type_text::split(returns, ',').into_iter().map(String::from).collect(),
            is_method: false,
        };
        Symbol { signature: Some(signature), ..symbol }
    }

    fn of_tables(&self, kind: &str, parents: &mut Vec<String>) -> Vec<Symbol> {
        let content = &self.content;
        if let Some(fields) = kind.strip_prefix('{').and_then(|kind| kind.strip_suffix('}')) {
            return type_text::pairs(fields)
                .map(|(name, kind)| Symbol::new(name.trim_end_matches('?'), kind, ""))
                .collect();
        }
        let (path, suffix) = kind.rsplit_once('.').unwrap_or_default();
        match (path, suffix, content.table(path)) {
            ("tafl", "Data", _) => {
                let owners = content.scope.mods.iter().rev();
                owners
                    .map(|owner| Symbol::new(owner.id(), format!("{}.Tables", owner.id()), &owner.manifest.description))
                    .collect()
            }
            ("tafl", "Row", _) => content.table("core.things").into_iter().flat_map(columns).collect(),
            // Nothing tells which table an entity is of.
            ("tafl", "Entity", _) => {
                let tables = content.tables().filter(|table| table.shape.is("core.entities"));
                tables.filter(|table| content.scope.is_active(table.shape.owner)).flat_map(fields).collect()
            }
            (owner, "Tables", _) => {
                content.tables().filter(|table| table.shape.owner == owner).map(table_symbol).collect()
            }
            (_, "Table", Some(table)) => table.rows.iter().map(|row| row_symbol(content, row)).collect(),
            (_, "Row" | "Context" | "Entity", Some(table)) => {
                parents.push(format!("tafl.{suffix}"));
                let row = Symbol::new("row", format!("{path}.Row"), format!("The row of `{path}` that this runs for."));
                match suffix {
                    "Row" => columns(table).collect(),
                    "Context" => vec![row],
                    _ => [row].into_iter().chain(fields(table)).collect(),
                }
            }
            _ => Vec::new(),
        }
    }
}

pub fn row_symbol(content: &tafl_content::Content, row: &Row) -> Symbol {
    let doc = format!("{}. {}", row.name(), row.describe(content));
    Symbol::new(row.id, format!("{}.Row", row.shape.path), doc.trim()).at(Home::Path(row.path.to_string()))
}

pub fn table_symbol(Table { shape, .. }: &Table) -> Symbol {
    Symbol::new(shape.name, format!("{}.Table", shape.path), &shape.doc).at(Home::Path(shape.path.to_string()))
}

pub fn column_symbol(column: &Column) -> Symbol {
    Symbol::new(column.name, lua_type(&column.kind), &column.doc).at(Home::Place(column.place.clone()))
}

fn columns(table: &Table) -> impl Iterator<Item = Symbol> {
    table.shape.columns.iter().rev().map(column_symbol)
}

fn fields(table: &Table) -> impl Iterator<Item = Symbol> {
    table.shape.state.iter().map(|(state, _)| column_symbol(state)).chain(columns(table))
}
