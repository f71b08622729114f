//! One pass through one run: what is done at each of its lines, and while it waits.

use std::cell::RefCell;
use std::ops::ControlFlow::{self, Break, Continue};
use std::rc::Rc;
use std::sync::PoisonError;
use std::sync::atomic::Ordering;

use tafl_play::Moment;

use super::goal::{Goal, Likeness, Plan};
use super::{Order, Pilot, Report};
use crate::debugger::Signals;
use crate::{Breakpoint, Reason, Stop, Way};

pub(super) struct Pass {
    pilot: Rc<RefCell<Pilot>>,
    signals: std::sync::Arc<Signals>,
    pub run: usize,
    pub goal: Goal,
    /// How many have begun.
    pub lines: u64,
    /// The depth and the count of the latest line, and of each earlier one that nothing as shallow has followed.
    trail: Vec<(u32, u64)>,
    /// The count of the line before the latest that lay no deeper.
    line_before: Option<u64>,
    /// By the number of each script.
    breakpoints: Vec<Option<Vec<Breakpoint>>>,
    /// The best line that a search has come by.
    pub found: Option<u64>,
    /// The line in which an error was last raised.
    pub raised_at: Option<u64>,
    pub has_shown_failure: bool,
    /// It has looked as far as it was to.
    pub is_cut_short: bool,
    /// It has been abandoned, for this plan or for good.
    pub diversion: Option<Option<Plan>>,
}

impl Pass {
    pub fn new(pilot: Rc<RefCell<Pilot>>, Plan { run, goal }: Plan) -> Self {
        let signals = pilot.borrow().link.signals.clone();
        Self {
            pilot,
            signals,
            run,
            goal,
            lines: 0,
            trail: Vec::new(),
            line_before: None,
            breakpoints: Vec::new(),
            found: None,
            raised_at: None,
            has_shown_failure: false,
            is_cut_short: false,
            diversion: None,
        }
    }

    pub fn see(&mut self, moment: &Moment) -> ControlFlow<()> {
        if self.diversion.is_some() || self.is_cut_short {
            return Break(());
        }
        let Some((line, depth, script)) = moment.line() else { return self.see_error(moment) };
        self.count(depth);
        if self.signals.is_raised.load(Ordering::Relaxed) && self.heeds_signals()? {
            return match self.goal.only_scouts() {
                true => self.divert(self.run, Goal::Line(1, Reason::Pause)),
                false => self.wait(moment, Reason::Pause),
            };
        }
        if matches!(self.goal, Goal::FindLast { before, .. } if self.lines >= before) {
            self.is_cut_short = true;
            return Break(());
        }
        let is_hit = self.goal.seeks_breakpoint() && self.hits_breakpoint(moment, script, line);
        let reason = match &mut self.goal {
            Goal::Start if moment.may_write() => Reason::Entry,
            Goal::Onward { .. } if is_hit => Reason::Breakpoint,
            Goal::Onward { depth: Some(deepest) } if depth <= *deepest => Reason::Step,
            Goal::Line(wanted, reason) if self.lines == *wanted => reason.clone(),
            Goal::Failure { line, is_raised, message } if self.lines == *line + u64::from(*is_raised) => {
                Reason::Failure(message.clone())
            }
            Goal::Resume { line, depth } if self.lines == *line => {
                self.goal = Goal::Onward { depth: *depth };
                return Continue(());
            }
            Goal::Scout if is_hit => return self.divert(self.run, Goal::Onward { depth: None }),
            Goal::ScoutBack | Goal::FindLast { .. } if is_hit => return self.note_found(),
            Goal::FindLast { is_breakpoint: false, .. } => return self.note_found(),
            Goal::Find(search) => match moment.bookmark().map_or(Likeness::Other, |here| search.compare(&here)) {
                Likeness::Exact => Reason::Entry,
                Likeness::NearestSoFar => return self.note_found(),
                Likeness::Other => return Continue(()),
            },
            _ => return Continue(()),
        };
        self.wait(moment, reason)
    }

    fn count(&mut self, depth: u32) {
        self.lines += 1;
        while self.trail.pop_if(|(earlier, _)| *earlier > depth).is_some() {}
        self.line_before = self.trail.last().map(|(_, line)| *line);
        self.trail.pop_if(|(earlier, _)| *earlier == depth);
        self.trail.push((depth, self.lines));
    }

    fn note_found(&mut self) -> ControlFlow<()> {
        self.found = Some(self.lines);
        Continue(())
    }

    fn see_error(&mut self, moment: &Moment) -> ControlFlow<()> {
        self.raised_at = Some(self.lines);
        // Any other error may yet be caught, so the run must end before it is known to be the one.
        let message = match (&self.goal, moment.stop()) {
            _ if self.has_shown_failure || self.lines == 0 => return Continue(()),
            (Goal::Failure { line, message, .. }, _) if self.lines == *line => message.clone(),
            (Goal::Onward { .. } | Goal::FindFailure(_) | Goal::Failure { .. } | Goal::Line(..), Some(why)) => {
                why.into()
            }
            _ => return Continue(()),
        };
        self.wait(moment, Reason::Failure(message))
    }

    /// Tells whether to pause.
    fn heeds_signals(&mut self) -> ControlFlow<(), bool> {
        self.signals.is_raised.store(false, Ordering::SeqCst);
        self.breakpoints.clear();
        if self.signals.is_closed.load(Ordering::SeqCst) {
            self.diversion = Some(None);
            return Break(());
        }
        Continue(self.signals.wants_pause.swap(false, Ordering::SeqCst))
    }

    fn hits_breakpoint(&mut self, moment: &Moment, script: usize, line: usize) -> bool {
        if self.breakpoints.len() <= script {
            self.breakpoints.resize(script + 1, None);
        }
        let own = self.breakpoints[script].get_or_insert_with(|| {
            let all = self.signals.breakpoints.lock().unwrap_or_else(PoisonError::into_inner);
            moment.bookmark().map(|here| all.of(&here.script)).unwrap_or_default()
        });
        let holds = |point: &Breakpoint| {
            point.condition.trim().is_empty()
                || moment.holds(&point.condition).unwrap_or_else(|problem| {
                    self.pilot.borrow_mut().remark = Some(format!("The breakpoint's condition fails: {problem}"));
                    true
                })
        };
        own.iter().filter(|point| point.line == line).any(holds)
    }

    fn divert(&mut self, run: usize, goal: Goal) -> ControlFlow<()> {
        self.diversion = Some(Some(Plan { run, goal }));
        Break(())
    }

    /// Answers questions until it is told where to go.
    fn wait(&mut self, moment: &Moment, reason: Reason) -> ControlFlow<()> {
        let Some(bookmark) = moment.bookmark() else { return Continue(()) };
        self.has_shown_failure |= matches!(reason, Reason::Failure(_));
        let shared = self.pilot.clone();
        let mut pilot = shared.borrow_mut();
        pilot.pass_on_printed(self.run, &moment.printed());
        pilot.origin = Some((self.run, self.lines));
        let (frames, world, remark) = (moment.frames(), moment.world(), pilot.remark.take());
        pilot.report(Report::Stopped(Stop { run: self.run, reason, bookmark, frames, world, remark }.into()));
        for order in pilot.link.orders.iter() {
            match order {
                Order::Look(ask) => ask(moment),
                Order::Go(way) => return self.set_out(way, moment),
            }
        }
        self.diversion = Some(None);
        Break(())
    }

    fn set_out(&mut self, way: Way, moment: &Moment) -> ControlFlow<()> {
        let depth = self.trail.last().map_or(0, |(depth, _)| *depth);
        // At an error, the line that has failed is the one before.
        let is_within_line = moment.line().is_none();
        let earlier = match way {
            Way::Into => return self.go_on(Some(u32::MAX), moment),
            Way::Over => return self.go_on(Some(depth), moment),
            Way::Out => return self.go_on(Some(depth.saturating_sub(1)), moment),
            Way::Run => return self.go_on(None, moment),
            Way::RunBack => {
                let before = self.lines + u64::from(is_within_line);
                return self.divert(self.run, Goal::FindLast { before, is_breakpoint: true });
            }
            Way::Back | Way::BackInto if is_within_line => Some(self.lines),
            Way::Back => self.line_before.or(Some(self.lines - 1)),
            Way::BackInto => Some(self.lines - 1),
            Way::BackOut => self.trail.iter().nth_back(1).map(|(_, line)| *line).or(Some(self.lines.min(2) - 1)),
        };
        match earlier.filter(|line| *line > 0) {
            Some(line) => self.divert(self.run, Goal::Line(line, Reason::Step)),
            None => self.divert(self.run, Goal::FindLast { before: 1, is_breakpoint: false }),
        }
    }

    /// An expression that has called a function may have changed what Lua holds, so then the run begins afresh.
    fn go_on(&mut self, depth: Option<u32>, moment: &Moment) -> ControlFlow<()> {
        if moment.is_disturbed() && !self.has_shown_failure {
            return self.divert(self.run, Goal::Resume { line: self.lines, depth });
        }
        self.goal = Goal::Onward { depth };
        Continue(())
    }
}
