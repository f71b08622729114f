//! A human's move, put together pick by pick. Nothing reaches the match before the last pick.

use tafl_content::{Diagnostic, Row};
use tafl_play::{Aim, Stage, Vm};
use tafl_world::{Cell, Move, RowId, Target};

use crate::words::tr;

type Result<T> = std::result::Result<T, Diagnostic>;

#[derive(Default)]
pub struct Aiming {
    /// Each action on offer, with its first stage.
    pub offers: Vec<(RowId, Stage)>,
    pub current: Option<Current>,
    /// The action that is aimed whenever no other is.
    direct: Option<RowId>,
}

pub struct Current {
    pub action: RowId,
    pub picks: Vec<Target>,
    pub next: Stage,
    /// The target button that the keyboard is on.
    pub pointed: Option<Target>,
}

pub enum Step {
    Aiming,
    Play(Move),
    Refused(String),
}

impl Aiming {
    pub fn new(vm: &Vm) -> Result<Self> {
        let offers =
            vm.actions()?.into_iter().map(|action| Ok((action, vm.stage(action, &[])?))).collect::<Result<Vec<_>>>()?;
        let needs_picks =
            || offers.iter().filter(|(_, stage)| matches!(stage, Stage::Pick(_))).map(|(action, _)| *action);
        // A question with one answer needs no button press before its pick.
        let direct = needs_picks().find(|action| flag(vm, *action, "direct") || offers.len() == 1);
        let mut aiming = Self { offers, current: None, direct };
        aiming.reset();
        Ok(aiming)
    }

    fn reset(&mut self) {
        let offer = self.offers.iter().find(|(action, _)| Some(*action) == self.direct);
        self.current = offer.map(|(action, stage)| Current {
            action: *action,
            picks: Vec::new(),
            next: stage.clone(),
            pointed: None,
        });
    }

    /// Takes up, as far as it is still legal, what was being aimed before a reload.
    pub fn resume(&mut self, vm: &Vm, earlier: &Self) -> Result<()> {
        if let Some(current) = earlier.current.as_ref().filter(|_| earlier.is_under_way()) {
            self.begin(vm, current.action, &current.picks)?;
        }
        Ok(())
    }

    /// Whether there is a choice or a pick to take back.
    pub fn is_under_way(&self) -> bool {
        self.current.as_ref().is_some_and(|current| Some(current.action) != self.direct || !current.picks.is_empty())
    }

    pub fn is_whole(&self) -> bool {
        self.current.as_ref().is_some_and(|current| current.next == Stage::Complete)
    }

    /// The legal next picks.
    pub fn targets(&self) -> &[Target] {
        if let Some(Current { next: Stage::Pick(targets), .. }) = &self.current { targets } else { &[] }
    }

    pub fn pointed(&self) -> Option<Target> {
        self.current.as_ref()?.pointed
    }

    fn target_for(&self, vm: &Vm, cell: Cell) -> Option<Target> {
        let column = |cell: Cell| vm.world().board(cell.board).ok().map(|board| board.shape.xy(cell.index).0);
        let snaps = self.current.as_ref().is_some_and(|current| flag(vm, current.action, "by_column"));
        let in_column = || {
            self.targets().iter().copied().find(|target| snaps && cell_of(vm, *target).and_then(column) == column(cell))
        };
        on_cell(vm, self.targets(), cell).or_else(in_column)
    }

    pub fn aim(&self, vm: &Vm, hover: Option<Cell>) -> Option<Aim> {
        let hovered = self.pointed().or_else(|| self.target_for(vm, hover?));
        self.current.as_ref().map(|current| Aim { action: current.action, picks: current.picks.clone(), hovered })
    }

    /// An action's key or button: the first press aims it, and a further one picks or confirms.
    pub fn choose(&mut self, vm: &Vm, action: RowId, cursor: Option<Cell>) -> Result<Step> {
        if self.current.as_ref().is_none_or(|current| current.action != action) {
            return self.begin(vm, action, &[]);
        }
        let only = self.targets().first().copied().filter(|_| self.targets().len() == 1);
        match cursor.and_then(|cell| self.target_for(vm, cell)).or(only) {
            Some(target) => self.pick(vm, target),
            None if self.is_whole() => Ok(self.confirm(vm)),
            None => Ok(Step::Refused(tr("Pick a target first"))),
        }
    }

    pub fn begin(&mut self, vm: &Vm, action: RowId, picks: &[Target]) -> Result<Step> {
        let Some((_, first)) = self.offers.iter().find(|(offered, _)| *offered == action) else {
            return Ok(Step::Refused(tr("That is not on offer now")));
        };
        let mut next = first.clone();
        for (count, pick) in picks.iter().enumerate() {
            next = match next {
                Stage::Pick(targets) if targets.contains(pick) => vm.stage(action, &picks[..=count])?,
                Stage::Refused(_) => break,
                _ => Stage::Refused(
                    vm.objection_to(action, &picks[..=count])?.unwrap_or_else(|| tr("You cannot go there")),
                ),
            };
        }
        if let Stage::Refused(reason) = next {
            return Ok(Step::Refused(reason));
        }
        self.current = Some(Current { action, picks: picks.into(), next, pointed: None });
        Ok(if flag(vm, action, "confirm") { Step::Aiming } else { self.confirm(vm) })
    }

    pub fn pick(&mut self, vm: &Vm, target: Target) -> Result<Step> {
        let Some(current) = &self.current else { return Ok(Step::Aiming) };
        self.begin(vm, current.action, &[&current.picks[..], &[target]].concat())
    }

    pub fn confirm(&self, vm: &Vm) -> Step {
        match (&self.current, vm.world().seat_to_move()) {
            (Some(Current { action, picks, next: Stage::Complete, .. }), Some(seat)) => {
                Step::Play(Move { seat, action: *action, targets: picks[..].into() })
            }
            _ => Step::Aiming,
        }
    }

    pub fn back(&mut self, vm: &Vm) -> Result<Step> {
        match self.current.as_ref().and_then(|current| Some((current.action, current.picks.split_last()?.1.to_vec()))) {
            Some((action, picks)) => self.begin(vm, action, &picks),
            None => {
                self.reset();
                Ok(Step::Aiming)
            }
        }
    }

    pub fn click(&mut self, vm: &Vm, cell: Cell) -> Result<Step> {
        if let Some(target) = self.target_for(vm, cell) {
            return self.pick(vm, target);
        }
        if let Some(Current { action, picks, next: Stage::Complete, .. }) = &self.current {
            let Some((last, earlier)) = picks.split_last() else { return Ok(self.confirm(vm)) };
            // A click on the marked target confirms; a click on another that it could have been marks that one.
            return match vm.stage(*action, earlier)? {
                _ if picks.iter().rev().find_map(|pick| cell_of(vm, *pick)) == Some(cell) => Ok(self.confirm(vm)),
                Stage::Pick(others) => match on_cell(vm, &others, cell).filter(|other| other != last) {
                    Some(other) => self.begin(vm, *action, &[earlier, &[other]].concat()),
                    None => Ok(Step::Aiming),
                },
                _ => Ok(Step::Aiming),
            };
        }
        // Clicking a rival marks it for a power, which still waits to be confirmed.
        let marked =
            self.offers.iter().filter(|(action, _)| !self.is_under_way() && flag(vm, *action, "confirm")).find_map(
                |offer| {
                    if let (action, Stage::Pick(targets)) = offer {
                        Some((*action, on_cell(vm, targets, cell)?))
                    } else {
                        None
                    }
                },
            );
        if let Some((action, target)) = marked {
            return self.begin(vm, action, &[target]);
        }
        let Some(current) = &self.current else { return Ok(Step::Aiming) };
        Ok(vm
            .objection_to(current.action, &[&current.picks[..], &[Target::Cell(cell)]].concat())?
            .map_or(Step::Aiming, Step::Refused))
    }
}

pub fn row(vm: &Vm, action: RowId) -> Option<&Row> {
    vm.content().row(action.0).map(|row| &**row)
}

pub fn flag(vm: &Vm, action: RowId, column: &str) -> bool {
    row(vm, action).is_some_and(|row| row.get(column).is_true())
}

/// Where a target is on the main board. Any other target gets a button.
pub fn cell_of(vm: &Vm, target: Target) -> Option<Cell> {
    let cell = match target {
        Target::Cell(cell) => Some(cell),
        Target::Entity(id) => vm.world().entity(id).ok()?.cell,
        Target::Row(_) | Target::Text(_) => None,
    };
    cell.filter(|cell| Some(cell.board) == vm.world().main_board())
}

fn on_cell(vm: &Vm, targets: &[Target], cell: Cell) -> Option<Target> {
    let is_here = |target: &Target| match target {
        Target::Entity(id) => vm.world().entities_at(cell).contains(id),
        other => *other == Target::Cell(cell),
    };
    targets.iter().copied().find(is_here)
}
