//! The checks on a final value.

use crate::diagnostic::Diagnostic;
use crate::schema::Kind;
use crate::value::Value;

/// Calls `report` for each limit that `value` breaks and each link in it that leads nowhere.
pub(crate) fn check(name: &str, kind: &Kind, value: &Value, report: &mut dyn FnMut(Diagnostic)) {
    match (kind, value) {
        (Kind::Int { min, max }, Value::Int(number)) => within(name, *number, *min, *max, report),
        (Kind::Float { min, max }, Value::Float(number)) => within(name, *number, *min, *max, report),
        (_, Value::Row(link) | Value::File(link)) => link.target.as_ref().err().cloned().into_iter().for_each(report),
        (Kind::Board, Value::Text(picture)) => {
            let mut widths = picture.lines().map(str::trim).filter(|line| !line.is_empty()).map(|l| l.chars().count());
            let first = widths.next();
            if let Some((index, (width, first))) =
                widths.zip(first.iter().cycle()).enumerate().find(|(_, (a, b))| a != *b)
            {
                let message =
                    format!("line {} of `{name}` has {width} cells, but its first line has {first}", index + 2);
                report(Diagnostic::error("ragged-board", message));
            }
        }
        (Kind::List(inner), Value::List(items)) => items.iter().for_each(|item| check(name, inner, item, report)),
        (Kind::Map(inner), Value::Map(map)) => {
            map.iter().for_each(|(key, item)| check(&format!("{name}.{key}"), inner, item, report));
        }
        (Kind::Record(fields), Value::Map(_)) => {
            for field in fields.iter() {
                let (name, value) = (format!("{name}.{}", field.name), value.get(&field.name));
                if *value == Value::Nil && !field.optional {
                    report(Diagnostic::error("missing-value", format!("`{name}` needs a value")));
                }
                check(&name, &field.kind, value, report);
            }
        }
        _ => {}
    }
}

fn within<N>(name: &str, number: N, min: Option<N>, max: Option<N>, report: &mut dyn FnMut(Diagnostic))
where
    N: PartialOrd + std::fmt::Display + Copy,
{
    let low = min.filter(|min| number < *min).map(|min| format!("below its minimum of {min}"));
    if let Some(limit) = low.or(max.filter(|max| number > *max).map(|max| format!("above its maximum of {max}"))) {
        report(Diagnostic::error("out-of-range", format!("`{name}` is {number}, {limit}")));
    }
}
