//! What an editor asks of a debugger, wherever that runs.

use serde::Deserialize;
use serde_json::{Value, json};
use tafl_content::Mods;
use tafl_play::{StackFrame, Variable};

use super::sources::{Source, Sources};
use super::wire::{Outbox, Request};
use crate::{Breakpoint, Debugger, Notice, Reason, Stop, Way};

const THREAD: i64 = 1;
const NOT_STOPPED: &str = "no script is stopped";

pub struct Adapter {
    pub outbox: Outbox,
    sources: Sources,
    /// What the editor calls the first line and the first column.
    first_line: usize,
    first_column: usize,
}

/// All that any request has. Frames and variables go by their numbers from 1.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Arguments {
    lines_start_at1: Option<bool>,
    columns_start_at1: Option<bool>,
    source: Source,
    source_reference: usize,
    breakpoints: Option<Vec<WantedBreakpoint>>,
    lines: Vec<usize>,
    start_frame: usize,
    levels: usize,
    frame_id: Option<usize>,
    variables_reference: usize,
    expression: String,
    granularity: String,
}

#[derive(Deserialize)]
struct WantedBreakpoint {
    line: usize,
    condition: Option<String>,
}

impl Adapter {
    pub fn new(outbox: Outbox) -> Self {
        Self { outbox, sources: Sources::default(), first_line: 1, first_column: 1 }
    }

    pub fn answer(&mut self, request: &Request, debugger: &mut Debugger, mods: &Mods) {
        let result = request.arguments().and_then(|arguments| self.body(&request.command, arguments, debugger, mods));
        self.outbox.reply(request, result);
    }

    fn body(
        &mut self,
        command: &str,
        arguments: Arguments,
        debugger: &mut Debugger,
        mods: &Mods,
    ) -> Result<Value, String> {
        let frame = arguments.frame_id.map_or(debugger.stop().map_or(0, Stop::main_frame), |id| id.saturating_sub(1));
        let mut go =
            |way| debugger.go(way).then(|| json!({ "allThreadsContinued": true })).ok_or(NOT_STOPPED.to_owned());
        match command {
            "initialize" => {
                self.first_line = arguments.lines_start_at1.unwrap_or(true).into();
                self.first_column = arguments.columns_start_at1.unwrap_or(true).into();
                Ok(capabilities())
            }
            "setBreakpoints" => Ok(self.set_breakpoints(arguments, debugger, mods)),
            "setExceptionBreakpoints" | "configurationDone" | "disconnect" => Ok(json!({})),
            "threads" => {
                let title = debugger.stop().zip(debugger.reel()).map(|(stop, reel)| reel.title(stop.run));
                Ok(json!({ "threads": [{ "id": THREAD, "name": title.unwrap_or("Lua".into()) }] }))
            }
            "continue" => go(Way::Run),
            "next" => go(Way::Over),
            "stepIn" => go(Way::Into),
            "stepOut" => go(Way::Out),
            "stepBack" => go(if arguments.granularity == "instruction" { Way::BackInto } else { Way::Back }),
            "reverseContinue" => go(Way::RunBack),
            "pause" => {
                debugger.pause();
                Ok(json!({}))
            }
            "stackTrace" => {
                let frames = &debugger.stop().filter(|_| !debugger.is_running()).ok_or(NOT_STOPPED)?.frames;
                let most = if arguments.levels == 0 { usize::MAX } else { arguments.levels };
                let wanted = (1..).zip(frames).skip(arguments.start_frame).take(most);
                let listed: Vec<_> = wanted.map(|(id, frame)| self.frame(id, frame, mods)).collect();
                Ok(json!({ "stackFrames": listed, "totalFrames": frames.len() }))
            }
            "scopes" => {
                let scopes = debugger.look(move |moment| moment.groups(frame)).ok_or(NOT_STOPPED)?;
                let scope = |own: tafl_play::VariableGroup| json!({ "name": own.name, "variablesReference": own.node + 1, "expensive": false });
                Ok(json!({ "scopes": scopes.into_iter().map(scope).collect::<Vec<_>>() }))
            }
            "variables" => {
                let node = arguments.variables_reference.wrapping_sub(1);
                let children = debugger.look(move |moment| moment.children(node)).ok_or(NOT_STOPPED)??;
                let variable = |own: &Variable| json!({ "name": own.name, "value": own.value, "type": own.note, "variablesReference": reference(own) });
                Ok(json!({ "variables": children.iter().map(variable).collect::<Vec<_>>() }))
            }
            "evaluate" => evaluate(debugger, frame, arguments.expression),
            "exceptionInfo" => match debugger.stop().map(|stop| &stop.reason) {
                Some(Reason::Failure(message)) => {
                    Ok(json!({ "exceptionId": "script-error", "description": message, "breakMode": "unhandled" }))
                }
                _ => Err("no script has failed here".into()),
            },
            "source" => {
                let script = self.sources.script(arguments.source_reference).ok_or("there is no such source")?;
                Ok(json!({ "content": String::from_utf8_lossy(&script.file.bytes), "mimeType": "text/x-lua" }))
            }
            other => Err(format!("Tafl has no request `{other}`")),
        }
    }

    fn set_breakpoints(&mut self, arguments: Arguments, debugger: &mut Debugger, mods: &Mods) -> Value {
        let plain = || arguments.lines.iter().map(|line| WantedBreakpoint { line: *line, condition: None }).collect();
        let point = |wanted: WantedBreakpoint| Breakpoint {
            line: wanted.line.saturating_add(1 - self.first_line),
            condition: wanted.condition.unwrap_or_default(),
        };
        let wanted: Vec<_> = arguments.breakpoints.unwrap_or_else(plain).into_iter().map(point).collect();
        let refused = |why: &str| json!({ "verified": false, "message": why });
        let answers: Vec<_> = match self.sources.read(&arguments.source, mods) {
            Ok((target, text)) => {
                let why_not = match tafl_play::syntax_error(&text) {
                    Some((line, message)) => format!("line {line} does not compile: {message}"),
                    None => "no function has code from here on".into(),
                };
                let landed = |line: usize| json!({ "verified": true, "line": line + self.first_line - 1 });
                let landings = debugger.change_breakpoints(|all| all.set(target, &text, wanted));
                landings.into_iter().map(|line| line.map_or_else(|| refused(&why_not), landed)).collect()
            }
            Err(problem) => wanted.iter().map(|_| refused(&problem)).collect(),
        };
        json!({ "breakpoints": answers })
    }

    fn frame(&mut self, id: usize, frame: &StackFrame, mods: &Mods) -> Value {
        json!({
            "id": id,
            "name": frame.name,
            "source": self.sources.describe(&frame.script, mods),
            "line": frame.line + self.first_line - 1,
            "column": self.first_column,
            "presentationHint": if frame.is_the_librarys() { "subtle" } else { "normal" },
        })
    }

    /// `Notice::Finished` means something else to each kind of session, so that is left to it.
    pub fn tell(&mut self, notice: &Notice, debugger: &Debugger) {
        match (notice, debugger.stop()) {
            (Notice::Said(line), _) => self.outbox.say(line),
            (Notice::Stopped, Some(stop)) => {
                stop.remark.iter().for_each(|remark| self.outbox.say(remark));
                let (reason, text) = match &stop.reason {
                    Reason::Entry => ("entry", None),
                    Reason::Step => ("step", None),
                    Reason::Breakpoint => ("breakpoint", None),
                    Reason::Pause => ("pause", None),
                    Reason::Failure(message) => ("exception", Some(message)),
                };
                let mut body = json!({ "reason": reason, "threadId": THREAD, "allThreadsStopped": true });
                if let Some(text) = text {
                    body["text"] = text.as_str().into();
                }
                self.outbox.event("stopped", body);
            }
            _ => {}
        }
    }

    /// For when it was not the editor that let the script go on.
    pub fn tell_of_going_on(&mut self) {
        self.outbox.event("continued", json!({ "threadId": THREAD, "allThreadsContinued": true }));
    }
}

fn evaluate(debugger: &mut Debugger, frame: usize, expression: String) -> Result<Value, String> {
    let answer = debugger.look(move |moment| (moment.evaluate(frame, &expression), moment.take_question()));
    let (variable, question) = answer.ok_or(NOT_STOPPED)?;
    let variable = variable?;
    Ok(match question.and_then(|question| debugger.explain(&question)) {
        Some(explanation) => json!({ "result": explanation.to_string(), "variablesReference": 0 }),
        None => json!({ "result": variable.value, "type": variable.note, "variablesReference": reference(&variable) }),
    })
}

fn reference(variable: &Variable) -> usize {
    variable.node.map_or(0, |node| node + 1)
}

fn capabilities() -> Value {
    json!({
        "supportsConfigurationDoneRequest": true,
        "supportsConditionalBreakpoints": true,
        "supportsEvaluateForHovers": true,
        "supportsExceptionInfoRequest": true,
        "supportsStepBack": true,
        "supportsSteppingGranularity": true,
        "supportsDelayedStackTraceLoading": true,
    })
}
