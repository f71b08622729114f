//! Installing, updating and removing mods while the window goes on.

mod dialog;
mod job;
mod offers;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use tafl_content::{Diagnostic, Diagnostics};
use tafl_install::{Address, Inventory, Plan, Planner, Shelf, Wanted, Wish};
use tafl_screen::kit::words::{tr, tr_with};

use self::job::Job;
pub use self::offers::Offers;
use crate::{Request, Shell};

/// One errand at a time.
#[derive(Default)]
pub struct Installer {
    pub offers: Offers,
    /// How many errands have ended well.
    pub successes: u64,
    stage: Option<Stage>,
    /// What was asked for during an errand, such as the other zips of those dropped together.
    waiting: Vec<Wish>,
    for_save: Option<StuckSave>,
    started_at: f64,
}

enum Stage {
    Planning(Job<Proposal>),
    Asking(Box<Proposal>),
    CarryingOut(Job<(Plan, Vec<PathBuf>)>),
    AddingIndex(Job<usize>),
    Failed(Diagnostics),
}

struct Proposal {
    wish: Wish,
    inventory: Inventory,
    plan: Plan,
}

/// A save that opens once its mods are there.
struct StuckSave {
    path: PathBuf,
    refusal: Diagnostics,
}

impl Installer {
    pub fn is_busy(&self) -> bool {
        self.stage.is_some()
    }

    fn end(&mut self) {
        (self.stage, self.for_save) = (None, None);
    }

    fn fail(&mut self, problems: Diagnostics) {
        // Its hints are for the command line.
        let refusal = self.for_save.iter().flat_map(|save| save.refusal.iter());
        let mut all = Diagnostics::default();
        all.extend(refusal.map(|problem| Diagnostic::error(problem.code, &problem.message)));
        all.extend(problems);
        self.stage = Some(Stage::Failed(all));
    }
}

impl Shell {
    pub fn wish(&mut self, wish: Wish) {
        self.installer.waiting.push(wish);
    }

    pub fn install_file(&mut self, path: &Path) {
        self.wish(Wish::Install(vec![Wanted::Path(path.into())]));
    }

    /// Offers to fetch the mods that a save lacks, and then opens it. `refusal` is why it does not open now.
    pub fn complete_save(&mut self, ctx: &egui::Context, path: &Path, missing: Vec<Wanted>, refusal: Diagnostics) {
        self.installer.for_save = Some(StuckSave { path: path.into(), refusal });
        self.start_planning(ctx, Wish::Install(missing));
    }

    pub fn add_index(&mut self, ctx: &egui::Context, typed: &str) {
        let (home, typed) = (self.workspace.sources().home.clone(), typed.to_owned());
        let job = Job::start(ctx, move |watch| Ok(tafl_install::add_index(&home, &Address::of_index(&typed)?, watch)?));
        (self.installer.stage, self.installer.started_at) = (Some(Stage::AddingIndex(job)), ctx.time());
    }

    pub fn remove_index(&mut self, ctx: &egui::Context, address: &str) {
        match tafl_install::remove_index(&self.workspace.sources().home, address) {
            Ok(()) => self.installer.successes += 1,
            Err(problem) => self.toast.warn(problem.summary()),
        }
        self.installer.offers.refresh(ctx, self.workspace.sources());
    }

    fn start_planning(&mut self, ctx: &egui::Context, wish: Wish) {
        self.workspace.refresh();
        let (inventory, examples) = (Inventory::of(&self.workspace), self.workspace.sources().builtin.examples.clone());
        // What the user has just looked at serves, unless it is incomplete.
        let offers = &self.installer.offers;
        let is_sound = |shelf: &Arc<Shelf>| !offers.is_loading() && !shelf.problems.has_errors();
        let seen = offers.shelf().cloned().filter(is_sound).filter(|_| self.installer.for_save.is_none());
        let job = Job::start(ctx, move |watch| {
            let inventory = inventory?;
            let shelf =
                || Ok(seen.clone().unwrap_or_else(|| Shelf::load(inventory.indexes(), &examples, watch).into()));
            let plan = Planner { inventory: &inventory, shelf: &shelf, watch }.plan(&wish)?;
            Ok(Proposal { wish, inventory, plan })
        });
        (self.installer.stage, self.installer.started_at) = (Some(Stage::Planning(job)), ctx.time());
    }

    /// Takes the errand a step further, if it is ready for that.
    pub fn attend_installer(&mut self, ctx: &egui::Context) {
        self.installer.offers.attend();
        let outcome = match &self.installer.stage {
            None if !self.installer.waiting.is_empty() => {
                let wish = self.installer.waiting.remove(0);
                return self.start_planning(ctx, wish);
            }
            Some(Stage::Planning(job)) => {
                job.take().map(|planned| planned.map(|proposal| self.consider(ctx, proposal)))
            }
            Some(Stage::CarryingOut(job)) => {
                job.take().map(|done| done.map(|(plan, copies)| self.finish(&plan, &copies)))
            }
            Some(Stage::AddingIndex(job)) => job.take().map(|added| added.map(|mods| self.welcome_index(ctx, mods))),
            _ => None,
        };
        if let Some(Err(problems)) = outcome {
            self.installer.fail(problems);
        }
    }

    /// Only a plan that does just what was asked goes ahead without a question.
    fn consider(&mut self, ctx: &egui::Context, proposal: Proposal) {
        let (Plan { steps, remarks, .. }, is_for_save) = (&proposal.plan, self.installer.for_save.is_some());
        let is_as_asked = match &proposal.wish {
            Wish::Install(_) => steps.len() == 1,
            Wish::Update(ids) | Wish::Remove(ids) => steps.iter().all(|step| ids.contains(&step.id)),
            Wish::Undo => false,
        };
        if steps.is_empty() && (is_for_save || !remarks.is_empty()) {
            self.installer.fail(remarks.clone());
        } else if steps.is_empty() {
            self.toast.say(tr("There is nothing to change"));
            self.installer.end();
        } else if is_as_asked && remarks.is_empty() && !is_for_save {
            self.installer.carry_out(ctx, proposal);
        } else {
            self.installer.stage = Some(Stage::Asking(proposal.into()));
        }
    }

    fn finish(&mut self, plan: &Plan, copies: &[PathBuf]) {
        self.workspace.refresh();
        match &plan.steps[..] {
            [only] if only.offer().is_some() => self.toast.say(tr_with("Installed {}", &[&tr(&only.name)])),
            [only] if only.after.is_none() && !only.is_switch() => {
                self.toast.say(tr_with("Removed {}", &[&tr(&only.name)]))
            }
            _ => self.toast.say(tr("Your mods have been changed")),
        }
        for copy in copies {
            self.toast.add(&tr_with("The old zip is kept as {}", &[&copy.display()]));
        }
        self.requests.extend(self.installer.for_save.take().map(|save| Request::Open(save.path)));
        self.installer.successes += 1;
        self.installer.end();
    }

    fn welcome_index(&mut self, ctx: &egui::Context, mods: usize) {
        self.toast.say(tr_with("Added. It has {} mods, which are under Find more.", &[&mods]));
        self.installer.offers.refresh(ctx, self.workspace.sources());
        self.installer.successes += 1;
        self.installer.end();
    }
}

impl Installer {
    fn carry_out(&mut self, ctx: &egui::Context, Proposal { inventory, plan, .. }: Proposal) {
        let job = Job::start(ctx, move |watch| plan.carry_out(&inventory, watch).map(|copies| (plan, copies)));
        self.stage = Some(Stage::CarryingOut(job));
    }
}
