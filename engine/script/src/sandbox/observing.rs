//! Following Lua line by line, and looking at it while it waits.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::ffi::{CStr, c_int};
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use mlua::{Function, Lua, Value, ffi};
use tafl_lua::debugging::{self, HookState};

use super::meter::{self, Budget, Stop};
use super::stack::with_stack;
use super::{Result, heap, native};

/// Calls that lie deeper all have this depth, and are not listed: each level takes longer to reach than the last.
const DEEPEST: c_int = 400;

pub(crate) trait Observer {
    /// Without this it hears only of lines and errors.
    fn follows_calls(&self) -> bool;

    /// A break stops the script.
    fn note(&self, event: Event, running: Running) -> ControlFlow<()>;
}

#[derive(Clone, Copy)]
pub(crate) enum Event {
    /// It is about to run.
    Line(u32),
    Call,
    Return,
    /// An error has been raised, which a script may yet catch.
    Error,
}

/// The function that an event is about. It is good only while the observer is being told.
#[derive(Clone, Copy)]
pub(crate) struct Running(*mut ffi::lua_State);

/// One call of a Lua function that has not returned.
pub(crate) struct Activation {
    pub level: c_int,
    pub chunk: String,
    pub line: usize,
    pub defined_at: usize,
}

thread_local! {
    static OBSERVER: RefCell<Option<Rc<dyn Observer>>> = const { RefCell::new(None) };
}

/// For the entries into Lua that `work` begins.
#[inline]
pub(crate) fn observed<T>(observer: Option<Rc<dyn Observer>>, work: impl FnOnce() -> T) -> T {
    let Some(observer) = observer else { return work() };
    let outer = OBSERVER.replace(Some(observer));
    let result = work();
    OBSERVER.set(outer);
    result
}

/// What the hook is to be called for, besides the count.
#[inline]
pub(super) fn wanted_events() -> c_int {
    OBSERVER.with_borrow(|observer| match observer {
        None => 0,
        Some(observer) if observer.follows_calls() => ffi::LUA_MASKLINE | ffi::LUA_MASKCALL | ffi::LUA_MASKRET,
        Some(_) => ffi::LUA_MASKLINE,
    })
}

/// Tells the observer, if there is one. It hears nothing of the Lua that it runs itself.
///
/// # Safety
/// Lua has just called its hook or the message handler.
pub(super) unsafe fn tell(state: *mut ffi::lua_State, event: Event) {
    let Some(observer) = OBSERVER.take() else { return };
    let outer = heap::let_refuse(false);
    match catch_unwind(AssertUnwindSafe(|| observer.note(event, Running(state)))) {
        Ok(ControlFlow::Continue(())) => {}
        Ok(ControlFlow::Break(())) => meter::stop(Stop::Abandoned),
        Err(_) => meter::stop(Stop::Panic),
    }
    heap::let_refuse(outer);
    OBSERVER.set(Some(observer));
}

impl Running {
    /// The same for all functions of one chunk, for as long as any of them lives.
    pub fn chunk_address(self) -> usize {
        // SAFETY: the state waits in a hook, and this only reads its frame.
        unsafe { debugging::tafl_running_chunk(self.0).addr() }
    }

    pub fn chunk(self) -> Option<String> {
        Some(self.activation(0)??.chunk)
    }

    pub fn function_address(self) -> usize {
        // SAFETY: as above.
        unsafe { debugging::tafl_running_function(self.0).addr() }
    }

    pub fn depth(self) -> u32 {
        // SAFETY: as above.
        unsafe { debugging::tafl_call_depth(self.0, 0, DEEPEST) as u32 }
    }

    /// The depth that it returns to.
    pub fn callers_depth(self) -> u32 {
        // SAFETY: as above, and a running function has a caller.
        unsafe { debugging::tafl_call_depth(self.0, 1, DEEPEST) as u32 }
    }

    /// The innermost first.
    pub fn activations(self) -> impl Iterator<Item = Activation> {
        (0..DEEPEST).map_while(move |level| self.activation(level)).flatten()
    }

    /// `None` past the outermost call, and `Some(None)` for a native function.
    fn activation(self, level: c_int) -> Option<Option<Activation>> {
        let mut about = self.about(level)?;
        // SAFETY: it allocates nothing, so it cannot jump. `short_src` ends with a zero.
        let chunk = unsafe {
            ffi::lua_getinfo(self.0, c"Sl".as_ptr(), &mut about);
            CStr::from_ptr(about.short_src.as_ptr()).to_string_lossy().into()
        };
        let defined_at = about.linedefined.max(0) as usize;
        Some(usize::try_from(about.currentline).ok().map(|line| Activation { level, chunk, line, defined_at }))
    }

    fn about(self, level: c_int) -> Option<ffi::lua_Debug> {
        // SAFETY: it is plain data, which Lua fills in.
        unsafe {
            let mut about: ffi::lua_Debug = std::mem::zeroed();
            (ffi::lua_getstack(self.0, level, &mut about) != 0).then_some(about)
        }
    }

    /// The function at a level, and its locals in the order of their declarations. Its further arguments are `...`.
    pub fn locals(self, lua: &Lua, level: c_int) -> Result<(Function, Vec<(String, Value)>)> {
        const MOST_ARGUMENTS: c_int = 200;
        let mut about = self.about(level).ok_or("there is no such call")?;
        // SAFETY: each of these pushes one value, which is popped at once. A local's name lives as long as its function.
        with_stack(lua, 3, |raw, _| unsafe {
            let mut locals = Vec::new();
            for number in 1.. {
                let name = ffi::lua_getlocal(self.0, &about, number);
                if name.is_null() {
                    break;
                }
                let (name, value) = (CStr::from_ptr(name).to_string_lossy(), raw.pop()?);
                // Lua's own, such as the state of a loop, have names in brackets.
                locals.extend((!name.starts_with('(')).then(|| (name.into(), value)));
            }
            for number in 1..=MOST_ARGUMENTS {
                if ffi::lua_getlocal(self.0, &about, -number).is_null() {
                    break;
                }
                locals.push(("...".into(), raw.pop()?));
            }
            ffi::lua_getinfo(self.0, c"f".as_ptr(), &mut about);
            Ok((raw.pop()?, locals))
        })
    }

    /// Lets `work` run Lua on a budget of its own. The waiting script goes on as if that had not happened.
    pub fn aside<T>(self, work: impl FnOnce() -> T) -> T {
        let stride = Budget::LOOK.stride;
        let mut other = HookState { stride, count: stride, events: 0, is_allowed: 1 };
        // SAFETY: it only exchanges numbers. If `work` panics, the script is stopped whatever they are.
        let mut swap = || unsafe { debugging::tafl_swap_hook_state(self.0, &mut other) };
        swap();
        let result = native::keeping_fault(|| meter::aside(Budget::LOOK, work));
        swap();
        result
    }
}
