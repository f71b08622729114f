//! Zips as other programs write them.

use std::io::{Cursor, Write};

use tafl_content::{Diagnostic, Package};
use zip::write::SimpleFileOptions;

const MANIFEST: &str = "id = 'm'\nversion = '1.0.0'";

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored)).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Changes one 16-bit field of every entry, given by its offset in a local header. The directory has it 2 bytes later.
fn with_field(mut zip: Vec<u8>, offset: usize, value: u16) -> Vec<u8> {
    for start in 0..zip.len() - 4 {
        let at = match &zip[start..start + 4] {
            b"PK\x03\x04" => start + offset,
            b"PK\x01\x02" => start + offset + 2,
            _ => continue,
        };
        zip[at..at + 2].copy_from_slice(&value.to_le_bytes());
    }
    zip
}

fn paths_in(zip: Vec<u8>) -> Result<Vec<String>, Diagnostic> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("m.zip"), zip).unwrap();
    Ok(Package::open(&folder.path().join("m.zip"))?.files.values().map(|file| file.path.clone()).collect())
}

#[test]
fn the_way_to_the_mod_inside_does_not_matter() {
    for prefix in ["", "./", "m/", "./m-1.0/", "m\\", "download/m/"] {
        let (manifest, data) = (format!("{prefix}mod.toml"), format!("{prefix}data/a.toml"));
        let files = [(manifest.as_str(), MANIFEST), (&data, ""), ("__MACOSX/m/._mod.toml", ""), (".DS_Store", "")];
        assert_eq!(paths_in(zipped(&files)).unwrap(), ["data/a.toml", "mod.toml"], "{prefix}");
    }
}

#[test]
fn names_in_utf_8_need_no_flag() {
    const FLAGS: usize = 6;
    let zip = with_field(zipped(&[("mod.toml", MANIFEST), ("assets/bär.svg", "")]), FLAGS, 0);
    assert_eq!(paths_in(zip).unwrap(), ["assets/bär.svg", "mod.toml"]);
}

#[test]
fn a_method_that_cannot_be_unpacked_is_named() {
    const METHOD: usize = 8;
    for (number, name) in [(12, "bzip2"), (14, "lzma"), (93, "zstandard")] {
        let problem = paths_in(with_field(zipped(&[("mod.toml", MANIFEST)]), METHOD, number)).unwrap_err();
        assert!(problem.message.to_lowercase().contains(name), "{}", problem.message);
    }
}
