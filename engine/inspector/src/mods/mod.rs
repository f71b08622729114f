//! The mod manager: what is installed, what is on offer, and the indexes that offer it.

mod finder;
mod indexes;
mod installed;

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{Align, Layout, Ui};
use tafl_content::{Diagnostic, Name};
use tafl_install::{Inventory, Offer, Shelf, Standing, Wish};
use tafl_play::Game;
use tafl_screen::kit::widgets::{self, Button};
use tafl_screen::kit::words::{tr, tr_with};
use tafl_shell::{Shell, notices};

use self::finder::Finder;
use self::installed::InstalledList;

#[derive(Default)]
pub struct ModManager {
    page: Page,
    installed: InstalledList,
    finder: Finder,
    new_index: ErrandField,
    survey: Option<Survey>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Installed,
    Find,
    Indexes,
}

/// What the user has, beside what is on offer.
struct Survey {
    /// The workspace's revision and the installer's successes.
    made_at: (u64, u64),
    shelf: Arc<Shelf>,
    inventory: Result<Inventory, Diagnostic>,
    /// For each enabled mod that can be updated, what to.
    outdated: BTreeMap<Name, Arc<Offer>>,
}

impl ModManager {
    pub fn ui(&mut self, ui: &mut Ui, shell: &mut Shell, game: Option<&Game>) {
        if self.survey.is_none() {
            shell.installer.offers.refresh(ui.ctx(), shell.workspace.sources());
        }
        if self.survey.as_ref().is_none_or(|survey| survey.is_stale(shell)) {
            self.survey = Some(Survey::new(shell));
            self.finder.forget_results();
        }
        let Some(survey) = &self.survey else { return };
        ui.horizontal(|ui| {
            let pages =
                [(Page::Installed, tr("Installed")), (Page::Find, tr("Find more")), (Page::Indexes, tr("Indexes"))];
            widgets::choice(ui, &mut self.page, pages);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| tools(ui, shell, survey));
        });
        match (self.page, &survey.inventory) {
            (Page::Installed, _) => self.installed.ui(ui, shell, survey, game),
            (_, Err(problem)) => notices::problem(ui, problem),
            (Page::Find, Ok(inventory)) => self.finder.ui(ui, shell, &survey.shelf, inventory),
            (Page::Indexes, Ok(inventory)) => indexes::ui(ui, shell, &survey.shelf, inventory, &mut self.new_index),
        }
    }
}

fn tools(ui: &mut Ui, shell: &mut Shell, survey: &Survey) {
    if shell.installer.offers.is_loading() {
        ui.spinner();
    } else if widgets::icon_tool(ui, &tr("Look for updates"), "arrows-clockwise") {
        shell.installer.offers.refresh(ui.ctx(), shell.workspace.sources());
    }
    if survey.inventory.as_ref().is_ok_and(Inventory::can_undo)
        && widgets::tool(ui, &tr("Take back"), "arrow-u-up-left")
    {
        shell.wish(Wish::Undo);
    }
    let update_all = Button::new(tr_with("Update all ({})", &[&survey.outdated.len()])).compact().primary();
    if !survey.outdated.is_empty() && ui.add(update_all).clicked() {
        shell.wish(Wish::Update(Vec::new()));
    }
}

impl Survey {
    fn new(shell: &Shell) -> Self {
        let (shelf, inventory) =
            (shell.installer.offers.shelf().cloned().unwrap_or_default(), Inventory::of(&shell.workspace));
        let disabled = &shell.workspace.mods().disabled;
        let installed = inventory.iter().flat_map(Inventory::iter);
        let updatable = installed.filter(|own| own.standing == Standing::Zip && !disabled.contains(&own.release.id));
        let outdated = updatable.filter_map(|own| Some((own.release.id, shelf.newer_than(own)?))).collect();
        Self { made_at: Self::now(shell), shelf, inventory, outdated }
    }

    fn now(shell: &Shell) -> (u64, u64) {
        (shell.workspace.revision(), shell.installer.successes)
    }

    fn is_stale(&self, shell: &Shell) -> bool {
        self.made_at != Self::now(shell)
            || shell.installer.offers.shelf().is_some_and(|shelf| !Arc::ptr_eq(shelf, &self.shelf))
    }
}

/// A field whose text starts an errand. It stays there until that has ended well, so that it can be mended.
#[derive(Default)]
struct ErrandField {
    text: String,
    /// The installer's successes when it was entered.
    entered_at: Option<u64>,
}

impl ErrandField {
    /// The text, when it is entered.
    fn ui(&mut self, ui: &mut Ui, shell: &Shell, hint: &str) -> Option<&str> {
        if self.entered_at.take_if(|then| *then != shell.installer.successes).is_some() {
            self.text.clear();
        }
        let is_entered = widgets::is_entered(&widgets::field(ui, hint, &mut self.text, f32::INFINITY));
        if !is_entered || self.text.trim().is_empty() {
            return None;
        }
        self.entered_at = Some(shell.installer.successes);
        Some(&self.text)
    }
}
