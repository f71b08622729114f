//! `scripts/types` declares the Lua API once: for the editor, for the reference, and to be held against the engine.

use std::collections::BTreeSet;

use crate::{assert_generated, base_mods, start};

fn source(path: &str) -> &'static str {
    base_mods().library.files[path].text().unwrap()
}

/// The names that a class declares, as fields or as functions.
fn declared(class: &str) -> BTreeSet<String> {
    let lines = || ["types/tafl.lua", "types/world.lua"].into_iter().flat_map(|path| source(path).lines());
    let block = lines()
        .skip_while(|line| line.strip_prefix("---@class ") != Some(class))
        .take_while(|line| line.starts_with("---"));
    let fields = block.filter_map(|line| line.strip_prefix("---@field ")?.split([' ', '?']).next());
    let functions = lines().filter_map(|line| {
        line.strip_prefix("function ")?
            .strip_prefix(class.split(':').next()?.rsplit('.').next()?)?
            .strip_prefix(['.', ':'])?
            .split('(')
            .next()
    });
    fields.chain(functions).filter(|name| !name.starts_with('[')).map(String::from).collect()
}

#[test]
fn the_bindings_and_their_declarations_have_the_same_names() {
    let mut live = start(base_mods(), "tic_tac_toe", 1);
    let columns: Vec<String> =
        live.game().content.table("core.entities").unwrap().shape.column_names().map(|name| name.to_string()).collect();
    let bound =
        |live: &tafl_play::Match, subject: &str| live.vm().completions(subject).into_iter().collect::<BTreeSet<_>>();
    for (class, subject) in
        [("tafl.World", "world:"), ("tafl.Board", "board:"), ("tafl.Dice", "dice:"), ("tafl.Show", "ctx.show.")]
    {
        assert_eq!(bound(&live, subject), declared(class), "{class}");
    }
    // Only a mod with settings has the first, and only the library the second.
    assert_eq!(&bound(&live, "tafl.") | &BTreeSet::from(["settings".into(), "harness".into()]), declared("tafl"));
    live.evaluate("player = world:player(1)", 1).unwrap();
    assert_eq!(bound(&live, "player."), declared("tafl.Player"));
    assert_eq!(bound(&live, "ctx."), declared("tafl.Context"));

    let files =
        [("mod.toml", "id = 'pawn'\nversion = '1.0.0'"), ("data/pawn.toml", "[core.entities.pawn]\n[core.piles.heap]")];
    live.reload(
        &base_mods()
            .with(vec![tafl_content::Package::embedded("pawn", files.map(|(path, text)| (path, text.as_bytes())))]),
    )
    .unwrap();
    live.evaluate("pawn = world:spawn(tafl.data.core.entities.pawn)", 1).unwrap();
    assert_eq!(&bound(&live, "pawn.") - &columns.into_iter().collect(), declared("tafl.Entity"));
    live.evaluate("pile = world:add_pile('heap')", 1).unwrap();
    let columns =
        live.game().content.table("core.piles").unwrap().shape.column_names().map(|name| name.to_string()).collect();
    assert_eq!(&(&bound(&live, "pile.") - &columns) - &declared("tafl.Entity"), declared("tafl.Pile: tafl.Entity"));
}

#[test]
fn the_reference_is_what_the_declarations_say() {
    let mut page =
        String::from("# Lua reference\n\nMade from `scripts/`. [Lua](lua.md) explains the ideas.\n\n## The engine\n");
    let modules = base_mods()
        .library
        .below("tafl", "lua")
        .map(|file| file.path.as_str())
        .filter(|path| !["tafl/console.lua", "tafl/mazes/junctions.lua"].contains(path));
    for path in ["types/tafl.lua", "types/world.lua"].into_iter().chain(modules) {
        let is_module = path.starts_with("tafl/");
        if is_module {
            page += &format!("\n## `require(\"{}\")`\n\n", path.trim_end_matches(".lua").replace('/', "."));
        }
        let (mut comment, mut is_first) = (Vec::new(), is_module);
        for line in source(path).lines() {
            match line.strip_prefix("---") {
                Some(text) => comment.push(text),
                None if comment.is_empty() => {}
                None => page += &entry(&std::mem::take(&mut comment), line, std::mem::take(&mut is_first)),
            }
        }
        page += &entry(&comment, "", false);
    }
    assert_generated("docs/api.md", &page.replace("\n\n\n", "\n\n"));
}

#[test]
fn the_page_of_core_tables_is_what_their_schema_says() {
    let content = tafl_play::content(base_mods(), tafl_content::Focus::Mod("core".into())).unwrap();
    let mut page = String::from(
        "# The core tables\n\nMade from `mods/core/schema.toml`. [Tables](tables.md) explains the types.\n",
    );
    for shape in content.tables().map(|table| &table.shape).filter(|shape| shape.owner == "core") {
        let parent = shape.lineage.get(1).and_then(|path| content.table(path)).map(|table| &table.shape);
        let more = parent.map_or(String::new(), |parent| format!(" It also has the columns of `{}`.", parent.path));
        page += &format!(
            "\n## `{}`\n\n{}{more}\n\n| Column | Type | Default | |\n|---|---|---|---|\n",
            shape.path, shape.doc
        );
        for column in &shape.columns[parent.map_or(0, |parent| parent.columns.len())..] {
            page += &column_lines("", column);
        }
    }
    assert_generated("docs/core-tables.md", &page);
}

fn column_lines(prefix: &str, column: &tafl_content::Column) -> String {
    use tafl_content::Kind;
    let (list, item) = match &column.kind {
        Kind::List(item) | Kind::Map(item) => (format!("{} of ", column.kind.name()), &**item),
        kind => (String::new(), kind),
    };
    let kind = match item {
        Kind::Ref(table) => format!("`{table}`"),
        Kind::Enum(values) if values.len() > 8 => "keys, such as `\"A\"`, `\"1\"`, `\"Up\"` or `\"Space\"`".into(),
        Kind::Enum(values) => values.iter().map(|value| format!("`\"{value}\"`")).collect::<Vec<_>>().join(", "),
        other => other.name().into(),
    };
    let absent = if column.optional { "none" } else { "required" };
    let default = column.default_text().map_or(absent.into(), |text| format!("`{text}`"));
    let name = format!("{prefix}{}", column.name);
    let fields = if let Kind::Record(fields) = item { &fields[..] } else { &[] };
    let below: String = fields.iter().map(|field| column_lines(&format!("{name}."), field)).collect();
    format!("| `{name}` | {list}{kind} | {default} | {} |\n{below}", column.doc)
}

/// One comment, and the line of code under it, in Markdown.
fn entry(comment: &[&str], code: &str, introduces: bool) -> String {
    let tagged = |tag: &'static str| comment.iter().filter_map(move |line| line.strip_prefix(tag));
    let prose = comment.iter().filter(|line| !line.starts_with('@')).copied().collect::<Vec<_>>().join(" ");
    if let Some(class) = tagged("@class ").next() {
        let fields = tagged("@field ").filter(|field| !field.starts_with("harness ")).map(|field| {
            let (name, rest) = field.split_once(' ').unwrap();
            let (kind, doc) = split_type(rest);
            format!("- `{name}`: `{kind}`. {doc}").trim_end().to_owned() + "\n"
        });
        return format!(
            "\n### `{}`\n\n{prose}\n\n{}",
            class.trim_start_matches("(partial) ").replace(": ", "`, which extends `"),
            fields.collect::<String>()
        )
        .replace("\n\n\n", "\n");
    }
    let name = code
        .strip_prefix("function ")
        .or(code.strip_prefix("return ").filter(|code| code.starts_with("function(")))
        .and_then(|code| code.split('(').next());
    let Some(name) = name else {
        let aliases: String = tagged("@alias ")
            .filter_map(|alias| alias.split_once(' '))
            .map(|(name, kind)| format!("- `{name}` is `{kind}`. {prose}").trim_end().to_owned() + "\n")
            .collect();
        return if introduces {
            format!("{prose}\n\n")
        } else if aliases.is_empty() {
            aliases
        } else {
            format!("\n{aliases}")
        };
    };
    let parameters: Vec<_> = tagged("@param ")
        .filter_map(|text| text.split_once(' '))
        .filter(|(name, _)| *name != "_")
        .map(|(name, rest)| (name, split_type(rest)))
        .collect();
    let results: Vec<_> = tagged("@return ").map(split_type).collect();
    let signature = parameters.iter().map(|(name, (kind, _))| format!("{name}: {kind}")).collect::<Vec<_>>().join(", ");
    let returned = if results.is_empty() {
        String::new()
    } else {
        format!(": {}", results.iter().map(|(kind, _)| *kind).collect::<Vec<_>>().join(", "))
    };
    let notes =
        parameters.iter().filter(|(_, (_, doc))| !doc.is_empty()).map(|(name, (_, doc))| format!(" `{name}`: {doc}"));
    let more = results
        .iter()
        .filter_map(|(_, rest)| rest.split_once(' '))
        .map(|(name, doc)| format!(" Returned `{name}`: {doc}"));
    let name = match name.split_once(['.', ':']) {
        Some(("Test", method)) => format!("t:{method}"),
        Some(("Context", method)) => format!("ctx{}{method}", &name[7..8]),
        Some((class, method)) if class.starts_with(char::is_uppercase) => {
            format!("{}{}{method}", class.to_lowercase(), &name[class.len()..=class.len()])
        }
        _ => name.into(),
    };
    format!("- `{name}({signature}){returned}` {prose}{}", notes.chain(more).collect::<String>()).trim_end().to_owned()
        + "\n"
}

/// A type ends at the first space outside brackets that no `:` or `,` comes before.
fn split_type(text: &str) -> (&str, &str) {
    let mut depth = 0;
    let end = text.char_indices().find(|(index, c)| {
        depth += i32::from("({<[".contains(*c)) - i32::from(")}>]".contains(*c));
        *c == ' ' && depth == 0 && !text[..*index].ends_with([':', ','])
    });
    end.map_or((text, ""), |(index, _)| (&text[..index], &text[index + 1..]))
}
