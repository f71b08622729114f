//! An editor at the open window. The window never listens: `tafl debug` does, on loopback, and leaves an invitation in
//! the user's folder. The window takes that, calls back, and from then on answers the editor itself.

use std::io::{self, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tafl_content::Mods;
use tafl_play::Sources;

use super::requests::Adapter;
use super::serve::Input;
use super::wire::{self, Outbox, Request};
use crate::{Debugger, Notice};

const PATIENCE: Duration = Duration::from_secs(5);
const PATIENCE_WITH_A_CALLER: Duration = Duration::from_secs(1);

#[derive(Serialize, Deserialize)]
struct Invitation {
    port: u16,
    /// Whoever calls says this first, which shows that they can read the user's files.
    password: [u8; 16],
}

/// Waits for a window to call.
pub(super) fn invite(sources: &Sources) -> io::Result<TcpStream> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    listener.set_nonblocking(true)?;
    let mut invitation = Invitation { port: listener.local_addr()?.port(), password: [0; 16] };
    getrandom::fill(&mut invitation.password).map_err(|error| io::Error::other(error.to_string()))?;
    std::fs::create_dir_all(&sources.home)?;
    // A temporary file is made for its owner alone.
    let file = tempfile::NamedTempFile::new_in(&sources.home)?;
    serde_json::to_writer(&file, &invitation)?;
    file.persist(sources.invitation())?;
    let knows_password = |mut caller: &TcpStream| -> io::Result<bool> {
        let mut said = [0; 16];
        caller.set_nonblocking(false)?;
        caller.set_read_timeout(Some(PATIENCE_WITH_A_CALLER))?;
        caller.read_exact(&mut said)?;
        caller.set_read_timeout(None)?;
        caller.set_nodelay(true)?;
        Ok(said == invitation.password)
    };
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        match listener.accept() {
            Ok((caller, _)) if knows_password(&caller).unwrap_or(false) => return Ok(caller),
            _ => std::thread::sleep(Duration::from_millis(10)),
        }
    }
    let _ = std::fs::remove_file(sources.invitation());
    Err(io::Error::other(format!(
        "no window of Tafl has answered; open one whose folder is {}",
        sources.home.display()
    )))
}

/// Passes messages on until either side has gone. `set_up` has been answered already.
pub(super) fn relay(
    mut window: TcpStream,
    set_up: &[Value],
    sender: Sender<Input>,
    inputs: &Receiver<Input>,
    editor: &mut Outbox,
) -> io::Result<()> {
    wire::listen(BufReader::new(window.try_clone()?), move |message| {
        drop(sender.send(Input::Window(message.ok().flatten())))
    });
    set_up.iter().for_each(|request| wire::write(&mut window, request));
    let is_repeated = |message: &Value| set_up.iter().any(|request| request["seq"] == message["request_seq"]);
    let mut has_window = true;
    for input in inputs {
        match input {
            Input::Editor(message) => {
                let Some(message) = message? else { break };
                match Request::of(&message) {
                    Some(request) if request.command == "disconnect" => {
                        editor.reply(&request, Ok(json!({})));
                        break;
                    }
                    Some(request) if !has_window => editor.reply(&request, Err("the window has been closed".into())),
                    _ => wire::write(&mut window, &message),
                }
            }
            Input::Window(Some(message)) if message.is_object() && !is_repeated(&message) => editor.send(message),
            Input::Window(None) => {
                has_window = false;
                editor.event("terminated", json!({}));
            }
            Input::Window(_) | Input::Wake => {}
        }
    }
    let _ = window.shutdown(std::net::Shutdown::Both);
    Ok(())
}

/// The window's end.
pub struct Attachment {
    adapter: Adapter,
    requests: Receiver<Value>,
    connection: TcpStream,
    /// The editor takes a script to be stopped.
    shows_stop: bool,
    /// It has asked for a pause while the match was simply going on.
    pub wants_pause: bool,
}

impl Attachment {
    /// Takes up an invitation, if there is one. `wake` is called, from another thread, when the editor has asked something.
    pub fn accept(sources: &Sources, wake: impl Fn() + Send + 'static) -> Option<Self> {
        let Invitation { port, password } = serde_json::from_slice(&std::fs::read(sources.invitation()).ok()?).ok()?;
        // Of several windows, only one can remove it.
        std::fs::remove_file(sources.invitation()).ok()?;
        let mut connection =
            TcpStream::connect_timeout(&(Ipv4Addr::LOCALHOST, port).into(), PATIENCE_WITH_A_CALLER).ok()?;
        connection.set_write_timeout(Some(PATIENCE_WITH_A_CALLER)).and_then(|()| connection.set_nodelay(true)).ok()?;
        connection.write_all(&password).ok()?;
        let (sender, requests) = mpsc::channel();
        wire::listen(BufReader::new(connection.try_clone().ok()?), move |message| {
            let _ = sender.send(message.ok().flatten().unwrap_or(Value::Null));
            wake();
        });
        let adapter = Adapter::new(Outbox::new(connection.try_clone().ok()?));
        Some(Self { adapter, requests, connection, shows_stop: false, wants_pause: false })
    }

    /// Answers what the editor has asked. Tells whether it is still there.
    pub fn serve(&mut self, debugger: &mut Debugger, mods: &Mods) -> bool {
        loop {
            let message = match self.requests.try_recv() {
                Ok(Value::Null) | Err(TryRecvError::Disconnected) => return false,
                Err(TryRecvError::Empty) => return true,
                Ok(message) => message,
            };
            let Some(request) = Request::of(&message) else { continue };
            self.wants_pause |= request.command == "pause" && debugger.stop().is_none();
            self.adapter.answer(&request, debugger, mods);
            if request.command == "initialize" && !debugger.is_running() {
                self.tell(&Notice::Stopped, debugger);
            }
        }
    }

    pub fn tell(&mut self, notice: &Notice, debugger: &Debugger) {
        if matches!(notice, Notice::Running | Notice::Finished) && std::mem::take(&mut self.shows_stop) {
            self.adapter.tell_of_going_on();
        }
        self.shows_stop |= *notice == Notice::Stopped && debugger.stop().is_some();
        self.adapter.tell(notice, debugger);
    }
}

impl Drop for Attachment {
    fn drop(&mut self) {
        let _ = self.connection.shutdown(std::net::Shutdown::Both);
    }
}
