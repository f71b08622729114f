//! What the debugger needs of a hosted match. It gets only copies.

use tafl_play::{Code, Explanation, Past, Run};

use super::HostedMatch;

impl HostedMatch {
    pub fn past(&self) -> Past {
        let (mut past, request) = (self.live.past(), self.session.request(&self.live));
        // Otherwise the views are tried with all that the mover could point at.
        let is_particular =
            request.hover.is_some() || self.session.aim(&self.live).is_some() || self.human_mover().is_none();
        past.request = (is_particular || !self.view_faults().is_empty()).then_some(request);
        past.bot_dice = Some(self.bot_dice.clone());
        past
    }

    /// The run that the first of `faults` or `view_faults` came from.
    pub fn failed_run(&self) -> Run {
        let code = if self.faults.is_empty() { Code::Views } else { self.failed_code };
        let was_taken_back = code == Code::Moves && self.live.has_just_failed();
        Run { code, entry: self.live.history().len() + usize::from(was_taken_back) }
    }

    pub(super) fn note_next_entry(&mut self) {
        let next = self.live.history().len() + 1;
        self.unchecked_entry = Some(self.unchecked_entry.map_or(next, |first| first.min(next)));
    }

    /// The first of the entries that have been made, or have failed, since this was last asked.
    pub fn take_unchecked_entry(&mut self) -> Option<usize> {
        let last = self.live.history().len() + usize::from(self.live.has_just_failed());
        self.unchecked_entry.take().filter(|first| *first <= last)
    }

    pub fn take_explanation(&mut self) -> Option<Explanation> {
        self.live.explanation.take()
    }
}
