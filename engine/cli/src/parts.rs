//! What a shard prints, and the checks that parts pass before they are merged.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tafl_content::{Mods, Revision};
use tafl_lab::Shard;
use tafl_play::{Archive, Game, Setup};
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use crate::batch_arguments::Matches;
use crate::failure::{Outcome, say};

const FORMAT: u64 = 1;

/// One line of JSON. It holds its rules, so that merging needs no mods.
#[derive(Serialize, Deserialize)]
pub struct Part {
    tafl_part: u64,
    /// The program's version, and its engine's revision.
    program: String,
    pub work: Work,
    shard: Shard,
    pub matches: Matches,
    /// The game's, and for `--against` those that it is compared with.
    rules: Vec<Rules>,
    /// CBOR in base 64, and its hash.
    results: String,
    check: String,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Work {
    Sim,
    Sweep { vary: Vec<String>, plot: String },
    Report,
}

#[derive(Serialize, Deserialize)]
struct Rules {
    digest: String,
    /// A replay of no moves, in base 64.
    archive: String,
}

fn program() -> String {
    format!("{} (engine {})", env!("CARGO_PKG_VERSION"), Revision::CURRENT.0)
}

impl Rules {
    fn of(game: &Game) -> Self {
        let (scope, mut hash) = (&game.content.scope, Xxh3::new());
        let packages =
            scope.mods.iter().map(|member| (member.id().as_str(), &member.package)).chain([("", &*scope.library)]);
        for (id, file) in packages.flat_map(|(id, package)| package.files.values().map(move |file| (id, file))) {
            if (file.is_lua() || file.extension() == "toml") && !file.path.starts_with("tests/") {
                // A checkout on Windows may have other line ends.
                let text = String::from_utf8_lossy(&file.bytes).replace("\r\n", "\n");
                hash.update(format!("{id}:{}:{}:{text}", file.path, text.len()).as_bytes());
            }
        }
        let archive = Archive::of_setup(game, Setup::new(game, game.default_players, 0));
        Self { digest: format!("{:016x}", hash.digest()), archive: STANDARD.encode(archive.to_bytes()) }
    }
}

/// A shard that was interrupted prints nothing, since its part would pass for whole.
pub fn print(
    work: Work,
    shard: Shard,
    matches: &Matches,
    games: &[&Game],
    results: &impl Serialize,
    is_whole: bool,
) -> Outcome {
    if !is_whole {
        bail!("shard {}/{} was interrupted, so it has no part to print", shard.number, shard.count);
    }
    let mut bytes = Vec::new();
    ciborium::into_writer(results, &mut bytes)?;
    say(serde_json::to_string(&Part {
        tafl_part: FORMAT,
        program: program(),
        work,
        shard,
        matches: matches.clone(),
        rules: games.iter().map(|game| Rules::of(game)).collect(),
        results: STANDARD.encode(&bytes),
        check: format!("{:016x}", xxh3_64(&bytes)),
    })?)
}

/// All the parts of one piece of work.
pub struct Parts {
    pub first: Part,
    /// Each shard's file and results, in their order.
    results: Vec<(PathBuf, Vec<u8>)>,
}

impl Parts {
    pub fn read(paths: &[PathBuf]) -> Outcome<Self> {
        let (mut first, mut by_number) = (None::<(&Path, Part)>, BTreeMap::<u64, (PathBuf, Vec<u8>)>::new());
        for path in paths {
            let (part, bytes) = Part::read(path)?;
            if let Some((first_path, first)) = &first
                && let Some(difference) = first.difference(&part)
            {
                bail!("{} and {} do not belong together: {difference}", first_path.display(), path.display());
            }
            if let Some((twin, _)) = by_number.insert(part.shard.number, (path.clone(), bytes)) {
                bail!(
                    "shard {}/{} is there twice: in {} and in {}",
                    part.shard.number,
                    part.shard.count,
                    twin.display(),
                    path.display()
                );
            }
            first.get_or_insert((path, part));
        }
        let (_, first) = first.context("there is nothing to merge")?;
        let missing: Vec<_> = (1..=first.shard.count)
            .filter(|number| !by_number.contains_key(number))
            .map(|number| number.to_string())
            .collect();
        if !missing.is_empty() {
            let more = if missing.len() > 20 { format!(" and {} more", missing.len() - 20) } else { String::new() };
            bail!(
                "of {} shards, these are missing: {}{more}",
                first.shard.count,
                missing[..missing.len().min(20)].join(", ")
            );
        }
        Ok(Self { first, results: by_number.into_values().collect() })
    }

    /// The game's, then those of `--against`.
    pub fn mods(&self, position: usize) -> Outcome<Option<Mods>> {
        let Some(rules) = self.first.rules.get(position) else { return Ok(None) };
        Ok(Some(Archive::from_bytes("a part's rules", &STANDARD.decode(&rules.archive)?)?.mods()?))
    }

    pub fn merged<T: DeserializeOwned>(&self, mut absorb: impl FnMut(&mut T, T) -> Outcome) -> Outcome<T> {
        let read = |(path, bytes): &(PathBuf, Vec<u8>)| {
            ciborium::from_reader(&bytes[..]).with_context(|| format!("{} is damaged", path.display()))
        };
        let mut all = read(&self.results[0])?;
        self.results[1..].iter().try_for_each(|part| absorb(&mut all, read(part)?))?;
        Ok(all)
    }
}

impl Part {
    fn read(path: &Path) -> Outcome<(Self, Vec<u8>)> {
        let name = path.display();
        let bytes = std::fs::read(path).with_context(|| format!("cannot read {name}"))?;
        // PowerShell's `>` writes UTF-16 with a byte order mark.
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        let not_a_part = || format!("{name} is not what a command prints with `--shard`, or it is cut off");
        let mut json: serde_json::Value = serde_json::from_str(&text).with_context(not_a_part)?;
        match (json["tafl_part"].as_u64().with_context(not_a_part)?, json["program"].as_str().unwrap_or("another")) {
            (FORMAT, made_by) if made_by == program() => {}
            (_, made_by) => bail!("{name} was made by Tafl {made_by}, and this is {}", program()),
        }
        let mut part: Self = serde_json::from_value(json.take()).with_context(not_a_part)?;
        let results = STANDARD.decode(std::mem::take(&mut part.results)).ok();
        let is_in_range = (1..=part.shard.count).contains(&part.shard.number) && part.shard.count <= Shard::MOST;
        let results = results
            .filter(|bytes| is_in_range && !part.rules.is_empty() && format!("{:016x}", xxh3_64(bytes)) == part.check);
        Ok((part, results.with_context(|| format!("{name} is damaged"))?))
    }

    fn difference(&self, other: &Self) -> Option<String> {
        let digests = |part: &Self| part.rules.iter().map(|rules| rules.digest.clone()).collect::<Vec<_>>();
        let (own, others) = (&self.matches, &other.matches);
        Some(match () {
            _ if self.work != other.work => "they are of different commands, or of different ranges".into(),
            _ if own.seating.game != others.seating.game => {
                format!("one is of `{}` and one of `{}`", own.seating.game, others.seating.game)
            }
            _ if self.shard.count != other.shard.count => {
                format!("one is of {} shards and one of {}", self.shard.count, other.shard.count)
            }
            _ if own.seating.seed != others.seating.seed => {
                format!("their seeds are {} and {}", own.seating.seed, others.seating.seed)
            }
            _ if digests(self) != digests(other) => {
                "they were played under other rules; the mods, or the values of `--set`, differ".into()
            }
            _ if own != others => "their matches, bots, players or options differ".into(),
            _ => return None,
        })
    }
}
