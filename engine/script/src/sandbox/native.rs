//! The one way to define a function that Lua can call.
#![allow(unsafe_code)]

use std::any::Any;
use std::cell::RefCell;
use std::ffi::c_int;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use mlua::state::RawLua;
use mlua::{Function, Lua, Value, ffi};
use tafl_lua::direct::Closure;

use super::stack::{Arguments, Results, Stack};
use super::{Fault, Result, heap, meter, shortened};

/// About what crossing into Rust costs, in instructions.
pub(crate) const CALL_COST: usize = 10;

struct Native<F> {
    /// Both live as long as the state.
    lua: *const Lua,
    raw: *const RawLua,
    label: Box<str>,
    body: F,
}

/// A state's natives. mlua drops this after it has closed the state.
#[derive(Default)]
struct Natives(Vec<Rc<dyn Any>>);

thread_local! {
    /// The error that a native function has raised, and all that it knew about it.
    static RAISED: RefCell<Option<(Value, Fault)>> = const { RefCell::new(None) };
}

/// Makes `body` a Lua function, which is kept for as long as the state. A misuse is reported with `label` in front,
/// unless that is empty.
pub(crate) fn native<A: Arguments, R: Results, F: Fn(&Lua, A) -> Result<R> + 'static>(
    lua: &Lua,
    label: &str,
    body: F,
) -> Result<Function> {
    if lua.app_data_ref::<Natives>().is_none() {
        lua.set_app_data(Natives::default());
    }
    // SAFETY: there is room for the upvalue, which the closure replaces. It points at a `Native<F>`, as `enter` for
    // this `F` expects, and `Natives` keeps that alive.
    lua.exec_raw_lua(|raw| unsafe {
        let state = raw.state();
        let native = Rc::new(Native { lua: Lua::get_or_init_from_ptr(state), raw, label: label.into(), body });
        Stack::of(state).make_room(2)?;
        ffi::lua_pushlightuserdata(state, Rc::as_ptr(&native).cast_mut().cast());
        ffi::lua_pushcclosure(state, enter::<A, R, F>, 1);
        lua.app_data_mut::<Natives>().expect("it was set above").0.push(native);
        Ok(raw.pop()?)
    })
}

/// The only frame of a native function that Lua jumps over. It owns nothing.
unsafe extern "C-unwind" fn enter<A: Arguments, R: Results, F: Fn(&Lua, A) -> Result<R>>(
    state: *mut ffi::lua_State,
) -> c_int {
    // SAFETY: see `native` for the upvalue. `run` has returned, and left the error on the stack, before the jump.
    unsafe {
        let closure: *const Closure = Stack::of(state).function().cast::<*const Closure>().read();
        let native = &*(&raw const (*closure).first_upvalue).cast::<*const Native<F>>().read();
        let outer = heap::let_refuse(false);
        let results = native.run(state);
        heap::let_refuse(outer);
        match results {
            Some(count) => count,
            None => ffi::lua_error(state),
        }
    }
}

impl<F> Native<F> {
    /// The number of results on the stack; `None` if an error is there instead.
    ///
    /// # Safety
    /// Lua has just called this function.
    #[inline(always)]
    unsafe fn run<A: Arguments, R: Results>(&self, state: *mut ffi::lua_State) -> Option<c_int>
    where
        F: Fn(&Lua, A) -> Result<R>,
    {
        // SAFETY: the stack holds just the arguments, and they stay there until the results have been pushed.
        let work = || unsafe {
            meter::charge(CALL_COST)?;
            let (raw, stack) = (&*self.raw, Stack::of(state));
            let arguments = A::read(raw, stack, 1).ok_or(mlua::Error::StackError)?;
            let results = (self.body)(&*self.lua, arguments)?;
            stack.make_room(4)?;
            let count = results.push(raw, stack)?;
            heap::keep_within_cap(state)?;
            Ok(count)
        };
        let fault = match catch_unwind(AssertUnwindSafe(work)) {
            Ok(Ok(count)) => return Some(count),
            Ok(Err(fault)) => fault,
            Err(_) => meter::stop_for_panic(),
        };
        // SAFETY: as above.
        unsafe { push_error(&*self.lua, &*self.raw, &self.label, fault) };
        None
    }
}

/// Replaces all that is on a running native function's stack with the value that `pcall` would give for `fault`.
#[cold]
unsafe fn push_error(lua: &Lua, raw: &RawLua, label: &str, fault: Fault) {
    let state = raw.state();
    // SAFETY: a native function's empty stack has room for 20 values.
    unsafe {
        ffi::lua_settop(state, 0);
        let push = |text: &str| _ = ffi::lua_pushlstring(state, text.as_ptr().cast(), text.len());
        let value = match &fault {
            Fault::Misuse(message) => {
                let message = if label.is_empty() { message } else { &format!("{label}: {message}") };
                let _ = meter::charge(200 + message.len());
                return push(&shortened(message));
            }
            Fault::Stopped(why) => return push(why.words()),
            Fault::Raised(raised) => Ok(raised.value.clone()),
            Fault::Syntax(message) => lua.create_string(message).map(Value::String),
            Fault::Diagnosed(diagnostic) => lua.create_string(diagnostic.summary()).map(Value::String),
        };
        match value {
            Ok(value) if raw.push_value(&value).is_ok() => RAISED.set(Some((value, fault))),
            _ => push("there are too many values to handle at once"),
        }
    }
}

/// The fault behind an error, if a native function raised it.
pub(super) fn fault_behind(error: &Value) -> Option<Fault> {
    RAISED.take().filter(|(raised, _)| raised == error).map(|(_, fault)| fault)
}

/// For when a script has caught the error: if it raises the same value again, that is an error of its own.
pub(crate) fn forget_fault() {
    RAISED.take();
}

/// Whatever `work` raises, the error that is on its way keeps its fault.
pub(super) fn keeping_fault<T>(work: impl FnOnce() -> T) -> T {
    let raised = RAISED.take();
    let result = work();
    RAISED.set(raised);
    result
}
