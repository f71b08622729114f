//! Runs each `tests/cases/**/*.txt`: a transcript of files and commands, with exactly what the commands print.
//! `BLESS=1 cargo test --test cases` rewrites the transcripts with what they print today.
//!
//! ```text
//! # A comment.
//! --- pack/mod.toml      The lines up to the next `---` or `$` are this file. After its name may stand
//!                        `crlf`, `cr`, `bom`, `utf16`, `latin1`, or `repeat=N` for N copies with `{n}` counted up.
//! $ tafl check > out     Also: cat FILE, ls FOLDER, rm PATH, mv FROM TO, ln TARGET LINK, zip OUT FOLDER,
//!                        truncate FILE BYTES, same A B. `$CHECKOUT` is the project's folder.
//! < =1 + 1               Standard input.
//! <$ mv a b              Changes files, once each `< =` line so far has been answered.
//! | 2                    Standard output.
//! ! reloaded             Standard error.
//! ? 1                    The exit code, unless it is 0.
//! ```

use std::fs;
use std::io::{BufRead, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use libtest_mimic::{Arguments, Failed, Trial};

const CHECKOUT: &str = env!("CARGO_MANIFEST_DIR");

fn main() -> std::process::ExitCode {
    let root = Path::new(CHECKOUT).join("tests/cases");
    let trials = files_in(&root).into_iter().filter(|name| name.ends_with(".txt")).map(|name| {
        let path = root.join(&name);
        Trial::test(name.trim_end_matches(".txt"), move || check(&path))
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}

fn check(path: &Path) -> Result<(), Failed> {
    let expected = fs::read_to_string(path)?.replace("\r\n", "\n");
    if !expected.lines().any(|line| line.starts_with("$ tafl")) {
        return Err("this transcript runs nothing".into());
    }
    if cfg!(not(unix)) && expected.contains("\n$ ln ") {
        return Ok(());
    }
    let actual = transcribe(&expected, tempfile::tempdir()?.path())?;
    if actual.contains("panicked at") {
        return Err(actual.into());
    }
    if std::env::var_os("BLESS").is_some() {
        return Ok(fs::write(path, actual)?);
    }
    let same = expected.lines().zip(actual.lines()).take_while(|(a, b)| a == b).count();
    let rest = |text: &str| text.lines().skip(same).take(25).collect::<Vec<_>>().join("\n");
    let difference =
        format!("{}:{}\nexpected:\n{}\nactual:\n{}", path.display(), same + 1, rest(&expected), rest(&actual));
    if expected.lines().eq(actual.lines()) { Ok(()) } else { Err(difference.into()) }
}

/// The transcript, with each command's results as they are now.
fn transcribe(script: &str, folder: &Path) -> Result<String, Failed> {
    let (mut lines, mut result) = (script.lines().peekable(), String::new());
    while let Some(line) = lines.next() {
        let mut block =
            |belongs: fn(&str) -> bool| std::iter::from_fn(|| lines.next_if(|next| belongs(next))).collect::<Vec<_>>();
        let mut keep = |kept: &[&str]| result.extend(kept.iter().map(|line| format!("{line}\n")));
        keep(&[line]);
        if let Some(header) = line.strip_prefix("--- ") {
            let body = block(|next| !next.starts_with("--- ") && !next.starts_with("$ "));
            keep(&body);
            write_file(folder, header, &format!("{}\n", body.join("\n").trim_end_matches('\n')))?;
        } else if let Some(command) = line.strip_prefix("$ ") {
            let input = block(|next| next.starts_with('<'));
            block(|next| next.starts_with(['|', '!', '?']));
            keep(&input);
            let input: String = input.iter().map(|line| format!("{line}\n")).collect();
            result += &run(folder, command, &input)?;
        }
    }
    Ok(result)
}

fn write_file(folder: &Path, header: &str, text: &str) -> Result<(), Failed> {
    let (name, flags) = header.split_once(' ').unwrap_or((header, ""));
    let copies = flags.split(' ').find_map(|flag| flag.strip_prefix("repeat=")).map(str::parse::<usize>).transpose()?;
    let copy = |n: usize| text.replace("{n}", &n.to_string()).replace("{n+1}", &(n + 1).to_string());
    let mut text = copies.map_or(text.to_owned(), |copies| (1..=copies).map(copy).collect());
    if flags.contains("crlf") {
        text = text.replace('\n', "\r\n");
    }
    if flags.split(' ').any(|flag| flag == "cr") {
        text = text.replace('\n', "\r");
    }
    if flags.contains("bom") || flags.contains("utf16") {
        text.insert(0, '\u{feff}');
    }
    let bytes = match flags {
        _ if flags.contains("utf16") => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ if flags.contains("latin1") => text.chars().map(|character| character as u8).collect(),
        _ => text.into_bytes(),
    };
    let path = folder.join(name);
    fs::create_dir_all(path.parent().ok_or("a file needs a name")?)?;
    Ok(fs::write(path, bytes)?)
}

fn run(folder: &Path, command: &str, input: &str) -> Result<String, Failed> {
    let words = shlex::split(command).ok_or("unbalanced quotes")?;
    let words: Vec<_> = words.iter().map(|word| word.replace("$CHECKOUT", CHECKOUT)).collect();
    let at = |path: &str| folder.join(path);
    let output = match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["tafl", ref arguments @ .., ">", file] => return tafl(folder, arguments, input, Some(at(file))),
        ["tafl", ref arguments @ ..] => return tafl(folder, arguments, input, None),
        ["cat", file] => fs::read_to_string(at(file))?.replace('\r', "␍").replace('\u{feff}', "(BOM)"),
        ["ls", below] => files_in(&at(below)).join("\n"),
        ref other => change_files(folder, other).map(|()| String::new())?,
    };
    Ok(prefixed('|', &output))
}

fn change_files(folder: &Path, words: &[&str]) -> Result<(), Failed> {
    let at = |path: &str| folder.join(path);
    match *words {
        ["rm", path] if at(path).is_dir() => fs::remove_dir_all(at(path))?,
        ["rm", path] => fs::remove_file(at(path))?,
        ["same", a, b] if fs::read(at(a))? == fs::read(at(b))? => {}
        ["same", a, b] => return Err(format!("{a} and {b} differ").into()),
        ["mv", from, to] => fs::rename(at(from), at(to))?,
        #[cfg(unix)]
        ["ln", target, link] => std::os::unix::fs::symlink(target, at(link))?,
        ["truncate", file, bytes] => fs::File::options().write(true).open(at(file))?.set_len(bytes.parse()?)?,
        ["zip", out, source] => {
            fs::create_dir_all(at(out).parent().ok_or("a zip needs a name")?)?;
            let mut zip = zip::ZipWriter::new(fs::File::create(at(out))?);
            for name in files_in(&at(source)) {
                zip.start_file(name.replace("UP/", "../"), zip::write::SimpleFileOptions::default())?;
                zip.write_all(&fs::read(at(source).join(name))?)?;
            }
            zip.finish()?;
        }
        _ => return Err(format!("unknown command {words:?}").into()),
    }
    Ok(())
}

fn tafl(folder: &Path, arguments: &[&str], input: &str, redirect: Option<PathBuf>) -> Result<String, Failed> {
    let mut command = Command::new(std::env::var_os("TAFL_BINARY").unwrap_or(env!("CARGO_BIN_EXE_tafl").into()));
    command.args(arguments).current_dir(folder).env("TAFL_HOME", "home");
    for variable in ["TAFL_SOURCE", "DISPLAY", "WAYLAND_DISPLAY"] {
        command.env_remove(variable);
    }
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let (mut stdin, mut stdout) =
        (child.stdin.take().ok_or("no input")?, std::io::BufReader::new(child.stdout.take().ok_or("no output")?));
    let (mut answers, mut unanswered) = (Vec::new(), 0);
    for line in input.lines() {
        if let Some(command) = line.strip_prefix("<$ ") {
            (0..std::mem::take(&mut unanswered)).try_for_each(|_| stdout.read_until(b'\n', &mut answers).map(drop))?;
            change_files(folder, &command.split(' ').collect::<Vec<_>>())?;
        } else {
            unanswered += usize::from(line.starts_with("< ="));
            // A command that fails early closes its input.
            let _ = writeln!(stdin, "{}", line.get(2..).unwrap_or_default());
        }
    }
    drop(stdin);
    let reader = std::thread::spawn(move || stdout.read_to_end(&mut answers).map(|_| answers));
    let mut output = child.wait_with_output()?;
    output.stdout = reader.join().map_err(|_| "cannot read the output")??;
    redirect.map(|file| fs::write(file, std::mem::take(&mut output.stdout))).transpose()?;
    let text =
        |bytes| String::from_utf8_lossy(bytes).replace(CHECKOUT, "$CHECKOUT").replace(std::path::MAIN_SEPARATOR, "/");
    let code =
        if output.status.success() { String::new() } else { format!("? {}\n", output.status.code().unwrap_or(-1)) };
    Ok(prefixed('|', &text(&output.stdout)) + &prefixed('!', &text(&output.stderr)) + &code)
}

fn prefixed(mark: char, text: &str) -> String {
    text.lines().map(|line| format!("{}\n", format!("{mark} {line}").trim_end())).collect()
}

fn files_in(folder: &Path) -> Vec<String> {
    let files = walkdir::WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_type().is_file());
    files
        .filter_map(|entry| Some(entry.path().strip_prefix(folder).ok()?.to_string_lossy().replace('\\', "/")))
        .collect()
}
