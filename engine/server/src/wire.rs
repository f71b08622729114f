//! Data as the JSON that a guest gets.

use serde::Serialize;
use serde_json::{Map, Value};
use tafl_content::language::Catalog;

/// With a catalog, each text becomes a string in its language.
pub fn form(data: &impl Serialize, catalog: Option<&Catalog>) -> Value {
    let mut value = serde_json::to_value(data).expect("plain data always serialises");
    tidy(&mut value, catalog);
    value
}

fn tidy(value: &mut Value, catalog: Option<&Catalog>) {
    match (&mut *value, catalog) {
        (Value::Object(text), Some(catalog)) if text.keys().next().is_some_and(|key| key == "pattern") => {
            *value = translated(text, catalog).into();
        }
        (Value::Object(members), _) => members.values_mut().for_each(|member| tidy(member, catalog)),
        (Value::Array(items), _) => items.iter_mut().for_each(|item| tidy(item, catalog)),
        // An `f32` that has been widened would be written with twice the digits.
        (Value::Number(number), _) if let Some(wide) = number.as_f64().filter(|wide| is_widened(*wide)) => {
            *value = (wide as f32).to_string().parse().unwrap_or(wide).into();
        }
        _ => {}
    }
}

fn is_widened(number: f64) -> bool {
    number.fract() != 0.0 && f64::from(number as f32) == number
}

fn translated(text: &Map<String, Value>, catalog: &Catalog) -> String {
    let pattern = text["pattern"].as_str().unwrap_or_default();
    if text.contains_key("is_verbatim") {
        return pattern.into();
    }
    let parts = text.get("parts").and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_object);
    catalog.format(pattern, parts.map(|part| translated(part, catalog)).collect())
}

/// Gives every choice this number of a view.
pub fn renumber(value: &mut Value, number: u64) {
    match value {
        Value::Object(choice) if choice.keys().eq(["view", "index"]) => choice["view"] = number.into(),
        Value::Object(members) => members.values_mut().for_each(|member| renumber(member, number)),
        Value::Array(items) => items.iter_mut().for_each(|item| renumber(item, number)),
        _ => {}
    }
}
