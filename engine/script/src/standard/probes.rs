//! The names that libraries test for, to learn which Lua they run on. They are nil here, and not taken for misspellings.

use mlua::Value;

/// Lua 5.4 has these, but mods do not.
pub(crate) const WITHHELD: [&str; 10] =
    ["io", "os", "debug", "package", "coroutine", "load", "loadfile", "dofile", "collectgarbage", "warn"];

/// Of older versions, of LuaJIT and Luau, and of common hosts.
const FOREIGN_GLOBALS: [&str; 20] = [
    "unpack",
    "loadstring",
    "setfenv",
    "getfenv",
    "module",
    "newproxy",
    "gcinfo",
    "arg",
    "bit",
    "bit32",
    "jit",
    "ffi",
    "typeof",
    "love",
    "ngx",
    "vim",
    "minetest",
    "_TEST",
    "_DEBUG",
    "_TARANTOOL",
];

const FOREIGN_FUNCTIONS: [(&str, &[&str]); 3] = [
    ("string", &["dump", "gfind", "split"]),
    ("table", &["getn", "setn", "maxn", "foreach", "foreachi", "new", "clear", "create", "clone", "freeze", "find"]),
    (
        "math",
        &["randomseed", "pow", "mod", "cosh", "sinh", "tanh", "frexp", "ldexp", "log10", "round", "clamp", "sign"],
    ),
];

pub(crate) fn is_absent_global(name: &str) -> bool {
    WITHHELD.contains(&name) || FOREIGN_GLOBALS.contains(&name)
}

/// The libraries that have a function `name` in some other Lua.
pub(crate) fn libraries_without(name: &str) -> impl Iterator<Item = &'static str> {
    FOREIGN_FUNCTIONS.iter().filter(move |(_, names)| names.contains(&name)).map(|(library, _)| *library)
}

pub(super) fn is_foreign_function(library: &str, key: &Value) -> bool {
    let names = FOREIGN_FUNCTIONS.iter().filter(|(own, _)| *own == library).flat_map(|(_, names)| *names);
    key.as_string().is_some_and(|key| names.into_iter().any(|name| key == name))
}
