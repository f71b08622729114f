use std::io::{Cursor, ErrorKind};
use std::sync::Arc;

use symphonia::core::errors::Error;
use symphonia::core::io::MediaSourceStream;

/// Decodes a WAV or an Ogg Vorbis file as the window's player would, for up to a minute of it.
pub fn check_sound(bytes: Arc<[u8]>) -> Result<(), String> {
    const MOST_FRAMES: usize = 60 * 48_000;
    let other_kinds: [(&[u8], &str); 5] =
        [(b"ID3", "MP3"), (b"\xff\xfb", "MP3"), (b"fLaC", "FLAC"), (b"OpusHead", "Opus"), (b"ftypM4A", "AAC")];
    let head = &bytes[..bytes.len().min(40)];
    let is_marked =
        |mark: &[u8]| head.starts_with(mark) || (mark.len() > 4 && head.windows(mark.len()).any(|part| part == mark));
    if bytes.is_empty() {
        return Err("the file is empty".into());
    } else if let Some((_, kind)) = other_kinds.iter().find(|(mark, _)| is_marked(mark)) {
        return Err(format!("it holds {kind}; export it as WAV or Ogg Vorbis"));
    }
    let words = |error: Error| format!("it is not a WAV or Ogg Vorbis sound that can be read: {error}");
    let source = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let probed =
        symphonia::default::get_probe().format(&Default::default(), source, &Default::default(), &Default::default());
    let mut format = probed.map_err(words)?.format;
    let track = format.default_track().ok_or("it holds no sound")?;
    let mut decoder = symphonia::default::get_codecs().make(&track.codec_params, &Default::default()).map_err(words)?;
    let mut frames = 0;
    while frames < MOST_FRAMES {
        match format.next_packet() {
            Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => break,
            packet => frames += packet.and_then(|packet| decoder.decode(&packet)).map_err(words)?.frames(),
        }
    }
    if frames == 0 { Err("it holds no sound".into()) } else { Ok(()) }
}
