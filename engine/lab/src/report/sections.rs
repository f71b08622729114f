//! A report as charts and tables, which the page and the window both draw.

use super::{Measured, Report, levers, listed, percent, percent_within};
use crate::numbers::rounded;
use crate::{Estimate, Figure, Series};

pub struct Section {
    pub title: &'static str,
    pub blocks: Vec<Block>,
}

pub enum Block {
    Text(String),
    /// `mark` is a line across the bars, with its label.
    Bars {
        title: String,
        bars: Vec<Bar>,
        scale: Scale,
        mark: Option<(f64, String)>,
    },
    /// Of shares.
    Lines {
        title: String,
        axis: String,
        lines: Vec<Series>,
    },
    /// A cell with a number is shaded by it, from -1 to 1.
    Table {
        title: String,
        header: Vec<String>,
        rows: Vec<Vec<(String, Option<f64>)>>,
    },
}

#[derive(Clone)]
pub struct Bar {
    pub label: String,
    pub estimate: Estimate,
    /// The number or row that it is about.
    pub path: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    Share,
    /// A change of a share.
    Points,
    Amount,
}

impl Scale {
    pub fn words(self, value: f64) -> String {
        match self {
            Self::Share => percent(value),
            Self::Points if value.abs() < 0.005 => "0".into(),
            Self::Points => format!("{:+.0}", 100.0 * value),
            Self::Amount if value.abs() >= 100.0 => format!("{value:.0}"),
            Self::Amount => format!("{value:.2}").trim_end_matches('0').trim_end_matches('.').into(),
        }
    }

    /// Round numbers that span the bars, their intervals, nothing and the mark.
    pub fn ticks<'a>(self, bars: impl Iterator<Item = &'a Bar> + Clone, mark: Option<f64>) -> Vec<f64> {
        const MOST: usize = 6;
        let ends = bars.flat_map(|bar| [bar.estimate.low, bar.estimate.high]);
        let mut ticks = crate::ticks(ends.chain([0.0, if self == Self::Share { 0.05 } else { 0.0 }]).chain(mark));
        if ticks.len() > MOST {
            let step = 2.0 * (ticks[1] - ticks[0]);
            let (first, last) =
                ((ticks[0] / step + 1e-9).floor() as i32, (ticks[ticks.len() - 1] / step - 1e-9).ceil() as i32);
            ticks = (first..=last).map(|index| f64::from(index) * step).collect();
        }
        ticks
    }
}

fn bars(measured: &[Measured]) -> Vec<Bar> {
    measured.iter().map(|own| Bar { label: own.name.clone(), estimate: own.estimate, path: None }).collect()
}

fn plain(cells: impl IntoIterator<Item = String>) -> Vec<(String, Option<f64>)> {
    cells.into_iter().map(|cell| (cell, None)).collect()
}

impl Report {
    pub fn sections(&self) -> Vec<Section> {
        let sections = [
            ("Fairness", self.fairness_blocks()),
            ("Levers", self.lever_blocks()),
            ("When it is decided", self.course_blocks()),
            ("Skill", self.skill_blocks()),
            ("Dead content", self.dead_blocks()),
            ("Metrics", self.metric_blocks()),
        ];
        sections.into_iter().map(|(title, blocks)| Section { title, blocks }).collect()
    }

    fn fairness_blocks(&self) -> Vec<Block> {
        let fairness = &self.fairness;
        let wins = |title: String, measured: &[Measured]| {
            let mark = fairness.fair_share.map(|fair| (fair, format!("fair: {}", percent(fair))));
            Block::Bars { title, bars: bars(measured), scale: Scale::Share, mark }
        };
        let mut blocks = vec![wins("Wins by seat".into(), &fairness.seats)];
        blocks.extend(
            (fairness.draws.mean > 0.0).then(|| Block::Text(format!("Draws: {}.", percent_within(fairness.draws)))),
        );
        for option in &fairness.options {
            blocks.push(wins(format!("Wins by {}", option.name.to_lowercase()), &option.choices));
            let names = || option.choices.iter().map(|choice| choice.name.clone());
            let cell = |own: &Option<Estimate>| {
                own.map_or((String::new(), None), |own| {
                    (percent(own.mean), Some(if own.covers(0.5) { 0.0 } else { 2.0 * own.mean - 1.0 }))
                })
            };
            let rows: Vec<_> = names()
                .zip(&option.matchups)
                .map(|(name, row)| [(name, None)].into_iter().chain(row.iter().map(cell)).collect())
                .collect();
            if !rows.is_empty() {
                let title = "Matchups: how often the row wins, when either it or the column does".into();
                blocks.push(Block::Table { title, header: [String::new()].into_iter().chain(names()).collect(), rows });
            }
        }
        blocks
    }

    fn lever_blocks(&self) -> Vec<Block> {
        const MOST_BARS: usize = 8;
        let reach = &self.screening;
        if reach.numbers == 0 {
            return vec![Block::Text("The game's tables hold no number that can be varied.".into())];
        }
        let mut blocks = vec![Block::Text(format!(
            "All {} numbers were varied, many at a time, each between a lower and a higher value, in {} matches. A bar is what going from the lower to the higher does.",
            reach.numbers, reach.matches
        ))];
        if reach.playable < 0.9 {
            blocks.push(Block::Text(format!(
                "Only {} of the sets of values could be played: the game's checks or scripts refuse the others.",
                percent(reach.playable)
            )));
        }
        let mut unmoved = Vec::new();
        for noise in &reach.figures {
            let bar = |(lever, pull): (&levers::Lever, &levers::Pull)| Bar {
                label: format!("{}, {} → {}", lever.name, lever.low, lever.high),
                estimate: pull.change,
                path: Some(lever.path.clone()),
            };
            let bars: Vec<_> = levers::of(&self.levers, noise.figure).into_iter().take(MOST_BARS).map(bar).collect();
            if bars.is_empty() {
                unmoved.extend(
                    (!matches!(noise.figure, Figure::Metric(_)))
                        .then(|| plain([noise.name.clone(), noise.words().replace("other ", "")])),
                );
                continue;
            }
            let (scale, unit) =
                if noise.figure.is_rate() { (Scale::Points, ", in points") } else { (Scale::Amount, "") };
            blocks.extend([
                Block::Bars { title: format!("{}{unit}", noise.name), bars, scale, mark: None },
                Block::Text(noise.words()),
            ]);
        }
        blocks.extend((!unmoved.is_empty()).then(|| Block::Table {
            title: "No lever was found for".into(),
            header: Vec::new(),
            rows: unmoved,
        }));
        blocks.extend(
            (!reach.fixed.is_empty())
                .then(|| Block::Text(format!("The game refuses any change to {}.", listed(&reach.fixed, 8)))),
        );
        blocks
    }

    fn course_blocks(&self) -> Vec<Block> {
        let course = &self.course;
        let Some(setup) = course.decided_by_setup else {
            return vec![Block::Text(
                "There is nothing to tell: nearly every match ends alike, or too few were played.".into(),
            )];
        };
        let end = Estimate { mean: 1.0, low: 1.0, high: 1.0, samples: setup.samples };
        let points =
            course.decided.iter().map(|(point, share)| (100.0 * point, *share)).chain([(100.0, end)]).collect();
        let parts = [
            course.decided_by_choices.map(|share| ("The seats' choices", share)),
            Some(("The rest of the setup", setup)),
        ];
        let bars = parts
            .into_iter()
            .flatten()
            .map(|(label, estimate)| Bar { label: label.into(), estimate, path: None })
            .collect();
        let mut blocks = vec![
            Block::Text("A match is played on from several points with other dice. At 0% it then ends alike no more often than any two matches do, and at 100% always.".into()),
            Block::Bars { title: "Decided before the first move".into(), bars, scale: Scale::Share, mark: None },
            Block::Lines { title: "How much of the outcome is decided".into(), axis: "Moves made, in % of the match".into(), lines: vec![("Decided".into(), points)] },
        ];
        if let Some((changes, comebacks)) = course.lead_changes.zip(course.comebacks) {
            blocks.push(Block::Text(format!(
                "The lead changes {:.1} times in a match. The first to lead loses {}.",
                changes.mean,
                percent_within(comebacks)
            )));
        }
        blocks
    }

    fn skill_blocks(&self) -> Vec<Block> {
        let bars =
            self.skill.iter().map(|rung| Bar { label: rung.name.clone(), estimate: rung.wins, path: None }).collect();
        let mark = self.fairness.fair_share.map(|fair| (fair, "no better than the others".into()));
        let mut blocks = vec![Block::Bars {
            title: "Wins of one seat, when the others play as usual".into(),
            bars,
            scale: Scale::Share,
            mark,
        }];
        if self.skill.iter().all(|rung| !rung.bot.contains(':')) {
            blocks.push(Block::Text(
                "A search would take too long in this game for a report of this size. More matches make room for it."
                    .into(),
            ));
        }
        blocks
    }

    fn dead_blocks(&self) -> Vec<Block> {
        let rows: Vec<_> = self
            .dead_rows
            .iter()
            .map(|row| plain([row.name.clone(), row.path.to_string(), row.reason.clone()]))
            .collect();
        let dead = match rows.is_empty() {
            true => Block::Text("Every row was used.".into()),
            false => Block::Table { title: "Rows that no match used".into(), header: Vec::new(), rows },
        };
        let bar = |own: &super::dead::ActionUse| {
            let taken = crate::figures::Sums::of((0..own.optional).map(|chance| f64::from(chance < own.preferred)));
            Bar { label: own.name.clone(), estimate: taken.estimate(true), path: Some(own.path.to_string()) }
        };
        let mut bars: Vec<_> = self.action_use.iter().filter(|own| own.optional > 0).map(bar).collect();
        bars.sort_by(|a, b| b.estimate.mean.total_cmp(&a.estimate.mean));
        let taken = (!bars.is_empty()).then(|| Block::Bars {
            title: "How often the bots take an action, when they have a choice".into(),
            bars,
            scale: Scale::Share,
            mark: None,
        });
        [dead].into_iter().chain(taken).collect()
    }

    fn metric_blocks(&self) -> Vec<Block> {
        let amount = |own: &Measured| Scale::Amount.words(own.estimate.mean);
        let whole = |split: &super::metrics::Split| {
            plain([
                split.whole.name.clone(),
                format!(
                    "{} ± {}",
                    amount(&split.whole),
                    rounded(split.whole.estimate.high - split.whole.estimate.mean)
                ),
            ])
        };
        let mut blocks = vec![Block::Table {
            title: "In a match".into(),
            header: Vec::new(),
            rows: self.metrics.iter().map(whole).collect(),
        }];
        for (position, option) in self.metrics.first().into_iter().flat_map(|split| split.by.iter().enumerate()) {
            let row = |split: &super::metrics::Split| {
                let choices = &split.by[position].choices;
                let mean = choices.iter().map(|own| own.estimate.mean).sum::<f64>() / choices.len() as f64;
                let shade = |own: &Measured| {
                    if own.estimate.covers(mean) {
                        0.0
                    } else {
                        ((own.estimate.mean - mean) / mean.abs().max(1e-9)).clamp(-1.0, 1.0)
                    }
                };
                [(split.whole.name.clone(), None)]
                    .into_iter()
                    .chain(choices.iter().map(|own| (amount(own), Some(shade(own)))))
                    .collect()
            };
            let header = [String::new()].into_iter().chain(option.choices.iter().map(|own| own.name.clone())).collect();
            blocks.push(Block::Table {
                title: format!("By {}", option.name.to_lowercase()),
                header,
                rows: self.metrics.iter().map(row).collect(),
            });
        }
        blocks
    }
}
