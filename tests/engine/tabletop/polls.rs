use std::collections::BTreeSet;

use tafl_lab::Bot;
use tafl_play::Answer;
use tafl_seat::Request;
use tafl_world::Seat;

use super::Toy;

const GUESS: &str = "{ targets = function() return { pick = 'number', min = 1, max = 4 } end,
    run = function(ctx) tafl.vars.order = (tafl.vars.order or '') .. ctx.seat .. ':' .. ctx.answers[3 - ctx.seat].target .. ' ' end }";

/// The step finds `a` and `b`, the two seats' numbers.
fn poll(winner: &str) -> Toy {
    let init = format!(
        "judge = tafl.step('judge', function(ctx) local a, b = ctx.answers[1].target, ctx.answers[2].target
        ctx.world:finish({{ winners = {winner} }}) end)"
    );
    Toy::new("world:ask_all({ actions = { core.actions.go }, step = judge })", GUESS, &init)
}

#[test]
fn nothing_happens_until_the_last_answer_and_then_the_rules_get_them_all() {
    let mut toy = poll("a > b and 1 or 2");
    toy.press("3 Enter");
    toy.expect(&[("=tafl.vars.order, world.mover", "nil, 2")]);
    toy.assert_lasts();
    assert_eq!(toy.session.ask(&toy.live, Request::Undo).unwrap(), Answer::Nothing);
    toy.press("2 Enter");
    toy.expect(&[("=tafl.vars.order, world.winners", "1:2 2:3 , { 1 }")]);
    assert_eq!(toy.session.ask(&toy.live, Request::Undo).unwrap(), Answer::Nothing);
    toy.assert_lasts();
}

#[test]
fn neither_a_view_nor_a_search_depends_on_an_earlier_answer() {
    let after = |answer: i64| {
        let mut toy = poll("a == b and 2 or 1");
        toy.press(&format!("{answer} Enter"));
        let thoughts = (0..6)
            .flat_map(|seed| [Bot::Counted(40), Bot::Mcts(40)].map(|bot| toy.live.words(&toy.thought(bot, seed))));
        (toy.live.screen(Seat(1)).unwrap(), thoughts.collect::<Vec<_>>())
    };
    assert_eq!((1..=4).map(after).collect::<BTreeSet<_>>().len(), 1);
}

/// Any answer loses to a rival who sees it, but only the first does to one who guesses.
#[test]
fn thinker_does_not_fear_that_the_others_see_its_answer() {
    let toy = poll("(a == 1 or a == b) and 2 or 1");
    let answers: Vec<_> = (0..20).map(|seed| toy.live.words(&toy.thought(Bot::Counted(200), seed))).collect();
    assert!(answers.iter().all(|answer| answer != "seat 1: go 1"), "{answers:?}");
}
