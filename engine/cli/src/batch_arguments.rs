//! The arguments of the commands that play many matches. A shard's part holds those that decide its result.

use std::path::PathBuf;

use clap::Args;
use serde::{Deserialize, Serialize};
use tafl_lab::Shard;

use crate::arguments::{MatchArguments, mod_id};

#[derive(Args)]
pub struct Sim {
    #[command(flatten)]
    pub matches: Matches,
    #[command(flatten)]
    pub sharding: Sharding,
    /// Compare with a run in which these mods, or with `none` no mods, take the place of those of --mod, and without --set
    #[arg(long, value_name = "PATH", num_args = 0..=1, default_missing_value = "none")]
    pub against: Vec<PathBuf>,
    /// Write each match's replay into this folder
    #[arg(long, value_name = "DIR")]
    pub record: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// Print the figures as CSV
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
}

#[derive(Args)]
pub struct Sweep {
    #[command(flatten)]
    pub matches: Matches,
    #[command(flatten)]
    pub sharding: Sharding,
    /// PATH, PATH=LOW..HIGH or PATH=LOW..HIGH:STEP; once or twice
    #[arg(long, value_name = "RANGE", required = true)]
    pub vary: Vec<String>,
    /// The figure to plot, such as wins.1 or rounds, or a group, such as wins.hero
    #[arg(long, value_name = "FIGURE", default_value = "wins.1")]
    pub plot: String,
    /// Where to write the plot. The CSV goes to standard output
    #[arg(long, value_name = "FILE", default_value = "sweep.svg")]
    pub svg: PathBuf,
}

#[derive(Args)]
pub struct Tune {
    #[command(flatten)]
    pub matches: Matches,
    /// A value to search: PATH or PATH=LOW..HIGH, with * for every row. May be repeated. Without it, any of the game's numbers
    #[arg(long, value_name = "RANGE")]
    pub vary: Vec<String>,
    /// Such as wins.1=50%, rounds=30+-2 or wins.hero=equal+-3%. The tolerance is 5% by default. May be repeated
    #[arg(long, value_name = "FIGURE=VALUE", required = true)]
    pub target: Vec<String>,
    /// The most batches to play in the search
    #[arg(long, value_name = "N", default_value_t = tafl_lab::Budget::USUAL_TRIES)]
    pub tries: usize,
    /// The most matches to play for a verdict. By default 20,000, or with --matches as many as all tries have
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub confirm: Option<u64>,
    /// The mod of yours that takes the result. By default, GAME_tuned
    #[arg(long, value_name = "MOD", value_parser = mod_id)]
    pub into: Option<String>,
}

/// A batch of bot matches.
#[derive(Args, Clone, PartialEq, Serialize, Deserialize)]
pub struct Matches {
    #[command(flatten)]
    pub seating: MatchArguments,
    /// By default 100. `report` and `tune` choose for themselves
    #[arg(long, value_name = "N")]
    pub matches: Option<u64>,
    /// The bots in seat order; the last one repeats: random, thinker, thinker:ITERATIONS, mcts, mcts:ITERATIONS, or by default the game's own
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    pub bots: Vec<String>,
    /// By default, one for each core
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    #[serde(skip)]
    pub threads: Option<u16>,
    /// Cut a match off after this many actions
    #[arg(long, value_name = "N", default_value_t = tafl_lab::Batch::MAX_ACTIONS)]
    pub max_actions: u64,
    /// Let the bots go round the seats, and report wins by bot
    #[arg(long)]
    pub rotate: bool,
    /// Try a value, in TOML, without touching a file. May be repeated
    #[arg(long = "set", value_name = "PATH=VALUE")]
    pub sets: Vec<String>,
}

#[derive(Args)]
pub struct Report {
    #[command(flatten)]
    pub matches: Matches,
    #[command(flatten)]
    pub sharding: Sharding,
    /// Where to write the page. By default GAME-report.html, and with --json nowhere
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// Write each finding's replay into this folder
    #[arg(long, value_name = "DIR")]
    pub record: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Sharding {
    /// Play only part I of N, and print it for `tafl merge`
    #[arg(long, value_name = "I/N")]
    pub shard: Option<Shard>,
}

#[derive(Args)]
pub struct Merge {
    /// One from each shard, in any order
    #[arg(value_name = "FILE", required = true)]
    pub parts: Vec<PathBuf>,
    /// Print a sim or a report as one JSON object
    #[arg(long)]
    pub json: bool,
    /// Print a sim's figures as CSV
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    /// Where to write a report's page, or a sweep's plot
    #[arg(long, visible_alias = "svg", value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// Write the replay of each of a report's findings into this folder
    #[arg(long, value_name = "DIR")]
    pub record: Option<PathBuf>,
}
