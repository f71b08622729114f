//! The report of `tafl report`, which sharpens as it runs.

use egui::{RichText, Ui};
use tafl_lab::Figure;
use tafl_lab::report::{Block, Evidence, Finding, LOOKS, Plan, Report, Scale, Section, Severity};
use tafl_screen::kit::{theme, widgets};
use tafl_shell::Request;

use super::job::{Conditions, Job};
use crate::charts::{self, BarRow, LineChart};
use crate::{Desk, Jump};

#[derive(Default)]
pub struct Reporting {
    job: Job<Look>,
    /// Without one, the findings.
    section: Option<usize>,
}

struct Look {
    report: Report,
    sections: Vec<Section>,
    replays: Vec<Option<Vec<u8>>>,
}

impl Reporting {
    pub fn metrics(&self) -> impl Iterator<Item = Figure> {
        let ids = self.job.result().into_iter().flat_map(|look| &look.report.metrics).map(|split| &split.whole.id);
        ids.filter_map(|id| id.strip_prefix("metric.")).map(|name| Figure::Metric(name.into()))
    }

    fn begin(&mut self, ctx: &egui::Context, desk: &Desk, conditions: Conditions) {
        self.job.begin(ctx, desk, conditions, |study, messenger| {
            let (plan, mut evidence) = (Plan::new(&study, None, &messenger.progress)?, Evidence::default());
            messenger.expect(plan.size());
            for look in 0..LOOKS {
                evidence.absorb(plan.play(&study, look, &messenger.progress)?);
                if messenger.progress.is_stopped() {
                    break;
                }
                let report = Report::new(&study, &plan, &evidence, look);
                messenger.show(Look { sections: report.sections(), replays: report.replays(&study, &plan), report });
            }
            Ok(())
        });
    }

    pub fn ui(&mut self, ui: &mut Ui, desk: &mut Desk, conditions: Conditions) {
        let (section, mut saves) = (&mut self.section, false);
        let begins = self.job.controls(ui, desk, |ui, look| {
            let Some(look) = look else { return };
            let titles = look.sections.iter().enumerate().map(|(index, own)| (Some(index), own.title.into()));
            let choices: Vec<_> = [(None, "Findings".into())].into_iter().chain(titles).collect();
            charts::heading_with_menu(ui, "Part", section, &choices);
            saves = widgets::icon_tool(ui, "Save it as a web page", "export");
        });
        if begins {
            self.begin(ui.ctx(), desk, conditions);
        }
        self.job.result().filter(|_| saves).into_iter().for_each(|look| save_page(desk, look));
        let hint = "Run lets the bots play for a few minutes, and says what is wrong with the game and which numbers move it. The first findings come sooner.";
        egui::ScrollArea::vertical().id_salt(self.section).auto_shrink(false).show(ui, |ui| {
            self.job.show(ui, hint, |ui, look| match self.section.and_then(|index| look.sections.get(index)) {
                Some(section) => section.blocks.iter().for_each(|own| block(ui, own, &mut desk.jumps)),
                None => findings(ui, desk, look),
            });
        });
    }
}

fn save_page(desk: &mut Desk, look: &Look) {
    let path = desk.shell.workspace.sources().exports().join(format!("{}-report.html", look.report.game));
    match tafl_content::replace_file(&path, look.report.page(&look.replays).as_bytes()) {
        Ok(()) => desk.shell.toast.say(format!("Saved as {}", path.display())),
        Err(error) => desk.shell.toast.warn(format!("Cannot write {}: {error}", path.display())),
    }
}

fn findings(ui: &mut Ui, desk: &mut Desk, look: &Look) {
    ui.label(widgets::faint(look.report.basis()));
    if look.report.worst_flaw().is_none() {
        ui.label("No flaw stands out from the noise.");
    }
    for (number, (own, replay)) in (1..).zip(look.report.findings.iter().zip(&look.replays)) {
        if finding(ui, number, own)
            && let Some((name, bytes)) = own.replay.as_ref().zip(replay.as_ref())
        {
            let path = desk.shell.workspace.sources().replays().join(name);
            match tafl_content::replace_file(&path, bytes) {
                Ok(()) => desk.shell.ask(Request::Open(path)),
                Err(error) => desk.shell.toast.warn(format!("Cannot write {}: {error}", path.display())),
            }
        }
    }
}

/// Tells whether its replay is asked for.
fn finding(ui: &mut Ui, number: usize, finding: &Finding) -> bool {
    let margin = egui::Margin { left: 10, ..6.into() };
    let card = egui::Frame::new().fill(theme::CARD).corner_radius(4).inner_margin(margin).show(ui, |ui| {
        let row = ui.with_layout(egui::Layout::right_to_left(egui::Align::Min), |ui| {
            let watches = finding.replay.is_some()
                && widgets::icon_tool(ui, &format!("Watch the replay of finding {number}"), "film-strip");
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.add(egui::Label::new(RichText::new(&finding.sentence).size(13.5).color(theme::STRONG)).wrap());
                finding.evidence.iter().for_each(|line| drop(ui.add(egui::Label::new(widgets::faint(line)).wrap())));
            });
            watches
        });
        row.inner
    });
    let (rect, color) =
        (card.response.rect, if finding.severity == Severity::Flaw { theme::ERROR } else { theme::FAINT });
    ui.painter().rect_filled(rect.with_max_x(rect.min.x + 3.0), 2, color);
    card.inner
}

fn block(ui: &mut Ui, block: &Block, jumps: &mut Vec<Jump>) {
    match block {
        Block::Text(text) => drop(ui.label(widgets::faint(text))),
        Block::Bars { title, bars, scale, mark } => {
            charts::heading(ui, title);
            let rows: Vec<_> = bars.iter().map(|bar| BarRow { bar: bar.clone(), before: None }).collect();
            jumps.extend(charts::bars(ui, &rows, *scale, mark.as_ref()).map(Jump::Path));
        }
        Block::Lines { title, axis, lines } => {
            charts::heading(ui, title);
            LineChart { name: title, axis, lines, scale: Scale::Share, fair_share: None }.ui(ui, 170.0);
        }
        Block::Table { title, header, rows } => {
            charts::heading(ui, title);
            egui::ScrollArea::horizontal().id_salt(title).show(ui, |ui| table(ui, title, header, rows));
        }
    }
}

fn table(ui: &mut Ui, title: &str, header: &[String], rows: &[Vec<(String, Option<f64>)>]) {
    ui.spacing_mut().interact_size.y = 18.0;
    egui::Grid::new(title).spacing([10.0, 2.0]).min_col_width(20.0).show(ui, |ui| {
        if !header.is_empty() {
            header.iter().for_each(|name| drop(ui.label(widgets::faint(name))));
            ui.end_row();
        }
        for row in rows {
            for (text, shade) in row {
                let shade = shade.unwrap_or_default() as f32;
                let color = if shade < 0.0 { theme::ERROR } else { theme::ACCENT }.gamma_multiply(0.55 * shade.abs());
                ui.label(RichText::new(text).size(13.0).background_color(color));
            }
            ui.end_row();
        }
    });
}
