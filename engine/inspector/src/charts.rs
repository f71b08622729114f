//! The balance lab's results as pictures.

use std::collections::{BTreeMap, BTreeSet};

use egui::{Color32, Rect, Stroke, Ui, pos2, vec2};
use egui_plot::{Bar, BarChart, Line, Plot, Points};
use tafl_content::Name;
use tafl_lab::{Comparison, Difference, Estimate, Figure, Report, Sweep};
use tafl_play::Game;

use tafl_screen::kit::{theme, widgets};
use tafl_shell::notices;

/// Which of several things each chart shows.
#[derive(Default)]
pub struct Choices {
    curve: String,
    heat: String,
    swept: String,
}

pub fn run(ui: &mut Ui, comparison: &Comparison, game: &Game, choices: &mut Choices) {
    let (report, differences) = (&comparison.after, comparison.differences());
    let note = if differences.is_empty() { "" } else { " The hollow marks are before the edit, on the same seeds." };
    ui.label(widgets::faint(format!("{} matches, {} failed; 95% intervals.{note}", report.matches, report.failed)));
    report.failures.iter().take(1).for_each(|failure| notices::problem(ui, &failure.error));
    let figures = report.figures();
    let scale = figures.iter().filter(|(figure, _)| figure.is_rate()).map(|(_, found)| found.high).fold(0.01, f64::max);
    let is_curves_sum = |figure: Figure| {
        figures.keys().any(|other| matches!((figure, *other), (Figure::Metric(a), Figure::MetricAt(b, _)) if a == b))
    };
    let rows = |ui: &mut Ui, are_metrics: bool| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (figure, found) in figures.iter().filter(|(figure, _)| {
            !matches!(figure, Figure::MetricAt(..))
                && matches!(figure, Figure::Metric(_)) == are_metrics
                && !is_curves_sum(**figure)
        }) {
            figure_row(ui, *figure, *found, differences.iter().find(|difference| difference.figure == *figure), scale);
        }
    };
    ui.scope(|ui| rows(ui, false));
    let untaken: Vec<_> = report.untaken(game).iter().map(Name::to_string).collect();
    if !untaken.is_empty() {
        ui.label(widgets::faint(format!("No bot ever took {}", untaken.join(", "))));
    }
    curves(ui, comparison, &mut choices.curve);
    lengths(ui, report);
    heat_map(ui, report, &mut choices.heat);
    ui.scope(|ui| rows(ui, true));
}

fn figure_row(ui: &mut Ui, figure: Figure, found: Estimate, difference: Option<&Difference>, scale: f64) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 19.0), egui::Sense::hover());
    let part = |from: f32, to: f32| {
        Rect::from_x_y_ranges(rect.lerp_inside([from, 0.0]).x..=rect.lerp_inside([to, 0.0]).x, rect.y_range())
    };
    let (name, mean) = (figure.to_string(), figure.words(found.mean));
    let words = match difference {
        Some(difference) => format!(
            "{} → {mean}{}",
            figure.words(difference.before.mean),
            if difference.exceeds_noise() { " ✱" } else { "" }
        ),
        None if figure.is_rate() => format!("{mean} ({:.0} to {:.0})", found.low * 100.0, found.high * 100.0),
        None => format!("{mean} ± {}", figure.words((found.high - found.low) / 2.0)),
    };
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, format!("{name} {words}")));
    response.on_hover_text(format!(
        "{name}: {} to {}, from {} samples. ✱ marks a change that exceeds the noise.",
        figure.words(found.low),
        figure.words(found.high),
        found.samples
    ));
    widgets::line(ui, part(0.0, 0.36), &name, theme::TEXT);
    widgets::line(
        ui,
        part(0.68, 1.0),
        &words,
        if difference.is_some_and(Difference::exceeds_noise) { theme::CURSOR } else { theme::STRONG },
    );
    if figure.is_rate() {
        let track = part(0.37, 0.66).shrink2(vec2(0.0, 4.0));
        let at = |value: f64| pos2(track.min.x + track.width() * (value / scale).min(1.0) as f32, track.center().y);
        ui.painter().rect_filled(track.with_max_x(at(found.mean).x), 2, theme::ACCENT.gamma_multiply(0.6));
        ui.painter().line_segment([at(found.low), at(found.high)], Stroke::new(1.5, theme::STRONG));
        difference.map(|difference| {
            ui.painter().circle_stroke(at(difference.before.mean), 4.0, Stroke::new(1.5, theme::CURSOR))
        });
    }
}

/// A title with a menu of `names`, of which `chosen` becomes one.
fn heading(ui: &mut Ui, title: &str, chosen: &mut String, names: Vec<String>) -> bool {
    let Some(first) = names.first() else { return false };
    if !names.contains(chosen) {
        chosen.clone_from(first);
    }
    ui.horizontal(|ui| {
        ui.label(widgets::title(title, 13.0));
        let menu = egui::ComboBox::from_id_salt(title).height(320.0).selected_text(chosen.clone());
        menu.show_ui(ui, |ui| names.iter().for_each(|name| drop(ui.selectable_value(chosen, name.clone(), name))))
            .response
            .accessible_name(title);
    });
    true
}

/// It leaves the wheel to the panel that it is in.
fn plot(name: &str) -> Plot<'_> {
    Plot::new(name).height(160.0).allow_scroll(false).allow_zoom(false).allow_drag(false).allow_boxed_zoom(false)
}

fn line_chart(ui: &mut Ui, name: &str, axis: &str, lines: Vec<tafl_lab::Series>) {
    let color =
        |index: usize| Color32::from(egui::ecolor::Hsva::new((0.58 + index as f32 * 0.382).fract(), 0.75, 1.0, 1.0));
    ui.horizontal_wrapped(|ui| {
        (0..)
            .zip(&lines)
            .for_each(|(index, (label, _))| drop(ui.label(widgets::faint(format!("● {label}")).color(color(index)))))
    });
    let is_rate = name.starts_with("wins") || name == "draws";
    let mark = move |mark: egui_plot::GridMark, _: &_| {
        if is_rate { format!("{:.0}%", mark.value * 100.0) } else { ((mark.value * 1e4).round() / 1e4).to_string() }
    };
    let shown = plot(name).x_axis_label(axis).y_axis_formatter(mark).show(ui, |chart| {
        for ((label, points), color) in lines.into_iter().zip((0..).map(color)) {
            let means: Vec<_> = points.iter().map(|(x, found)| [*x, found.mean]).collect();
            points.iter().for_each(|(x, found)| {
                chart.line(Line::new("", vec![[*x, found.low], [*x, found.high]]).color(color.gamma_multiply(0.5)))
            });
            chart.line(Line::new(&label, means.clone()).color(color).width(2.0));
            chart.points(Points::new(label, means).color(color).radius(2.5));
        }
    });
    shown.response.accessible_name(format!("Chart of {name}"));
}

fn curves(ui: &mut Ui, comparison: &Comparison, chosen: &mut String) {
    let points = |report: &Report| -> Vec<_> {
        report
            .figures()
            .into_iter()
            .filter_map(
                |(figure, found)| {
                    if let Figure::MetricAt(name, at) = figure { Some((name, at as f64, found)) } else { None }
                },
            )
            .collect()
    };
    let (before, after) = (points(&comparison.before), points(&comparison.after));
    let mut names: Vec<_> = after.iter().map(|(name, ..)| name.to_string()).collect();
    names.dedup();
    if heading(ui, "Curve", chosen, names) {
        let line = |(label, points): (&str, Vec<(Name, f64, Estimate)>)| {
            (
                label.into(),
                points.into_iter().filter(|(name, ..)| name == chosen).map(|(_, at, found)| (at, found)).collect(),
            )
        };
        line_chart(
            ui,
            chosen,
            "at",
            [("now", after), ("before", before)]
                .into_iter()
                .filter(|(_, points)| !points.is_empty())
                .map(line)
                .collect(),
        );
    }
}

fn lengths(ui: &mut Ui, report: &Report) {
    let Some((shortest, longest)) = report.lengths.keys().min().zip(report.lengths.keys().max()) else { return };
    let (width, mut bins) = ((longest - shortest) / 30 + 1, BTreeMap::<u64, u64>::new());
    report.lengths.iter().for_each(|(length, count)| *bins.entry(length / width).or_default() += count);
    let bars = bins.iter().map(|(bin, count)| {
        Bar::new((bin * width) as f64 + (width - 1) as f64 / 2.0, *count as f64).width(width as f64)
    });
    ui.label(widgets::title("Matches by their number of actions", 13.0));
    plot("lengths")
        .height(110.0)
        .show(ui, |chart| chart.bar_chart(BarChart::new("matches", bars.collect()).color(theme::ACCENT)))
        .response
        .accessible_name("Chart of lengths");
}

fn heat_map(ui: &mut Ui, report: &Report, chosen: &mut String) {
    let mut names: Vec<_> = report.heat.keys().map(Name::to_string).collect();
    names.sort_by_key(|name| name != "moves");
    let Some(heat) = heading(ui, "Heat map", chosen, names).then(|| &report.heat[&Name::from(chosen)]) else { return };
    let most = heat.values().copied().max().unwrap_or(1) as f32;
    ui.label(widgets::faint(format!("From blue to yellow, up to {most} on a cell")));
    let shown = plot("heat").height(260.0).data_aspect(1.0).invert_y(true).show_grid(false).show(ui, |chart| {
        for (quarters, count) in heat {
            let ([x, y], share) = (quarters.map(|quarter| f64::from(quarter) / 4.0), (*count as f32 / most).sqrt());
            let corners = vec![[x - 0.5, y - 0.5], [x + 0.5, y - 0.5], [x + 0.5, y + 0.5], [x - 0.5, y + 0.5]];
            chart.polygon(
                egui_plot::Polygon::new(count.to_string(), corners)
                    .fill_color(theme::SELECTED.lerp_to_gamma(theme::CURSOR, share))
                    .stroke(Stroke::NONE),
            );
        }
    });
    shown.response.accessible_name("Chart of heat");
}

pub fn sweep(ui: &mut Ui, sweep: &Sweep, choices: &mut Choices) {
    let figures: BTreeSet<_> = sweep.points.iter().flat_map(|(_, report)| report.figures().into_keys()).collect();
    let name = |figure: &Figure| match figure {
        Figure::MetricAt(..) => None,
        Figure::Wins(_) if sweep.axes.len() == 1 => Some("wins".into()),
        Figure::WinsWith(option, _) if sweep.axes.len() == 1 => Some(format!("wins.{option}")),
        other => Some(other.to_string()),
    };
    let mut names: Vec<_> = figures.iter().filter_map(name).collect();
    names.dedup();
    names.sort_by_key(|name| !name.starts_with("wins."));
    if heading(ui, "Figure", &mut choices.swept, names) {
        line_chart(ui, &choices.swept, &sweep.axes[0].path, sweep.lines(&choices.swept).unwrap_or_default());
    } else {
        ui.label(widgets::faint("The sweep was cancelled before its first point."));
    }
}
