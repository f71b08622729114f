//! The types of a script's variables and expressions. The text is half written, so this reads tokens, not a tree.

use tafl_content::{LIBRARY, Name};
use tafl_play::lexer::{self, Token};

use crate::declarations::Declarations;
use crate::stock;
use crate::symbol::{Cursor, Home, Symbol};
use crate::type_text::leading_type;

#[derive(Clone, Copy)]
pub(crate) struct Piece<'a> {
    pub token: Token,
    pub text: &'a str,
    pub start: usize,
}

pub(crate) struct Script<'a> {
    pub known: &'a Declarations,
    pub cursor: Cursor<'a>,
    /// Without spaces and comments.
    pub pieces: Vec<Piece<'a>>,
    /// How many expressions are being worked out, one within another. A variable may even stand on itself.
    depth: std::cell::Cell<usize>,
}

/// A name that `local`, `for` or `function` brings in.
#[derive(Clone, Copy)]
struct Binding {
    piece: usize,
    keyword: usize,
}

impl<'a> Script<'a> {
    pub fn new(known: &'a Declarations, cursor: Cursor<'a>) -> Self {
        let mut end = 0;
        let pieces = lexer::tokens(cursor.text).filter_map(|(token, text)| {
            end += text.len();
            (token != Token::Comment && !text.trim().is_empty()).then_some(Piece {
                token,
                text,
                start: end - text.len(),
            })
        });
        Self { known, cursor, pieces: pieces.collect(), depth: 0.into() }
    }

    /// Empty past either end.
    pub fn text(&self, index: usize) -> &'a str {
        self.pieces.get(index).map_or("", |piece| piece.text)
    }

    pub fn text_before(&self, index: usize) -> &'a str {
        self.text(index.wrapping_sub(1))
    }

    fn is_name(&self, index: usize) -> bool {
        self.pieces.get(index).is_some_and(|piece| piece.token == Token::Name)
    }

    /// The variables that are in scope at a piece, the innermost first.
    pub fn variables(&self, index: usize) -> Vec<Symbol> {
        self.bindings(index).into_iter().rev().map(|binding| self.variable(binding)).collect()
    }

    fn bindings(&self, index: usize) -> Vec<Binding> {
        // A loop begins its block before its `do`.
        let (mut blocks, mut awaits_do) = (vec![Vec::new()], false);
        for keyword in 0..index {
            let names = |first: usize| {
                let listed = (first..index)
                    .step_by(2)
                    .take_while(move |piece| *piece == first || self.text_before(*piece) == ",");
                listed.take_while(|piece| self.is_name(*piece)).map(move |piece| Binding { piece, keyword })
            };
            match self.text(keyword) {
                "local" if let Some(block) = blocks.last_mut() => {
                    block.extend(names(keyword + 1 + usize::from(self.text(keyword + 1) == "function")))
                }
                "function" => {
                    let open = (keyword..index).take(10).find(|piece| self.text(*piece) == "(");
                    blocks.push(open.into_iter().flat_map(|open| names(open + 1)).collect());
                }
                opener @ ("for" | "while") => {
                    blocks.push(names(keyword + 1).filter(|_| opener == "for").collect());
                    awaits_do = true;
                }
                "do" if std::mem::take(&mut awaits_do) => {}
                "if" | "do" | "repeat" => blocks.push(Vec::new()),
                "end" | "until" if blocks.len() > 1 => drop(blocks.pop()),
                _ => {}
            }
        }
        blocks.concat()
    }

    fn variable(&self, binding: Binding) -> Symbol {
        let Piece { text: name, start, .. } = self.pieces[binding.piece];
        let comment = self.comment_above(binding.keyword);
        let tagged = |tag: &str| comment.iter().find_map(|line| line.strip_prefix(tag)).map(leading_type);
        let declared = match self.text(binding.keyword) {
            "function" => tagged(&format!("@param {name} ")).or_else(|| tagged(&format!("@param {name}? "))),
            _ => tagged("@type "),
        };
        let mut symbol = match declared {
            Some((kind, doc)) if kind != "tafl.Context" => Symbol::new(name, kind, doc),
            _ => self.inferred(binding).unwrap_or_else(|| self.by_custom(name, declared.is_some())),
        };
        if self.text_before(binding.piece) == "function" {
            symbol.doc =
                comment.iter().rev().filter(|line| !line.starts_with('@')).copied().collect::<Vec<_>>().join(" ");
        }
        Symbol { name: name.into(), ..symbol }.at(Home::Offset(start))
    }

    /// The `---` lines above a piece's own, from the nearest up.
    fn comment_above(&self, index: usize) -> Vec<&'a str> {
        let above = self.cursor.text[..self.pieces[index].start].rsplit('\n').skip(1);
        above.map_while(|line| line.trim().strip_prefix("---")).collect()
    }

    /// What scripts mean by a name wherever they use it.
    fn by_custom(&self, name: &str, is_context: bool) -> Symbol {
        let users = Name::from_existing(self.cursor.target).and_then(|target| self.known.users.get(&target));
        let kind = match name {
            _ if is_context || name == "ctx" => users.map_or("tafl.Context".into(), |table| format!("{table}.Context")),
            "t" if self.cursor.target.contains(":tests/") => "tafl.Test".into(),
            "world" => "tafl.World".into(),
            "board" => "tafl.Board".into(),
            "entity" => "tafl.Entity".into(),
            _ => String::new(),
        };
        let class = self.known.classes.get(if kind.ends_with("Context") { "tafl.Context" } else { &kind });
        Symbol::new(name, &kind, class.map_or("", |class| &class.doc))
    }

    fn inferred(&self, Binding { piece, keyword }: Binding) -> Option<Symbol> {
        let position = (piece - keyword - 1) / 2;
        let after_names = (piece + 1..).step_by(2).find(|next| self.text(*next) != ",")?;
        let found = match (self.text(keyword), self.text(after_names)) {
            ("local", "=") => {
                let mut start = after_names + 1;
                for _ in 0..position {
                    start = Some(self.chain_end(start)).filter(|end| self.text(*end) == ",")? + 1;
                }
                self.evaluate(start, self.chain_end(start))?
            }
            ("for", "=") => Symbol::new("", "integer", ""),
            ("for", "in") if position == 1 && self.text(after_names + 1).ends_with("pairs") => {
                let list = self.evaluate(after_names + 3, self.chain_end(after_names + 3))?;
                Symbol::new("", self.known.item(&list.kind)?, "")
            }
            ("function", _) if self.text_before(keyword) == "," && self.text_before(piece) == "(" => {
                let name = self.text(keyword.checked_sub(2)?).trim_matches(['"', '\'']);
                self.known.hooks.iter().find(|hook| hook.symbol.name == name)?.symbol.clone()
            }
            _ => return None,
        };
        Some(found).filter(|found| !["", "any"].contains(&found.kind.as_str()) || found.signature.is_some())
    }

    /// The piece after the bracket that closes this one.
    fn after_bracket(&self, open: usize) -> usize {
        let mut depth = 0;
        let closes = |index: &usize| {
            depth += nesting(self.text(*index));
            depth == 0
        };
        (open..self.pieces.len()).find(closes).map_or(self.pieces.len(), |close| close + 1)
    }

    /// The innermost bracket that is still open at a piece.
    pub fn open_bracket(&self, index: usize) -> Option<usize> {
        let mut depth = 0;
        (0..index).rfind(|earlier| {
            depth += nesting(self.text(*earlier));
            depth > 0
        })
    }

    /// Where a run of names, fields, calls and indices ends.
    fn chain_end(&self, start: usize) -> usize {
        let mut end = if nesting(self.text(start)) > 0 { self.after_bracket(start) } else { start + 1 };
        loop {
            end = match self.text(end) {
                "." | ":" if self.is_name(end + 1) => end + 2,
                "(" | "[" => self.after_bracket(end),
                _ => return end,
            };
        }
    }

    /// The expression that ends before this piece.
    pub fn before(&self, end: usize) -> Option<Symbol> {
        let mut start = end;
        loop {
            start = match self.text_before(start) {
                ")" | "]" => self.open_bracket(start - 1)?,
                _ if !self.is_name(start.checked_sub(1)?) => return None,
                _ if self.is_field(start - 1) => start - 2,
                _ => return self.evaluate(start - 1, end),
            };
        }
    }

    /// Whether a piece follows a dot or a colon, and not `..`.
    pub fn is_field(&self, index: usize) -> bool {
        matches!(self.text_before(index), "." | ":") && self.text(index.wrapping_sub(2)) != "."
    }

    fn evaluate(&self, start: usize, end: usize) -> Option<Symbol> {
        const MOST_DEEP: usize = 8;
        let outer = self.depth.replace(self.depth.get() + 1);
        let value = (outer < MOST_DEEP).then(|| self.evaluate_chain(start, end));
        self.depth.set(outer);
        value?
    }

    fn evaluate_chain(&self, start: usize, end: usize) -> Option<Symbol> {
        let name = self.text(start);
        let is_earlier =
            |binding: &Binding| self.text(binding.keyword) != "local" || !self.is_same_line(binding.keyword, start);
        let binding =
            self.bindings(start).into_iter().rfind(|binding| self.text(binding.piece) == name && is_earlier(binding));
        let global =
            || self.member(&stock::class_of(stock::GLOBALS), name).unwrap_or_else(|| self.by_custom(name, false));
        let (mut value, mut next) = (binding.map_or_else(global, |binding| self.variable(binding)), start + 1);
        while next < end {
            value = match self.text(next) {
                "(" => self.result(&value, next)?,
                "[" => Symbol::new("", self.known.item(&value.kind)?, ""),
                _ => self.member(&value.kind, self.text(next + 1))?,
            };
            next = if nesting(self.text(next)) > 0 { self.after_bracket(next) } else { next + 2 };
        }
        Some(value)
    }

    fn is_same_line(&self, first: usize, second: usize) -> bool {
        self.pieces
            .get(second)
            .is_some_and(|second| !self.cursor.text[self.pieces[first].start..second.start].contains('\n'))
    }

    fn member(&self, kind: &str, name: &str) -> Option<Symbol> {
        let mut member = self.known.members(kind).into_iter().find(|member| member.name == name)?;
        if member.kind == "tafl.Settings" {
            member.kind = format!("{}.{}.Row", self.cursor.owner(), tafl_content::SETTINGS);
        }
        Some(member)
    }

    /// What a call gives. `open` is its bracket.
    fn result(&self, function: &Symbol, open: usize) -> Option<Symbol> {
        let argument = || self.evaluate(open + 1, self.chain_end(open + 1));
        let item = || self.known.item(&argument()?.kind);
        let kind = match function.name.as_str() {
            "require" => {
                let name = self.text(open + 1).trim_matches(['"', '\'']);
                return self.modules().into_iter().find(|module| module.name == name);
            }
            "rows" | "filter" | "shuffled" if let Some(item) = item() => format!("{item}[]"),
            "pick" | "least" if let Some(item) = item() => item,
            _ => function.signature.as_ref()?.returns.first()?.clone(),
        };
        Some(Symbol::new("", kind, ""))
    }

    /// All that `require` takes here.
    pub fn modules(&self) -> Vec<Symbol> {
        let (content, own) = (&self.known.content, self.cursor.owner());
        let owners = content.scope.mods.iter().rev().map(|owner| owner.id().as_str()).chain([LIBRARY]);
        let mut found = Vec::new();
        for owner in owners.filter(|other| content.scope.get(own).is_none_or(|own| own.reaches(other))) {
            for path in content.scope.package(owner).into_iter().flat_map(|package| package.files.keys()) {
                let folder = if owner == LIBRARY { "tafl/" } else { "scripts/" };
                let module = path.strip_prefix(folder).or(path.starts_with("tests/helpers/").then_some(path));
                let Some(module) = module.and_then(|module| module.strip_suffix(".lua")) else { continue };
                let (module, target) = (module.replace('/', "."), format!("{owner}:{path}"));
                let name = if owner == own && own != LIBRARY { module } else { format!("{owner}.{module}") };
                let doc = self.known.classes.get(&target).map_or("", |class| &class.doc);
                let home = content.file(&target).map(|file| Home::Place(file.line(1)));
                found.push(Symbol { home, ..Symbol::new(name, &target, doc) });
            }
        }
        found
    }
}

pub(crate) fn nesting(piece: &str) -> i32 {
    match piece {
        "(" | "[" | "{" => 1,
        ")" | "]" | "}" => -1,
        _ => 0,
    }
}
