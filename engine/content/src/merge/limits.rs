//! The checks on a final value.

use crate::Name;
use crate::diagnostic::Diagnostic;
use crate::schema::Kind;
use crate::value::Value;

/// Calls `report` for each limit that `value` breaks and each link in it that leads nowhere, with the keys to it.
pub(crate) fn check(column: &str, kind: &Kind, value: &Value, report: &mut dyn FnMut(&[Name], Diagnostic)) {
    Checker { column, keys: Vec::new(), report }.check(kind, value);
}

struct Checker<'a> {
    column: &'a str,
    keys: Vec<Name>,
    report: &'a mut dyn FnMut(&[Name], Diagnostic),
}

impl Checker<'_> {
    fn check(&mut self, kind: &Kind, value: &Value) {
        match (kind, value) {
            (Kind::Int { min, max }, Value::Int(number)) => self.within(*number, *min, *max),
            (Kind::Float { min, max }, Value::Float(number)) => self.within(*number, *min, *max),
            (_, Value::Row(link) | Value::File(link)) if let Err(broken) = &link.target => {
                (self.report)(&self.keys, broken.clone())
            }
            (Kind::Board, Value::Text(picture)) => {
                let mut widths = picture
                    .lines()
                    .map(|line| line.chars().filter(|c| !c.is_whitespace()).count())
                    .filter(|width| *width > 0);
                let first = widths.next().unwrap_or_default();
                if let Some((line, width)) = (2..).zip(widths).find(|(_, width)| *width != first) {
                    let has_spaces = picture.lines().any(|line| line.trim().contains(' '));
                    let spaces = if has_spaces { "; a space is not a cell, so give the floor a symbol" } else { "" };
                    self.refuse("ragged-board", |name| {
                        format!("line {line} of `{name}` has {width} cells, but its first line has {first}{spaces}")
                    });
                }
            }
            (Kind::List(inner), Value::List(items)) => items.iter().for_each(|item| self.check(inner, item)),
            (Kind::Map(inner), Value::Map(map)) => {
                map.iter().for_each(|(key, item)| self.below(*key, inner, item, true))
            }
            (Kind::Record(fields), Value::Map(_)) => fields
                .iter()
                .for_each(|field| self.below(field.name, &field.kind, value.get(&field.name), field.optional)),
            _ => {}
        }
    }

    fn below(&mut self, key: Name, kind: &Kind, value: &Value, is_optional: bool) {
        if *value == Value::Nil && !is_optional {
            self.refuse("missing-value", |name| format!("`{name}.{key}` needs a value"));
        }
        self.keys.push(key);
        self.check(kind, value);
        self.keys.pop();
    }

    fn within<N: PartialOrd + std::fmt::Display + Copy>(&mut self, number: N, min: Option<N>, max: Option<N>) {
        let low = min.filter(|min| number < *min).map(|min| format!("below its minimum of {min}"));
        if let Some(limit) = low.or(max.filter(|max| number > *max).map(|max| format!("above its maximum of {max}"))) {
            self.refuse("out-of-range", |name| format!("`{name}` is {number}, {limit}"));
        }
    }

    fn refuse(&mut self, code: &'static str, message: impl FnOnce(String) -> String) {
        let name = self.keys.iter().fold(self.column.to_owned(), |name, key| format!("{name}.{key}"));
        (self.report)(&self.keys, Diagnostic::error(code, message(name)));
    }
}
