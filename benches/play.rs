//! Matches. Rates are those of the program itself, start-up included.

use std::process::Command;
use std::time::Instant;

use tafl_lab::Bot;
use tafl_play::{Game, Match, SeatSession, Setup, Vm};
use tafl_seat::Request;

use crate::{HEAP, Target, package, ratio, report, seconds, workspace};

/// Returns the number of actions.
fn sim(arguments: &str) -> f64 {
    let (home, mut command) = (tempfile::tempdir().unwrap(), Command::new(env!("CARGO_BIN_EXE_tafl")));
    command.args(["sim", "--json"]).args(arguments.split(' ')).env("TAFL_HOME", home.path()).env_remove("TAFL_SOURCE");
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()["actions"].as_f64().unwrap()
}

const PLAYOUTS: &str = "connect_four --bots random,random --threads 1 --matches 50000";

/// Nine rounds, each with the peer between Tafl's two runs: both drift with the machine.
pub fn peer() {
    let Some(words) = std::env::var("BOARDGAME_IO").ok().and_then(|command| shlex::split(&command)) else {
        return println!("  skipped: set BOARDGAME_IO to a command that prints that library's rate");
    };
    let timed = |arguments| {
        let start = Instant::now();
        (sim(arguments), start.elapsed().as_secs_f64())
    };
    let rounds = [(); 9].map(|()| {
        let (actions, time) = timed(PLAYOUTS);
        let printed = String::from_utf8(Command::new(&words[0]).args(&words[1..]).output().unwrap().stdout).unwrap();
        let rate: f64 = printed.split_whitespace().find_map(|word| word.parse().ok()).expect("it prints a number");
        [rate, actions / time / rate, timed("dungeon --threads 1 --matches 2000").1 / 2000.0 * rate]
    });
    let figures = [
        ("boardgame.io, Connect Four actions a second", Target::None),
        ("Connect Four, times boardgame.io", Target::AtLeast(25.0)),
        ("a Dungeon match, in boardgame.io's actions", Target::AtMost(11.0)),
    ];
    for (index, (what, target)) in figures.into_iter().enumerate() {
        let mut found = rounds.map(|round| round[index]);
        found.sort_by(f64::total_cmp);
        report(&format!("{what} ({:.1} to {:.1})", found[0], found[8]), found[4], target);
    }
}

pub fn games() {
    let mut actions = 0.0;
    let time = seconds(|| actions = sim(PLAYOUTS));
    report("Connect Four, random actions a second", actions / time, Target::None);
    for (game, matches) in [("dungeon", 2000), ("maze_race", 100), ("rooms", 40), ("tactics", 40), ("party", 100)] {
        let each = seconds(|| sim(&format!("{game} --threads 1 --matches {matches}"))) / f64::from(matches);
        report(&format!("{game}, ms for a bot match"), each * 1e3, Target::None);
    }
}

pub fn threads() {
    let on = |threads: u8| move || _ = sim(&format!("dungeon --matches 3000 --threads {threads}"));
    report("Dungeon, two threads against one", ratio(on(1), on(2)), Target::AtLeast(1.7));
}

/// A walker among bystanders, whose action looks at one cell.
fn stroll(side: u32, bystanders: u32) -> Match {
    let rules = format!(
        "local core = tafl.data.core
        return {{ setup = function(ctx)
          local board = ctx.world:add_board({{ width = {side}, height = {side}, terrain = core.terrain.lawn }})
          ctx.world:set_actor(1, ctx.world:spawn(core.entities.walker, 1))
          for index = 1, {bystanders} do ctx.world:spawn(core.entities.statue, board:cell(5 + index % 20, 5 + index // 500)) end
        end }}"
    );
    let step = "return { targets = function(ctx) return { 3 - ctx.actor.cell } end, run = function(ctx)
        ctx.actor:place(ctx.target)
        tafl.vars.met = #ctx.world:entities({ within = ctx.target }) + #ctx.world:entities({ tag = 'walker' })
        ctx.world:pass_turn() end }";
    let data = "core.games.stroll = { rules = 'scripts/rules.lua', actions = ['step'], players = [1] }
        core.actions.step.effect = 'scripts/step.lua'
        core.terrain.lawn = {}
        core.entities = { walker.tags = ['walker'], statue = {} }";
    let files = [
        ("mod.toml", "id = 'stroll'\nversion = '1.0.0'"),
        ("data/a.toml", data),
        ("scripts/rules.lua", &rules),
        ("scripts/step.lua", step),
    ];
    let mods = workspace(
        tempfile::tempdir().unwrap().path(),
        vec![package("stroll", &files.map(|(path, text)| (path.into(), text.into())))],
    );
    let game = Game::load(mods.mods(), "stroll").unwrap();
    Match::start(game.clone(), Setup::new(&game, 1, 1)).unwrap()
}

fn play_on(vm: &Vm, actions: usize, dice: &mut tafl_world::Dice) {
    for _ in 0..actions {
        if vm.world().outcome().is_some() {
            return;
        }
        vm.play_unchecked(&Bot::Random.choose(vm, dice).unwrap()).unwrap();
        vm.with_world(tafl_world::World::forget);
    }
}

pub fn growth() {
    let after = |live: Match, earlier: usize| {
        let mut dice = tafl_lab::bot_dice(1);
        play_on(live.vm(), earlier, &mut dice);
        move || play_on(live.vm(), 10_000, &mut dice)
    };
    for (what, side, bystanders, earlier) in [
        ("in a match ten times as long", 100, 1_000, 1_450_000),
        ("with ten times the entities", 100, 10_000, 100_000),
        ("with ten times the cells", 317, 1_000, 100_000),
    ] {
        let figure = ratio(after(stroll(side, bystanders), earlier), after(stroll(100, 1_000), 100_000));
        report(&format!("an action's cost, {what}"), figure, Target::AtMost(1.25));
    }
}

/// The peak of the last tenth of the rounds, over that of the first.
fn drift(rounds: u64, mut round: impl FnMut(u64)) -> f64 {
    let peaks = (0..10).map(|tenth| {
        HEAP.reset_peak_usage();
        (tenth * rounds / 10..(tenth + 1) * rounds / 10).for_each(&mut round);
        HEAP.peak_usage() as f64
    });
    let peaks: Vec<_> = peaks.collect();
    peaks[9] / peaks[0]
}

pub fn memory() {
    let home = tempfile::tempdir().unwrap();
    let mods = workspace(home.path(), Vec::new()).mods().clone();
    let game = Game::load(&mods, "dungeon").unwrap();
    let (vm, setup) = (Vm::load(game.content.clone()).unwrap(), Setup::new(&game, 2, 1));
    let one_match = |seed| {
        vm.set_world(setup.world_unchecked(&game, seed).unwrap());
        vm.start().unwrap();
        play_on(&vm, 100, &mut tafl_lab::bot_dice(seed));
    };
    report("peak memory, last tenth of 100,000 matches against first", drift(100_000, one_match), Target::AtMost(1.1));
    let mut live = Match::start(game.clone(), setup.clone()).unwrap();
    let one_reload = |round: u64| {
        let change =
            tafl_content::Change::Set { path: "dungeon.classes.mage.name".into(), value: format!("'Mage {round}'") };
        live.reload(&tafl_play::tried(&mods, game.content.scope.focus, &[change]).unwrap()).unwrap();
    };
    report("peak memory, last tenth of 1,000 reloads against first", drift(1_000, one_reload), Target::AtMost(1.1));
}

/// A view of each move of a match with the most players, with the pointer on the board. The slowest one counts.
pub fn views() {
    const FRAME_MS: f64 = 16.0;
    let mods = workspace(tempfile::tempdir().unwrap().path(), Vec::new()).mods().clone();
    for id in mods.games() {
        let game = Game::load(&mods, &id).unwrap();
        let players = game.player_counts.iter().copied().max().unwrap();
        let mut live = Match::start(game.clone(), Setup::new(&game, players, 1)).unwrap();
        let (mut dice, mut slowest) = (tafl_lab::bot_dice(1), 0.0_f64);
        for _ in 0..300 {
            let Some(seat) = live.vm().world().seat_to_move() else { break };
            let (mut session, cues) = (SeatSession::new(seat), live.vm().take_cues());
            session.take_charge(&live).unwrap();
            let target = session.view(&live).controls.targets.first().copied();
            session.ask(&live, Request::Point(target.or(Some(0)))).unwrap();
            slowest = slowest.max(seconds(|| {
                session.hear(&live, None, &cues);
                session.take_charge(&live).unwrap();
                session.view(&live)
            }));
            let chosen = Bot::default_for(&game, seat).choose(live.vm(), &mut dice).unwrap();
            live.play(&chosen).unwrap();
        }
        report(
            &format!("{id}, the slowest view as a share of a frame"),
            slowest * 1e3 / FRAME_MS,
            Target::AtMost(0.25),
        );
    }
}
