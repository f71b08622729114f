//! A web host on loopback for a folder of mods, which can be told to misbehave.
#![allow(dead_code, reason = "two test programs share it")]

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use tafl_content::Package;
use tafl_play::{Builtin, authoring};

pub struct Site {
    folder: tempfile::TempDir,
    root: String,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    quirks: HashMap<String, Quirk>,
    requests: Vec<String>,
}

#[derive(Clone)]
pub enum Quirk {
    Status(u16),
    Redirect(String),
    Body(Vec<u8>),
    /// It announces the whole file, and hangs up halfway.
    CutOff,
    /// It announces no length, and goes on until the other side hangs up.
    Endless,
    /// It sends half, and then waits for the other side to hang up.
    Stall,
}

impl Site {
    pub fn new() -> Self {
        let (folder, listener) = (tempfile::tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
        let root = format!("http://{}", listener.local_addr().unwrap());
        let (state, files) = (Arc::new(Mutex::new(State::default())), folder.path().to_owned());
        let shared = state.clone();
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let (files, state) = (files.clone(), shared.clone());
                std::thread::spawn(move || answer(stream, &files, &state));
            }
        });
        Self { folder, root, state }
    }

    pub fn url(&self, path: &str) -> String {
        format!("{}/{path}", self.root)
    }

    pub fn index(&self) -> String {
        self.url("index.json")
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }

    /// Each is an id, a version and the rest of a manifest, such as `storm 1.0.0 dependencies.frost = "1"`.
    pub fn publish(&self, mods: &[&str]) -> &Self {
        for each in mods {
            let name = each.splitn(3, ' ').take(2).collect::<Vec<_>>().join("-");
            std::fs::write(self.path(&format!("{name}.zip")), zip(each, &[])).unwrap();
        }
        let builtin =
            Builtin { mods: Vec::new(), examples: Vec::new(), library: Package::embedded("", []).into(), manual: &[] };
        tafl_install::publish(self.folder.path(), None, &builtin).unwrap();
        self
    }

    pub fn misbehave(&self, path: &str, quirk: Quirk) {
        self.state.lock().unwrap().quirks.insert(format!("/{path}"), quirk);
    }

    pub fn behave(&self) {
        self.state.lock().unwrap().quirks.clear();
    }

    /// The paths that were asked for since the last call.
    pub fn requests(&self) -> Vec<String> {
        std::mem::take(&mut self.state.lock().unwrap().requests)
    }
}

/// Of a mod as `Site::publish` takes it, with more files.
pub fn zip(description: &str, files: &[(&str, &str)]) -> Vec<u8> {
    let words: Vec<_> = description.splitn(3, ' ').collect();
    let manifest = format!("id = '{}'\nversion = '{}'\n{}", words[0], words[1], words.get(2).unwrap_or(&""));
    let files = files.iter().copied().chain([("mod.toml", manifest.as_str())]);
    authoring::packed(&Package::embedded("", files.map(|(path, text)| (path, text.as_bytes()))))
}

fn answer(mut stream: TcpStream, folder: &Path, state: &Mutex<State>) -> std::io::Result<()> {
    let mut lines = BufReader::new(stream.try_clone()?).lines().map_while(Result::ok);
    let head: Vec<_> = lines.by_ref().take_while(|line| !line.is_empty()).collect();
    let path = head.first().and_then(|line| line.split(' ').nth(1)).unwrap_or("/").to_owned();
    let quirk = state.lock().unwrap().quirks.get(&path).cloned();
    let file = std::fs::read(folder.join(path[1..].replace("%20", " ").replace("%23", "#")));
    state.lock().unwrap().requests.push(path);
    let (status, header, body) = match (quirk.clone(), file) {
        (Some(Quirk::Status(status)), _) => (status, String::new(), Vec::new()),
        (Some(Quirk::Redirect(to)), _) => (302, format!("Location: {to}\r\n"), Vec::new()),
        (Some(Quirk::Endless), _) => {
            stream.write_all(b"HTTP/1.0 200 OK\r\n\r\n")?;
            loop {
                stream.write_all(&[b' '; 65_536])?;
            }
        }
        (Some(Quirk::Body(body)), _) | (_, Ok(body)) => (200, String::new(), body),
        (_, Err(_)) => (404, String::new(), Vec::new()),
    };
    write!(stream, "HTTP/1.1 {status} X\r\n{header}Content-Length: {}\r\nConnection: close\r\n\r\n", body.len())?;
    stream.write_all(
        &body[..if matches!(quirk, Some(Quirk::CutOff | Quirk::Stall)) { body.len() / 2 } else { body.len() }],
    )?;
    if matches!(quirk, Some(Quirk::Stall)) {
        lines.next();
    }
    Ok(())
}
