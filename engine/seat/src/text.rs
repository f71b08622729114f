use serde::{Deserialize, Serialize};

/// English in which each `{}` stands for the next part, so that a front end can translate it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Text {
    pub pattern: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub parts: Vec<Text>,
    /// It is a player's name, and stays as it was typed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_verbatim: bool,
}

impl Text {
    pub fn new(pattern: impl Into<String>, parts: impl Into<Vec<Self>>) -> Self {
        Self { pattern: pattern.into(), parts: parts.into(), is_verbatim: false }
    }

    pub fn plain(english: impl Into<String>) -> Self {
        Self::new(english, [])
    }

    pub fn verbatim(text: impl ToString) -> Self {
        Self { is_verbatim: true, ..Self::plain(text.to_string()) }
    }

    /// `translate` gets each pattern with its parts, which are already translated.
    pub fn translated(&self, translate: &impl Fn(&str, Vec<String>) -> String) -> String {
        if self.is_verbatim {
            return self.pattern.clone();
        }
        translate(&self.pattern, self.parts.iter().map(|part| part.translated(translate)).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::Text;

    #[test]
    fn parts_are_translated_first_and_names_never() {
        let text = Text::new("{} takes {}", [Text::verbatim("Sword"), Text::plain("Sword")]);
        let shout = |pattern: &str, parts: Vec<String>| {
            parts.iter().fold(pattern.to_uppercase(), |text, part| text.replacen("{}", part, 1))
        };
        assert_eq!(text.translated(&shout), "Sword TAKES SWORD");
    }
}
