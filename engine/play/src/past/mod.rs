//! A copy of a match's history, from which any part can be run again. Nothing done to it reaches the match.

mod causes;
mod runs;

use std::sync::Arc;

use tafl_content::Diagnostics;
use tafl_script::ViewRequest;
use tafl_world::{Changes, Dice, World};

pub use self::causes::{Cause, Explanation};
pub use self::runs::Take;
use crate::matches::log::{Event, Log};
use crate::matches::{Match, revert};
use crate::{Game, Probe, Setup};

/// It can go to another thread.
#[derive(Clone)]
pub struct Past {
    game: Game,
    /// Only its setup and its rules.
    log: Log,
    /// Entry 0 is the setup, and entry `n` is at `n - 1`. One that has just failed is the last.
    entries: Vec<Entry>,
    has_whole_history: bool,
    definitions: Vec<(usize, String)>,
    /// The world after entry `position`.
    world: World,
    position: usize,
    /// How many entries the match has made.
    present: usize,
    /// Each entry runs under the rules that it was made under, and not under today's.
    pub is_as_recorded: bool,
    /// What is pointed at now, for the views.
    pub request: Option<ViewRequest>,
    /// What the next bot will roll.
    pub bot_dice: Option<Dice>,
    /// No bot is asked what it would do in a human's place.
    pub leaves_humans_alone: bool,
}

#[derive(Clone)]
struct Entry {
    event: Event,
    words: String,
    rules: usize,
    bot_dice: Option<Dice>,
    /// They lead across it, from the side that `world` is on. `None` if it failed, or lies too far back.
    changes: Option<Arc<Changes>>,
}

/// Which of a game's scripts.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    /// The setup, the moves and the console's lines.
    #[default]
    Moves,
    /// These three are asked after an entry.
    Targets,
    Views,
    Bots,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Run {
    pub code: Code,
    /// As the Timeline counts. 0 is the setup.
    pub entry: usize,
}

impl Match {
    pub fn past(&self) -> Past {
        let entry = |record: &crate::Record| Entry {
            event: record
                .chosen
                .clone()
                .map_or_else(|| Event::Console { source: record.words.clone(), line: 1 }, Event::Move),
            words: record.words.clone(),
            rules: record.rules,
            bot_dice: record.bot_dice.clone(),
            changes: record.changes.clone(),
        };
        let mut entries: Vec<_> = self.history().iter().map(entry).collect();
        match self.log.last_failure() {
            Some(event) => entries.push(self.failed_entry(event.clone())),
            None => entries.extend(self.future().map(entry)),
        }
        Past {
            entries,
            has_whole_history: self.has_whole_history,
            definitions: self.definitions.clone(),
            position: self.history().len(),
            present: self.history().len(),
            ..Past::of(self.game().clone(), self.log.without_entries(), self.vm().world().snapshot())
        }
    }

    /// Its last move, console line or probe has ended in a script's error.
    pub fn has_just_failed(&self) -> bool {
        self.log.last_failure().is_some()
    }

    fn failed_entry(&self, event: Event) -> Entry {
        let words = match &event {
            Event::Move(chosen) => self.words(chosen),
            Event::Console { source, .. } => source.trim().into(),
            Event::Probe { probe: Probe::Bot { .. } } => "a bot's choice".into(),
            Event::Probe { probe: Probe::Search { .. } } => "what a search imagined".into(),
            _ => "what the screen shows".into(),
        };
        Entry { event, words: words + " (failed)", rules: self.log.rules.len() - 1, bot_dice: None, changes: None }
    }
}

impl Past {
    /// Of a match that has not got through its setup.
    pub fn before_start(game: Game, setup: Setup) -> Option<Self> {
        let (world, log) = (setup.world(&game).ok()?, Log::new(setup, &game.content.scope));
        Some(Self::of(game, log, world))
    }

    fn of(game: Game, log: Log, world: World) -> Self {
        Self {
            game,
            log,
            entries: Vec::new(),
            has_whole_history: true,
            definitions: Vec::new(),
            world,
            position: 0,
            present: 0,
            is_as_recorded: false,
            request: None,
            bot_dice: None,
            leaves_humans_alone: false,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn setup(&self) -> &Setup {
        &self.log.setup
    }

    /// From now on it runs under these rules.
    pub fn switch_to(&mut self, game: Game) {
        self.log.add_rules(&game.content.scope);
        (self.game, self.is_as_recorded) = (game, false);
    }

    /// How many entries the match has made.
    pub fn present(&self) -> usize {
        self.present
    }

    /// The entries that have this code to run.
    pub fn entries(&self, code: Code) -> std::ops::Range<usize> {
        let has_failed =
            code != Code::Moves && self.entries.len() > self.present && self.entries[self.present].changes.is_none();
        0..1 + self.entries.len() - usize::from(has_failed)
    }

    pub fn title(&self, Run { code, entry }: Run) -> String {
        let made = match entry.checked_sub(1).and_then(|index| self.entries.get(index)) {
            Some(made) => format!("move {entry}, {}", made.words.lines().next().unwrap_or_default()),
            None if code == Code::Moves || self.has_whole_history => "the setup".into(),
            None => "the save was loaded".into(),
        };
        match code {
            Code::Moves => made,
            Code::Targets => format!("the targets after {made}"),
            Code::Views => format!("the views after {made}"),
            Code::Bots => format!("the bot after {made}"),
        }
    }

    /// Whether an entry was made under other rules than it would now run under.
    pub fn has_other_rules(&self, entry: usize) -> bool {
        !self.is_as_recorded && self.rules_of(entry) + 1 < self.log.rules.len()
    }

    fn rules_of(&self, entry: usize) -> usize {
        entry.checked_sub(1).and_then(|index| self.entries.get(index)).map_or(0, |entry| entry.rules)
    }

    /// The game that an entry runs under.
    pub fn game_at(&self, entry: usize) -> Result<Game, Diagnostics> {
        match self.rules_of(entry) {
            rules if self.is_as_recorded && rules + 1 < self.log.rules.len() => {
                self.log.kept_game(&self.game.id(), rules)
            }
            _ => Ok(self.game.clone()),
        }
    }

    /// `None` if that lies too far back.
    fn world_after(&mut self, entry: usize) -> Option<World> {
        while self.position != entry {
            let next = if entry < self.position { self.position - 1 } else { self.position + 1 };
            let changes = self.entries.get_mut(next.min(self.position))?.changes.as_mut()?;
            revert(&mut self.world, &self.game.content, Arc::make_mut(changes));
            self.position = next;
        }
        Some(self.world.snapshot())
    }
}
