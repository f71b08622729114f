//! The functions and classes that the library declares, so that whatever joins the API is fuzzed from then on.

use std::collections::BTreeMap;

use tafl_content::Package;

pub struct Function {
    /// What it is called on, as a type; or an expression, such as `tafl` or `require("tafl.lists")`.
    pub subject: String,
    /// With its `.` or `:`.
    pub name: String,
    /// The type of each. An optional one ends with `?`.
    pub parameters: Vec<String>,
}

#[derive(Default)]
pub struct Declarations {
    pub functions: Vec<Function>,
    /// Each class's fields, with their types.
    pub classes: BTreeMap<String, Vec<(String, String)>>,
    pub aliases: BTreeMap<String, String>,
}

/// Stock Lua's functions, which the sandbox wraps or replaces.
const STANDARD: [(&str, &str); 5] = [
    (
        "_G",
        "next:table,any pairs:table ipairs:table rawget:table,any rawset:table,any,any rawlen:table rawequal:any,any \
         setmetatable:table,metatable getmetatable:any tostring:any tonumber:any,integer? select:integer,any,any \
         type:any pcall:fun,any xpcall:fun,fun error:any,integer? assert:any,any print:any,any require:string",
    ),
    (
        "string",
        "find:string,pattern,integer?,boolean? match:string,pattern,integer? gmatch:string,pattern \
         gsub:string,pattern,any,integer? rep:string,integer,string? format:pattern,any,any sub:string,integer,integer? \
         upper:string reverse:string byte:string,integer?,integer? char:integer pack:pattern,any unpack:pattern,string",
    ),
    (
        "table",
        "insert:table,any insert:table,integer,any remove:table,integer? concat:table,string?,integer?,integer? \
         sort:table,fun? unpack:table,integer?,integer? move:table,integer,integer,integer,table? pack:any,any",
    ),
    ("math", "random:integer?,integer? sin:number log:number,number? atan:number,number? fmod:number,number"),
    ("utf8", "char:integer len:string codepoint:string,integer?,integer? offset:string,integer"),
];

impl Declarations {
    pub fn of(library: &Package) -> Self {
        let mut all = Self::default();
        for file in library.below("types", "lua").chain(library.below("tafl", "lua")) {
            if !["tafl/testing.lua", "tafl/console.lua", "types/private.lua"].contains(&file.path.as_str()) {
                all.read(&file.path, file.text().unwrap());
            }
        }
        for (subject, signatures) in STANDARD {
            all.functions.extend(signatures.split(' ').filter_map(|signature| signature.split_once(':')).map(
                |(name, parameters)| Function {
                    subject: subject.into(),
                    name: format!(".{name}"),
                    parameters: parameters.split(',').map(String::from).collect(),
                },
            ));
        }
        all
    }

    fn read(&mut self, path: &str, source: &str) {
        let (mut class, mut parameters) = (String::new(), Vec::new());
        for line in source.lines() {
            match line.split_once(' ').unwrap_or_default() {
                ("---@class", rest) => class = rest.split([':', ' ']).next().unwrap().into(),
                ("---@alias", rest) => self.aliases.extend([named_type(rest)]),
                ("---@field", rest) => self.classes.entry(class.clone()).or_default().push(named_type(rest)),
                ("---@param", rest) => parameters.push(named_type(rest).1),
                ("function", rest) if let Some(dot) = rest.split('(').next().unwrap().find(['.', ':']) => {
                    let subject = match &rest[..dot] {
                        "tafl" => "tafl".into(),
                        class if path.starts_with("types/") => format!("tafl.{class}"),
                        _ => format!("require('{}')", path.trim_end_matches(".lua").replace('/', ".")),
                    };
                    let name = rest[dot..].split('(').next().unwrap().into();
                    self.functions.push(Function { subject, name, parameters: std::mem::take(&mut parameters) });
                }
                _ if !line.starts_with("---") => parameters.clear(),
                _ => {}
            }
        }
    }
}

/// Reads `name? type and words`. A type with brackets is cut down to its kind.
fn named_type(text: &str) -> (String, String) {
    let (name, rest) = text.split_once(' ').unwrap_or((text, "any"));
    let kind = match rest.trim_start_matches('(') {
        rest if rest.starts_with("fun(") => "fun",
        rest if rest.starts_with('{') => "nodes",
        rest => rest.split([' ', '<', '(']).next().unwrap(),
    };
    (name.trim_end_matches('?').into(), format!("{kind}{}", if name.ends_with('?') { "?" } else { "" }))
}
