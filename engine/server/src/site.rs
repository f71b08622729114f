//! What listens, and which links lead where.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tafl_content::{Diagnostic, Mods};
use tafl_play::Game;
use tokio::sync::Semaphore;

use crate::gathering::Mail;
use crate::library::Library;
use crate::limits::{self, Allowance};
use crate::links::Token;
use crate::lobby::Lobby;
use crate::protocol::Summary;

#[derive(Clone)]
pub struct Address {
    /// A host and a port, such as `127.0.0.1:8235`.
    pub listen: String,
    /// What links begin with, behind a tunnel or a proxy.
    pub public_url: Option<String>,
}

/// It listens until it is dropped.
pub struct Server {
    pub(crate) site: Arc<Site>,
    runtime: Option<tokio::runtime::Runtime>,
    /// What links begin with.
    base: String,
}

pub(crate) struct Site {
    doors: Mutex<HashMap<Token, Door>>,
    library: Mutex<Arc<Library>>,
    pub sockets: Arc<Semaphore>,
}

#[derive(Clone)]
pub(crate) enum Door {
    Guests(Arc<Venue>, Arc<Mutex<Allowance>>),
    Owner(Arc<Lobby>),
}

/// What other threads can reach of one match.
pub(crate) struct Venue {
    /// Tells whether there was room for it.
    pub post: Box<dyn Fn(Mail) -> bool + Send + Sync>,
    /// Whose art may be fetched. It is known once a guest has connected.
    pub game: Mutex<Option<Game>>,
    pub summary: Mutex<Summary>,
}

/// What these locks guard is whole at every moment, so a panic elsewhere does not spoil it.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Server {
    pub fn start(address: &Address, mods: Mods) -> Result<Self, Diagnostic> {
        let failed = |error: std::io::Error| {
            Diagnostic::error("cannot-listen", format!("cannot listen on {}: {error}", address.listen))
        };
        let listener = std::net::TcpListener::bind(&address.listen).map_err(failed)?;
        let local = listener.local_addr().map_err(failed)?;
        listener.set_nonblocking(true).map_err(failed)?;
        // If the system allows fewer, connections are refused sooner.
        let _ =
            rlimit::increase_nofile_limit(2 * (limits::SOCKETS + limits::OTHER_CONNECTIONS + limits::MATCHES) as u64);
        let site = Arc::new(Site {
            doors: Mutex::default(),
            library: Mutex::new(Library::new(mods).into()),
            sockets: Semaphore::new(limits::SOCKETS).into(),
        });
        let mut builder = tokio::runtime::Builder::new_multi_thread();
        let runtime = builder.enable_all().thread_stack_size(tafl_lab::STACK_BYTES).build().map_err(failed)?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) }).map_err(failed)?;
        runtime.spawn(crate::web::serve(listener, site.clone()));
        let public = address.public_url.as_deref().map(|public| public.trim_end_matches('/').to_owned());
        Ok(Self {
            site,
            runtime: Some(runtime),
            base: public.unwrap_or_else(|| format!("http://{}", reachable(local))),
        })
    }

    pub fn link(&self, token: &Token) -> String {
        format!("{}/{}/", self.base, token.0)
    }

    /// For translations, and for the matches that are loaded from now on.
    pub fn set_mods(&self, mods: Mods) {
        *lock(&self.site.library) = Library::new(mods).into();
    }
}

/// The guests get a moment to hear why.
impl Drop for Server {
    fn drop(&mut self) {
        const LAST_WORDS: Duration = Duration::from_millis(200);
        let Some(runtime) = self.runtime.take() else { return };
        let all_closed = self.site.sockets.acquire_many(limits::SOCKETS as u32);
        runtime.block_on(async { drop(tokio::time::timeout(LAST_WORDS, all_closed).await) });
        runtime.shutdown_timeout(LAST_WORDS);
    }
}

/// For one that listens on every interface: this machine's address in the home network.
fn reachable(mut local: SocketAddr) -> SocketAddr {
    if local.ip().is_unspecified() {
        let addresses = if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(|interface| interface.ip());
        // Containers and private tunnels mostly take the other private ranges.
        let rank = |ip: &IpAddr| match ip {
            IpAddr::V4(ip) => {
                (ip.is_loopback() || ip.is_link_local(), ip.octets()[..2] != [192, 168], ip.octets()[0] == 172)
            }
            IpAddr::V6(_) => (true, true, true),
        };
        local.set_ip(addresses.min_by_key(rank).unwrap_or([127, 0, 0, 1].into()));
    }
    local
}

impl Site {
    pub fn library(&self) -> Arc<Library> {
        lock(&self.library).clone()
    }

    pub fn door(&self, token: &Token) -> Option<Door> {
        lock(&self.doors).get(token).cloned()
    }

    pub fn open(&self, token: &Token, door: Door) {
        lock(&self.doors).insert(token.clone(), door);
    }

    pub fn open_to_guests(&self, token: &Token, venue: &Arc<Venue>) {
        self.open(token, Door::Guests(venue.clone(), Mutex::new(Allowance::new(limits::JOINING_RATE)).into()));
    }

    pub fn close(&self, token: &Token) {
        lock(&self.doors).remove(token);
    }
}

impl Venue {
    pub fn new(summary: Summary, post: impl Fn(Mail) -> bool + Send + Sync + 'static) -> Arc<Self> {
        Arc::new(Self { post: Box::new(post), game: Mutex::default(), summary: summary.into() })
    }
}
