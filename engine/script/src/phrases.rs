//! Scripts only ever see English, so a match is the same in every language. For the screen, the VM remembers what
//! each sentence was made of.

use mlua::Value;
use tafl_content::Phrase;

use crate::fault::Result;
use crate::host::Host;
use crate::vm::Vm;

const MAX_CHARACTERS: usize = 2_000;

fn shortened(text: String) -> String {
    if text.len() > MAX_CHARACTERS { text.chars().take(MAX_CHARACTERS).collect() } else { text }
}

impl Host {
    /// The first value, with each `{}` in it replaced by the next one's words.
    pub fn sentence(&self, values: &[Value]) -> Result<String> {
        let words = |index: usize| self.words_of(values.get(index).unwrap_or(&Value::Nil)).map(shortened);
        let pattern: String = words(0)?;
        // Alone, it may be a sentence that is already filled in, with a `{}` in a player's name.
        let gaps = if values.len() > 1 { pattern.matches("{}").count() } else { 0 };
        let parts = (1..=gaps).map(|index| words(index).map(Phrase::from)).collect::<Result<_>>()?;
        Ok(self.say(Phrase::new(pattern, parts)))
    }

    pub fn say(&self, phrase: Phrase) -> String {
        const MOST_KEPT: usize = 5_000;
        let english = shortened(phrase.to_string());
        if !phrase.parts.is_empty() && phrase.pattern != "{}" && self.cues.borrow().is_some() {
            let mut phrases = self.phrases.borrow_mut();
            if phrases[0].len() == MOST_KEPT {
                *phrases = [Default::default(), std::mem::take(&mut phrases[0])];
            }
            phrases[0].insert(english.clone(), phrase);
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
        let known = phrases.iter().find_map(|kept| kept.get(&phrase.pattern)).filter(|_| *steps_left > 0);
        let Phrase { pattern, parts } = known.cloned().unwrap_or(phrase);
        Phrase::new(pattern, parts.into_iter().map(|part| self.unfold(part, steps_left)).collect())
    }
}
