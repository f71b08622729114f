//! The Debug Adapter Protocol: `tafl debug` on standard input and output, and the window's end of an `attach`.

mod attach;
mod launch;
mod requests;
mod serve;
mod sources;
mod wire;

pub use self::attach::Attachment;
pub use self::serve::serve;
