//! Random stacks of mods: the base games, the examples, and other people's mods of the first release.

use std::fmt;
use std::path::Path;

use tafl_content::{Diagnostic, EDITS, Edition, Mods, Package, STANDARD_RULES, Value, quote_key};
use tafl_play::Game;
use tafl_world::Dice;

pub struct Supply {
    all: Mods,
}

#[derive(Clone)]
pub struct Stack {
    pub mods: Mods,
    pub game: Game,
}

impl Supply {
    pub fn read() -> Result<Self, Box<dyn std::error::Error>> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let mut layers = Vec::new();
        for folder in ["tests/fixtures/release_1/strangers", "mods/examples", "mods"] {
            let paths = std::fs::read_dir(root.join(folder))?.flatten().map(|entry| entry.path());
            let packages = paths.filter(|path| path.join("mod.toml").exists()).map(|path| Package::open(&path));
            layers.push(packages.collect::<Result<_, Diagnostic>>()?);
        }
        let all = Mods::new(layers, Package::open(&root.join("scripts"))?.into());
        if all.problems.has_errors() { Err(all.problems.into()) } else { Ok(Self { all }) }
    }

    /// Any game under any of its rule sets, with each add-on at even odds.
    pub fn stack(&self, chance: &mut Dice) -> Result<Stack, String> {
        let games: Vec<_> = self.all.games().collect();
        let id = games[chance.index(games.len())];
        let maker = self.all.maker_of(id).ok_or("a game has no mod")?;
        let add_ons = self.all.iter().filter(|other| other.games().next().is_none() && !maker.builds_on(other.id()));
        let mods =
            self.all.without(&add_ons.map(|other| other.id()).filter(|_| chance.index(2) == 0).collect::<Vec<_>>());
        let scope = mods.scope(tafl_content::Focus::Game(id.into())).map_err(|problem| problem.to_string())?;
        let rule_sets: Vec<_> =
            scope.rule_sets().into_iter().map(|own| own.id.as_str()).chain([STANDARD_RULES]).collect();
        let edition = Edition::new(&id, Some(rule_sets[chance.index(rule_sets.len())]));
        let game = Game::load(&mods, edition).map_err(|problems| problems.to_string())?;
        Ok(Stack { mods, game })
    }
}

impl Stack {
    pub fn with(&self, id: &str, path: &str, text: &str) -> Mods {
        let manifest = format!("id = '{id}'\nversion = '1.0.0'\napi = '1.1'");
        self.mods.with(vec![Package::embedded(id, [("mod.toml", manifest.as_bytes()), (path, text.as_bytes())])])
    }

    /// As after a designer's edit of one whole number, which the tables may refuse.
    pub fn edited(&self, chance: &mut Dice) -> Option<Mods> {
        let mut numbers = Vec::new();
        for row in self.game.content.tables().flat_map(|table| self.game.content.rows_of(&table.shape.path)) {
            let columns = row.shape.columns.iter().zip(&row.values).filter(|(_, value)| matches!(value, Value::Int(_)));
            numbers.extend(columns.map(|(column, _)| format!("{}.{}", row.path, quote_key(&column.name))));
        }
        let path = numbers.get(chance.index(numbers.len().max(1)))?;
        let change = [-1, 1, 2][chance.index(3)];
        Some(self.with(EDITS, "data/edit.toml", &format!("patch.{path}.add = {change}")))
    }
}

impl fmt::Display for Stack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Edition { game, rule_set } = self.game.edition();
        let ids: Vec<_> = self.game.content.scope.mods.iter().map(|member| member.id().as_str()).collect();
        write!(f, "{game} ({rule_set}) with {}", ids.join(", "))
    }
}
