//! A sentence for players, kept in its parts so that it can be translated.

use std::fmt;

/// English text in which each `{}` stands for the next part. It prints as English.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Phrase {
    pub pattern: String,
    pub parts: Vec<Phrase>,
}

impl Phrase {
    pub fn new(pattern: impl Into<String>, parts: Vec<Self>) -> Self {
        Self { pattern: pattern.into(), parts }
    }

    pub fn list(items: Vec<Self>) -> Self {
        Self::new(vec!["{}"; items.len()].join(", "), items)
    }

    /// The pattern with these words in its gaps. A gap that is left over stays as it is.
    pub(crate) fn fill(&self, words: impl IntoIterator<Item = String>) -> String {
        let (mut pieces, mut words) = (self.pattern.split("{}"), words.into_iter());
        let first = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(first, |text, piece| text + words.next().as_deref().unwrap_or("{}") + piece)
    }
}

impl<T: Into<String>> From<T> for Phrase {
    fn from(text: T) -> Self {
        Self::new(text, Vec::new())
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.fill(self.parts.iter().map(Self::to_string)))
    }
}
