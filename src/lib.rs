//! Tafl's matches in another Rust program. Seats count from 1.
//!
//! ```
//! let engine = tafl::Engine::new(&[])?;
//! let mut game = engine.start("tic_tac_toe", 2, 42)?;
//!
//! let centre = game.legal_moves()?.remove(4);
//! assert_eq!(centre.to_string(), "seat 1: mark (1,1)");
//! game.play(&centre)?;
//! assert_eq!(game.picture(), "...\n.x.\n...");
//! assert!(game.screen(2)?.contains(r#""may_move":true"#));
//!
//! let mut game = engine.load(&game.save())?;
//! while game.seat_to_move().is_some() {
//!     let chosen = game.bot_move("mcts")?;
//!     game.play(&chosen)?;
//! }
//! assert!(game.outcome().is_some_and(|outcome| outcome.is_draw));
//! # Ok::<(), tafl::Error>(())
//! ```

mod embedded;

use std::fmt;
use std::path::Path;

use tafl_content::{Edition, Mods, Package, STANDARD_RULES};
use tafl_play::{Archive, Game, Reply, Setup};

/// The program `tafl` itself, with this process's arguments.
pub fn run_command_line() -> std::process::ExitCode {
    tafl_cli::main(embedded::builtin())
}

/// What went wrong, in the words that the command line would use.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

fn error(cause: impl ToString) -> Error {
    Error(cause.to_string())
}

/// The base games and some mods. It reads nothing from the user's folders, and can be shared between threads.
pub struct Engine(Mods);

impl Engine {
    /// Each of `mods` is a mod's folder or zip.
    pub fn new(mods: &[&Path]) -> Result<Self, Error> {
        let (builtin, extra) = (embedded::builtin(), mods.iter().map(|path| Package::open(path)));
        let mods = Mods::new(vec![builtin.mods, extra.collect::<Result<_, _>>().map_err(error)?], builtin.library);
        if mods.problems.has_errors() { Err(error(mods.problems)) } else { Ok(Self(mods)) }
    }

    /// Their ids.
    pub fn games(&self) -> Vec<String> {
        self.0.games().map(|id| id.to_string()).collect()
    }

    /// With every option at its default, or drawn from the seed.
    pub fn start(&self, game: &str, players: usize, seed: u64) -> Result<Match, Error> {
        self.start_with(game, players, seed, &[])
    }

    /// Each option is an id and a row's id or a number.
    pub fn start_with(&self, game: &str, players: usize, seed: u64, options: &[(&str, &str)]) -> Result<Match, Error> {
        self.start_under(game, STANDARD_RULES, players, seed, options)
    }

    /// Like [`Engine::start_with`], under one of the game's rule sets, such as `classic`.
    pub fn start_under(
        &self,
        game: &str,
        rule_set: &str,
        players: usize,
        seed: u64,
        options: &[(&str, &str)],
    ) -> Result<Match, Error> {
        let game = Game::load(&self.0, Edition::new(game, Some(rule_set))).map_err(error)?;
        let mut setup = Setup::new(&game, players, seed);
        options.iter().try_for_each(|(id, value)| setup.choose(&game, None, id, value)).map_err(error)?;
        tafl_play::Match::start(game, setup).map(Match::new).map_err(error)
    }

    /// Continues what [`Match::save`] gave, or the bytes of a `.taflsave` file.
    pub fn load(&self, save: &[u8]) -> Result<Match, Error> {
        tafl_play::Match::load(&self.0, Archive::from_bytes("the save", save).map_err(error)?)
            .map(Match::new)
            .map_err(error)
    }
}

/// A match in progress. It stays on the thread that made it.
pub struct Match {
    live: tafl_play::Match,
    bot_dice: tafl_world::Dice,
}

/// A seat, an action and its targets. It prints as words.
#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    chosen: tafl_world::Move,
    words: String,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words)
    }
}

/// How a match ended. With no winners and no draw, everyone has lost.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    pub winners: Vec<usize>,
    pub is_draw: bool,
    pub reason: String,
}

impl Match {
    fn new(live: tafl_play::Match) -> Self {
        live.vm().watch(false);
        Self { bot_dice: tafl_lab::bot_dice(live.setup().seed), live }
    }

    fn described(&self, chosen: tafl_world::Move) -> Move {
        Move { words: self.live.words(&chosen), chosen }
    }

    /// `None` once the match is over.
    pub fn seat_to_move(&self) -> Option<usize> {
        self.live.vm().world().seat_to_move().map(|seat| seat.index() + 1)
    }

    pub fn legal_moves(&self) -> Result<Vec<Move>, Error> {
        Ok(self.live.vm().legal_moves().map_err(error)?.into_iter().map(|chosen| self.described(chosen)).collect())
    }

    /// What a bot would play: `random`, `thinker`, `thinker:ITERATIONS`, `thinker:normal` or another level, `mcts`,
    /// `mcts:ITERATIONS`, or the id of one of the game's own.
    pub fn bot_move(&mut self, bot: &str) -> Result<Move, Error> {
        self.seat_to_move().ok_or_else(|| error("the match is over"))?;
        let chosen =
            tafl_lab::Bot::named(self.live.game(), bot).map_err(error)?.choose(self.live.vm(), &mut self.bot_dice);
        Ok(self.described(chosen.map_err(error)?))
    }

    /// If the move is illegal or a script fails, the match is as it was.
    pub fn play(&mut self, chosen: &Move) -> Result<(), Error> {
        self.live.vm().take_cues();
        self.live.play(&chosen.chosen).map_err(error)
    }

    /// Takes back the last move, and tells whether there was one.
    pub fn undo(&mut self) -> bool {
        self.live.undo()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let winners = |seats: tafl_world::Seats| seats.iter().map(|seat| seat.index() + 1).collect();
        self.live.vm().world().outcome().map(|end| Outcome {
            winners: winners(end.winners),
            is_draw: end.draw,
            reason: end.reason.to_string(),
        })
    }

    /// The main board as text.
    pub fn picture(&self) -> String {
        self.live.vm().picture()
    }

    /// All that a seat sees and may do, as the line of JSON that the console's `=screen(SEAT)` prints. Cues and the
    /// log are kept from the first call on, since they slow a match down.
    pub fn screen(&self, seat: usize) -> Result<String, Error> {
        let found = self.live.vm().world().seats().find(|own| own.index() + 1 == seat);
        let seat = found.ok_or_else(|| error(format!("this match has no seat {seat}")))?;
        self.live.vm().watch(true);
        self.live.screen(seat).map_err(error)
    }

    /// A Lua expression's value in words, as at the prompt of `tafl console`.
    pub fn evaluate(&mut self, expression: &str) -> Result<String, Error> {
        match self.live.evaluate(&format!("={expression}"), 1).map_err(error)? {
            Reply::Done(words) => Ok(words.unwrap_or_default()),
            Reply::Unfinished => Err(error("the expression is not finished")),
        }
    }

    /// The bytes of a `.taflsave` file, which `tafl replay` can run too.
    pub fn save(&self) -> Vec<u8> {
        self.live.save().to_bytes()
    }

    /// Like [`Match::save`], but it refuses a match too large for [`Engine::load`].
    pub fn try_save(&self) -> Result<Vec<u8>, Error> {
        self.live.save().to_checked_bytes("the save").map_err(error)
    }

    /// The warnings since this was last asked, such as that a loaded save stores a field which its mod no longer has.
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.live.vm().take_warnings().iter().map(ToString::to_string).collect()
    }
}
