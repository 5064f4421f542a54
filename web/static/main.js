// What this screen knows, and what it does with a tap or a new view.

import { drawNextRules } from "./chooser/next.js";
import { sending } from "./common/controls.js";
import { closeDialogs, openDialog } from "./common/dialogs.js";
import { byId, fill, show, shrinkToFit } from "./common/dom.js";
import { fitNames } from "./common/names.js";
import { clearNotice, complain, tell } from "./common/notices.js";
import { drawPerson, openPerson } from "./common/person.js";
import { get, send, watch } from "./common/server.js";
import { drawInvitation, fetchInvitation } from "./lobby/invitation.js";
import { drawPrimer } from "./lobby/primer.js";
import { drawRules } from "./lobby/rules.js";
import { drawSeats, isTyping, seatTyped } from "./lobby/seats.js";
import { drawOwnAbilities } from "./table/abilities.js";
import { drawBoard } from "./table/board.js";
import { drawChoices, fitChoices } from "./table/choices.js";
import { drawCounters } from "./table/counters.js";
import { openLog, refreshLog } from "./table/log.js";
import { drawNews, fitNews } from "./table/news.js";
import { drawPinned } from "./table/pinned.js";
import { drawTools } from "./table/tools.js";
import { drawTotals, everyone } from "./table/totals.js";

const LINGER = 1900;
const television = matchMedia("(min-aspect-ratio: 5/4) and (min-height: 500px)");

const state = {
  you: null,
  view: null,
  said: null, // The sentences of the view, with "you" for whoever sits here.
  line: "new", // Then "live", "lost" or "closed".
  mayMove: false,
  myMove: false,
  seating: false, // Whether the seats are shown although the cards are dealt.
  lostSeat: null, // The name under which this screen played until its seat was freed.
  picked: null, // A cell, or a discarded card that is to be corrected.
  fixing: false, // Whether the host is correcting a real card.
  wantsOdds: false,
  odds: null,
  lingering: null, // The board with a removed group still on it, so that people can count it.
};
const timers = {};

function receive({ you, view }) {
  const before = { ...state };
  const mover = view.seats.find(({ name }) => name === view.table?.next);
  const byHand = Boolean(mover) && !mover.bot;
  const myMove = byHand && mover.name === you.seat;
  const mayMove = myMove || (you.host && (byHand || Boolean(view.asking)));
  Object.assign(state, { you, view, said: you.said ?? view.said, mayMove, myMove });
  followSeat(before);
  if (view.step !== before.view?.step) newStep(before.view);
  if (view.table && view.turn !== before.view?.turn) refresh();
  if (state.line !== "live" && !view.one_device) fetchInvitation().catch(complain);
  // A complaint about the line is out of date once the table is back.
  if (before.view && state.line !== "live") clearNotice();
  drawLine("live");
  if (view.notices.length) tell(view.notices.join(" "));
  draw();
  const dealt = view.round !== before.view?.round && !state.seating;
  if (dealt || (before.seating && !state.seating)) scrollTo(0, 0);
}

// Nobody becomes a watcher unawares: who has no seat is shown the seats.
function followSeat(before) {
  const { you } = state;
  const [had, guest] = [before.you?.seat, !you.host && !you.seat];
  if (you.seat && !had) Object.assign(state, { seating: false, lostSeat: null });
  else if (guest && had) Object.assign(state, { seating: true, lostSeat: had });
  else if (!before.view?.table) {
    const wantsSeat = guest && (!television.matches || state.lostSeat !== null);
    state.seating = wantsSeat || isTyping();
  }
}

// A booking or a newcomer makes no new step, and so leaves a card picked.
function newStep(before) {
  const { table, marks, real_cards } = state.view;
  Object.assign(state, { odds: null, lingering: null, picked: null, fixing: false });
  if (!table) return;
  if (table.removed?.length && !real_cards && before?.marks?.moves === marks.moves - 1) {
    state.lingering = { ...before.table.board, ...(table.cell && { [table.cell]: table.card }) };
    later("linger", LINGER, () => change({ lingering: null }));
  }
  // A browser lets only a page that has been tapped vibrate.
  if (state.myMove && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
}

function refresh() {
  if (state.wantsOdds) fetchOdds();
  refreshLog().catch(complain);
}

function drawLine(line) {
  state.line = line;
  const cause = state.view ? "" : ", or it is full";
  fill(byId("offline"), line === "lost" && `No connection to the table${cause}. Trying again…`);
  document.body.dataset.line = line;
  show({ closed: line === "closed" });
  if (line === "closed") closeDialogs();
}

function draw() {
  const { view, you } = state;
  const atTable = Boolean(view.table) && !state.seating;
  show({
    table: atTable,
    seating: !atTable,
    undo: atTable && you.host,
    "show-odds": atTable,
    "show-log": atTable,
    "show-rules": true,
    "show-seats": view.table,
    watching: !you.host && !you.seat && (!television.matches || state.lostSeat),
  });
  byId("show-odds").setAttribute("aria-pressed", state.wantsOdds);
  byId("show-seats").setAttribute("aria-pressed", state.seating);
  document.body.classList.toggle("my-move", state.myMove);
  document.body.classList.toggle("away", !atTable);
  fitNames(everyone(view), television.matches ? 24 : 16);
  drawRules(state, complain);
  drawPrimer(state);
  drawNextRules(state, complain);
  drawInvitation(state);
  drawSeats(state, act);
  drawPerson(state);
  if (!view.table) return;
  const focused = document.activeElement;
  drawNews(state);
  drawChoices(state, play);
  drawTools(state, play, change);
  drawTotals(state, (player) => openPerson(player, state, act, true), play);
  drawOwnAbilities(state, play);
  drawPinned(state, act);
  drawCounters(state);
  fitChoices();
  fitNews();
  shrinkToFit(byId("pinned"));
  shrinkToFit(byId("totals"));
  drawBoard(state, pick);
  // When the control that had the focus is gone, the keyboard goes on from the next thing to do.
  const lost = focused !== document.body && (focused.disabled || !focused.offsetParent);
  if (atTable && lost && [focused, document.body].includes(document.activeElement)) {
    const next = document.querySelector(".card:enabled, #picker:not([hidden]) :enabled") ?? byId("whose");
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

// Whether it was done. If not, the page says why.
function act(action) {
  clearNotice();
  return sending(send(action)).then(() => true, complain);
}

const play = (action) => act({ ...action, turn: state.view.turn });

export function showTable() {
  change({ seating: false });
  scrollTo(0, 0);
}

async function toTable() {
  if (await seatTyped(state.you, act)) showTable();
}

async function fetchOdds() {
  const { turn, moves } = (await get("odds").catch(complain)) ?? {};
  if (state.wantsOdds && turn === state.view.turn) {
    change({ odds: new Map(moves.map((odds) => [odds.move, odds])) });
  }
}

function later(name, delay, action) {
  clearTimeout(timers[name]);
  timers[name] = setTimeout(action, delay);
}

byId("back").onclick = toTable;
byId("show-seats").onclick = () => (state.seating ? toTable() : change({ seating: true }));
byId("find-seat").onclick = () => change({ seating: true });
byId("your-move").onclick = () => {
  closeDialogs();
  showTable();
};
byId("show-log").onclick = () => openLog().catch(complain);
byId("show-rules").onclick = () => openDialog("rules");
byId("show-odds").onclick = () => {
  change({ wantsOdds: !state.wantsOdds, odds: null });
  if (state.wantsOdds) fetchOdds();
};
byId("table").onkeydown = ({ key }) => {
  if (key !== "Escape" || !state.picked) return;
  document.querySelector(".card[aria-pressed=true]")?.focus();
  change({ picked: null });
};
addEventListener("resize", () => state.view && draw());

watch(receive, drawLine);
