// The guests' page, in Chromium.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

import { CHECKOUT, serve } from "./served.js";

const DESKTOP = { viewport: { width: 1280, height: 720 } };
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
after(() => browser.close());

/** The test fails if the page throws or breaks its security policy. */
async function visit(context, link, device) {
  const [page, faults] = [await browser.newPage(device), []];
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => message.text().includes("Content Security") && faults.push(message.text()));
  context.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(link);
  return page;
}

function ownTurn(page) {
  return page.waitForFunction(() => document.title.startsWith("●"));
}

/** Where a cell is, once the board has come to rest. */
function placeOf(page, cell) {
  return page.evaluate(async (cell) => {
    const { screen } = await import("./page/guest.js");
    screen.skip();
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    return screen.board.placeOf(cell);
  }, cell);
}

test("two guests play to the end, by mouse and by touch, through a reload and a restart", async (context) => {
  const server = await serve(context, "tic_tac_toe", "--name=1=Ana");
  const desktop = await visit(context, server.links.seats[0], DESKTOP);
  const phone = await visit(context, server.links.seats[1], { ...PHONE, locale: "es" });
  const click = async (cell) => (await ownTurn(desktop), desktop.mouse.click(...(await placeOf(desktop, cell))));
  const tap = async (cell) => (await ownTurn(phone), phone.touchscreen.tap(...(await placeOf(phone, cell))));
  await click(0);
  await tap(3);
  await click(1);
  await ownTurn(phone);
  await phone.reload();
  await ownTurn(phone);
  assert.ok(await phone.evaluate(() => document.documentElement.scrollWidth <= 360));
  await server.kill();
  await desktop.getByText("The connection is lost").waitFor();
  await server.start();
  await tap(4);
  await click(2);
  await desktop.getByRole("dialog", { name: "Ana wins" }).waitFor();
  await phone.getByRole("dialog", { name: /Ana/ }).getByText(/otra vez|de nuevo/i).waitFor();
});

test("a tip needs no answer from the host, and a click is marked before one comes", async (context) => {
  const server = await serve(context, "maze_race", "--players=2", "--seed=1");
  const page = await visit(context, server.links.seats[0], DESKTOP);
  await ownTurn(page);
  const cell = await page.evaluate(async () => {
    const { view } = (await import("./page/guest.js")).screen;
    return view.pointings.find(({ cell, tip }) => tip.length > 0 && view.controls.targets.includes(cell)).cell;
  });
  const place = await placeOf(page, cell);
  server.process.kill("SIGSTOP");
  await page.mouse.move(...place);
  await page.locator("#tip").waitFor();
  await page.mouse.click(...place);
  await page.locator("#match[aria-busy=true]").waitFor();
  server.process.kill("SIGCONT");
  await page.locator("#match[aria-busy=false]").waitFor();
});

test("the keyboard alone makes a move", async (context) => {
  const server = await serve(context, "tic_tac_toe");
  const page = await visit(context, server.links.seats[0], DESKTOP);
  await ownTurn(page);
  await placeOf(page, 0);
  for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.getByRole("heading", { name: "Nought to move" }).waitFor();
});

test("a mod's text and art and a player's name stay inert", async (context) => {
  const name = "<b id=bold>Ana</b>";
  const server = await serve(context, "vault", `--name=2=${name}`);
  const page = await visit(context, server.links.seats[0], DESKTOP);
  await page.getByRole("button", { name: "Add" }).click();
  await page.getByRole("heading", { name: `${name} to move` }).waitFor();
  assert.match(await page.title(), /<img src=x/);
  assert.deepEqual(await page.evaluate(() => [window.wasRun, document.getElementById("bold")]), [undefined, null]);
  await page.goto(`${server.links.seats[0]}art/${encodeURIComponent("vault:assets/trap.svg")}`);
  assert.equal(await page.evaluate(() => window.wasRun), undefined);
});

test("the owner sets a match up, and its link leads to a seat", async (context) => {
  const server = await serve(context);
  const page = await visit(context, server.owner, DESKTOP);
  await page.getByRole("button", { name: /Connect Four/ }).click();
  await page.getByLabel("Who plays seat 2").selectOption("random");
  await page.getByRole("button", { name: "Start" }).click();
  await page.goto(await page.locator("a.link").first().getAttribute("href"));
  await ownTurn(page);
  assert.match(await page.title(), /Connect Four/);
});

test("the page opens each game, on a phone", async (context) => {
  const examples = ["auction", "caravan", "crazy_eights", "meadows"];
  const server = await serve(context, ...examples.map((id) => `--mod=${CHECKOUT}/mods/examples/${id}`));
  const page = await visit(context, server.owner, PHONE);
  for (const { id } of await server.call("games")) {
    const { default_players } = await server.call(`games/${id}`);
    const { seats } = await server.call("matches", { game: id, seed: "1", seats: Array(default_players).fill({}) });
    await page.goto(server.linkOf(seats[0]));
    await page.locator("#status h1").waitFor();
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360), id);
  }
});
