//! The instruction budget. This is the engine's only unsafe code.
//!
//! mlua's own hook can be escaped: a `__close` may run with it off. So the hook is set through Lua's C API, and once
//! it has tripped it fires again at every instruction, which leaves a `pcall` nothing to loop with.
#![allow(unsafe_code)]

use std::cell::Cell;
use std::ffi::{CStr, c_int};
use std::time::{Duration, Instant};

use mlua::{Lua, ffi};

/// Instructions between two calls of the hook.
const STRIDE: c_int = 1000;

/// What one entry into Lua may spend.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    instructions: i64,
    /// The backstop for work that is slow but takes few instructions.
    time: Duration,
}

impl Budget {
    pub const PLAY: Self = Self { instructions: 50_000_000, time: Duration::from_secs(2) };
    /// A test may play whole matches.
    pub const TEST: Self = Self { instructions: 200_000_000, time: Duration::from_secs(20) };
}

const OUT_OF_INSTRUCTIONS: &CStr = c"the script was stopped: it used up its instruction budget";
const OUT_OF_TIME: &CStr = c"the script was stopped: it ran for too long";
const OUT_OF_MEMORY: &CStr = c"the script was stopped: it used up its memory";

struct Meter {
    running: Cell<bool>,
    left: Cell<i64>,
    time: Cell<Duration>,
    /// Set at the first call of the hook, so that short entries never read the clock.
    deadline: Cell<Option<Instant>>,
    tripped: Cell<Option<&'static CStr>>,
}

thread_local! {
    static METER: Meter = const {
        Meter {
            running: Cell::new(false),
            left: Cell::new(0),
            time: Cell::new(Duration::ZERO),
            deadline: Cell::new(None),
            tripped: Cell::new(None),
        }
    };
}

/// Runs `work` under a fresh budget, or under the current one if Lua is already running.
pub(crate) fn run<T>(lua: &Lua, budget: Budget, work: impl FnOnce() -> mlua::Result<T>) -> mlua::Result<T> {
    if METER.with(|meter| meter.running.replace(true)) {
        return work();
    }
    METER.with(|meter| {
        meter.left.set(budget.instructions);
        meter.time.set(budget.time);
        meter.deadline.set(None);
        meter.tripped.set(None);
    });
    // Setting the hook anew restarts its count, so the point where it trips does not depend on earlier entries.
    // SAFETY: the state is alive for as long as `lua` is, and only this thread uses it.
    unsafe { ffi::lua_sethook(lua.state(), Some(hook), ffi::LUA_MASKCOUNT, STRIDE) };
    let result = work();
    METER.with(|meter| meter.running.set(false));
    result.and_then(|value| check().map(|()| value))
}

/// Charges a native function for its work, in instructions.
pub(crate) fn charge(cost: usize) -> mlua::Result<()> {
    METER.with(|meter| {
        meter.left.set(meter.left.get().saturating_sub_unsigned(cost as u64));
        if meter.left.get() < 0 && meter.running.get() {
            meter.trip(OUT_OF_INSTRUCTIONS);
        }
    });
    check()
}

/// Runs `work` without counting its instructions. The clock still runs.
pub(crate) fn free<T>(work: impl FnOnce() -> T) -> T {
    let left = METER.with(|meter| meter.left.replace(i64::MAX));
    let result = work();
    METER.with(|meter| meter.left.set(left));
    result
}

/// Fails if the budget has run out.
pub(crate) fn check() -> mlua::Result<()> {
    METER.with(|meter| meter.tripped.get()).map_or(Ok(()), |why| Err(mlua::Error::runtime(why.to_string_lossy())))
}

/// Makes a failed allocation as final as a spent budget.
pub(crate) fn out_of_memory() {
    METER.with(|meter| meter.trip(OUT_OF_MEMORY));
}

impl Meter {
    fn trip(&self, why: &'static CStr) {
        self.tripped.set(self.tripped.get().or(Some(why)));
    }

    fn tick(&self) -> Option<&'static CStr> {
        self.left.set(self.left.get() - i64::from(STRIDE));
        let now = Instant::now();
        let deadline = self.deadline.get().unwrap_or(now + self.time.get());
        self.deadline.set(Some(deadline));
        if self.left.get() < 0 {
            self.trip(OUT_OF_INSTRUCTIONS);
        } else if now > deadline {
            self.trip(OUT_OF_TIME);
        }
        self.tripped.get()
    }
}

unsafe extern "C-unwind" fn hook(state: *mut ffi::lua_State, _: *mut ffi::lua_Debug) {
    let Some(why) = METER.with(|meter| meter.running.get().then(|| meter.tick()).flatten()) else { return };
    // SAFETY: Lua lets a count hook push a value and raise it. `lua_error` jumps out of this frame, which holds
    // nothing that needs dropping.
    unsafe {
        ffi::lua_sethook(state, Some(hook), ffi::LUA_MASKCOUNT, 1);
        ffi::lua_pushstring(state, why.as_ptr());
        ffi::lua_error(state)
    }
}
