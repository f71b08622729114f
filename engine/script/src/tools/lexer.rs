//! Lua source in pieces, for highlighting and for finding its texts. It accepts anything.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Comment,
    String,
    Number,
    Keyword,
    Name,
    Other,
}

pub const KEYWORDS: [&str; 22] = [
    "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "goto", "if", "in", "local", "nil",
    "not", "or", "repeat", "return", "then", "true", "until", "while",
];

/// The pieces add up to the whole source.
pub fn tokens(mut source: &str) -> impl Iterator<Item = (Token, &str)> {
    std::iter::from_fn(move || {
        let until = |ends: fn(char) -> bool| source.find(ends).unwrap_or(source.len());
        let word = || until(|c| !c.is_alphanumeric() && c != '_');
        let (token, length) = match source.chars().next()? {
            '-' if source.starts_with("--") => {
                (Token::Comment, long_bracket(&source[2..]).map_or_else(|| until(|c| c == '\n'), |length| length + 2))
            }
            '[' if let Some(length) = long_bracket(source) => (Token::String, length),
            '"' | '\'' => (Token::String, quoted(source)),
            '0'..='9' => (Token::Number, until(|c| !c.is_alphanumeric() && c != '.')),
            _ if KEYWORDS.contains(&&source[..word()]) => (Token::Keyword, word()),
            _ if word() > 0 => (Token::Name, word()),
            other => (Token::Other, other.len_utf8()),
        };
        let piece;
        (piece, source) = source.split_at(length);
        Some((token, piece))
    })
}

fn long_bracket(source: &str) -> Option<usize> {
    let inner = source.strip_prefix('[')?;
    let level = inner.find(|c| c != '=').filter(|level| inner[*level..].starts_with('['))?;
    Some(source.find(&format!("]{}]", &inner[..level])).map_or(source.len(), |start| start + level + 2))
}

fn quoted(source: &str) -> usize {
    let mut bytes = source.bytes().enumerate().skip(1);
    while let Some((index, byte)) = bytes.next() {
        match byte {
            b'\\' => drop(bytes.next()),
            b'\n' => return index,
            _ if byte == source.as_bytes()[0] => return index + 1,
            _ => {}
        }
    }
    source.len()
}

/// Any text as a Lua string.
pub fn quote(text: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if c.is_control() => format!("\\u{{{:x}}}", u32::from(c)),
        _ => c.into(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}
