//! A report as one HTML file that needs nothing else. It has no script, and all text is escaped.

use base64::Engine;

use super::{Bar, Block, Finding, Report, Scale, Severity};
use crate::plot::{escape, svg};

impl Report {
    /// `replays` has the bytes of each finding's, in their order.
    pub fn page(&self, replays: &[Option<Vec<u8>>]) -> String {
        let (name, sections) = (escape(&self.name), self.sections());
        let links =
            (0..).zip(&sections).map(|(index, section)| format!(r##"<a href="#part{index}">{}</a>"##, section.title));
        let mut parts = vec![
            format!(r#"<!doctype html><html lang="en"><meta charset="utf-8"><title>{name}: balance</title>"#),
            r#"<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">"#
                .into(),
            r#"<meta name="viewport" content="width=device-width, initial-scale=1">"#.into(),
            format!("<style>{}</style>", include_str!("page.css")),
            format!(
                "<header><h1>{name}</h1><p>{}.</p><nav>{}</nav></header><main>",
                escape(&self.basis()),
                links.collect::<String>()
            ),
        ];
        if !self.is_final {
            parts.push(
                "<p class=\"interim\">This is an interim result. Reload the page as the report goes on.</p>".into(),
            );
        }
        parts.push("<h2>Findings</h2>".into());
        if self.worst_flaw().is_none() {
            parts.push("<p>No flaw stands out from the noise.</p>".into());
        }
        let findings = self
            .findings
            .iter()
            .enumerate()
            .map(|(index, own)| finding(own, replays.get(index).and_then(Option::as_deref)));
        parts.push(format!("<ol>{}</ol>", findings.collect::<String>()));
        for (index, section) in sections.iter().enumerate() {
            parts.push(format!(r#"<h2 id="part{index}">{}</h2>"#, section.title));
            parts.extend(section.blocks.iter().map(block));
        }
        parts.push("</main><footer>Ranges are 95% intervals. All this tells how the game treats these bots, which may not be how it treats people. Open a replay with <code>tafl play --open FILE</code>.</footer></html>\n".into());
        parts.join("\n")
    }
}

fn finding(finding: &Finding, replay: Option<&[u8]>) -> String {
    let link = finding.replay.as_ref().zip(replay).map(|(name, bytes)| {
        let data = base64::engine::general_purpose::STANDARD.encode(bytes);
        format!(r#"<a download="{}" href="data:application/octet-stream;base64,{data}">Replay</a>"#, escape(name))
    });
    let evidence: String = finding.evidence.iter().map(|line| format!("<p>{}</p>", escape(line))).collect();
    let class = if finding.severity == Severity::Flaw { "flaw" } else { "note" };
    format!(
        r#"<li class="{class}"><span class="tag">{class}</span><div><h3>{}</h3>{evidence}</div>{}</li>"#,
        escape(&finding.sentence),
        link.unwrap_or_default()
    )
}

fn block(block: &Block) -> String {
    let figure =
        |title: &str, body: String| format!("<figure><figcaption>{}</figcaption>{body}</figure>", escape(title));
    match block {
        Block::Text(text) => format!(r#"<p class="remark">{}</p>"#, escape(text)),
        Block::Bars { title, bars, scale, mark } => figure(title, bar_chart(bars, *scale, mark.as_ref())),
        Block::Lines { title, axis, lines } => figure(title, svg("", axis, lines, |share| Scale::Share.words(*share))),
        Block::Table { title, header, rows } => {
            let cell = |(text, shade): &(String, Option<f64>)| match shade {
                Some(shade) => {
                    let color = if *shade > 0.0 { "0 114 178" } else { "213 94 0" };
                    format!(
                        r#"<td class="number" style="background: rgb({color} / {:.2})">{}</td>"#,
                        0.45 * shade.abs(),
                        escape(text)
                    )
                }
                None => format!("<td>{}</td>", escape(text)),
            };
            let header: String = header.iter().map(|name| format!("<th>{}</th>", escape(name))).collect();
            let rows: String =
                rows.iter().map(|row| format!("<tr>{}</tr>", row.iter().map(cell).collect::<String>())).collect();
            figure(title, format!("<table><tr>{header}</tr>{rows}</table>"))
        }
    }
}

fn bar_chart(bars: &[Bar], scale: Scale, mark: Option<&(f64, String)>) -> String {
    let ticks = scale.ticks(bars.iter(), mark.map(|(at, _)| *at));
    let at = |value: f64| 100.0 * (value - ticks[0]) / (ticks[ticks.len() - 1] - ticks[0]);
    let span = |class: &str, from: f64, to: f64| {
        format!(
            r#"<i class="{class}" style="left: {:.1}%; width: {:.1}%"></i>"#,
            at(from.min(to)),
            (at(to) - at(from)).abs()
        )
    };
    let label = |value: f64, words: &str| format!(r#"<span style="left: {:.1}%">{}</span>"#, at(value), escape(words));
    let lines: String =
        ticks.iter().map(|tick| span("grid", *tick, *tick)).chain(mark.map(|(at, _)| span("mark", *at, *at))).collect();
    let row = |Bar { label, estimate, path }: &Bar| {
        let shapes = span(if estimate.mean < 0.0 { "bar down" } else { "bar" }, 0.0, estimate.mean)
            + &span("interval", estimate.low, estimate.high);
        let [mean, low, high] = [estimate.mean, estimate.low, estimate.high].map(|value| scale.words(value));
        let path = escape(path.as_deref().unwrap_or_default());
        format!(
            r#"<div title="{path}">{}</div><div class="track">{lines}{shapes}</div><div><b>{mean}</b> <small>{low} to {high}</small></div>"#,
            escape(label)
        )
    };
    let axis = |labels: String| format!(r#"<div></div><div class="axis">{labels}</div><div></div>"#);
    let above = mark.map(|(at, words)| axis(label(*at, words))).unwrap_or_default();
    let below = axis(ticks.iter().map(|tick| label(*tick, &scale.words(*tick))).collect());
    format!(r#"<div class="bars">{above}{}{below}</div>"#, bars.iter().map(row).collect::<String>())
}
