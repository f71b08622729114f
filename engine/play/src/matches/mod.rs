//! A match with its history.

pub(crate) mod archive;
pub(crate) mod carry_over;
mod chronicle;
pub(crate) mod flags;
pub(crate) mod history;
pub(crate) mod journal;
pub(crate) mod log;
pub(crate) mod playback;
pub(crate) mod probe;
pub(crate) mod save;

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use tafl_content::{Content, Diagnostic, Diagnostics, Mods, Name};
use tafl_script::{MoveError, Reply, Vm};
use tafl_seat::Text;
use tafl_world::{Changes, Dice, Move, Seat, Seats, Tree, World};

use self::chronicle::Chronicle;

use crate::game::Game;
use crate::matches::carry_over::{check_whole, follow_renames, today};
use crate::matches::history::{History, Record};
use crate::matches::log::{Digest, Entry, Event, Log};
use crate::matches::probe::Probe;
use crate::seats::touched::{Touched, Watch};
use crate::setup::Setup;

/// A match in progress: a game's scripts, a world, and every move so far.
pub struct Match {
    game: Game,
    vm: Vm,
    history: History,
    chronicle: Chronicle,
    pub(crate) log: Log,
    /// Its rules or its world were open to change along the way.
    pub is_designed: bool,
    /// Its history reaches back to the setup. That of a loaded save does not.
    pub(crate) has_whole_history: bool,
    /// The console's lines that may have set a variable, each with how long the history was before it.
    pub(crate) definitions: Vec<(usize, String)>,
    /// The last answer to the console's `why`, for whoever can show it better than as text.
    pub explanation: Option<crate::Explanation>,
    flags: Vec<flags::Flag>,
    /// What its setup showed.
    pub opening_cues: Vec<tafl_script::Cue>,
}

impl Match {
    /// Loads the game's scripts, runs its setup and begins the first turn.
    pub fn start(game: Game, setup: Setup) -> Result<Self, Diagnostics> {
        Self::start_in(Vm::load_profiled, game, setup)
    }

    /// Like `start`, for a match that only checks: what its scripts print goes nowhere.
    pub fn start_quietly(game: Game, setup: Setup) -> Result<Self, Diagnostics> {
        Self::start_in(Vm::load_quietly, game, setup)
    }

    fn start_in(load: Loader, game: Game, mut setup: Setup) -> Result<Self, Diagnostics> {
        setup.follow_renames(&game);
        let world = setup.world(&game).map_err(|error| Diagnostic::error("bad-setup", error.to_string()))?;
        let log = Log::new(setup, &game.content.scope);
        let mut live = Self::assemble(watched_vm(load, &game, world)?, game, log);
        let (started, cues) = live.vm.cues_of(|| live.vm.start());
        started?;
        live.chronicle.write(&live.vm, &cues, 0);
        live.opening_cues = cues;
        live.vm.with_world(World::forget);
        live.log.start = Digest(live.vm.logged_digest());
        live.has_whole_history = true;
        Ok(live)
    }

    /// For looking at worlds from within a move, which the caller puts into its VM.
    pub fn still(game: Game, runs_views: bool) -> Result<Self, Diagnostics> {
        let load = if runs_views { Vm::load_quietly } else { Vm::without_scripts };
        let log = Log::new(Setup::new(&game, game.default_players, 0), &game.content.scope);
        Ok(Self::assemble(load(game.content.clone())?, game, log))
    }

    pub(crate) fn resume(game: Game, world: World, log: Log) -> Result<Self, Diagnostics> {
        Ok(Self::assemble(watched_vm(Vm::load_profiled, &game, world)?, game, log))
    }

    fn assemble(vm: Vm, game: Game, mut log: Log) -> Self {
        let chronicle = Chronicle::of(std::mem::take(&mut log.lines));
        Self {
            opening_cues: Vec::new(),
            flags: flags::of_earlier_play(&log),
            vm,
            game,
            history: History::default(),
            chronicle,
            log,
            is_designed: false,
            has_whole_history: false,
            definitions: Vec::new(),
            explanation: None,
        }
    }

    /// Takes over the history of the match that this one was loaded from, if loading changed nothing.
    pub(crate) fn inherit_history(&mut self, earlier: Self) {
        if self.vm.world().digest() == earlier.vm.world().digest() {
            (self.history, self.chronicle, self.flags) = (earlier.history, earlier.chronicle, earlier.flags);
            self.has_whole_history = earlier.has_whole_history;
            self.history.undone.clear();
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn setup(&self) -> &Setup {
        &self.log.setup
    }

    /// What a finished match leaves to the next one of a campaign, if there is one.
    pub fn carry(&self) -> Option<Tree> {
        self.vm.world().outcome().map(|end| end.carry.clone()).filter(|carry| *carry != Tree::default())
    }

    /// That of the campaign's next match, or else of a rematch.
    pub fn next_setup(&self) -> Result<Setup, String> {
        let next = self.carry().map(|carry| self.setup().next(&self.game, &carry)).transpose()?;
        Ok(next.unwrap_or_else(|| self.setup().clone()).dealt_anew())
    }

    pub fn is_bot(&self, seat: Seat) -> bool {
        self.setup().seats.get(seat.index()).is_some_and(|seat| seat.bot.is_some())
    }

    /// Gives a seat to a bot, or with `None` back to a human.
    pub fn set_bot(&mut self, seat: Seat, bot: Option<Name>) {
        self.log.setup.seats[seat.index()].bot = bot;
        self.log.stamp = journal::Stamp::default();
    }

    /// Adds a line to every player's log.
    pub fn announce(&mut self, text: Text) {
        self.chronicle.announce(text, self.history.done.len());
    }

    /// Its seats know different things: the game says so, or they hold hands or are answering a poll.
    pub fn has_secrets(&self) -> bool {
        self.game.has_secrets() || self.has_hands() || self.vm.world().poll().is_some()
    }

    /// Some seat keeps a pile to itself, so players at one screen cannot watch together.
    pub fn has_hands(&self) -> bool {
        self.vm.world().piles().any(|(_, pile)| ![Seats::ALL, Seats::NONE].contains(&pile.seers))
    }

    /// The latest lines of the players' log that are meant for a seat.
    pub fn log_for(&self, seat: Seat) -> Vec<Text> {
        self.chronicle.latest_for(seat, self.history().len())
    }

    /// Where the last entry by a human stands in the history.
    pub fn last_human_entry(&self) -> Option<usize> {
        self.history().iter().rposition(|record| record.chosen.as_ref().is_none_or(|chosen| !self.is_bot(chosen.seat)))
    }

    /// Like `last_human_entry`, if a seat may go back to before it; else why not.
    pub fn fair_undo(&self, seat: Seat) -> Result<usize, Text> {
        let first = self.last_human_entry().ok_or_else(|| Text::plain("There is nothing to undo"))?;
        let (entries, mover) =
            (&self.history()[first..], self.history()[first].chosen.as_ref().map(|chosen| chosen.seat));
        if mover.is_some_and(|mover| mover != seat) && self.has_secrets() {
            return Err(Text::plain("The last move was another player's"));
        }
        if entries
            .iter()
            .any(|record| record.learners.contains(seat) || mover.is_some_and(|mover| record.learners.contains(mover)))
        {
            return Err(Text::plain("Dice were rolled or something was revealed. To undo anyway, open the inspector"));
        }
        Ok(first)
    }

    /// For everything that only asks: the world, legal moves, views and cues.
    pub fn vm(&self) -> &Vm {
        &self.vm
    }

    pub fn history(&self) -> &[Record] {
        &self.history.done
    }

    /// What has been undone, the next to redo first.
    pub fn future(&self) -> impl ExactSizeIterator<Item = &Record> {
        self.history.undone.iter().rev()
    }

    /// Checks a move and makes it. If that fails, the match is as it was.
    pub fn play(&mut self, chosen: &Move) -> Result<(), MoveError> {
        let chosen = &renamed(&self.game, chosen);
        let words = self.words(chosen);
        let watch = self.game.tick_seconds().is_none().then(|| Watch::of(&self.vm, chosen));
        let make = || self.vm.noting_secrets(|| self.vm.play_unchecked(chosen));
        let (result, cues) = self.vm.cues_of(|| {
            self.vm.check(chosen)?;
            let (result, learners) = make();
            Ok(result.map(|()| learners)?)
        });
        match &result {
            Ok(learners) => {
                let touched = watch.map(|watch| watch.changes(&self.vm)).unwrap_or_default();
                self.remember(Some(chosen.clone()), words, cues, *learners, touched);
                self.note(Event::Move(chosen.clone()), None);
            }
            Err(MoveError::Fault(fault)) => self.note(Event::Move(chosen.clone()), Some(fault)),
            Err(MoveError::Illegal(_)) => {}
        }
        result.map(drop)
    }

    /// Keeps the dice that the bot had which chose the last move, so that the debugger can have it choose again.
    pub fn note_bot_dice(&mut self, dice: Dice) {
        if let Some(record) = self.history.done.last_mut() {
            record.bot_dice = Some(dice);
        }
    }

    pub fn words(&self, chosen: &Move) -> String {
        move_words(&self.vm.world(), chosen)
    }

    /// Runs console input, whose first line has the number `line`, as one entry of the history.
    pub fn evaluate(&mut self, source: &str, line: usize) -> Result<Reply, Diagnostic> {
        let (failures, position) = (self.vm.console_moves().1, self.history().len());
        let ((reply, learners), cues) =
            self.vm.cues_of(|| self.vm.noting_secrets(|| self.vm.evaluate(source, line, no_other_match())));
        let has_changed = self.vm.world().journal_length() > 0;
        if has_changed {
            self.remember(None, source.trim().into(), cues, learners, Touched::default());
            self.is_designed = true;
        } else {
            self.chronicle.write(&self.vm, &cues, self.history.done.len());
        }
        // A statement may have set a variable that a later line uses, even if it then failed.
        let only_reads = source.trim_start().starts_with('=') && !source.contains(['(', '{', '"', '\'']);
        if has_changed || !(only_reads || matches!(reply, Ok(Reply::Unfinished))) {
            let fault = reply.as_ref().err().filter(|_| self.vm.console_moves().1 > failures);
            self.note(Event::Console { source: source.into(), line }, fault);
        }
        if matches!(reply, Ok(Reply::Done(None))) && (source.contains('=') || source.contains("function")) {
            self.definitions.push((position, source.into()));
        }
        match (self.vm.take_wanted_screen(), self.vm.take_question()) {
            _ if reply.is_err() => reply,
            (Some(seat), _) => Ok(Reply::Done(Some(self.screen(seat)?))),
            (_, Some(question)) => {
                let explanation = self.past().explain(&question, None);
                Ok(Reply::Done(Some(self.explanation.insert(explanation).to_string())))
            }
            _ => reply,
        }
    }

    /// Asks the scripts something. A failure is logged, so that the match's replay reproduces it.
    pub fn probe(&mut self, probe: &Probe) -> Result<(), Diagnostic> {
        probe.ask(&self.vm).inspect_err(|fault| self.note(Event::Probe { probe: probe.clone() }, Some(fault)))
    }

    /// `learners` cannot see something that the entry has read.
    fn remember(
        &mut self,
        chosen: Option<Move>,
        words: String,
        cues: Vec<tafl_script::Cue>,
        learners: Seats,
        touched: Touched,
    ) {
        let learners = if self.vm.world().journal_tells_secrets() { Seats::ALL } else { learners };
        let (rules, changes) = (self.log.rules.len() - 1, Some(self.vm.with_world(World::take_changes).into()));
        let position = self.history.done.len() + 1;
        self.chronicle.cut(position);
        self.chronicle.write(&self.vm, &cues, position);
        self.history.push(Record { chosen, words, learners, touched, rules, bot_dice: None, cues, changes });
    }

    fn note(&mut self, event: Event, fault: Option<&Diagnostic>) {
        self.log.push(Entry {
            event,
            digest: Digest(self.vm.logged_digest()),
            fault: fault.map(|fault| fault.message.clone()),
        });
    }

    /// Takes back the last entry. It cannot if there is none, if that lies too far back, or if it would bring back a
    /// row that a reload removed.
    pub fn undo(&mut self) -> bool {
        let History { done, undone, .. } = &mut self.history;
        travel(&self.vm, done, undone).then(|| self.note(Event::Undo, None)).is_some()
    }

    pub fn redo(&mut self) -> bool {
        let History { done, undone, .. } = &mut self.history;
        travel(&self.vm, undone, done).then(|| self.note(Event::Redo, None)).is_some()
    }

    /// What the entry at `index` changed, counting on through `future`.
    pub fn changes_of(&self, index: usize) -> Vec<String> {
        let (mut world, done) = (self.vm.world().clone(), self.history());
        let back = done.iter().skip(index).rev();
        let ahead = self.future().take((index + 1).saturating_sub(done.len()));
        let way: Option<Vec<_>> = back.chain(ahead).map(|record| record.changes.as_deref()).collect();
        let Some((last, before)) = way.as_ref().and_then(|way| way.split_last()) else { return Vec::new() };
        for changes in before {
            revert(&mut world, &self.game.content, &mut (*changes).clone());
        }
        let near = world.clone();
        revert(&mut world, &self.game.content, &mut (*last).clone());
        let (before, after) = if index < done.len() { (&world, &near) } else { (&near, &world) };
        before
            .differences_with(after, |row, field| Some(self.game.content.row(row.0)?.first_value(field)?.1.to_string()))
    }

    /// Swaps in the content and scripts of `mods`, with every piece where it is. On any error nothing changes.
    /// A broken add-on that the match does not use stays out of it; its errors are returned.
    pub fn reload(&mut self, mods: &Mods) -> Result<Diagnostics, Diagnostics> {
        let (edition, used) = (self.game.edition(), self.game.content.scope.mods.clone());
        // A mod that has been set aside must not leave the match in silence.
        let is_lost = |id: Name| mods.get(&id).is_none() && !mods.disabled.contains(&id);
        if mods.problems.has_errors() && used.iter().any(|used| is_lost(used.id())) {
            return Err(mods.problems.clone());
        }
        let Err(problems) = Game::load(mods, edition).and_then(|game| self.switch_to(game)) else {
            return Ok(Diagnostics::default());
        };
        let newcomers: Vec<_> =
            mods.iter().map(|other| other.id()).filter(|id| used.iter().all(|used| used.id() != *id)).collect();
        let scope = mods.scope(self.game.content.scope.focus);
        if !scope.is_ok_and(|scope| newcomers.iter().any(|id| scope.is_active(*id))) {
            return Err(problems);
        }
        let Ok((game, set_aside)) = Game::load_what_works(mods, edition) else { return Err(problems) };
        if used.iter().any(|used| mods.get(&used.id()).is_some() && game.content.scope.get(&used.id()).is_none()) {
            return Err(problems);
        }
        self.switch_to(game).map(|()| set_aside)
    }

    /// Like `reload`, for a game that has been loaded already.
    pub fn switch_to(&mut self, game: Game) -> Result<(), Diagnostics> {
        let vm = watched_vm(Vm::load_profiled, &game, self.vm.world().clone())?;
        follow_renames(&vm);
        check_whole(&vm, Some(&self.game.content), "put it back, or start a new match")?;
        vm.warn(carry_over::warn_of_misfits(&vm, Some(&self.game.content)));
        vm.inherit_console(&self.vm);
        let rules = self.log.reload(&game.content.scope);
        (self.game, self.vm) = (game, vm);
        self.note(Event::Reload { rules }, None);
        Ok(())
    }

    /// Takes up a world that was saved under other rules: follows what has been renamed, and runs the `migrations`.
    pub(crate) fn migrate(&mut self, migrations: Vec<Name>) -> Result<(), Diagnostics> {
        follow_renames(&self.vm);
        let is_unchanged =
            migrations.is_empty() && carry_over::misfits(&self.vm.world(), &self.game.content).is_empty();
        let saved_under = if is_unchanged { None } else { self.last_content() };
        let mut read = BTreeSet::new();
        for script in &migrations {
            read.extend(self.vm.migrate(*script, saved_under.clone())?);
        }
        check_whole(&self.vm, None, "give the row that took its place `_was`, or mend the save in a migration")?;
        carry_over::drop_migrated(&self.vm, &read);
        self.vm.warn(carry_over::warn_of_misfits(&self.vm, saved_under.as_deref()));
        self.vm.with_world(World::forget);
        let rules = self.log.add_rules(&self.game.content.scope);
        self.note(Event::Load { rules, migrations }, None);
        Ok(())
    }

    /// The tables that the log ends under.
    fn last_content(&self) -> Option<Arc<Content>> {
        Some(self.log.game(&self.game.id(), self.log.rules.len().checked_sub(1)?).ok()?.content)
    }
}

pub(crate) fn move_words(world: &World, chosen: &Move) -> String {
    format!("seat {}: {}{}", chosen.seat.number(), chosen.action.id(), world.target_words(&chosen.targets))
}

pub(crate) fn no_other_match() -> tafl_script::NewWorld {
    Rc::new(|_| Err("the console cannot start another match".to_owned()))
}

type Loader = fn(Arc<Content>) -> Result<Vm, Diagnostics>;

fn watched_vm(load: Loader, game: &Game, world: World) -> Result<Vm, Diagnostics> {
    let vm = load(game.content.clone())?;
    vm.watch(true);
    vm.set_world(world);
    Ok(vm)
}

pub(crate) fn renamed(game: &Game, chosen: &Move) -> Move {
    let mut chosen = Move { action: today(&game.content, chosen.action), ..chosen.clone() };
    for target in &mut chosen.targets {
        if let tafl_world::Target::Row(row) = target {
            *row = today(&game.content, *row);
        }
    }
    chosen
}

pub(crate) fn revert(world: &mut World, content: &Content, changes: &mut Changes) {
    world.revert(changes, &|row, field| carry_over::field_today(content, row, field));
}

fn travel(vm: &Vm, from: &mut Vec<Record>, to: &mut Vec<Record>) -> bool {
    let Some(changes) = from.last_mut().and_then(|record| record.changes.as_mut().map(Arc::make_mut)) else {
        return false;
    };
    vm.with_world(|world| revert(world, vm.content(), changes));
    let is_whole = follow_renames(vm);
    if is_whole {
        to.extend(from.pop());
    } else {
        vm.with_world(|world| revert(world, vm.content(), changes));
    }
    is_whole
}
