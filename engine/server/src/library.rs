//! The installed mods at one moment, and what all matches share of them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock};

use tafl_content::language::{self, Catalog};
use tafl_content::{CORE, Diagnostics, Edition, Focus, Mods, Name};
use tafl_play::Game;

use crate::site::lock;

/// A game, and the errors of the add-ons that it goes without.
type Loaded = Result<(Game, Diagnostics), Diagnostics>;
/// Whoever needs a game first loads it, and the others wait.
type Slot = Arc<OnceLock<Loaded>>;

pub struct Library {
    pub mods: Mods,
    games: Mutex<HashMap<(Name, Name), Slot>>,
    /// By language.
    catalogs: HashMap<String, OnceLock<Arc<Catalog>>>,
    page_texts: OnceLock<Vec<String>>,
}

impl Library {
    pub fn new(mods: Mods) -> Self {
        let catalogs = language::languages(&mods).into_iter().map(|code| (code, OnceLock::new())).collect();
        Self { mods, games: Mutex::default(), catalogs, page_texts: OnceLock::new() }
    }

    /// A game that is slow to load holds up only those who wait for it.
    pub fn game(&self, edition: Edition) -> Loaded {
        let slot = lock(&self.games).entry((edition.game, edition.rule_set)).or_default().clone();
        slot.get_or_init(|| Game::load_what_works(&self.mods, edition)).clone()
    }

    /// In English.
    pub fn page_texts(&self) -> &[String] {
        self.page_texts.get_or_init(|| {
            let others: Vec<_> = self.mods.iter().map(|other| other.id()).filter(|id| *id != CORE).collect();
            let core = tafl_play::content_so_far(&self.mods.without(&others), Focus::Mod(CORE.into()));
            let row = core.as_ref().and_then(|core| core.row("core.interface.page".into()));
            row.iter()
                .flat_map(|row| row.get("texts").items())
                .filter_map(|text| text.text())
                .map(String::from)
                .collect()
        })
    }

    /// `wanted` lists codes such as `es-MX`, with commas between them. Also returns the code that is chosen.
    pub fn catalog(&self, wanted: &str) -> (String, Arc<Catalog>) {
        let code = language::choose(&self.mods, wanted.split(','));
        let catalog =
            self.catalogs[&code].get_or_init(|| Catalog::new(&self.mods, &code, &mut Diagnostics::default()).into());
        (code, catalog.clone())
    }
}
