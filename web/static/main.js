// What this screen knows, and what it does with a tap or a new view.

import { drawBoard } from "./board.js";
import { drawChoices } from "./choices.js";
import { byId, fill, show } from "./dom.js";
import { drawInvitation, fetchInvitation } from "./invitation.js";
import { drawNews } from "./news.js";
import { drawRules } from "./rules.js";
import { drawSeats } from "./seats.js";
import { get, send, watch } from "./server.js";
import { drawTotals } from "./totals.js";
import { capital } from "./words.js";

const LINGER = 1900;
const DOUBLE_TAP = 400;
const NOTICE = 7000;
const TELEVISION = "(min-aspect-ratio: 5/4) and (min-height: 500px)";

const state = {
  you: null,
  view: null,
  mayMove: false,
  myMove: false,
  seating: false,
  picked: null,
  wantsOdds: false,
  odds: null,
  lingering: null, // The board with a removed group still on it, so that people can count it.
  recent: [], // The sips that a bot's quick move has pushed out of the news.
};
const timers = {};

function receive({ you, view }) {
  const before = state.view;
  if (!before) state.seating = !you.host && !you.seat && !matchMedia(TELEVISION).matches;
  else if (!before.table || (you.seat && !state.you.seat)) state.seating = false;
  const mover = view.seats.find(({ name }) => name === view.table?.next);
  const mayMove = Boolean(mover) && !mover.bot && (you.host || mover.name === you.seat);
  Object.assign(state, { you, view, mayMove, myMove: mayMove && mover.name === you.seat });
  if (view.turn !== before?.turn) newTurn(before);
  fill(byId("offline"));
  if (view.notices.length) tell(view.notices.join(" "));
  draw();
}

function newTurn(before) {
  const { table, turn, seats } = state.view;
  Object.assign(state, { picked: null, odds: null, lingering: null });
  const byBot = table.sips && seats.some(({ name, bot }) => bot && name === table.player);
  state.recent = byBot ? [...state.recent, ...Object.entries(before?.table?.sips ?? {})] : [];
  if (table.removed?.length && before?.turn === turn - 1) {
    state.lingering = { ...before.table.board, ...(table.cell && { [table.cell]: table.card }) };
    later("linger", LINGER, () => change({ lingering: null }));
  }
  if (state.wantsOdds) fetchOdds();
  // A browser lets only a page that has been tapped vibrate.
  if (state.myMove && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
}

function draw() {
  const { view, you } = state;
  const atTable = Boolean(view.table) && !state.seating;
  show({
    table: atTable,
    seating: !atTable,
    undo: atTable && you.host,
    "show-odds": atTable,
    "show-seats": view.table,
  });
  byId("undo").disabled = !view.can_undo;
  byId("show-odds").setAttribute("aria-pressed", state.wantsOdds);
  byId("show-seats").setAttribute("aria-pressed", state.seating);
  document.body.classList.toggle("my-move", state.myMove);
  drawRules(state);
  drawInvitation(state);
  drawSeats(state, act);
  if (!view.table) return;
  const focused = document.activeElement;
  drawNews(state);
  drawBoard(state, pick);
  drawChoices(state, play);
  drawTotals(state);
  // When the control that had the focus is gone, the keyboard goes on from the next thing to do.
  const lost = focused !== document.body && (focused.disabled || !focused.offsetParent);
  if (atTable && lost && [focused, document.body].includes(document.activeElement)) {
    const next = document.querySelector(".card:enabled") ?? byId("whose");
    next.focus({ preventScroll: true });
  }
}

function change(changes) {
  Object.assign(state, changes);
  draw();
}

function pick(cell) {
  change({ picked: cell, lingering: null });
  document.querySelector(".move")?.focus({ preventScroll: true });
}

async function act(action) {
  fill(byId("notice"));
  return send(action).then(
    () => true,
    (error) => tell(error.message),
  );
}

function play(action) {
  // The next view can come between the two taps of a double tap, and put another button there.
  document.body.classList.add("settling");
  later("settle", DOUBLE_TAP, () => document.body.classList.remove("settling"));
  return act({ ...action, turn: state.view.turn });
}

async function fetchOdds() {
  const { turn, moves } = (await get("odds").catch((error) => tell(error.message))) ?? {};
  if (state.wantsOdds && turn === state.view.turn) {
    change({ odds: new Map(moves.map((odds) => [odds.move, odds])) });
  }
}

function tell(words) {
  fill(byId("notice"), capital(words));
  later("notice", NOTICE, () => fill(byId("notice")));
}

function later(name, delay, action) {
  clearTimeout(timers[name]);
  timers[name] = setTimeout(action, delay);
}

byId("undo").onclick = () => play({ do: "undo" });
byId("restart").onclick = async () => {
  const sure = state.view.end || confirm("This round is not over. Start another?");
  if (sure && (await play({ do: "round" }))) change({ seating: false });
};
byId("back").onclick = () => change({ seating: false });
byId("show-seats").onclick = () => change({ seating: !state.seating });
byId("show-rules").onclick = () => byId("rules").showModal();
byId("show-odds").onclick = () => {
  change({ wantsOdds: !state.wantsOdds, odds: null });
  if (state.wantsOdds) fetchOdds();
};
byId("table").onkeydown = ({ key }) => {
  if (key !== "Escape" || !state.picked) return;
  document.querySelector(".card[aria-pressed=true]")?.focus();
  change({ picked: null });
};

watch(receive, () => {
  const cause = state.view ? "" : ", or it is full";
  fill(byId("offline"), `No connection to the table${cause}. Trying again…`);
});

fetchInvitation().catch((error) => tell(error.message));
