use tafl_seat::{MarkShape, Shape};
use tafl_world::Seat;

use super::Toy;

const ANY_CELL: &str = "{ targets = function(ctx) return ctx.board:cells() end,
    run = function(ctx) ctx.board:set_terrain(ctx.target, core.terrain.gold) ctx.world:pass_turn() end }";

#[test]
fn a_grown_board_keeps_its_cells_and_answers_as_one_of_that_size_would() {
    for shape in ["square", "hex", "rhombus"] {
        let setup =
            format!("world:add_board({{ shape = '{shape}', width = 2, height = 2, terrain = core.terrain.floor }})");
        let mut toy = Toy::new(&setup, ANY_CELL, "");
        toy.expect(&[
            ("kept = board:cell(1, 0) board:set_terrain(kept, core.terrain.gold) board:grow(1, 2, core.terrain.floor)", ""),
            ("=board:cell(1, 0) == kept, board.width, board:bounds()", "true, 5, -2, -2, 2, 2"),
            ("=board:xy(board:find(core.terrain.gold)[1])", "1, 0"),
            (&format!("plain = world:add_board({{ shape = '{shape}', width = 5, height = 5, terrain = core.terrain.floor }})"), ""),
            ("plain:set_terrain(plain:cell(3, 2), core.terrain.gold)", ""),
            (
                "function answers(b, shift) local all = {}
                  for _, cell in ipairs(b:cells()) do
                    for _, list in ipairs({ b:neighbours(cell), b:around(cell, 1, 2), b:ray(cell, -1, 1), b:longest_line(cell) }) do
                      for _, found in ipairs(list) do local x, y = b:xy(found) all[#all + 1] = (x + shift) .. (y + shift) end
                    end
                    all[#all + 1] = b:distance(cell, core.terrain.gold) .. ' ' .. #b:region(cell)
                  end
                  return table.concat(all, ' ') end",
                "",
            ),
            ("=answers(board, 2) == answers(plain, 0)", "true"),
            ("board:grow(1, 600, core.terrain.floor)", "error: board:grow: a board must have 1 to 1000000 cells, not 1442401"),
        ]);
        toy.assert_lasts();
    }
}

#[test]
fn each_seat_clicks_what_it_sees_on_a_board_that_is_turned_and_has_grown() {
    for (facing, size, corner) in
        [(0, (4, 3), "(-1,-1)"), (90, (3, 4), "(-1,1)"), (180, (4, 3), "(2,1)"), (270, (3, 4), "(2,-1)")]
    {
        let setup = format!(
            "world:add_board({{ width = 3, height = 2, terrain = core.terrain.floor, facing = {{ {facing} }} }}):grow(1, 1, core.terrain.floor)"
        );
        let mut toy = Toy::new(&setup, ANY_CELL, "");
        assert_eq!(toy.view().scene.boards[0].shape, Shape::Squares { width: size.0, height: size.1 });
        assert_eq!(toy.click(0), [format!("seat 1: go {corner}")]);
        let board = toy.live.view_for(Seat(0)).unwrap().scene.boards.remove(0);
        assert!(board.terrain[1..].iter().all(|ground| *ground != board.terrain[0]));
    }
}

#[test]
fn shown_boards_lie_apart_and_can_be_clicked() {
    let setup = "world:add_board({ width = 4, height = 4, terrain = core.terrain.floor })
        world:add_board({ width = 9, height = 9, terrain = core.terrain.floor })
        for seat = 1, 2 do tafl.vars[seat] = world:add_board({ width = 3, height = 2, terrain = core.terrain.floor, shown = true, owner = seat }):cell(2, 1) end";
    let mut toy = Toy::new(setup, "{ targets = function() return { tafl.vars[2] } end, run = function() end }", "");
    let view = toy.view();
    let centres: Vec<_> =
        view.scene.boards.iter().flat_map(|board| board.cells().map(|cell| board.centre(cell).unwrap())).collect();
    let is_apart =
        |a: &[f32; 2]| centres.iter().filter(|b| (a[0] - b[0]).abs().max((a[1] - b[1]).abs()) < 0.99).count() == 1;
    assert!(centres.len() == 28 && centres.iter().all(is_apart));
    assert_eq!(view.controls.targets, [view.scene.boards[2].first + 5]);
    assert_eq!(toy.click(view.controls.targets[0]), ["seat 1: go (2,1) of board 4"]);
}

#[test]
fn a_shaped_piece_covers_what_its_stance_says() {
    let mut toy = Toy::new("world:add_board({ width = 5, height = 5, terrain = core.terrain.floor })", ANY_CELL, "");
    for (change, picture) in [
        ("hook = world:spawn(core.tiles.hook, board:cell(2, 2))", "...../...../..hh./..h../..h.."),
        ("hook.rotation = 90", "...../...../hhh../..h../....."),
        ("hook.mirrored = true", "...../..h../hhh../...../....."),
        ("hook:place(board:cell(0, 2))", "...../h..../h..../...../....."),
        ("board:grow(hook.cell, 1, core.terrain.floor)", "....../.h..../hh..../....../......"),
    ] {
        toy.expect(&[(change, "")]);
        assert_eq!(toy.live.vm().picture().replace('\n', "/"), picture, "{change}");
    }
    toy.expect(&[
        ("=board:footprint(hook, hook.cell), #board:footprint(hook, hook.cell, 0, false)", "nil, 4"),
        ("board:set_rotation(3, -90, true)", ""),
        ("=board:rotation(3)", "270, true"),
    ]);
    assert_eq!(
        toy.view().scene.boards[0].grounds.iter().map(|ground| ground.orientation.degrees).collect::<Vec<_>>(),
        [0, 270]
    );
    toy.assert_lasts();
}

#[test]
fn a_piece_on_hexagons_comes_round_in_six_turns() {
    let mut toy = Toy::new(
        "world:add_board({ shape = 'hex', width = 7, height = 7, terrain = core.terrain.floor })",
        ANY_CELL,
        "",
    );
    toy.run("function ends(turn) local cells = board:footprint(core.tiles.hook, 25, turn) return cells[2] - 25, board:span(25, cells[4]) end");
    for (turn, step) in [(0, 1), (60, 8), (120, 7), (180, -1), (240, -7), (300, -6)] {
        toy.expect(&[(&format!("=ends({turn})"), &format!("{step}, 2"))]);
    }
}

#[test]
fn stacks_and_piles_on_a_board_show_their_count() {
    let setup = "world:add_board({ width = 2, height = 3, terrain = core.terrain.floor })
        for owner = 1, 7 do world:spawn(core.entities.chip, 1, { owner = owner // 7 + 1 }) end
        local lane = world:add_pile('lane') lane:place(2) lane:add(core.entities.pawn, 5)";
    let pieces = Toy::new(setup, ANY_CELL, "").view().scene.pieces;
    let counts: Vec<_> = pieces.iter().map(|piece| (piece.cell, piece.count)).collect();
    assert_eq!(counts, [(0, Some(6)), (0, None), (5, None), (3, None), (1, Some(5))]);
}

#[test]
fn the_last_move_is_marked_for_whoever_saw_it_change_something() {
    let marked = |run: &str| {
        let action = format!("{{ targets = function() return {{ 2 }} end, run = function(ctx) {run} end }}");
        let mut toy = Toy::new("world:add_board({ width = 3, height = 1, terrain = core.terrain.floor })", &action, "");
        toy.click(1);
        [0, 1].map(|seat| {
            let marks = toy.live.view_for(Seat(seat)).unwrap().scene.marks.into_iter();
            marks.filter(|mark| mark.shape == MarkShape::Corners).flat_map(|mark| mark.cells).collect::<Vec<_>>()
        })
    };
    assert_eq!(marked("ctx.world:spawn(core.entities.pawn, ctx.target)"), [vec![1], vec![1]]);
    assert_eq!(marked("ctx.world:spawn(core.entities.pawn, ctx.target):hide(2)"), [vec![1], vec![]]);
}

#[test]
fn a_tiles_edges_turn_and_mirror_with_it() {
    let setup = "world:add_board({ width = 3, height = 3, terrain = core.terrain.floor })";
    Toy::new(setup, ANY_CELL, "").expect(&[
        (
            "function edges(row, rotation, mirrored)
              local tile, all = world:spawn(row, board:cell(0, 0), { rotation = rotation, mirrored = mirrored }), ''
              for side in ipairs(row.edges) do all = all .. require('tafl.tiles').edge(tile, side) end
              return all end",
            "",
        ),
        ("=edges(core.tiles.four, 90, false), edges(core.tiles.four, 0, true)", "dabc, adcb"),
        ("=edges(core.tiles.six, 60, false), edges(core.tiles.six, 0, true)", "fabcde, fedcba"),
    ]);
}

#[test]
fn a_tile_fits_a_neighbour_on_hexagons_in_one_rotation() {
    let setup = "world:add_board({ shape = 'hex', width = 5, height = 5, terrain = core.terrain.floor })";
    let mut toy = Toy::new(setup, ANY_CELL, "");
    toy.run("world:spawn(core.tiles.six, board:cell(2, 2)) function fits(cell) return require('tafl.tiles').fits({ world = world }, core.tiles.six, cell) end");
    // Whichever side it comes from, the same edge must face back: half a turn.
    for side in 1..=6 {
        toy.expect(&[(&format!("=fits(board:neighbours(board:cell(2, 2))[{side}])"), "{ 180 }")]);
    }
    toy.expect(&[("=#fits(board:cell(0, 0))", "6")]);
}
