//! The instruction budget.
//!
//! mlua's own hook can be escaped: a `__close` may run with it off. So the hook is set through Lua's C API, and once
//! it has tripped it fires again at every instruction, which leaves a `pcall` nothing to loop with.
#![allow(unsafe_code)]

use std::cell::Cell;
use std::ffi::{CStr, c_int};
use std::time::{Duration, Instant};

use mlua::{Lua, ffi};

/// What one entry into Lua may spend.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    instructions: i64,
    /// The backstop for work that is slow but takes few instructions.
    time: Duration,
    /// Instructions between two calls of the hook.
    stride: c_int,
}

impl Budget {
    pub const PLAY: Self = Self { instructions: 50_000_000, time: Duration::from_secs(2), stride: 200 };
    /// A test may play whole matches.
    pub const TEST: Self = Self { instructions: 200_000_000, time: Duration::from_secs(20), ..Self::PLAY };

    pub fn exactly(instructions: i64) -> Self {
        Self { instructions, stride: 1, ..Self::PLAY }
    }

    /// Counted closely enough for a profile.
    pub fn fine(self) -> Self {
        Self { stride: 10, ..self }
    }
}

/// Why a script is stopped.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stop {
    Instructions,
    Time,
    Memory,
    LongString,
}

impl Stop {
    fn words(self) -> &'static CStr {
        match self {
            Self::Instructions => c"the script was stopped: it used up its instruction budget",
            Self::Time => c"the script was stopped: it ran for too long",
            Self::Memory => c"the script was stopped: it used up its memory",
            Self::LongString => c"the script was stopped: a string may be at most 4 MiB long",
        }
    }
}

struct Meter {
    running: Cell<bool>,
    left: Cell<i64>,
    budget: Cell<Budget>,
    /// Set at the first call of the hook, so that short entries never read the clock.
    deadline: Cell<Option<Instant>>,
    stopped: Cell<Option<Stop>>,
}

thread_local! {
    static METER: Meter = const {
        Meter {
            running: Cell::new(false),
            left: Cell::new(0),
            budget: Cell::new(Budget::PLAY),
            deadline: Cell::new(None),
            stopped: Cell::new(None),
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
        meter.budget.set(budget);
        meter.deadline.set(None);
    });
    // Setting the hook anew restarts its count, so the point where it trips does not depend on earlier entries.
    // SAFETY: the state is alive for as long as `lua` is, and only this thread uses it.
    unsafe { ffi::lua_sethook(lua.state(), Some(hook), ffi::LUA_MASKCOUNT, budget.stride) };
    let result = work().and_then(|value| check().map(|()| value));
    METER.with(|meter| {
        meter.running.set(false);
        meter.stopped.set(None);
    });
    result
}

/// Charges a native function for its work, in instructions.
#[inline]
pub(crate) fn charge(cost: usize) -> mlua::Result<()> {
    let is_stopped = METER.with(|meter| {
        let before = meter.left.replace(meter.left.get().saturating_sub_unsigned(cost as u64));
        // Native work brings no call of the hook nearer, so it looks at the clock itself now and then.
        if (before ^ meter.left.get()) >> 16 != 0 {
            meter.review();
        }
        meter.stopped.get().is_some()
    });
    if is_stopped { check() } else { Ok(()) }
}

/// The instructions that the running entry has left.
pub(crate) fn left() -> i64 {
    METER.with(|meter| meter.left.get())
}

/// Runs `work` without counting its instructions. The clock still runs.
pub(crate) fn free<T>(work: impl FnOnce() -> T) -> T {
    let left = METER.with(|meter| meter.left.replace(i64::MAX));
    let result = work();
    METER.with(|meter| meter.left.set(left));
    result
}

/// Fails if the script has been stopped.
#[cold]
pub(crate) fn check() -> mlua::Result<()> {
    reason().map_or(Ok(()), |why| Err(mlua::Error::runtime(why)))
}

pub(crate) fn reason() -> Option<String> {
    METER.with(|meter| meter.stopped.get()).map(|why| why.words().to_string_lossy().into())
}

/// Makes something as final as a spent budget.
pub(crate) fn stop(why: Stop) {
    METER.with(|meter| meter.stop(why));
}

impl Meter {
    fn stop(&self, why: Stop) {
        if self.running.get() && self.stopped.get().is_none() {
            self.stopped.set(Some(why));
        }
    }

    fn tick(&self) -> Option<Stop> {
        self.left.set(self.left.get() - i64::from(self.budget.get().stride));
        self.review()
    }

    #[cold]
    fn review(&self) -> Option<Stop> {
        let budget = self.budget.get();
        let now = Instant::now();
        let deadline = self.deadline.get().unwrap_or(now + budget.time);
        self.deadline.set(Some(deadline));
        if self.left.get() < 0 {
            self.stop(Stop::Instructions);
        } else if now > deadline {
            self.stop(Stop::Time);
        }
        self.stopped.get()
    }
}

unsafe extern "C-unwind" fn hook(state: *mut ffi::lua_State, _: *mut ffi::lua_Debug) {
    let Some(why) = METER.with(|meter| meter.running.get().then(|| meter.tick()).flatten()) else { return };
    // SAFETY: Lua lets a count hook push a value and raise it. `lua_error` jumps out of this frame, which holds
    // nothing that needs dropping.
    unsafe {
        ffi::lua_sethook(state, Some(hook), ffi::LUA_MASKCOUNT, 1);
        ffi::lua_pushstring(state, why.words().as_ptr());
        ffi::lua_error(state)
    }
}
