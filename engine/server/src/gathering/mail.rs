//! Between a connection's task and the thread that runs its match.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::{Value, json};
use tokio::sync::mpsc;

use crate::limits;
use crate::links::Token;
use crate::protocol::{Farewell, Incoming, Terms};

/// Something that has happened on one connection.
pub struct Mail {
    pub(crate) connection: u64,
    pub(crate) news: News,
}

pub(crate) enum News {
    Joined { token: Token, terms: Terms, outbox: Outbox },
    Said(Incoming),
    Left,
}

/// Sending never waits. Once it is dropped, the connection sends what is left and closes.
pub(crate) struct Outbox {
    sender: Option<mpsc::UnboundedSender<String>>,
    unsent_bytes: Arc<AtomicUsize>,
}

pub(crate) struct Unsent {
    receiver: mpsc::UnboundedReceiver<String>,
    bytes: Arc<AtomicUsize>,
}

pub(crate) fn outbox() -> (Outbox, Unsent) {
    let ((sender, receiver), bytes) = (mpsc::unbounded_channel(), Arc::new(AtomicUsize::new(0)));
    (Outbox { sender: Some(sender), unsent_bytes: bytes.clone() }, Unsent { receiver, bytes })
}

pub(crate) fn farewell(reason: Farewell) -> Value {
    json!({ "type": "closed", "reason": reason })
}

impl Outbox {
    pub fn send(&mut self, message: &Value) {
        let text = message.to_string();
        let is_behind = self.unsent_bytes.fetch_add(text.len(), Ordering::Relaxed) > limits::UNSENT_BYTES;
        self.sender.take_if(|sender| is_behind || sender.send(text).is_err());
    }

    pub fn close(&mut self, reason: Farewell) {
        self.send(&farewell(reason));
        self.sender = None;
    }

    pub fn is_open(&self) -> bool {
        self.sender.as_ref().is_some_and(|sender| !sender.is_closed())
    }
}

impl Unsent {
    pub async fn next(&mut self) -> Option<String> {
        let text = self.receiver.recv().await?;
        self.bytes.fetch_sub(text.len(), Ordering::Relaxed);
        Some(text)
    }
}
