//! What is decided before a match: seed, options and seats.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tafl_content::{Name, Phrase, suggest};
use tafl_world::{Dice, Key, RowId, Seat, Tree, Value, World};
use unicode_normalization::UnicodeNormalization;

use crate::day::Day;
use crate::game::{Game, GameOption, OptionKind};

/// Options go by their row's id. One that is left out takes its default, or else is drawn from the seed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    pub options: BTreeMap<Name, Choice>,
    pub seats: Vec<SeatSetup>,
    /// What the previous match of a campaign left. Scripts read it as `ctx.options.carry`.
    pub carry: Tree,
    /// The player's best results so far, by the ids of their rows. Scripts read them as `ctx.options.records`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub records: BTreeMap<Name, f64>,
    /// The day whose seed it is played on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<Day>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SeatSetup {
    pub name: String,
    /// The name of the bot that plays it; `None` is a human. The rules never see this.
    pub bot: Option<Name>,
    pub options: BTreeMap<Name, Choice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Choice {
    /// By its path.
    Row(Name),
    Number(i64),
}

/// Why a setup is refused.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{message}")]
pub struct SetupError {
    pub seat: Option<Seat>,
    /// `None` for a name or the player count.
    pub option: Option<Name>,
    pub message: Phrase,
}

/// The stream of the seed that fills in open choices.
const CHOICE_STREAM: u64 = 1;
const RECORDS: &str = "records";

/// Of 64 random bits, so that nobody can work it out from what they see.
pub fn fresh_seed() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0)
}

impl Setup {
    pub fn new(game: &Game, players: usize, seed: u64) -> Self {
        let mut setup = Self { seed, ..Self::default() };
        setup.set_players(game, players);
        setup
    }

    pub fn set_players(&mut self, game: &Game, players: usize) {
        self.seats.truncate(players);
        for index in self.seats.len()..players.min(u8::MAX.into()) {
            self.seats.push(SeatSetup { name: game.default_name(Seat(index as u8)), ..SeatSetup::default() });
        }
    }

    /// Sets an option from its id and a row's id or a number. Without a seat, a seat's option is set for every seat.
    pub fn choose(&mut self, game: &Game, seat: Option<Seat>, id: &str, value: &str) -> Result<(), String> {
        let Some(option) = game.options.iter().find(|option| option.row.id == id) else {
            let hint = suggest(id, game.options.iter().map(|option| option.row.id));
            return Err(format!(
                "`{}` has no option `{id}`{}",
                game.id(),
                hint.map_or(String::new(), |hint| format!("; {hint}"))
            ));
        };
        if seat.is_some() && !option.per_seat {
            return Err(format!("`{id}` is chosen for the whole match, not by a seat"));
        }
        let choice = match &option.kind {
            OptionKind::Row { choices, .. } => {
                choices.iter().find(|row| row.id == value || row.path == value).map(|row| Choice::Row(row.path))
            }
            OptionKind::Number { .. } => value.parse().ok().map(Choice::Number),
        };
        let choice =
            choice.ok_or_else(|| format!("{} must be {}, not `{value}`", option.row.name(), option.kind.describe()))?;
        if !option.per_seat {
            self.options.insert(option.row.id, choice);
        }
        for (index, setup) in self.seats.iter_mut().enumerate() {
            if option.per_seat && seat.is_none_or(|seat| seat.index() == index) {
                setup.options.insert(option.row.id, choice);
            }
        }
        Ok(())
    }

    /// The next match of a campaign, which starts from what this one left. `carry.options` overrides the options.
    pub fn next(&self, game: &Game, carry: &Tree) -> Result<Self, String> {
        let mut next = Self { seed: Dice::derive(self.seed, 0), carry: carry.clone(), ..self.clone() };
        for (_, options) in named(carry).into_iter().filter(|(key, _)| key == "options") {
            named(options).iter().try_for_each(|(id, value)| next.choose(game, None, id, &words(value)))?;
        }
        Ok(next)
    }

    /// The same with another seed. A day's matches stay those that everyone else gets.
    pub fn dealt_anew(self) -> Self {
        if self.day.is_some() { self } else { Self { seed: fresh_seed(), ..self } }
    }

    /// Everything that stands in the way of starting.
    pub fn problems(&self, game: &Game) -> Vec<SetupError> {
        let mut problems = Vec::new();
        if !game.player_counts.contains(&self.seats.len()) {
            let counts: Vec<_> = game.player_counts.iter().map(usize::to_string).collect();
            let message = format!("{} is for {} players", game.row.name(), counts.join(" or ")).into();
            return vec![SetupError { seat: None, option: None, message }];
        }
        let seats = || (0..self.seats.len()).map(|index| Seat(index as u8));
        for seat in seats() {
            problems.extend(self.name_problem(game, seat).map(|message| SetupError {
                seat: Some(seat),
                option: None,
                message,
            }));
        }
        for option in &game.options {
            for seat in if option.per_seat { seats().map(Some).collect() } else { vec![None] } {
                let problem = self.option_problem(option, seat);
                problems.extend(problem.map(|message| SetupError { seat, option: Some(option.row.id), message }));
            }
        }
        problems
    }

    fn name_problem(&self, game: &Game, seat: Seat) -> Option<Phrase> {
        let name = tidy(&self.seats[seat.index()].name);
        let [min, max] = ["min", "max"].map(|key| game.row.get("name_length").get(key).int().unwrap_or(1) as usize);
        let count = name.chars().count();
        if !(min..=max).contains(&count) {
            return Some(phrase("A name has {} to {} characters; this one has {}", &[&min, &max, &count]));
        }
        if name.contains(char::is_control) {
            return Some(phrase("A name cannot hold control characters", &[]));
        }
        let twin =
            self.seats[..seat.index()].iter().position(|other| tidy(&other.name).to_lowercase() == name.to_lowercase());
        twin.map(|index| phrase("Seat {} already has this name", &[&(index + 1)]))
    }

    fn option_problem(&self, option: &GameOption, seat: Option<Seat>) -> Option<Phrase> {
        let (id, name) = (option.row.id, option.row.name());
        let earlier = &self.seats[..seat.map_or(0, Seat::index)];
        let chosen = seat.map_or(&self.options, |seat| &self.seats[seat.index()].options).get(&id);
        match (chosen, &option.kind) {
            (_, OptionKind::Row { choices, unique: true, .. }) if earlier.len() >= choices.len() => {
                Some(phrase("{}: there are only {} to share out", &[&name, &choices.len()]))
            }
            (None, _) => None,
            (Some(Choice::Number(number)), kind) if kind.allows(*number) => None,
            (Some(Choice::Row(path)), OptionKind::Row { choices, unique, .. })
                if choices.iter().any(|row| row.path == *path) =>
            {
                let twin = earlier.iter().position(|other| *unique && other.options.get(&id) == chosen);
                twin.map(|index| phrase("{}: seat {} already has this one", &[&name, &(index + 1)]))
            }
            (_, kind) => Some(Phrase::new("{} must be {}", vec![name.into(), kind.describe()])),
        }
    }

    /// Draws the choices that no seat has made from `seed`, and hands each on by `shift` seats.
    pub fn deal(&mut self, game: &Game, seed: u64, shift: usize) {
        let mut dice = Dice::new(seed, CHOICE_STREAM);
        for option in game.options.iter().filter(|option| option.per_seat) {
            if self.seats.iter().all(|seat| !seat.options.contains_key(&option.row.id)) {
                let mut dealt = Vec::new();
                self.seats.iter().for_each(|_| dealt.push(fill(option, &dealt, &mut dice)));
                dealt.rotate_right(shift % self.seats.len().max(1));
                self.seats
                    .iter_mut()
                    .zip(dealt)
                    .for_each(|(seat, choice)| _ = seat.options.insert(option.row.id, choice));
            }
        }
    }

    /// Takes back each choice that this game does not offer.
    pub fn drop_misfits(&mut self, game: &Game) {
        let fits = |id: &Name, choice: &mut Choice| {
            game.options.iter().any(|option| {
                option.row.id == *id
                    && match (*choice, &option.kind) {
                        (Choice::Number(number), kind) => kind.allows(number),
                        (Choice::Row(path), OptionKind::Row { choices, .. }) => {
                            choices.iter().any(|row| row.path == path)
                        }
                        (Choice::Row(_), OptionKind::Number { .. }) => false,
                    }
            })
        };
        self.options.retain(fits);
        self.seats.iter_mut().for_each(|seat| seat.options.retain(fits));
    }

    /// Follows rows that have been renamed.
    pub(crate) fn follow_renames(&mut self, game: &Game) {
        for choice in self.options.values_mut().chain(self.seats.iter_mut().flat_map(|seat| seat.options.values_mut()))
        {
            if let Choice::Row(path) = choice {
                *path = game.content.row(*path).map_or(*path, |row| row.path);
            }
        }
    }

    /// The world before the game's own setup has run.
    pub fn world(&self, game: &Game) -> Result<World, SetupError> {
        self.problems(game).into_iter().next().map_or_else(|| self.world_unchecked(game, self.seed), Err)
    }

    /// Like `world`, for a setup that has no problems, with another seed.
    pub fn world_unchecked(&self, game: &Game, seed: u64) -> Result<World, SetupError> {
        let mut dice = Dice::new(seed, CHOICE_STREAM);
        let mut shared = vec![(Key::Text("carry".into()), self.carry.clone())];
        // An option of that name is older than records.
        if !self.records.is_empty() && game.options.iter().all(|option| option.row.id != RECORDS) {
            let records =
                self.records.iter().map(|(id, best)| (Key::Text(id.as_str().into()), Tree::Leaf(number(*best))));
            shared.push((Key::Text(RECORDS.into()), Tree::Branch(records.collect())));
        }
        let mut players: Vec<_> = self.seats.iter().map(|seat| (Arc::from(tidy(&seat.name)), Vec::new())).collect();
        for option in &game.options {
            let id = option.row.id;
            let entry = |choice: Choice| (Key::Text(id.as_str().into()), Tree::Leaf(choice.into()));
            if !option.per_seat {
                shared.push(entry(self.options.get(&id).copied().unwrap_or_else(|| fill(option, &[], &mut dice))));
                continue;
            }
            let mut taken: Vec<_> = self.seats.iter().filter_map(|seat| seat.options.get(&id).copied()).collect();
            for (seat, (_, options)) in self.seats.iter().zip(&mut players) {
                let choice = seat.options.get(&id).copied().unwrap_or_else(|| fill(option, &taken, &mut dice));
                taken.push(choice);
                options.push(entry(choice));
            }
        }
        World::new(seed, shared, players).map_err(|error| SetupError {
            seat: None,
            option: None,
            message: error.to_string().into(),
        })
    }

    /// Reads what a test passes to `t:start`: `seed`, `players`, `options`, `seats`, `carry` and `records`.
    pub fn from_tree(game: &Game, tree: &Tree) -> Result<Self, String> {
        const KEYS: [&str; 6] = ["seed", "players", "options", "seats", "carry", RECORDS];
        let top = named(tree);
        if let Some((key, _)) = top.iter().find(|(key, _)| !KEYS.contains(&key.as_str())) {
            return Err(format!("a setup has no `{key}`; {}", suggest(key, KEYS).unwrap_or_default()));
        }
        let nothing = Tree::default();
        let [seed, players, options, seats, carry, records] =
            KEYS.map(|key| top.iter().find(|(k, _)| k == key).map_or(&nothing, |(_, tree)| tree));
        let seats = named(seats);
        let players =
            words(players).parse().unwrap_or(if seats.is_empty() { game.default_players } else { seats.len() });
        let mut setup = Self { carry: carry.clone(), ..Self::new(game, players, words(seed).parse().unwrap_or(1)) };
        named(options).iter().try_for_each(|(id, value)| setup.choose(game, None, id, &words(value)))?;
        for (id, best) in named(records) {
            let best = words(best).parse().map_err(|_| format!("the record `{id}` must be a number"))?;
            setup.records.insert(Name::from(&id), best);
        }
        for (index, (_, seat)) in seats.iter().enumerate().take(setup.seats.len()) {
            for (id, value) in named(seat) {
                match id.as_str() {
                    "name" => setup.seats[index].name = words(value),
                    _ => setup.choose(game, Some(Seat(index as u8)), &id, &words(value))?,
                }
            }
        }
        Ok(setup)
    }
}

impl From<Choice> for Value {
    fn from(choice: Choice) -> Self {
        match choice {
            Choice::Row(path) => Self::Row(RowId(path)),
            Choice::Number(number) => Self::Int(number),
        }
    }
}

pub(crate) fn phrase(pattern: &str, parts: &[&dyn ToString]) -> Phrase {
    Phrase::new(pattern, parts.iter().map(|part| part.to_string().into()).collect())
}

/// The same name however its accents were typed.
fn tidy(name: &str) -> String {
    if name.is_ascii() { name.trim().into() } else { name.trim().nfc().collect() }
}

fn fill(option: &GameOption, taken: &[Choice], dice: &mut Dice) -> Choice {
    match &option.kind {
        OptionKind::Number { default, .. } => Choice::Number(*default),
        OptionKind::Row { choices, default, unique } => {
            let all = choices.iter().map(|row| Choice::Row(row.path));
            let free: Vec<_> = all.filter(|choice| !(*unique && taken.contains(choice))).collect();
            let default = default.map(Choice::Row).filter(|default| free.contains(default));
            default.or_else(|| free.get(dice.index(free.len().max(1))).copied()).unwrap_or(Choice::Row(choices[0].path))
        }
    }
}

/// A whole one is an integer, as a script would have written it.
fn number(value: f64) -> Value {
    if value as i64 as f64 == value { Value::Int(value as i64) } else { Value::Float(value) }
}

fn named(tree: &Tree) -> Vec<(String, &Tree)> {
    let Tree::Branch(entries) = tree else { return Vec::new() };
    entries.iter().map(|(key, value)| (words(&Tree::Leaf(key.clone().into())), value)).collect()
}

fn words(tree: &Tree) -> String {
    match tree {
        Tree::Leaf(Value::Int(number)) => number.to_string(),
        Tree::Leaf(Value::Float(number)) => number.to_string(),
        Tree::Leaf(Value::Text(text)) => text.to_string(),
        Tree::Leaf(Value::Row(row)) => row.0.to_string(),
        _ => String::new(),
    }
}
