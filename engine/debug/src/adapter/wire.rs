//! The protocol's messages: JSON, each after a header with its length.

use std::io::{self, BufRead, Read, Write};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

const MOST_MESSAGE_BYTES: usize = 16 << 20;
const MOST_HEADER_BYTES: u64 = 1_024;

#[derive(Clone, Deserialize)]
pub struct Request {
    pub seq: i64,
    pub command: String,
    #[serde(default)]
    arguments: Value,
}

impl Request {
    /// `None` for any other kind of message.
    pub fn of(message: &Value) -> Option<Self> {
        Self::deserialize(message).ok().filter(|_| message["type"] == "request")
    }

    pub fn arguments<T: DeserializeOwned>(&self) -> Result<T, String> {
        let given = if self.arguments.is_null() { &json!({}) } else { &self.arguments };
        T::deserialize(given).map_err(|error| format!("the arguments of `{}` are wrong: {error}", self.command))
    }
}

/// `None` at the end of the input.
pub fn read(input: &mut impl BufRead) -> io::Result<Option<Value>> {
    let invalid = |message: String| io::Error::new(io::ErrorKind::InvalidData, message);
    let mut length = None;
    loop {
        let mut line = String::new();
        if input.take(MOST_HEADER_BYTES).read_line(&mut line)? == 0 {
            return Ok(None);
        }
        match line.trim().split_once(':') {
            Some((name, value)) if name.eq_ignore_ascii_case("content-length") => {
                length = Some(value.trim().parse::<usize>())
            }
            Some((name, _)) if name.eq_ignore_ascii_case("content-type") => {}
            None if line.trim().is_empty() && length.is_some() => break,
            None if line.trim().is_empty() => {}
            _ => return Err(invalid(format!("expected a `Content-Length` header, got {:?}", line.trim()))),
        }
    }
    let length = length.and_then(Result::ok).filter(|length| *length <= MOST_MESSAGE_BYTES);
    let mut body =
        vec![0; length.ok_or_else(|| invalid(format!("a message may have at most {MOST_MESSAGE_BYTES} bytes")))?];
    input.read_exact(&mut body)?;
    serde_json::from_slice(&body).map(Some).map_err(|error| invalid(format!("a message is not JSON: {error}")))
}

/// Hands over each message from a thread of its own, and last how the input ended.
pub fn listen(mut input: impl BufRead + Send + 'static, hear: impl Fn(io::Result<Option<Value>>) + Send + 'static) {
    std::thread::spawn(move || {
        loop {
            let message = read(&mut input);
            let is_last = !matches!(message, Ok(Some(_)));
            hear(message);
            if is_last {
                return;
            }
        }
    });
}

pub struct Outbox {
    output: Box<dyn Write>,
    sent: i64,
}

impl Outbox {
    pub fn new(output: impl Write + 'static) -> Self {
        Self { output: Box::new(output), sent: 0 }
    }

    /// Numbers it. A reader that has gone shows as the end of its own messages.
    pub fn send(&mut self, mut message: Value) {
        self.sent += 1;
        message["seq"] = self.sent.into();
        write(&mut self.output, &message);
    }

    pub fn reply(&mut self, request: &Request, result: Result<Value, String>) {
        let mut message = json!({ "type": "response", "request_seq": request.seq, "command": request.command, "success": result.is_ok() });
        match result {
            Ok(body) => message["body"] = body,
            Err(problem) => {
                // A text of a mod's would be taken for a format.
                let is_shown = ["launch", "attach", "restart"].contains(&request.command.as_str());
                let error = json!({ "id": 1, "format": "{_problem}", "variables": { "_problem": problem }, "showUser": is_shown });
                (message["body"], message["message"]) = (json!({ "error": error }), problem.into());
            }
        }
        self.send(message);
    }

    pub fn event(&mut self, name: &str, body: Value) {
        self.send(json!({ "type": "event", "event": name, "body": body }));
    }

    pub fn say(&mut self, line: &str) {
        self.event("output", json!({ "category": "console", "output": format!("{line}\n") }));
    }
}

pub fn write(output: &mut impl Write, message: &Value) {
    let body = message.to_string();
    let framed = format!("Content-Length: {}\r\n\r\n{body}", body.len());
    let _ = output.write_all(framed.as_bytes()).and_then(|()| output.flush());
}
