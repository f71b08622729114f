//! Scripts only ever see English, so a match is the same in every language. For the screen, the VM remembers what
//! each sentence was made of.

use crate::state::output::Phrases;
use mlua::Value;
use rustc_hash::FxHashMap;
use tafl_content::Phrase;

use crate::host::Host;
use crate::sandbox::Result;
use crate::values::arguments::beginning;
use crate::vm::Vm;

const MAX_CHARACTERS: usize = 2_000;

fn shortened(text: String) -> String {
    if text.len() > MAX_CHARACTERS { text.chars().take(MAX_CHARACTERS).collect() } else { text }
}

impl Phrases {
    fn remember(&mut self, english: String, phrase: Phrase) {
        const MAX_BYTES: usize = 4 << 20;
        if self.bytes > MAX_BYTES {
            *self = Self { kept: [FxHashMap::default(), std::mem::take(&mut self.kept[0])], bytes: 0 };
        }
        let bytes = english.len() + weight(&phrase);
        if self.kept[0].insert(english, phrase).is_none() {
            self.bytes += bytes;
        }
    }
}

fn weight(phrase: &Phrase) -> usize {
    2 * size_of::<Phrase>() + phrase.pattern.len() + phrase.parts.iter().map(weight).sum::<usize>()
}

impl Host {
    /// Like `words_of`, cut to the length of a sentence.
    pub fn brief_words(&self, value: &Value) -> Result<String> {
        match value {
            Value::String(text) => Ok(beginning(text, MAX_CHARACTERS)),
            other => self.words_of(other).map(shortened),
        }
    }

    /// The first value, with each `{}` in it replaced by the next one's words.
    pub fn sentence(&self, values: &[Value]) -> Result<String> {
        let words = |index: usize| self.brief_words(values.get(index).unwrap_or(&Value::Nil));
        let pattern: String = words(0)?;
        // Alone, it may be a sentence that is already filled in, with a `{}` in a player's name.
        let gaps = if values.len() > 1 { pattern.matches("{}").count() } else { 0 };
        let (mut parts, mut length) = (Vec::new(), 0);
        for index in 1..=gaps {
            // What lies past the end of a sentence is never seen.
            let part = if length > MAX_CHARACTERS { String::new() } else { words(index)? };
            length += part.chars().count();
            parts.push(Phrase::from(part));
        }
        Ok(self.say(Phrase::new(pattern, parts)))
    }

    pub fn say(&self, phrase: Phrase) -> String {
        let english = shortened(phrase.to_string());
        if !phrase.parts.is_empty() && phrase.pattern != "{}" && self.cues.borrow().is_some() {
            self.phrases.borrow_mut().remember(english.clone(), phrase);
        }
        english
    }
}

impl Vm {
    /// What a text from a script was made of, as far as that is still known.
    pub fn phrase(&self, english: &str) -> Phrase {
        self.unfold(english.into(), &mut 64)
    }

    fn unfold(&self, phrase: Phrase, steps_left: &mut usize) -> Phrase {
        *steps_left = steps_left.saturating_sub(1);
        let phrases = self.host.phrases.borrow();
        let known = phrases.kept.iter().find_map(|kept| kept.get(&phrase.pattern)).filter(|_| *steps_left > 0);
        let Phrase { pattern, parts } = known.cloned().unwrap_or(phrase);
        Phrase::new(pattern, parts.into_iter().map(|part| self.unfold(part, steps_left)).collect())
    }
}
