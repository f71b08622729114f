//! What each handler has cost.

use std::time::{Duration, Instant};

use mlua::Function;

use crate::host::Host;
use crate::sandbox::meter;
use crate::state::tools::{Cost, Handler, Profiler};
use crate::vm::Vm;

impl Host {
    pub fn measure<T>(&self, profiler: &Profiler, role: String, function: &Function, work: impl FnOnce() -> T) -> T {
        profiler.inner.borrow_mut().push(Default::default());
        let (start, left) = (Instant::now(), meter::left());
        let result = work();
        let (time, instructions) = (start.elapsed(), left.abs_diff(meter::left()));
        let mut inner = profiler.inner.borrow_mut();
        let (inner_time, inner_instructions) = inner.pop().unwrap_or_default();
        if let Some(outer) = inner.last_mut() {
            *outer = (outer.0 + time, outer.1 + instructions);
        }
        let mut costs = profiler.costs.borrow_mut();
        let cost = costs.entry((function.to_pointer().addr(), role)).or_insert_with_key(|(_, role)| {
            let place = self.place_of(function);
            let author = place.as_ref().map(|place| self.modules.author_of(&place.file)).unwrap_or_default();
            let handler = Handler { role: role.clone(), author, place }.into();
            Cost { handler, calls: 0, time: Duration::ZERO, instructions: 0 }
        });
        cost.calls += 1;
        cost.time += time.saturating_sub(inner_time);
        cost.instructions += instructions.saturating_sub(inner_instructions);
        result
    }
}

impl Vm {
    /// Starts or stops adding up what handlers cost, to the nearest ten instructions.
    pub fn profile(&self, on: bool) {
        if let Some(profiler) = self.host.profiler() {
            profiler.is_on.set(on);
        }
    }

    /// The dearest first.
    pub fn costs(&self) -> Vec<Cost> {
        let Some(profiler) = self.host.profiler() else { return Vec::new() };
        let mut costs: Vec<_> = profiler.costs.borrow().values().cloned().collect();
        costs.sort_by_key(|cost| std::cmp::Reverse(cost.time));
        costs
    }

    pub fn forget_costs(&self) {
        if let Some(profiler) = self.host.profiler() {
            profiler.costs.borrow_mut().clear();
        }
    }
}
