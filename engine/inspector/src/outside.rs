//! Opening a file in the user's own editor.

use std::path::Path;

use tafl_content::Place;

use tafl_shell::Shell;

pub fn open_outside(shell: &mut Shell, place: &Place) {
    match open(&shell.settings.editor, place) {
        Err(reason) => shell.toast.warn(reason),
        Ok(()) if shell.settings.editor.trim().is_empty() => {
            shell.toast.say("Handed to the system. If nothing opens, name a text editor in Settings")
        }
        Ok(()) => {}
    }
}

fn open(editor: &str, place: &Place) -> Result<(), String> {
    let path = std::path::absolute(Path::new(&place.file.shown)).ok().filter(|path| path.is_file());
    let path = path.ok_or(format!(
        "{} is not a file of its own. Edit it in the inspector, which makes an override",
        place.file.shown
    ))?;
    let mut words = split(editor).ok_or("The text editor's command, in Settings, has an open quote")?;
    // What Windows does with a `.lua` file may be to run it, outside the sandbox.
    if words.is_empty() && cfg!(windows) {
        words.push("notepad".into());
    }
    if words.is_empty() {
        return opener::open(&path).map_err(|error| format!("Cannot open it: {error}. Name a text editor in Settings"));
    }
    if !editor.contains("{file}") {
        words.push("{file}".into());
    }
    // No shell sees the path, so it stays one argument whatever it holds.
    let fill =
        |word: &String| word.replace("{line}", &place.line().to_string()).replace("{file}", &path.to_string_lossy());
    // Unlike `Command`, this finds `code.cmd` for `code`.
    let program = which::which(&words[0]).unwrap_or(words[0].clone().into());
    let started = std::process::Command::new(program).args(words[1..].iter().map(fill)).spawn();
    let mut child = started.map_err(|error| format!("Cannot start `{}`: {error}", words[0]))?;
    std::thread::spawn(move || child.wait());
    Ok(())
}

/// On Windows a backslash is part of a path, and escapes nothing.
fn split(command: &str) -> Option<Vec<String>> {
    shlex::split(&if cfg!(windows) { command.replace('\\', "/") } else { command.into() })
}
