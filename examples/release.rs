//! `cargo run --example release` writes `target/tafl-VERSION-SYSTEM.zip`: the program with sound, and its manual.

use std::error::Error;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let arguments = [
        "build",
        "--release",
        "--locked",
        "--features",
        "sound",
        "--bin",
        "tafl",
        "--message-format",
        "json-render-diagnostics",
    ];
    let build = Command::new(env!("CARGO")).args(arguments).current_dir(root).stderr(Stdio::inherit()).output()?;
    let messages = String::from_utf8(build.stdout)?;
    let built = messages.lines().find_map(|line| {
        Some(serde_json::from_str::<serde_json::Value>(line).ok()?["executable"].as_str()?.to_owned())
    });
    let program = built.filter(|_| build.status.success()).ok_or("the build failed")?;

    let name = format!("tafl-{}-{}-{}", env!("CARGO_PKG_VERSION"), std::env::consts::OS, std::env::consts::ARCH);
    let path = Path::new(&program)
        .parent()
        .and_then(Path::parent)
        .ok_or("the program is in no folder")?
        .join(format!("{name}.zip"));
    let mut zip = zip::ZipWriter::new(std::fs::File::create(&path)?);
    let mut add = |inside: &str, source: &Path, mode| -> Result<(), Box<dyn Error>> {
        zip.start_file(format!("{name}/{inside}"), zip::write::SimpleFileOptions::default().unix_permissions(mode))?;
        Ok(zip.write_all(&std::fs::read(source)?)?)
    };
    add(&format!("tafl{}", std::env::consts::EXE_SUFFIX), Path::new(&program), 0o755)?;
    for top in ["README.md", "LICENSE", "licenses", "docs", "mods", "scripts"] {
        for entry in walkdir::WalkDir::new(root.join(top)).sort_by_file_name() {
            let entry = entry?;
            let inside = entry.path().strip_prefix(root)?.to_string_lossy().replace('\\', "/");
            // The base games and the library are in the program too. These copies are what the manual links to.
            if entry.file_type().is_file() {
                add(&inside, entry.path(), 0o644)?;
            }
        }
    }
    zip.finish()?;
    println!("{}", path.display());
    Ok(())
}
