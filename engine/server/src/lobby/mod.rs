//! The matches of `tafl serve`, each in a room of its own, kept in one folder.

mod awake;
mod room;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use tafl_content::{Diagnostic, Diagnostics};
use tafl_play::{Game, Match, SAVE_EXTENSION, Setup};

use self::room::Call;
pub(crate) use self::room::Order;
use crate::limits;
use crate::links::{Links, Token};
use crate::protocol::Summary;
use crate::site::{Door, Server, Site, Venue, lock};
use crate::store::{Store, unreadable, unwritable, write_secret};

/// It is told what goes wrong in any match.
pub type Reporter = Box<dyn Fn(&Diagnostic) + Send + Sync>;

pub struct Lobby {
    pub(crate) site: Arc<Site>,
    folder: PathBuf,
    pub owner: Token,
    /// The oldest first.
    entries: Mutex<Vec<Arc<Entry>>>,
    /// It is held while a match is given its name and its files.
    making: Mutex<()>,
    reporter: Reporter,
    idle_time: Duration,
    /// Another server would overwrite these matches.
    _lock: File,
}

/// A match, whether or not its thread runs.
pub(crate) struct Entry {
    pub id: String,
    number: u64,
    save: PathBuf,
    origin: String,
    pub venue: Arc<Venue>,
    pub links: Mutex<Links>,
    is_loaded: AtomicBool,
    lobby: Weak<Lobby>,
    /// `None` while no thread runs.
    calls: Mutex<Option<SyncSender<Call>>>,
}

impl Lobby {
    /// Opens the links of the matches in `folder`, and the owner's. It loads none of them.
    pub fn open(
        server: &Server,
        folder: &Path,
        idle_time: Duration,
        reporter: Reporter,
    ) -> Result<Arc<Self>, Diagnostic> {
        let (lock_path, key_path) = (folder.join("lock"), folder.join("owner.key"));
        let lock_file =
            fs::create_dir_all(folder).and_then(|()| File::create(&lock_path)).map_err(unwritable(&lock_path))?;
        lock_file.try_lock().map_err(|_| {
            Diagnostic::error("folder-in-use", format!("another server is using {}", folder.display()))
                .hint("stop that one, or give this one another `--folder`")
        })?;
        if !key_path.exists() {
            write_secret(&key_path, &Token::random().0)?;
        }
        let key = fs::read_to_string(&key_path).map_err(unreadable(&key_path))?;
        if key.trim().len() != Token::random().0.len() {
            let message = format!("{} holds no key", key_path.display());
            return Err(Diagnostic::error("bad-archive", message).hint("delete it to get a new owner's link"));
        }
        let lobby = Arc::new(Self {
            site: server.site.clone(),
            folder: folder.into(),
            owner: Token(key.trim().into()),
            entries: Mutex::default(),
            making: Mutex::default(),
            reporter,
            idle_time,
            _lock: lock_file,
        });
        let files = fs::read_dir(folder).map_err(unreadable(folder))?.flatten().map(|file| file.path());
        for save in files.filter(|path| path.extension().is_some_and(|end| end == SAVE_EXTENSION)) {
            if let Err(problem) = lobby.enter(save) {
                (lobby.reporter)(&problem.into_warning().note("that match is not served"));
            }
        }
        lock(&lobby.entries).sort_by_key(|entry| entry.number);
        server.site.open(&lobby.owner, Door::Owner(lobby.clone()));
        Ok(lobby)
    }

    fn enter(self: &Arc<Self>, save: PathBuf) -> Result<Links, Diagnostic> {
        let head = Store::head(&save)?;
        let id = save.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let entry = Arc::new_cyclic(|entry: &Weak<Entry>| {
            let entry = entry.clone();
            let post = move |mail| entry.upgrade().is_some_and(|entry| entry.call(Call::Guest(mail)));
            Entry {
                number: id.rsplit('-').next().and_then(|number| number.parse().ok()).unwrap_or(0),
                id,
                save,
                origin: head.origin,
                venue: Venue::new(head.summary, post),
                links: head.links.clone().into(),
                is_loaded: false.into(),
                lobby: Arc::downgrade(self),
                calls: Mutex::default(),
            }
        });
        head.links.all().for_each(|token| self.site.open_to_guests(token, &entry.venue));
        lock(&self.entries).push(entry);
        Ok(head.links)
    }

    /// Those of the latest match that was made with this `origin`.
    pub fn links_from(&self, origin: &str) -> Option<Links> {
        lock(&self.entries).iter().rfind(|entry| entry.origin == origin).map(|entry| lock(&entry.links).clone())
    }

    /// Each seat that is no bot's gets a link.
    pub fn make(self: &Arc<Self>, game: Game, setup: Setup, origin: &str) -> Result<Links, Diagnostics> {
        let is_full = || lock(&self.entries).len() >= limits::MATCHES;
        let full = || {
            Diagnostic::error("too-large", format!("a server holds at most {} matches", limits::MATCHES))
                .hint("delete some")
        };
        if is_full() {
            return Err(full().into());
        }
        let links = Links::new(setup.seats.iter().map(|seat| seat.bot.is_none()));
        let live = Match::start(game, setup)?;
        let _making = lock(&self.making);
        if is_full() {
            return Err(full().into());
        }
        let first = lock(&self.entries).last().map_or(1, |last| last.number + 1);
        let paths = (first..).map(|number| self.folder.join(format!("{}-{number}.{SAVE_EXTENSION}", live.game().id())));
        let save = paths.into_iter().find(|path| !path.exists()).unwrap_or_default();
        Store::new(save.clone(), origin.into()).keep(&live, &links)?;
        Ok(self.enter(save)?)
    }

    /// After the server's mods have been set. A match that nobody is at takes them up when somebody comes.
    pub fn reload(&self) {
        for entry in self.entries().into_iter().filter(|entry| lock(&entry.calls).is_some()) {
            entry.call(Call::Reload);
        }
    }

    pub(crate) fn entries(&self) -> Vec<Arc<Entry>> {
        lock(&self.entries).clone()
    }
}

impl Entry {
    pub fn summary(&self) -> Summary {
        lock(&self.venue.summary).clone()
    }

    /// It holds a VM.
    pub fn is_loaded(&self) -> bool {
        self.is_loaded.load(Ordering::Relaxed)
    }

    fn note_loaded(&self, is_loaded: bool) {
        self.is_loaded.store(is_loaded, Ordering::Relaxed);
    }

    pub async fn order(self: &Arc<Self>, order: Order) -> Result<Vec<u8>, String> {
        let (sender, answer) = tokio::sync::oneshot::channel();
        self.call(Call::Owner(order, sender));
        answer.await.map_err(|_| "this match is too busy")?
    }

    /// Starts its thread if need be. Tells whether there was room for the call.
    fn call(self: &Arc<Self>, call: Call) -> bool {
        let mut calls = lock(&self.calls);
        let call = match &*calls {
            None => call,
            Some(running) => match running.try_send(call) {
                Err(mpsc::TrySendError::Disconnected(call)) => call,
                sent => return sent.is_ok(),
            },
        };
        let ((sender, receiver), entry) = (mpsc::sync_channel(limits::WAITING_MAIL), self.clone());
        let Some(lobby) = self.lobby.upgrade() else { return false };
        let thread = std::thread::Builder::new().stack_size(tafl_lab::STACK_BYTES);
        thread.spawn(move || room::run(lobby, entry, &receiver)).is_ok() && calls.insert(sender).try_send(call).is_ok()
    }

    /// For a thread that has nothing left to do. Unless a call has just come, the next one starts another thread.
    fn last_call(&self, receiver: &Receiver<Call>) -> Option<Call> {
        let mut calls = lock(&self.calls);
        let call = receiver.try_recv().ok();
        calls.take_if(|_| call.is_none());
        call
    }
}
