//! Running a mod's `tests/*.lua`. The friendly side of it is the library's `tafl.testing`.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use mlua::{Function, Value};
use tafl_content::{Diagnostic, File};
use tafl_world::{Tree, World};

use crate::fault::{Fault, Result};
use crate::host::Access;
use crate::meter::Budget;
use crate::vm::Vm;

/// Makes the world that a test asks for with `t:start`.
pub type NewWorld = Rc<dyn Fn(&Tree) -> std::result::Result<World, String>>;

#[derive(Default)]
pub(crate) struct Harness {
    /// Set only for tests and the console.
    pub new_world: RefCell<Option<NewWorld>>,
    pub tests: RefCell<Vec<(String, Function)>>,
    /// The results that the next rolls will give.
    pub fixed_dice: RefCell<VecDeque<Value>>,
}

#[derive(Debug)]
pub struct TestResult {
    pub name: String,
    pub failure: Option<Diagnostic>,
}

impl Vm {
    /// Runs the tests in one file of the mod `owner`, or those whose name contains `filter`.
    pub fn run_tests(
        &self,
        owner: &str,
        file: &Arc<File>,
        filter: &str,
        new_world: NewWorld,
    ) -> std::result::Result<Vec<TestResult>, Diagnostic> {
        let host = &self.host;
        host.harness.new_world.replace(Some(new_world));
        self.watch(true);
        let tests = self.enter(Budget::PLAY, Access::Loading, |lua| {
            let owner = host.modules.owner(owner).ok_or("this mod is not part of the game")?;
            let loaded = host.compile(lua, owner, file, host.modules.globals(owner))?.call::<()>(());
            let tests = host.harness.tests.take();
            loaded?;
            if tests.is_empty() {
                Err(Fault::from("this file declares no test").at(|| file.line(1)))
            } else {
                Ok(tests)
            }
        })?;
        let chosen = tests.into_iter().filter(|(name, _)| name.contains(filter));
        Ok(chosen.map(|(name, test)| TestResult { name, failure: self.run_test(&test).err() }).collect())
    }

    fn run_test(&self, test: &Function) -> std::result::Result<(), Diagnostic> {
        let host = &self.host;
        self.set_world(crate::vm::empty_world());
        self.take_cues();
        let outcome = self.enter(Budget::TEST, Access::Rules, |_| -> Result<()> {
            host.engine().call_with.call(test).map_err(|error| host.blame(error.into(), test))
        });
        host.harness.fixed_dice.take();
        let cue_fault = self.take_cue_faults().into_iter().next();
        outcome.and(cue_fault.map_or(Ok(()), Err)).map_err(|failure| match host.picture() {
            picture if picture.is_empty() => failure,
            picture => failure.note(format!("the board:\n{picture}")),
        })
    }
}
