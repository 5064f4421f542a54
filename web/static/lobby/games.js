// The games that the host can pick from: in the lobby, and in a dialog after each round.

import { openChooser } from "../chooser/chooser.js";
import { closeDialog, openDialog } from "../common/dialogs.js";
import { byId, element, fill, patch, show } from "../common/dom.js";
import { complain } from "../common/notices.js";
import { get, post } from "../common/server.js";
import { capital } from "../common/words.js";
import { askAbout, learnTable, pasteField, readLink, share, whenPasted } from "./links.js";
import { addDialog, button, closing, row } from "./panels.js";
import { keep, openRuleSet, whenSetsChange } from "./rule-sets.js";

let view = null;
let ready = null;
let own = null; // Its `games`, which of them is `picked`, and the `rules` that were then in force.
let asked = null; // The rules for which the list was last asked for.
let requests = 0;

const tools = element("div", { class: "picked-game" });
const lists = element("div", { class: "game-lists" });
const picker = element("div", { id: "game-picker" }, tools, lists, pasteField);

byId("games").append(element("h2", {}, "Pick a game"));
addDialog("picking", "Pick the next game", element("div", { id: "picking-room" }), row(closing("Close")));
fill(byId("choose-next"), "Pick a game");
whenSetsChange(refresh);
whenPasted(openLink);

const nextRules = () => view.next_rules ?? view.rules;
const rulesKey = () => JSON.stringify(nextRules());

export function drawGames(state) {
  view = state.view;
  learnTable(view);
  const [inLobby, afterRound] = [!view.table, view.end].map((now) => state.you.host && now);
  show({ games: inLobby, "choose-next": afterRound });
  byId("choose-next").onclick = () => openDialog("picking");
  const room = byId(inLobby ? "games" : "picking-room");
  if (picker.parentNode !== room) room.append(picker);
  if (!inLobby && !afterRound) return;
  if (asked !== rulesKey()) refresh().catch(complain);
  draw();
}

async function refresh() {
  const [rules, request] = [(asked = rulesKey()), (requests += 1)];
  try {
    ready ??= (await get("games/ready")).games;
    draw();
    const answer = await get("games/own");
    if (request === requests) own = { ...answer, rules };
  } catch (error) {
    asked = null;
    throw error;
  }
  draw();
}

function draw() {
  const { name, source } = nextRules();
  const known = own?.rules === rulesKey();
  const picked = ready?.find((game) => game.source === source)?.id ?? (known && own.picked);
  patch(
    tools,
    element("p", {}, element("small", {}, "Next up"), element("b", { translate: "no" }, name)),
    known && !picked && button("Keep", keep, { "data-key": "keep", "aria-label": "Keep these rules" }),
    element("button", { "data-key": "change", onclick: () => change().catch(complain) }, "Change"),
    button("Share", share, { "data-key": "share" }),
  );
  const group = (title, games) =>
    games?.length > 0 &&
    element(
      "section",
      { "data-key": title, "aria-label": title },
      element("h3", {}, title),
      element("ul", {}, games.map((game) => card(game, game.id === picked))),
    );
  patch(
    lists,
    group("Your own", own?.games),
    group("Ready to play", ready),
    !ready && element("p", { class: "quiet" }, "Trying the games out…"),
  );
}

function card({ id, name, about, weight, no_limit: noLimit, mistake }, picked) {
  const facts = `about-${encodeURIComponent(id)}`;
  const words = [
    element("b", { translate: "no" }, name),
    element(
      "span",
      { id: facts },
      element("span", { class: mistake ? "caution" : "about" }, mistake ? capital(mistake) : about),
      " ",
      element("small", {}, weight, " ", noLimit && element("span", { class: "caution" }, noLimit)),
    ),
  ];
  return element(
    "li",
    { "data-key": id },
    element(
      "div",
      { class: picked ? "game next-up" : "game" },
      words,
      button("", () => pick(id), {
        "data-key": `pick ${id}`,
        "aria-label": `Play ${name}`,
        "aria-describedby": facts,
        "aria-pressed": `${picked}`,
        disabled: Boolean(mistake),
      }),
    ),
    id.startsWith("kept/") &&
      element(
        "button",
        {
          "data-key": `more ${id}`,
          "aria-label": `More for ${name}`,
          onclick: () => openRuleSet({ id, name, mistake }),
        },
        "⋯",
      ),
  );
}

async function pick(game) {
  await post("games/pick", { game });
  leavePicking();
}

async function change() {
  if (!(await openChooser())) return;
  leavePicking();
  await keep();
}

async function openLink(link) {
  if (!(await askAbout(await readLink(link)))) return false;
  leavePicking();
  await keep(link);
  return true;
}

function leavePicking() {
  if (!byId("picking").hidden) closeDialog();
}
