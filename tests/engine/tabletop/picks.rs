use std::collections::BTreeSet;

use tafl_lab::Bot;
use tafl_seat::{Request, Text};

use super::Toy;

const HAND: &str = "world:add_pile('hand', 1):fill(core.cards)";

fn set(bounds: &str, then: &str, run: &str) -> String {
    format!(
        "{{ targets = {{ function(ctx) return {{ pick = 'set', of = ctx.world:pile('hand', 1):cards(), {bounds} }} end, {then} }},
        run = function(ctx) {run} end }}"
    )
}

#[test]
fn each_set_is_one_move_in_whatever_order_it_is_given() {
    for (bounds, count) in [("", "16"), ("min = 2, max = 2", "6"), ("min = 1, max = 3", "14"), ("min = 5", "0")] {
        Toy::new(HAND, &set(bounds, "", ""), "").expect(&[("=#moves()", count)]);
    }
    let mut toy = Toy::new(HAND, &set("min = 1, max = 2", "", "tafl.vars.first = ctx.target[1].row.id"), "");
    let wrong = "error: go takes a list of 1 to 2 different targets of those on offer";
    toy.expect(&[
        ("a, b, c = table.unpack(world:pile('hand', 1):cards()) play('go', { c, b })", ""),
        ("=tafl.vars.first", "two"),
        ("play('go', { a, a })", wrong),
        ("play('go', { a, b, c })", wrong),
        ("play('go', {})", wrong),
        ("play('go', a)", wrong),
    ]);
}

#[test]
fn a_click_toggles_a_member_and_the_set_waits_to_be_confirmed() {
    let mut toy = Toy::new(HAND, &set("min = 1, max = 2, prompt = 'Which?'", "", ""), "");
    assert_eq!(toy.view().controls.prompt, Some(Text::plain("Which?")));
    assert!(toy.press("Enter").is_empty());
    assert_eq!(toy.view().remark, Some(Text::new("Pick at least {}", [Text::verbatim(1)])));
    assert!([3, 1, 0].into_iter().all(|card| toy.touch(0, card).is_empty()));
    assert_eq!(toy.view().remark, Some(Text::new("Pick at most {}", [Text::verbatim(2)])));
    toy.touch(0, 1);
    assert_eq!(toy.press("Right Space Enter"), ["seat 1: go { ace#2 four#5 }"]);
    assert_eq!(toy.press("3 2 Enter"), ["seat 1: go { two#3 three#4 }"]);
    toy.assert_lasts();
}

#[test]
fn a_later_stage_can_forbid_a_combination_and_a_handler_a_member() {
    let sums_to_five = "function(ctx) local sum = 0 for _, card in ipairs(ctx.target) do sum = sum + card.cost end
        if sum ~= 5 then return {}, 'Not five' end end";
    let no_aces =
        "tafl.modify('allowed_target', function(ctx) if ctx.target.cost == 1 then ctx:forbid('No aces') end end)";
    let mut toy = Toy::new(HAND, &set("", sums_to_five, ""), no_aces);
    for bot in [Bot::Random, Bot::Counted(20), Bot::Mcts(5)] {
        assert_eq!(toy.live.words(&toy.thought(bot, 1)), "seat 1: go { two#3 three#4 }");
    }
    toy.touch(0, 0);
    assert_eq!(toy.view().remark, Some(Text::plain("No aces")));
    toy.press("1 Enter");
    assert_eq!(toy.view().remark, Some(Text::plain("Not five")));
    assert_eq!(toy.press("2 Enter").len(), 1);
}

#[test]
fn bots_draw_from_more_sets_and_numbers_than_could_be_listed() {
    let number = "function() return { pick = 'number', min = -1e12, max = 1e12 } end";
    let win = "ctx.world:finish({ winners = ctx.targets[2] > 5e11 and #ctx.target < 30 and 1 or 2 })";
    let mut toy = Toy::new("world:add_pile('hand', 1):add(core.cards.ace, 60)", &set("", number, win), "");
    let drawn: BTreeSet<_> = (0..20).map(|seed| toy.live.words(&toy.thought(Bot::Random, seed))).collect();
    assert_eq!(drawn.len(), 20);
    toy.live.vm().check(&toy.thought(Bot::Mcts(5), 1)).unwrap();
    toy.live.play(&toy.thought(Bot::Counted(400), 1)).unwrap();
    toy.expect(&[("=world.winners", "{ 1 }")]);
}

#[test]
fn a_number_is_typed_stepped_or_slid_and_is_never_a_cell() {
    let action = "{ targets = function() return { pick = 'number', min = 2, max = 41, step = 2 } end,
        run = function(ctx) tafl.vars.bid = ctx.target end }";
    let not_ten = "tafl.modify('allowed_target', function(ctx) if ctx.target == 10 then ctx:forbid('Not ten') end end)";
    let mut toy = Toy::new("world:add_board({ width = 9, height = 1, terrain = core.terrain.floor })", action, not_ten);
    assert_eq!(toy.view().controls.dial.map(|dial| (dial.value, dial.max)), Some((2, 40)));
    assert_eq!(toy.press("2 5 Backspace 6 Enter"), ["seat 1: go 26"]);
    assert_eq!(toy.press("Up Up Down Enter"), ["seat 1: go 4"]);
    assert!(toy.press("1 0 Enter").is_empty());
    toy.ask(Request::Dial(i64::MAX));
    assert_eq!(toy.press("Enter"), ["seat 1: go 40"]);
    toy.expect(&[
        ("play('go', 8)", ""),
        ("=tafl.vars.bid, #moves(), world:targets('go').step", "8, 19, 2"),
        ("play('go', 7)", "error: go takes a number from 2 to 40, in steps of 2"),
        ("play('go', 10)", "error: Not ten"),
    ]);
    toy.assert_lasts();
}

#[test]
fn a_rotation_is_picked_for_the_player_and_the_ghost_follows_it() {
    let board = "world:add_board({ width = 5, height = 5, terrain = core.terrain.floor })";
    let (turn, mirror) = (
        "function() return { pick = 'rotation', piece = core.tiles.hook } end",
        "function() return { pick = 'mirror' } end",
    );
    let mut toy = Toy::new(
        board,
        &format!("{{ targets = {{ {turn}, {mirror}, function() return {{ 13 }} end }}, run = function() end }}"),
        "",
    );
    toy.ask(Request::Point(Some(12)));
    toy.press("R F");
    let ghost = toy.view().scene.pieces.remove(0);
    assert!(ghost.is_ghost && !ghost.is_dim && ghost.cell == 12);
    assert_eq!(ghost.parts, [[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [2.0, 0.0]]);
    toy.ask(Request::Point(Some(3)));
    assert!(toy.view().scene.pieces[0].is_dim);
    assert_eq!(toy.click(12), ["seat 1: go 270 true (2,2)"]);

    let mut toy = Toy::new(
        board,
        &format!("{{ targets = {{ function() return {{ 13 }} end, {turn} }}, run = function() end }}"),
        "",
    );
    assert!(toy.click(12).is_empty() && toy.press("R R").is_empty());
    assert_eq!(toy.click(12), ["seat 1: go (2,2) 180"]);
}

#[test]
fn mistakes_in_an_offer_are_named() {
    for (offer, message) in [
        ("pick = 'sett', of = {}", "there is no kind of pick `sett`; did you mean `set`?"),
        ("pick = 'number', min = 1", "expected `max` to be a whole number"),
        ("pick = 'number', max = 4, step = 0", "`step` must be at least 1, not 0"),
        ("pick = 'rotation', of = { 45 }", "expected degrees"),
        ("pick = 'set', off = {}", "`off` is not a known key here"),
    ] {
        let mods =
            super::mods("", &format!("{{ targets = function() return {{ {offer} }} end, run = function() end }}"), "");
        let fault = crate::start(&mods, "toy", 1).vm().legal_moves().unwrap_err();
        assert!(fault.message.contains(message), "{offer}: {}", fault.message);
    }
}
