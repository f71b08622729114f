//! The instruction budget, and the clock behind it.
//!
//! mlua's own hook can be escaped: a `__close` may run with it off. So the interpreter counts and calls this one, and
//! once it has tripped it fires again at every instruction, which leaves a `pcall` nothing to loop with.
#![allow(unsafe_code)]

use std::cell::Cell;
use std::ffi::c_int;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use mlua::{Lua, ffi};
use tafl_lua::direct::tafl_count_instructions;

use super::observing::{self, Event};
use super::{Fault, Result, heap};

/// What one entry into Lua may spend.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    pub instructions: i64,
    /// The processor's time: a backstop for work that is slow but takes few instructions.
    time: Duration,
    /// Instructions between two calls of the hook.
    pub(super) stride: c_int,
}

impl Budget {
    pub const PLAY: Self = Self { instructions: 50_000_000, time: Duration::from_secs(2), stride: 1_000 };
    /// A test may play whole matches.
    pub const TEST: Self = Self { instructions: 200_000_000, time: Duration::from_secs(20), ..Self::PLAY };

    /// For reading one cue.
    pub const CUE: Self = Self { instructions: 5_000_000, ..Self::PLAY };

    /// For one question about a script that waits in the debugger.
    pub const LOOK: Self = Self { instructions: 10_000_000, time: Duration::from_secs(1), ..Self::PLAY };

    /// It trips at the very instruction after these many.
    pub fn exactly(instructions: i64) -> Self {
        Self { instructions, stride: 1, ..Self::PLAY }
    }

    /// Counted closely enough for a profile, with time for the counting.
    pub fn fine(self) -> Self {
        Self { stride: 10, time: 5 * self.time, ..self }
    }
}

/// Why a script is stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stop {
    Instructions,
    Time,
    Memory,
    LongString,
    Panic,
    /// The debugger has seen enough of it.
    Abandoned,
}

impl Stop {
    pub fn words(self) -> &'static str {
        match self {
            Self::Instructions => "the script was stopped: it used up its instruction budget",
            Self::Time => "the script was stopped: it ran for too long",
            Self::Memory => "the script was stopped: it used up its memory",
            Self::LongString => "the script was stopped: a string may be at most 4 MiB long",
            Self::Panic => "the script was stopped by a fault in Tafl itself; please report it with this replay",
            Self::Abandoned => "the script was stopped by the debugger",
        }
    }
}

/// Only the thread's own time counts, so a paused or crowded process stops no script. That clock is slow to read:
/// the wall's says when it is worth a look.
#[derive(Clone, Copy)]
enum Clock {
    Unstarted,
    Warming { until: Instant },
    Running { since: ThreadTime, next_look: Instant },
}

struct Meter {
    running: Cell<bool>,
    left: Cell<i64>,
    budget: Cell<Budget>,
    clock: Cell<Clock>,
    stopped: Cell<Option<Stop>>,
    /// By the entries that have ended.
    spent: Cell<i64>,
}

thread_local! {
    static METER: Meter = const {
        Meter {
            running: Cell::new(false),
            left: Cell::new(0),
            budget: Cell::new(Budget::PLAY),
            clock: Cell::new(Clock::Unstarted),
            stopped: Cell::new(None),
 spent: Cell::new(0),
}
    };
}

/// Runs `work` under a fresh budget, or under the current one if Lua is already running. Even a panic is a fault.
#[inline]
pub(crate) fn run<T>(lua: &Lua, budget: Budget, work: impl FnOnce() -> Result<T>) -> Result<T> {
    if METER.with(|meter| meter.running.replace(true)) {
        return work();
    }
    let events = observing::wanted_events();
    let budget = if events == 0 { budget } else { Budget { time: 5 * budget.time, ..budget } };
    METER.with(|meter| meter.start(budget));
    let state = lua.state();
    // Setting the hook anew restarts its count, so the point where it trips does not depend on earlier entries.
    // SAFETY: the state is alive for as long as `lua` is, and only this thread uses it.
    let checked = || unsafe {
        tafl_count_instructions(state, hook, budget.stride, events);
        let value = work()?;
        heap::keep_within_cap(state)?;
        check().map(|()| value)
    };
    let result = catch_unwind(AssertUnwindSafe(checked)).unwrap_or_else(|_| Err(stop_for_panic()));
    METER.with(|meter| {
        meter.running.set(false);
        meter.spent.update(|spent| spent.wrapping_add(budget.instructions.wrapping_sub(meter.left.get())));
        meter.stopped.set(None);
    });
    result
}

/// Runs `work` on a budget of its own. The running entry loses neither instructions nor time.
pub(crate) fn aside<T>(budget: Budget, work: impl FnOnce() -> T) -> T {
    METER.with(|meter| {
        let (left, outer, clock, stopped) =
            (meter.left.get(), meter.budget.get(), meter.clock.get(), meter.stopped.get());
        let start = Instant::now();
        meter.start(budget);
        meter.stopped.set(None);
        let result = work();
        meter.left.set(left);
        meter.budget.set(Budget { time: outer.time + start.elapsed(), ..outer });
        meter.clock.set(clock);
        meter.stopped.set(stopped);
        result
    })
}

/// Charges a native function for its work, in instructions.
#[inline(always)]
pub(crate) fn charge(cost: usize) -> Result<()> {
    METER.with(|meter| {
        let before = meter.left.replace(meter.left.get().saturating_sub(cost.min(1 << 62) as i64));
        // Native work brings no call of the hook nearer, so it looks at the clock itself now and then.
        if (before ^ meter.left.get()) >> 16 != 0 {
            meter.review();
        }
    });
    check()
}

/// Counts time that the running entry has spent waiting for another thread.
pub(crate) fn spend_time(time: Duration) -> Result<()> {
    METER.with(|meter| {
        meter.budget.update(|budget| Budget { time: budget.time.saturating_sub(time), ..budget });
        if meter.budget.get().time.is_zero() {
            meter.stop(Stop::Time);
        }
    });
    check()
}

pub(crate) fn refund(cost: usize) {
    METER.with(|meter| meter.left.update(|left| left.saturating_add_unsigned(cost as u64)));
}

/// The instructions that the running entry has left, or that the last one did.
pub(crate) fn left() -> i64 {
    METER.with(|meter| meter.left.get())
}

/// Roughly the instructions that `work` has scripts spend on this thread. Unlike time, it is the same in every run.
pub fn cost_of<T>(work: impl FnOnce() -> T) -> (T, u64) {
    let spent = || METER.with(|meter| meter.spent.get());
    let (before, result) = (spent(), work());
    (result, spent().wrapping_sub(before).max(0) as u64)
}

/// Fails if the script has been stopped.
#[inline]
pub(crate) fn check() -> Result<()> {
    stopped().map_or(Ok(()), |why| Err(Fault::Stopped(why)))
}

#[inline]
pub(crate) fn stopped() -> Option<Stop> {
    METER.with(|meter| meter.stopped.get())
}

/// Looks at the budget and the clock.
pub(super) fn review() -> Option<Stop> {
    METER.with(Meter::review)
}

/// Makes something as final as a spent budget.
pub(super) fn stop(why: Stop) {
    METER.with(|meter| meter.stop(why));
}

/// Takes back a stop for memory, which a collection has freed after all.
pub(super) fn reprieve() {
    METER.with(|meter| meter.stopped.update(|why| why.filter(|why| *why != Stop::Memory)));
}

#[cold]
pub(super) fn stop_for_panic() -> Fault {
    stop(Stop::Panic);
    Fault::Stopped(Stop::Panic)
}

impl Meter {
    fn start(&self, budget: Budget) {
        self.left.set(budget.instructions);
        self.budget.set(budget);
        self.clock.set(Clock::Unstarted);
    }

    fn stop(&self, why: Stop) {
        if self.running.get() && self.stopped.get().is_none() {
            self.stopped.set(Some(why));
        }
    }

    #[cold]
    fn review(&self) -> Option<Stop> {
        if self.left.get() < 0 {
            self.stop(Stop::Instructions);
        } else if self.is_late() {
            self.stop(Stop::Time);
        }
        self.stopped.get()
    }

    fn is_late(&self) -> bool {
        const WARM_UP: Duration = Duration::from_millis(20);
        let (now, allowed) = (Instant::now(), self.budget.get().time);
        match self.clock.get() {
            Clock::Unstarted => self.clock.set(Clock::Warming { until: now + WARM_UP }),
            Clock::Warming { until } if now > until => {
                self.clock.set(Clock::Running { since: ThreadTime::now(), next_look: now + allowed });
            }
            Clock::Running { since, next_look } if now > next_look => match allowed.checked_sub(since.elapsed()) {
                Some(rest) => self.clock.set(Clock::Running { since, next_look: now + rest }),
                None => return true,
            },
            _ => {}
        }
        false
    }
}

unsafe extern "C-unwind" fn hook(state: *mut ffi::lua_State, event: *mut ffi::lua_Debug) {
    let tick = |meter: &Meter| {
        meter.left.set(meter.left.get().saturating_sub(meter.budget.get().stride.into()));
        // SAFETY: a hook may collect garbage.
        let _ = unsafe { heap::keep_within_cap(state) };
        meter.review()
    };
    let tell = |event| {
        // SAFETY: this is the hook.
        unsafe { observing::tell(state, event) };
        stopped().filter(|why| matches!(why, Stop::Abandoned | Stop::Panic))
    };
    // SAFETY: Lua passes a hook its event.
    let why = match unsafe { ((*event).event, (*event).currentline) } {
        (ffi::LUA_HOOKCOUNT, _) => METER.with(tick),
        (ffi::LUA_HOOKLINE, line) => tell(Event::Line(line as u32)),
        (ffi::LUA_HOOKRET, _) => tell(Event::Return),
        _ => tell(Event::Call),
    };
    let Some(why) = why else { return };
    // SAFETY: Lua lets a hook push a value and raise it. Either may jump out of this frame, which owns nothing.
    unsafe {
        tafl_count_instructions(state, hook, 1, 0);
        ffi::lua_pushlstring(state, why.words().as_ptr().cast(), why.words().len());
        ffi::lua_error(state)
    }
}
