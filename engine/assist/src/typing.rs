//! What the keys of an editor do to a text. Each takes the selection, in bytes, and returns the new one.

use std::ops::Range;

use tafl_play::lexer;

const INDENT: &str = "  ";
const OPENERS: [&str; 8] = ["function", "then", "do", "repeat", "else", "{", "(", "["];
const CLOSERS: [&str; 7] = ["end", "until", "else", "elseif", "}", ")", "]"];

/// Begins a line that is indented like this one, or deeper if this one opens a block.
pub fn new_line(text: &mut String, selection: Range<usize>) -> Range<usize> {
    let line = &text[line_start(text, selection.start)..selection.start];
    let (outer, is_deeper) = (indentation(line).to_owned(), opens_block(line));
    let mut inserted = format!("\n{outer}{}", if is_deeper { INDENT } else { "" });
    let cursor = selection.start + inserted.len();
    if is_deeper && text[selection.end..].starts_with(['}', ')', ']']) {
        inserted += &format!("\n{outer}");
    }
    text.replace_range(selection, &inserted);
    cursor..cursor
}

/// After typing: moves a line out that now begins by closing a block, and back in if its word has gone on.
pub fn align_closer(text: &mut String, cursor: usize) -> Range<usize> {
    let start = line_start(text, cursor);
    let (line, typed) = (&text[start..cursor], text[start..cursor].trim_start());
    let above = text[..start].lines().rfind(|line| !line.trim().is_empty()).unwrap_or_default();
    let inside = indentation(above).len() + if opens_block(above) { INDENT.len() } else { 0 };
    let first = lexer::tokens(typed).next().map_or("", |(_, piece)| piece);
    let wanted = match first {
        _ if CLOSERS.contains(&first) => inside.saturating_sub(INDENT.len()),
        _ if CLOSERS.iter().any(|closer| first.starts_with(closer)) => inside,
        _ => return cursor..cursor,
    };
    let old = indentation(line).len();
    // Any other indentation is the writer's own choice.
    if line.starts_with('\t') || ![inside, inside.saturating_sub(INDENT.len())].contains(&old) {
        return cursor..cursor;
    }
    text.replace_range(start..start + old, &" ".repeat(wanted));
    cursor + wanted - old..cursor + wanted - old
}

/// Tab: indents the selected lines, or types the spaces.
pub fn indent(text: &mut String, selection: Range<usize>) -> Range<usize> {
    if !text[selection.clone()].contains('\n') {
        text.replace_range(selection.clone(), INDENT);
        return selection.start + INDENT.len()..selection.start + INDENT.len();
    }
    change_lines(text, selection, |line| if line.trim().is_empty() { line.into() } else { format!("{INDENT}{line}") })
}

pub fn outdent(text: &mut String, selection: Range<usize>) -> Range<usize> {
    change_lines(text, selection, |line| {
        line.strip_prefix(INDENT).or(line.strip_prefix([' ', '\t'])).unwrap_or(line).into()
    })
}

/// Puts `mark` before the selected lines, or takes it away if all have it.
pub fn toggle_comment(text: &mut String, selection: Range<usize>, mark: &str) -> Range<usize> {
    let lines: Vec<_> = text[whole_lines(text, &selection)].lines().filter(|line| !line.trim().is_empty()).collect();
    let is_on = lines.iter().all(|line| line.trim_start().starts_with(mark));
    let depth = lines.iter().map(|line| indentation(line).len()).min().unwrap_or(0);
    change_lines(text, selection, |line| match line.split_once(mark) {
        _ if line.trim().is_empty() => line.into(),
        Some((lead, rest)) if is_on => format!("{lead}{}", rest.strip_prefix(' ').unwrap_or(rest)),
        _ => format!("{}{mark} {}", &line[..depth], &line[depth..]),
    })
}

fn change_lines(text: &mut String, selection: Range<usize>, change: impl Fn(&str) -> String) -> Range<usize> {
    let lines = whole_lines(text, &selection);
    let changed = text[lines.clone()].split('\n').map(change).collect::<Vec<_>>().join("\n");
    text.replace_range(lines.clone(), &changed);
    if !selection.is_empty() {
        return lines.start..lines.start + changed.len();
    }
    let cursor = lines.start + changed.floor_char_boundary(changed.len().saturating_sub(lines.end - selection.end));
    cursor..cursor
}

/// Without the last line end. A selection that stops at the start of a line leaves that line out.
fn whole_lines(text: &str, selection: &Range<usize>) -> Range<usize> {
    let last = selection.end - usize::from(text[selection.clone()].ends_with('\n'));
    line_start(text, selection.start)..text[last..].find('\n').map_or(text.len(), |end| last + end)
}

fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |end| end + 1)
}

fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

fn opens_block(line: &str) -> bool {
    let step = |open: usize, (_, piece)| {
        open.saturating_sub(usize::from(CLOSERS.contains(&piece))) + usize::from(OPENERS.contains(&piece))
    };
    lexer::tokens(line).fold(0, step) > 0
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `|` is the cursor, or twice the selection.
    fn after(marked: &str, key: impl Fn(&mut String, Range<usize>) -> Range<usize>) -> String {
        let (start, end) = (marked.find('|').unwrap(), marked.rfind('|').unwrap());
        let mut text = marked.replace('|', "");
        let selection = key(&mut text, start..if end > start { end - 1 } else { end });
        if !selection.is_empty() {
            text.insert(selection.end, '|');
        }
        text.insert(selection.start, '|');
        text
    }

    #[test]
    fn a_new_line_goes_deeper_only_into_an_open_block() {
        assert_eq!(after("  on('x', function(ctx)|", new_line), "  on('x', function(ctx)\n    |");
        assert_eq!(after("  if a then b() end -- do|", new_line), "  if a then b() end -- do\n  |");
        assert_eq!(after("else|", new_line), "else\n  |");
        assert_eq!(after("a = {|}", new_line), "a = {\n  |\n}");
    }

    #[test]
    fn a_closing_word_moves_out_and_a_longer_word_back() {
        let align = |text: &mut String, selection: Range<usize>| align_closer(text, selection.end);
        assert_eq!(after("if a then\n  b()\n  end|", align), "if a then\n  b()\nend|");
        assert_eq!(after("if a then\n  b()\nendl|", align), "if a then\n  b()\n  endl|");
        assert_eq!(after("do\n  do\n      b()\nend|", align), "do\n  do\n      b()\nend|");
    }

    #[test]
    fn selected_lines_move_and_become_comments_together() {
        assert_eq!(after("|é\n\nb\n|c", indent), "|  é\n\n  b|\nc");
        assert_eq!(after("    é|b", outdent), "  é|b");
        let toggle = |text: &mut String, selection| toggle_comment(text, selection, "--");
        assert_eq!(after(" |a\n  b|", toggle), "| -- a\n --  b|");
        assert_eq!(after("| -- a\n --  b|", toggle), "| a\n  b|");
    }
}
