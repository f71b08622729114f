//! The debugger in the window. While a script waits, its stage takes the game's place, so the match waits too.

mod board;
mod coverage;
mod explanation;
mod marks;
mod panel;
mod stage;
pub mod story;
mod values;

use std::collections::VecDeque;
use std::time::Duration;

use tafl_content::{Diagnostic, Name, Override};
use tafl_debug::adapter::Attachment;
use tafl_debug::{Debugger, Notice, Opening, Reel};
use tafl_play::{Bookmark, Code, Deed, Explanation, Past, Run, Script, StackFrame};
use tafl_shell::Shell;
use tafl_shell::hosted::HostedMatch;

pub use self::explanation::why_button;
pub use self::marks::LineMarks;
pub use self::stage::is_step_key;
use crate::{Bench, Desk, Jump};

/// A step that takes no longer is shown in the very next frame.
const PATIENCE: Duration = Duration::from_millis(40);

pub struct Debugging {
    ctx: egui::Context,
    debugger: Debugger,
    editor: Option<Attachment>,
    /// The designer has asked for this session. Any other only looks for breakpoints in what has just been played.
    is_asked_for: bool,
    /// What is still to be looked through for them.
    unchecked: VecDeque<Run>,
    /// The workspace's, as the session last saw it.
    revision: u64,
    /// Which of the stop's frames is on show, and whether the editor has yet to go there.
    frame: usize,
    is_line_due: bool,
    /// How the last run that was left has ended.
    said: Option<String>,
    /// Of the run so far, once it is on show.
    story: Option<Vec<Deed>>,
    shows_story: bool,
    values: values::Values,
    board: board::Board,
    explanation: Option<Explanation>,
    /// One of its lines has been followed, so it keeps out of the way.
    is_explanation_folded: bool,
    coverage: coverage::Coverage,
    marks: marks::Cache,
    tests: panel::TestChoice,
}

impl Debugging {
    pub fn new(ctx: &egui::Context) -> Self {
        let waker = ctx.clone();
        Self {
            ctx: ctx.clone(),
            debugger: Debugger::new(move || waker.request_repaint()),
            editor: None,
            is_asked_for: false,
            unchecked: VecDeque::new(),
            revision: 0,
            frame: 0,
            is_line_due: false,
            said: None,
            story: None,
            shows_story: false,
            values: Default::default(),
            board: Default::default(),
            explanation: None,
            is_explanation_folded: false,
            coverage: Default::default(),
            marks: Default::default(),
            tests: Default::default(),
        }
    }

    pub fn is_on_stage(&self) -> bool {
        self.debugger.reel().is_some() && (self.is_asked_for || self.debugger.stop().is_some())
    }

    /// Gives the screen back to the game.
    pub fn leave(&mut self) {
        if self.is_on_stage() {
            self.debugger.close();
            self.is_asked_for = false;
            self.unchecked.clear();
            self.ctx.request_repaint();
        }
    }

    fn begin(&mut self, reel: Reel, run: usize, opening: Opening) {
        self.debugger.open(reel, run, opening);
        (self.is_asked_for, self.said) = (true, None);
        self.ctx.request_repaint();
    }

    /// Without a run, in the one that it is in.
    pub fn open(&mut self, desk: &Desk, run: Option<Run>, opening: Opening) {
        let (reel, stop) = (self.debugger.reel().filter(|_| self.is_on_stage()), self.debugger.stop());
        let (reel, run) = match (run, reel, &desk.hosted) {
            (Some(run), Some(Reel::Match { past, .. }), _) if past.entries(run.code).contains(&run.entry) => {
                (Reel::Match { past: past.clone(), code: run.code }, run.entry)
            }
            (Some(run), _, Some(hosted)) => (Reel::of_match(hosted.past(), run.code), run.entry),
            (None, Some(reel), _) => (reel.clone(), stop.map_or(0, |stop| stop.run)),
            _ => return,
        };
        self.begin(reel, run, opening);
    }

    pub fn open_failure(&mut self, past: Past, run: Run, error: &Diagnostic) {
        // A mistake in a cue fails nothing, but it has a line.
        let bookmark = error.place.as_ref().and_then(|place| {
            let mut mods = past.game().content.scope.mods.iter();
            let owner = mods.find(|owner| owner.package.shown(&place.file.path) == place.file.shown)?.id();
            let target = Override::target(&owner, &place.file.path).into();
            Some(Bookmark {
                script: Script { target, file: place.file.clone(), author: owner }.into(),
                line: place.line(),
                visit: 1,
            })
        });
        self.begin(Reel::of_match(past, run.code), run.entry, Opening::Failure(bookmark));
    }

    pub fn admit_editor(&mut self, shell: &mut Shell) {
        let waker = self.ctx.clone();
        if let Some(editor) = Attachment::accept(shell.workspace.sources(), move || waker.request_repaint()) {
            self.editor = Some(editor);
            shell.toast.say("An editor has attached its debugger");
        }
    }

    /// Tells whether a script has just stopped.
    pub fn attend(&mut self, shell: &mut Shell, hosted: Option<&mut HostedMatch>) -> bool {
        let (mods, revision) = (shell.workspace.mods(), shell.workspace.revision());
        if self.editor.take_if(|editor| !editor.serve(&mut self.debugger, mods)).is_some() {
            self.debugger.change_breakpoints(|all| all.forget_those_of_editors());
            self.leave();
        }
        if std::mem::replace(&mut self.revision, revision) != revision {
            // The window lists the errors itself.
            let _ = self.debugger.reload(mods);
        }
        if let Some(hosted) = hosted {
            hosted.take_explanation().into_iter().for_each(|new| self.show_explanation(new));
            self.watch(hosted);
        }
        let (was_on_stage, mut has_stopped) = (self.is_on_stage(), false);
        for notice in self.debugger.poll(if was_on_stage { PATIENCE } else { Duration::ZERO }) {
            self.editor.iter_mut().for_each(|editor| editor.tell(&notice, &self.debugger));
            match notice {
                Notice::Said(line) if was_on_stage => self.said = Some(line),
                Notice::Stopped => has_stopped = true,
                Notice::Finished => {
                    let ended = (was_on_stage && self.is_asked_for)
                        .then(|| "Nothing more to stop at, so it is back to the game".into());
                    self.said.take().or(ended).into_iter().for_each(|line| shell.toast.say(line));
                    self.ctx.request_repaint();
                }
                Notice::Running | Notice::Said(_) => {}
            }
        }
        if let Some(stop) = self.debugger.stop().filter(|_| has_stopped) {
            (self.frame, self.is_line_due, self.story) = (stop.main_frame(), true, None);
            self.values.note_step();
            self.board.is_stale = true;
        }
        has_stopped
    }

    /// Has what the match plays run again, in the background, to see whether it comes by a breakpoint.
    fn watch(&mut self, hosted: &mut HostedMatch) {
        if self.editor.as_mut().is_some_and(|editor| std::mem::take(&mut editor.wants_pause)) {
            let past = hosted.past();
            let last = past.present() + usize::from(hosted.live().has_just_failed());
            return self.begin(Reel::of_match(past, Code::Moves), last, Opening::End);
        }
        if self.debugger.reel().is_some() {
            return;
        }
        let is_wanted = !self.debugger.breakpoints().is_empty() || self.editor.is_some();
        if self.unchecked.is_empty()
            && let Some(entry) = hosted.take_unchecked_entry().filter(|_| is_wanted)
        {
            self.unchecked.push_back(Run { code: Code::Moves, entry });
            if entry <= hosted.live().history().len() {
                let present = hosted.live().history().len();
                self.unchecked.extend(
                    [(Code::Bots, entry), (Code::Targets, present), (Code::Views, present)]
                        .map(|(code, entry)| Run { code, entry }),
                );
            }
        }
        if let Some(Run { code, entry }) = self.unchecked.pop_front() {
            let mut past = hosted.past();
            past.leaves_humans_alone = true;
            self.debugger.open(Reel::of_match(past, code), entry, Opening::Breakpoint);
            self.is_asked_for = false;
        }
    }

    fn shown_frame(&self) -> Option<&StackFrame> {
        self.debugger.stop()?.frames.get(self.frame)
    }

    /// The value of a name such as `ctx.target.hp`, if the script that waits is this one.
    pub fn value_in(&self, target: Name, name: &str) -> Option<String> {
        self.shown_frame().filter(|frame| frame.script.target == target)?;
        let (frame, name) = (self.frame, name.to_owned());
        let variable = self.debugger.look(move |moment| moment.evaluate(frame, &name).ok())??;
        Some(format!("{} = {}", variable.name, variable.value))
    }

    pub fn take_line_to_show(&mut self) -> Option<Jump> {
        let is_due = std::mem::take(&mut self.is_line_due);
        self.shown_frame().filter(|_| is_due).map(|frame| Jump::Script(frame.script.clone(), frame.line))
    }

    pub fn toggle_breakpoint(&mut self, bench: &mut Bench, target: Name, text: &str, line: usize) {
        if !self.debugger.change_breakpoints(|all| all.toggle(target, text, line)) {
            bench.shell.toast.say("A breakpoint needs a line of code inside a function, in a file that compiles");
        }
    }
}
