//! Running mods' own tests.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use tafl_content::{Change, Diagnostic, Diagnostics, File, Focus, Mod, Mods};
use tafl_play::{Game, Searcher, Setup, Test, Vm};
use tafl_world::{Dice, Move, World};

use crate::batch::STACK_BYTES;
use crate::bot::Bot;
use crate::progress::Progress;
use crate::search::Search;

/// The result of one test, or of a test file that could not be loaded.
#[derive(Debug)]
pub struct TestReport {
    pub file: Arc<File>,
    pub name: String,
    /// Empty if it passed.
    pub problems: Diagnostics,
    pub warnings: Vec<Diagnostic>,
}

/// Runs the tests in a mod's `tests/*.lua` whose name or file name contains `filter`.
pub fn run_tests(mods: &Mods, owner: &Mod, filter: &str, mut report: impl FnMut(TestReport)) {
    for file in owner.package.below("tests", "lua").filter(|file| !file.path.starts_with("tests/helpers/")) {
        let filter = if file.path.contains(filter) { "" } else { filter };
        match run_file(mods, owner, file, filter) {
            Ok(reports) => reports.into_iter().for_each(&mut report),
            Err(problems) => {
                report(TestReport { file: file.clone(), name: "(loading)".into(), problems, warnings: Vec::new() })
            }
        }
    }
}

fn run_file(mods: &Mods, owner: &Mod, file: &Arc<File>, filter: &str) -> Result<Vec<TestReport>, Diagnostics> {
    let id = game_of(mods, owner, file)?;
    // Whatever else is installed is none of this mod's business, and must not fail its tests.
    let strangers: Vec<_> = mods
        .scope(Focus::Game(id))?
        .add_ons()
        .map(|other| other.id())
        .filter(|other| !owner.builds_on(*other))
        .collect();
    let mods = mods.without(&strangers);
    let load = |mods: &Mods| -> Result<(Vm, Vec<Test>), Diagnostics> {
        let game = Game::load(mods, &id)?;
        let vm = Vm::load(game.content.clone())?;
        let searcher = searcher(game.clone());
        let new_world = move |tree: &_| Setup::from_tree(&game, tree)?.world(&game).map_err(|error| error.to_string());
        let tests = vm.load_tests(&owner.id(), file, Rc::new(new_world), searcher)?;
        Ok((vm, tests))
    };
    let (vm, tests) = load(&mods)?;
    let run = |index: usize, test: &Test| -> Result<(), Diagnostics> {
        if test.values.is_empty() {
            return Ok(vm.run_test(test)?);
        }
        let changes: Vec<_> = test
            .values
            .iter()
            .map(|(path, value)| Change::Set { path: path.to_string(), value: value.to_string() })
            .collect();
        let (vm, tests) = load(&tafl_play::tried(&mods, Focus::Game(id), &changes)?)?;
        let again = tests.get(index).ok_or_else(|| {
            Diagnostic::error("script-error", "with these values, the file no longer declares this test")
                .at(file.line(1))
        })?;
        Ok(vm.run_test(again)?)
    };
    let chosen = tests.iter().enumerate().filter(|(_, test)| test.name.contains(filter));
    Ok(chosen
        .map(|(index, test)| TestReport {
            file: file.clone(),
            name: test.name.clone(),
            problems: run(index, test).err().unwrap_or_default(),
            warnings: vm.take_warnings(),
        })
        .collect())
}

/// A search enters Lua again and again, so it cannot run within the test's own entry: it gets a thread and a VM.
fn searcher(game: Game) -> Searcher {
    const LONGEST: Duration = Duration::from_secs(20);
    Rc::new(move |name: &str, world: &World, dice: &mut Dice| {
        let bot = match Bot::repeatable(&game, name).map_err(|why| Diagnostic::error("script-error", why))? {
            Bot::Script(_) => Bot::repeatable(&game, &format!("{name}:1000")).ok(),
            bot => Some(bot),
        };
        let bot = bot.ok_or_else(|| Diagnostic::error("script-error", format!("give the bot `{name}` as its row")))?;
        let (content, world, progress) = (game.content.clone(), world.snapshot(), Progress::lasting(LONGEST));
        let search = || -> Result<Move, Diagnostic> {
            let vm = Vm::load_quietly(content).map_err(|problems| problems[0].clone())?;
            vm.set_world(world);
            bot.choose_until(&vm, dice, &mut Search::default(), &progress).map_err(|(fault, _)| fault)
        };
        let chosen = std::thread::scope(|scope| {
            let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, search);
            let thread = thread.map_err(|error| Diagnostic::error("no-threads", error.to_string()))?;
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })?;
        if progress.is_stopped() {
            let message = format!("`{name}` thought for over {} seconds; give it fewer iterations", LONGEST.as_secs());
            return Err(Diagnostic::error("script-error", message));
        }
        Ok(chosen)
    })
}

/// The game whose id the file's name begins with; else the mod's first game, or the first that it applies to.
fn game_of(mods: &Mods, owner: &Mod, file: &Arc<File>) -> Result<tafl_content::Name, Diagnostic> {
    let takes_part = |game: &_| mods.scope(Focus::Game(*game)).is_ok_and(|scope| scope.is_active(owner.id()));
    let games: Vec<_> = owner.games().chain(mods.games().filter(takes_part)).collect();
    let named =
        games.iter().filter(|game| file.path.starts_with(&format!("tests/{game}"))).max_by_key(|game| game.len());
    named.or(games.first()).copied().ok_or_else(|| {
        Diagnostic::error("unknown-game", format!("`{}` is part of no game, so its tests cannot run", owner.id()))
            .at(file.line(1))
    })
}
