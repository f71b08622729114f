//! Finds where a seat is told something about what it cannot see: that is changed, and what it is shown must not be.

use tafl_content::{Diagnostic, Diagnostics, Place};
use tafl_play::{Aim, Game, Match, SeatSession, Secret, SecretRead, Setup, Sight, Stage, Vm};
use tafl_world::{Cell, Dice, Move, RowId, Seat, Target};

use crate::bot::Bot;
use crate::match_loop::{Venue, play_out};
use crate::progress::Progress;

const MOST_MOVES: u64 = 240;
/// For each kind of secret, at each point that is looked at.
const VARIATIONS: usize = 3;

struct Search<'a> {
    live: Match,
    dice: Dice,
    warnings: &'a mut Diagnostics,
}

/// Something that a seat can be shown.
#[derive(Clone)]
enum Exhibit {
    /// With the pointer on a cell, or on none.
    Screen(Option<Cell>),
    /// What may follow some picks: targets, or a refusal.
    Targets(RowId, Vec<Target>),
    Preview(RowId, Vec<Target>),
    ScreenWhileAiming(Aim),
}

/// Plays one match, and adds a warning for each line of a script that leaks in it.
pub(super) fn find(game: &Game, bots: &[Bot], seed: u64, warnings: &mut Diagnostics) -> Result<(), Diagnostics> {
    let live = Match::start_quietly(game.clone(), Setup::new(game, bots.len(), seed))?;
    let mut search = Search { live, dice: Dice::new(seed, 3), warnings };
    Ok(play_out(&mut search, bots, seed, MOST_MOVES, &Progress::default())?)
}

impl Venue for Search<'_> {
    fn vm(&self) -> &Vm {
        self.live.vm()
    }

    /// The first moves, and then some that fall on each seat in turn.
    fn look(&mut self, moves: u64) -> Result<(), Diagnostic> {
        let Some(mover) = self.vm().world().seat_to_move().filter(|_| moves < 8 || moves.is_multiple_of(7)) else {
            return Ok(());
        };
        let seats = self.vm().world().seats().len();
        let other = Seat(self.dice.index(seats) as u8);
        for seat in [mover].into_iter().chain((other != mover).then_some(other)) {
            for leak in leaks_to(&self.live, seat, &mut self.dice) {
                if !self.warnings.iter().any(|old| is_same_leak(old, &leak)) {
                    self.warnings.push(leak.note(format!("seen by seat {} before move {}", seat.number(), moves + 1)));
                }
            }
        }
        Ok(())
    }

    fn play(&mut self, chosen: &Move) -> Result<(), Diagnostic> {
        self.live.vm().take_cues();
        Ok(self.live.play(chosen)?)
    }
}

/// A warning for each way in which a seat can learn a secret now, unless the mods mean it to. The match stays as it is.
pub fn leaks_to(live: &Match, seat: Seat, dice: &mut Dice) -> Vec<Diagnostic> {
    let (vm, mut leaks) = (live.vm(), Vec::new());
    if !(Sight { content: vm.content(), world: &vm.world() }).hides_anything_from(seat) {
        return leaks;
    }
    let (exhibits, cells) = exhibits(vm, seat, dice);
    let show = |exhibit: &Exhibit| vm.tracing_secrets(seat, || exhibit.show(live, seat));
    let before: Vec<_> = exhibits.iter().map(show).collect();
    for kind in [Secret::Variable, Secret::Entity, Secret::Terrain].repeat(VARIATIONS) {
        let checkpoint = vm.world().checkpoint();
        let is_varied = vm.vary(seat, kind, &cells, dice);
        let mut has_leaked = false;
        for (exhibit, (shown, reads)) in exhibits.iter().zip(&before).filter(|_| is_varied) {
            // It holds the targets and the preview, and would only repeat their leak.
            if has_leaked && matches!(exhibit, Exhibit::ScreenWhileAiming(_)) {
                continue;
            }
            // A script that fails has met a world that its rules would never make.
            let ((Some(now), more), Some(shown)) = (show(exhibit), shown) else { continue };
            if now != *shown {
                has_leaked = true;
                let reads: Vec<_> = reads.iter().chain(&more).filter(|read| read.kind == kind).collect();
                leaks.extend(accuse(live.game(), exhibit, kind, &reads));
            }
        }
        vm.with_world(|world| world.rollback(checkpoint));
    }
    leaks
}

/// What to show a seat now, and the cells where a secret would most likely make a difference.
fn exhibits(vm: &Vm, seat: Seat, dice: &mut Dice) -> (Vec<Exhibit>, Vec<Cell>) {
    const MOST_PICKS: usize = 4;
    const HOVERS: usize = 2;
    let (mut exhibits, mut aims, mut cells) = (vec![Exhibit::Screen(None)], Vec::new(), Vec::new());
    let is_mover = vm.world().seat_to_move() == Some(seat);
    for action in vm.actions().into_iter().flatten().filter(|_| is_mover) {
        let mut picks = Vec::new();
        while tafl_world::picks_in(&picks).count() < MOST_PICKS {
            exhibits.push(Exhibit::Targets(action, picks.clone()));
            let Some(stage) = vm.stage(action, &picks).ok().filter(|stage| !matches!(stage, Stage::Refused(_))) else {
                break;
            };
            cells.extend(
                stage
                    .targets()
                    .iter()
                    .filter_map(|target| if let Target::Cell(cell) = target { Some(*cell) } else { None }),
            );
            let pick = stage.any_pick(dice);
            let hovered = pick.iter().flatten().copied().find(|target| stage.targets().contains(target));
            aims.push(Exhibit::ScreenWhileAiming(Aim { action, picks: picks.clone(), hovered }));
            picks.extend(pick.iter().flatten());
            exhibits.push(Exhibit::Preview(action, picks.clone()));
            if pick.is_none() {
                break;
            }
        }
    }
    let world = vm.world();
    if let Some((board, count)) = world.main_board().and_then(|id| Some((id, world.board(id).ok()?.terrain().len()))) {
        let dark: Vec<_> = world.cells_dark_to(seat).into_iter().filter(|cell| cell.board == board).collect();
        let mut hovered: Vec<_> = (0..HOVERS).map(|_| Cell { board, index: dice.index(count) as u32 }).collect();
        hovered.extend((!dark.is_empty()).then(|| dark[dice.index(dark.len())]));
        exhibits.extend(hovered.iter().map(|cell| Exhibit::Screen(Some(*cell))));
        cells.extend(hovered);
    }
    exhibits.extend(aims);
    (exhibits, cells)
}

impl Exhibit {
    /// All that the seat gets, in words; `None` if a script fails.
    fn show(&self, live: &Match, seat: Seat) -> Option<String> {
        let mut session = SeatSession::new(seat);
        match self {
            Self::Targets(action, picks) => return Some(format!("{:?}", live.vm().stage(*action, picks).ok()?)),
            Self::Preview(action, picks) => return Some(format!("{:?}", live.vm().preview(*action, picks).ok()?)),
            Self::Screen(cell) => session.put_cursor(*cell),
            Self::ScreenWhileAiming(aim) => {
                session.take_charge(live).and_then(|()| session.resume(live, aim.clone())).ok()?
            }
        }
        let view = session.view(live);
        session.view_faults().is_empty().then(|| serde_json::to_string(&view).ok())?
    }

    fn action(&self) -> Option<RowId> {
        match self {
            Self::Screen(_) => None,
            Self::Targets(action, _) | Self::Preview(action, _) | Self::ScreenWhileAiming(Aim { action, .. }) => {
                Some(*action)
            }
        }
    }

    fn subject(&self) -> String {
        match self {
            Self::Screen(None) => "what a seat is shown".into(),
            Self::Screen(Some(_)) => "what a seat is shown about a cell".into(),
            Self::Targets(action, _) => format!("whether and where a seat may play `{}`", action.id()),
            Self::Preview(action, _) => format!("the preview of `{}`", action.id()),
            Self::ScreenWhileAiming(aim) => format!("what a seat is shown while it aims `{}`", aim.action.id()),
        }
    }
}

/// The warning, unless the mods say that each of these reads is meant.
fn accuse(game: &Game, exhibit: &Exhibit, kind: Secret, reads: &[&SecretRead]) -> Option<Diagnostic> {
    let is_meant = |(author, line): &(tafl_content::Name, Place)| {
        let reveals = game.content.scope.get(author).map(|member| &member.manifest.reveals);
        reveals.into_iter().flatten().any(|(path, _)| *path == line.file.path)
    };
    let culprit = match reads.iter().find(|read| !read.lines.iter().any(is_meant)) {
        Some(read) => read.lines.first().map(|(_, line)| line.clone()),
        None if reads.is_empty() => None,
        None => return None,
    };
    let secret = match kind {
        Secret::Variable => "a variable that it cannot read",
        Secret::Entity => "an entity that it cannot see",
        Secret::Terrain => "terrain that it cannot see",
    };
    let warning = Diagnostic::warning("secret-leak", format!("{} depends on {secret}", exhibit.subject()));
    let Some(line) = culprit else {
        let action = exhibit.action().and_then(|action| game.content.row(action.0));
        return Some(warning.at(action.map_or_else(|| game.row.place_of("rules"), |row| row.place_of("effect"))));
    };
    let hint = format!("if that is meant, add `reveals = [\"{}\"]` to that mod's `mod.toml`", line.file.path);
    Some(warning.at(line).hint(hint))
}

fn is_same_leak(a: &Diagnostic, b: &Diagnostic) -> bool {
    let line = |warning: &Diagnostic| warning.place.as_ref().map(|place| (place.file.shown.clone(), place.line()));
    a.code == b.code && line(a) == line(b)
}
