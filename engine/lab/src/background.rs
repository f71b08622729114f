//! Bots on threads of their own, so that no frame waits for them. Thinker takes one for each core.

use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;
use tafl_content::{Content, Diagnostic};
use tafl_play::Vm;
use tafl_world::{Dice, Move, Seat, World};

use crate::batch::{STACK_BYTES, cores};
use crate::bot::Bot;
use crate::progress::Progress;
use crate::search::{self, Advice, Search};

/// Each thread has a VM, a world and a tree of its own, so a large match gets only one.
const MOST_THREADS: usize = 8;
const MOST_BYTES_TO_COPY: usize = 16 << 20;

type Answer = (Result<Move, Diagnostic>, Dice);

enum Message {
    /// The match has changed: by this move, or in some other way.
    Changed(Option<Move>),
    Ask(Box<Question>),
}

struct Question {
    content: Arc<Content>,
    world: World,
    bot: Bot,
    dice: Dice,
    progress: Arc<Progress>,
    role: Role,
}

enum Role {
    Leader { answers: mpsc::Sender<Answer>, advice: mpsc::Receiver<Advice> },
    Helper { advice: mpsc::Sender<Advice> },
}

struct Open {
    answers: mpsc::Receiver<Answer>,
    answer: Option<Answer>,
    progress: Arc<Progress>,
    since: Instant,
}

pub struct BotThreads {
    /// The first leads. The others are started when Thinker first needs them.
    threads: Vec<mpsc::Sender<Message>>,
    open: Option<Open>,
}

impl BotThreads {
    /// `wake` is called, from another thread, when an answer is ready.
    pub fn new(wake: impl Fn() + Send + 'static) -> std::io::Result<Self> {
        Ok(Self { threads: vec![start_thread(wake)?], open: None })
    }

    /// Starts thinking about the VM's world, unless it is doing so already.
    pub fn ask(&mut self, vm: &Vm, bot: Bot, dice: &Dice) {
        if self.open.is_some() {
            return;
        }
        let is_shared = matches!(bot, Bot::Timed(_)) && vm.memory() + vm.world().bytes() < MOST_BYTES_TO_COPY;
        let wanted = if is_shared { cores().min(MOST_THREADS) } else { 1 };
        let missing = self.threads.len()..wanted;
        self.threads.extend(missing.filter_map(|_| start_thread(|| {}).ok()));

        let progress = Arc::new(bot.progress());
        let ((answer_sender, answers), (advice_sender, advice)) = (mpsc::channel(), mpsc::channel());
        let helpers = (1..wanted as u64)
            .map(|index| (Role::Helper { advice: advice_sender.clone() }, Dice::new(dice.clone().bits(), index)));
        let roles = [(Role::Leader { answers: answer_sender, advice }, dice.clone())].into_iter().chain(helpers);
        for (thread, (role, dice)) in self.threads.iter().zip(roles) {
            let (content, world, progress) = (vm.content().clone(), vm.world().snapshot(), progress.clone());
            let _ = thread.send(Message::Ask(Question { content, world, bot, dice, progress, role }.into()));
        }
        self.open = Some(Open { answers, answer: None, progress, since: Instant::now() });
    }

    /// How long the open question has been without an answer.
    pub fn thinking_for(&mut self) -> Option<Duration> {
        let open = self.open.as_mut()?;
        open.answer = open.answer.take().or_else(|| open.answers.try_recv().ok());
        open.answer.is_none().then(|| open.since.elapsed())
    }

    /// Makes a search answer with what it has.
    pub fn hurry(&self) {
        self.open.iter().for_each(|open| open.progress.stop());
    }

    /// The move, once there is one. `dice` moves on as if the bot had thought on this thread.
    pub fn answer(&mut self, dice: &mut Dice) -> Option<Result<Move, Diagnostic>> {
        self.thinking_for();
        let (chosen, after) = self.open.as_mut()?.answer.take()?;
        (*dice, self.open) = (after, None);
        Some(chosen)
    }

    /// Drops the open question. `made` is the move that has changed the match, if nothing else has.
    pub fn note_change(&mut self, made: Option<&Move>) {
        self.hurry();
        self.open = None;
        self.threads.iter().for_each(|thread| drop(thread.send(Message::Changed(made.cloned()))));
    }
}

impl Drop for BotThreads {
    fn drop(&mut self) {
        self.hurry();
    }
}

fn start_thread(wake: impl Fn() + Send + 'static) -> std::io::Result<mpsc::Sender<Message>> {
    let (sender, messages) = mpsc::channel();
    std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        let mut worker = Worker::default();
        while let Ok(first) = messages.recv() {
            // Every question is followed by a change before the next, so only the last message can be an open one.
            let mut waiting = [first].into_iter().chain(messages.try_iter()).peekable();
            while let Some(message) = waiting.next() {
                match message {
                    Message::Changed(Some(made)) => worker.searches.values_mut().for_each(|own| own.follow(&made)),
                    Message::Changed(None) => worker.searches.clear(),
                    Message::Ask(_) if waiting.peek().is_some() => {}
                    Message::Ask(question) => {
                        worker.answer(*question);
                        wake();
                    }
                }
            }
        }
    })?;
    Ok(sender)
}

#[derive(Default)]
struct Worker {
    vm: Option<Vm>,
    searches: FxHashMap<Option<Seat>, Search>,
}

impl Worker {
    /// Nobody listens any more if the match has changed meanwhile.
    fn answer(&mut self, Question { content, world, bot, mut dice, progress, role }: Question) {
        const GRACE: Duration = Duration::from_millis(50);
        let search = self.searches.entry(world.seat_to_move()).or_default();
        let loaded = self.vm.take().filter(|vm| Arc::ptr_eq(vm.content(), &content));
        let loaded = loaded.map_or_else(|| Vm::load_quietly(content), Ok).map_err(|problems| problems[0].clone());
        let loaded = loaded.map(|vm| &*self.vm.insert(vm)).inspect(|vm| drop(vm.set_world(world)));
        match role {
            Role::Helper { advice } => {
                // A failure that matters is the leader's to find.
                let found = loaded.ok().and_then(|vm| search.think(vm, bot.iterations(), &mut dice, &progress).ok());
                let _ = advice.send(found.unwrap_or_default());
            }
            Role::Leader { answers, advice } => {
                let mut lead = |vm| {
                    let Bot::Timed(_) = bot else { return bot.choose_until(vm, &mut dice, search, &progress) };
                    let any = search::any_move(vm, &mut dice)?;
                    let found = search.think(vm, bot.iterations(), &mut dice, &progress);
                    progress.stop();
                    let (mut found, until) = (found?, Instant::now() + GRACE);
                    while let Ok(more) = advice.recv_timeout(until.saturating_duration_since(Instant::now())) {
                        found.absorb(more);
                    }
                    Ok(found.best(any))
                };
                let chosen = loaded.and_then(|vm| lead(vm).map_err(|(fault, _)| fault));
                let _ = answers.send((chosen, dice));
            }
        }
    }
}
