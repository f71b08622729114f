//! `tafl serve`.

use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use clap::Args;
use serde_json::json;
use tafl_lab::Bot;
use tafl_play::{Game, Setup, Watcher, Workspace};
use tafl_server::{Address, Links, Lobby, Server, limits};
use tafl_world::Seat;

use crate::arguments::MatchArguments;
use crate::failure::{Outcome, Usage, note, say, warn};

#[derive(Args)]
pub struct Serve {
    /// Serve a match of this game, and print its links. The same command later goes on with the same match
    game: Option<String>,
    #[command(flatten)]
    choices: Choices,
    /// Begin another match, though this command has made one before
    #[arg(long, requires = "game")]
    new: bool,
    /// 0.0.0.0:PORT lets other machines in, and port 0 picks a free one
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8235")]
    listen: String,
    /// What the links begin with, behind a tunnel or a proxy
    #[arg(long, value_name = "URL")]
    public_url: Option<String>,
    /// Where the matches are kept. By default in the user's folder, under served
    #[arg(long, value_name = "DIR")]
    folder: Option<PathBuf>,
    /// After this long without a request, a match is unloaded
    #[arg(long, value_name = "SECONDS", default_value_t = limits::IDLE_TIME.as_secs(), value_parser = clap::value_parser!(u64).range(1..=86_400))]
    idle: u64,
    /// Print the links as one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
#[group(requires = "game", multiple = true)]
struct Choices {
    /// A rule set of the game, such as classic
    #[arg(long, value_name = "RULE_SET")]
    rules: Option<String>,
    /// By default, one that nobody knows
    #[arg(long)]
    seed: Option<u64>,
    /// By default, the game's usual count
    #[arg(long, value_name = "N")]
    players: Option<u8>,
    /// A setup option, such as size=large; for one seat, 2.class=mage. May be repeated
    #[arg(long = "option", value_name = "ID=VALUE")]
    options: Vec<String>,
    /// Give a seat to the game's usual bot, or to this one. May be repeated
    #[arg(long = "bot", value_name = "SEAT[=BOT]")]
    bots: Vec<String>,
    /// A player's name. May be repeated
    #[arg(long = "name", value_name = "SEAT=NAME")]
    names: Vec<String>,
}

impl Choices {
    /// It is stored with the match, so the same command must give the same words in every later version.
    fn origin(&self, game: &str) -> String {
        let single = [
            ("rules", self.rules.clone()),
            ("seed", self.seed.map(|seed| seed.to_string())),
            ("players", self.players.map(|count| count.to_string())),
        ];
        let single = single.into_iter().filter_map(|(flag, value)| Some(format!("--{flag}={}", value?)));
        let repeated = [("option", &self.options), ("bot", &self.bots), ("name", &self.names)];
        let repeated =
            repeated.into_iter().flat_map(|(flag, values)| values.iter().map(move |value| format!("--{flag}={value}")));
        let flags: std::collections::BTreeSet<_> = single.chain(repeated).collect();
        flags.into_iter().fold(game.into(), |words, flag| format!("{words} {flag}"))
    }

    fn setup(&self, workspace: &Workspace, id: &str) -> Outcome<(Game, Setup)> {
        let arguments = MatchArguments {
            game: id.into(),
            rules: self.rules.clone(),
            seed: self.seed.unwrap_or_else(tafl_play::fresh_seed),
            players: self.players,
            options: self.options.clone(),
        };
        let game = Game::load(workspace.mods(), arguments.edition())?;
        let mut setup = arguments.setup(&game)?;
        let count = setup.seats.len() as u8;
        let seat = |number: &str| {
            let found = number.parse().ok().filter(|number| (1..=count).contains(number));
            found.map(|number: u8| Seat(number - 1)).ok_or_else(|| Usage(format!("there is no seat `{number}`")))
        };
        for wish in &self.bots {
            let (number, name) =
                wish.split_once('=').map_or((wish.as_str(), None), |(number, name)| (number, Some(name)));
            let seat = seat(number)?;
            let bot = name.map_or(Ok(Bot::usual_for(&game, seat)), |name| Bot::named(&game, name)).map_err(Usage)?;
            setup.seats[seat.index()].bot = Some(bot.name_in_setup());
        }
        for wish in &self.names {
            let (number, name) =
                wish.split_once('=').ok_or_else(|| Usage(format!("`--name {wish}` needs the form SEAT=NAME")))?;
            setup.seats[seat(number)?.index()].name = name.into();
        }
        for seat in (0..count).map(Seat).filter(|seat| game.is_bot_seat(*seat)) {
            setup.seats[seat.index()].bot = Some(Bot::default_for(&game, seat).name());
        }
        match setup.problems(&game).first() {
            Some(problem) => Err(Usage(problem.to_string()).into()),
            None => Ok((game, setup)),
        }
    }
}

pub fn run(mut workspace: Workspace, options: &Serve) -> Outcome {
    // Each match has a thread, and with huge pages every thread's heap would take megabytes more.
    #[cfg(target_os = "linux")]
    let _ = nix::sys::prctl::set_thp_disable(true);
    let wanted = options.game.as_ref().map(|id| options.choices.setup(&workspace, id)).transpose()?;
    let usual_folder = || workspace.sources().served().join(options.game.as_deref().unwrap_or("all-games"));
    let folder = options.folder.clone().unwrap_or_else(usual_folder);
    let address = Address { listen: options.listen.clone(), public_url: options.public_url.clone() };
    let server = Server::start(&address, workspace.mods().clone())
        .map_err(|problem| problem.hint("`--listen` takes another address"))?;
    let lobby = Lobby::open(&server, &folder, Duration::from_secs(options.idle), Box::new(warn))?;
    let (sender, changes) = mpsc::channel();
    let waker = sender.clone();
    let watcher = Watcher::new(workspace.sources(), move || _ = waker.send(())).inspect_err(warn).ok();

    let links = wanted.map(|(game, setup)| own_match(&lobby, options, game, setup)).transpose()?;
    print_links(&server, &lobby, links, options.json)?;
    // `sender` lives, so this waits for ever even where files cannot be watched.
    while changes.recv().is_ok() {
        if watcher.as_ref().is_some_and(Watcher::take) && workspace.refresh() {
            workspace.mods().problems.iter().for_each(warn);
            server.set_mods(workspace.mods().clone());
            lobby.reload();
            note("reloaded");
        }
    }
    drop(sender);
    Ok(())
}

fn own_match(lobby: &Arc<Lobby>, options: &Serve, game: Game, setup: Setup) -> Outcome<Links> {
    let origin = options.choices.origin(&game.id());
    match lobby.links_from(&origin).filter(|_| !options.new) {
        Some(links) => {
            note("going on with the match that this command made before; `--new` begins another");
            Ok(links)
        }
        None => Ok(lobby.make(game, setup, &origin)?),
    }
}

fn print_links(server: &Server, lobby: &Lobby, links: Option<Links>, as_json: bool) -> Outcome {
    let owner = server.link(&lobby.owner);
    let Some(links) = links else {
        return say(if as_json { json!({ "owner": owner }).to_string() } else { format!("Set matches up at {owner}") });
    };
    note(format_args!("the owner's link, which is for you alone: {owner}"));
    let seats = (1..).zip(&links.seats).filter_map(|(number, token)| Some((number, server.link(token.as_ref()?))));
    let watch = server.link(&links.watch);
    if as_json {
        return say(json!({ "seats": seats.map(|(_, link)| link).collect::<Vec<_>>(), "watch": watch }));
    }
    let lines: String = seats.map(|(number, link): (u8, _)| format!("Seat {number}  {link}\n")).collect();
    say(format_args!("{lines}Watch   {watch}"))
}
