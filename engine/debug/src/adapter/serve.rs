//! `tafl debug`: one session with one editor.

use std::io::{self, BufRead, Write};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use serde_json::{Value, json};
use tafl_play::{Watcher, Workspace};

use super::attach;
use super::launch::{self, Launch};
use super::requests::Adapter;
use super::wire::{self, Outbox, Request};
use crate::{Debugger, Notice, Opening, Reel};

pub(super) enum Input {
    Editor(io::Result<Option<Value>>),
    /// `None` once it has gone.
    Window(Option<Value>),
    /// The debugger or the files have news.
    Wake,
}

struct Server {
    workspace: Workspace,
    adapter: Adapter,
    debugger: Debugger,
    wake: Sender<Input>,
    watcher: Option<Watcher>,
    /// It begins once the editor has set its breakpoints.
    waiting: Option<(Reel, usize, Opening)>,
    is_configured: bool,
}

/// Returns when the editor disconnects. An error is one of the protocol itself.
pub fn serve(
    workspace: Workspace,
    input: impl BufRead + Send + 'static,
    output: impl Write + 'static,
) -> io::Result<()> {
    let (sender, inputs) = mpsc::channel();
    let (for_editor, for_debugger) = (sender.clone(), sender.clone());
    wire::listen(input, move |message| drop(for_editor.send(Input::Editor(message))));
    let mut server = Server {
        workspace,
        adapter: Adapter::new(Outbox::new(output)),
        debugger: Debugger::new(move || drop(for_debugger.send(Input::Wake))),
        wake: sender.clone(),
        watcher: None,
        waiting: None,
        is_configured: false,
    };
    // What a window has to be told, should the editor attach to one.
    let mut set_up = Vec::new();
    for input in inputs.iter() {
        if let Input::Editor(message) = input {
            let Some(message) = message? else { break };
            let Some(request) = Request::of(&message) else { continue };
            if request.command == "attach" {
                match attach::invite(server.workspace.sources()) {
                    Ok(window) => {
                        server.adapter.outbox.reply(&request, Ok(json!({})));
                        return attach::relay(window, &set_up, sender, &inputs, &mut server.adapter.outbox);
                    }
                    Err(problem) => server.adapter.outbox.reply(&request, Err(problem.to_string())),
                }
                continue;
            }
            server.answer(&request);
            match request.command.as_str() {
                "disconnect" => break,
                "initialize" | "setBreakpoints" => set_up.push(message),
                _ => {}
            }
        }
        server.catch_up();
    }
    Ok(())
}

impl Server {
    fn answer(&mut self, request: &Request) {
        if request.command == "launch" {
            let launched = request.arguments().and_then(|arguments| self.launch(arguments));
            return self.adapter.outbox.reply(request, launched.map(|()| json!({})));
        }
        self.adapter.answer(request, &mut self.debugger, self.workspace.mods());
        match request.command.as_str() {
            "initialize" => self.adapter.outbox.event("initialized", json!({})),
            "configurationDone" => self.is_configured = true,
            _ => {}
        }
    }

    fn launch(&mut self, arguments: launch::Arguments) -> Result<(), String> {
        let prepared = arguments.prepare(self.workspace.sources().clone());
        let Launch { workspace, reel, run, opening, is_current, warning } =
            prepared.map_err(|problems| problems.to_string())?;
        warning.iter().for_each(|warning| self.adapter.outbox.say(warning));
        if is_current {
            let wake = self.wake.clone();
            let watcher = Watcher::new(workspace.sources(), move || drop(wake.send(Input::Wake)));
            self.watcher = watcher.map_err(|problem| self.adapter.outbox.say(&problem.summary())).ok();
        }
        (self.workspace, self.waiting) = (workspace, Some((reel, run, opening)));
        Ok(())
    }

    fn catch_up(&mut self) {
        if let Some((reel, run, opening)) = self.waiting.take_if(|_| self.is_configured) {
            self.debugger.open(reel, run, opening);
        }
        let is_stopped = self.debugger.stop().is_some() && !self.debugger.is_running();
        if is_stopped && self.watcher.as_ref().is_some_and(Watcher::take) && self.workspace.refresh() {
            match self.debugger.reload(self.workspace.mods()) {
                Ok(()) => self.adapter.tell_of_going_on(),
                Err(problems) => self.adapter.outbox.say(&format!("{problems}\nThe debugger keeps the old code.")),
            }
        }
        for notice in self.debugger.poll(Duration::ZERO) {
            self.adapter.tell(&notice, &self.debugger);
            if notice == Notice::Finished {
                self.adapter.outbox.event("terminated", json!({}));
            }
        }
    }
}
