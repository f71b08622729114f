//! Plays generated calls of the Lua API against a match, and checks what must hold whatever a script does.
//! The tests give it bytes from fixed seeds, and `fuzz/api.rs` lets libFuzzer choose them.

mod declarations;
mod lines;

use tafl_content::{Diagnostic, Mods};
use tafl_lab::Bot;
use tafl_play::{Archive, Game, Limit, Match, MoveError, Playback, Setup};
use tafl_world::Dice;

pub use self::declarations::Declarations;
use self::lines::Writer;

/// How many lines of a session ran to their end, and how many failed.
#[derive(Default)]
pub struct Tally {
    pub passed: usize,
    pub failed: usize,
}

struct Session<'a> {
    mods: &'a Mods,
    live: Match,
    dice: Dice,
    /// A replay would run with all the memory and time that it wants, and so go another way.
    is_repeatable: bool,
    /// What has been done, for the report of a failure.
    story: String,
    tally: Tally,
}

/// `mods` has the game `yard`.
pub fn play(mods: &Mods, game: &Game, declarations: &Declarations, bytes: &[u8]) -> Tally {
    let live = Match::start(game.clone(), Setup::new(game, 2, 1)).unwrap();
    let (dice, tally) = (Dice::new(1, 1), Tally::default());
    let mut session = Session { mods, live, dice, is_repeatable: true, story: String::new(), tally };
    let mut writer = Writer::new(declarations, bytes);
    session.evaluate("v1, v2, v3, v4 = world:actor(1), board, {}, false");
    while !writer.is_spent() {
        session.step(&mut writer);
    }
    session.check_save();
    session.check_replay();
    session.tally
}

impl Session<'_> {
    fn step(&mut self, writer: &mut Writer) {
        match writer.below(40) {
            1 => self.undo_and_redo(),
            2 => self.make_a_move(Bot::Random),
            3 => self.make_a_move([Bot::Mcts(2), Bot::Counted(3)][writer.below(2)]),
            4 => self.starve_a_move(writer.below(64) as u64),
            5 => self.look(),
            6 => self.check_save(),
            7 if writer.below(4) == 0 => self.reload(),
            8 => self.limit_memory(200 << writer.below(14)),
            _ => self.evaluate(&writer.statement()),
        }
        self.live.vm().take_cues();
    }

    fn digest(&self) -> u64 {
        self.live.vm().world().digest()
    }

    fn tell(&mut self, deed: &str) {
        self.story += &format!("{deed}\n");
    }

    #[track_caller]
    fn expect(&self, holds: bool, what: &str) {
        assert!(holds, "{what}, after:\n{}", self.story);
    }

    fn note(&mut self, fault: &Diagnostic) {
        self.expect(!fault.message.contains("a fault in Tafl itself"), "the engine panicked");
        self.is_repeatable &= !fault.message.contains("ran for too long");
    }

    fn evaluate(&mut self, line: &str) {
        self.tell(line);
        let before = self.digest();
        match self.live.evaluate(line, 1) {
            Ok(_) => self.tally.passed += 1,
            Err(fault) => {
                self.note(&fault);
                self.expect(self.digest() == before, "a failed line changed the match");
                self.tally.failed += 1;
            }
        }
    }

    fn undo_and_redo(&mut self) {
        self.tell(":undo, :redo");
        let before = self.digest();
        if self.live.undo() {
            let is_redone = self.live.redo();
            self.expect(is_redone && self.digest() == before, "undo and redo changed the match");
        }
    }

    /// What a bot or a view does to Lua's variables is not recorded.
    fn outside_the_record<T>(
        &mut self,
        deed: &str,
        work: impl FnOnce(&mut Self) -> Result<T, Diagnostic>,
    ) -> Option<T> {
        self.tell(deed);
        self.is_repeatable &= !self.story.contains("HOOKS");
        let before = self.digest();
        let result = work(self).map_err(|fault| self.note(&fault)).ok();
        self.expect(self.digest() == before, "looking changed the match");
        result
    }

    fn make_a_move(&mut self, bot: Bot) {
        if self.live.vm().world().outcome().is_some() {
            return;
        }
        let chosen = self.outside_the_record(&format!("{bot:?} moves"), |it| bot.choose(it.live.vm(), &mut it.dice));
        let before = self.digest();
        if let Some(Err(error)) = chosen.map(|chosen| self.live.play(&chosen)) {
            if let MoveError::Fault(fault) = error {
                self.note(&fault);
            }
            self.expect(self.digest() == before, "a failed move changed the match");
        }
    }

    fn starve_a_move(&mut self, allocations: u64) {
        self.outside_the_record(&format!("a move with {allocations} allocations"), |it| {
            let vm = it.live.vm();
            let (chosen, start) = (vm.random_move(&mut it.dice)?, vm.world().checkpoint());
            vm.play_within(&chosen, Limit::Allocations(allocations))?;
            vm.with_world(|world| world.rollback(start));
            Ok(())
        });
    }

    fn look(&mut self) {
        self.outside_the_record("the screen", |it| it.live.vm().try_screen().map(|()| it.live.vm().picture()));
        self.outside_the_record("a seat's view", |it| it.live.screen(tafl_world::Seat(0)));
    }

    fn reload(&mut self) {
        self.tell(":reload");
        let before = self.digest();
        let is_reloaded = self.live.reload(self.mods).is_ok();
        self.expect(is_reloaded && self.digest() == before, "a reload of the same files changed the match");
    }

    fn limit_memory(&mut self, spare: usize) {
        self.tell(&format!("{spare} more bytes of memory"));
        self.is_repeatable = false;
        self.live.vm().limit_memory(self.live.vm().memory() + spare);
    }

    fn check_save(&mut self) {
        let save = Archive::from_bytes("save", &self.live.save().to_bytes());
        match save.map_err(Into::into).and_then(|save| Match::load(self.mods, save)) {
            Ok(loaded) => self.expect(loaded.vm().world().digest() == self.digest(), "the save is another match"),
            Err(problems) => self.expect(false, &format!("the save does not load: {problems}")),
        }
    }

    fn check_replay(&self) {
        if self.is_repeatable {
            let result = Playback::new(self.live.replay()).and_then(|mut playback| playback.finish());
            self.expect(result.is_ok(), &format!("the replay does not verify: {result:?}"));
        }
    }
}
