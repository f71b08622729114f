//! Running mods' own tests.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use tafl_content::{Change, Diagnostic, Diagnostics, Edition, File, Focus, Literal, Mod, Mods, Name};
use tafl_play::{Game, Searcher, Setup, Test, Vm};
use tafl_world::{Dice, Move, World};

use crate::batch::{Loader, STACK_BYTES};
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

/// One file of a mod's tests, with the game that they are played in.
pub struct TestFile {
    mods: Mods,
    pub game: Game,
    owner: Name,
    pub file: Arc<File>,
}

/// Runs the tests in a mod's `tests/*.lua` whose name or file name contains `filter`.
pub fn run_tests(mods: &Mods, owner: &Mod, filter: &str, rule_set: Option<Name>, mut report: impl FnMut(TestReport)) {
    for file in TestFile::all_of(owner) {
        let filter = if file.path.contains(filter) { "" } else { filter };
        match TestFile::open(mods, owner, file, rule_set).and_then(|opened| opened.run(filter)) {
            Ok(reports) => reports.into_iter().for_each(&mut report),
            Err(problems) => {
                report(TestReport { file: file.clone(), name: "(loading)".into(), problems, warnings: Vec::new() })
            }
        }
    }
}

impl TestFile {
    pub fn all_of(owner: &Mod) -> impl Iterator<Item = &Arc<File>> {
        owner.package.below("tests", "lua").filter(|file| !file.path.starts_with("tests/helpers/"))
    }

    /// `rule_set` is for a file that lies in no rule set's folder.
    pub fn open(mods: &Mods, owner: &Mod, file: &Arc<File>, rule_set: Option<Name>) -> Result<Self, Diagnostics> {
        let id = game_of(mods, owner, file)?;
        // Whatever else is installed is none of this mod's business, and must not fail its tests.
        let scope = mods.scope(Focus::Game(id.into()))?;
        let strangers: Vec<_> =
            scope.add_ons().map(|other| other.id()).filter(|other| !owner.builds_on(*other)).collect();
        let mods = mods.without(&strangers);
        let edition = edition_of(&mods, owner, file, id, rule_set);
        Ok(Self { game: Game::load(&mods, edition)?, mods, owner: owner.id(), file: file.clone() })
    }

    pub fn load(&self, loader: Loader) -> Result<(Vm, Vec<Test>), Diagnostics> {
        let (vm, game) = (loader(self.game.content.clone())?, self.game.clone());
        let new_world = move |tree: &_| Setup::from_tree(&game, tree)?.world(&game).map_err(|error| error.to_string());
        let tests = vm.load_tests(&self.owner, &self.file, Rc::new(new_world), searcher(self.game.clone()))?;
        Ok((vm, tests))
    }

    /// Like `load`, for the test at `index`.
    pub fn load_one(&self, loader: Loader, index: usize) -> Result<(Vm, Test), Diagnostics> {
        let (vm, tests) = self.load(loader)?;
        let gone = || Diagnostic::error("script-error", "with these values, the file no longer declares this test");
        Ok((vm, tests.into_iter().nth(index).ok_or_else(|| gone().at(self.file.line(1)))?))
    }

    /// Under the values that a test wants changed; `None` if it wants none.
    pub fn with_values_of(&self, test: &Test) -> Result<Option<Self>, Diagnostics> {
        if test.values.is_empty() {
            return Ok(None);
        }
        let change = |(path, value): &(Name, Literal)| Change::Set { path: path.to_string(), value: value.to_string() };
        let changes: Vec<_> = test.values.iter().map(change).collect();
        let mods = tafl_play::tried(&self.mods, Focus::Game(self.game.edition()), &changes)?;
        Ok(Some(Self {
            game: Game::load(&mods, self.game.edition())?,
            mods,
            owner: self.owner,
            file: self.file.clone(),
        }))
    }

    fn run(&self, filter: &str) -> Result<Vec<TestReport>, Diagnostics> {
        let (vm, tests) = self.load(Vm::load)?;
        let run = |index: usize, test: &Test| -> Result<(), Diagnostics> {
            let Some(changed) = self.with_values_of(test)? else { return Ok(vm.run_test(test)?) };
            let (vm, again) = changed.load_one(Vm::load, index)?;
            Ok(vm.run_test(&again)?)
        };
        let report = |(index, test): (usize, &Test)| TestReport {
            file: self.file.clone(),
            name: test.name.clone(),
            problems: run(index, test).err().unwrap_or_default(),
            warnings: vm.take_warnings(),
        };
        Ok(tests.iter().enumerate().filter(|(_, test)| test.name.contains(filter)).map(report).collect())
    }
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
fn game_of(mods: &Mods, owner: &Mod, file: &Arc<File>) -> Result<Name, Diagnostic> {
    let takes_part = |game: &Name| mods.scope(Focus::Game(game.into())).is_ok_and(|scope| scope.is_active(owner.id()));
    let games: Vec<_> = owner.games().chain(mods.games().filter(takes_part)).collect();
    let name = rule_set_folder(mods, file).map_or(&file.path["tests/".len()..], |(_, rest)| rest);
    let named = games.iter().filter(|game| name.starts_with(game.as_str())).max_by_key(|game| game.len());
    named.or(games.first()).copied().ok_or_else(|| {
        Diagnostic::error("unknown-game", format!("`{}` is part of no game, so its tests cannot run", owner.id()))
            .at(file.line(1))
    })
}

/// The rule set whose folder the file lies in, else the wanted one. A mod from before rule sets gets the original.
fn edition_of(mods: &Mods, owner: &Mod, file: &File, game: Name, wanted: Option<Name>) -> Edition {
    let editions = mods.editions(game);
    let find = |rule_set: Name| editions.iter().copied().find(|edition| edition.rule_set == rule_set);
    let usual = if owner.is_for_first_api() { mods.original_edition(game) } else { game.into() };
    rule_set_folder(mods, file).and_then(|(rule_set, _)| find(rule_set)).or(wanted.and_then(find)).unwrap_or(usual)
}

/// For a file in `tests/RULE_SET/`: that, and the rest of its path.
fn rule_set_folder<'a>(mods: &Mods, file: &'a File) -> Option<(Name, &'a str)> {
    let (folder, rest) = file.path.strip_prefix("tests/")?.split_once('/')?;
    Some((mods.rule_set_ids().into_iter().find(|id| *id == folder)?, rest))
}
