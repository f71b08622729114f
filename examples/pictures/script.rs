//! What is done in the window, and when a picture is taken.

use egui::{Key, Modifiers};

pub const SETTINGS: &str = "[window]
language = 'en'
volume = 0.0
friends = { listen = '127.0.0.1:0', public_url = 'https://play.example.org' }";

#[derive(Clone, Copy)]
pub enum Step {
    Home,
    Setup(&'static str),
    /// After bots have made this many moves.
    Match(&'static str, usize),
    Caption(&'static str),
    Press(Modifiers, Key),
    Type(&'static str),
    /// Of the buttons with this label, counted from the top and from 0.
    Click(&'static str, usize),
    WaitFor(&'static str),
    /// One of the six in `games.png`.
    Still,
    /// It stands for this many seconds in `tour.gif`.
    Frame(f32),
}

#[rustfmt::skip]
pub fn steps() -> Vec<Step> {
    use Step::*;
    let (enter, palette) = (Press(Modifiers::NONE, Key::Enter), Press(Modifiers::COMMAND, Key::P));
    vec![
        Home, Still,
        Match("dungeon", 20), Still,
        Match("maze_race", 36), Still,
        Match("tactics", 1), Still,
        // A save in real time opens paused.
        Match("rooms", 150), Press(Modifiers::NONE, Key::Escape), Still,
        Match("party", 0), Still,

        Caption("Change a number in the middle of a match"),
        Match("maze_race", 36), palette, Type("thor.speed"), enter, Frame(2.0),
        Type("9"), enter, Caption("It holds at once: Thor reaches further"), Frame(2.5),

        Caption("Bots play the game, and say what that has done"),
        palette, Type("Show Balance"), enter, Frame(0.8),
        Click("Run", 0), WaitFor("Thor wins"), Frame(4.0),

        Caption("Send a link: friends play your rules in a browser"),
        Setup("maze_race"), Click("Friend", 1), WaitFor("Copy"), Frame(3.0),

        Caption("Put your mod on any web host, and players install it in the game"),
        Home, Click("Mods", 0), Click("Find more", 0), WaitFor("Install"), Frame(3.0),
    ]
}
