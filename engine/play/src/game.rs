//! A game's row, read into what setup needs.

use std::sync::Arc;

use tafl_content::{Content, Diagnostic, Diagnostics, Edition, Focus, Mods, Name, Row, suggest};
use tafl_world::{MAX_SEATS, RowId, Seat};

/// One game's checked content. It can be shared between threads; each match loads the scripts from it.
#[derive(Clone, Debug)]
pub struct Game {
    pub content: Arc<Content>,
    /// Its row in `core.games`.
    pub row: Arc<Row>,
    pub player_counts: Vec<usize>,
    pub default_players: usize,
    pub options: Vec<GameOption>,
}

/// A question at setup.
#[derive(Clone, Debug)]
pub struct GameOption {
    pub row: Arc<Row>,
    pub per_seat: bool,
    pub kind: OptionKind,
}

#[derive(Clone, Debug)]
pub enum OptionKind {
    /// Without a default, the choice is made at random.
    Row {
        choices: Vec<Arc<Row>>,
        default: Option<Name>,
        unique: bool,
    },
    Number {
        min: i64,
        max: i64,
        step: i64,
        default: i64,
    },
}

impl Game {
    pub fn load(mods: &Mods, edition: impl Into<Edition>) -> Result<Self, Diagnostics> {
        Self::new(crate::content(mods, Focus::Game(edition.into()))?.into())
    }

    pub(crate) fn new(content: Arc<Content>) -> Result<Self, Diagnostics> {
        let (Focus::Game(Edition { game: id, .. }) | Focus::Mod(id)) = content.scope.focus;
        let row = content.row(Name::from(&format!("core.games.{id}"))).cloned();
        let row = row.ok_or_else(|| Diagnostic::error("unknown-game", format!("there is no game `{id}`")))?;
        let counts = row.get("players").items().iter().filter_map(|count| usize::try_from(count.int()?).ok());
        let player_counts: Vec<_> = counts.filter(|count| (1..=MAX_SEATS).contains(count)).collect();
        let wanted = row.get("default_players").int().map(|count| count as usize);
        let Some(default_players) =
            player_counts.iter().copied().find(|count| wanted.is_none_or(|wanted| wanted == *count))
        else {
            let column = if wanted.is_some() { "default_players" } else { "players" };
            return Err(invalid(
                &row,
                column,
                "`players` must list at least one count, and `default_players` among them",
            )
            .into());
        };
        let mut problems = Diagnostics::default();
        let rows = row.get("options").items().iter().filter_map(|option| content.follow(option));
        let options = rows.filter_map(|option| problems.report(GameOption::read(&content, option))).collect();
        if problems.has_errors() {
            Err(problems)
        } else {
            Ok(Self { content, row, player_counts, default_players, options })
        }
    }

    /// Its seats know different things.
    pub fn has_secrets(&self) -> bool {
        self.row.get("secrets").is_true()
    }

    /// In real time, how long a tick is.
    pub fn tick_seconds(&self) -> Option<f64> {
        self.row.get("tick_rate").float().map(f64::recip)
    }

    pub fn id(&self) -> Name {
        self.row.id
    }

    pub fn edition(&self) -> Edition {
        Edition { game: self.id(), rule_set: self.content.scope.rule_set() }
    }

    /// The game's own bots, best first.
    pub fn bots(&self) -> impl Iterator<Item = &Arc<Row>> {
        self.row.get("bots").items().iter().filter_map(|bot| self.content.follow(bot))
    }

    /// The bot that takes a seat unless another is asked for. `None` is the random bot.
    pub fn default_bot(&self, seat: Seat) -> Option<RowId> {
        tafl_script::default_bot(&self.row, seat)
    }

    pub fn seat_color(&self, seat: Seat) -> tafl_content::Color {
        tafl_script::seat_color(&self.content, Some(&self.row), seat)
    }

    /// Whether the game keeps this seat for a bot of its own.
    pub fn is_bot_seat(&self, seat: Seat) -> bool {
        self.seat(seat).get("bot").target().is_some()
    }

    pub(crate) fn default_name(&self, seat: Seat) -> String {
        self.seat(seat).get("name").text().map_or_else(|| format!("Player {}", seat.number()), String::from)
    }

    fn seat(&self, seat: Seat) -> &tafl_content::Value {
        self.row.get("seats").items().get(seat.index()).unwrap_or(&tafl_content::Value::Nil)
    }
}

impl GameOption {
    fn read(content: &Content, row: &Arc<Row>) -> Result<Self, Diagnostic> {
        let kind = match (row.get("choices").text(), row.get("number")) {
            (Some(table), tafl_content::Value::Nil) => Self::choices(content, row, table)?,
            (None, number @ tafl_content::Value::Map(_)) => {
                let [min, max, step, default] =
                    ["min", "max", "step", "default"].map(|key| number.get(key).int().unwrap_or(1));
                let kind = OptionKind::Number { min, max, step, default };
                if !kind.allows(default) {
                    return Err(invalid(row, "number", format!("the default must be {}", kind.describe())));
                }
                kind
            }
            _ => return Err(invalid(row, "choices", "an option has either `choices` or `number`")),
        };
        Ok(Self { row: row.clone(), per_seat: row.get("per_seat").is_true(), kind })
    }

    fn choices(content: &Content, row: &Row, table: &str) -> Result<OptionKind, Diagnostic> {
        let homes = [row.author, row.shape.owner].map(|owner| format!("{owner}.{table}"));
        let near = homes.iter().find(|path| content.table(path).is_some()).unwrap_or(&homes[0]);
        let path = if table.contains('.') { table.into() } else { near.clone() };
        let path = content.table(&path).map_or(path, |table| table.shape.path.to_string());
        let choices: Vec<_> = content.rows_of(&path).cloned().collect();
        if choices.is_empty() {
            let known = content.tables().map(|table| table.shape.path).filter(|known| **known != path);
            return Err(
                invalid(row, "choices", format!("`{path}` is not a table with rows")).maybe_hint(suggest(&path, known))
            );
        }
        let find = |id: &str| {
            choices.iter().find(|choice| choice.id == id).map(|choice| choice.path).ok_or_else(|| {
                invalid(row, "default_choice", format!("`{path}` has no row `{id}`"))
                    .maybe_hint(suggest(id, choices.iter().map(|c| c.id)))
            })
        };
        let default = row.get("default_choice").text().map(find).transpose()?;
        Ok(OptionKind::Row { choices, default, unique: row.get("unique").is_true() })
    }
}

impl OptionKind {
    pub(crate) fn allows(&self, number: i64) -> bool {
        matches!(*self, Self::Number { min, max, step, .. }
            if (min..=max).contains(&number) && number.abs_diff(min).is_multiple_of(step.unsigned_abs()))
    }

    /// What may be chosen, in words.
    pub fn describe(&self) -> tafl_content::Phrase {
        use crate::setup::phrase;
        match *self {
            Self::Row { ref choices, .. } => {
                phrase("one of {}", &[&choices.iter().map(|row| row.id.as_str()).collect::<Vec<_>>().join(", ")])
            }
            Self::Number { min, max, step: 1, .. } => phrase("from {} to {}", &[&min, &max]),
            Self::Number { min, max, step: 2, .. } if min % 2 == 0 => {
                phrase("an even number from {} to {}", &[&min, &max])
            }
            Self::Number { min, max, step: 2, .. } => phrase("an odd number from {} to {}", &[&min, &max]),
            Self::Number { min, max, step, .. } => phrase("from {} to {} in steps of {}", &[&min, &max, &step]),
        }
    }
}

fn invalid(row: &Row, column: &str, message: impl Into<String>) -> Diagnostic {
    Diagnostic::error("bad-game", message).at(row.place_of(column))
}
