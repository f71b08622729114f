//! The moments that players have pointed out to the designer.

use super::Match;
use super::log::{Event, Log};

const MOST_FLAGS: usize = 200;

#[derive(Clone, Debug)]
pub struct Flag {
    /// How many entries the history had. A loaded save has none from before, but its replay does.
    pub position: usize,
    pub by: String,
    pub note: String,
}

pub(super) fn of_earlier_play(log: &Log) -> Vec<Flag> {
    let flags = log.entries.iter().filter_map(|entry| match &entry.event {
        Event::Flag { by, note } => Some(Flag { position: 0, by: by.clone(), note: note.clone() }),
        _ => None,
    });
    flags.collect()
}

impl Match {
    pub fn flags(&self) -> &[Flag] {
        &self.flags
    }

    /// Tells whether there was room for it.
    pub fn flag(&mut self, by: &str, note: &str) -> bool {
        let has_room = self.flags.len() < MOST_FLAGS;
        if has_room {
            self.flags.push(Flag { position: self.history().len(), by: by.into(), note: note.into() });
            self.note(Event::Flag { by: by.into(), note: note.into() }, None);
        }
        has_room
    }
}
