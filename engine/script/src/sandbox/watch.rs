//! Noticing when one script calls another's function, which it does without the engine in between.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::rc::Rc;

use mlua::ffi;
use rustc_hash::FxHashSet;

/// Functions go by their addresses.
#[derive(Default)]
pub(crate) struct CallWatch {
    pub wanted: RefCell<FxHashSet<usize>>,
    /// The calls of those, in order.
    pub seen: RefCell<Vec<usize>>,
}

thread_local! {
    static WATCH: RefCell<Option<Rc<CallWatch>>> = const { RefCell::new(None) };
}

/// For the entries into Lua that `work` begins.
pub(crate) fn watching<T>(watch: Option<Rc<CallWatch>>, work: impl FnOnce() -> T) -> T {
    let Some(watch) = watch else { return work() };
    let outer = WATCH.replace(Some(watch));
    let result = work();
    WATCH.set(outer);
    result
}

pub(super) fn is_on() -> bool {
    WATCH.with_borrow(Option::is_some)
}

/// # Safety
/// Only for a hook, with what Lua has passed it for a call.
pub(super) unsafe fn note_call(state: *mut ffi::lua_State, call: *mut ffi::lua_Debug) {
    const MOST_SEEN: usize = 500;
    // SAFETY: a hook has room on the stack, and none of these can raise an error.
    let address = unsafe {
        ffi::lua_getinfo(state, c"f".as_ptr(), call);
        let address = ffi::lua_topointer(state, -1).addr();
        ffi::lua_pop(state, 1);
        address
    };
    WATCH.with_borrow(|watch| {
        if let Some(watch) = watch
            && watch.wanted.borrow().contains(&address)
            && watch.seen.borrow().len() < MOST_SEEN
        {
            watch.seen.borrow_mut().push(address);
        }
    });
}
