//! The commonest of Lua's own functions.

use std::collections::HashMap;

use crate::declarations::Class;
use crate::symbol::{Parameter, Signature, Symbol};

pub const GLOBALS: &str = "_G";

pub fn classes() -> HashMap<String, Class> {
    let class = |members: &[(&str, &str)]| Class { members: members.iter().map(symbol).collect(), ..Class::default() };
    let mut classes: HashMap<_, _> = LIBRARIES.iter().map(|(name, members)| (class_of(name), class(members))).collect();
    let libraries = LIBRARIES[1..].iter().map(|(name, _)| Symbol::new(name, class_of(name), "Lua's own library."));
    let tafl = Symbol::new("tafl", "tafl", "The engine: `tafl.data` has the tables, and `tafl.on` adds a handler.");
    classes.entry(class_of(GLOBALS)).or_default().members.splice(..0, [tafl].into_iter().chain(libraries));
    classes
}

pub fn class_of(library: &str) -> String {
    format!("Lua's {library}")
}

fn symbol((heading, doc): &(&str, &str)) -> Symbol {
    let Some((name, list)) = heading.trim_end_matches(')').split_once('(') else {
        return Symbol::new(heading, "number", doc);
    };
    let parameter = |name: &str| Parameter { name: name.into(), kind: String::new(), doc: String::new() };
    let signature = Signature { parameters: list.split(", ").map(parameter).collect(), ..Signature::default() };
    Symbol { signature: Some(signature), ..Symbol::new(name, "", doc) }
}

const LIBRARIES: [(&str, &[(&str, &str)]); 4] = [
    (
        "_G",
        &[
            ("assert(value, message?)", "Raises `message` as an error if the value is false or nil."),
            ("error(message, level?)", "Fails the move, which is taken back whole."),
            ("getmetatable(value)", "A table's metatable."),
            ("ipairs(list)", "Goes through a list: `for index, item in ipairs(list) do`."),
            ("next(table, key?)", "The key after `key`, and its value."),
            ("pairs(table)", "Goes through a table's keys, in the same order on every machine."),
            ("pcall(action, ...)", "Calls a function. Returns true and its results, or false and its error."),
            ("print(...)", "Writes to the Console, with a table's contents and this line."),
            ("rawequal(a, b)", "Whether two values are the same, without `__eq`."),
            ("rawget(table, key)", "Reads a key, without `__index`."),
            ("rawlen(table)", "The length, without `__len`."),
            ("rawset(table, key, value)", "Writes a key, without `__newindex`."),
            (
                "require(module)",
                "What a script returns: `\"folder.file\"` of this mod, `\"other_mod.file\"`, or the library's `\"tafl.lists\"`.",
            ),
            ("select(index, ...)", "The arguments from `index` on; with `\"#\"`, their number."),
            ("setmetatable(table, metatable)", "Gives a table its metatable, and returns it."),
            ("tonumber(value, base?)", "The number that a text holds, or nil."),
            ("tostring(value)", "Any value as text."),
            ("type(value)", "Such as \"number\", \"string\" or \"table\"."),
            ("xpcall(action, handler, ...)", "Like `pcall`, with a function that gets the error."),
        ],
    ),
    (
        "math",
        &[
            ("abs(x)", "Without its sign."),
            ("atan(y, x?)", "The angle of a direction, in radians."),
            ("ceil(x)", "Rounded up."),
            ("cos(x)", "Of an angle in radians."),
            ("exp(x)", "e to the power of `x`."),
            ("floor(x)", "Rounded down."),
            ("fmod(x, y)", "The remainder, with the sign of `x`."),
            ("huge", "Infinity."),
            ("log(x, base?)", "The logarithm, by default the natural one."),
            ("max(x, ...)", "The greatest."),
            ("maxinteger", "The greatest whole number."),
            ("min(x, ...)", "The least."),
            ("mininteger", "The least whole number."),
            ("pi", "Half a turn, in radians."),
            ("random(low?, high?)", "Rolls the match's dice, as `ctx.dice` does."),
            ("sin(x)", "Of an angle in radians."),
            ("sqrt(x)", "The square root."),
            ("tointeger(x)", "As a whole number, or nil if it is none."),
            ("type(x)", "\"integer\", \"float\", or nil."),
        ],
    ),
    (
        "string",
        &[
            ("byte(text, from?, to?)", "The codes of its bytes."),
            ("char(...)", "The text with these codes."),
            ("find(text, pattern, from?, is_plain?)", "Where a pattern begins and ends, or nil."),
            ("format(pattern, ...)", "Fills in `%d`, `%s` and their kin. For players, use `tafl.text`."),
            ("gmatch(text, pattern)", "Goes through the matches of a pattern."),
            ("gsub(text, pattern, replacement, most?)", "The text with the matches replaced, and their number."),
            ("len(text)", "Its length in bytes."),
            ("lower(text)", "In lower case."),
            ("match(text, pattern, from?)", "What a pattern captures, or nil."),
            ("rep(text, count, separator?)", "Repeated."),
            ("reverse(text)", "Backwards."),
            ("sub(text, from, to?)", "A part of it. Negative positions count from the end."),
            ("upper(text)", "In upper case."),
        ],
    ),
    (
        "table",
        &[
            ("concat(list, separator?)", "Joins a list of texts."),
            ("insert(list, position?, item)", "Adds an item, by default at the end."),
            ("move(list, from, to, position, other?)", "Copies a run of items."),
            ("pack(...)", "The arguments as a list, with their number in `n`."),
            ("remove(list, position?)", "Takes out an item, by default the last, and returns it."),
            ("sort(list, comes_before?)", "Sorts in place. Equal items keep their order."),
            ("unpack(list, from?, to?)", "A list's items as separate values."),
        ],
    ),
];
