//! Following a run line by line: for the debugger, for the story of a move, and for coverage.

mod moment;
mod questions;
mod story;
mod variables;

use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::Arc;

use tafl_content::{LIBRARY, Name, Override};

pub use self::moment::{Moment, StackFrame};
pub use self::variables::{Variable, VariableGroup};
use crate::host::Host;
use crate::sandbox::observing::{Event, Observer, Running};
use crate::state::following::{Bookmark, Chunk, Deed, Follower, Position, Script};
use crate::vm::Vm;

const HARNESS: [&str; 3] = ["tafl:tafl/testing.lua", "tafl:tafl/console.lua", "tafl:tafl/inspect.lua"];

impl Vm {
    /// Tells `guide` of each line that `work` is about to run, and of each error. A break from it stops the script.
    /// Only a VM from `load_followed` tells anything.
    pub fn follow<T>(&self, guide: impl FnMut(&Moment) -> ControlFlow<()> + 'static, work: impl FnOnce() -> T) -> T {
        let (host, Some(follower)) = (&self.host, self.host.follower()) else { return work() };
        host.chunks.known.borrow_mut().iter_mut().for_each(|chunk| chunk.visits.clear());
        follower.calls.take();
        follower.printed.take();
        follower.story.take();
        host.clear_story();
        follower.guide.replace(Some(Box::new(guide)));
        let result = work();
        host.catch_up(follower);
        follower.guide.take();
        result
    }

    /// Forgets what the followed run has done so far.
    pub fn clear_story(&self) {
        self.host.clear_story();
    }

    /// What the last followed run did.
    pub fn story(&self) -> Vec<Deed> {
        self.host.story()
    }

    /// What it printed.
    pub fn printed(&self) -> Vec<String> {
        self.host.follower().map(|follower| follower.printed.borrow().clone()).unwrap_or_default()
    }
}

impl Host {
    #[inline]
    pub fn observer(&self) -> Option<Rc<dyn Observer>> {
        let is_wanted = self.follower().is_some_and(Follower::is_following) || self.content.scope.coverage.is_some();
        is_wanted.then(|| self.shared() as Rc<dyn Observer>)
    }

    /// Where the running function's chunk stands among the known ones, unless it is the engine's own.
    fn running_chunk(&self, running: Running) -> Option<usize> {
        let mut by_address = self.chunks.by_address.borrow_mut();
        *by_address.entry(running.chunk_address()).or_insert_with(|| self.chunk_named(&running.chunk()?))
    }

    fn chunk_named(&self, name: &str) -> Option<usize> {
        let (file, owner) = (self.modules.file(name)?, self.modules.owner_id(self.modules.owner_of_chunk(name)?));
        let mut known = self.chunks.known.borrow_mut();
        if let Some(index) = known.iter().position(|chunk| Arc::ptr_eq(&chunk.script.file, &file)) {
            return Some(index);
        }
        let scope = &self.content.scope;
        let holds_it =
            |files: &tafl_content::Package| files.files.get(&file.path).is_some_and(|own| Arc::ptr_eq(own, &file));
        let author =
            scope.mods.iter().find(|member| holds_it(&member.package)).map_or(Name::from(owner), |member| member.id());
        let target = Name::from(&Override::target(owner, &file.path));
        known.push(Chunk {
            is_harness: author == LIBRARY && HARNESS.contains(&target.as_str()),
            coverage: scope.coverage.as_ref().map(|coverage| coverage.of(&file)),
            script: Script { target, file, author }.into(),
            visits: Vec::new(),
        });
        Some(known.len() - 1)
    }

    fn bookmark(&self, position: Position) -> Bookmark {
        let script = self.chunks.known.borrow()[position.chunk].script.clone();
        Bookmark { script, line: position.line as usize, visit: position.visit }
    }

    /// Counts the line. `None` if it is not one for the debugger.
    fn visit(&self, line: u32, running: Running) -> Option<Position> {
        let index = self.running_chunk(running)?;
        let chunk = &mut self.chunks.known.borrow_mut()[index];
        if let Some(coverage) = &chunk.coverage {
            coverage.add(line as usize);
        }
        if chunk.is_harness || self.follower().is_none() {
            return None;
        }
        if chunk.visits.len() <= line as usize {
            chunk.visits.resize(line as usize + 1, 0);
        }
        chunk.visits[line as usize] += 1;
        Some(Position { depth: running.depth(), chunk: index, line, visit: chunk.visits[line as usize] })
    }
}

impl Follower {
    fn is_following(&self) -> bool {
        self.guide.try_borrow().is_ok_and(|guide| guide.is_some())
    }

    /// Forgets the calls at this depth and below it, which have ended or moved on.
    fn leave(&self, depth: u32) {
        let mut calls = self.calls.borrow_mut();
        while calls.pop_if(|call| call.depth >= depth).is_some() {}
    }
}

impl Observer for Host {
    fn follows_calls(&self) -> bool {
        self.follower().is_some()
    }

    fn note(&self, event: Event, running: Running) -> ControlFlow<()> {
        let Some(follower) = self.follower() else {
            if let Event::Line(line) = event {
                self.visit(line, running);
            }
            return ControlFlow::Continue(());
        };
        // Between two events only one function runs, so whatever has changed is its doing.
        self.catch_up(follower);
        let position = match event {
            Event::Line(line) => {
                let Some(position) = self.visit(line, running) else { return ControlFlow::Continue(()) };
                follower.leave(position.depth);
                follower.calls.borrow_mut().push(position);
                self.bookmark_waiting_deed(follower, position);
                Some(position)
            }
            Event::Call => {
                self.narrate_row_script(follower, running.function_address());
                return ControlFlow::Continue(());
            }
            Event::Return => {
                follower.leave(running.callers_depth() + 1);
                return ControlFlow::Continue(());
            }
            Event::Error => None,
        };
        let moment = Moment::new(self, follower, running, position);
        follower.guide.borrow_mut().as_mut().map_or(ControlFlow::Continue(()), |guide| guide(&moment))
    }
}
