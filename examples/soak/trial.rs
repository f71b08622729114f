//! One match, played twice with the same moves. One of the two is left in peace, and they must stay the same.

use tafl_lab::Bot;
use tafl_play::{Archive, Limit, Match, MoveError, Playback, SeatSession, Setup, Sight};
use tafl_world::{Dice, Move, Seat, World};

use crate::stack::Stack;
use crate::{MOVES, Tally};

const MOST_MOVES: u64 = 600;

type Verdict<T = ()> = Result<T, String>;
type Mischief<'a> = fn(&mut Trial<'a>, &Move) -> Verdict;

pub struct Trial<'a> {
    stack: Stack,
    calm: Match,
    troubled: Match,
    chance: Dice,
    /// A number has been changed at random, so a script may well fail.
    is_edited: bool,
    tally: &'a Tally,
}

impl<'a> Trial<'a> {
    pub fn start(stack: Stack, seed: u64, tally: &'a Tally) -> Verdict<Self> {
        let (game, mut chance) = (&stack.game, Dice::new(seed, 78));
        let setup = Setup::new(game, game.player_counts[chance.index(game.player_counts.len())], seed);
        let start = || Match::start_quietly(game.clone(), setup.clone()).map_err(words);
        Ok(Self { calm: start()?, troubled: start()?, stack, chance, is_edited: false, tally })
    }

    pub fn run(mut self) -> Verdict {
        // Each with the number of moves that pass between two, on average.
        let mischiefs: [(&str, usize, Mischief<'a>); 8] = [
            ("looks at a seat's view", 100, Self::look_for_a_leak),
            ("moves stopped halfway", 20, Self::stop_halfway),
            ("undos", 60, Self::undo_and_redo),
            ("saves and loads", 1_000, Self::save_and_load),
            ("reloads of the same files", 2_000, |trial, _| {
                trial.troubled.reload(&trial.stack.mods).map(drop).map_err(words)
            }),
            ("reloads of broken files", 2_000, Self::reload_broken_files),
            ("reloads of a failing handler", 2_000, Self::sabotage),
            ("reloads of an edited number", 1_000, Self::edit),
        ];
        let (mut bot_dice, plays_well, mut moves) =
            (tafl_lab::bot_dice(self.chance.bits()), self.chance.index(3) == 0, 0);
        while let Some(seat) = seat_to_move(&self.calm).filter(|_| moves < MOST_MOVES) {
            let bot = if plays_well && self.chance.index(4) > 0 {
                Bot::default_for(self.calm.game(), seat)
            } else {
                Bot::Random
            };
            let chosen = match bot.choose(self.calm.vm(), &mut bot_dice) {
                Ok(chosen) => chosen,
                Err(fault) => return self.end_in(fault, moves),
            };
            let due = mischiefs.iter().find(|(_, rarity, _)| self.chance.index(*rarity) == 0);
            if let Some((name, _, mischief)) = due {
                let rules = self.calm.game().content.clone();
                self.tally.add(name, 1);
                mischief(&mut self, &chosen)
                    .and_then(|()| self.compare())
                    .map_err(|why| format!("{name}, before move {moves}: {why}"))?;
                if !std::sync::Arc::ptr_eq(&rules, &self.calm.game().content) {
                    continue;
                }
            }
            let [calm, troubled] = [&mut self.calm, &mut self.troubled].map(|live| {
                live.vm().take_cues();
                live.play(&chosen).map_err(words)
            });
            if calm.is_ok() != troubled.is_ok() {
                return Err(format!("desync in move {moves}: {calm:?} and {troubled:?}"));
            }
            self.compare().map_err(|why| format!("in move {moves}: {why}"))?;
            if let Err(fault) = calm {
                return self.end_in(fault, moves);
            }
            moves += 1;
        }
        self.verify_replay(moves)
    }

    fn end_in(self, fault: impl ToString, moves: u64) -> Verdict {
        if !self.is_edited {
            return Err(format!("move {moves} fails: {}", fault.to_string()));
        }
        self.tally.add("matches that an edited number has broken", 1);
        self.verify_replay(moves)
    }

    fn verify_replay(self, moves: u64) -> Verdict {
        self.tally.add(MOVES, moves);
        self.tally.add("matches, each replayed", 1);
        let mut playback = Playback::new(reread(self.troubled.replay())?).map_err(words)?;
        playback.finish().map_err(|problems| format!("its replay: {problems}"))?;
        let [replayed, played] = [&playback.live, &self.calm].map(|live| live.vm().world().digest());
        if replayed == played { Ok(()) } else { Err("desync: its replay ends elsewhere".into()) }
    }

    fn compare(&self) -> Verdict {
        let [calm, troubled] = [&self.calm, &self.troubled].map(|live| live.vm().with_world(World::fingerprint));
        if calm == troubled { Ok(()) } else { Err("desync".into()) }
    }

    /// As `tafl check --play` does. Only strict sight promises that there is none, and only with the game's own numbers.
    fn look_for_a_leak(&mut self, _: &Move) -> Verdict {
        let (live, seats) = (&self.troubled, self.troubled.setup().seats.len());
        let anyone = Seat(self.chance.index(seats) as u8);
        let seat = seat_to_move(live).filter(|_| self.chance.index(2) == 0).unwrap_or(anyone);
        let mut session = SeatSession::new(seat);
        session.view(live);
        if self.is_edited {
            return Ok(());
        }
        if let Some(fault) = session.view_faults().first() {
            return Err(format!("a view fails: {fault}"));
        }
        let has_secrets = Sight { content: live.vm().content(), world: &live.vm().world() }.hides_anything_from(seat);
        if !(has_secrets && live.vm().has_strict_sight()) {
            return Ok(());
        }
        self.tally.add("looks for a leak among real secrets", 1);
        tafl_lab::leaks_to(live, seat, &mut self.chance)
            .first()
            .map_or(Ok(()), |leak| Err(format!("seat {}: {leak}", seat.number())))
    }

    /// It runs out of instructions or of memory at some point, if it gets that far.
    fn stop_halfway(&mut self, chosen: &Move) -> Verdict {
        let (vm, scale) = (self.troubled.vm(), 4 << self.chance.index(12));
        let point = self.chance.index(scale);
        let limit = if self.chance.index(2) == 0 {
            Limit::Instructions(1 + point as i64)
        } else {
            Limit::Allocations(point as u64 / 20)
        };
        let checkpoint = vm.world().checkpoint();
        match vm.play_within(chosen, limit) {
            Ok(()) => vm.with_world(|world| world.rollback(checkpoint)),
            Err(_) => self.tally.add("errors injected", 1),
        }
        Ok(())
    }

    fn undo_and_redo(&mut self, _: &Move) -> Verdict {
        let undone = (0..=self.chance.index(10)).take_while(|_| self.troubled.undo()).count();
        if (0..undone).all(|_| self.troubled.redo()) { Ok(()) } else { Err("it cannot be redone".into()) }
    }

    fn save_and_load(&mut self, _: &Move) -> Verdict {
        self.troubled = Match::load(&self.stack.mods, reread(self.troubled.save())?).map_err(words)?;
        Ok(())
    }

    fn reload_broken_files(&mut self, _: &Move) -> Verdict {
        let flaws = [
            ("init.lua", "if then"),
            ("init.lua", "error('at once')"),
            ("data/a.toml", "[patch"),
            ("data/a.toml", "core.nothing.a = {}"),
        ];
        let (path, text) = flaws[self.chance.index(flaws.len())];
        let (Ok(errors) | Err(errors)) = self.troubled.reload(&self.stack.with("broken", path, text));
        if errors.has_errors() { Ok(()) } else { Err(format!("`{text}` was loaded")) }
    }

    /// The handler fails after the whole action, and after writes of its own.
    fn sabotage(&mut self, chosen: &Move) -> Verdict {
        const HANDLER: &str =
            "tafl.on('action_end', function(ctx) ctx.dice:roll(6) tafl.vars.n = 1 error('sabotage') end)";
        self.troubled.reload(&self.stack.with("saboteur", "init.lua", HANDLER)).map_err(words)?;
        match self.troubled.play(chosen) {
            Err(MoveError::Fault(_)) => self.tally.add("errors injected", 1),
            Err(illegal) => return Err(words(illegal)),
            // An answer to a poll runs nothing yet.
            Ok(()) => drop(self.troubled.undo()),
        }
        self.troubled.reload(&self.stack.mods).map(drop).map_err(words)
    }

    /// Both matches take it up, or neither does.
    fn edit(&mut self, _: &Move) -> Verdict {
        let Some(mods) = self.stack.edited(&mut self.chance) else { return Ok(()) };
        let Ok(game) = tafl_play::Game::load(&mods, self.stack.game.edition()) else { return Ok(()) };
        match [&mut self.calm, &mut self.troubled].map(|live| live.switch_to(game.clone()).is_ok()) {
            [true, true] => (self.stack, self.is_edited) = (Stack { mods, game }, true),
            [false, false] => {}
            _ => return Err("desync: only one has taken it up".into()),
        }
        Ok(())
    }
}

fn seat_to_move(live: &Match) -> Option<Seat> {
    live.vm().world().seat_to_move()
}

fn reread(archive: Archive) -> Verdict<Archive> {
    Archive::from_bytes("the match", &archive.to_bytes()).map_err(words)
}

fn words(problem: impl ToString) -> String {
    problem.to_string()
}
