//! Running a mod's `tests/*.lua`. The friendly side of it is the library's `tafl.testing`.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use mlua::{Function, Value};
use tafl_content::{Diagnostic, File};
use tafl_world::{Tree, World};

use crate::host::Access;
use crate::sandbox::meter::Budget;
use crate::sandbox::{self, Fault, Result};
use crate::vm::Vm;

/// Makes the world that a test asks for with `t:start`.
pub type NewWorld = Rc<dyn Fn(&Tree) -> std::result::Result<World, String>>;

#[derive(Default)]
pub(crate) struct Harness {
    pub moves: std::cell::Cell<usize>,
    pub failed_moves: std::cell::Cell<usize>,
    pub is_testing: std::cell::Cell<bool>,
    /// The seat whose view the running console line has asked for.
    pub wanted_screen: std::cell::Cell<Option<tafl_world::Seat>>,
    /// Set only for tests and the console.
    pub new_world: RefCell<Option<NewWorld>>,
    pub tests: RefCell<Vec<Test>>,
    /// The results that the next rolls will give.
    pub fixed_dice: RefCell<VecDeque<Value>>,
}

pub struct Test {
    pub name: String,
    /// The values, by their paths, that it wants changed.
    pub values: Vec<(tafl_content::Name, tafl_content::Literal)>,
    pub(crate) body: Function,
}

impl Vm {
    /// Loads one test file of the mod `owner`.
    pub fn load_tests(
        &self,
        owner: &str,
        file: &Arc<File>,
        new_world: NewWorld,
    ) -> std::result::Result<Vec<Test>, Diagnostic> {
        let host = &self.host;
        host.harness.new_world.replace(Some(new_world));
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
