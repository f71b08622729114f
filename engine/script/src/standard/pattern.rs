//! Lua's patterns, matched by code that counts its steps. Lua's own matcher runs where the budget cannot stop it.

use mlua::{Lua, MultiValue, Value};

use crate::host::Host;
use crate::sandbox::stack::Direct;
use crate::sandbox::{Result, meter};

const MAX_CAPTURES: usize = 32;
const MAX_DEPTH: usize = 200;

/// The first and last position of the first match from `start` on, then its captures; nil if there is none.
/// With the `mode` "plain" nothing is special, with "find" the same holds if the pattern has no special character, and
/// with "anywhere" `^` is not special.
pub(super) fn search(
    lua: &Lua,
    host: &Host,
    (text, pattern, start, mode): (Direct, Direct, Value, Direct),
) -> Result<MultiValue> {
    const SPECIAL: &[u8] = b"^$*+?.([%-";
    let [text, pattern] = [&text, &pattern].map(|string| string.bytes().unwrap_or_default());
    let (start, is_stock) = ((host.int(&start)? as usize).saturating_sub(1), host.behaviour().has_stock_patterns);
    let mode = mode.bytes().unwrap_or_default();
    let is_plain = mode == b"plain" || (mode == b"find" && is_stock && !pattern.iter().any(|c| SPECIAL.contains(c)));
    let anchored = pattern.strip_prefix(b"^").filter(|_| !is_plain && mode != b"anywhere");
    let last_start = if anchored.is_some() { start.min(text.len()) } else { text.len() };
    let mut matcher =
        Matcher { text, pattern: anchored.unwrap_or(pattern), captures: Vec::new(), has_zero_class: is_stock };
    for begin in start..=last_start {
        let end = if is_plain { matcher.literal(begin, pattern)? } else { matcher.from(begin, 0, 0)? };
        let Some(end) = end else { continue };
        let captures = matcher.captures.iter().map(|capture| match *capture {
            Capture::Position(at) => Ok(Value::Integer(at as i64 + 1)),
            Capture::Closed(from, to) => Ok(Value::String(lua.create_string(&text[from..to])?)),
            Capture::Open(_) => Err("unfinished capture".into()),
        });
        return [begin + 1, end].map(|at| Ok(Value::Integer(at as i64))).into_iter().chain(captures).collect();
    }
    Ok([Value::Nil].into_iter().collect())
}

#[derive(Clone, Copy)]
enum Capture {
    Position(usize),
    Open(usize),
    Closed(usize, usize),
}

struct Matcher<'a> {
    text: &'a [u8],
    pattern: &'a [u8],
    captures: Vec<Capture>,
    /// Whether `%z` is the zero byte.
    has_zero_class: bool,
}

impl Matcher<'_> {
    /// Matches the pattern from `item` on against the text from `at` on, and returns where the match ends.
    fn from(&mut self, mut at: usize, mut item: usize, depth: usize) -> Result<Option<usize>> {
        if depth > MAX_DEPTH {
            return Err("pattern too complex".into());
        }
        loop {
            meter::charge(1)?;
            let next = match self.pattern[item..] {
                [] => return Ok(Some(at)),
                [b'$'] => return Ok((at == self.text.len()).then_some(at)),
                [b'(', b')', ..] => return self.open(Capture::Position(at), at, item + 2, depth),
                [b'(', ..] => return self.open(Capture::Open(at), at, item + 1, depth),
                [b')', ..] => return self.close(at, item + 1, depth),
                [b'%', b'b', open, close, ..] => self.balanced(at, open, close)?.map(|end| (end, item + 4)),
                [b'%', b'b', ..] => return Err("malformed pattern (missing arguments to '%b')".into()),
                [b'%', b'f', b'[', ..] => {
                    let set = &self.pattern[item + 2..self.class_end(item + 2)?];
                    let byte = |at: usize| self.text.get(at).copied().unwrap_or(0);
                    (!self.accepts(set, byte(at.wrapping_sub(1))) && self.accepts(set, byte(at)))
                        .then_some((at, item + 2 + set.len()))
                }
                [b'%', b'f', ..] => return Err("missing '[' after '%f' in pattern".into()),
                [b'%', digit @ b'0'..=b'9', ..] => {
                    match self.captures.get(usize::from(digit).wrapping_sub(b'1'.into())) {
                        Some(Capture::Closed(from, to)) => {
                            self.literal(at, &self.text[*from..*to])?.map(|end| (end, item + 2))
                        }
                        Some(Capture::Position(_)) => None,
                        _ => return Err(format!("invalid capture index %{} in pattern", digit as char).into()),
                    }
                }
                _ => {
                    let end = self.class_end(item)?;
                    match self.pattern.get(end) {
                        // With nothing to take there is nothing to come back to, so it costs no depth.
                        Some(b'?' | b'*' | b'-') if !self.takes(at, item..end)? => Some((at, end + 1)),
                        Some(b'?') => match self.from(at + 1, end + 1, depth + 1)? {
                            None => Some((at, end + 1)),
                            found => return Ok(found),
                        },
                        Some(repeat @ (b'*' | b'+' | b'-')) => {
                            return self.repeated(at, item..end, *repeat, depth);
                        }
                        _ => self.takes(at, item..end)?.then_some((at + 1, end)),
                    }
                }
            };
            let Some(next) = next else { return Ok(None) };
            (at, item) = next;
        }
    }

    fn repeated(
        &mut self,
        at: usize,
        class: std::ops::Range<usize>,
        repeat: u8,
        depth: usize,
    ) -> Result<Option<usize>> {
        let mut count = 0;
        if repeat == b'-' {
            loop {
                let found = self.from(at + count, class.end + 1, depth + 1)?;
                if found.is_some() || !self.takes(at + count, class.clone())? {
                    return Ok(found);
                }
                count += 1;
            }
        }
        while self.takes(at + count, class.clone())? {
            count += 1;
        }
        let mut tries =
            (usize::from(repeat == b'+')..count + 1).rev().map(|taken| self.from(at + taken, class.end + 1, depth + 1));
        tries.find_map(Result::transpose).transpose()
    }

    fn open(&mut self, capture: Capture, at: usize, item: usize, depth: usize) -> Result<Option<usize>> {
        if self.captures.len() == MAX_CAPTURES {
            return Err("too many captures".into());
        }
        self.captures.push(capture);
        let found = self.from(at, item, depth + 1)?;
        self.captures.truncate(self.captures.len() - usize::from(found.is_none()));
        Ok(found)
    }

    fn close(&mut self, at: usize, item: usize, depth: usize) -> Result<Option<usize>> {
        let open = |(index, capture): (usize, &Capture)| {
            if let Capture::Open(from) = capture { Some((index, *from)) } else { None }
        };
        let (index, from) = self.captures.iter().enumerate().rev().find_map(open).ok_or("invalid pattern capture")?;
        self.captures[index] = Capture::Closed(from, at);
        let found = self.from(at, item, depth + 1)?;
        if found.is_none() {
            self.captures[index] = Capture::Open(from);
        }
        Ok(found)
    }

    fn literal(&self, at: usize, wanted: &[u8]) -> Result<Option<usize>> {
        let same = self.text[at..].iter().zip(wanted).take_while(|(a, b)| a == b).count();
        meter::charge(1 + same / 8)?;
        Ok((same == wanted.len()).then_some(at + same))
    }

    fn balanced(&self, at: usize, open: u8, close: u8) -> Result<Option<usize>> {
        if self.text.get(at) != Some(&open) {
            return Ok(None);
        }
        let mut level = 1;
        let length = self.text[at + 1..].iter().position(|byte| {
            level += if *byte == close { -1 } else { i32::from(*byte == open) };
            level == 0
        });
        meter::charge(length.unwrap_or(self.text.len() - at) / 4)?;
        Ok(length.map(|length| at + length + 2))
    }

    fn takes(&self, at: usize, class: std::ops::Range<usize>) -> Result<bool> {
        meter::charge(1 + class.len() / 4)?;
        Ok(self.text.get(at).is_some_and(|byte| self.accepts(&self.pattern[class], *byte)))
    }

    /// The end of the single character, `%x` or `[set]` that begins at `item`.
    fn class_end(&self, item: usize) -> Result<usize> {
        match self.pattern[item..] {
            [b'%'] => Err("malformed pattern (ends with '%')".into()),
            [b'%', ..] => Ok(item + 2),
            [b'[', ..] => {
                let first = item + 1 + usize::from(self.pattern.get(item + 1) == Some(&b'^'));
                let mut end = first;
                loop {
                    meter::charge(1)?;
                    match self.pattern.get(end).ok_or("malformed pattern (missing ']')")? {
                        b']' if end > first => return Ok(end + 1),
                        byte => end += 1 + usize::from(*byte == b'%'),
                    }
                }
            }
            _ => Ok(item + 1),
        }
    }

    fn accepts(&self, class: &[u8], byte: u8) -> bool {
        match class {
            [b'.'] => true,
            [b'%', name] => self.in_named_class(*name, byte),
            [b'[', b'^', members @ .., b']'] => !self.in_set(members, byte),
            [b'[', members @ .., b']'] => self.in_set(members, byte),
            _ => class == [byte],
        }
    }

    fn in_set(&self, mut members: &[u8], byte: u8) -> bool {
        loop {
            let (found, rest) = match members {
                [] => return false,
                [b'%', name, rest @ ..] => (self.in_named_class(*name, byte), rest),
                [low, b'-', high, rest @ ..] => ((*low..=*high).contains(&byte), rest),
                [only, rest @ ..] => (*only == byte, rest),
            };
            if found {
                return true;
            }
            members = rest;
        }
    }

    /// ASCII only, whatever the machine's locale. A capital letter names the opposite class.
    fn in_named_class(&self, name: u8, byte: u8) -> bool {
        let is_member = match name.to_ascii_lowercase() {
            b'a' => byte.is_ascii_alphabetic(),
            b'c' => byte.is_ascii_control(),
            b'd' => byte.is_ascii_digit(),
            b'g' => byte.is_ascii_graphic(),
            b'l' => byte.is_ascii_lowercase(),
            b'p' => byte.is_ascii_punctuation(),
            b's' => byte.is_ascii_whitespace() || byte == 0x0b,
            b'u' => byte.is_ascii_uppercase(),
            b'w' => byte.is_ascii_alphanumeric(),
            b'x' => byte.is_ascii_hexdigit(),
            b'z' if self.has_zero_class => byte == 0,
            _ => return name == byte,
        };
        is_member != name.is_ascii_uppercase()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How much of the text's beginning the pattern matches, or what is wrong with it.
    fn length(text: &str, pattern: &str) -> std::result::Result<Option<usize>, String> {
        let mut matcher =
            Matcher { text: text.as_bytes(), pattern: pattern.as_bytes(), captures: Vec::new(), has_zero_class: true };
        matcher.from(0, 0, 0).map_err(|fault| {
            if let crate::sandbox::Fault::Misuse(why) = fault { why.to_string() } else { String::new() }
        })
    }

    #[test]
    fn quantifiers_take_the_most_or_the_least() {
        let lengths = ["a*b", "a-", ".-b", ".*b", "a?a?a?c"].map(|pattern| length("aabab", pattern).unwrap());
        assert_eq!(lengths, [Some(3), Some(0), Some(3), Some(5), None]);
    }

    #[test]
    fn balances_frontiers_and_back_references_match() {
        assert_eq!(length("(a(b))c)", "%b()"), Ok(Some(6)));
        assert_eq!(length("ab c", "%a+%f[%s]"), Ok(Some(2)));
        assert_eq!(length("'a\"b'", "(['\"]).-%1"), Ok(Some(5)));
    }

    #[test]
    fn backtracking_has_a_depth() {
        assert_eq!(length(&"a".repeat(300), &"a?".repeat(300)), Err("pattern too complex".into()));
    }
}
