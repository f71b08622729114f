// What `tafl serve` promises, through its protocol.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";

import { CHECKOUT, TAFL, join, serve } from "./served.js";

const run = promisify(execFile);

test("after kill -9 the same links go on from the last move that was acknowledged", async (context) => {
  const server = await serve(context, "vault");
  const { links } = server;
  for (let total = 1; total <= 3; total++) {
    const mover = (await server.pair())[(total - 1) % 2];
    const [request, view] = [await mover.button("Add"), mover.view.number];
    assert.equal(await mover.ask(request), "played");
    await server.kill();
    const folder = path.join(server.home, "served/vault");
    const journal = fs.readdirSync(folder).find((name) => name.endsWith(".taflguests"));
    if (total === 2) fs.appendFileSync(path.join(folder, journal), '{"event":"mo');
    await server.start();
    assert.deepEqual(server.links, links);
    const next = await join(links.seats[total % 2]);
    assert.ok(next.shows(`Total ${total}`) && next.view.controls.may_move);
    assert.equal(await next.ask(request, { view }), "late");
  }
});

test("a request that comes twice or late is not played twice", async (context) => {
  const [first, second] = await (await serve(context, "vault")).pair();
  const [request, view] = [await first.button("Add"), first.view.number];
  assert.equal(await first.ask(request, { id: 1 }), "played");
  assert.equal(await first.ask(request, { id: 1, view }), "repeated");
  await second.press("Add");
  assert.equal(await first.ask(request, { id: 2, view }), "late");
  assert.ok(first.shows("Total 2") && first.view.controls.may_move);
});

test("a guest makes only its own seat's moves, and fetches only its game's art", async (context) => {
  const server = await serve(context, "vault");
  const [[first, second], watcher] = [await server.pair(), await join(server.links.watch)];
  const request = await first.button("Add");
  assert.deepEqual([await second.ask(request), await watcher.ask(request)], ["heard", "heard"]);
  assert.ok(first.shows("Total 0"));

  const link = server.links.seats[0];
  assert.match(link, /^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
  const art = await fetch(`${link}art/${encodeURIComponent("vault:assets/trap.svg")}`);
  assert.match(art.headers.get("content-security-policy"), /sandbox/);
  const picture = fs.readdirSync(path.join(CHECKOUT, "mods/party/assets"), { recursive: true });
  const foreign = `party:assets/${picture.find((name) => name.endsWith(".svg"))}`;
  const names = ["vault:scripts/hide.lua", "vault:mod.toml", "vault:../vault/assets/trap.svg", foreign];
  const addresses = [...names.map((name) => `art/${encodeURIComponent(name)}`), "matches", "games", `../${"0".repeat(32)}/`];
  for (const address of addresses) assert.equal((await fetch(link + address)).status, 404, address);
});

test("the bytes sent to a seat or a spectator do not depend on what it cannot see", async (context) => {
  const heard = async (hidden) => {
    const server = await serve(context, "vault", "--seed", "1");
    const guests = [];
    for (const link of [...server.links.seats, server.links.watch]) guests.push(await join(link));
    await guests[0].press(hidden);
    await guests[1].press("Add");
    await Promise.all(guests.map((guest) => guest.until(() => guest.shows("Total 1"))));
    // Views are counted from the time of connecting.
    const counted = (start) => (key, value) => (value >= start && ["number", "view"].includes(key) ? value - start : value);
    return guests.map(({ messages }) => JSON.stringify(messages, counted(messages.find(({ view }) => view).view.number)));
  };
  const [little, much] = [await heard("Hide little"), await heard("Hide much")];
  assert.match(much[0], /Hidden 1000000/);
  assert.deepEqual(little.slice(1), much.slice(1));
});

test("beyond a limit a guest is sent away, and the others play on", async (context) => {
  const server = await serve(context, "vault");
  const offences = [
    ["bad_message", (guest) => guest.send({ type: "flag", note: "x".repeat(5000) })],
    ["bad_message", (guest) => guest.send({ type: "console", line: "world:finish({})" })],
    ["too_fast", (guest) => Array.from({ length: 200 }, () => guest.send({ type: "ping" }))],
  ];
  for (const [reason, offend] of offences) {
    const guest = await join(server.links.watch);
    offend(guest);
    await guest.until(() => guest.isClosed);
    // Closing on unread bytes may cut the last words off.
    assert.equal(guest.farewell ?? reason, reason);
  }
  assert.equal((await join(server.links.watch, "protocol=2")).farewell, "wrong_protocol");
  const tabs = [];
  while (tabs.length < 5) tabs.push(await join(server.links.seats[0]));
  assert.equal(await tabs[0].until(() => tabs[0].farewell), "displaced");
  assert.equal(await tabs[4].press("Add"), "played");
});

test("a guest that reads nothing does not hold up its match", async (context) => {
  const server = await serve(context, "vault");
  const [[first, second], slow] = [await server.pair(), await join(server.links.watch)];
  slow.socket.pause();
  for (let move = 0; move < 6; move++) {
    for (let count = 0; count < 15; count++) slow.send({ type: "guide" });
    assert.equal(await [first, second][move % 2].press("Add"), "played");
  }
  assert.ok(slow.shows("Total 0"));
  slow.socket.resume();
  await slow.until(() => slow.view.scene.outcome);
});

test("a runaway script fails in its own match, and only the host learns why", async (context) => {
  const server = await serve(context);
  const make = async () => join(server.linkOf((await server.call("matches", { game: "vault", seats: [{}, {}] })).seats[0]));
  const [stuck, other] = [await make(), await make()];
  assert.deepEqual(await Promise.all([stuck.press("Spin"), other.press("Add")]), ["heard", "played"]);
  assert.equal(await stuck.press("Add"), "played");
  assert.doesNotMatch(JSON.stringify(stuck.messages), /spin\.lua/);
  assert.match(server.said, /spin\.lua/);
});

test("undo and a rematch need the other's consent, and a flag is in the replay", async (context) => {
  const server = await serve(context, "vault", "--name", "2=Ana");
  const [first, second] = await server.pair();
  const vote = async (agrees) => {
    const { id } = await second.until(() => second.table.proposal);
    second.send({ type: "vote", proposal: id, agrees });
    await second.until(() => !second.table.proposal);
  };
  await first.press("Add");
  await first.ask("undo");
  await vote(false);
  await first.until(() => first.wasTold("Ana says no"));
  assert.ok(first.shows("Total 1"));
  await first.ask("undo");
  await vote(true);
  await second.until(() => second.shows("Total 0"));

  second.send({ type: "flag", note: "Too slow" });
  for (let move = 0; move < 6; move++) await [first, second][move % 2].press("Add");
  assert.deepEqual(second.view.scene.outcome.winners, [2]);
  await first.until(() => first.table.is_over);
  first.send({ type: "propose_next" });
  await vote(true);
  await first.until(() => !first.view.scene.outcome && first.shows("Total 0"));
  const replays = path.join(server.home, "served/vault/replays");
  const { stdout } = await run(TAFL, ["replay", path.join(replays, fs.readdirSync(replays)[0])], { env: server.env });
  assert.match(stdout, /Ana.*Too slow/);
});

test("a saved edit is announced, and felt on the next move", async (context) => {
  const server = await serve(context, "vault");
  const [first, second] = await server.pair();
  await first.press("Add");
  await run(TAFL, ["set", "vault.deposits.add.amount", "3"], { env: server.env });
  await second.until(() => second.wasTold("The rules have changed"));
  await second.ask("back");
  await second.press("Add");
  assert.ok(second.shows("Total 4"));
});

test("an idle match is unloaded while its guests stay, and goes on", async (context) => {
  const server = await serve(context, "vault", "--idle", "1");
  const [first, second] = await server.pair();
  await first.press("Add");
  while ((await server.call("matches"))[0].is_loaded) await setTimeout(200);
  assert.equal(await second.press("Add"), "played");
  await first.until(() => first.shows("Total 2"));
});

test("the owner replaces a link, and gives a seat to a bot", async (context) => {
  const server = await serve(context, "tic_tac_toe");
  const [[first, second], [{ id }]] = [await server.pair(), await server.call("matches")];
  await server.call(`matches/${id}`, { order: "replace_link", seat: 2 });
  assert.equal(await second.until(() => second.farewell), "link_replaced");
  assert.equal((await fetch(server.links.seats[1])).status, 404);
  await server.call(`matches/${id}`, { order: "set_bot", seat: 2, is_bot: true });
  await first.until(() => first.view.seats[1].is_bot);
  assert.equal(await first.ask({ click: { cell: first.view.controls.targets[0], piece: null } }), "played");
  await first.until(() => first.view.controls.targets.length === 7);
});

test("a spectator of each base game gets a view with no failed script", async (context) => {
  const server = await serve(context);
  for (const { id } of await server.call("games")) {
    const { default_players, rule_sets } = await server.call(`games/${id}`);
    for (const { id: rules } of rule_sets) {
      const count = rules === "standard" ? default_players : (await server.call(`games/${id}?rules=${rules}`)).default_players;
      const { watch } = await server.call("matches", { game: id, rules, seats: Array(count).fill({}) });
      const { view } = await join(server.linkOf(watch));
      assert.ok(view.seat === null && !view.controls.may_move, id);
      assert.doesNotMatch(JSON.stringify(view), /"failure"/, `${id} ${rules}: ${server.said}`);
    }
  }
  assert.doesNotMatch(server.said, /error/);
});

test("two of the example's bots play to the end", async (context) => {
  const server = await serve(context, "connect_four");
  const play = (link) => run(process.env.PYTHON ?? "python3", [path.join(CHECKOUT, "examples/bot.py"), link]);
  const [first, second] = await Promise.all(server.links.seats.map(play));
  assert.match(first.stdout, /wins|draw/i);
  assert.equal(first.stdout, second.stdout);
});
