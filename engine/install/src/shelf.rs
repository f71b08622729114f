//! All that is on offer: the mods of the user's indexes, and the examples.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use semver::Version;
use tafl_content::{Diagnostic, Diagnostics, Name, Package};

use crate::address::Address;
use crate::download::{Download, Size, Watch};
use crate::index::{Index, MAX_INDEX_BYTES};
use crate::inventory::{Installed, Inventory, Standing};
use crate::ledger::Origin;
use crate::offer::Offer;

#[derive(Default)]
pub struct Shelf {
    /// Those of an earlier index come first, and the examples last.
    offers: BTreeMap<Name, Vec<Arc<Offer>>>,
    /// The indexes that the user has named for this very command, which may update a mod from any other.
    trusted: Vec<Origin>,
    /// The indexes that could not be read, as errors, and the entries that are left out.
    pub problems: Diagnostics,
}

/// A mod on offer.
pub struct ShelfItem {
    /// Its best version.
    pub offer: Arc<Offer>,
    pub versions: Vec<Version>,
    pub availability: Availability,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Availability {
    NotInstalled,
    NeedsAnotherTafl,
    Installed(Version),
    /// A mod of this id is installed, but has not come from here.
    InstalledFromElsewhere(Version),
    /// This version is installed, and can be updated.
    Outdated(Version),
}

impl Shelf {
    /// An index that cannot be read is one of the `problems`.
    pub fn load(indexes: &[Address], examples: &[Package], watch: Watch) -> Self {
        let mut shelf = Self::default();
        for address in indexes {
            let added = shelf.add_index(address, watch);
            shelf.problems.report(added);
        }
        for example in examples {
            match Offer::example(example) {
                Ok(offer) => shelf.add(offer),
                Err(problems) => shelf.problems.extend(problems),
            }
        }
        shelf
    }

    /// For indexes that are named on the spot, none of which may fail.
    pub fn load_named(indexes: &[Address], examples: &[Package], watch: Watch) -> Result<Self, Diagnostics> {
        let trusted = indexes.iter().cloned().map(Origin::Index).collect();
        let shelf = Self { trusted, ..Self::load(indexes, examples, watch) };
        if shelf.problems.has_errors() { Err(shelf.problems) } else { Ok(shelf) }
    }

    /// Tells how many mods it has.
    pub(crate) fn add_index(&mut self, address: &Address, watch: Watch) -> Result<usize, Diagnostic> {
        let download = Download { address, subject: address.to_string(), size: Size::AtMost(MAX_INDEX_BYTES), watch };
        let (bytes, base) = download.run()?;
        for entry in Index::read(address, &bytes, &mut self.problems)?.mods {
            if let Some(offer) = self.problems.report(Offer::listed(entry, address, &base)) {
                self.add(offer);
            }
        }
        Ok(self.count_from(address))
    }

    fn add(&mut self, offer: Offer) {
        self.offers.entry(offer.release.id).or_default().push(offer.into());
    }

    /// How many mods an index has.
    pub fn count_from(&self, index: &Address) -> usize {
        let origin = Origin::Index(index.clone());
        self.offers.values().filter(|offers| offers.iter().any(|offer| offer.origin == origin)).count()
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = &Name> {
        self.offers.keys()
    }

    /// Two indexes may have different mods under one id, so a mod's versions all come from one place: for a new mod the
    /// first that has it, and for an installed one the place that it came from, or one that lists the very same zip.
    pub(crate) fn versions_of(&self, id: Name, installed: Option<&Installed>) -> Vec<Arc<Offer>> {
        let all = self.offers.get(&id).map_or(&[][..], Vec::as_slice);
        let first = |is_right: &dyn Fn(&Offer) -> bool| all.iter().find(|offer| is_right(offer));
        let source = match installed {
            None => all.first(),
            Some(installed) => {
                let came_from = installed.receipt.as_ref().map(|receipt| &receipt.origin);
                let was_listed = matches!(came_from, Some(Origin::Index(_) | Origin::Examples));
                first(&|offer| was_listed && self.trusted.contains(&offer.origin))
                    .or_else(|| first(&|offer| Some(&offer.origin) == came_from))
                    .or_else(|| first(&|offer| installed.is_or_was(&offer.sha256)))
            }
        };
        all.iter().filter(|offer| source.is_some_and(|source| source.origin == offer.origin)).cloned().collect()
    }

    /// Like `versions_of`, but for an installed mod that has none, those of another mod with its id. Also tells whether
    /// they are its own.
    pub(crate) fn versions_or_namesakes(&self, id: Name, installed: Option<&Installed>) -> (Vec<Arc<Offer>>, bool) {
        let own = self.versions_of(id, installed);
        if own.is_empty() { (self.versions_of(id, None), false) } else { (own, true) }
    }

    /// The indexes that have a mod of this id, though its versions do not come from them.
    pub(crate) fn rivals_for(&self, id: Name, installed: Option<&Installed>) -> BTreeSet<String> {
        let chosen = self.versions_of(id, installed).first().map(|offer| offer.origin.clone());
        let others = self.offers.get(&id).into_iter().flatten().filter(|offer| Some(&offer.origin) != chosen.as_ref());
        others
            .filter_map(
                |offer| if let Origin::Index(address) = &offer.origin { Some(address.to_string()) } else { None },
            )
            .collect()
    }

    /// The newest version that this Tafl runs, if that is newer. Only a pre-release is updated to a pre-release.
    pub fn newer_than(&self, installed: &Installed) -> Option<Arc<Offer>> {
        let offers = self.versions_of(installed.release.id, Some(installed)).into_iter();
        let newer = offers.filter(|offer| offer.release.suits_this_tafl() && installed.is_outdone_by(&offer.release));
        newer.max_by_key(|offer| offer.release.rank())
    }

    /// The mods that have each of the words somewhere, those with the first in their name before the others.
    pub fn search(&self, words: &str, inventory: &Inventory) -> Vec<ShelfItem> {
        let words = words.to_lowercase();
        let items = self.ids().filter_map(|id| self.item(*id, inventory.get(*id)));
        let mut found: Vec<_> =
            items.filter(|item| words.split_whitespace().all(|word| item.offer.release.mentions(word))).collect();
        let first_word = words.split_whitespace().next().unwrap_or_default();
        found.sort_by_cached_key(|item| {
            let name = item.offer.release.name.to_lowercase();
            (!name.contains(first_word), item.offer.origin == Origin::Examples, name)
        });
        found
    }

    fn item(&self, id: Name, installed: Option<&Installed>) -> Option<ShelfItem> {
        let (offers, is_related) = self.versions_or_namesakes(id, installed);
        let best = offers.iter().max_by_key(|offer| (offer.release.suits_this_tafl(), offer.release.rank()))?;
        let mut versions: Vec<_> = offers.iter().map(|offer| offer.release.version.clone()).collect();
        versions.sort_by(|a, b| b.cmp(a));
        let update = installed.filter(|own| own.standing == Standing::Zip).and_then(|own| self.newer_than(own));
        let availability = match installed.map(|own| own.release.version.clone()) {
            Some(version) if update.is_some() => Availability::Outdated(version),
            Some(version) if is_related => Availability::Installed(version),
            Some(version) => Availability::InstalledFromElsewhere(version),
            None if best.release.suits_this_tafl() => Availability::NotInstalled,
            None => Availability::NeedsAnotherTafl,
        };
        Some(ShelfItem { offer: update.unwrap_or(best.clone()), versions, availability })
    }
}
