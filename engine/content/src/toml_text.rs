//! Writing TOML values.

/// Any text as a TOML string on one line.
pub fn quote(text: &str) -> String {
    toml_writer::ToTomlValue::to_toml_value(&toml_writer::TomlStringBuilder::new(text).as_basic())
}

/// Any text as a TOML string that keeps its lines.
pub fn quote_lines(text: &str) -> String {
    toml_writer::ToTomlValue::to_toml_value(&toml_writer::TomlStringBuilder::new(text).as_default())
}

pub fn quote_key(key: &str) -> String {
    toml_writer::ToTomlKey::to_toml_key(&toml_writer::TomlKeyBuilder::new(key).as_default())
}

/// Records get a line each.
pub fn list_text(items: &[String]) -> String {
    if items.iter().any(|item| item.starts_with('{')) {
        format!("[\n  {},\n]", items.join(",\n  "))
    } else {
        format!("[{}]", items.join(", "))
    }
}

pub fn table_text<'a>(entries: impl IntoIterator<Item = (&'a str, String)>) -> String {
    let pairs: Vec<_> = entries.into_iter().map(|(key, value)| format!("{} = {value}", quote_key(key))).collect();
    if pairs.is_empty() { "{}".into() } else { format!("{{ {} }}", pairs.join(", ")) }
}

/// What a row writes to have a column's default, or no value.
pub const UNSET_VALUE: &str = "{ _unset = true }";
