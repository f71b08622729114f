//! How often each line of each script has run, counted by any number of threads.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use crate::File;

/// By the name that messages show.
#[derive(Debug, Default)]
pub struct Coverage(Mutex<BTreeMap<String, Arc<LineCounts>>>);

/// By line number.
#[derive(Debug)]
pub struct LineCounts(Box<[AtomicU64]>);

impl Coverage {
    pub fn of(&self, file: &File) -> Arc<LineCounts> {
        let fresh = || LineCounts((0..=file.line_at(file.bytes.len())).map(|_| AtomicU64::new(0)).collect()).into();
        let mut files = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        files.entry(file.shown.clone()).or_insert_with(fresh).clone()
    }
}

impl LineCounts {
    pub fn add(&self, line: usize) {
        if let Some(count) = self.0.get(line) {
            count.fetch_add(1, Ordering::Relaxed);
        }
    }

    pub fn get(&self, line: usize) -> u64 {
        self.0.get(line).map_or(0, |count| count.load(Ordering::Relaxed))
    }
}
