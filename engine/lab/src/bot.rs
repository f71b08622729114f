use std::time::Duration;

use tafl_content::{Diagnostic, Name, suggest};
use tafl_play::{Game, Match, Probe, Vm};
use tafl_seat::Text;
use tafl_world::{Dice, Move, RowId, Seat};

use crate::progress::Progress;
use crate::search::{self, Search};

/// Something that chooses moves. All but a script can play every game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bot {
    /// Any legal move.
    Random,
    /// Thinker, with this many iterations a move.
    Counted(u32),
    /// Thinker against the clock, so its moves do not repeat.
    Timed(Level),
    /// The plain tree search, with this many iterations a move.
    Mcts(u32),
    /// A row of `core.bots`.
    Script(RowId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Level {
    Easy,
    Normal,
    Hard,
}

impl Level {
    const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    fn time(self) -> Duration {
        Duration::from_millis(match self {
            Self::Easy => 200,
            Self::Normal => 800,
            Self::Hard => 4_000,
        })
    }
}

const RANDOM: &str = "random";
const MCTS: &str = "mcts";
const THINKER: &str = "thinker";
const USUAL_ITERATIONS: u32 = 1_000;

impl Bot {
    pub const MCTS: Self = Self::Mcts(USUAL_ITERATIONS);

    /// The game's best quick bot for a seat.
    pub fn default_for(game: &Game, seat: Seat) -> Self {
        game.default_bot(seat).map_or(Self::Random, Self::Script)
    }

    /// For a seat among people. A game with no bot of its own deserves a better rival than chance.
    pub fn usual_for(game: &Game, seat: Seat) -> Self {
        game.default_bot(seat).map_or(Self::Timed(Level::Normal), Self::Script)
    }

    /// Those that a setup offers, with their names in English.
    pub fn on_offer(game: &Game) -> Vec<(Self, Text)> {
        let own = game.bots().map(|row| (Self::Script(RowId(row.path)), Text::plain(row.name())));
        let general = [
            (Self::Timed(Level::Easy), Text::plain("Thinker: easy")),
            (Self::Timed(Level::Normal), Text::plain("Thinker: normal")),
            (Self::Timed(Level::Hard), Text::plain("Thinker: hard")),
            (Self::Random, Text::plain("Random")),
        ];
        own.chain(general).collect()
    }

    /// The one that a match's setup names for a seat; `None` is a human.
    pub fn at(live: &Match, seat: Seat) -> Option<Self> {
        let name = live.setup().seats.get(seat.index())?.bot?;
        Some(match Self::named(live.game(), &name) {
            // That is Thinker in a save of the first release.
            _ if name == MCTS => Self::Timed(Level::Normal),
            named => named.unwrap_or(Self::default_for(live.game(), seat)),
        })
    }

    /// Reads `random`, `thinker`, `thinker:ITERATIONS`, `thinker:LEVEL`, `mcts`, `mcts:ITERATIONS` or a row's id.
    pub fn named(game: &Game, name: &str) -> Result<Self, String> {
        const MOST_ITERATIONS: u32 = 1_000_000;
        let iterations = |search: &str, count: &str, otherwise: &str| {
            let count = count.parse().ok().filter(|count| (1..=MOST_ITERATIONS).contains(count));
            count.ok_or(format!("`{name}`: `{search}:` takes from 1 to {MOST_ITERATIONS} iterations{otherwise}"))
        };
        let rows = || game.bots().chain(game.content.rows_of("core.bots"));
        match (name, name.split_once(':'), rows().find(|row| row.id == name)) {
            (RANDOM, ..) => Ok(Self::Random),
            (MCTS, ..) => Ok(Self::MCTS),
            (_, Some((MCTS, count)), _) => iterations(MCTS, count, "").map(Self::Mcts),
            // A game may have had a bot called `thinker` before the engine did.
            (.., Some(row)) => Ok(Self::Script(RowId(row.path))),
            (THINKER, ..) => Ok(Self::Counted(USUAL_ITERATIONS)),
            (_, Some((THINKER, effort)), _) => match Level::ALL.into_iter().find(|level| level.id() == effort) {
                Some(level) => Ok(Self::Timed(level)),
                None => iterations(THINKER, effort, ", or `easy`, `normal` or `hard`").map(Self::Counted),
            },
            _ => {
                let own = game.content.rows_of("core.bots").map(|row| row.id.as_str());
                let hint = suggest(name, own.chain([RANDOM, MCTS, THINKER])).unwrap_or_default();
                Err(format!("`{}` has no bot `{name}`; {hint}", game.id()))
            }
        }
    }

    /// Like `named`, where results must repeat.
    pub fn repeatable(game: &Game, name: &str) -> Result<Self, String> {
        match Self::named(game, name)? {
            Self::Timed(_) => Err(format!(
                "`{name}` thinks against the clock, so its results would not repeat; give iterations, as in `{THINKER}:500`"
            )),
            bot => Ok(bot),
        }
    }

    /// As `named` reads it.
    pub fn name(self) -> Name {
        match self {
            Self::Random => RANDOM.into(),
            Self::Counted(iterations) => Name::from(&format!("{THINKER}:{iterations}")),
            Self::Timed(level) => Name::from(&format!("{THINKER}:{}", level.id())),
            Self::MCTS => MCTS.into(),
            Self::Mcts(iterations) => Name::from(&format!("{MCTS}:{iterations}")),
            Self::Script(row) => row.id().into(),
        }
    }

    /// As `at` reads it.
    pub fn name_in_setup(self) -> Name {
        if self == Self::MCTS { Name::from(&format!("{MCTS}:{USUAL_ITERATIONS}")) } else { self.name() }
    }

    /// The most that one search may do.
    pub(crate) fn iterations(self) -> u32 {
        /// Even a short time is hard to beat in a quick game.
        const EASY: u32 = 30;
        match self {
            Self::Counted(iterations) | Self::Mcts(iterations) => iterations,
            Self::Timed(Level::Easy) => EASY,
            Self::Timed(_) => u32::MAX,
            Self::Random | Self::Script(_) => 0,
        }
    }

    /// For a move whose time begins now.
    pub(crate) fn progress(self) -> Progress {
        if let Self::Timed(level) = self { Progress::lasting(level.time()) } else { Progress::default() }
    }

    /// A legal move for the seat whose move it is.
    pub fn choose(self, vm: &Vm, dice: &mut Dice) -> Result<Move, Diagnostic> {
        self.choose_until(vm, dice, &mut Search::default(), &self.progress()).map_err(|(fault, _)| fault)
    }

    /// Like `choose`. Thinker goes on from what `search` has learnt, and a search is cut short once `progress` is
    /// stopped. An error comes with what shows it again.
    #[inline]
    pub fn choose_until(
        self,
        vm: &Vm,
        dice: &mut Dice,
        search: &mut Search,
        progress: &Progress,
    ) -> Result<Move, (Diagnostic, Probe)> {
        match self {
            Self::Random => search::any_move(vm, dice),
            Self::Counted(_) | Self::Timed(_) => search.choose(vm, self.iterations(), dice, progress),
            Self::Mcts(iterations) => crate::mcts::search(vm, iterations, dice, progress),
            Self::Script(row) => {
                let before = dice.clone();
                vm.bot_move(row, dice).map_err(|fault| (fault, Probe::Bot { row: Some(row), dice: before }))
            }
        }
    }
}

/// The bots' own generator for a match, so that their thinking never touches the match's dice.
pub fn bot_dice(seed: u64) -> Dice {
    const BOT_STREAM: u64 = 2;
    Dice::new(seed, BOT_STREAM)
}
