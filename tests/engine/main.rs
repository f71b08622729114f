//! The engine and the base games, through the crates' own interfaces.

mod texts;

const CHECKOUT: &str = env!("CARGO_MANIFEST_DIR");

/// Compares a file that is made from the code with the one in the checkout. With `BLESS=1`, it writes it first.
fn assert_generated(path: &str, expected: &str) {
    let path = std::path::Path::new(CHECKOUT).join(path);
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(&path, expected).unwrap();
    }
    let is_current = std::fs::read_to_string(&path).is_ok_and(|text| text.replace("\r\n", "\n") == expected);
    assert!(is_current, "{} is out of date; run the tests with BLESS=1", path.display());
}
