//! What the editor shows of the debugger: breakpoints, the waiting line, and the lines that never ran.

use std::collections::BTreeSet;
use std::sync::Arc;

use egui::{Painter, Rect, Shape, vec2};
use tafl_content::{File, Name};
use tafl_debug::{Breakpoint, LineMap, Reason};
use tafl_screen::kit::theme;

use super::Debugging;

pub struct LineMarks {
    breakpoints: Vec<Breakpoint>,
    /// And whether it has failed.
    waiting: Option<(usize, bool)>,
    missed: BTreeSet<usize>,
}

/// Where the lines of the files that ran are in the text on show.
#[derive(Default)]
pub struct Cache {
    text: String,
    maps: Vec<(Arc<File>, LineMap)>,
}

impl Cache {
    fn map(&mut self, file: &Arc<File>, text: &str) -> &LineMap {
        if self.text != text {
            (self.text, self.maps) = (text.into(), Vec::new());
        }
        let index = self.maps.iter().position(|(known, _)| Arc::ptr_eq(known, file)).unwrap_or_else(|| {
            self.maps.push((file.clone(), LineMap::new(file.text().unwrap_or_default(), text)));
            self.maps.len() - 1
        });
        &self.maps[index].1
    }
}

impl Debugging {
    pub fn marks_for(&mut self, target: Name, text: &str) -> LineMarks {
        if self.debugger.breakpoints().lags(target, text) {
            self.debugger.change_breakpoints(|all| all.follow(target, text));
        }
        let own = self.debugger.breakpoints().iter().filter(|(file, _)| *file == target);
        let breakpoints = own.map(|(_, point)| point.clone()).collect();
        let has_failed = self.debugger.stop().is_some_and(|stop| matches!(stop.reason, Reason::Failure(_)));
        let frame = self.shown_frame().filter(|frame| frame.script.target == target).cloned();
        let waiting = frame.map(|frame| (self.marks.map(&frame.script.file, text).follow(frame.line), has_failed));
        let missed = self.coverage.of(target).map(|covered| {
            let map = self.marks.map(&covered.file, text);
            covered.missed().map(|line| map.follow(line)).collect()
        });
        LineMarks { breakpoints, waiting, missed: missed.unwrap_or_default() }
    }
}

impl LineMarks {
    /// `backdrop` takes what goes behind the text.
    pub fn paint(&self, painter: &Painter, line: usize, row: Rect, backdrop: &mut Vec<Shape>) {
        let spot = row.left_center() + vec2(9.0, 0.0);
        if self.missed.contains(&line) {
            backdrop.push(Shape::rect_filled(row, 0, theme::PATCHED.gamma_multiply(0.16)));
            painter.rect_filled(row.with_max_x(row.min.x + 2.0), 0, theme::PATCHED);
        }
        match self.breakpoints.iter().find(|point| point.line == line) {
            Some(point) if point.condition.is_empty() => drop(painter.circle_filled(spot, 4.5, theme::ERROR)),
            Some(_) => {
                let diamond =
                    [vec2(0.0, -5.5), vec2(5.5, 0.0), vec2(0.0, 5.5), vec2(-5.5, 0.0)].map(|corner| spot + corner);
                painter.add(Shape::convex_polygon(diamond.into(), theme::ERROR, egui::Stroke::NONE));
            }
            None => {}
        }
        if let Some((_, has_failed)) = self.waiting.filter(|(own, _)| *own == line) {
            let color = if has_failed { theme::ERROR } else { theme::CURSOR };
            backdrop.push(Shape::rect_filled(row, 0, color.gamma_multiply(0.22)));
            let arrow = [vec2(0.0, -4.5), vec2(7.0, 0.0), vec2(0.0, 4.5)].map(|corner| spot + corner);
            painter.add(Shape::convex_polygon(arrow.into(), theme::CURSOR, (1.0, theme::BACKDROP)));
        }
    }
}
