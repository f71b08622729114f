//! What the editor knows, on Dungeon. In each text, `§` is the cursor.

use std::sync::LazyLock;

use tafl_assist::{Cursor, Home, Knowledge};
use tafl_content::Focus;

const SWAP: &str = "dungeon:scripts/abilities/swap.lua";

static KNOWN: LazyLock<Knowledge> = LazyLock::new(|| {
    Knowledge::new(tafl_play::content(crate::first_games(), Focus::Game("dungeon".into())).unwrap().into())
});

fn at<T>(target: &str, marked: &str, ask: impl FnOnce(Cursor) -> T) -> T {
    ask(Cursor { target, text: &marked.replace('§', ""), offset: marked.find('§').unwrap() })
}

fn offered(target: &str, marked: &str) -> Vec<String> {
    at(target, marked, |cursor| KNOWN.completions(cursor).1.into_iter().map(|symbol| symbol.name).collect())
}

#[test]
fn the_first_completion_in_a_script_is_the_one_that_is_meant() {
    for (text, first) in [
        ("return function(ctx) ctx.world:fini§", "finish"),
        ("return function(ctx) ctx.row.ma§ end", "mana"),
        ("return function(ctx)\n  local hero = ctx.world:actor(1)\n  hero.ener§", "energy"),
        ("function f(ctx)\n for _, e in ipairs(ctx.world:entities()) do e:add_s§", "add_status"),
        ("local data = tafl.data.dungeon\nlocal a, b = 1, data.abilities\nprint(b.sw§)", "swap"),
        ("local lists = require('tafl.lists')\nlists.fil§", "filter"),
        ("local resources = require(\"resources\")\nresources.ch§", "change"),
        ("require(\"tafl.eff§\")", "tafl.effects"),
        ("tafl.on(\"turn_s§", "turn_start"),
        ("tafl.on('damage', function(event) event.amou§", "amount"),
        ("---@param place tafl.Board\nlocal function f(place)\n  place:neigh§", "neighbours"),
        ("ctx.world:finish({ winn§ })", "winners"),
        ("local rivals = 1\nprint(riv§", "rivals"),
        ("math.fl§", "floor"),
    ] {
        assert_eq!(offered(SWAP, text).first().map(String::as_str), Some(first), "{text}");
    }
}

#[test]
fn nothing_is_offered_where_it_would_be_wrong() {
    for text in ["-- ctx.wor§", "local wor§", "print('ctx.wor§", "do local gone = 1 end gon§", "ctx.world:seat_c§"]
    {
        assert_eq!(offered(SWAP, text), [""; 0], "{text}");
    }
}

#[test]
fn tables_are_completed_from_their_schemas() {
    for (file, text, first) in [
        ("data/a.toml", "[abil§", "abilities"),
        ("data/a.toml", "[patch.dungeon.classes.ma§", "mage"),
        ("data/a.toml", "[abilities.gust]\nman§", "mana"),
        ("data/a.toml", "[classes]\nmonk = { name = \"M\", ability = \"sw§", "swap"),
        ("data/a.toml", "[patch.abilities.swap]\nmana.mu§", "mul"),
        ("schema.toml", "[runes.columns]\npower = { type = \"flo§", "float"),
        ("schema.toml", "[runes.columns]\npower = { type = \"int\", opt§", "optional"),
        ("mod.toml", "main_t§", "main_table"),
    ] {
        assert_eq!(offered(&format!("dungeon:{file}"), text).first().map(String::as_str), Some(first), "{text}");
    }
}

#[test]
fn a_name_has_its_help_and_leads_to_its_module_row_or_event() {
    let home = |text: &str| match at(SWAP, text, |cursor| KNOWN.symbol(cursor)).unwrap().home.unwrap() {
        Home::Place(place) => place.file.path.clone(),
        Home::Path(path) => path,
        Home::Offset(offset) => offset.to_string(),
    };
    assert_eq!(home("require('res§ources')"), "scripts/resources.lua");
    assert_eq!(home("print(tafl.data.dungeon.classes.ma§ge)"), "dungeon.classes.mage");
    assert_eq!(home("tafl.on('ent§er', print)"), "types/tafl.lua");
    assert_eq!(home("local far = 1\nprint(f§ar)"), "6");
    let roll = at(SWAP, "ctx.dice:ro§ll(6)", |cursor| KNOWN.symbol(cursor)).unwrap();
    assert_eq!([roll.shape(), roll.doc], ["(sides: integer): integer", "A whole number from 1 to `sides`."]);
    let (function, position) = at(SWAP, "ctx.dice:between(math.max(1, 2), §", |cursor| KNOWN.call(cursor)).unwrap();
    assert_eq!((function.name.as_str(), position), ("between", 1));
}

#[test]
fn no_place_in_a_half_written_text_is_a_fault() {
    let odd = "§é.:(\"[[ü]]\n) ] } end until local , = for in function( ... a.. .b ::x:: '\\\n[\"a\".é]\nx = {{, 'é";
    let texts =
        [(SWAP, KNOWN.content().file(SWAP).unwrap().text().unwrap()), (SWAP, odd), ("dungeon:data/a.toml", odd)];
    let mut answers = 0;
    for (target, whole) in texts {
        for (offset, _) in whole.char_indices() {
            for text in [whole, &whole[..offset]] {
                let cursor = Cursor { target, text, offset };
                let (word, symbols) = KNOWN.completions(cursor);
                assert!(text.get(word.clone()).is_some() && word.start <= offset && offset <= word.end);
                answers += symbols.len() + usize::from(KNOWN.call(cursor).is_some());
            }
        }
    }
    assert!(answers > 1_000);
}
