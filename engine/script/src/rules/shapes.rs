//! The cells that a tile covers, from the picture in its row.

use std::sync::Arc;

use tafl_content::Row;

/// So that a step stays small however it is turned.
const MAX_SIDE: usize = 32;

/// The steps from its pivot to each cell of a row of `core.tiles`; `None` if it has no `shape`.
pub fn outline_of(row: &Row) -> Result<Option<Arc<[[i8; 2]]>>, String> {
    let Some(picture) = row.get("footprint").text().filter(|_| row.shape.is("core.tiles")) else { return Ok(None) };
    let (mut cells, mut pivots) = (Vec::new(), Vec::new());
    for (y, line) in picture.lines().filter(|line| !line.trim().is_empty()).enumerate() {
        for (x, symbol) in line.chars().filter(|symbol| !symbol.is_whitespace()).enumerate() {
            if x.max(y) >= MAX_SIDE {
                return Err(format!("a shape may be at most {MAX_SIDE} cells wide and high"));
            } else if !"#@.".contains(symbol) {
                return Err(format!("a shape is drawn with `#`, `.` and one `@`, not with `{symbol}`"));
            }
            cells.extend((symbol != '.').then_some([x as i8, y as i8]));
            pivots.extend((symbol == '@').then_some([x as i8, y as i8]));
        }
    }
    let count = cells.len() as i64;
    let sum = |axis: usize| cells.iter().map(|cell| i64::from(cell[axis])).sum::<i64>();
    let (sum_x, sum_y) = (sum(0), sum(1));
    let off_centre = |[x, y]: &[i8; 2]| (i64::from(*x) * count - sum_x).pow(2) + (i64::from(*y) * count - sum_y).pow(2);
    let [left, top] = match pivots[..] {
        [pivot] => pivot,
        [] => cells.iter().copied().min_by_key(off_centre).ok_or("a shape needs at least one `#`")?,
        _ => return Err("a shape has at most one `@`".into()),
    };
    Ok(Some(cells.iter().map(|[x, y]| [x - left, y - top]).collect()))
}
