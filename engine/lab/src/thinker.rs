//! A bot on a thread of its own, so that no frame waits for it.

use std::sync::{Arc, mpsc};

use tafl_content::{Content, Diagnostic};
use tafl_play::Vm;
use tafl_world::{Dice, Move, World};

use crate::batch::STACK_BYTES;
use crate::bot::Bot;

type Answer = (Result<Move, Diagnostic>, Dice);

struct Question {
    content: Arc<Content>,
    world: World,
    bot: Bot,
    dice: Dice,
    answers: mpsc::Sender<Answer>,
}

pub struct Thinker {
    questions: mpsc::Sender<Question>,
    answers: Option<mpsc::Receiver<Answer>>,
}

impl Thinker {
    /// `wake` is called, from the other thread, when an answer is ready.
    pub fn new(wake: impl Fn() + Send + 'static) -> std::io::Result<Self> {
        let (questions, waiting) = mpsc::channel::<Question>();
        std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            let mut loaded: Option<Vm> = None;
            while let Ok(first) = waiting.recv() {
                let Question { content, world, bot, mut dice, answers } = waiting.try_iter().last().unwrap_or(first);
                let vm = loaded
                    .take()
                    .filter(|vm| Arc::ptr_eq(vm.content(), &content))
                    .map_or_else(|| Vm::load_quietly(content), Ok);
                let chosen = vm.map_err(|problems| problems[0].clone()).and_then(|vm| {
                    vm.set_world(world);
                    bot.choose(loaded.insert(vm), &mut dice)
                });
                // Nobody listens any more if the match has changed meanwhile.
                let _ = answers.send((chosen, dice));
                wake();
            }
        })?;
        Ok(Self { questions, answers: None })
    }

    /// Starts thinking about the VM's world, unless it is doing so already.
    pub fn ask(&mut self, vm: &Vm, bot: Bot, dice: &Dice) {
        if self.answers.is_none() {
            let (answers, receiver) = mpsc::channel();
            let _ = self.questions.send(Question {
                content: vm.content().clone(),
                world: vm.world().clone(),
                bot,
                dice: dice.clone(),
                answers,
            });
            self.answers = Some(receiver);
        }
    }

    /// The move, once there is one. `dice` moves on as if the bot had thought on this thread.
    pub fn answer(&mut self, dice: &mut Dice) -> Option<Result<Move, Diagnostic>> {
        let (chosen, after) = self.answers.as_ref()?.try_recv().ok()?;
        (*dice, self.answers) = (after, None);
        Some(chosen)
    }

    /// Drops the open question.
    pub fn forget(&mut self) {
        self.answers = None;
    }
}
