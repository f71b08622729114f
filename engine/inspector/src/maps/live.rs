//! The match's board as a new row.

use tafl_content::{Column, Row, Value, list_text};
use tafl_play::Vm;

use super::cells::Cells;
use super::placements::Placements;

/// The columns of a row that holds the main board as it is now. Each piece takes its other fields from the model's
/// nearest placement of its side and its row.
pub fn columns(vm: &Vm, model: &Row, column: &Column) -> Result<Vec<(String, String)>, String> {
    let (world, content) = (vm.world(), vm.content());
    let (id, board) =
        world.main_board().and_then(|id| Some((id, world.board(id).ok()?))).ok_or("the match has no board")?;
    let symbol = |row: &tafl_world::RowId| {
        content
            .row(row.0)
            .and_then(|row| row.get("symbol").text()?.chars().next())
            .ok_or(format!("the terrain `{}` has no `symbol`", row.0))
    };
    let (first, last) = board.shape.bounds();
    let terrain: Vec<_> = board.shape.rect(first, last).map(|index| board.terrain()[index as usize]).collect();
    let grid = terrain
        .chunks(board.shape.size().0 as usize)
        .map(|line| line.iter().map(symbol).collect())
        .collect::<Result<Vec<_>, _>>()?;
    let placed = Placements::of(model).map(|placements| {
        let mut used = Vec::new();
        let records = world.entities().filter_map(|(_, entity)| {
            let (row, cell) = (
                content.row(entity.row.0).filter(|row| row.shape.is(&placements.table))?,
                entity.cell.filter(|cell| cell.board == id)?,
            );
            let (x, y) = board.shape.xy(cell.index);
            let (x, y) = ((x - first.0) as usize, (y - first.1) as usize);
            let distance = |(index, item): &(usize, &Value)| {
                (
                    placements.group(item) != entity.owner.map(tafl_world::Seat::index),
                    item.get(&placements.what).target() != Some(row.path),
                    used.contains(index),
                    Placements::spot(item).0.abs_diff(x) + Placements::spot(item).1.abs_diff(y),
                )
            };
            let (index, item) = placements.items.iter().enumerate().min_by_key(distance).unwrap_or((0, &Value::Nil));
            let is_its_own = !used.contains(&index) && item.get(&placements.what).target() == Some(row.path);
            used.extend(is_its_own.then_some(index));
            Some(placements.record(
                &if is_its_own { item.clone() } else { placements.common_part(item) },
                Some(row),
                (x, y),
            ))
        });
        (placements.column.name.to_string(), list_text(&records.collect::<Vec<_>>()))
    });
    Ok([(column.name.to_string(), Cells(grid).to_toml())].into_iter().chain(placed).collect())
}
