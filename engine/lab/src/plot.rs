//! Lines as an SVG picture.

use crate::sweep::{Series, Sweep};

const COLORS: [&str; 8] = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#6b5b95", "#444444"];
/// So that lines are not told apart by colour alone.
const DASHES: [&str; 4] = ["none", "8 4", "2 3", "10 3 2 3"];
const LEFT: f64 = 64.0;
const RIGHT: f64 = 580.0;
const TOP: f64 = 48.0;
const BOTTOM: f64 = 370.0;

impl Sweep {
    pub fn to_svg(&self, name: &str) -> Result<String, String> {
        Ok(svg(&format!("{name}, with 95% intervals"), &self.axes[0].path, &self.lines(name)?, f64::to_string))
    }
}

/// Each line in the band of its 95% interval. `height_words` labels the upright axis.
pub(crate) fn svg(title: &str, axis: &str, lines: &[Series], height_words: fn(&f64) -> String) -> String {
    let points = || lines.iter().flat_map(|(_, points)| points);
    let xs = ticks(points().map(|(x, _)| *x));
    let ys = ticks(points().flat_map(|(_, estimate)| [estimate.low, estimate.high]));
    let place = |value: f64, ticks: &[f64], from: f64, to: f64| {
        from + (to - from) * (value - ticks[0]) / (ticks[ticks.len() - 1] - ticks[0])
    };
    let (x, y) = (|value| place(value, &xs, LEFT, RIGHT), |value| place(value, &ys, BOTTOM, TOP));
    let text = |x: f64, y: f64, anchor: &str, words: &str| {
        format!("<text x=\"{x:.1}\" y=\"{y:.1}\" text-anchor=\"{anchor}\">{}</text>", escape(words))
    };
    let mut parts = vec![
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 420" font-family="sans-serif" font-size="13" fill="#222">"##.to_owned(),
            r##"<rect width="800" height="420" fill="#fff"/>"##.into(),
            text(LEFT, 26.0, "start", title),
            text((LEFT + RIGHT) / 2.0, 410.0, "middle", axis),
        ];
    for tick in &ys {
        parts.push(format!(r##"<path d="M{LEFT} {0:.1}H{RIGHT}" stroke="#ddd"/>"##, y(*tick)));
        parts.push(text(LEFT - 8.0, y(*tick) + 4.0, "end", &height_words(tick)));
    }
    parts.extend(xs.iter().map(|tick| text(x(*tick), BOTTOM + 18.0, "middle", &tick.to_string())));
    for (index, (label, points)) in lines.iter().enumerate() {
        let at = |value: f64, height: f64| format!("{:.1},{:.1} ", x(value), y(height));
        let highs = points.iter().map(|(value, estimate)| at(*value, estimate.high));
        let band: String = highs.chain(points.iter().rev().map(|(value, estimate)| at(*value, estimate.low))).collect();
        let line: String = points.iter().map(|(value, estimate)| at(*value, estimate.mean)).collect();
        let (color, key) = (COLORS[index % COLORS.len()], TOP + 20.0 * index as f64);
        let pen = format!(
            r#"fill="none" stroke="{color}" stroke-width="2" stroke-dasharray="{}""#,
            DASHES[index % DASHES.len()]
        );
        parts.push(format!(
            r#"<polygon points="{band}" fill="{color}" opacity="0.14"/><polyline points="{line}" {pen}/>"#
        ));
        parts.push(format!(
            r#"<path d="M{} {key}h26" {pen}/>{}"#,
            RIGHT + 16.0,
            text(RIGHT + 48.0, key + 4.0, "start", label)
        ));
    }
    parts.join("\n") + "\n</svg>\n"
}

/// Two or more round numbers that span the values.
pub fn ticks(values: impl Iterator<Item = f64> + Clone) -> Vec<f64> {
    let (low, high) = (values.clone().reduce(f64::min).unwrap_or(0.0), values.reduce(f64::max).unwrap_or(1.0));
    let rough = (if high - low > 1e-5 { high - low } else { low.abs().max(1.0) }) / 8.0;
    let power = 10f64.powf(rough.log10().floor());
    let step =
        [1.0, 2.0, 5.0].map(|factor| factor * power).into_iter().find(|step| *step >= rough).unwrap_or(10.0 * power);
    let first = (low / step + 1e-9).floor();
    let count = ((high / step - 1e-9).ceil() - first).max(1.0) as u32;
    (0..=count).map(|index| ((first + f64::from(index)) * step * 1e9).round() / 1e9).collect()
}

pub(crate) fn escape(text: &str) -> String {
    let is_no_xml = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;").replace(is_no_xml, " ")
}
