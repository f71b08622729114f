//! Dragging, cards, sets, numbers and sealed answers, by mouse and keys.

use egui::{Key, Pos2};
use tafl_world::Cell;

use crate::{Window, checkout};

impl Window {
    fn at_example(id: &str) -> Self {
        let folder = checkout();
        std::fs::rename(folder.path().join("mods/examples").join(id), folder.path().join("mods").join(id)).unwrap();
        Self::open_in(folder, id)
    }

    fn square(&self, x: i64, y: i64) -> Pos2 {
        let world = self.live().vm().world();
        let board = world.main_board().unwrap();
        self.app().position_of(Cell { board, index: world.board(board).unwrap().shape.index(x, y).unwrap() }).unwrap()
    }

    fn moves(&self) -> Vec<&str> {
        self.live().history().iter().map(|record| record.words.as_str()).collect()
    }
}

#[test]
fn each_chess_player_drags_pieces_on_a_board_that_faces_them() {
    let mut window = Window::open("chess");
    ["Human", "Start"].into_iter().for_each(|label| window.click(label));
    for (from, to) in [((4, 6), (4, 4)), ((3, 1), (3, 3))] {
        window.harness.run_steps(10);
        let (from, to) = (window.square(from.0, from.1), window.square(to.0, to.1));
        assert!(from.y > to.y);
        window.drag(from, to);
    }
    assert!(matches!(window.moves()[..], [first, second] if first.ends_with("(4,4)") && second.ends_with("(3,3)")));
}

#[test]
fn a_set_of_cards_is_toggled_and_confirmed() {
    let mut window = Window::at_example("caravan");
    ["Start", "Repack"].into_iter().for_each(|label| window.click(label));
    [Key::Num1, Key::Num2, Key::Num3, Key::Num2].into_iter().for_each(|key| window.press(key));
    window.click("Confirm (2)");
    assert!(window.shows("repacks 2 of"), "{:?}", window.moves());
}

#[test]
fn a_bid_leaves_the_screen_before_the_next_human_bids() {
    let mut window = Window::at_example("auction");
    ["2", "Human", "Start", "I am ready", "More"].into_iter().for_each(|label| window.click(label));
    [Key::ArrowUp, Key::Enter].into_iter().for_each(|key| window.press(key));
    window.wait_for("Pass the screen to Player 2");
    [Key::Enter, Key::Num1, Key::Num3, Key::Enter].into_iter().for_each(|key| window.press(key));
    assert_eq!(window.moves(), ["seat 1: bid 2", "seat 2: bid 13"]);
}

#[test]
fn a_tile_is_dragged_from_its_pile_to_a_cell() {
    let mut window = Window::at_example("meadows");
    window.click("Start");
    let vm = window.live().vm();
    let chosen = vm.random_move(&mut tafl_lab::bot_dice(1)).unwrap();
    let [tafl_world::Target::Entity(tile), tafl_world::Target::Cell(cell), ..] = chosen.targets[..] else {
        panic!("{chosen:?}")
    };
    let (from, to) = (window.centre(&vm.title(tile)), window.app().position_of(cell).unwrap());
    let words = vm.world().cell_words(cell);
    window.drag(from, to);
    if window.moves().is_empty() {
        [Key::R, Key::Enter].into_iter().for_each(|key| window.press(key));
    }
    assert!(window.moves()[0].contains(&words), "{:?}", window.moves());
}
