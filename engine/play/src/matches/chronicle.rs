//! The lines of the players' log. They follow undo and redo, and go into a save.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use tafl_script::{Cue, Effect, Vm};
use tafl_seat::Text;
use tafl_world::{Seat, Seats};

use crate::seats::looks::scripted_text;

const MOST_KEPT: usize = 1_000;
const MOST_SHOWN: usize = 100;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Line {
    audience: Seats,
    text: Text,
    /// How many entries the history had once it was written. A save has no history.
    #[serde(skip)]
    position: usize,
}

#[derive(Default)]
pub(crate) struct Chronicle(VecDeque<Line>);

impl Chronicle {
    pub fn of(saved: Vec<Line>) -> Self {
        Self(saved.into())
    }

    /// Forgets the lines of the entries from this position on, which were undone.
    pub fn cut(&mut self, position: usize) {
        self.0.truncate(self.0.partition_point(|line| line.position < position));
    }

    pub fn write(&mut self, vm: &Vm, cues: &[Cue], position: usize) {
        let later = self.0.split_off(self.0.partition_point(|line| line.position <= position));
        for cue in cues {
            if let Effect::Text(english) = &cue.effect {
                self.0.push_back(Line { audience: cue.audience, text: scripted_text(vm, english), position });
            }
        }
        self.0.extend(later);
        self.0.drain(..self.0.len().saturating_sub(MOST_KEPT));
    }

    pub fn announce(&mut self, text: Text, position: usize) {
        let index = self.0.partition_point(|line| line.position <= position);
        if index == 0 || self.0[index - 1].text != text {
            self.0.insert(index, Line { audience: Seats::ALL, text, position });
        }
    }

    pub fn up_to(&self, position: usize) -> impl DoubleEndedIterator<Item = &Line> {
        self.0.range(..self.0.partition_point(|line| line.position <= position))
    }

    pub fn latest_for(&self, seat: Seat, position: usize) -> Vec<Text> {
        let own = self.up_to(position).rev().filter(|line| line.audience.contains(seat));
        let mut latest: Vec<_> = own.take(MOST_SHOWN).map(|line| line.text.clone()).collect();
        latest.reverse();
        latest
    }
}
