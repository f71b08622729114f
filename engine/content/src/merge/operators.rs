//! Applying what a file says about a column to the value that it has so far.

use std::sync::Arc;

use indexmap::IndexMap;

use super::links::{Linker, find_file};
use crate::content::{Operation, Step};
use crate::diagnostic::Diagnostic;
use crate::document::{Data, Field, Item};
use crate::schema::{Column, Kind, OPERATORS, check_key};
use crate::value::{Color, Link, Value};
use crate::{Name, suggest};

/// Changes one column of one row, and records each step.
pub(super) struct Writer<'a> {
    pub linker: Linker<'a>,
    pub column: Name,
    pub steps: &'a mut Vec<Step>,
    pub warnings: &'a mut Vec<Diagnostic>,
}

impl Writer<'_> {
    pub fn apply(&mut self, kind: &Kind, value: &mut Value, item: Item, keys: &[Name]) -> Result<(), Diagnostic> {
        if !item.node.is_table() {
            *value = self.linker.read(kind, item)?;
            self.record(Operation::Set, value, item, keys);
            return Ok(());
        }
        let has_keys = matches!(kind, Kind::Map(_) | Kind::Record(_));
        if !has_keys && item.node.entries().is_empty() {
            return self.linker.read(kind, item).map(drop);
        }
        for operator in OPERATORS {
            if let Some(operand) = item.get(operator) {
                let (operation, recorded) = self.operate(operator, kind, value, operand)?;
                self.record(operation, &recorded, operand, keys);
            }
        }
        if has_keys && *value == Value::Nil {
            *value = Value::Map(self.linker.empty(kind)?.into());
            self.record(Operation::Set, value, item, keys);
        }
        let applied = item.fields()?.filter(|field| !OPERATORS.contains(&field.key.as_str())).map(|field| {
            let Value::Map(map) = value else { return Err(unknown_operator(kind, field)) };
            let kind = key_kind(kind, field)?;
            self.apply(
                kind,
                Arc::make_mut(map).entry(field.key).or_default(),
                field.value,
                &[keys, &[field.key]].concat(),
            )
        });
        Diagnostic::gather(applied).map(drop)
    }

    fn record(&mut self, operation: Operation, value: &Value, item: Item, keys: &[Name]) {
        let (column, author) = (self.column, self.linker.author.id());
        self.steps.push(Step {
            column,
            keys: keys.into(),
            operation,
            author,
            place: item.place(),
            value: value.clone(),
        });
    }

    /// Returns what its step records.
    fn operate(
        &mut self,
        operator: &str,
        kind: &Kind,
        value: &mut Value,
        operand: Item,
    ) -> Result<(Operation, Value), Diagnostic> {
        let refuse = |code, message: String| Diagnostic::error(code, message).at(operand.place());
        let too_large = || refuse("out-of-range", "the result is too large to hold".into());
        let finite = |number: f64| number.is_finite().then_some(Value::Float(number)).ok_or_else(too_large);
        let (operation, result) = match (operator, kind, &*value) {
            ("set", ..) => (Operation::Set, self.linker.read(kind, operand)?),
            ("mul", _, Value::Int(n)) => {
                (Operation::Mul, Value::Int(scale(*n, operand).transpose().ok_or_else(too_large)??))
            }
            ("add", _, Value::Int(n)) => {
                (Operation::Add, Value::Int(n.checked_add(operand.int()?).ok_or_else(too_large)?))
            }
            ("mul", _, Value::Float(n)) => (Operation::Mul, finite(n * operand.float()?)?),
            ("add", _, Value::Float(n)) => (Operation::Add, finite(n + operand.float()?)?),
            ("mul" | "add", Kind::Int { .. } | Kind::Float { .. }, _) => {
                let message = format!("`{operator}` has nothing to work on: `{}` has no value yet", self.column);
                return Err(refuse("bad-operator", message)
                    .hint("set a value here or in a parent, or give the column a default"));
            }
            ("append", Kind::List(_), _) => {
                let more = self.linker.read(kind, operand)?;
                if more.items().is_empty() {
                    self.warn_idle(operand, "`append` has nothing to add".into(), None);
                }
                value.append(&more);
                return Ok((Operation::Append, more));
            }
            ("remove", Kind::List(_) | Kind::Map(_), _) => return self.remove(kind, value, operand),
            _ => {
                let message = format!("`{operator}` does not work on a column of type `{}`", kind.name());
                return Err(refuse("bad-operator", message).hint(OPERATOR_HINT));
            }
        };
        if operation != Operation::Set && result == *value {
            let is_rounded = matches!(result, Value::Int(number) if number != 0)
                && operand.float().is_ok_and(|by| by.fract() != 0.0);
            let hint = is_rounded.then(|| "the column holds whole numbers, so the result is rounded".into());
            self.warn_idle(operand, format!("`{operator}` leaves `{}` at {result}", self.column), hint);
        }
        *value = result.clone();
        Ok((operation, result))
    }

    fn remove(&mut self, kind: &Kind, value: &mut Value, operand: Item) -> Result<(Operation, Value), Diagnostic> {
        let is_map = matches!(kind, Kind::Map(_));
        let keys = Kind::List(Kind::String.into());
        let unwanted = self.linker.read(if is_map { &keys } else { kind }, operand)?;
        if *value == Value::Nil {
            *value = if is_map { Value::Map(Arc::default()) } else { Value::List(Arc::default()) };
        }
        if unwanted.items().is_empty() {
            self.warn_idle(operand, "`remove` names nothing".into(), None);
        }
        let is_there = |item: &Value| match item.text().filter(|_| is_map) {
            Some(key) => *value.get(key) != Value::Nil,
            None => value.items().contains(item),
        };
        for (item, written) in unwanted.items().iter().zip(operand.list()?).filter(|(item, _)| !is_there(item)).take(10)
        {
            let words = |value: &Value| value.to_string().trim_matches('"').to_owned();
            let known: Vec<String> = match &*value {
                Value::Map(map) => map.keys().take(1_000).map(Name::to_string).collect(),
                list => list.items().iter().take(1_000).map(words).collect(),
            };
            let message = format!("`remove` finds no {item} in `{}`", self.column);
            self.warn_idle(written, message, suggest(&words(item), known).filter(|hint| hint.ends_with('?')));
        }
        value.remove(&unwanted);
        Ok((Operation::Remove, unwanted))
    }

    /// A data script goes through whole tables, so it is bound to leave some values as they are.
    fn warn_idle(&mut self, operand: Item, message: String, hint: Option<String>) {
        if !operand.file.is_lua() {
            self.warnings.push(Diagnostic::warning("no-effect", message).at(operand.place()).maybe_hint(hint));
        }
    }
}

const OPERATOR_HINT: &str = "numbers have `add` and `mul`, lists have `append` and `remove`, and every type has `set`";

/// Multiplies a whole number, rounding half away from zero; `None` if the result does not fit.
fn scale(number: i64, factor: Item) -> Result<Option<i64>, Diagnostic> {
    if let Data::Int(factor) = factor.node.data {
        return Ok(number.checked_mul(factor));
    }
    let product = number as f64 * factor.float()?;
    // In binary, 25 × 0.58 falls just short of the 14.5 that the designer means.
    let rounded = (product * (1.0 + 2.0 * f64::EPSILON)).round();
    Ok((rounded.abs() < i64::MAX as f64).then_some(rounded as i64))
}

fn unknown_operator(kind: &Kind, field: Field) -> Diagnostic {
    Diagnostic::error(
        "bad-operator",
        format!("`{}` is not an operator, and the type `{}` has no keys", field.key, kind.name()),
    )
    .at(field.key_place())
    .hint(suggest(&field.key, OPERATORS).filter(|hint| hint.ends_with('?')).unwrap_or(OPERATOR_HINT.into()))
}

fn key_kind<'k>(kind: &'k Kind, field: Field) -> Result<&'k Kind, Diagnostic> {
    check_key(&field)?;
    let fields = if let Kind::Record(fields) = kind { &fields[..] } else { &[] };
    kind.at(&field.key).ok_or_else(|| field.unknown("this record", fields.iter().map(|field| field.name)))
}

impl Linker<'_> {
    /// Reads a plain value, in which no operator may appear.
    pub fn read(&self, kind: &Kind, item: Item) -> Result<Value, Diagnostic> {
        let link = |target: Result<Name, Diagnostic>| -> Result<_, Diagnostic> {
            Ok(Arc::new(Link {
                written: item.text()?.clone(),
                place: item.place(),
                target: target.map_err(|error| error.at(item.place())),
            }))
        };
        Ok(match kind {
            Kind::Bool => Value::Bool(item.bool()?),
            Kind::Int { .. } => Value::Int(item.int()?),
            Kind::Float { .. } => Value::Float(item.float()?),
            Kind::String | Kind::Text | Kind::Board => Value::Text(item.text()?.clone()),
            Kind::Color => match item.text() {
                Ok(text) if Color::parse(text).is_some() => Value::Text(text.clone()),
                _ => return Err(item.expected("a colour such as \"#ff8800\"")),
            },
            Kind::Enum(values) => {
                let text = item.text()?;
                if !values.iter().any(|value| value.as_str() == &**text) {
                    return Err(Diagnostic::error(
                        "unknown-value",
                        format!("`{text}` is not one of this column's values"),
                    )
                    .at(item.place())
                    .maybe_hint(suggest(text, values.iter())));
                }
                Value::Text(text.clone())
            }
            Kind::Ref(table) => Value::Row(link(self.row(*table, item.text()?, item.file))?),
            Kind::File(file) => Value::File(link(find_file(self.scope, self.author, self.host, *file, item.text()?))?),
            Kind::List(inner) => {
                Value::List(Diagnostic::gather(item.list()?.map(|item| self.read(inner, item)))?.into())
            }
            Kind::Map(_) | Kind::Record(_) => {
                let mut map = self.empty(kind)?;
                map.extend(Diagnostic::gather(
                    item.fields()?.map(|field| Ok((field.key, self.read(key_kind(kind, field)?, field.value)?))),
                )?);
                Value::Map(map.into())
            }
        })
    }

    /// A map with no keys, or a record with its defaults.
    fn empty(&self, kind: &Kind) -> Result<IndexMap<Name, Value>, Diagnostic> {
        let fields = if let Kind::Record(fields) = kind { &fields[..] } else { &[] };
        fields.iter().map(|field| Ok((field.name, self.default_of(field)?))).collect()
    }

    pub fn default_of(&self, column: &Column) -> Result<Value, Diagnostic> {
        let Some(default) = &column.default else { return Ok(Value::Nil) };
        let author = self.scope.get(&default.author).map_or(self.author, |author| author);
        Linker { author, host: author.id(), ..*self }.read(&column.kind, default.item())
    }
}

#[cfg(test)]
mod tests {
    use crate::{Diagnostics, Focus, Mods, Package};

    /// What a child makes of its parent's value with these operators, and the codes of what that brings up.
    fn outcome(column: &str, parent: &str, operators: &str) -> (String, Vec<&'static str>) {
        let schema = format!("t.columns.v = {{ {column} }}");
        let rows = format!("t.parent.v = {parent}\nt.child = {{ extends = 'parent', v = {{ {operators} }} }}");
        let files = [("mod.toml", "id = 'core'\nversion = '1.0.0'"), ("schema.toml", &schema), ("data/a.toml", &rows)];
        let package = Package::embedded("core", files.map(|(path, text)| (path, text.as_bytes())));
        let (mods, mut problems) =
            (Mods::new(vec![vec![package]], Package::embedded("", []).into()), Diagnostics::default());
        let content = mods.merge(Focus::Mod("core".into()), &[], &mut problems).unwrap();
        let value = content.row("core.t.child".into()).map(|row| row.get("v").to_string());
        (value.unwrap_or_default(), problems.iter().map(|problem| problem.code).collect())
    }

    #[test]
    fn mul_comes_before_add_and_rounds_away_from_zero() {
        assert_eq!(outcome("type = 'int'", "5", "add = 1, mul = 0.5"), ("4".into(), vec![]));
        assert_eq!(outcome("type = 'int'", "-5", "mul = 0.5"), ("-3".into(), vec![]));
    }

    #[test]
    fn remove_comes_before_append() {
        let list = "type = 'list', of = 'int'";
        assert_eq!(outcome(list, "[1, 2]", "append = [1], remove = [1]"), ("[2, 1]".into(), vec![]));
    }

    #[test]
    fn a_map_merges_by_key_unless_it_is_set() {
        let map = "type = 'map', of = 'int'";
        assert_eq!(outcome(map, "{ a = 1, b = 2 }", "b.add = 1").0, "{ a = 1, b = 3 }");
        assert_eq!(outcome(map, "{ a = 1, b = 2 }", "set = { b = 5 }").0, "{ b = 5 }");
    }

    #[test]
    fn an_operator_that_cannot_work_is_named() {
        assert_eq!(outcome("type = 'int'", "1", "mul = 1.2").1, ["no-effect"]);
        assert_eq!(outcome("type = 'int'", "9223372036854775807", "add = 1").1, ["out-of-range"]);
        assert_eq!(outcome("type = 'string'", "'a'", "add = 1").1, ["bad-operator"]);
    }
}
