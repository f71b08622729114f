//! Where an index or a zip is: on the web, or on a disk.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tafl_content::Diagnostic;
use url::Url;

use crate::index::{INDEX_FILE, PAGE_FILE};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Address(pub(crate) Url);

impl Address {
    /// A URL, or the path of something that exists.
    pub fn typed(text: &str) -> Result<Self, Diagnostic> {
        let text = unquoted(text);
        let refuse = |why: &str| Diagnostic::error("bad-address", format!("`{text}` {why}"));
        if !text.contains("://") {
            let found = Path::new(text).canonicalize().ok().and_then(|path| Url::from_file_path(path).ok());
            return found.map(Self).ok_or_else(|| {
                refuse("is neither a file, a folder nor a web address").hint("a web address begins with `https://`")
            });
        }
        let mut url = Url::parse(text).map_err(|error| refuse(&format!("is not an address: {error}")))?;
        if !["http", "https", "file"].contains(&url.scheme()) {
            return Err(
                refuse("is not an address that Tafl can reach").hint("it must begin with `https://` or `http://`")
            );
        }
        url.set_fragment(None);
        Ok(Self(url))
    }

    /// People hand round the address of an index's page or folder as readily as that of the index itself.
    pub fn of_index(text: &str) -> Result<Self, Diagnostic> {
        let Self(mut url) = Self::typed(text)?;
        let path = url.path().strip_suffix(PAGE_FILE).unwrap_or(url.path());
        if path.to_lowercase().ends_with(".zip") {
            return Err(
                Diagnostic::error("bad-address", "that is a mod's zip, not an index").hint("install it instead")
            );
        }
        if !path.to_lowercase().ends_with(".json") {
            url.set_path(&format!("{}/{INDEX_FILE}", path.trim_end_matches('/')));
        }
        Ok(Self(url))
    }

    /// Follows a link in what is here. One from the web may not lead to the user's own files.
    pub(crate) fn follow(&self, link: &str) -> Option<Self> {
        let target = Self(self.0.join(link).ok()?);
        // A file with a host is another machine's.
        let stays_on_disk = !self.is_on_web() && target.0.scheme() == "file" && target.0.host() == self.0.host();
        (target.is_on_web() || stays_on_disk).then_some(target)
    }

    /// The same server, or its secure twin.
    pub(crate) fn is_same_site(&self, other: &Self) -> bool {
        let (own, other) = (&self.0, &other.0);
        let is_upgrade = other.scheme() == "https" && own.host() == other.host() && own.port() == other.port();
        own.origin() == other.origin() || is_upgrade
    }

    pub(crate) fn is_on_web(&self) -> bool {
        matches!(self.0.scheme(), "http" | "https")
    }

    pub(crate) fn on_disk(&self) -> Option<PathBuf> {
        if self.is_on_web() { None } else { self.0.to_file_path().ok() }
    }
}

/// Without what a file manager or a mail program puts round a path or a link.
pub(crate) fn unquoted(text: &str) -> &str {
    text.trim().trim_matches(['"', '\'', '<', '>']).trim()
}

/// Without a password.
impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(path) = self.on_disk() {
            return path.display().fmt(f);
        }
        let mut shown = self.0.clone();
        let _ = shown.set_password(None);
        shown.fmt(f)
    }
}
