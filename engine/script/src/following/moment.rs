//! A script that waits at a line.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use mlua::{Lua, MultiValue, Value};
use tafl_content::LIBRARY;
use tafl_world::{Site, World};

use super::variables::Node;
use crate::host::{Access, Host};
use crate::sandbox::meter::{self, Stop};
use crate::sandbox::observing::{Activation, Running};
use crate::sandbox::{self, Result, stack};
use crate::state::following::{Bookmark, Deed, Follower, Position, Question, Script};

/// A run as it is about to go into a line, or as it raises an error. Looking at it cannot change its world.
pub struct Moment<'a> {
    pub(super) host: &'a Host,
    follower: &'a Follower,
    running: Running,
    /// `None` at an error.
    position: Option<Position>,
    /// What can be opened, by the numbers that have been handed out.
    pub(super) nodes: RefCell<Vec<Node>>,
    is_disturbed: Cell<bool>,
}

#[derive(Clone, Debug)]
pub struct StackFrame {
    /// The function's heading, as it is written.
    pub name: String,
    pub script: Arc<Script>,
    pub line: usize,
}

impl StackFrame {
    pub fn is_the_librarys(&self) -> bool {
        self.script.author == LIBRARY
    }
}

/// The names that a function can see.
pub(super) struct Names {
    pub locals: Vec<(String, Value)>,
    pub upvalues: Vec<(String, Value)>,
}

impl<'a> Moment<'a> {
    pub(super) fn new(host: &'a Host, follower: &'a Follower, running: Running, position: Option<Position>) -> Self {
        Self { host, follower, running, position, nodes: RefCell::default(), is_disturbed: Cell::new(false) }
    }

    /// The line, the depth of its call, and a number for its script that holds within this VM. `None` at an error.
    pub fn line(&self) -> Option<(usize, u32, usize)> {
        self.position.map(|position| (position.line as usize, position.depth, position.chunk))
    }

    /// The line that is about to run, or that has failed.
    pub fn bookmark(&self) -> Option<Bookmark> {
        Some(self.host.bookmark(*self.follower.calls.borrow().last()?))
    }

    /// Why the script has been stopped, if it has gone past a limit.
    pub fn stop(&self) -> Option<&'static str> {
        meter::stopped().filter(|why| *why != Stop::Abandoned).map(Stop::words)
    }

    /// It is part of a move, and not of the check before one.
    pub fn may_write(&self) -> bool {
        self.host.access.get() == Access::Rules
    }

    /// An expression may have called a function here, and so have changed what Lua holds.
    pub fn is_disturbed(&self) -> bool {
        self.is_disturbed.get()
    }

    pub fn world(&self) -> World {
        self.host.world.borrow().snapshot()
    }

    /// What the run has done so far.
    pub fn story(&self) -> Vec<Deed> {
        self.host.story()
    }

    pub fn printed(&self) -> Vec<String> {
        self.follower.printed.borrow().clone()
    }

    /// The innermost first.
    pub fn frames(&self) -> Vec<StackFrame> {
        let frame = |(call, script): (Activation, Arc<Script>)| StackFrame {
            name: heading(&script, call.defined_at),
            script,
            line: call.line,
        };
        self.calls().map(frame).collect()
    }

    fn calls(&self) -> impl Iterator<Item = (Activation, Arc<Script>)> {
        self.running.activations().filter_map(|call| {
            let index = self.host.chunk_named(&call.chunk)?;
            let chunk = &self.host.chunks.known.borrow()[index];
            (!chunk.is_harness).then(|| (call, chunk.script.clone()))
        })
    }

    /// Runs Lua that sees everything and changes nothing of the match.
    pub(super) fn look<T>(&self, work: impl FnOnce(&Lua) -> Result<T>) -> std::result::Result<T, String> {
        let (host, lua) = (self.host, self.host.lua.upgrade());
        let nesting = &host.engine().nesting;
        let (depth, nested) = (host.depth.replace(0), nesting.raw_get::<Value>(1));
        let result = self.running.aside(|| {
            let work = || work(&lua).map_err(|fault| host.diagnose(fault).summary());
            host.with_access(Access::Query, || host.unobserved(work))
        });
        host.depth.set(depth);
        let _ = nested.and_then(|nested| nesting.raw_set(1, nested));
        result.map_err(|message| message.strip_prefix("watch:1: ").map_or(message.clone(), String::from))
    }

    pub(super) fn names(&self, lua: &Lua, frame: usize) -> Result<Names> {
        let (call, _) = self.calls().nth(frame).ok_or("there is no such call")?;
        let (function, locals) = self.running.locals(lua, call.level)?;
        let upvalues = stack::upvalues(lua, &function)?.into_iter().filter(|(_, name, _)| name != "_ENV");
        Ok(Names { locals, upvalues: upvalues.map(|(_, name, value)| (name, value)).collect() })
    }

    /// The `ctx` of this call, or else of the nearest one round it.
    pub(super) fn context(&self, lua: &Lua, frame: usize) -> Option<Value> {
        let metatable = &self.host.engine().context_metatable;
        let is_context = |value: &Value| {
            value
                .as_table()
                .is_some_and(|table| stack::metatable(lua, table).is_ok_and(|own| own.as_ref() == Some(metatable)))
        };
        let locals = (frame..).map_while(|frame| self.names(lua, frame).ok()).flat_map(|names| names.locals);
        locals.map(|(_, value)| value).find(is_context)
    }

    pub(super) fn value_of(&self, lua: &Lua, frame: usize, expression: &str) -> Result<MultiValue> {
        let (host, Names { locals, upvalues }) = (self.host, self.names(lua, frame)?);
        self.is_disturbed.update(|was| was || expression.contains(['(', '{', '"', '\'']));
        let (boxes, mut arguments) = (lua.create_table()?, MultiValue::new());
        for (name, value) in upvalues.into_iter().chain(locals) {
            match name.as_str() {
                "..." => arguments.push_back(value),
                _ => boxes.raw_set(name, lua.create_sequence_from([value])?)?,
            }
        }
        let owner = self.calls().nth(frame).and_then(|(call, _)| host.modules.owner_of_chunk(&call.chunk));
        if self.follower.harness.get().is_none() {
            let _ = self.follower.harness.set(crate::api::harness_table(lua, host)?);
        }
        let context = self.context(lua, frame).unwrap_or(Value::Table(host.engine().context.clone()));
        let surroundings = (boxes, host.globals(lua, owner.unwrap_or_default())?, context, self.follower.harness.get());
        let globals = sandbox::prelude(lua, include_str!("watch.lua"), surroundings)?;
        let code = format!("return {}", expression.trim().trim_start_matches('='));
        sandbox::call(lua, &sandbox::compile(lua, "watch", &code, &globals)?, arguments)
    }

    /// Whether an expression is neither nil nor false in the innermost call.
    pub fn holds(&self, condition: &str) -> std::result::Result<bool, String> {
        self.look(|lua| {
            Ok(!matches!(self.value_of(lua, 0, condition)?.front(), None | Some(Value::Nil | Value::Boolean(false))))
        })
    }

    pub fn question_about(&self, site: Site) -> std::result::Result<Question, String> {
        self.look(|lua| self.host.question_about(lua, site))
    }

    /// What the last expression asked with `why`.
    pub fn take_question(&self) -> Option<Question> {
        self.host.harness.question.take()
    }
}

fn heading(script: &Script, defined_at: usize) -> String {
    const LONGEST: usize = 70;
    if defined_at == 0 {
        return script.file.path.clone();
    }
    let line = String::from_utf8_lossy(&script.file.bytes[script.file.line(defined_at).span]);
    let line = line.trim_start_matches("local ").trim_start_matches("return ").trim_start_matches("function ");
    let parameters = line.find("function").unwrap_or_default();
    let end = line[parameters..].find(')').map_or(line.len(), |offset| parameters + offset + 1);
    line[..line.floor_char_boundary(end.min(LONGEST))].into()
}
