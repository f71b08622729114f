// `tafl debug`, driven by the protocol client that VS Code's own debuggers are tested with.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";

import { DebugClient } from "@vscode/debugadapter-testsupport";

const TAFL = process.env.TAFL_BIN ?? path.join(import.meta.dirname, "../../target/debug/tafl");
const THREAD = { threadId: 1 };

/** A folder with a copy of the test mods, and an editor that has said hello. */
async function begin(context, command = [TAFL, "debug"]) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "tafl débogue ")));
  fs.cpSync(path.join(import.meta.dirname, "../mods"), folder, { recursive: true });
  const options = { cwd: folder, env: { ...process.env, TAFL_HOME: path.join(folder, "home"), TAFL_SOURCE: "" } };
  const adapter = spawn(command[0], command.slice(1), { ...options, stdio: ["pipe", "pipe", "inherit"] });
  const client = new DebugClient("", "", "tafl");
  client.defaultTimeout = 120_000;
  client.connect(adapter.stdout, adapter.stdin);
  context.after(() => {
    adapter.kill();
    fs.rmSync(folder, { recursive: true });
  });
  const said = [];
  client.on("output", (event) => said.push(event.body.output));
  const [, { body: capabilities }] = await Promise.all([client.waitForEvent("initialized"), client.initializeRequest()]);

  const editor = {
    client,
    adapter,
    capabilities,
    said,
    file: (name) => path.join(folder, name),
    tafl: (args, input) => execFileSync(TAFL, args, { ...options, input, stdio: "pipe" }),
    record: (game, lines, ...args) => editor.tafl(["console", game, ...args], `${lines}\n:record match.taflreplay\n`),
    edit(name, before, after) {
      fs.writeFileSync(editor.file(name), fs.readFileSync(editor.file(name), "utf8").replace(before, after));
    },
    async breakAt(source, ...breakpoints) {
      return (await client.setBreakpointsRequest({ source, breakpoints })).body.breakpoints;
    },
    /** Does something, and tells where the script has stopped after it. */
    async stopAfter(act) {
      const [event] = await Promise.all([client.waitForEvent("stopped"), act()]);
      const [frame] = (await client.stackTraceRequest(THREAD)).body.stackFrames;
      return { ...frame, ...event.body };
    },
    start: (launch) => editor.stopAfter(() => client.launchRequest(launch).then(() => client.configurationDoneRequest())),
    step: (request) => editor.stopAfter(() => client.send(request, THREAD)),
    value: async (expression) => (await client.evaluateRequest({ expression, frameId: 1 })).body.result,
    async children(variablesReference) {
      const { variables } = (await client.variablesRequest({ variablesReference })).body;
      return Object.fromEntries(variables.map((variable) => [variable.name, variable]));
    },
  };
  return editor;
}

test("a replay is stepped through in both directions", async (context) => {
  const editor = await begin(context);
  editor.record("duel", "bot(1)\nbot(1)\nbot(1)", "--mod", "duel");
  const source = { path: editor.file("duel/scripts/strike.lua") };
  assert.equal(editor.capabilities.supportsStepBack, true);
  assert.deepEqual(await editor.breakAt(source, { line: 18 }, { line: 40 }), [
    { verified: true, line: 19 },
    { verified: false, message: "no function has code from here on" },
  ]);
  const first = await editor.start({ replay: "match.taflreplay" });
  assert.deepEqual([first.reason, first.line, first.source.path], ["breakpoint", 19, source.path]);
  const lines = [];
  for (const request of ["stepIn", "next", "stepOut", "next", "stepBack", "stepBack"]) {
    lines.push((await editor.step(request)).line);
  }
  assert.deepEqual(lines, [6, 7, 20, 21, 20, 19]);

  await editor.step("continue");
  await editor.step("continue");
  assert.equal(await editor.value("tafl.vars.blows"), "2");
  assert.match(await editor.value("why(ctx.target, 'hp')"), /move 1.*\n.*20 → 17 {2}\[duel:scripts\/strike.lua:20\]/);
  await editor.step("reverseContinue");
  const { scopes } = (await editor.client.scopesRequest({ frameId: 1 })).body;
  const { ctx } = await editor.children(scopes[0].variablesReference);
  const { target, row } = await editor.children(ctx.variablesReference);
  assert.deepEqual([target.value, row.value], ["knight#1", "core.actions.strike"]);
  assert.equal((await editor.children(target.variablesReference)).hp.value, "20");

  await editor.breakAt(source);
  await Promise.all([editor.client.waitForEvent("terminated"), editor.client.continueRequest(THREAD)]);
  const exit = new Promise((resolve) => editor.adapter.on("exit", resolve));
  await editor.client.disconnectRequest();
  assert.equal(await exit, 0);
});

test("a failing test stops at its line, and a saved fix is seen there", async (context) => {
  const editor = await begin(context);
  editor.edit("duel/scripts/strike.lua", "BONUS = 1", "BONUS = 2");
  editor.edit("duel/scripts/strike.lua", "local total = 0", "local total = 0 print('{force}')");
  const failure = await editor.start({ test: editor.file("duel") });
  assert.deepEqual([failure.reason, failure.line, await editor.value("rival.hp")], ["exception", 7, "16"]);
  assert.match((await editor.client.exceptionInfoRequest(THREAD)).body.description, /expected: 17/);
  assert.deepEqual(editor.said, ["{force}\n"]);
  const again = await editor.stopAfter(() => editor.edit("duel/scripts/strike.lua", "BONUS = 2", "BONUS = 1"));
  assert.deepEqual([again.line, await editor.value("rival.hp")], [7, "17"]);
  await Promise.all([editor.client.waitForEvent("terminated"), editor.client.continueRequest(THREAD)]);
  assert.equal(editor.said.filter((line) => line.includes("it passes")).length, 2);
});

test("a built-in game's script is handed to the editor, and takes breakpoints", async (context) => {
  const editor = await begin(context);
  editor.tafl(["sim", "dungeon", "--matches", "1", "--record", "replays"]);
  const replay = path.join("replays", fs.readdirSync(editor.file("replays"))[0]);
  const first = await editor.start({ replay, move: 3, stopOnEntry: true });
  const { content } = (await editor.client.sourceRequest({ sourceReference: first.source.sourceReference })).body;
  assert.ok(content.split("\n").length > first.line);
  await editor.breakAt(first.source, { line: first.line });
  const next = await editor.step("continue");
  assert.deepEqual([next.reason, next.source.path, next.line], ["breakpoint", first.source.path, first.line]);
});

test("breakpoints in a file that has changed since find their lines in the replay, or it runs today's", async (context) => {
  for (const [current, line, amount] of [[false, 20, "3"], [true, 22, "7"]]) {
    const editor = await begin(context);
    editor.record("duel", "bot(1)", "--mod", "duel");
    editor.edit("duel/scripts/strike.lua", "BONUS = 1", "BONUS = 5\n\n");
    await editor.breakAt({ path: editor.file("duel/scripts/strike.lua") }, { line: 22, condition: "amount > 0" });
    const stop = await editor.start({ replay: "match.taflreplay", mods: ["duel"], current });
    assert.deepEqual([stop.line, await editor.value("amount"), !stop.source.sourceReference], [line, amount, current]);
  }
});

test("an endless loop is paused", async (context) => {
  const editor = await begin(context);
  editor.edit("duel/scripts/strike.lua", "return total + BONUS", "while true do total = total + 1 end");
  await editor.breakAt({ path: editor.file("duel/scripts/strike.lua") }, { line: 10, condition: "total == 50" });
  await editor.start({ test: "duel", mods: ["duel"] });
  const stop = await editor.stopAfter(() => editor.client.continueRequest(THREAD).then(() => editor.client.pauseRequest(THREAD)));
  assert.deepEqual([stop.reason, stop.line], ["pause", 10]);
  assert.ok(Number(await editor.value("total")) > 50);
});

test("what cannot be done is refused with the reason", async (context) => {
  const { client } = await begin(context);
  await assert.rejects(client.launchRequest({}), /give either `replay`/);
  await assert.rejects(client.launchRequest({ replay: "nothing.taflreplay" }), /nothing.taflreplay/);
  await assert.rejects(client.launchRequest({ test: "dungon" }), /did you mean `dungeon`/);
  await assert.rejects(client.launchRequest({ test: 5 }), /arguments of `launch`/);
  await assert.rejects(client.nextRequest(THREAD), /no script is stopped/);
  await assert.rejects(client.send("disassemble", {}), /no request `disassemble`/);
  await assert.rejects(client.attachRequest({}), /no window of Tafl has answered/);
});

test("what `tafl new` writes for VS Code starts the debugger on the new mod's tests", async (context) => {
  const maker = await begin(context);
  maker.tafl(["new", "storm"]);
  const read = (name) => fs.readFileSync(maker.file(`storm/.vscode/${name}`), "utf8");
  const [{ type, program, args }] = JSON.parse(read("extensions/tafl-debugger/package.json")).contributes.debuggers;
  const [launch] = JSON.parse(read("launch.json").replaceAll("${workspaceFolder}", maker.file("storm"))).configurations;
  assert.equal(launch.type, type);
  const editor = await begin(context, [program, ...args]);
  const library = { path: maker.file("storm/.tafl/library/dungeon/rules.lua") };
  await editor.breakAt(library, { line: 1 });
  assert.equal((await editor.start(launch)).source.path, library.path);
});
