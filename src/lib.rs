//! Tafl as a library: the base games, and a match to play them in.
//!
//! ```
//! use tafl::{Bot, Game, Match, Setup};
//!
//! let game = Game::load(&tafl::builtin_mods(), "tic_tac_toe")?;
//! let setup = Setup::new(&game, 2, 42);
//! let mut live = Match::start(game, setup)?;
//! let mut dice = tafl::bot_dice(42);
//! while live.vm().world().outcome().is_none() {
//!     let chosen = Bot::Random.choose(live.vm(), &mut dice)?;
//!     live.play(&chosen)?;
//! }
//! assert!(live.history().len() >= 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use include_dir::{Dir, include_dir};
use tafl_content::Package;
pub use tafl_content::{Diagnostic, Diagnostics, Mods};
pub use tafl_lab::{Bot, bot_dice};
pub use tafl_play::{Builtin, Game, Match, MoveError, Setup};

static MODS: Dir = include_dir!("$CARGO_MANIFEST_DIR/mods");
static SCRIPTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/scripts");

/// The files of the base games and the Lua library, as they were when the program was built.
pub fn builtin() -> Builtin {
    let is_mod = |folder: &&Dir| folder.contains(folder.path().join("mod.toml"));
    let mods = MODS
        .dirs()
        .filter(is_mod)
        .map(|folder| package(&format!("(built in) mods/{}", folder.path().display()), folder));
    Builtin { mods: mods.collect(), library: package("(built in) scripts", &SCRIPTS).into() }
}

/// The base games alone, whatever the user has installed.
pub fn builtin_mods() -> Mods {
    let builtin = builtin();
    Mods::new(vec![builtin.mods], builtin.library)
}

fn package(name: &str, root: &'static Dir) -> Package {
    let mut files = Vec::new();
    let mut folders = vec![root];
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        files.extend(
            folder
                .files()
                .filter_map(|file| Some((file.path().strip_prefix(root.path()).ok()?.to_str()?, file.contents()))),
        );
    }
    Package::embedded(name, files)
}
