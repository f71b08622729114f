//! The debugger's thread. It passes through runs, each time from the start in a fresh VM, until a line is the wanted one.
//!
//! To go on, it lets the waiting script go on. To go back, it abandons the script and passes through the run again.

mod goal;
mod pass;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};

use tafl_content::Diagnostic;
use tafl_play::{Code, Moment};

use self::goal::{Goal, Plan};
use self::pass::Pass;
use crate::debugger::Signals;
use crate::{Opening, Reason, Reel, Stop, Way};

pub(crate) enum Order {
    Go(Way),
    Look(Box<dyn FnOnce(&Moment) + Send>),
}

pub(crate) enum Report {
    Said(String),
    Stopped(Box<Stop>),
    Finished,
}

pub(crate) struct Link {
    pub orders: Receiver<Order>,
    pub reports: Sender<Report>,
    pub signals: Arc<Signals>,
    pub wake: Arc<dyn Fn() + Send + Sync>,
}

/// What outlasts a pass.
struct Pilot {
    link: Link,
    /// The run and the line of the last stop, to come back to when there is nowhere to go.
    origin: Option<(usize, u64)>,
    /// For each run, how many of its printed lines have been passed on.
    printed: BTreeMap<usize, usize>,
    /// For the next stop.
    remark: Option<String>,
}

pub(crate) fn fly(mut reel: Reel, run: usize, opening: Opening, link: Link) {
    let pilot = Rc::new(RefCell::new(Pilot { link, origin: None, printed: BTreeMap::new(), remark: None }));
    let goal = match opening {
        Opening::Start => Goal::Start,
        Opening::End => Goal::backward(false, false),
        Opening::Breakpoint => Goal::onward(None, reel.shares_vm()),
        Opening::Failure(otherwise) => Goal::FindFailure(otherwise),
        Opening::Bookmark(bookmark) => Goal::find(bookmark),
    };
    let (mut next, mut used) = (Some(Plan { run, goal }), None);
    while let Some(mut plan) = next.take().filter(|_| !pilot.borrow().is_closed()) {
        let run = plan.run;
        if matches!(plan.goal, Goal::Start) && reel.part(run).is_some_and(|part| part.code != Code::Moves) {
            plan.goal = Goal::Line(1, Reason::Entry);
        }
        let take = reel.take(run, used.take().filter(|_| plan.goal.only_scouts()));
        let pass = Rc::new(RefCell::new(Pass::new(pilot.clone(), plan)));
        let (ending, printed) = match take {
            Ok(take) => {
                let guide = pass.clone();
                let ending = take.vm.follow(move |moment| guide.borrow_mut().see(moment), || (take.perform)(&take.vm));
                (ending, used.insert(take.vm).printed())
            }
            Err(problems) => (Err(problems[0].clone()), Vec::new()),
        };
        let mut pass = pass.borrow_mut();
        next = match pass.diversion.take() {
            Some(diversion) => diversion,
            None => pilot.borrow_mut().conclude(&reel, &pass, ending, &printed),
        };
    }
    let mut pilot = pilot.borrow_mut();
    if let Some(remark) = pilot.remark.take() {
        pilot.report(Report::Said(remark));
    }
    pilot.report(Report::Finished);
}

impl Pilot {
    fn is_closed(&self) -> bool {
        self.link.signals.is_closed.load(std::sync::atomic::Ordering::Acquire)
    }

    fn report(&self, report: Report) {
        let _ = self.link.reports.send(report);
        (self.link.wake)();
    }

    /// Each line once, however often its run is passed through.
    fn pass_on_printed(&mut self, run: usize, lines: &[String]) {
        let told = self.printed.get(&run).copied().unwrap_or_default();
        lines.iter().skip(told).for_each(|line| self.report(Report::Said(line.clone())));
        self.printed.insert(run, told.max(lines.len()));
    }

    /// What follows a pass that has come to its run's end, or as far as it was to look.
    fn conclude(
        &mut self,
        reel: &Reel,
        pass: &Pass,
        ending: Result<Option<String>, Diagnostic>,
        printed: &[String],
    ) -> Option<Plan> {
        let (run, title) = (pass.run, reel.title(pass.run));
        let here = |goal| Some(Plan { run, goal });
        let failure = ending.as_ref().err().filter(|_| !pass.has_shown_failure && !pass.is_cut_short);
        let is_forward = matches!(pass.goal, Goal::Onward { .. } | Goal::Scout | Goal::FindFailure(_));
        if let Some(fault) = failure.filter(|_| is_forward && pass.lines > 0) {
            return here(match pass.goal {
                Goal::Scout => Goal::Onward { depth: None },
                _ => Goal::Failure {
                    line: pass.lines,
                    is_raised: pass.raised_at == Some(pass.lines),
                    message: message_of(fault),
                },
            });
        }
        let verdict = match &ending {
            Ok(words) => words.clone(),
            Err(fault) => failure.map(|_| fault.summary()),
        };
        match &pass.goal {
            Goal::Onward { .. } | Goal::Scout => {
                self.pass_on_printed(run, printed);
                if let Some(verdict) = verdict.as_ref().filter(|_| !pass.goal.only_scouts()) {
                    self.report(Report::Said(format!("{title}: {verdict}")));
                }
                let is_stepping = matches!(pass.goal, Goal::Onward { depth: Some(_) });
                if reel.runs().contains(&(run + 1)) {
                    return Some(Plan {
                        run: run + 1,
                        goal: Goal::onward(is_stepping.then_some(u32::MAX), reel.shares_vm()),
                    });
                }
                let remark = verdict.map_or("Nothing runs after this".into(), |words| format!("At its end: {words}"));
                if is_stepping { self.return_to_origin(remark) } else { None }
            }
            Goal::FindLast { .. } | Goal::ScoutBack => match pass.found {
                Some(_) if pass.goal.only_scouts() => here(Goal::FindLast { before: u64::MAX, is_breakpoint: true }),
                Some(line) => {
                    here(Goal::Line(line, if pass.goal.seeks_breakpoint() { Reason::Breakpoint } else { Reason::Step }))
                }
                None if run > 0 => {
                    Some(Plan { run: run - 1, goal: Goal::backward(pass.goal.seeks_breakpoint(), reel.shares_vm()) })
                }
                None if pass.goal.seeks_breakpoint() => {
                    self.remark = Some("No breakpoint was hit before this".into());
                    self.origin.map(|(run, _)| Plan { run, goal: Goal::Line(1, Reason::Entry) })
                }
                None => self.return_to_origin("Nothing ran before this line".into()),
            },
            Goal::FindFailure(otherwise) if pass.lines > 0 => {
                self.remark = otherwise.is_none().then(|| "This time it does not fail".into());
                here(otherwise.clone().map_or(Goal::Start, Goal::find))
            }
            Goal::Find(search) if pass.lines > 0 => {
                self.remark = (!search.has_met_the_line()).then(|| {
                    let lost = format!("Line {} does not run this time", search.line());
                    verdict.map_or(lost.clone(), |words| format!("{lost}: {words}"))
                });
                here(pass.found.map_or(Goal::Start, |line| Goal::Line(line, Reason::Entry)))
            }
            Goal::Start if pass.lines > 0 => {
                self.remark = self.remark.take().or(verdict);
                here(Goal::Line(1, Reason::Entry))
            }
            // Only the clock can make a run end sooner than it did.
            Goal::Line(..) | Goal::Failure { .. } if pass.lines > 1 => here(Goal::Line(pass.lines / 2, Reason::Pause)),
            _ => {
                self.remark = Some(format!("{title}: {}", verdict.unwrap_or("no Lua runs".into())));
                None
            }
        }
    }

    fn return_to_origin(&mut self, remark: String) -> Option<Plan> {
        self.remark = Some(remark);
        self.origin.map(|(run, line)| Plan { run, goal: Goal::Line(line, Reason::Step) })
    }
}

/// With what a failed test expected, but without the traceback and the board, which the debugger shows anyway.
fn message_of(fault: &Diagnostic) -> String {
    let details = fault.notes.iter().filter(|note| !note.starts_with("traceback") && !note.starts_with("the board:"));
    details.fold(fault.summary(), |message, note| format!("{message}\n{note}"))
}
