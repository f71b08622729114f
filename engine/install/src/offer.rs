//! A release that can be had, and the way to its zip.

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;

use tafl_content::{Diagnostic, Diagnostics, EDITS, File, MAX_PACKAGE_BYTES, Mod, Package};
use tafl_play::authoring;

use crate::address::Address;
use crate::download::{Download, STALE_INDEX, Size, Watch};
use crate::index::Entry;
use crate::ledger::Origin;
use crate::release::{Release, picture_of, sha256};

const MAX_PICTURE_BYTES: u64 = 4 << 20;

pub struct Offer {
    pub release: Release,
    pub origin: Origin,
    /// Of its zip, in bytes.
    pub size: u64,
    pub(crate) sha256: String,
    whereabouts: Whereabouts,
}

enum Whereabouts {
    AtHand(Box<Fetched>),
    Listed { zip: Address, picture: Option<Address> },
}

#[derive(Clone)]
pub(crate) struct Fetched {
    pub zip: Arc<[u8]>,
    pub package: Package,
}

impl Offer {
    /// `base` is where the index was found in the end.
    pub(crate) fn listed(entry: Entry, index: &Address, base: &Address) -> Result<Self, Diagnostic> {
        let zip = base.follow(&entry.file).ok_or_else(|| {
            let (id, link) = (entry.release.id, entry.file.escape_debug());
            Diagnostic::warning("bad-index", format!("`{id}` of {index} is left out: `{link}` is no web address"))
        })?;
        let picture = entry.picture.and_then(|link| base.follow(&link));
        Ok(Self {
            release: entry.release,
            origin: Origin::Index(index.clone()),
            size: entry.size,
            sha256: entry.sha256,
            whereabouts: Whereabouts::Listed { zip, picture },
        })
    }

    pub(crate) fn example(package: &Package) -> Result<Self, Diagnostics> {
        Self::at_hand(Fetched { zip: authoring::packed(package).into(), package: package.clone() }, Origin::Examples)
    }

    /// A folder is packed. A zip stays as it is, so that an index can still tell it by its hash.
    pub(crate) fn of_path(path: &Path) -> Result<Self, Diagnostics> {
        let path = tafl_play::unwrapped(path.into());
        let package = Package::open(&path)?;
        let zip = if path.is_dir() { authoring::packed(&package) } else { read(&path)? };
        Self::at_hand(Fetched { zip: zip.into(), package }, Origin::File)
    }

    pub(crate) fn of_address(address: &Address, watch: Watch) -> Result<Self, Diagnostics> {
        let subject = address.to_string();
        let (zip, _) = Download { address, subject, size: Size::AtMost(MAX_PACKAGE_BYTES), watch }.run()?;
        let package = Package::from_zip(address.to_string().as_ref(), &zip).map_err(|problem| {
            let is_no_zip = !zip.starts_with(b"PK");
            problem.maybe_hint(is_no_zip.then(|| "if this is an index or its page, add it to your indexes".into()))
        })?;
        let offer = Self::at_hand(Fetched { zip: zip.into(), package }, Origin::Zip(address.clone()))?;
        if offer.release.id == EDITS {
            return Err(Diagnostic::error(
                "bad-name",
                format!("{address} has the id `{EDITS}`, which your own edits have"),
            )
            .hint("ask its author to move the changes to a named mod")
            .into());
        }
        Ok(offer)
    }

    fn at_hand(fetched: Fetched, origin: Origin) -> Result<Self, Diagnostics> {
        let release = Release::of(&Mod::read(fetched.package.clone(), &mut Diagnostics::default())?);
        let (size, sha256) = (fetched.zip.len() as u64, sha256(&fetched.zip));
        Ok(Self { release, origin, size, sha256, whereabouts: Whereabouts::AtHand(fetched.into()) })
    }

    pub fn needs_download(&self) -> bool {
        matches!(self.whereabouts, Whereabouts::Listed { .. })
    }

    /// Nothing of a download is read until it has proved to be what the index lists.
    pub(crate) fn fetch(&self, watch: Watch) -> Result<Fetched, Diagnostics> {
        let address = match &self.whereabouts {
            Whereabouts::AtHand(fetched) => return Ok((**fetched).clone()),
            Whereabouts::Listed { zip, .. } => zip,
        };
        let subject = format!("{} {}", self.release.id, self.release.version);
        let refuse = |why: String| {
            Diagnostic::error("bad-download", format!("{address} is not the {subject} that its index lists: {why}"))
                .hint(STALE_INDEX)
        };
        let (zip, _) = Download { address, subject: subject.clone(), size: Size::Exactly(self.size), watch }.run()?;
        if sha256(&zip) != self.sha256 {
            return Err(refuse("its SHA-256 hash differs".into()).into());
        }
        let package = Package::from_zip(address.to_string().as_ref(), &zip)?;
        let found = Mod::read(package.clone(), &mut Diagnostics::default())?.manifest;
        if (found.id, &found.version) != (self.release.id, &self.release.version) {
            return Err(refuse(format!("it holds {} {}", found.id, found.version)).into());
        }
        Ok(Fetched { zip: zip.into(), package })
    }

    /// It may take a download. A picture that cannot be had is not worth a message.
    pub fn picture(&self) -> Option<Arc<File>> {
        match &self.whereabouts {
            Whereabouts::AtHand(fetched) => picture_of(&fetched.package).cloned(),
            Whereabouts::Listed { picture, .. } => {
                let (address, size) = (picture.as_ref()?, Size::AtMost(MAX_PICTURE_BYTES));
                let download =
                    Download { address, subject: String::new(), size, watch: &|_| ControlFlow::Continue(()) };
                Some(File::new(address.0.path(), address.to_string(), download.run().ok()?.0))
            }
        }
    }
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    std::fs::read(path).map_err(|error| Diagnostic::unreadable(path, error))
}
