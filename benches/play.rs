//! Matches. Rates are those of the program itself, start-up included.

use tafl_lab::Bot;
use tafl_play::{Game, Match, SeatSession, Setup, Vm};
use tafl_seat::Request;

use crate::program::{PLAYOUTS, Program};
use crate::{HEAP, Target, median, package, ratio, report, seconds, workspace};

pub fn games() {
    let mut actions = 0.0;
    let time = seconds(|| actions = Program::built().sim(PLAYOUTS).actions);
    report("Connect Four, random actions a second", actions / time, Target::None);
    for (game, matches) in [("dungeon", 200), ("maze_race", 100), ("rooms", 40), ("tactics", 40), ("party", 100)] {
        let each =
            seconds(|| Program::built().sim(&format!("{game} --threads 1 --matches {matches}"))) / f64::from(matches);
        report(&format!("{game}, ms for a bot match"), each * 1e3, Target::None);
    }
}

pub fn threads() {
    let on = |threads: u8| {
        move || _ = Program::built().sim(&format!("dungeon --rules classic --matches 3000 --threads {threads}"))
    };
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
    let recorded = |mut live: Match| {
        let mut dice = tafl_lab::bot_dice(1);
        move || (0..5_000).for_each(|_| live.play(&Bot::Random.choose(live.vm(), &mut dice).unwrap()).unwrap())
    };
    for (what, side, bystanders) in [("entities", 100, 10_000), ("cells", 317, 1_000)] {
        let figure = ratio(recorded(stroll(side, bystanders)), recorded(stroll(100, 1_000)));
        report(&format!("a recorded move's cost, with ten times the {what}"), figure, Target::AtMost(1.25));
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
        let game = Game::load(&mods, id).unwrap();
        // The slowest of 300 single timings would only measure the machine's worst hiccup.
        let runs = [(); 3].map(|()| view_seconds(&game));
        let typical = (0..runs[0].len()).map(|index| median(&runs.each_ref().map(|run| run[index])));
        let slowest = typical.fold(0.0, f64::max);
        report(
            &format!("{id}, the slowest view as a share of a frame"),
            slowest * 1e3 / FRAME_MS,
            Target::AtMost(0.25),
        );
    }
}

/// How long the mover's view takes after each move of a new match, which is always the same.
fn view_seconds(game: &Game) -> Vec<f64> {
    let players = game.player_counts.iter().copied().max().unwrap();
    let mut live = Match::start(game.clone(), Setup::new(game, players, 1)).unwrap();
    let (mut dice, mut times) = (tafl_lab::bot_dice(1), Vec::new());
    for _ in 0..300 {
        let Some(seat) = live.vm().world().seat_to_move() else { break };
        let (mut session, cues) = (SeatSession::new(seat), live.vm().take_cues());
        session.take_charge(&live).unwrap();
        let target = session.view(&live).controls.targets.first().copied();
        session.ask(&live, Request::Point(target.or(Some(0)))).unwrap();
        times.push(seconds(|| {
            session.hear(&live, None, &cues);
            session.take_charge(&live).unwrap();
            session.view(&live)
        }));
        let chosen = Bot::default_for(game, seat).choose(live.vm(), &mut dice).unwrap();
        live.play(&chosen).unwrap();
    }
    times
}
