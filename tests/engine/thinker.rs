//! Thinker: what it finds, what it may not know, and how it is stopped.

use std::sync::mpsc;

use tafl_content::{Mods, Package};
use tafl_lab::{Batch, Bot, BotThreads, Level, Progress, Search, bot_dice};
use tafl_play::{Game, Match, Setup};
use tafl_world::{Move, Target};

use crate::{all_games, base_mods, digest, games, start};

/// A game for two with one action.
fn toy(rules: &str, action: &str) -> Mods {
    let rows = "core.games.toy = { rules = 'scripts/rules.lua', actions = ['go'] }
        core.actions.go.effect = 'scripts/go.lua'";
    let files = [
        ("mod.toml", "id = 'toy'\nversion = '1.0.0'\napi = '1.1'"),
        ("data/game.toml", rows),
        ("scripts/rules.lua", rules),
        ("scripts/go.lua", action),
    ];
    base_mods().with(vec![Package::embedded("toy", files.map(|(path, text)| (path, text.as_bytes())))])
}

fn thought(live: &Match, iterations: u32, seed: u64) -> Move {
    Bot::Counted(iterations).choose(live.vm(), &mut bot_dice(seed)).unwrap()
}

/// How many of `matches` the first seat wins with Thinker.
fn wins(mods: &Mods, matches: u64) -> usize {
    let is_won = |seed: &u64| {
        let mut live = start(mods, "toy", *seed);
        live.play(&thought(&live, 50, seed + 1_000)).unwrap();
        live.vm().world().outcome().unwrap().winners.iter().any(|seat| seat.index() == 0)
    };
    (0..matches).filter(is_won).count()
}

#[test]
fn its_moves_are_legal_in_every_game_and_thinking_changes_nothing() {
    for id in games() {
        let (mut live, mut dice, mut search) = (start(all_games(), id, 3), bot_dice(3), Search::default());
        for _ in 0..6 {
            if live.vm().world().outcome().is_some() {
                break;
            }
            let before = digest(&live);
            let chosen = search.choose(live.vm(), 12, &mut dice, &Progress::default()).unwrap();
            assert_eq!(digest(&live), before, "{id}");
            live.play(&chosen).unwrap();
            search.follow(&chosen);
        }
    }
}

/// Nim with one heap: the one winning move leaves a multiple of four. Without a proof this search would not end.
#[test]
fn it_proves_a_win_and_stops_thinking() {
    let take = "return { targets = function() return { '1', '2', '3' } end, run = function(ctx)
        tafl.vars.heap = tafl.vars.heap - tonumber(ctx.target)
        if tafl.vars.heap <= 0 then ctx.world:finish({ winners = ctx.seat }) else ctx.world:pass_turn() end end }";
    for (heap, best) in [(13, "1"), (14, "2"), (15, "3")] {
        let mods = toy(&format!("return {{ setup = function() tafl.vars.heap = {heap} end }}"), take);
        assert_eq!(thought(&start(&mods, "toy", 1), u32::MAX, 1).targets[..], [Target::Text(best.into())]);
    }
}

#[test]
fn it_knows_neither_the_next_roll_nor_a_secret() {
    let guess = |answer: &str| {
        format!(
            "return {{ targets = function() return {{ 'a', 'b' }} end,
              run = function(ctx) ctx.world:finish({{ winners = ctx.target == {answer} and 1 or 2 }}) end }}"
        )
    };
    let deal = |readers: &str| {
        format!(
            "local function deal(ctx) tafl.vars.prize = tafl.vars.prize or ctx.dice:pick({{ 'a', 'b' }}) end
            return {{ setup = function(ctx) deal(ctx) ctx.world:set_readers(tafl.vars, 'prize', {readers}) end, redeal = deal }}"
        )
    };
    assert_eq!(wins(&toy(&deal("{ 1, 2 }"), &guess("tafl.vars.prize")), 100), 100);
    for mods in [toy(&deal("2"), &guess("tafl.vars.prize")), toy(&deal("1"), &guess("ctx.dice:pick({ 'a', 'b' })"))] {
        let won = wins(&mods, 100);
        assert!((35..=65).contains(&won), "{won}");
    }
}

#[test]
fn a_batch_with_it_repeats_on_any_number_of_threads() {
    let game = Game::load(base_mods(), "connect_four").unwrap();
    let on = |threads| {
        let mut batch = Batch::new(game.clone(), Setup::new(&game, 2, 1), 6);
        (batch.bots, batch.threads) = (vec![Bot::Counted(40), Bot::Counted(20)], threads);
        batch.run(&Progress::default()).unwrap().digest
    };
    assert_eq!(on(1), on(3));
}

/// No playout of this game ends, and a move has a million forms.
#[test]
fn it_answers_when_its_time_is_up_or_it_is_hurried() {
    let endless = "local function all() local list = {} for n = 1, 100 do list[n] = 'p' .. n end return list end
        return { targets = { all, all, all }, run = function(ctx) ctx.world:pass_turn() end }";
    let mut live = start(&toy("return { setup = function() end }", endless), "toy", 1);
    let (wake, woken) = mpsc::channel();
    let (mut threads, mut dice) = (BotThreads::new(move || _ = wake.send(())).unwrap(), bot_dice(1));
    for (bot, is_hurried) in [(Bot::Timed(Level::Normal), false), (Bot::Counted(u32::MAX), true)] {
        threads.ask(live.vm(), bot, &dice);
        if is_hurried {
            threads.hurry();
        }
        woken.recv().unwrap();
        let chosen = threads.answer(&mut dice).unwrap().unwrap();
        assert_eq!(chosen.targets.len(), 3);
        live.play(&chosen).unwrap();
        threads.note_change(Some(&chosen));
    }
}

#[test]
fn only_the_first_releases_name_for_thinker_is_taken_for_it() {
    let (mut live, seat) = (crate::start(crate::base_mods(), "hex", 1), tafl_world::Seat(0));
    for (name, bot) in [("mcts".into(), Bot::Timed(tafl_lab::Level::Normal)), (Bot::MCTS.name_in_setup(), Bot::MCTS)] {
        live.set_bot(seat, Some(name));
        assert_eq!(Bot::at(&live, seat), Some(bot));
    }
}
