// Panels over the page. Safari 15 has no dialog element.
//
// Dialogs, and steps within one, are layers. Each has an entry in the browser's history, so that
// Back closes the one on top.

import { byId, fill } from "./dom.js";

const layers = []; // Each has `dismiss` and `close`, and a dialog also has its `veil`.
let rewinding = false;

const topLayer = () => layers[layers.length - 1];
const veils = () => layers.map(({ veil }) => veil).filter(Boolean);

// Gives the value of the button that closed it. Such a button has the attribute data-closes.
// `dismiss` is what that button, Back and Escape do.
export function openDialog(id, dismiss = closeDialog) {
  const veil = byId(id);
  closeFrom(veil);
  const opener = document.activeElement;
  return new Promise((resolve) => {
    const close = (answer) => {
      veil.hidden = true;
      cover();
      opener.focus({ preventScroll: true });
      resolve(answer);
    };
    layers.push({ veil, dismiss, close });
    veil.hidden = false;
    cover();
    enter();
    matchHistory();
  });
}

export const closeDialog = (answer) => closeFrom(veils().pop(), answer);

export const closeDialogs = () => closeFrom(veils()[0]);

export function openLayer(close) {
  layers.push({ dismiss: closeLayer, close });
  matchHistory();
}

export function closeLayer() {
  layers.pop()?.close();
  matchHistory();
}

// Gives "yes" or "no", or nothing if the question was left by Back or Escape.
export function answerTo(question, verb, refusal = "Cancel") {
  fill(byId("question"), question);
  fill(byId("agree"), verb);
  fill(byId("decline"), refusal);
  return openDialog("confirm");
}

export const confirmed = async (...question) => (await answerTo(...question)) === "yes";

function closeFrom(veil, answer) {
  while (veils().includes(veil)) layers.pop().close(answer);
  matchHistory();
}

function cover() {
  const open = veils();
  document.body.classList.toggle("covered", open.length > 0);
  for (const part of document.querySelectorAll("header, main, .veil")) {
    const below = open.length > 0 && !part.hidden && part !== open[open.length - 1];
    part.toggleAttribute("inert", below);
    part.setAttribute("aria-hidden", below);
  }
}

const enter = () => veils().pop().querySelector("[data-first]").focus();

const depth = () => history.state?.layers ?? 0;

// It waits for the script to end, as closing one dialog to open another needs no change.
function matchHistory() {
  queueMicrotask(() => {
    if (rewinding) return;
    rewinding = depth() > layers.length;
    if (rewinding) history.go(layers.length - depth());
    else for (let at = depth(); at < layers.length; at++) history.pushState({ layers: at + 1 }, "");
  });
}

addEventListener("popstate", () => {
  if (!rewinding && depth() < layers.length) topLayer().dismiss();
  rewinding = false;
  matchHistory();
});
// Going back only closes a dialog, and must not undo a scroll that came with closing it.
history.scrollRestoration = "manual";
// A reload has closed them all.
if (depth()) history.replaceState(null, "");

addEventListener("click", ({ target }) => {
  // A browser that translates the page wraps a button's words in elements.
  const button = target.closest("[data-closes]");
  const veil = button?.closest(".veil");
  if (veil) layers.find((layer) => layer.veil === veil)?.dismiss(button.value);
});
addEventListener("keydown", ({ key }) => key === "Escape" && topLayer()?.dismiss());
// Older browsers let the keyboard into what is inert.
addEventListener("focusin", ({ target }) => target.closest?.("[inert]") && enter());
