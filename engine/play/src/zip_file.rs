//! Writing zips. The same files give the same bytes, on any system.

use std::io::{self, BufWriter, Cursor, Write};
use std::path::Path;

use tafl_content::Diagnostic;
use zip::write::SimpleFileOptions;

const IN_MEMORY: &str = "writing to memory cannot fail";

pub(crate) struct Zip(zip::ZipWriter<Cursor<Vec<u8>>>);

impl Default for Zip {
    fn default() -> Self {
        Self(zip::ZipWriter::new(Cursor::default()))
    }
}

impl Zip {
    /// Each name may be given once.
    pub fn add(&mut self, name: &str, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        let options = SimpleFileOptions::default()
            .last_modified_time(zip::DateTime::DEFAULT)
            .system(zip::System::Unix)
            .unix_permissions(0o644);
        self.0.start_file(name, options).expect(IN_MEMORY);
        let mut entry = BufWriter::new(&mut self.0);
        write(&mut entry).expect(IN_MEMORY);
        entry.into_inner().map_err(|error| error.into_error()).expect(IN_MEMORY);
    }

    pub fn finish(self) -> Vec<u8> {
        self.0.finish().expect(IN_MEMORY).into_inner()
    }
}

/// Atomically.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    tafl_content::replace_file(path, bytes).map_err(|error| Diagnostic::unwritable(path, error))
}
