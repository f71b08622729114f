//! What a spreadsheet makes of text that looks like something else.

/// Whether a spreadsheet would run it.
pub(super) fn looks_like_formula(text: &str) -> bool {
    let unguarded = text.trim_start_matches(['\'', ' ', '\n']);
    unguarded.starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// Whether a spreadsheet would take it for a number, a date or the like, and save that in its own way.
pub(super) fn would_change(text: &str) -> bool {
    let text = text.trim_start_matches('\'').trim();
    let is_plain_number = text.len() <= 11 && text.parse::<i64>().is_ok_and(|number| number.to_string() == text);
    let is_numeric = text.contains(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || " .,:/-%()$€£eE".contains(c));
    let is_flag = ["true", "false"].iter().any(|flag| flag.eq_ignore_ascii_case(text));
    !is_plain_number && (is_numeric || is_flag || is_named_date(text))
}

/// Such as `2-Jan` or `March 5`.
pub(super) fn is_named_date(text: &str) -> bool {
    const MONTHS: [&str; 12] = [
        "january",
        "february",
        "march",
        "april",
        "may",
        "june",
        "july",
        "august",
        "september",
        "october",
        "november",
        "december",
    ];
    let name = text.trim_matches(|c: char| c.is_ascii_digit() || " -/.".contains(c)).to_ascii_lowercase();
    name.len() >= 3
        && text.contains(|c: char| c.is_ascii_digit())
        && MONTHS.iter().any(|month| month.starts_with(&name))
}

/// Such as `#REF!`, `#N/A` or `Err:502`: what a formula that has failed is saved as.
pub(super) fn is_error_value(text: &str) -> bool {
    let is_shouted = |word: &str| word.chars().all(|c| c.is_uppercase() || "¡¿/_0".contains(c));
    let after_hash = text.strip_prefix('#').unwrap_or_default();
    after_hash.strip_suffix(['!', '?']).is_some_and(|word| word.len() >= 3 && is_shouted(word))
        || ["N/A", "N/D", "NV", "Н/Д"].contains(&after_hash)
        || text.strip_prefix("Err:").is_some_and(|code| code.len() == 3 && code.parse::<u16>().is_ok())
}

/// Whether `cell` is what a spreadsheet saves in place of `text`, though nobody has touched it.
pub(super) fn is_same_but_converted(cell: &str, text: &str) -> bool {
    let number = |text: &str| text.trim().replace(',', ".").parse::<f64>().ok().filter(|number| number.is_finite());
    let is_same_number = number(cell).zip(number(text)).is_some_and(|(new, old)| {
        // In scientific notation it keeps six digits, or three.
        let doubt = if cell.contains('E') { 5e-3 } else { 0.0 };
        (new - old).abs() <= old.abs() * doubt
    });
    would_change(text) && (is_same_number || cell.trim() == text.trim().to_uppercase())
}

/// Whether `cell` is a date, and `text` something else that a spreadsheet would have taken for one.
pub(super) fn has_become_a_date(cell: &str, text: &str) -> bool {
    let is_date = |text: &str| {
        let parts: Vec<_> = text.trim().split(['-', '/', '.']).collect();
        let is_numeric = parts.len() == 3 && parts.iter().all(|part| part.parse::<u16>().is_ok());
        is_named_date(text.trim()) || (is_numeric && parts.iter().any(|part| part.len() == 4))
    };
    would_change(text) && is_date(cell) && !is_date(text)
}
