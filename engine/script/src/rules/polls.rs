//! Everyone chooses at once. The answers wait in the world, where no script can read them.

use mlua::{Lua, Table};
use tafl_world::{Move, Pending, Poll, Seat, World};

use super::flow::Context;
use crate::host::Host;
use crate::sandbox::Result;

impl Host {
    /// Keeps an answer. After the last, each is run in seat order, and then the step.
    #[cold]
    pub(super) fn answer_poll(&self, lua: &Lua, answer: &Move) -> Result<()> {
        let Some(Pending::Poll(mut poll)) = self.write()?.pop() else { return Ok(()) };
        poll.answers.push(answer.clone());
        if !poll.waiting.is_empty() {
            let (next, mut world) = (poll.waiting.remove(0), self.write()?);
            put_to(&mut poll, next, &world);
            return Ok(world.push(Pending::Poll(poll))?);
        }
        poll.answers.sort_by_key(|answer| answer.seat);
        let answers = self.answers_value(lua, &poll.answers)?;
        let shared = Context { data: poll.question.data, answers: Some(&answers), ..Context::default() };
        for Move { seat, action, targets } in &poll.answers {
            let Context { seat, actor, .. } = self.seat_context(*seat);
            let context = Context { seat, actor, row: Some(*action), targets, ..shared.clone() };
            self.run_action(lua, *action, &self.action_script(lua, *action)?.run, &context)?;
        }
        poll.step.map_or(Ok(()), |step| self.run_step(lua, step, shared))
    }

    fn answers_value(&self, lua: &Lua, answers: &[Move]) -> Result<Table> {
        let by_seat = lua.create_table()?;
        for answer in answers {
            let (fields, picks) = (lua.create_table()?, self.pick_values(lua, &answer.targets)?);
            fields.raw_set("action", self.row_value(lua, answer.action)?)?;
            fields.raw_set("target", picks.first())?;
            fields.raw_set("targets", picks)?;
            by_seat.raw_set(answer.seat.number(), fields)?;
        }
        Ok(by_seat)
    }
}

fn put_to(poll: &mut Poll, seat: Seat, world: &World) {
    (poll.question.seat, poll.question.actor) = (seat, world.player(seat).actor);
}

/// Has the other seats that have answered the open poll answer again, after the rest. Tells whether there were any.
pub(super) fn forget_answers(world: &mut World, seat: Seat) -> Result<bool> {
    let Some(mut poll) = world.poll().filter(|poll| poll.answers.iter().any(|given| given.seat != seat)).cloned()
    else {
        return Ok(false);
    };
    poll.waiting.extend(poll.answers.extract_if(.., |given| given.seat != seat).map(|given| given.seat));
    world.pop();
    world.push(Pending::Poll(poll.into()))?;
    Ok(true)
}
