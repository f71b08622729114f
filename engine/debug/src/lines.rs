//! Finding a line again after its file has changed.

use std::time::Duration;

use similar::{DiffOp, TextDiff};

/// Where the lines of one text are in another.
pub struct LineMap(Vec<DiffOp>);

impl LineMap {
    pub fn new(old: &str, new: &str) -> Self {
        let [old, new] =
            [old, new].map(|text| Vec::from_iter(text.trim_start_matches('\u{feff}').lines().map(str::trim)));
        Self(TextDiff::configure().timeout(Duration::from_millis(200)).diff_slices(&old, &new).ops().to_vec())
    }

    /// From 1. A line that has gone leads to what is in its place.
    pub fn follow(&self, line: usize) -> usize {
        let index = line.saturating_sub(1);
        let Some(change) = self.0.iter().find(|change| change.old_range().contains(&index)) else { return line };
        let (offset, new) = (index - change.old_range().start, change.new_range());
        1 + new.start + offset.min(new.len().saturating_sub(1))
    }
}

#[cfg(test)]
mod tests {
    use super::LineMap;

    #[test]
    fn lines_follow_insertions_changes_and_removals() {
        let map = LineMap::new("a\nb\nc\nd\ne\n", "new\r\n  a\r\nB\r\nc\r\ne\r\n");
        assert_eq!([1, 2, 3, 4, 5].map(|line| map.follow(line)), [2, 3, 4, 5, 5]);
    }
}
