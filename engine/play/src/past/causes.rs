//! Why is this so? The moves that had a part in it are run again, each under the rules that it was made under.

use std::fmt;

use tafl_script::{Deed, DeedKind, Question, Topic};

use super::{Code, Past, Run};

/// The latest this many are told.
const MOST_MOVES_WITH_WRITES: usize = 40;
const MOST_MOVES_WITH_USES: usize = 4;
/// The most moves that one question runs again.
const MOST_SEARCHED: usize = 300;
const MOST_LINES_OF_A_MOVE: usize = 200;

pub struct Explanation {
    pub title: String,
    /// The earliest first.
    pub causes: Vec<Cause>,
    /// What is left out, and why.
    pub remark: Option<String>,
}

/// One run's part in it.
pub struct Cause {
    /// `None` for a test.
    pub run: Option<Run>,
    pub title: String,
    pub deeds: Vec<Deed>,
}

impl Cause {
    /// `None` if it had no part. Of many lines it keeps the last.
    pub fn new(run: Option<Run>, mut title: String, mut deeds: Vec<Deed>) -> Option<Self> {
        let surplus = deeds.len().saturating_sub(MOST_LINES_OF_A_MOVE);
        if surplus > 0 {
            deeds.drain(..surplus);
            title += &format!(" (without its first {surplus} lines)");
        }
        (!deeds.is_empty()).then_some(Self { run, title, deeds })
    }
}

impl Past {
    /// From the entries before this one, or else from all that the match has made.
    pub fn explain(&mut self, question: &Question, before: Option<usize>) -> Explanation {
        let was_as_recorded = std::mem::replace(&mut self.is_as_recorded, true);
        let (mut causes, mut remark, mut vm) = (Vec::new(), None, None);
        let most = if matches!(question.topic, Topic::Hook(_)) { MOST_MOVES_WITH_USES } else { MOST_MOVES_WITH_WRITES };
        let entries = usize::from(!self.has_whole_history)..before.unwrap_or(self.present + 1);
        let suspects: Vec<_> = entries.rev().filter(|entry| self.may_matter(*entry, &question.topic)).collect();
        for (count, entry) in suspects.into_iter().enumerate() {
            if causes.len() == most || count == MOST_SEARCHED {
                remark = Some(format!("What happened up to move {entry} is left out."));
                break;
            }
            match self.cause(Run { code: Code::Moves, entry }, &question.topic, &mut vm) {
                Ok(cause) => causes.extend(cause),
                Err(problem) => {
                    remark = Some(format!("Move {entry} cannot be run again: {problem}."));
                    break;
                }
            }
        }
        causes.reverse();
        self.is_as_recorded = was_as_recorded;
        // Some queries are asked only for the screen.
        if before.is_none() && matches!(question.topic, Topic::Hook(_)) {
            for code in [Code::Targets, Code::Views] {
                causes.extend(self.cause(Run { code, entry: self.present }, &question.topic, &mut vm).ok().flatten());
            }
        }
        let unknown = || "What happened before the save was loaded is not known.".to_owned();
        Explanation {
            title: question.title.clone(),
            causes,
            remark: remark.or((!self.has_whole_history).then(unknown)),
        }
    }

    fn may_matter(&self, entry: usize, topic: &Topic) -> bool {
        let changes = entry.checked_sub(1).and_then(|index| self.entries.get(index)?.changes.as_ref());
        match (topic, changes) {
            (Topic::Sites(sites), Some(changes)) => sites.iter().any(|site| changes.may_touch(site)),
            _ => true,
        }
    }

    fn cause(
        &mut self,
        run: Run,
        topic: &Topic,
        vm: &mut Option<std::rc::Rc<tafl_script::Vm>>,
    ) -> Result<Option<Cause>, String> {
        let story = self.story(run, vm).map_err(|problems| problems[0].summary())?;
        let mut deeds = topic.pick(&story, &self.game.content);
        if run.code != Code::Moves {
            deeds = without_repeats(deeds);
        }
        Ok(Cause::new(Some(run), self.title(run), deeds))
    }
}

/// A screen asks the same thing many times.
fn without_repeats(uses: Vec<Deed>) -> Vec<Deed> {
    let (mut seen, mut is_new) = (std::collections::BTreeSet::new(), true);
    let keeps = |deed: &Deed| {
        if deed.depth == 0 && matches!(deed.kind, DeedKind::Hook(_)) {
            is_new = seen.insert(deed.words.clone());
        }
        is_new
    };
    uses.into_iter().filter(keeps).collect()
}

impl Explanation {
    /// What to say where there are no causes.
    pub fn absence(&self) -> Option<&'static str> {
        self.causes.is_empty().then_some("No script has had a part in it.")
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.title)?;
        for remark in self.remark.as_deref().into_iter().chain(self.absence()) {
            write!(f, "\n{remark}")?;
        }
        for cause in &self.causes {
            write!(f, "\n{}", cause.title)?;
            for deed in &cause.deeds {
                write!(f, "\n{}{}  [{}]", "  ".repeat(1 + deed.depth), deed.words, deed.origin())?;
            }
        }
        Ok(())
    }
}
