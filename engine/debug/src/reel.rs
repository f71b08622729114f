//! What the debugger goes through: one kind of a match's code from entry to entry, or a mod's tests.

use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use tafl_content::{Diagnostic, Diagnostics, Focus, Mods, Name};
use tafl_lab::TestFile;
use tafl_play::{Code, Game, Past, Run, Take, Vm};

#[derive(Clone)]
pub enum Reel {
    Match { past: Box<Past>, code: Code },
    Tests(Tests),
}

#[derive(Clone)]
pub struct Tests {
    owner: Name,
    filter: String,
    cases: Vec<Case>,
}

#[derive(Clone)]
struct Case {
    file: Arc<TestFile>,
    index: usize,
    name: String,
}

impl Reel {
    pub fn of_match(past: Past, code: Code) -> Self {
        Self::Match { past: past.into(), code }
    }

    /// The tests of a mod whose name or file name contains `filter`.
    pub fn of_tests(mods: &Mods, owner: Name, filter: &str) -> Result<Self, Diagnostics> {
        mods.scope(Focus::Mod(owner))?;
        let mut cases = Vec::new();
        for (member, file) in
            mods.get(&owner).into_iter().flat_map(|own| TestFile::all_of(own).map(move |file| (own, file)))
        {
            let wants_all = file.path.contains(filter);
            if !wants_all && filter.starts_with("tests/") {
                continue;
            }
            let opened = Arc::new(TestFile::open(mods, member, file, None)?);
            let (_vm, tests) = opened.load(Vm::load_quietly)?;
            for (index, test) in tests.iter().enumerate().filter(|(_, test)| wants_all || test.name.contains(filter)) {
                let file = opened.with_values_of(test)?.map_or(opened.clone(), Arc::new);
                cases.push(Case { file, index, name: test.name.clone() });
            }
        }
        if cases.is_empty() {
            let which =
                if filter.is_empty() { String::new() } else { format!(" whose name or file contains `{filter}`") };
            return Err(Diagnostic::error("no-tests", format!("`{owner}` has no test{which}")).into());
        }
        Ok(Self::Tests(Tests { owner, filter: filter.into(), cases }))
    }

    /// The same under today's files.
    pub fn reloaded(&self, mods: &Mods) -> Result<Self, Diagnostics> {
        match self {
            Self::Match { past, code } => {
                let mut past = past.clone();
                past.switch_to(Game::load_what_works(mods, past.game().edition())?.0);
                Ok(Self::Match { past, code: *code })
            }
            Self::Tests(tests) => Self::of_tests(mods, tests.owner, &tests.filter),
        }
    }

    /// The numbers of its runs.
    pub fn runs(&self) -> Range<usize> {
        match self {
            Self::Match { past, code } => past.entries(*code),
            Self::Tests(tests) => 0..tests.cases.len(),
        }
    }

    pub fn title(&self, run: usize) -> String {
        match self {
            Self::Match { past, code } => past.title(Run { code: *code, entry: run }),
            Self::Tests(tests) => format!("the test “{}”", tests.cases[run].name),
        }
    }

    /// Which part of its match a run is.
    pub fn part(&self, run: usize) -> Option<Run> {
        if let Self::Match { code, .. } = self { Some(Run { code: *code, entry: run }) } else { None }
    }

    pub fn game(&self, run: usize) -> Result<Game, Diagnostics> {
        match self {
            Self::Match { past, .. } => past.game_at(run),
            Self::Tests(tests) => Ok(tests.cases[run].file.game.clone()),
        }
    }

    /// Whether one VM can serve several runs.
    pub(crate) fn shares_vm(&self) -> bool {
        matches!(self, Self::Match { .. })
    }

    pub(crate) fn take(&mut self, run: usize, used: Option<Rc<Vm>>) -> Result<Take, Diagnostics> {
        match self {
            Self::Match { past, code } => past.take(Run { code: *code, entry: run }, used),
            Self::Tests(tests) => {
                let Case { file, index, .. } = &tests.cases[run];
                let (vm, test) = file.load_one(Vm::load_followed, *index)?;
                Ok(Take {
                    vm: vm.into(),
                    perform: Box::new(move |vm| vm.run_test(&test).map(|()| Some("it passes".into()))),
                })
            }
        }
    }
}
