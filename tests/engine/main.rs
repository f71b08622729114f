//! The engine and the base games, through the crates' own interfaces.

mod api;
mod assist;
mod classic;
mod data_stage;
mod debugger;
mod designing;
mod fixtures;
mod games;
mod generated;
mod hostile;
mod installing;
mod interruptions;
mod layouts;
mod manual;
mod page;
mod properties;
mod release_1;
mod release_2;
mod reload;
mod report;
mod seats;
mod shards;
#[path = "../site/mod.rs"]
mod site;
mod stock_lua;
mod tabletop;
mod texts;
mod thinker;
mod tools;
mod zips;

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

use tafl_content::{Mods, Package};
use tafl_lab::Bot;
use tafl_play::{Archive, Builtin, Game, Match, Playback, Setup, Sources, Workspace};
use tafl_world::Dice;

const CHECKOUT: &str = env!("CARGO_MANIFEST_DIR");
const FIRST_GAMES: [&str; 9] =
    ["dungeon", "maze_race", "rooms", "tactics", "party", "tic_tac_toe", "connect_four", "othello", "hex"];

const EXAMPLE_GAMES: [&str; 4] = ["auction", "caravan", "crazy_eights", "meadows"];

fn games() -> impl Iterator<Item = &'static str> {
    FIRST_GAMES.into_iter().chain(["chess", "backgammon"]).chain(EXAMPLE_GAMES)
}

/// The checkout's mods and these, with the user's files under `home`.
fn workspace(home: &Path, extra: &[&Path]) -> Workspace {
    let builtin =
        Builtin { mods: Vec::new(), examples: Vec::new(), library: Package::embedded("", []).into(), manual: &[] };
    Workspace::open(Sources {
        builtin,
        checkout: Some(CHECKOUT.into()),
        home: home.into(),
        extra: extra.iter().map(Into::into).collect(),
        switched_off: Vec::new(),
    })
}

fn base_mods() -> &'static Mods {
    static MODS: LazyLock<Mods> = LazyLock::new(|| workspace(tempfile::tempdir().unwrap().path(), &[]).mods().clone());
    &MODS
}

/// The five games as they were first released. Tests of the tools use these, so that tuning cannot break them.
fn first_games() -> &'static Mods {
    static MODS: LazyLock<Mods> = LazyLock::new(|| {
        let open = |id| Package::open(&kept("mods").join(id)).unwrap();
        base_mods().with(["dungeon", "maze_race", "party", "rooms", "tactics"].map(open).into())
    });
    &MODS
}

/// A file or a folder that the first release has left.
fn kept(path: &str) -> PathBuf {
    Path::new(CHECKOUT).join("tests/fixtures/release_1").join(path)
}

/// With every one of `games`.
fn all_games() -> &'static Mods {
    static MODS: LazyLock<Mods> = LazyLock::new(|| {
        let open = |id| Package::open(&Path::new(CHECKOUT).join("mods/examples").join(id)).unwrap();
        base_mods().with(EXAMPLE_GAMES.map(open).into())
    });
    &MODS
}

fn start(mods: &Mods, id: &str, seed: u64) -> Match {
    let game = Game::load(mods, id).unwrap();
    Match::start(game.clone(), Setup::new(&game, game.default_players, seed)).unwrap()
}

/// Lets the game's own bots make at most `count` moves.
fn advance(live: &mut Match, dice: &mut Dice, count: usize) {
    for _ in 0..count {
        let Some(seat) = live.vm().world().seat_to_move() else { return };
        // The chess bot looks ahead, which takes too long for hundreds of moves.
        let bot = if live.game().id() == "chess" { Bot::Random } else { Bot::default_for(live.game(), seat) };
        let chosen = bot.choose(live.vm(), dice).unwrap();
        live.play(&chosen).unwrap();
    }
}

fn verified(archive: Archive) -> Match {
    let mut playback = Playback::new(archive).unwrap();
    playback.finish().unwrap();
    playback.live
}

/// A new folder with a copy of a user's as `home`.
fn with_home(home: &Path) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for entry in walkdir::WalkDir::new(home).into_iter().flatten().filter(|entry| entry.path().is_file()) {
        let copy = folder.path().join("home").join(entry.path().strip_prefix(home).unwrap());
        tafl_content::replace_file(&copy, &std::fs::read(entry.path()).unwrap()).unwrap();
    }
    folder
}

fn digest(live: &Match) -> u64 {
    live.vm().world().digest()
}

/// The program, as a user who has installed it would run it in `folder`.
fn command(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tafl"));
    command
        .current_dir(folder)
        .env("TAFL_HOME", "home")
        .env_remove("TAFL_SOURCE")
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    command
}

/// Returns its standard output, and fails with its standard error.
#[track_caller]
fn tafl(folder: &Path, arguments: &[&str]) -> String {
    let Output { status, stdout, stderr } = command(folder).args(arguments).output().unwrap();
    assert!(status.success(), "tafl {arguments:?}:\n{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

/// Compares a file that is made from the code with the one in the checkout. With `BLESS=1`, it writes it first.
fn assert_generated(path: &str, expected: &str) {
    let path = std::path::Path::new(CHECKOUT).join(path);
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(&path, expected).unwrap();
    }
    let is_current = std::fs::read_to_string(&path).is_ok_and(|text| text.replace("\r\n", "\n") == expected);
    assert!(is_current, "{} is out of date; run the tests with BLESS=1", path.display());
}
