use tafl_seat::{Request, Spot, Text};

use super::Toy;

const PAWNS: &str = "world:add_board({ width = 6, height = 1, terrain = core.terrain.floor })
    world:spawn(core.entities.pawn, 1) world:spawn(core.entities.pawn, 6)";

#[test]
fn a_piece_is_dragged_from_its_first_pick_to_its_second() {
    let action = "{ targets = { function(ctx) return { ctx.world:at(1) } end, function() return { 3 } end }, run = function() end }";
    let mut toy = Toy::new(PAWNS, action, "");
    let pieces = toy.view().scene.pieces;
    assert_eq!([pieces[0].lifts, pieces[1].lifts], [Some(pieces[0].key), None]);
    for (spot, made) in [(Spot::Home, 0), (Spot::Table, 0), (Spot::Cell(3), 0), (Spot::Cell(2), 1)] {
        assert!(toy.ask(Request::Lift(pieces[0].key)).is_empty());
        assert_eq!(toy.view().controls.targets, [2]);
        assert_eq!(toy.ask(Request::Drop(spot)).len(), made, "{spot:?}");
    }
}

#[test]
fn the_only_piece_that_can_move_needs_no_click() {
    let action = "{ targets = { function(ctx) return ctx.world:entities({ owner = ctx.seat }) end,
        function(ctx) return ctx.board:neighbours(ctx.target.cell) end }, run = function() end }";
    for (count, moves) in [(1, 1), (2, 0)] {
        let setup = format!(
            "local board = world:add_board({{ width = 3, height = 2, terrain = core.terrain.floor }})
            for y = 1, {count} do world:spawn(core.entities.pawn, board:cell(0, y - 1), {{ owner = 1 }}) end"
        );
        let mut toy = Toy::new(&setup, action, "");
        assert!(toy.click(2).is_empty());
        assert_eq!(toy.click(1).len(), moves);
    }
}

#[test]
fn a_card_is_played_by_its_drop_unless_it_is_put_back() {
    let action = "{ targets = function(ctx) return ctx.world:pile('hand', 1):cards() end, run = function() end }";
    let mut toy = Toy::new("world:add_pile('hand', 1):fill(core.cards)", action, "");
    let key = toy.view().scene.piles[0].cards[1].key.unwrap();
    assert!(toy.ask(Request::Lift(key)).is_empty() && toy.ask(Request::Drop(Spot::Home)).is_empty());
    assert!(!toy.view().controls.is_aiming && toy.ask(Request::Lift(key)).is_empty());
    assert_eq!(toy.ask(Request::Drop(Spot::Table)), ["seat 1: go two#3"]);
}

#[test]
fn a_far_click_is_several_moves_until_one_is_refused() {
    let action = "{ targets = function(ctx) return { tafl.vars.at + 1 } end,
        shortcut = function(ctx) local steps = {}
          for cell = tafl.vars.at + 1, ctx.target do steps[#steps + 1] = { ctx.row, cell } end
          return steps end,
        run = function(ctx) tafl.vars.at = ctx.target if ctx.target == 4 then ctx.world:pass_turn() end end }";
    let mut toy = Toy::new(&format!("{PAWNS} tafl.vars.at = 1"), action, "");
    assert!(toy.click(0).is_empty());
    assert_eq!(toy.view().remark, Some(Text::plain("Pick one of the lit cells")));
    assert_eq!(toy.click(5), ["seat 1: go (1,0)", "seat 1: go (2,0)", "seat 1: go (3,0)"]);
}
