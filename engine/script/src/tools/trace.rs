//! Which handlers an action ran, and what each has cost.

use crate::state::tools::{Call, Cost, Handler, Tracer};
use std::sync::Arc;
use std::time::{Duration, Instant};

use mlua::{Function, Value};

use crate::host::{Access, Host};
use crate::sandbox::meter;
use crate::vm::Vm;

impl Host {
    /// Runs `work`, which calls `function`, and notes that if this VM traces.
    #[inline]
    pub fn traced<T>(&self, role: impl FnOnce() -> String, function: &Function, work: impl FnOnce() -> T) -> T {
        match &self.tracer {
            Some(tracer) if tracer.is_profiling.get() || self.has_room_for_calls(tracer) => {
                self.measure(tracer, role(), function, work)
            }
            _ => work(),
        }
    }

    fn has_room_for_calls(&self, tracer: &Tracer) -> bool {
        const MOST_CALLS: usize = 500;
        self.access.get() == Access::Rules && tracer.calls.borrow().len() < MOST_CALLS
    }

    /// Has the calls of a row's script listed among the handlers.
    pub fn watch_script(&self, script: &Value) {
        let (Some(tracer), Value::Function(function)) = (&self.tracer, script) else { return };
        let address = function.to_pointer().addr();
        if tracer.watch.wanted.borrow_mut().insert(address) {
            tracer.scripts.borrow_mut().insert(address, self.handler("script".into(), function));
        }
    }

    fn list_scripts_run(&self, tracer: &Tracer) {
        let (seen, depth) = (tracer.watch.seen.take(), tracer.inner.borrow().len());
        let is_listed = seen.first().is_some_and(|first| Some(*first) == tracer.listed.get());
        tracer.listed.set(None);
        for address in seen.into_iter().skip(usize::from(is_listed)) {
            if self.has_room_for_calls(tracer) {
                tracer.calls.borrow_mut().push(Call { handler: tracer.scripts.borrow()[&address].clone(), depth });
            }
        }
    }

    fn handler(&self, role: String, function: &Function) -> Arc<Handler> {
        let place = self.place_of(function);
        let author = place.as_ref().map(|place| self.modules.author_of(&place.file)).unwrap_or_default();
        Handler { role, author, place }.into()
    }

    fn measure<T>(&self, tracer: &Tracer, role: String, function: &Function, work: impl FnOnce() -> T) -> T {
        let key = (function.to_pointer().addr(), role);
        let fresh =
            || Cost { handler: self.handler(key.1.clone(), function), calls: 0, time: Duration::ZERO, instructions: 0 };
        let handler = tracer.costs.borrow_mut().entry(key.clone()).or_insert_with(fresh).handler.clone();
        self.list_scripts_run(tracer);
        tracer.listed.set(Some(key.0));
        let depth = tracer.inner.borrow().len();
        if self.has_room_for_calls(tracer) {
            tracer.calls.borrow_mut().push(Call { handler, depth });
        }
        tracer.inner.borrow_mut().push(Default::default());
        let (start, left) = (Instant::now(), meter::left());
        let result = work();
        let (time, instructions) = (start.elapsed(), left.abs_diff(meter::left()));
        self.list_scripts_run(tracer);
        let mut inner = tracer.inner.borrow_mut();
        let (inner_time, inner_instructions) = inner.pop().unwrap_or_default();
        if let Some(outer) = inner.last_mut() {
            *outer = (outer.0 + time, outer.1 + instructions);
        }
        if let Some(cost) = tracer.costs.borrow_mut().get_mut(&key).filter(|_| tracer.is_profiling.get()) {
            cost.calls += 1;
            cost.time += time.saturating_sub(inner_time);
            cost.instructions += instructions.saturating_sub(inner_instructions);
        }
        result
    }
}

impl Vm {
    /// The handlers that rules have run since this was last asked.
    pub fn take_calls(&self) -> Vec<Call> {
        self.host.tracer.as_ref().map(|tracer| tracer.calls.take()).unwrap_or_default()
    }

    /// Starts or stops adding up what handlers cost, to the nearest ten instructions.
    pub fn profile(&self, on: bool) {
        self.host.tracer.iter().for_each(|tracer| tracer.is_profiling.set(on));
    }

    /// The dearest first.
    pub fn costs(&self) -> Vec<Cost> {
        let mut costs: Vec<_> = self
            .host
            .tracer
            .iter()
            .flat_map(|tracer| tracer.costs.borrow().values().cloned().collect::<Vec<_>>())
            .collect();
        costs.retain(|cost| cost.calls > 0);
        costs.sort_by_key(|cost| std::cmp::Reverse(cost.time));
        costs
    }

    pub fn forget_costs(&self) {
        self.host.tracer.iter().for_each(|tracer| tracer.costs.borrow_mut().clear());
    }
}
