//! The lines to stop at.

use std::collections::BTreeMap;
use std::sync::Arc;

use tafl_content::Name;
use tafl_play::{Script, code_lines};

use crate::lines::LineMap;

/// By `mod:path`.
#[derive(Clone, Default)]
pub struct Breakpoints(BTreeMap<Name, InFile>);

#[derive(Clone)]
struct InFile {
    /// What the lines are lines of. The text that runs may be older or newer.
    text: Arc<str>,
    points: Vec<Breakpoint>,
    /// They were given by `set`, as an editor does.
    is_an_editors: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Breakpoint {
    pub line: usize,
    /// A Lua expression, or empty.
    pub condition: String,
}

impl Breakpoints {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Name, &Breakpoint)> {
        self.0.iter().flat_map(|(target, file)| file.points.iter().map(|point| (*target, point)))
    }

    /// Replaces those of a file. Each moves down to the next line of a function that has code, and that is returned.
    pub fn set(&mut self, target: Name, text: &str, wanted: Vec<Breakpoint>) -> Vec<Option<usize>> {
        let lines = lines_in_functions(text);
        let landings: Vec<_> = wanted.iter().map(|point| landing(&lines, point.line)).collect();
        let landed =
            wanted.into_iter().zip(&landings).filter_map(|(point, line)| Some(Breakpoint { line: (*line)?, ..point }));
        self.store(target, InFile { text: text.into(), points: landed.collect(), is_an_editors: true });
        landings
    }

    /// Tells whether there was anything to set or to take away.
    pub fn toggle(&mut self, target: Name, text: &str, line: usize) -> bool {
        self.follow(target, text);
        let mut points = self.0.get(&target).map(|file| file.points.clone()).unwrap_or_default();
        let own = points.iter().any(|point| point.line == line).then_some(line);
        let Some(line) = own.or_else(|| landing(&lines_in_functions(text), line)) else { return false };
        match points.iter().position(|point| point.line == line) {
            Some(index) => drop(points.remove(index)),
            None => points.push(Breakpoint { line, condition: String::new() }),
        }
        self.store(target, InFile { text: text.into(), points, is_an_editors: false });
        true
    }

    pub fn remove(&mut self, target: Name, line: usize) {
        if let Some(mut file) = self.0.remove(&target) {
            file.points.retain(|point| point.line != line);
            self.store(target, file);
        }
    }

    pub fn forget_those_of_editors(&mut self) {
        self.0.retain(|_, file| !file.is_an_editors);
    }

    pub fn set_condition(&mut self, target: Name, line: usize, condition: &str) {
        let points = self.0.get_mut(&target).into_iter().flat_map(|file| &mut file.points);
        points.filter(|point| point.line == line).for_each(|point| point.condition = condition.into());
    }

    /// Whether `follow` has anything to do.
    pub fn lags(&self, target: Name, text: &str) -> bool {
        self.0.get(&target).is_some_and(|file| *file.text != *text)
    }

    /// Keeps a file's breakpoints on their lines as its text changes.
    pub fn follow(&mut self, target: Name, text: &str) {
        if let Some(file) = self.0.get_mut(&target).filter(|file| *file.text != *text) {
            let map = LineMap::new(&file.text, text);
            file.points.iter_mut().for_each(|point| point.line = map.follow(point.line));
            file.text = text.into();
        }
    }

    fn store(&mut self, target: Name, mut file: InFile) {
        file.points.sort_by_key(|point| point.line);
        match file.points.is_empty() {
            true => self.0.remove(&target),
            false => self.0.insert(target, file),
        };
    }

    /// On the lines of the text that runs.
    pub(crate) fn of(&self, script: &Script) -> Vec<Breakpoint> {
        let (Some(file), Ok(text)) = (self.0.get(&script.target), script.file.text()) else { return Vec::new() };
        if *file.text == *text {
            return file.points.clone();
        }
        let map = LineMap::new(&file.text, text);
        file.points.iter().map(|point| Breakpoint { line: map.follow(point.line), ..point.clone() }).collect()
    }
}

/// The others run only as the file loads, which is before anything that the debugger follows.
fn lines_in_functions(text: &str) -> Vec<usize> {
    code_lines(text).into_iter().filter(|(_, is_in_function)| *is_in_function).map(|(line, _)| line).collect()
}

fn landing(lines: &[usize], wanted: usize) -> Option<usize> {
    lines.get(lines.partition_point(|line| *line < wanted)).copied()
}
