//! Rule sets: named groups of data files, of which a match uses one.

use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Place};
use crate::document::{Field, Item, check_id};
use crate::file::File;
use crate::mods::{EDITS, Mod, Mods};
use crate::scope::{Focus, Scope};
use crate::{Name, suggest};

/// The rule set that every game has, and that no manifest declares.
pub const STANDARD_RULES: &str = "standard";
/// The directive that confines a data file to some rule sets.
pub(crate) const RULES: &str = "_rules";

/// A game under one of its rule sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edition {
    pub game: Name,
    pub rule_set: Name,
}

/// A game's id alone stands for its standard rules.
impl<Id: AsRef<str>> From<Id> for Edition {
    fn from(game: Id) -> Self {
        Self { game: game.as_ref().into(), rule_set: STANDARD_RULES.into() }
    }
}

impl Edition {
    /// Without a rule set, the standard one.
    pub fn new(game: &str, rule_set: Option<&str>) -> Self {
        Self { game: game.into(), rule_set: rule_set.unwrap_or(STANDARD_RULES).into() }
    }

    pub fn is_standard(self) -> bool {
        self.rule_set == STANDARD_RULES
    }
}

/// As a manifest declares it.
#[derive(Clone, Debug)]
pub struct RuleSet {
    pub id: Name,
    pub name: String,
    pub description: String,
    /// It is the game as that was before it had rule sets.
    pub is_original: bool,
    pub place: Place,
}

impl RuleSet {
    pub(crate) fn read(field: Field) -> Result<Self, Diagnostic> {
        check_id("a rule set", &field.key, || field.key_place())?;
        if field.key == STANDARD_RULES {
            let message = format!("every game has the rule set `{STANDARD_RULES}`, so it is not declared");
            return Err(Diagnostic::error("bad-name", message).at(field.key_place()));
        }
        let body = field.value.only("a rule set", &["name", "description", "original"])?;
        let name = body.text_at("name")?;
        Ok(Self {
            id: field.key,
            name: if name.is_empty() { field.key.to_string() } else { name },
            description: body.text_at("description")?,
            is_original: body.flag_at("original")?,
            place: field.key_place(),
        })
    }
}

impl Scope {
    pub fn rule_set(&self) -> Name {
        self.focus.edition().map_or(STANDARD_RULES.into(), |edition| edition.rule_set)
    }

    /// Those on offer besides the standard one. A mod that is only borrowed from offers only its original.
    pub fn rule_sets(&self) -> Vec<&RuleSet> {
        let mut offered: Vec<&RuleSet> = Vec::new();
        for member in &self.mods {
            for own in member.manifest.rule_sets.iter().filter(|own| own.is_original || self.is_active(member.id())) {
                if offered.iter().all(|other| other.id != own.id) {
                    offered.push(own);
                }
            }
        }
        offered
    }

    /// `None` under the standard rules.
    pub fn chosen_rule_set(&self) -> Option<&RuleSet> {
        self.rule_sets().into_iter().find(|offered| offered.id == self.rule_set())
    }

    pub(crate) fn check_rule_set(&self) -> Result<(), Diagnostic> {
        let Some(edition) = self.focus.edition().filter(|edition| !edition.is_standard()) else { return Ok(()) };
        if self.chosen_rule_set().is_some() {
            return Ok(());
        }
        let known = [STANDARD_RULES.into()].into_iter().chain(self.rule_sets().into_iter().map(|offered| offered.id));
        let message = format!("`{}` has no rule set `{}`", edition.game, edition.rule_set);
        Err(Diagnostic::error("unknown-rule-set", message).maybe_hint(suggest(&edition.rule_set, known)))
    }

    /// The data files of all mods but the user's edits, in the order in which they apply. A mod's files for a rule set
    /// follow its others, and those of the mod that declares it come before the add-ons'.
    pub(crate) fn data_files(&self) -> Vec<(&Mod, &Arc<File>)> {
        let is_maker = |member: &Arc<Mod>| self.is_active(member.id()) && member.games().next().is_some();
        let last_maker = self.mods.iter().rposition(is_maker).unwrap_or(self.mods.len());
        let mut files = Vec::new();
        for (position, author) in self.mods.iter().enumerate().filter(|(_, author)| author.id() != EDITS) {
            let declares_it = author.manifest.rule_sets.iter().any(|own| own.id == self.rule_set());
            for file in author.data_files() {
                let is_confined = Item::at(file, &[RULES.into()]).is_some();
                let position = if is_confined && declares_it { position.min(last_maker) } else { position };
                files.push(((position, is_confined), (&**author, file)));
            }
        }
        files.sort_by_key(|(rank, _)| *rank);
        files.into_iter().map(|(_, file)| file).collect()
    }
}

impl Mods {
    /// A game under each of its rule sets, the standard one first.
    pub fn editions(&self, game: Name) -> Vec<Edition> {
        let scope = self.scope(Focus::Game(game.into()));
        let others = scope.iter().flat_map(Scope::rule_sets).map(|offered| Edition { game, rule_set: offered.id });
        [game.into()].into_iter().chain(others).collect()
    }

    /// A game as it was before it had rule sets.
    pub fn original_edition(&self, game: Name) -> Edition {
        let scope = self.scope(Focus::Game(game.into()));
        let original = scope.iter().flat_map(Scope::rule_sets).find(|offered| offered.is_original);
        original.map_or(game.into(), |original| Edition { game, rule_set: original.id })
    }

    /// Of all games, the standard one first.
    pub fn rule_set_ids(&self) -> Vec<Name> {
        let declared = self.iter().flat_map(|member| &member.manifest.rule_sets).map(|own| own.id);
        let ids: indexmap::IndexSet<_> = [STANDARD_RULES.into()].into_iter().chain(declared).collect();
        ids.into_iter().collect()
    }

    /// Refuses an id that no game knows.
    pub fn check_rule_set(&self, id: &str) -> Result<(), Diagnostic> {
        let known = self.rule_set_ids();
        if known.iter().any(|other| *other == id) {
            return Ok(());
        }
        Err(Diagnostic::error("unknown-rule-set", format!("no installed mod declares the rule set `{id}`"))
            .maybe_hint(suggest(id, known)))
    }
}
