//! A match with its history.

use std::rc::Rc;

use tafl_content::{Diagnostic, Diagnostics, Mods, Name};
use tafl_script::{Call, MoveError, Reply, Vm};
use tafl_world::{Changes, Move, Pending, RowId, World};

use crate::game::Game;
use crate::log::{Digest, Entry, Event, Log, Probe, Rules};
use crate::setup::Setup;

/// A match in progress: a game's scripts, a world, and every move so far.
pub struct Match {
    game: Game,
    vm: Vm,
    done: Vec<Record>,
    undone: Vec<Record>,
    pub(crate) log: Log,
    /// Its rules or its world were open to change along the way.
    pub is_designed: bool,
}

/// One entry of a match's history.
#[derive(Debug)]
pub struct Record {
    /// `None` for a change made at the console.
    pub chosen: Option<Move>,
    /// The move, or the console's line, in words.
    pub words: String,
    /// It rolled dice or uncovered something, so taking it back would not be fair play.
    pub told_secrets: bool,
    /// The handlers that it ran.
    pub calls: Vec<Call>,
    /// What it showed.
    pub cues: Vec<tafl_script::Cue>,
    changes: Changes,
}

impl Match {
    /// Loads the game's scripts, runs its setup and begins the first turn.
    pub fn start(game: Game, mut setup: Setup) -> Result<Self, Diagnostics> {
        setup.follow_renames(&game);
        let world = setup.world(&game).map_err(|error| Diagnostic::error("bad-setup", error.to_string()))?;
        let log =
            Log { setup, start: Digest::default(), entries: Vec::new(), rules: vec![Rules::of(&game.content.scope)] };
        let mut live = Self::resume(game, world, log)?;
        live.vm.start()?;
        live.vm.with_world(World::forget);
        live.log.start = Digest(live.vm.world().digest());
        Ok(live)
    }

    pub(crate) fn resume(game: Game, world: World, log: Log) -> Result<Self, Diagnostics> {
        Ok(Self { vm: watched_vm(&game, world)?, game, done: Vec::new(), undone: Vec::new(), log, is_designed: false })
    }

    /// Takes over the history of the match that this one was loaded from, if loading changed nothing.
    pub(crate) fn inherit_history(&mut self, earlier: Self) {
        if self.vm.world().digest() == earlier.vm.world().digest() {
            self.done = earlier.done;
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn setup(&self) -> &Setup {
        &self.log.setup
    }

    /// For everything that only asks: the world, legal moves, views and cues.
    pub fn vm(&self) -> &Vm {
        &self.vm
    }

    pub fn history(&self) -> &[Record] {
        &self.done
    }

    /// What has been undone, the next to redo first.
    pub fn future(&self) -> impl ExactSizeIterator<Item = &Record> {
        self.undone.iter().rev()
    }

    /// Checks a move and makes it. If that fails, the match is as it was.
    pub fn play(&mut self, chosen: &Move) -> Result<(), MoveError> {
        let chosen = &renamed(&self.game, chosen);
        let words = self.words(chosen);
        self.vm.take_calls();
        let (result, cues) = self.vm.cues_of(|| self.vm.play(chosen));
        match &result {
            Ok(()) => {
                self.remember(Some(chosen.clone()), words, cues);
                self.note(Event::Move(chosen.clone()), None);
            }
            Err(MoveError::Fault(fault)) => self.note(Event::Move(chosen.clone()), Some(fault)),
            Err(MoveError::Illegal(_)) => {}
        }
        result
    }

    pub fn words(&self, chosen: &Move) -> String {
        let world = self.vm.world();
        let targets = chosen.targets.iter().map(|target| match *target {
            tafl_world::Target::Cell(cell) => format!(" {}", world.cell_words(cell)),
            tafl_world::Target::Entity(id) => format!(" {}", world.words(&tafl_world::Value::Entity(id))),
            tafl_world::Target::Row(row) => format!(" {}", row.id()),
            tafl_world::Target::Text(text) => format!(" {:?}", text.as_str()),
        });
        format!("seat {}: {}{}", chosen.seat.number(), chosen.action.id(), targets.collect::<String>())
    }

    /// Runs console input, whose first line has the number `line`, as one entry of the history.
    pub fn evaluate(&mut self, source: &str, line: usize) -> Result<Reply, Diagnostic> {
        let refuse = |_: &_| Err("the console cannot start another match".to_owned());
        let failures = self.vm.console_moves().1;
        self.vm.take_calls();
        let reply = self.vm.evaluate(source, line, Rc::new(refuse));
        let has_changed = self.vm.world().journal_length() > 0;
        if has_changed {
            self.remember(None, source.trim().into(), Vec::new());
            self.is_designed = true;
        }
        // A statement may have set a variable that a later line uses, even if it then failed.
        let only_reads = source.trim_start().starts_with('=') && !source.contains(['(', '{', '"', '\'']);
        if has_changed || !(only_reads || matches!(reply, Ok(Reply::Unfinished))) {
            let fault = reply.as_ref().err().filter(|_| self.vm.console_moves().1 > failures);
            self.note(Event::Console { source: source.into(), line }, fault);
        }
        reply
    }

    /// Asks the scripts something. A failure is logged, so that the match's replay reproduces it.
    pub fn probe(&mut self, probe: &Probe) -> Result<(), Diagnostic> {
        let result = match probe.clone() {
            Probe::Bot { row: Some(row), mut dice } => self.vm.bot_move(row, &mut dice).map(drop),
            Probe::Bot { row: None, mut dice } => self.vm.random_move(&mut dice).map(drop),
            Probe::Screen => self.vm.try_screen(),
            Probe::Search { seed, moves } => {
                let (vm, mark, seat) =
                    (&self.vm, self.vm.world().mark(), self.vm.world().seat_to_move().unwrap_or(tafl_world::Seat(0)));
                let result = vm.unobserved(|| {
                    vm.legal_moves()?;
                    vm.imagine(seat, seed)?;
                    for chosen in &moves {
                        if let Err(MoveError::Fault(fault)) = vm.play(chosen) {
                            return Err(fault);
                        }
                    }
                    vm.legal_moves()?;
                    if vm.world().outcome().is_none() {
                        vm.evaluate_seats()?;
                        vm.random_move(&mut tafl_world::Dice::new(0, 0))?;
                    }
                    Ok(())
                });
                vm.with_world(|world| world.rollback(mark));
                result
            }
        };
        result.inspect_err(|fault| self.note(Event::Probe { probe: probe.clone() }, Some(fault)))
    }

    fn remember(&mut self, chosen: Option<Move>, words: String, cues: Vec<tafl_script::Cue>) {
        let (told_secrets, calls) = (self.vm.world().journal_tells_secrets(), self.vm.take_calls());
        self.done.push(Record {
            chosen,
            words,
            told_secrets,
            calls,
            cues,
            changes: self.vm.with_world(World::take_changes),
        });
        self.undone.clear();
    }

    fn note(&mut self, event: Event, fault: Option<&Diagnostic>) {
        self.log.push(Entry {
            event,
            digest: Digest(self.vm.world().digest()),
            fault: fault.map(|fault| fault.message.clone()),
        });
    }

    /// Takes back the last entry. It cannot if there is none, or if it would bring back a row that a reload removed.
    pub fn undo(&mut self) -> bool {
        travel(&self.vm, &mut self.done, &mut self.undone).then(|| self.note(Event::Undo, None)).is_some()
    }

    pub fn redo(&mut self) -> bool {
        travel(&self.vm, &mut self.undone, &mut self.done).then(|| self.note(Event::Redo, None)).is_some()
    }

    /// What the entry at `index` changed, counting on through `future`.
    pub fn changes_of(&self, index: usize) -> Vec<String> {
        let mut world = self.vm.world().clone();
        let back = self.done.iter().skip(index).rev();
        let ahead = self.future().take((index + 1).saturating_sub(self.done.len()));
        let mut way: Vec<_> = back.chain(ahead).collect();
        let Some(last) = way.pop() else { return Vec::new() };
        way.iter().for_each(|record| world.revert(&mut record.changes.clone()));
        let near = world.clone();
        world.revert(&mut last.changes.clone());
        if index < self.done.len() { world.differences(&near) } else { near.differences(&world) }
    }

    /// Swaps in the content and scripts of `mods`, with every piece where it is. On any error nothing changes.
    /// A broken add-on that the match does not use stays out of it; its errors are returned.
    pub fn reload(&mut self, mods: &Mods) -> Result<Diagnostics, Diagnostics> {
        let (id, used) = (self.game.id(), self.game.content.scope.mods.clone());
        // A mod that has been set aside must not leave the match in silence.
        let is_lost = |id: Name| mods.get(&id).is_none() && !mods.disabled.contains(&id);
        if mods.problems.has_errors() && used.iter().any(|used| is_lost(used.id())) {
            return Err(mods.problems.clone());
        }
        let Err(problems) = Game::load(mods, &id).and_then(|game| self.switch_to(game)) else {
            return Ok(Diagnostics::default());
        };
        let newcomers: Vec<_> =
            mods.iter().map(|other| other.id()).filter(|id| used.iter().all(|used| used.id() != *id)).collect();
        let could_help = mods
            .scope(self.game.content.scope.focus)
            .is_ok_and(|scope| newcomers.iter().any(|id| scope.is_active(*id)));
        let keeps_all = |(game, _): &(Game, _)| {
            used.iter().all(|used| mods.get(&used.id()).is_none() || game.content.scope.get(&used.id()).is_some())
        };
        let (game, set_aside) =
            could_help.then(|| Game::load_what_works(mods, &id).ok().filter(keeps_all)).flatten().ok_or(problems)?;
        self.switch_to(game).map(|()| set_aside)
    }

    pub(crate) fn switch_to(&mut self, game: Game) -> Result<(), Diagnostics> {
        let vm = watched_vm(&game, self.vm.world().clone())?;
        follow_renames(&vm);
        check_whole(&vm, Some(&self.game), "put it back, or start a new match")?;
        vm.inherit_console(&self.vm);
        let rules = self.log.add_rules(Rules::of(&game.content.scope));
        (self.game, self.vm) = (game, vm);
        self.note(Event::Reload { rules }, None);
        Ok(())
    }

    /// Takes up a world that was saved under other rules: renames its rows, and runs the `migrations`.
    pub(crate) fn migrate(&mut self, migrations: Vec<Name>) -> Result<(), Diagnostics> {
        follow_renames(&self.vm);
        migrations.iter().try_for_each(|script| self.vm.run_script(*script))?;
        check_whole(&self.vm, None, "give the row that took its place `_was`, or mend the save in a migration")?;
        self.vm.with_world(World::forget);
        self.log.rules.push(Rules::of(&self.game.content.scope));
        self.note(Event::Load { rules: self.log.rules.len() - 1, migrations }, None);
        Ok(())
    }
}

fn watched_vm(game: &Game, world: World) -> Result<Vm, Diagnostics> {
    let vm = Vm::load_traced(game.content.clone())?;
    vm.watch(true);
    vm.set_world(world);
    Ok(vm)
}

pub(crate) fn today(content: &tafl_content::Content, row: RowId) -> RowId {
    content.row(row.0).map_or(row, |row| RowId(row.path))
}

fn renamed(game: &Game, chosen: &Move) -> Move {
    let mut chosen = Move { action: today(&game.content, chosen.action), ..chosen.clone() };
    for target in &mut chosen.targets {
        if let tafl_world::Target::Row(row) = target {
            *row = today(&game.content, *row);
        }
    }
    chosen
}

/// Tells whether every row that the world names exists.
fn follow_renames(vm: &Vm) -> bool {
    let (content, rows) = (vm.content(), vm.world().rows_in_use());
    if rows.iter().any(|row| today(content, *row) != *row) {
        vm.with_world(|world| world.rename_rows(|row| today(content, row)));
    }
    rows.iter().all(|row| content.row(row.0).is_some())
}

fn travel(vm: &Vm, from: &mut Vec<Record>, to: &mut Vec<Record>) -> bool {
    let Some(record) = from.last_mut() else { return false };
    vm.with_world(|world| world.revert(&mut record.changes));
    let is_whole = follow_renames(vm);
    if is_whole {
        to.extend(from.pop());
    } else {
        vm.with_world(|world| world.revert(&mut record.changes));
    }
    is_whole
}

/// Refuses a world that names rows or steps which the VM lacks.
fn check_whole(vm: &Vm, old: Option<&Game>, remedy: &str) -> Result<(), Diagnostics> {
    let mut problems = Diagnostics::default();
    for row in vm.world().rows_in_use().into_iter().filter(|row| vm.content().row(row.0).is_none()) {
        let problem =
            Diagnostic::error("row-in-use", format!("the row `{}` is gone, but this match still uses it", row.0));
        let place = old.and_then(|old| old.content.row(row.0)).map(|old| format!("it was defined at {}", old.place));
        problems.push(place.into_iter().fold(problem.hint(remedy), Diagnostic::note));
    }
    for pending in vm.world().pending() {
        if let Pending::Step { name, .. } = pending
            && !vm.has_step(*name)
        {
            problems.push(
                Diagnostic::error("row-in-use", format!("the step `{name}` is gone, but it is pending"))
                    .hint("put it back"),
            );
        }
    }
    if problems.is_empty() { Ok(()) } else { Err(problems) }
}
