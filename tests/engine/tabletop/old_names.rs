//! A mod for the first release may have taken any of the new names.

use tafl_content::{Focus, Mods, Package};
use tafl_play::Game;

use super::Toy;
use crate::{base_mods, start};

fn with(id: &str, manifest: &str, files: &[(&str, &str)]) -> Mods {
    let manifest = format!("id = '{id}'\nversion = '1.0.0'\n{manifest}");
    let files = files.iter().copied().chain([("mod.toml", manifest.as_str())]);
    base_mods().with(vec![Package::embedded(id, files.map(|(path, text)| (path, text.as_bytes())))])
}

#[test]
fn its_columns_state_tables_and_action_keys_keep_their_meaning() {
    let schema = "[cards]\nextends = 'core.entities'
        columns = { rotation = { type = 'string', default = 'left' }, draw = { type = 'int', default = 2 }, footprint = { type = 'int', default = 7 } }
        state = { mirrored = { type = 'int', default = 5 }, top = { type = 'bool', default = true }, roll = { type = 'int', default = 3 } }
        [piles]\n[dice]\n[tiles]";
    let files = [
        ("schema.toml", schema),
        (
            "data/a.toml",
            "core.games.toy = { rules = 'scripts/rules.lua', actions = ['bid'] }\ncore.actions.bid.effect = 'scripts/bid.lua'\ncards.ace = {}",
        ),
        (
            "scripts/rules.lua",
            "return { setup = function(ctx) tafl.vars.card = ctx.world:spawn(tafl.data.toy.cards.ace, nil, { rotation = 'right' }) end }",
        ),
        ("scripts/bid.lua", "return { shortcut = 'B', run = function() end }"),
    ];
    Toy::of(with("toy", "", &files), 1).expect(&[
        ("card = tafl.vars.card card.mirrored = 6 play('bid')", ""),
        ("=card.rotation, card.draw, card.footprint, card.mirrored, card.top, card.roll", "right, 2, 7, 6, true, 3"),
    ]);
}

#[test]
fn its_own_chess_takes_the_place_of_ours_even_beside_the_classics() {
    let files = [
        ("data/a.toml", "core.games.chess = { name = 'Mine', rules = 'scripts/rules.lua' }"),
        ("scripts/rules.lua", "return { setup = function() end }"),
    ];
    for manifest in ["", "dependencies.classics = '*'"] {
        let mods = with("mine", manifest, &files);
        assert!(mods.problems.is_empty(), "{}", mods.problems);
        assert_eq!(start(&mods, "chess", 1).game().row.name(), "Mine");
        assert_eq!(mods.games().filter(|game| game == "chess").count(), 1);
        assert!(["hex", "backgammon"].iter().all(|game| Game::load(&mods, game).is_ok()));
    }
}

#[test]
fn its_add_on_for_the_classics_stays_out_of_their_later_games() {
    for (api, is_in_chess) in [("", false), ("api = '1.1'", true)] {
        let mods = with("extra", &format!("{api}\ndependencies.classics = '*'"), &[]);
        let is_in = |game: &str| mods.scope(Focus::Game(game.into())).unwrap().is_active("extra".into());
        assert_eq!([is_in("hex"), is_in("chess")], [true, is_in_chess]);
    }
}
