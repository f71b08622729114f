//! Runs the manual. A page's blocks go from top to bottom in one empty folder: a block whose first line is a comment
//! with a path is that file, and a `console` block is commands, each with lines that it prints. `<` is its input, and
//! `...` stands for any lines. A command must fail if those lines report an error, a failed test or a difference,
//! and else succeed.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::Stdio;

use crate::{CHECKOUT, command};

#[test]
fn every_example_in_the_manual_runs_as_shown() {
    let mut commands = 0;
    for page in fs::read_dir(Path::new(CHECKOUT).join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_file())
    {
        if std::env::var("PAGE").is_ok_and(|wanted| !page.ends_with(wanted)) {
            continue;
        }
        let (text, folder) = (fs::read_to_string(&page).unwrap().replace("\r\n", "\n"), tempfile::tempdir().unwrap());
        for (language, body) in text.split("\n```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')) {
            let name = body.lines().next().and_then(|line| line.strip_prefix("# ").or(line.strip_prefix("-- ")));
            match (language, name.filter(|name| name.contains('.') && !name.contains(' '))) {
                ("console", _) => {
                    commands += format!("\n{body}")
                        .split("\n$ ")
                        .skip(1)
                        .map(|session| run(folder.path(), session, &page))
                        .count()
                }
                // CSV has no comments.
                ("csv", Some(name)) => fs::write(folder.path().join(name), body.split_once('\n').unwrap().1).unwrap(),
                (_, Some(name)) => {
                    tafl_content::replace_file(&folder.path().join(name), format!("{body}\n").as_bytes()).unwrap()
                }
                ("lua" | "toml", None) => {
                    panic!("{}: this block names no file, so nothing runs it:\n{body}", page.display())
                }
                _ => {}
            }
        }
    }
    assert!(commands > 0 || std::env::var("PAGE").is_ok());
}

fn run(folder: &Path, session: &str, page: &Path) {
    let mut lines = session.lines();
    let words = shlex::split(lines.next().unwrap()).unwrap();
    let (input, expected): (Vec<_>, Vec<_>) = lines.partition(|line| line.starts_with("< "));
    let (arguments, redirect) = words
        .iter()
        .position(|word| word == ">")
        .map_or((&words[..], None), |index| (&words[..index], words.get(index + 1)));
    assert_eq!(arguments[0], "tafl", "{}", page.display());
    let mut child = command(folder)
        .args(&arguments[1..])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let _ = child
        .stdin
        .take()
        .unwrap()
        .write_all(input.iter().map(|line| format!("{}\n", &line[2..])).collect::<String>().as_bytes());
    let mut output = child.wait_with_output().unwrap();
    if let Some(file) = redirect {
        tafl_content::replace_file(&folder.join(file), &std::mem::take(&mut output.stdout)).unwrap();
    }
    let [out, err] = [output.stdout, output.stderr]
        .map(|bytes| String::from_utf8_lossy(&bytes).replace(std::path::MAIN_SEPARATOR, "/"));
    let is_shown = [format!("{out}{err}"), format!("{err}{out}")]
        .iter()
        .any(|actual| matches(&expected, &actual.lines().map(str::trim_end).collect::<Vec<_>>()));
    let reports_failure = |line: &&str| {
        ["error[", "error:", "FAILED "].iter().any(|start| line.starts_with(start))
            || line.contains("is the first to differ")
    };
    let code = i32::from(expected.iter().any(reports_failure));
    assert!(is_shown, "{}: $ {session}\n\nprints instead:\n{out}{err}", page.display());
    assert_eq!(output.status.code(), Some(code), "{}: $ {session}", page.display());
}

fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match (expected, actual) {
        (["...", rest @ ..], _) => (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..])),
        ([line, rest @ ..], [same, others @ ..]) if line.trim_end() == *same => matches(rest, others),
        _ => expected.iter().chain(actual).all(|line| line.is_empty()),
    }
}
