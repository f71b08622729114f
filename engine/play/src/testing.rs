//! Running mods' own tests.

use std::rc::Rc;
use std::sync::Arc;

use tafl_content::{Diagnostic, Diagnostics, File, Focus, Mod, Mods};
use tafl_script::Vm;

use crate::game::Game;
use crate::setup::Setup;

/// The result of one test, or of a test file that could not be loaded.
#[derive(Debug)]
pub struct TestReport {
    pub file: Arc<File>,
    pub name: String,
    /// Empty if it passed.
    pub problems: Diagnostics,
}

/// Runs the tests in a mod's `tests/*.lua` whose name or file name contains `filter`.
pub fn run_tests(mods: &Mods, owner: &Mod, filter: &str, mut report: impl FnMut(TestReport)) {
    for file in owner.package.below("tests", "lua") {
        let filter = if file.path.contains(filter) { "" } else { filter };
        match run_file(mods, owner, file, filter) {
            Ok(reports) => reports.into_iter().for_each(&mut report),
            Err(problems) => report(TestReport { file: file.clone(), name: "(loading)".into(), problems }),
        }
    }
}

fn run_file(mods: &Mods, owner: &Mod, file: &Arc<File>, filter: &str) -> Result<Vec<TestReport>, Diagnostics> {
    let game = Game::load(mods, &game_of(mods, owner, file)?)?;
    let vm = Vm::load(game.content.clone())?;
    let new_world = move |tree: &_| Setup::from_tree(&game, tree)?.world(&game).map_err(|error| error.message);
    let results = vm.run_tests(&owner.id(), file, filter, Rc::new(new_world))?;
    let report = |name, failure: Option<Diagnostic>| TestReport {
        file: file.clone(),
        name,
        problems: failure.map(Into::into).unwrap_or_default(),
    };
    Ok(results.into_iter().map(|result| report(result.name, result.failure)).collect())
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
