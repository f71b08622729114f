//! A friend, on loopback, at a match in the window.

use std::net::TcpStream;

use egui_kittest::kittest::{NodeT, Queryable};
use serde_json::{Value, json};
use tungstenite::WebSocket;

use crate::Window;

struct Friend {
    socket: WebSocket<TcpStream>,
    view: Value,
    requests: u64,
}

impl Friend {
    /// By the first link on the screen.
    fn arrive(window: &Window) -> Self {
        let label = window.harness.get_all_by_label_contains("http://127.0.0.1:").next().unwrap();
        let link = label.accesskit_node().value().unwrap();
        let stream = TcpStream::connect(link.split('/').nth(2).unwrap()).unwrap();
        let address = format!("{}socket?protocol=1&language=en", link.replace("http", "ws"));
        let (socket, _) = tungstenite::client(address, stream).unwrap();
        socket.get_ref().set_nonblocking(true).unwrap();
        Self { socket, view: Value::Null, requests: 0 }
    }

    fn send(&mut self, message: &Value) {
        self.socket.send(message.to_string().into()).unwrap();
    }

    fn ask(&mut self, request: &Value) {
        self.requests += 1;
        self.send(&json!({ "type": "request", "id": self.requests, "view": self.view["number"], "request": request }));
    }

    /// The window runs until the friend gets such a message.
    #[track_caller]
    fn hear(&mut self, window: &mut Window, is_meant: impl Fn(&Value) -> bool) {
        let friend = std::cell::RefCell::new(self);
        window.until("a message", |_| {
            let mut friend = friend.borrow_mut();
            let Ok(tungstenite::Message::Text(text)) = friend.socket.read() else { return false };
            let message: Value = serde_json::from_str(&text).unwrap();
            if message["type"] == "view" {
                friend.view = message["view"].clone();
            }
            is_meant(&message)
        });
    }
}

#[test]
fn a_friend_arrives_plays_flags_a_move_and_feels_an_edit() {
    let mut window = Window::open("tic_tac_toe");
    window.click("Friend");
    assert!(window.shows("Not here") && window.shows("The link as a QR code"));
    let mut friend = Friend::arrive(&window);
    friend.send(&json!({ "type": "name", "name": "Ana" }));
    friend.hear(&mut window, |message| message["seats"][1]["name"] == "Ana");
    window.wait_for("Has arrived");

    window.click("Start");
    window.click_cell(window.cell(0, 0));
    friend.hear(&mut window, |message| message["view"]["controls"]["may_move"] == true);
    friend.ask(&json!({ "click": { "cell": 5 } }));
    friend.hear(&mut window, |message| message["result"] == "played");
    friend.ask(&json!("undo"));
    window.wait_for("Ana asks to take back a move");
    window.click("Refuse");
    assert_eq!(window.live().history().len(), 2);

    friend.send(&json!({ "type": "flag", "note": "Too easy" }));
    window.go_to("Show Timeline");
    friend.hear(&mut window, |message| message["text"] == "The host is looking behind the scenes");
    window.wait_for("2  Ana: \"Too easy\"");
    window.go_to("tic_tac_toe.line");
    window.enter("2");
    friend.hear(&mut window, |message| message["text"] == "The rules have changed");
    window.click_cell(window.cell(1, 0));
    friend.hear(&mut window, |message| message["view"]["scene"]["outcome"]["winners"] == json!([1]));
}
