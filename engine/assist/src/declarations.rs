//! What the `---@` comments of the API, the library and the mods' scripts declare.

use std::collections::HashMap;
use std::sync::Arc;

use tafl_content::{Content, File, FileKind, Kind, LIBRARY, Name};

use crate::symbol::{Home, Parameter, Signature, Symbol, is_in_word};
use crate::type_text::leading_type;

pub(crate) struct Declarations {
    pub content: Arc<Content>,
    /// What a script returns is the class of its `mod:path`.
    pub classes: HashMap<String, Class>,
    pub aliases: HashMap<String, String>,
    pub hooks: Vec<Hook>,
    /// For each script that rows name, by `mod:path`: their table.
    pub users: HashMap<Name, Name>,
}

#[derive(Default)]
pub(crate) struct Class {
    pub doc: String,
    pub parents: Vec<String>,
    pub members: Vec<Symbol>,
    /// The type of what it holds under other keys.
    pub item: Option<String>,
}

pub struct Hook {
    /// `event`, `query` or `slot`.
    pub kind: &'static str,
    /// Its type is that of its context.
    pub symbol: Symbol,
}

const HOOKS: [(&str, &str); 3] = [("event", "tafl.Events"), ("query", "tafl.Queries"), ("slot", "tafl.Slots")];

impl Declarations {
    pub fn new(content: Arc<Content>) -> Self {
        let (classes, users) = (crate::stock::classes(), script_users(&content));
        let mut all = Self { content: content.clone(), classes, aliases: HashMap::new(), hooks: Vec::new(), users };
        let packages = content.scope.mods.iter().map(|owner| (owner.id().as_str(), &owner.package));
        for (owner, package) in [(LIBRARY, &*content.scope.library)].into_iter().chain(packages) {
            let is_read = |path: &str| path != "types/private.lua" && !path.starts_with("template/");
            for file in package.files.values().filter(|file| file.is_lua() && is_read(&file.path)) {
                all.read(owner, file);
            }
        }
        let built_in = HOOKS.iter().flat_map(|(kind, class)| {
            let members = all.classes.get(*class).into_iter().flat_map(|class| &class.members);
            members.map(|symbol| Hook { kind, symbol: symbol.clone() })
        });
        let built_in: Vec<_> = built_in.collect();
        all.hooks.splice(..0, built_in);
        all
    }

    fn read(&mut self, owner: &str, file: &Arc<File>) {
        let (text, module) = (file.text().unwrap_or_default(), format!("{owner}:{}", file.path));
        let returned = text.lines().rev().find_map(|line| line.strip_prefix("return ")).unwrap_or_default().trim();
        // The class that each of the file's tables stands for.
        let mut tables = HashMap::from([(returned, module.clone())]);
        let opening = text.lines().map_while(|line| line.strip_prefix("---").filter(|line| !line.starts_with('@')));
        self.classes.entry(module.clone()).or_default().doc = opening.collect::<Vec<_>>().join(" ");
        let mut comment = Comment::default();
        for (number, line) in (1..).zip(text.lines()) {
            if let Some(words) = line.strip_prefix("---") {
                self.read_comment(&mut comment, words, || Home::Place(file.line(number)));
                continue;
            }
            let (comment, home) = (std::mem::take(&mut comment), || Home::Place(file.line(number)));
            if owner != LIBRARY {
                self.hooks.extend(
                    declared_hook(owner, line, &comment.doc)
                        .map(|hook| Hook { symbol: hook.symbol.at(home()), ..hook }),
                );
            }
            let code = line.strip_prefix("local ").or(line.strip_prefix("function ")).unwrap_or(line);
            let (table, rest) = code.split_at(code.find(|c| !is_in_word(c)).unwrap_or(code.len()));
            match (&comment.class, tables.get(table)) {
                (Some(class), _) if !table.is_empty() => {
                    let earlier = tables.insert(table, class.clone());
                    if earlier.is_some_and(|earlier| earlier == module) {
                        self.classes.entry(module.clone()).or_default().parents.push(class.clone());
                    }
                }
                (None, Some(class)) if let Some(member) = comment.member(rest) => {
                    self.classes.entry(class.clone()).or_default().members.push(member.at(home()));
                }
                _ => {}
            }
        }
    }

    fn read_comment(&mut self, comment: &mut Comment, words: &str, home: impl Fn() -> Home) {
        let (tag, rest) = words.split_once(' ').unwrap_or((words, ""));
        let (name, typed) = rest
            .trim_start_matches("(partial) ")
            .split_once(' ')
            .unwrap_or((rest.trim_start_matches("(partial) "), ""));
        let (kind, doc) = leading_type(typed);
        match (tag, &comment.class) {
            ("@class", _) => {
                let name = name.trim_end_matches(':');
                let class = self.classes.entry(name.into()).or_default();
                class.parents.extend(crate::type_text::split(kind, ',').into_iter().map(String::from));
                class.doc = std::mem::take(&mut comment.doc);
                comment.class = Some(name.into());
            }
            ("@field", Some(class)) => {
                let class = self.classes.entry(class.clone()).or_default();
                if name.starts_with('[') {
                    class.item = Some(kind.into());
                } else {
                    class.members.push(Symbol::new(name.trim_end_matches('?'), kind, doc).at(home()));
                }
            }
            ("@alias", _) => drop(self.aliases.insert(name.into(), kind.into())),
            ("@param", _) => {
                comment.parameters.push(Parameter { name: name.into(), kind: kind.into(), doc: doc.into() })
            }
            ("@return", _) => comment.returns.push(leading_type(rest).0.into()),
            ("@type", _) => comment.kind = leading_type(rest).0.into(),
            _ if tag.starts_with('@') => {}
            _ => comment.doc = format!("{} {words}", comment.doc).trim().into(),
        }
    }
}

/// The `---` lines above one line of code.
#[derive(Default)]
struct Comment {
    doc: String,
    class: Option<String>,
    kind: String,
    parameters: Vec<Parameter>,
    returns: Vec<String>,
}

impl Comment {
    /// `rest` is what follows a table's name: `.name = …`, `.name(…)` or `:name(…)`.
    fn member(&self, rest: &str) -> Option<Symbol> {
        let named = rest.strip_prefix(['.', ':'])?;
        let (name, after) = named.split_at(named.find(|c| !is_in_word(c))?);
        let mut symbol = Symbol::new(name, &self.kind, &self.doc);
        if let Some((written, _)) = after.strip_prefix('(').and_then(|list| list.split_once(')')) {
            let described = |name: &str| {
                let known = self.parameters.iter().find(|known| known.name.trim_end_matches('?') == name);
                known.cloned().unwrap_or(Parameter { name: name.into(), kind: String::new(), doc: String::new() })
            };
            let mut names = crate::type_text::split(written, ',');
            let takes_self = names.first().is_some_and(|first| ["self", "_"].contains(first));
            names.drain(..usize::from(takes_self));
            let parameters = names.into_iter().map(described).collect();
            let is_method = takes_self || rest.starts_with(':');
            symbol.signature = Some(Signature { parameters, returns: self.returns.clone(), is_method });
        }
        Some(symbol)
    }
}

fn declared_hook(owner: &str, line: &str, doc: &str) -> Option<Hook> {
    HOOKS.iter().find_map(|(kind, _)| {
        let (name, _) =
            line.split_once(&format!("tafl.{kind}("))?.1.strip_prefix(['"', '\''])?.split_once(['"', '\''])?;
        Some(Hook { kind, symbol: Symbol::new(format!("{owner}.{name}"), "tafl.Context", doc) })
    })
}

fn script_users(content: &Content) -> HashMap<Name, Name> {
    let mut users = HashMap::new();
    for table in content.tables().filter(|table| !table.shape.is("core.games")) {
        let scripts = table.shape.columns.iter().enumerate();
        for (index, _) in scripts.filter(|(_, column)| matches!(column.kind, Kind::File(FileKind::Script))) {
            users.extend(table.rows.iter().filter_map(|row| Some((row.values[index].target()?, table.shape.path))));
        }
    }
    users
}
