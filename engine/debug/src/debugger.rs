//! The debugger as its user sees it. The scripts run on a thread of their own, so that none can hold up the caller.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tafl_content::{Diagnostics, Mods};
use tafl_play::{Bookmark, Cause, Code, Explanation, Moment, Question, StackFrame};
use tafl_world::World;

use crate::pilot::{self, Link, Order, Report};
use crate::{Breakpoints, Reel};

pub struct Debugger {
    breakpoints: Breakpoints,
    session: Option<Session>,
    notices: Vec<Notice>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

struct Session {
    reel: Reel,
    orders: Sender<Order>,
    reports: Receiver<Report>,
    signals: Arc<Signals>,
    /// The last one, which stays while it is on its way to the next.
    stop: Option<Stop>,
    is_running: bool,
}

/// What reaches a script while it runs.
#[derive(Default)]
pub(crate) struct Signals {
    /// One of the others has changed.
    pub is_raised: AtomicBool,
    pub wants_pause: AtomicBool,
    pub is_closed: AtomicBool,
    pub breakpoints: Mutex<Breakpoints>,
}

/// Where to stop first.
#[derive(Clone)]
pub enum Opening {
    /// The run's first line.
    Start,
    /// Its last, or that of the last run before it that has any.
    End,
    /// The first breakpoint or failure, in this run or a later one.
    Breakpoint,
    /// Where the run fails. If it does not, as for `Bookmark`.
    Failure(Option<Bookmark>),
    /// There, or as near as the run comes.
    Bookmark(Bookmark),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Into,
    Over,
    Out,
    /// To the next breakpoint.
    Run,
    /// To the line that ran before, in this call or one round it.
    Back,
    /// To the line that ran before, wherever that is.
    BackInto,
    /// To the line that made this call.
    BackOut,
    RunBack,
}

/// Where a script waits.
pub struct Stop {
    pub run: usize,
    pub reason: Reason,
    pub bookmark: Bookmark,
    /// The innermost first.
    pub frames: Vec<StackFrame>,
    pub world: World,
    /// Why it is here, if that is not where it was asked to go.
    pub remark: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    Entry,
    Step,
    Breakpoint,
    Pause,
    Failure(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Running,
    Stopped,
    /// What a script has printed, or how a run has ended.
    Said(String),
    /// Nothing is left to stop at, and the session is over.
    Finished,
}

impl Debugger {
    /// `wake` is called, from another thread, when `poll` has news.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { breakpoints: Breakpoints::default(), session: None, notices: Vec::new(), wake: Arc::new(wake) }
    }

    pub fn breakpoints(&self) -> &Breakpoints {
        &self.breakpoints
    }

    pub fn change_breakpoints<T>(&mut self, change: impl FnOnce(&mut Breakpoints) -> T) -> T {
        let result = change(&mut self.breakpoints);
        if let Some(Session { signals, .. }) = &self.session {
            signals.breakpoints.lock().unwrap_or_else(PoisonError::into_inner).clone_from(&self.breakpoints);
            signals.is_raised.store(true, Ordering::Release);
        }
        result
    }

    /// Ends any session, and begins one in this run. The last stop stays until the first of the new one.
    pub fn open(&mut self, reel: Reel, run: usize, opening: Opening) {
        let ((orders, inbox), (outbox, reports)) = (mpsc::channel(), mpsc::channel());
        let signals = Arc::new(Signals { breakpoints: self.breakpoints.clone().into(), ..Signals::default() });
        let link = Link { orders: inbox, reports: outbox, signals: signals.clone(), wake: self.wake.clone() };
        let (own, run) = (reel.clone(), run.min(reel.runs().end - 1));
        let thread = std::thread::Builder::new().name("debugger".into()).stack_size(tafl_lab::STACK_BYTES);
        if let Err(error) = thread.spawn(move || pilot::fly(own, run, opening, link)) {
            self.notices.push(Notice::Said(format!("cannot start a thread: {error}")));
        }
        let stop = self.session.take().and_then(|mut old| old.stop.take()).map(|stop| Stop { run, ..stop });
        self.session = Some(Session { reel, orders, reports, signals, stop, is_running: true });
        self.notices.push(Notice::Running);
    }

    pub fn close(&mut self) {
        self.notices.extend(self.session.take().map(|_| Notice::Finished));
    }

    /// Stands at the same line of the same run under today's files.
    pub fn reload(&mut self, mods: &Mods) -> Result<(), Diagnostics> {
        let Some(Session { reel: old, stop: Some(stop), .. }) = &self.session else { return Ok(()) };
        let (reel, title) = (old.reloaded(mods)?, old.title(stop.run));
        let run = reel.runs().find(|run| reel.title(*run) == title).unwrap_or(stop.run);
        self.open(reel, run, Opening::Bookmark(stop.bookmark.clone()));
        Ok(())
    }

    pub fn reel(&self) -> Option<&Reel> {
        Some(&self.session.as_ref()?.reel)
    }

    /// Where it waits, or while it runs where it last did.
    pub fn stop(&self) -> Option<&Stop> {
        self.session.as_ref()?.stop.as_ref()
    }

    pub fn is_running(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.is_running)
    }

    /// Tells whether it was waiting.
    pub fn go(&mut self, way: Way) -> bool {
        let Some(session) = self.session.as_mut().filter(|session| !session.is_running) else { return false };
        session.signals.wants_pause.store(false, Ordering::Release);
        session.is_running = true;
        self.notices.push(Notice::Running);
        session.orders.send(Order::Go(way)).is_ok()
    }

    pub fn pause(&self) {
        if let Some(Session { signals, is_running: true, .. }) = &self.session {
            signals.wants_pause.store(true, Ordering::Release);
            signals.is_raised.store(true, Ordering::Release);
        }
    }

    /// What has happened since this was last asked. A script that runs is waited for this long.
    pub fn poll(&mut self, patience: Duration) -> Vec<Notice> {
        let deadline = std::time::Instant::now() + patience;
        while let Some(session) = self.session.as_mut().filter(|session| session.is_running) {
            match session.reports.recv_timeout(deadline.saturating_duration_since(std::time::Instant::now())) {
                Ok(Report::Said(line)) => self.notices.push(Notice::Said(line)),
                Ok(Report::Stopped(stop)) => {
                    (session.stop, session.is_running) = (Some(*stop), false);
                    self.notices.push(Notice::Stopped);
                }
                Err(mpsc::RecvTimeoutError::Timeout) => break,
                Ok(Report::Finished) | Err(mpsc::RecvTimeoutError::Disconnected) => self.close(),
            }
        }
        std::mem::take(&mut self.notices)
    }

    /// Asks something of the waiting script. `None` if none waits.
    pub fn look<T: Send + 'static>(&self, ask: impl FnOnce(&Moment) -> T + Send + 'static) -> Option<T> {
        let (session, (sender, answer)) =
            (self.session.as_ref().filter(|session| !session.is_running)?, mpsc::channel());
        session.orders.send(Order::Look(Box::new(move |moment| drop(sender.send(ask(moment)))))).ok()?;
        answer.recv().ok()
    }

    /// From all that has happened up to the line where it waits.
    pub fn explain(&mut self, question: &Question) -> Option<Explanation> {
        let story = self.look(|moment| moment.story())?;
        let Session { reel, stop: Some(Stop { run, .. }), .. } = self.session.as_mut()? else { return None };
        let deeds = question.topic.pick(&story, &reel.game(*run).ok()?.content);
        let own = Cause::new(reel.part(*run), format!("{}, so far", reel.title(*run)), deeds);
        let mut explanation = match reel {
            Reel::Match { past, code } => past.explain(question, Some(*run + usize::from(*code != Code::Moves))),
            Reel::Tests(_) => Explanation { title: question.title.clone(), causes: Vec::new(), remark: None },
        };
        explanation.causes.extend(own);
        Some(explanation)
    }
}

impl Stop {
    /// The frame to show first. An error shows up in the library, but it is made in the mod that called it.
    pub fn main_frame(&self) -> usize {
        let of_a_mod = self.frames.iter().position(|frame| !frame.is_the_librarys());
        of_a_mod.filter(|_| matches!(self.reason, Reason::Failure(_))).unwrap_or(0)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.signals.is_closed.store(true, Ordering::Release);
        self.signals.is_raised.store(true, Ordering::Release);
    }
}
