//! My changes: every edit, to take back, to move to a named mod, and to pack.

mod entry;
mod moving;
mod shipping;

use std::collections::BTreeSet;
use std::sync::Arc;

use egui::Ui;
use tafl_content::{CORE, Change, Content, Delta, EDITS, Focus, Home, Mod, Name, SETTINGS, Subject};
use tafl_screen::kit::theme;
use tafl_screen::kit::widgets::{self, Button};
use tafl_shell::{Request, Shell};

use self::entry::Entry;
use crate::Desk;

#[derive(Default)]
pub struct Changes {
    /// The mod on show. Without one, the changes of all mods are.
    shown: Option<Name>,
    list: Option<List>,
    /// Positions in the list: those that are ticked, and those that would move with them.
    ticked: BTreeSet<usize>,
    moving: Option<(BTreeSet<usize>, BTreeSet<usize>)>,
    shipping: shipping::Shipping,
}

struct List {
    revision: u64,
    /// The tables of all mods, since edits may be of any game.
    everything: Arc<Content>,
    entries: Vec<Entry>,
}

/// The focus in which every mod's files can be changed.
fn everywhere() -> Focus {
    Focus::Mod(CORE.into())
}

/// Whether it is the user's to name and hand out.
fn is_own(shell: &Shell, member: &Mod) -> bool {
    let checkout = shell.workspace.sources().checkout.as_ref().map(|root| root.join("mods"));
    let is_base = |root: &std::path::Path| checkout.as_deref().is_some_and(|mods| root.parent() == Some(mods));
    member.id() != EDITS && matches!(&member.package.home, Home::Folder(root) if !is_base(root))
}

fn own_mods(shell: &Shell) -> Vec<Arc<Mod>> {
    shell.workspace.mods().iter().filter(|member| is_own(shell, member)).cloned().collect()
}

/// A player's own choice, which belongs in no mod for others.
fn is_preference(delta: &Delta) -> bool {
    let Subject::Value { table, .. } = delta.subject else { return false };
    delta.author == EDITS
        && delta.only_in().is_none()
        && (table == "core.commands" || table.ends_with(&format!(".{SETTINGS}")))
}

impl Changes {
    pub fn show(&mut self, id: Name) {
        self.shown = Some(id);
    }

    pub fn ui(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let Some(list) = self.current_list(desk.shell) else { return };
        let own = own_mods(desk.shell);
        let shown = self.shown.and_then(|id| own.iter().find(|member| member.id() == id));
        let is_listed = |delta: &Delta| shown.is_none_or(|member| member.id() == delta.author);
        let listed: Vec<_> = (0..list.entries.len()).filter(|index| is_listed(&list.entries[*index].delta)).collect();
        self.ticked.retain(|index| listed.binary_search(index).is_ok());
        let is_homeless = |delta: &Delta| !is_preference(delta) && own.iter().all(|member| member.id() != delta.author);
        let homeless: Vec<_> =
            (0..list.entries.len()).filter(|index| is_homeless(&list.entries[*index].delta)).collect();
        ui.horizontal_wrapped(|ui| self.chooser(ui, desk, &own, shown));
        widgets::scrolled(ui, |ui| {
            if let Some(member) = shown {
                self.shipping.ui(ui, desk, member, homeless.len());
            }
            ui.horizontal_wrapped(|ui| self.tools(ui, desk, &list, &listed, shown.is_none().then_some(&homeless[..])));
            if listed.is_empty() {
                ui.label(widgets::faint(
                    "Nothing is changed yet. Each edit under Tables, Scripts and Maps is listed here.",
                ));
            }
            self.entries(ui, desk, &list, &listed);
        });
        self.list = Some(list);
    }

    fn current_list(&mut self, shell: &Shell) -> Option<List> {
        let (workspace, old) = (&shell.workspace, self.list.take());
        if old.as_ref().is_some_and(|old| old.revision == workspace.revision()) {
            return old;
        }
        let entries: Vec<_> = workspace.deltas().into_iter().map(Entry::new).collect();
        let ticked: std::collections::HashSet<_> =
            old.iter().flat_map(|old| self.ticked.iter().map(|index| old.entries[*index].delta.id())).collect();
        self.ticked = (0..entries.len()).filter(|index| ticked.contains(&entries[*index].delta.id())).collect();
        self.moving = None;
        let everything = tafl_play::content_so_far(workspace.mods(), everywhere())?.into();
        Some(List { revision: workspace.revision(), everything, entries })
    }

    fn chooser(&mut self, ui: &mut Ui, desk: &mut Desk, own: &[Arc<Mod>], shown: Option<&Arc<Mod>>) {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(3.0);
        let options = own.iter().map(|member| (Some(member.id()), member.manifest.name.clone()));
        self.shown = shown.map(|member| member.id());
        widgets::choice(ui, &mut self.shown, [(None, "All changes".into())].into_iter().chain(options));
        for (label, game) in [("New add-on", Some(desk.game.id())), ("New game", None)] {
            if widgets::tool(ui, label, "plus") {
                desk.shell.ask(Request::NewMod(game));
            }
        }
    }

    /// `homeless` are the changes that are in no mod of the user's, if the list has those.
    fn tools(&mut self, ui: &mut Ui, desk: &mut Desk, list: &List, listed: &[usize], homeless: Option<&[usize]>) {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(3.0);
        if listed.is_empty() {
            return;
        }
        let mut is_all = self.ticked.len() == listed.len();
        if ui.checkbox(&mut is_all, "Tick all").changed() {
            self.ticked = listed.iter().copied().filter(|_| is_all).collect();
        }
        let count = self.ticked.len();
        let revert = Button::new("Revert the ticked").icon("arrow-counter-clockwise").compact();
        if ui.add_enabled(count > 0, revert).clicked() {
            revert_all(desk, self.ticked.iter().map(|index| list.entries[*index].delta.clone()).collect());
        }
        let chosen =
            if count > 0 { self.ticked.iter().copied().collect() } else { homeless.unwrap_or_default().to_vec() };
        let label = if count > 0 || homeless.is_none() { "Move the ticked to a mod" } else { "Move all to a mod" };
        let moves = ui.add_enabled(!chosen.is_empty(), Button::new(label).icon("arrow-right").compact()).clicked();
        let packs = homeless.is_some_and(|homeless| !homeless.is_empty()) && widgets::tool(ui, "Pack", "package");
        if moves || packs {
            let deltas =
                list.with_companions(desk.shell, &chosen).into_iter().map(|index| list.entries[index].delta.clone());
            desk.ask(moving::prompt(deltas.collect(), chosen.len(), own_mods(desk.shell), packs));
        }
    }

    fn entries(&mut self, ui: &mut Ui, desk: &mut Desk, list: &List, listed: &[usize]) {
        self.moving.take_if(|(ticked, _)| *ticked != self.ticked);
        let (_, moving) = self.moving.get_or_insert_with(|| {
            (self.ticked.clone(), list.with_companions(desk.shell, &Vec::from_iter(self.ticked.iter().copied())))
        });
        ui.spacing_mut().item_spacing.y = 2.0;
        let mut author = None;
        widgets::paged(ui, "changes", listed, |ui, index| {
            let entry = &list.entries[*index];
            if author.replace(entry.delta.author) != Some(entry.delta.author) {
                heading(ui, desk, entry.delta.author);
            }
            let mut is_ticked = self.ticked.contains(index);
            let goes_along = !is_ticked && moving.contains(index);
            if ui.push_id(entry.delta.id(), |ui| entry.ui(ui, desk, &list.everything, &mut is_ticked, goes_along)).inner
            {
                revert_all(desk, vec![entry.delta.clone()]);
            }
            _ = if is_ticked { self.ticked.insert(*index) } else { self.ticked.remove(index) };
        });
    }
}

impl List {
    /// What is in another mod of the user's stays there, and becomes a dependency.
    fn with_companions(&self, shell: &Shell, chosen: &[usize]) -> BTreeSet<usize> {
        if chosen.is_empty() {
            return BTreeSet::new();
        }
        let authors: BTreeSet<_> = chosen.iter().map(|index| self.entries[*index].delta.author).collect();
        let settled: Vec<_> =
            own_mods(shell).iter().map(|member| member.id()).filter(|id| !authors.contains(id)).collect();
        let pool: Vec<_> =
            (0..self.entries.len()).filter(|index| !settled.contains(&self.entries[*index].delta.author)).collect();
        let deltas: Vec<_> = pool.iter().map(|index| self.entries[*index].delta.clone()).collect();
        let chosen: Vec<_> = chosen.iter().filter_map(|index| pool.binary_search(index).ok()).collect();
        Delta::with_companions(&deltas, &chosen, &self.everything).into_iter().map(|position| pool[position]).collect()
    }
}

fn heading(ui: &mut Ui, desk: &mut Desk, author: Name) {
    ui.add_space(theme::GAP);
    ui.horizontal(|ui| {
        let name = desk.shell.workspace.mods().get(&author).map_or("the Lua library", |member| &member.manifest.name);
        ui.label(widgets::title(if author == EDITS { "In no mod yet".into() } else { format!("In {name}") }, 13.5));
        let keep = Button::new("Accept these").compact();
        if author != EDITS
            && ui
                .add(keep)
                .on_hover_text("Leaves the files as they are, and takes these changes off the list")
                .clicked()
            && let Err(problem) = desk.shell.workspace.accept_changes(author)
        {
            desk.shell.toast.warn(problem.summary());
        }
    });
}

fn revert_all(desk: &mut Desk, deltas: Vec<Delta>) {
    let subject = if let [only] = &deltas[..] { only.path() } else { format!("{} changes", deltas.len()) };
    if desk.shell.edit_into(everywhere(), &subject, &[Change::Revert(deltas)], None) {
        desk.shell.toast.say(format!("Reverted {subject}. Ctrl-Z takes that back"));
    }
}
