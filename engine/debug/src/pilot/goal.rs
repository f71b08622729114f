//! What a pass through a run is after.

use std::cmp::Reverse;

use tafl_play::Bookmark;

use crate::Reason;
use crate::lines::LineMap;

pub(super) struct Plan {
    pub run: usize,
    pub goal: Goal,
}

/// Lines are counted as they run, from 1.
pub(super) enum Goal {
    /// The first line that is not part of a move's check.
    Start,
    /// The next breakpoint or failure, or with a depth the next line that lies no deeper.
    Onward {
        depth: Option<u32>,
    },
    /// `Onward`, once the run is back at this line.
    Resume {
        line: u64,
        depth: Option<u32>,
    },
    Line(u64, Reason),
    /// The error that ends the run in this line. Some are found only once the script has returned.
    Failure {
        line: u64,
        is_raised: bool,
        message: String,
    },
    /// Where to go instead if there is none.
    FindFailure(Option<Bookmark>),
    /// The last line before this one, or the last breakpoint.
    FindLast {
        before: u64,
        is_breakpoint: bool,
    },
    Find(BookmarkSearch),
    /// Only whether the run has anything to stop at. That is quick to find out, as one VM serves all runs.
    Scout,
    ScoutBack,
}

impl Goal {
    pub fn onward(depth: Option<u32>, can_scout: bool) -> Self {
        if can_scout && depth.is_none() { Self::Scout } else { Self::Onward { depth } }
    }

    pub fn backward(is_breakpoint: bool, can_scout: bool) -> Self {
        if can_scout && is_breakpoint { Self::ScoutBack } else { Self::FindLast { before: u64::MAX, is_breakpoint } }
    }

    pub fn find(wanted: Bookmark) -> Self {
        Self::Find(BookmarkSearch { wanted, line: None, best: None })
    }

    pub fn only_scouts(&self) -> bool {
        matches!(self, Self::Scout | Self::ScoutBack)
    }

    pub fn seeks_breakpoint(&self) -> bool {
        matches!(self, Self::Onward { .. } | Self::Scout | Self::ScoutBack | Self::FindLast { is_breakpoint: true, .. })
    }
}

/// The search for a bookmark in code that may have changed.
pub(super) struct BookmarkSearch {
    wanted: Bookmark,
    /// Its line in the text that runs.
    line: Option<usize>,
    /// Of the nearest line so far: how far away it is, and its visit.
    best: Option<(usize, Reverse<u32>)>,
}

pub(super) enum Likeness {
    Exact,
    NearestSoFar,
    Other,
}

impl BookmarkSearch {
    pub fn compare(&mut self, here: &Bookmark) -> Likeness {
        if here.script.target != self.wanted.script.target {
            return Likeness::Other;
        }
        let line = *self.line.get_or_insert_with(|| match (self.wanted.script.file.text(), here.script.file.text()) {
            (Ok(old), Ok(new)) if old != new => LineMap::new(old, new).follow(self.wanted.line),
            _ => self.wanted.line,
        });
        if (here.line, here.visit) == (line, self.wanted.visit) {
            return Likeness::Exact;
        }
        let distance = (here.line.abs_diff(line), Reverse(here.visit));
        if here.visit > self.wanted.visit || self.best.is_some_and(|best| best <= distance) {
            return Likeness::Other;
        }
        self.best = Some(distance);
        Likeness::NearestSoFar
    }

    pub fn line(&self) -> usize {
        self.line.unwrap_or(self.wanted.line)
    }

    pub fn has_met_the_line(&self) -> bool {
        self.best.is_some_and(|(distance, _)| distance == 0)
    }
}
