//! Taking an image or a sound into a mod.

use std::path::Path;

use tafl_content::{Change, File, FileKind, Name, Package, quote};

use crate::Bench;
use crate::prompt::Prompt;

pub fn kind_of(path: &Path) -> Option<FileKind> {
    let extension = path.extension()?.to_str()?.to_lowercase();
    [FileKind::Image, FileKind::Sound].into_iter().find(|kind| kind.extensions().contains(&extension.as_str()))
}

/// Asks for a file for the value at `cell`, in a row of `author`'s.
pub fn prompt(kind: FileKind, author: Name, cell: String) -> Prompt {
    let title = format!("A file for {cell}");
    Prompt::file((title, "Take it"), kind.extensions(), None, move |bench, path| take(bench, path, author, Some(&cell)))
}

/// Copies the file to the mod that edits go to, and makes it the value at `cell`.
pub fn take(bench: &mut Bench, path: &Path, author: Name, cell: Option<&str>) -> Result<(), String> {
    let shown = path.file_name().unwrap_or(path.as_os_str()).display();
    if kind_of(path).is_none() {
        return Err(format!("{shown} is of no kind that a mod can use. Images are PNG or SVG, and sounds Ogg or WAV"));
    }
    let file = File::new(path.to_string_lossy(), "", Package::read_file(path).map_err(|problem| problem.summary())?);
    let omissions = tafl_play::art_flaws(&file).map_err(|why| format!("{shown} {why}"))?;
    let owner = bench.shell.home_for(bench.content, author);
    let stem = tafl_play::authoring::id_for(&path.file_stem().unwrap_or_default().to_string_lossy());
    let stem = if stem.is_empty() { "file" } else { &stem };
    let numbered = (2..).map(|number| format!("{stem}_{number}"));
    let mut targets =
        [stem.into()].into_iter().chain(numbered).map(|name| format!("{owner}:assets/{name}.{}", file.extension()));
    let is_free = |target: &String| bench.content.file(target).is_none_or(|other| other.bytes == file.bytes);
    let target = targets.find(is_free).unwrap_or_default();
    let set = cell.map(|path| Change::Set { path: path.into(), value: quote(&target) });
    let changes: Vec<_> =
        [Change::File { target: target.clone(), bytes: file.bytes.clone() }].into_iter().chain(set).collect();
    bench.shell.try_edit(bench.content, cell.unwrap_or(&target), &changes)?;
    bench
        .shell
        .toast
        .say(cell.map_or(format!("Added {target}. Choose it in a cell"), |cell| format!("{cell} is now {target}")));
    if let Some(omission) = omissions.first() {
        bench.shell.toast.add(&format!("It {omission}"));
    }
    Ok(())
}
