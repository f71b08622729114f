//! The sandbox has a pattern matcher of its own, which can be stopped. It must agree with Lua's.

use tafl_play::Reply;
use tafl_world::Dice;

use crate::{base_mods, start};

const TRY: &str = r#"function try(subject, pattern)
  -- Stock `gsub` overlooks this mistake if it does not need the capture.
  if tostring(select(2, pcall(string.find, subject, pattern))):find('unfinished capture') then return 'unfinished' end
  local words = {}
  local function note(is_done, ...)
    words[#words + 1] = is_done and select('#', ...) or 'fails'
    for index = 1, is_done and select('#', ...) or 0 do words[#words + 1] = tostring((select(index, ...))) end
  end
  note(pcall(string.find, subject, pattern))
  note(pcall(string.find, subject, pattern, -3))
  note(pcall(string.find, subject, pattern, 2, true))
  note(pcall(string.match, subject, pattern, 2))
  note(pcall(string.gsub, subject, pattern, '<%0%1>'))
  note(pcall(string.gsub, subject, pattern, { a = 'A', b = false, [2] = 7 }, 2))
  note(pcall(string.gsub, subject, pattern, function(...) return select('#', ...) end))
  note(pcall(function() for first, second in subject:gmatch(pattern) do note(true, first, second) end end))
  return (table.concat(words, ' '):gsub('[^%w ]', function(byte) return '_' .. byte:byte() end))
end"#;

const LETTERS: [&str; 14] = ["a", "a", "b", "z", "B", "1", " ", "(", ")", "]", "-", "%", "\\0", "é"];
const PIECES: [&str; 36] = [
    "a", "b", "z", ".", "%a", "%d", "%s", "%W", "%p", "%u", "%z", "%%", "%", "*", "+", "-", "?", "(", ")", "()", "(.)",
    "(a*)", "%1", "%2", "^", "$", "[", "]", "[^", "[a-z]", "[%]-]", "%b()", "%f[%w]", "%f", "\\0", "é",
];

#[test]
#[expect(clippy::disallowed_methods, reason = "this Lua is not the sandbox")]
fn patterns_mean_what_they_mean_in_stock_lua() {
    let (stock, mut live) = (mlua::Lua::new(), start(base_mods(), "tic_tac_toe", 1));
    stock.load(TRY).exec().unwrap();
    live.evaluate(TRY, 1).unwrap();
    let mut dice = Dice::new(1, 0);
    let mut text =
        |parts: &[&str], most| (0..dice.index(most)).map(|_| parts[dice.index(parts.len())]).collect::<String>();
    for _ in 0..20_000 {
        let call = format!("try('{}', '{}')", text(&LETTERS, 9), text(&PIECES, 6));
        let expected: String = stock.load(&call).eval().unwrap();
        let Ok(Reply::Done(Some(found))) = live.evaluate(&format!("={call}"), 1) else { panic!("{call} fails") };
        assert_eq!(found.trim_matches('"'), expected, "{call}");
    }
}
