//! Fetching what is at an address, and saying why that failed.

use std::io::{self, Read};
use std::ops::ControlFlow;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use tafl_content::Diagnostic;
use ureq::tls::{RootCerts, TlsConfig};

use crate::address::Address;

/// How long a server may be silent.
const PATIENCE: Duration = Duration::from_secs(15);
const MOST_REDIRECTS: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// The mod or the address that is being fetched.
    pub subject: String,
    pub bytes: u64,
    pub total: Option<u64>,
}

/// Is told how far a download is, and may stop it.
pub type Watch<'a> = &'a dyn Fn(Progress) -> ControlFlow<()>;

pub(crate) struct Download<'a> {
    pub address: &'a Address,
    pub subject: String,
    pub size: Size,
    pub watch: Watch<'a>,
}

#[derive(Clone, Copy)]
pub(crate) enum Size {
    /// As an index has it.
    Exactly(u64),
    AtMost(u64),
}

static AGENT: LazyLock<ureq::Agent> = LazyLock::new(|| {
    #[allow(deprecated, reason = "aws-lc, its successor, takes minutes to build, and no download is a secret")]
    let ciphers = Arc::new(rustls::crypto::ring::default_provider());
    let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).unversioned_rustls_crypto_provider(ciphers);
    let config = ureq::Agent::config_builder()
        .tls_config(tls.build())
        .user_agent(concat!("tafl/", env!("CARGO_PKG_VERSION")))
        .max_redirects(0)
        // A window waits for minutes between requests, and a server may have hung up by then.
        .max_idle_connections(0)
        .timeout_resolve(Some(PATIENCE))
        .timeout_connect(Some(PATIENCE))
        .timeout_recv_response(Some(PATIENCE))
        .timeout_per_read(Some(PATIENCE));
    config.build().into()
});

impl Download<'_> {
    /// The bytes, and the address that they came from in the end.
    pub fn run(&self) -> Result<(Vec<u8>, Address), Diagnostic> {
        self.report(0, None)?;
        if let Some(path) = self.address.on_disk() {
            let file = std::fs::File::open(&path).map_err(|error| Diagnostic::unreadable(&path, error))?;
            let length = file.metadata().ok().map(|about| about.len());
            return Ok((self.read(file, length)?, self.address.clone()));
        }
        let mut address = self.address.clone();
        for _ in 0..=MOST_REDIRECTS {
            let response = AGENT.get(address.0.as_str()).call().map_err(|error| self.explain(error))?;
            if !response.status().is_redirection() {
                let length = response.body().content_length();
                return Ok((self.read(response.into_body().into_reader(), length)?, address));
            }
            let link = response.headers().get("location").and_then(|link| link.to_str().ok());
            let next = link.and_then(|link| address.follow(link));
            let next = next.ok_or_else(|| self.failure("unreachable", "it leads on to no web address"))?;
            if !address.is_same_site(&next) {
                return Err(self.failure("other-site", &format!("it leads to another site, {next}")).hint(
                    "Tafl goes only where you or your indexes send it; if you trust that address, give it instead",
                ));
            }
            address = next;
        }
        Err(self.failure("unreachable", "it leads round in a circle"))
    }

    fn read(&self, mut source: impl Read, announced: Option<u64>) -> Result<Vec<u8>, Diagnostic> {
        const CHUNK: u64 = 16 << 10;
        let (most, total) = match self.size {
            Size::Exactly(size) => (size, Some(size)),
            Size::AtMost(most) => (most, announced),
        };
        let mut bytes = Vec::new();
        loop {
            if (bytes.len() as u64).max(announced.unwrap_or(0)) > most {
                return Err(self.too_large());
            }
            self.report(bytes.len() as u64, total)?;
            match source.by_ref().take(CHUNK).read_to_end(&mut bytes) {
                Ok(0) if total.is_none_or(|total| bytes.len() as u64 == total) => return Ok(bytes),
                Ok(0) => return Err(self.cut_off(bytes.len(), total)),
                Ok(_) => {}
                Err(error) if self.address.is_on_web() => {
                    let is_silent = matches!(ureq::Error::from(error), ureq::Error::Timeout(_));
                    let problem = self.cut_off(bytes.len(), total);
                    return Err(if is_silent { problem.note(silence()) } else { problem });
                }
                Err(error) => return Err(self.failure("unreadable", &error.to_string())),
            }
        }
    }

    fn report(&self, bytes: u64, total: Option<u64>) -> Result<(), Diagnostic> {
        check_go_on(self.watch, Progress { subject: self.subject.clone(), bytes, total })
    }

    fn failure(&self, code: &'static str, why: &str) -> Diagnostic {
        Diagnostic::error(code, format!("cannot fetch {}: {why}", self.address))
    }

    fn too_large(&self) -> Diagnostic {
        match self.size {
            Size::Exactly(size) => self
                .failure("bad-download", &format!("its size is more than the {size} bytes that its index gives"))
                .hint(STALE_INDEX),
            Size::AtMost(most) => self.failure("too-large", &format!("it is past the limit of {} MiB", most >> 20)),
        }
    }

    fn cut_off(&self, bytes: usize, total: Option<u64>) -> Diagnostic {
        let of_all = total.map(|total| format!(" of {total}")).unwrap_or_default();
        self.failure("cut-off", &format!("the download was cut off after {bytes}{of_all} bytes"))
            .hint("nothing was changed; try again")
    }

    fn explain(&self, error: ureq::Error) -> Diagnostic {
        use io::ErrorKind::{ConnectionRefused, HostUnreachable, NetworkDown, NetworkUnreachable};
        const OFFLINE: &str = "check the address, and that you are online";
        const LATER: &str = "the site may be down; try again later";
        let (why, hint) = match error {
            ureq::Error::StatusCode(status @ (404 | 410)) => {
                (format!("the server has no such file ({status})"), "check the address; the file may have moved")
            }
            ureq::Error::StatusCode(status @ (401 | 403)) => {
                (format!("the server does not allow it ({status})"), "ask whoever gave you the address")
            }
            ureq::Error::StatusCode(status) => (format!("the server answered with the error {status}"), LATER),
            ureq::Error::HostNotFound => ("no server has that name".into(), OFFLINE),
            ureq::Error::Timeout(_) => (silence(), OFFLINE),
            ureq::Error::Io(error) => match error.kind() {
                ConnectionRefused => ("the server refused the connection".into(), LATER),
                NetworkDown | NetworkUnreachable | HostUnreachable => ("the network does not reach it".into(), OFFLINE),
                io::ErrorKind::InvalidData => (
                    format!("there is no secure connection to it ({error})"),
                    "the site may speak only `http://`, or have a certificate that this system does not trust",
                ),
                _ => (error.to_string(), OFFLINE),
            },
            other => (other.to_string(), OFFLINE),
        };
        self.failure("unreachable", &why).hint(hint)
    }
}

pub(crate) const STALE_INDEX: &str = "nothing was changed; whoever keeps the index may have to run `tafl index` again";

pub(crate) fn check_go_on(watch: Watch, progress: Progress) -> Result<(), Diagnostic> {
    if watch(progress).is_break() {
        Err(Diagnostic::error("cancelled", "cancelled; nothing was changed"))
    } else {
        Ok(())
    }
}

fn silence() -> String {
    format!("the server said nothing for {} seconds", PATIENCE.as_secs())
}
