use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use tafl_content::Edition;
use tafl_play::{Game, Setup};
use tafl_world::Seat;

use crate::batch_arguments::{Merge, Report, Sim, Sweep, Tune};
use crate::failure::{Outcome, Usage};
use crate::mods::ModsAction;

const LCOV_FILE: &str = "lcov.info";

/// A data-driven modding engine for board, maze and tactics games. With no command, it opens the window.
#[derive(Parser)]
#[command(name = "tafl", version)]
pub struct Arguments {
    #[arg(skip)]
    pub mods: Vec<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

impl Arguments {
    /// Every command takes `--mod`. As one global argument, those after a command's name would replace those before it.
    pub fn grammar() -> clap::Command {
        fn with_mods(command: clap::Command) -> clap::Command {
            let help = "Also load this mod: a folder, a zip, or a folder of mods. May be repeated";
            let mods = clap::Arg::new("mod").long("mod").value_name("PATH").value_parser(clap::value_parser!(PathBuf));
            command.arg(mods.action(clap::ArgAction::Append).help(help)).mut_subcommands(with_mods)
        }
        with_mods(<Self as clap::CommandFactory>::command())
    }

    pub fn read() -> Self {
        let matches = Self::grammar().get_matches();
        let levels = std::iter::successors(Some(&matches), |level| Some(level.subcommand()?.1));
        let mods = levels.flat_map(|level| level.get_many::<PathBuf>("mod").into_iter().flatten().cloned()).collect();
        Self { mods, ..clap::FromArgMatches::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()) }
    }
}

pub fn mod_id(text: &str) -> Result<String, String> {
    tafl_content::check_name("a mod", text).map(|()| text.into()).map_err(|problem| problem.summary())
}

#[derive(Subcommand)]
pub enum Command {
    /// Open the window
    #[command(after_help = "Example: tafl play maze_race")]
    Play {
        /// Go straight to this game's setup
        game: Option<String>,
        /// The rule set that setup offers
        #[arg(long, value_name = "RULE_SET", requires = "game")]
        rules: Option<String>,
        /// The seed that setup offers
        #[arg(long)]
        seed: Option<u64>,
        /// Continue this save, or watch this replay
        #[arg(long, value_name = "FILE", conflicts_with = "game")]
        open: Option<PathBuf>,
    },
    /// Host matches that guests play in a browser, with no window
    #[command(after_help = "Example: tafl serve maze_race --players 3 --bot 3 --listen 0.0.0.0:8235")]
    Serve(crate::serve::Serve),
    /// Load and validate all mods
    #[command(after_help = "Example: tafl check --mod my_mod --play")]
    Check {
        /// Also let bots hunt for script errors: in these games, or in all
        #[arg(long, value_name = "GAME", num_args = 0..)]
        play: Option<Vec<String>>,
        /// With --play: write the lines that the bots ran as LCOV, by default to lcov.info, and print a summary
        #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = LCOV_FILE, requires = "play")]
        coverage: Option<PathBuf>,
        /// With --play: only under this rule set, in the games that have it. By default under each
        #[arg(long, value_name = "RULE_SET", requires = "play")]
        rules: Option<String>,
        /// Also warn of each text that this language, such as es, has no message for
        #[arg(long, value_name = "CODE")]
        language: Option<String>,
        /// Print the problems as JSON
        #[arg(long)]
        json: bool,
    },
    /// Print, in Fluent, the messages of a mod that a language lacks
    #[command(after_help = "Example: tafl translate dungeon de >> my_mod/locale/de.ftl")]
    Translate {
        #[arg(value_name = "MOD")]
        id: String,
        /// Such as es or pt-BR
        language: String,
    },
    /// Print a table, row or value as JSON, after merging
    #[command(after_help = "Example: tafl get maze_race.heroes.thor")]
    Get {
        #[command(flatten)]
        place: Place,
    },
    /// Print each step that made a value
    #[command(after_help = "Example: tafl blame maze_race.heroes.thor.speed")]
    Blame {
        #[command(flatten)]
        place: Place,
    },
    /// Change one value in the files, as the inspector would
    #[command(after_help = "Example: tafl set maze_race.abilities.thunder.range 5")]
    Set {
        #[command(flatten)]
        place: Place,
        /// In TOML: 5, true, '"Thor"', '["a", "b"]'
        #[arg(allow_negative_numbers = true)]
        value: String,
        #[command(flatten)]
        into: Into,
    },
    /// Print a table as CSV
    #[command(after_help = "Example: tafl export maze_race.heroes > heroes.csv")]
    Export {
        #[command(flatten)]
        place: Place,
        /// Begin with a byte order mark, and guard text that Excel would take for a number or a date
        #[arg(long)]
        excel: bool,
    },
    /// Write a CSV file's changes back into a table's TOML
    #[command(after_help = "Example: tafl import maze_race.heroes heroes.csv")]
    Import {
        #[command(flatten)]
        place: Place,
        file: PathBuf,
        #[command(flatten)]
        into: Into,
    },
    /// List, find, install, update and remove mods
    #[command(after_help = "Example: tafl mods disable storm_pack")]
    Mods {
        #[command(subcommand)]
        action: Option<ModsAction>,
    },
    /// Run a recorded match again, and verify it
    #[command(after_help = "Example: tafl replay match-1.taflreplay --current")]
    Replay {
        file: PathBuf,
        /// Make the same moves under today's mods, and report the first whose outcome differs
        #[arg(long)]
        current: bool,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Play a batch at each point of a range of one or two values
    #[command(
        after_help = "Example: tafl sweep maze_race --vary maze_race.abilities.thunder.range=1..9 --plot wins.hero --svg thunder.svg"
    )]
    Sweep(Sweep),
    /// Search for values that meet a target, and write them as a patch mod
    #[command(after_help = "Example: tafl tune maze_race --target wins.hero=equal --into fair")]
    Tune(Tune),
    /// A Lua prompt on a live match, with hot reload
    #[command(after_help = "Example: echo '=board.width' | tafl console dungeon")]
    Console {
        #[command(flatten)]
        seating: MatchArguments,
        /// Continue this save of the game
        #[arg(long, value_name = "FILE", conflicts_with_all = ["rules", "seed", "players", "options"])]
        load: Option<PathBuf>,
    },
    /// Play bot matches and print who won how often
    #[command(after_help = "Example: tafl sim dungeon --matches 1000 --seed 1 --option size=large")]
    Sim(Sim),
    /// Find out what is wrong with a game's balance, and why, and write that as a page
    #[command(after_help = "Example: tafl report maze_race --out report.html")]
    Report(Report),
    /// Put together what all the shards of a sim, sweep or report have printed
    #[command(after_help = "Example: tafl merge part1 part2 --json")]
    Merge(Merge),
    /// Count the move sequences of exactly this length
    #[command(after_help = "Example: tafl perft othello 5")]
    Perft {
        #[command(flatten)]
        seating: MatchArguments,
        #[arg(value_parser = clap::value_parser!(u32).range(..=64))]
        depth: u32,
    },
    /// Make a mod that works and has a test, with set-up for an editor
    #[command(after_help = "Example: tafl new storm_pack --for maze_race")]
    New {
        /// Its folder, which gives it its id
        name: PathBuf,
        /// The game that it is an add-on for
        #[arg(long = "for", value_name = "GAME")]
        add_on_for: Option<String>,
        /// Make a whole new game instead
        #[arg(long, conflicts_with = "add_on_for")]
        game: bool,
    },
    /// Refresh a mod's Lua types and JSON Schemas, after a change to its tables or dependencies
    #[command(after_help = "Example: tafl types storm_pack")]
    Types {
        #[arg(default_value = ".")]
        folder: PathBuf,
    },
    /// Check and test a mod, and write its zip
    #[command(after_help = "Example: tafl pack storm_pack")]
    Pack {
        #[arg(default_value = ".")]
        folder: PathBuf,
        /// By default, ID-VERSION.zip
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Turn a folder of packed mods into an index and a page that any web host can serve
    #[command(after_help = "Example: tafl index site --name \"Storm's mods\"")]
    Index {
        folder: PathBuf,
        /// The page's heading. By default it stays as it was
        #[arg(long)]
        name: Option<String>,
    },
    /// Print a shell's completion script
    #[command(after_help = "Example: tafl completions bash > ~/.local/share/bash-completion/completions/tafl")]
    Completions { shell: clap_complete::Shell },
    /// Run mods' tests
    #[command(after_help = "Example: tafl test dungeon --filter trap")]
    Test {
        /// The ids of the mods to test; by default all
        #[arg(value_name = "MOD", id = "ids")]
        mods: Vec<String>,
        /// Only the tests whose name or file contains this
        #[arg(long)]
        filter: Option<String>,
        /// The rule set for the files that lie in no rule set's folder, in the games that have it
        #[arg(long, value_name = "RULE_SET")]
        rules: Option<String>,
        /// Write the lines that the tests ran as LCOV, by default to lcov.info, and print a summary
        #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = LCOV_FILE)]
        coverage: Option<PathBuf>,
    },
    /// Be an editor's debugger, by the Debug Adapter Protocol on standard input and output
    #[command(after_help = "Example: tafl debug --mod my_mod")]
    Debug,
}

#[derive(Args)]
pub struct Place {
    /// mod.table, mod.table.row or mod.table.row.column
    pub path: String,
    /// Look at this game's content, not at the named mod with all add-ons
    #[arg(long)]
    pub game: Option<String>,
    /// Look under this rule set: of --game, or else of the named mod's first game
    #[arg(long, value_name = "RULE_SET")]
    pub rules: Option<String>,
}

/// What is decided before a match.
#[derive(Args, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct MatchArguments {
    pub game: String,
    /// A rule set of the game, such as classic
    #[arg(long, value_name = "RULE_SET")]
    pub rules: Option<String>,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// By default, the game's usual count
    #[arg(long, value_name = "N")]
    pub players: Option<u8>,
    /// A setup option, such as size=large; for one seat, 2.class=mage. May be repeated
    #[arg(long = "option", value_name = "ID=VALUE")]
    pub options: Vec<String>,
}

#[derive(Args)]
pub struct Into {
    /// Write a patch in this mod of yours, which is made on first use
    #[arg(long, value_name = "MOD", value_parser = mod_id)]
    pub into: Option<String>,
}

impl MatchArguments {
    pub fn edition(&self) -> Edition {
        Edition::new(&self.game, self.rules.as_deref())
    }

    pub fn setup(&self, game: &Game) -> Outcome<Setup> {
        let mut setup = Setup::new(game, self.players.map_or(game.default_players, usize::from), self.seed);
        for option in &self.options {
            let (id, value) =
                option.split_once('=').ok_or_else(|| Usage(format!("`--option {option}` needs the form ID=VALUE")))?;
            let (seat, id) = match id.split_once('.') {
                Some((number, id)) => {
                    let seat =
                        number.parse::<u8>().ok().filter(|seat| (1..=setup.seats.len()).contains(&usize::from(*seat)));
                    (Some(Seat(seat.ok_or_else(|| Usage(format!("there is no seat `{number}`")))? - 1)), id)
                }
                None => (None, id),
            };
            setup.choose(game, seat, id, value).map_err(Usage)?;
        }
        setup.problems(game).into_iter().next().map_or(Ok(setup), |problem| Err(Usage(problem.to_string()).into()))
    }
}
