//! How far from nothing a measurement must lie before it counts.

/// The number of standard errors that chance exceeds, in either direction, with this probability.
pub(crate) fn threshold(probability: f64) -> f64 {
    let (mut low, mut high) = (0.0, 40.0);
    for _ in 0..60 {
        let middle: f64 = (low + high) / 2.0;
        if libm::erfc(middle / std::f64::consts::SQRT_2) > probability { low = middle } else { high = middle }
    }
    high
}

/// For 95% confidence.
pub(crate) const USUAL: f64 = 1.959_963_984_540_054;

#[cfg(test)]
mod tests {
    #[test]
    fn thresholds_are_those_of_the_normal_distribution() {
        assert!((super::threshold(0.05) - super::USUAL).abs() < 1e-9);
        assert!((super::threshold(0.001) - 3.2905).abs() < 1e-4);
    }
}
