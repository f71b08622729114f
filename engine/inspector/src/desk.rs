//! What the panels work on in one frame, and where they send the designer.

use std::sync::Arc;

use tafl_content::{Content, Diagnostic, Name, Place};
use tafl_debug::Opening;
use tafl_play::{Game, Run, Script};
use tafl_shell::Shell;
use tafl_shell::hosted::HostedMatch;
use tafl_shell::settings::Tab;
use tafl_world::Site;

use crate::prompt::Prompt;

pub struct Desk<'a> {
    pub(crate) shell: &'a mut Shell,
    pub(crate) game: Game,
    pub(crate) content: Arc<Content>,
    pub(crate) hosted: Option<&'a mut HostedMatch>,
    pub(crate) errors: Vec<Diagnostic>,
    pub(crate) jumps: Vec<Jump>,
}

/// The part of a desk that needs no game.
pub(crate) struct Bench<'a> {
    pub shell: &'a mut Shell,
    pub content: &'a Arc<Content>,
    pub errors: &'a [Diagnostic],
    pub jumps: &'a mut Vec<Jump>,
}

pub(crate) enum Jump {
    Tab(Tab),
    /// A table, a row or a value.
    Path(String),
    Place(Place),
    /// Of the file on show.
    Line(usize),
    /// A line of a script as it ran.
    Script(Arc<Script>, usize),
    /// Into the debugger: in a part of the match, or else in the run that it is in.
    Debug(Option<Run>, Opening),
    /// Of the live match.
    Why(Site),
    Sweep(String),
    /// A row and a column.
    Map(Name, Name),
    /// Under My changes.
    Mod(Name),
    Ask(Prompt),
}

impl<'a> Desk<'a> {
    pub fn new(
        shell: &'a mut Shell,
        game: Game,
        content: Arc<Content>,
        hosted: Option<&'a mut HostedMatch>,
        errors: Vec<Diagnostic>,
    ) -> Self {
        Self { shell, content, game, hosted, errors, jumps: Vec::new() }
    }

    pub(crate) fn bench(&mut self) -> Bench<'_> {
        Bench { shell: self.shell, content: &self.content, errors: &self.errors, jumps: &mut self.jumps }
    }

    pub(crate) fn ask(&mut self, prompt: Prompt) {
        self.jumps.push(Jump::Ask(prompt));
    }
}
