//! What a seat is shown, and what it may ask.

use tafl_content::{Mods, Package};
use tafl_lab::{Batch, Bot, Progress};
use tafl_play::{Answer, Archive, Game, Match, SeatSession, Secret, Setup};
use tafl_seat::{MarkShape, Request, Text, View};
use tafl_world::{Dice, Seat, Target};

use crate::{advance, all_games, base_mods, games, start};

/// A game with secrets and one action, whose script returns `action`.
fn toy(setup: &str, action: &str, init: &str) -> Mods {
    let rules =
        format!("local core = tafl.data.core return {{ setup = function(ctx) local world = ctx.world {setup} end }}");
    let action = format!("local core = tafl.data.core return {action}");
    let rows = "core.games.toy = { rules = 'scripts/rules.lua', actions = ['go'], secrets = true }
        core.actions.go.effect = 'scripts/go.lua'
        core.terrain = { floor = {}, gold = {} }
        core.entities = { pawn = {}, mine = {} }";
    let files = [
        ("mod.toml", "id = 'toy'\nversion = '1.0.0'\napi = '1.1'"),
        ("data/a.toml", rows),
        ("scripts/rules.lua", &rules),
        ("scripts/go.lua", &action),
        ("init.lua", init),
    ];
    base_mods().with(vec![Package::embedded("toy", files.map(|(path, text)| (path, text.as_bytes())))])
}

fn in_charge(live: &Match) -> SeatSession {
    let mut session = SeatSession::new(live.vm().world().seat_to_move().unwrap());
    session.take_charge(live).unwrap();
    session
}

#[test]
fn worlds_that_differ_only_in_secrets_give_a_waiting_seat_the_same_bytes() {
    let mut varied = 0;
    for id in games() {
        let (mut live, mut dice) = (start(all_games(), id, 4), Dice::new(4, 4));
        for _ in 0..12 {
            let (vm, mover) = (live.vm(), live.vm().world().seat_to_move());
            let seats = vm.world().seats();
            for seat in seats.filter(|seat| mover.is_some_and(|mover| mover != *seat)) {
                for kind in [Secret::Variable, Secret::Entity, Secret::Terrain] {
                    let (before, checkpoint) = (live.screen(seat).unwrap(), vm.world().checkpoint());
                    varied += usize::from(vm.vary(seat, kind, &[], &mut dice));
                    assert_eq!(live.screen(seat).unwrap(), before, "{id}, {seat:?}, {kind:?}");
                    vm.with_world(|world| world.rollback(checkpoint));
                }
            }
            advance(&mut live, &mut dice, 5);
        }
    }
    assert!(varied > 50, "only {varied} worlds had anything to vary");
}

#[test]
fn the_number_of_hidden_pieces_leaves_no_trace() {
    let [none, many] = [0, 5].map(|mines| {
        let setup = format!(
            "world:add_board({{ width = 3, height = 1, terrain = core.terrain.floor }})
            for _ = 1, {mines} do world:spawn(core.entities.mine, 2, {{ hidden = true }}) end
            world:set_actor(1, world:spawn(core.entities.pawn, 2))"
        );
        let action = "{ targets = function(ctx) return { ctx.actor } end, run = function() end }";
        let view = "tafl.view('panel', function(ctx) return { text = ctx.actor.id .. tostring(ctx.actor) } end)";
        start(&toy(&setup, action, view), "toy", 1).screen(Seat(0)).unwrap()
    });
    assert_eq!(none, many);
}

/// It knows nothing but views, which it gets as JSON.
fn some_request(view: &View, dice: &mut Dice) -> Request {
    let controls = &view.controls;
    let buttons = controls.actions.iter().chain(&controls.picks).filter(|button| button.refusal.is_none());
    let mut all: Vec<_> = buttons.map(|button| Request::Choose(button.choice)).collect();
    all.extend(controls.targets.iter().map(|cell| Request::Click { cell: *cell, piece: None }));
    all.extend(controls.keys.iter().map(|key| Request::Press {
        key: key.clone(),
        is_shifted: false,
        is_repeat: false,
    }));
    let handles =
        view.scene.piles.iter().flat_map(|pile| pile.cards.iter().map(|card| card.handle).chain([pile.handle]));
    all.extend(handles.filter(|handle| handle.is_target).filter_map(|handle| handle.choice).map(Request::Choose));
    all.extend(controls.dial.map(|_| Request::Dial(dice.bits() as i64)));
    all.extend([Request::Point(Some(dice.bits() as u32 % 2_000)), Request::Click { cell: u32::MAX, piece: None }]);
    all.swap_remove(dice.index(all.len()))
}

#[test]
fn every_game_can_be_played_from_views_alone() {
    for id in games() {
        let (mut live, mut dice) = (start(all_games(), id, 2), Dice::new(2, 2));
        let (mut session, mut requests) = (in_charge(&live), 0);
        while live.history().len() < 25 && live.vm().world().outcome().is_none() {
            requests += 1;
            assert!(requests < 5_000, "{id} is stuck after {} moves", live.history().len());
            let view = session.view(&live);
            assert!(session.view_faults().is_empty(), "{id}: {:?}", session.view_faults());
            let sent: View = serde_json::from_str(&serde_json::to_string(&view).unwrap()).unwrap();
            assert_eq!(sent, view);
            let chosen = match session.ask(&live, some_request(&sent, &mut dice)).unwrap() {
                Answer::Play(chosen) => Some(chosen),
                _ => sent.tick_seconds.and_then(|_| session.tick(&live)),
            };
            if let Some(chosen) = chosen {
                live.play(&chosen).unwrap();
                live.vm().world().seat_to_move().into_iter().for_each(|seat| session.change_seat(seat));
                session.take_charge(&live).unwrap();
            }
        }
    }
}

#[test]
fn a_choice_from_an_old_view_and_a_seat_out_of_turn_move_nothing() {
    let live = start(&toy("", "function() end", ""), "toy", 1);
    let mut session = in_charge(&live);
    let [old, new] = [(); 2].map(|()| Request::Choose(session.view(&live).controls.actions[0].choice));
    assert_eq!(session.ask(&live, old).unwrap(), Answer::Nothing);

    let mut rival = SeatSession::new(Seat(1));
    rival.take_charge(&live).unwrap();
    assert!([(); 2].map(|()| rival.view(&live).controls.may_move) == [false; 2]);
    assert_eq!(rival.ask(&live, new.clone()).unwrap(), Answer::Nothing);
    assert!(matches!(session.ask(&live, new).unwrap(), Answer::Play(_)));
}

#[test]
fn a_picked_piece_is_ringed_and_another_can_take_its_place() {
    let setup = "world:add_board({ width = 5, height = 1, terrain = core.terrain.floor })
        for _, cell in ipairs({ 1, 2, 2 }) do world:spawn(core.entities.pawn, cell) end";
    let action = "{ targets = { function(ctx) return ctx.world:entities() end, function() return { 4 } end }, run = function() end }";
    let live = start(&toy(setup, action, ""), "toy", 1);
    let mut session = in_charge(&live);
    let newest = session.view(&live).scene.pieces[2].key;
    let mut click = |cell, piece| (session.ask(&live, Request::Click { cell, piece }).unwrap(), session.view(&live));
    let ringed = |view: View| view.scene.marks.into_iter().find(|mark| mark.shape == MarkShape::Ring).unwrap().cells;

    assert_eq!(ringed(click(0, None).1), [0]);
    assert_eq!(ringed(click(1, Some(newest)).1), [1]);
    assert_eq!(click(4, None).1.remark, Some(Text::plain("Pick one of the lit cells")));
    let (Answer::Play(chosen), _) = click(3, None) else { panic!("the move is not made") };
    assert_eq!(chosen.targets[0], Target::Entity(tafl_world::EntityId(3)));
}

#[test]
fn undo_stops_at_whatever_the_seat_has_learnt() {
    let setup = "world:add_board({ width = 2, height = 1, terrain = core.terrain.floor, dark = true }):light(1)
        world:spawn(core.entities.mine, 1, { hidden = true })
        tafl.vars.deck, tafl.vars.hand = { 'ace', 'two' }, { 'ten' }
        world:set_readers(tafl.vars, 'deck', {})
        world:set_readers(tafl.vars, 'hand', 1)";
    for (run, is_fair) in [
        ("tafl.vars.played = tafl.vars.hand[1]", true),
        ("tafl.vars.seen = ctx.board:terrain(1)", true),
        ("table.insert(tafl.vars.hand, table.remove(tafl.vars.deck))", false),
        ("tafl.vars.top = tafl.vars.deck[1]", false),
        ("tafl.vars.seen = ctx.board:terrain(2)", false),
        ("tafl.vars.beeps = ctx.world:at(1) ~= nil", false),
        ("tafl.vars.roll = ctx.dice:roll(6)", false),
    ] {
        let mut live = start(&toy(setup, &format!("function(ctx) {run} end"), ""), "toy", 1);
        advance(&mut live, &mut Dice::new(1, 1), 1);
        let answer = in_charge(&live).ask(&live, Request::Undo).unwrap();
        assert_eq!(answer, if is_fair { Answer::Undo(0) } else { Answer::Nothing }, "{run}");
    }
}

#[test]
fn a_search_guesses_what_it_cannot_see_no_better_than_chance() {
    let guess = |run: &str| {
        format!("{{ targets = function() return {{ '1', '2', '3', '4' }} end, run = function(ctx) {run} end }}")
    };
    let pending = |options: &str| {
        let init = format!(
            "local reveal = tafl.step('reveal', function(ctx) ctx.world:finish({{ winners = tafl.vars.guess == ctx.data and 1 or 2 }}) end, {options})
            tafl.on('match_start', function(ctx)
              ctx.world:ask({{ seat = 1, actions = {{ tafl.data.core.actions.go }} }})
              ctx.world:later(reveal, ctx.dice:roll(4))
            end)"
        );
        toy("", &guess("tafl.vars.guess = tonumber(ctx.target)"), &init)
    };
    let dark = toy(
        "world:add_board({ width = 4, height = 1, terrain = core.terrain.floor, dark = true }):set_terrain(ctx.dice:roll(4), core.terrain.gold)",
        &guess(
            "ctx.world:finish({ winners = ctx.board:terrain(tonumber(ctx.target)) == core.terrain.gold and 1 or 2 })",
        ),
        "",
    );
    for (mods, expected) in [(pending("nil"), 30..71), (dark, 30..71), (pending("{ public = true }"), 200..201)] {
        let game = Game::load(&mods, "toy").unwrap();
        let batch = Batch { bots: vec![Bot::Mcts(30); 2], ..Batch::new(game.clone(), Setup::new(&game, 2, 1), 200) };
        let report = batch.run(&Progress::default()).unwrap();
        assert!(report.failed == 0 && expected.contains(&report.wins[0]), "{} wins, not {expected:?}", report.wins[0]);
    }
}

#[test]
fn the_log_is_each_seats_own_and_follows_undo_and_saves() {
    let action =
        "function(ctx) ctx.show.text('turn {}', ctx.world.turn) ctx.show.to(2).text('psst') ctx.world:pass_turn() end";
    let mods = toy("ctx.show.text('welcome')", action, "");
    let mut live = start(&mods, "toy", 1);
    advance(&mut live, &mut Dice::new(1, 1), 2);
    live.undo();
    let loaded = Match::load(&mods, Archive::from_bytes("save", &live.save().to_bytes()).unwrap()).unwrap();
    let open = [Text::plain("welcome"), Text::new("turn {}", [Text::plain("1")])];
    for each in [&live, &loaded] {
        assert_eq!(each.log_for(Seat(0)), open);
        assert_eq!(each.log_for(Seat(1)), [&open[..], &[Text::plain("psst")]].concat());
    }
}
