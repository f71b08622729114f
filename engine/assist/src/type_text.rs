//! Reading types as `---@` comments write them.

/// Each character that stands outside all brackets, with its position.
fn outermost(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut depth = 0usize;
    text.char_indices().filter(move |(_, c)| {
        depth += usize::from("(<{[".contains(*c));
        let is_outside = depth == 0;
        depth = depth.saturating_sub(usize::from(")>}]".contains(*c)));
        is_outside
    })
}

/// The type with which a text begins, and the words after it.
pub fn leading_type(text: &str) -> (&str, &str) {
    let ends_it = |(index, c): &(usize, char)| *c == ' ' && !text[..*index].ends_with([':', ',', '|']);
    let (kind, words) = text.split_at(outermost(text).find(ends_it).map_or(text.len(), |(index, _)| index));
    (kind, words.trim())
}

/// The pieces between the separators that stand outside all brackets.
pub fn split(text: &str, separator: char) -> Vec<&str> {
    let ends = outermost(text).filter(|(_, c)| *c == separator).map(|(index, _)| index).chain([text.len()]);
    let mut start = 0;
    ends.map(|end| text[std::mem::replace(&mut start, end + 1)..end].trim()).filter(|piece| !piece.is_empty()).collect()
}

/// The `name: type` pairs of a list.
pub fn pairs(text: &str) -> impl Iterator<Item = (&str, &str)> {
    split(text, ',')
        .into_iter()
        .map(|pair| pair.split_once(':').map_or((pair, ""), |(name, kind)| (name.trim(), kind.trim())))
}

/// Of `fun(…): …`, the parameters and the results.
pub fn function(kind: &str) -> Option<(&str, &str)> {
    let brackets = kind.strip_prefix("fun").filter(|rest| rest.starts_with('('))?;
    let end = outermost(brackets).next().map_or(brackets.len(), |(index, _)| index);
    Some((brackets[..end].strip_prefix('(')?.strip_suffix(')')?, brackets[end..].trim_start_matches([':', ' '])))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_type_ends_where_its_words_begin() {
        let text = "fun(cell: Cell, from: Cell): integer|nil The price.";
        assert_eq!(leading_type(text), ("fun(cell: Cell, from: Cell): integer|nil", "The price."));
        assert_eq!(function(leading_type(text).0), Some(("cell: Cell, from: Cell", "integer|nil")));
        assert_eq!(split("table<a, b|c>|{ x: d|e }", '|'), ["table<a, b|c>", "{ x: d|e }"]);
    }
}
