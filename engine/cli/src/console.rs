//! `tafl console`: standard input, a line at a time, against a live match.

use std::io::{self, BufRead, IsTerminal, Write};

use std::path::Path;

use tafl_play::{Archive, Effect, Game, Match, Reply, Workspace};

use crate::arguments::MatchArguments;
use crate::failure::{Outcome, Reported, is_unread, note, say};

const HELP: &str = "\
Type Lua, or =EXPR to print a value. Saved files are reloaded before each line.
  world, board, dice, ctx   as in a script      play(action, target...)   makes a move
  =moves()                  the legal moves     bot(count)                lets bots move
  =picture()                the board as text   =screen(seat)             all that a seat sees, as JSON
  =why(entity, 'hp')        the writes that made a value; also of variables, a cell, an event or a query
  :undo  :redo  :restart  :save FILE  :record FILE  :help  :quit";

pub fn run(mut workspace: Workspace, seating: &MatchArguments, save: Option<&Path>) -> Outcome {
    let mut live = match save.map(Archive::open).transpose()? {
        Some(save) if save.header.game != seating.game.as_str() => {
            return Err(crate::failure::Usage(format!(
                "this is a save of `{}`, not of `{}`",
                save.header.game, seating.game
            ))
            .into());
        }
        Some(save) => Match::load(workspace.mods(), save)?,
        None => {
            let game = Game::load(workspace.mods(), seating.edition())?;
            Match::start(game.clone(), seating.setup(&game)?)?
        }
    };
    let interactive = io::stdin().is_terminal();
    if interactive {
        note(HELP);
    }
    let (mut source, mut first_line) = (String::new(), 1);
    let mut has_lost_a_file = false;
    let mut write = |archive: Archive, path: &str| {
        has_lost_a_file |= archive.write(Path::new(path.trim())).map_err(note).is_err();
    };
    let mut lines = io::stdin().lock().split(b'\n').zip(1..);
    loop {
        tell_cues(&live);
        if interactive {
            write!(io::stderr(), "{}", if source.is_empty() { "> " } else { ">> " })?;
        }
        let Some((line, number)) = lines.next().filter(|_| !is_unread()) else { break };
        let Ok(line) = String::from_utf8(line?) else {
            note(format_args!("error: console:{number}: this line is not UTF-8 text"));
            continue;
        };
        reload(&mut workspace, &mut live);
        match line.trim() {
            ":quit" => break,
            ":help" => note(HELP),
            command if let Some(path) = command.strip_prefix(":save ") => write(live.save(), path),
            command if let Some(path) = command.strip_prefix(":record ") => write(live.replay(), path),
            ":restart" => match Game::load(workspace.mods(), live.game().edition())
                .and_then(|game| Match::start(game, live.setup().clone()))
            {
                Ok(fresh) => live = fresh,
                Err(problems) => note(problems),
            },
            ":undo" | ":redo" => {
                let has_moved = if line.trim() == ":undo" { live.undo() } else { live.redo() };
                if !has_moved {
                    note(format_args!("nothing to {}", &line.trim()[1..]));
                }
            }
            command if source.is_empty() && command.starts_with(':') && !command.starts_with("::") => {
                note(format_args!(
                    "error: console:{number}: the commands are {}",
                    HELP.lines().last().unwrap_or_default().trim()
                ))
            }
            _ => {
                // `=EXPR` never continues a statement, so it shows that the one before was left unfinished.
                if line.starts_with('=') {
                    abandon(&mut source, first_line);
                }
                first_line = if source.is_empty() { number } else { first_line };
                source += &line;
                match live.evaluate(&source, first_line) {
                    Ok(Reply::Unfinished) => {
                        source.push('\n');
                        continue;
                    }
                    Ok(Reply::Done(words)) => words.map_or(Ok(()), say)?,
                    Err(error) => note(error),
                }
                source.clear();
            }
        }
    }
    abandon(&mut source, first_line);
    if has_lost_a_file { Err(Reported.into()) } else { Ok(()) }
}

fn abandon(source: &mut String, line: usize) {
    if !std::mem::take(source).is_empty() {
        note(format_args!("error: console:{line}: this statement was never finished"));
    }
}

fn reload(workspace: &mut Workspace, live: &mut Match) {
    if workspace.refresh() {
        match live.reload(workspace.mods()) {
            Ok(set_aside) => {
                workspace.mods().problems.iter().chain(set_aside.iter()).for_each(note);
                note("reloaded");
            }
            Err(problems) => note(format_args!("{problems}\nthe match keeps its old rules")),
        }
    }
}

fn tell_cues(live: &Match) {
    live.vm().take_warnings().into_iter().chain(live.vm().take_cue_faults()).for_each(note);
    for cue in live.vm().take_cues() {
        if let Effect::Text(line) | Effect::Banner(line) = cue.effect {
            note(line);
        }
    }
}
