//! Running a mod's `tests/*.lua`. The friendly side of it is the library's `tafl.testing`.

use crate::state::tools::{NewWorld, Searcher, Test};
use std::sync::Arc;

use tafl_content::{Diagnostic, File};

use crate::host::Access;
use crate::sandbox::meter::Budget;
use crate::sandbox::{self, Fault, Result};
use crate::vm::Vm;

impl Vm {
    /// Loads one test file of the mod `owner`.
    pub fn load_tests(
        &self,
        owner: &str,
        file: &Arc<File>,
        new_world: NewWorld,
        searcher: Searcher,
    ) -> std::result::Result<Vec<Test>, Diagnostic> {
        let host = &self.host;
        host.harness.new_world.replace(Some(new_world));
        host.harness.searcher.replace(Some(searcher));
        host.harness.is_testing.set(true);
        self.watch(true);
        self.enter(Budget::PLAY, Access::Loading, |lua| {
            let owner = host.modules.owner(owner).ok_or("this mod is not part of the game")?;
            let loaded = sandbox::call::<()>(lua, &host.compile(lua, owner, file, &host.globals(lua, owner)?)?, ());
            let tests = host.harness.tests.take();
            loaded?;
            if tests.is_empty() {
                Err(Fault::from("this file declares no test").at(|| file.line(1)))
            } else {
                Ok(tests)
            }
        })
    }

    /// Runs a test that this VM has loaded.
    pub fn run_test(&self, test: &Test) -> std::result::Result<(), Diagnostic> {
        let (host, test) = (&self.host, &test.body);
        self.set_world(crate::host::empty_world());
        self.take_cues();
        let outcome = self.enter(Budget::TEST, Access::Rules, |lua| -> Result<()> {
            sandbox::call(lua, &host.engine().call_with, test).map_err(|fault| host.blame(fault, test))
        });
        host.harness.fixed_dice.take();
        let cue_fault = self.take_cue_faults().into_iter().next();
        outcome.and(cue_fault.map_or(Ok(()), Err)).map_err(|failure| match host.picture() {
            picture if picture.is_empty() => failure,
            picture => failure.note(format!("the board:\n{picture}")),
        })
    }
}
