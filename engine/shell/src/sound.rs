//! Short sounds. Without an audio device, or without the cargo feature `sound`, they are silent.

use tafl_seat::Asset;

pub const IS_BUILT_IN: bool = cfg!(feature = "sound");

#[derive(Default)]
pub struct Speaker {
    /// Opened at the first sound.
    #[cfg(feature = "sound")]
    device: std::cell::OnceCell<Option<rodio::MixerDeviceSink>>,
}

impl Speaker {
    pub fn play(&self, sound: &Asset, volume: f32) {
        if volume > 0.0 {
            self.start(sound.bytes.clone(), volume.min(1.0));
        }
    }

    #[cfg(feature = "sound")]
    fn start(&self, bytes: std::sync::Arc<[u8]>, volume: f32) {
        use rodio::Source;
        let open = || {
            let mut device = rodio::DeviceSinkBuilder::open_default_sink().ok()?;
            device.log_on_drop(false);
            Some(device)
        };
        if let (Some(device), Ok(samples)) =
            (self.device.get_or_init(open), rodio::Decoder::new(std::io::Cursor::new(bytes)))
        {
            device.mixer().add(samples.amplify(volume * volume));
        }
    }

    #[cfg(not(feature = "sound"))]
    fn start(&self, _: std::sync::Arc<[u8]>, _: f32) {}
}
