//! Timing `tafl sim` as a user runs it, start-up included.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

pub const PLAYOUTS: &str = "connect_four --bots random,random --threads 1 --matches 50000";

pub struct Program {
    path: PathBuf,
    /// Stands in for the built-in mods and library.
    source: Option<PathBuf>,
}

pub struct Run {
    pub actions: f64,
    pub seconds: f64,
    pub digest: String,
}

impl Run {
    /// Actions a second.
    pub fn rate(&self) -> f64 {
        self.actions / self.seconds
    }
}

impl Program {
    pub fn at(path: &str) -> Self {
        Self { path: path.into(), source: None }
    }

    pub fn built() -> Self {
        Self::at(env!("CARGO_BIN_EXE_tafl"))
    }

    pub fn with_source(self, folder: &Path) -> Self {
        Self { source: Some(folder.into()), ..self }
    }

    pub fn sim(&self, arguments: &str) -> Run {
        let (home, mut command) = (tempfile::tempdir().unwrap(), Command::new(&self.path));
        command.args(["sim", "--json"]).args(arguments.split(' ')).env("TAFL_HOME", home.path());
        command.env_remove("TAFL_SOURCE").envs(self.source.iter().map(|folder| ("TAFL_SOURCE", folder)));
        let start = Instant::now();
        let output = command.output().unwrap();
        let seconds = start.elapsed().as_secs_f64();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        Run { actions: report["actions"].as_f64().unwrap(), seconds, digest: report["digest"].as_str().unwrap().into() }
    }
}
