// The owner's page: it sets matches up, and lists those under way.

import { tint } from "./colors.js";
import { button, fill, make, part, refresh } from "./dom.js";
import { portrait } from "./looks.js";
import { call, complain } from "./owner/api.js";
import { matchCard } from "./owner/matches.js";
import { showSetup } from "./owner/setup.js";
import { languagePicker, loadWords, tr } from "./words.js";

const POLLING_MS = 2000;

/** @typedef {{ id: string, name: string, description: string?, look: import("./types.js").Look, has_cover: boolean }} Game */

await loadWords().catch(() => {});
fill(part("heading"), make("h1", "grow", "Tafl"), languagePicker());
fill(part("about"), tr("Keep this page's link to yourself. Give each friend the link of their seat."));
fill(part("games-title"), tr("New match"));
call("games").then((games) => fill(part("games"), ...games.map(gameCard)), complain);
showMatches();
setInterval(() => document.hidden || showMatches(), POLLING_MS);

async function showMatches() {
  /** @type {(import("./owner/matches.js").Listed & { is_loaded: boolean })[] | void} */
  const matches = await call("matches").catch(complain);
  if (!matches) return;
  const shown = JSON.stringify(matches.map(({ id, summary, links }) => [id, summary, links]));
  refresh(part("matches"), [shown], () => [
    matches.length > 0 && make("h2", "", tr("Matches")),
    ...matches.map((listed) => matchCard(listed, showMatches)),
  ]);
}

/** @param {Game} game */
function gameCard({ id, name, description, look, has_cover }) {
  const cover = has_cover && Object.assign(make("img", ""), { src: `games/${encodeURIComponent(id)}/cover`, alt: "" });
  const isIcon = look.picture && !("image" in look.picture);
  const banner = tint(make("div", "cover", cover || (isIcon && portrait(look))), "fill", look.color);
  const card = button("game", () => setUp(id), banner, make("h3", "", name), make("p", "", description));
  card.ariaLabel = name;
  return card;
}

/** @param {string} id */
async function setUp(id) {
  const form = part("setup");
  const onMade = async () => {
    fill(form);
    await showMatches();
    part("matches").scrollIntoView();
  };
  await showSetup(form, id, "standard", onMade).catch(complain);
  form.scrollIntoView({ block: "nearest" });
}
