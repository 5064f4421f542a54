// Panels over the page. Safari 15 has no dialog element.

import { byId, fill } from "./dom.js";

let current = null;

// Gives the value of the button that closed it. Such a button has the attribute data-closes.
export function openDialog(id) {
  closeDialog();
  return new Promise((resolve) => {
    current = { veil: byId(id), opener: document.activeElement, resolve };
    cover(true);
    enter();
  });
}

export function closeDialog(answer) {
  if (!current) return;
  const { opener, resolve } = current;
  cover(false);
  current = null;
  opener.focus({ preventScroll: true });
  resolve(answer);
}

export async function confirmed(question, verb) {
  fill(byId("question"), question);
  fill(byId("agree"), verb);
  return (await openDialog("confirm")) === "yes";
}

function cover(covered) {
  current.veil.hidden = !covered;
  document.body.classList.toggle("covered", covered);
  for (const part of document.querySelectorAll("header, main")) {
    part.toggleAttribute("inert", covered);
    part.setAttribute("aria-hidden", covered);
  }
}

const enter = () => current.veil.querySelector("[data-first]").focus();

addEventListener("click", ({ target }) => {
  if (target.matches("[data-closes]")) closeDialog(target.value);
});
addEventListener("keydown", ({ key }) => key === "Escape" && closeDialog());
// Older browsers let the keyboard into what is inert.
addEventListener("focusin", ({ target }) => target.closest?.("[inert]") && enter());
