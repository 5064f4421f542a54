// One act is one action. This watches every control on the page, so none needs code of its own.
//
// A control is deaf for a moment after it appears, changes its data-means, or moves to where
// another was, as a tap was then meant for what was there before. One that sent something is deaf
// until a moment after the answer.

const CONTROLS = "button, select, [type=checkbox], [type=radio]";
const NUDGE = 8; // Pixels by which a control can shift and still be the one under a finger.
const NOT_READY = 1200; // How long a tap that came too early is shown.

let places = new Map();
let used = null; // The control behind whatever is sent next.
let pressedEarly = null;
let notReady; // The timer that ends that.
const holds = new WeakMap();

// Shows the control that was just used as sent, for as long as `answer` takes.
export function sending(answer) {
  const control = used;
  if (!control) return answer;
  control.setAttribute("aria-busy", true);
  const release = hold(control);
  return answer.finally(() => {
    control.removeAttribute("aria-busy");
    setTimeout(release, moment());
  });
}

const moment = () => parseFloat(getComputedStyle(document.body).getPropertyValue("--moment"));

function hold(control) {
  const count = (step) => {
    holds.set(control, (holds.get(control) ?? 0) + step);
    if (holds.get(control)) control.setAttribute("aria-disabled", true);
    else control.removeAttribute("aria-disabled");
  };
  count(1);
  return () => count(-1);
}

function measure() {
  const usable = (control) =>
    !control.disabled && control.getClientRects().length > 0 && !control.closest("[inert]");
  const controls = [...document.querySelectorAll(CONTROLS)].filter(usable);
  places = new Map(controls.map((control) => [control, placeOf(control)]));
}

// `box` is on the screen. `x` and `y` are in the page, and stay the same when that is scrolled.
function placeOf(control) {
  const place = { box: control.getBoundingClientRect(), means: control.dataset.means, x: 0, y: 0 };
  for (let node = control; node; node = node.offsetParent) {
    place.x += node.offsetLeft;
    place.y += node.offsetTop;
  }
  return place;
}

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) > NUDGE;

const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > NUDGE &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > NUDGE;

function hasChanged(now, was, before) {
  if (!was || was.means !== now.means) return true;
  const moved = apart(now, was) && apart(now.box, was.box);
  return moved && [...before.values()].some((other) => other !== was && overlap(other.box, now.box));
}

function holdWhatChanged() {
  const before = places;
  measure();
  const wait = moment();
  for (const [control, now] of places) {
    if (hasChanged(now, before.get(control), before)) setTimeout(hold(control), wait);
  }
}

function showNotReady(control) {
  // One that is being sent shows that already.
  if (control.hasAttribute("aria-busy")) return;
  const note = document.getElementById("not-ready");
  const { top } = control.getBoundingClientRect();
  const end = () => {
    note.textContent = "";
    document.querySelector("[data-early]")?.removeAttribute("data-early");
  };
  end();
  note.textContent = "Not ready yet. Look, and tap again.";
  note.style.top = `${Math.max(top - note.offsetHeight - NUDGE, 0)}px`;
  control.setAttribute("data-early", "");
  clearTimeout(notReady);
  notReady = setTimeout(end, NOT_READY);
}

function listen(type, ignores) {
  const filter = (event) => {
    const control = event.target.closest?.(CONTROLS);
    if (!ignores(event, control, holds.get(control) > 0)) return;
    event.preventDefault();
    event.stopPropagation();
    if (control && !event.repeat) showNotReady(control);
  };
  addEventListener(type, filter, true);
}

listen("pointerdown", (event, control, deaf) => {
  pressedEarly = deaf ? control : null;
});
// A list opens on the press.
listen("mousedown", (event, control, deaf) => deaf);
listen("keydown", ({ key, repeat, target }, control, deaf) => {
  const presses = key === "Enter" ? !target.matches("textarea") : key === " " && control;
  const chooses = control?.matches("select") && key !== "Tab" && key !== "Escape";
  return (presses && (repeat || deaf)) || (chooses && deaf);
});
listen("click", ({ detail }, control, deaf) => {
  if (!control) return false;
  // Enter in a field clicks its form's button, but sends what was typed and so is a new act.
  const typed = !detail && control.form && document.activeElement.matches("input");
  if (!typed && (deaf || (detail && control === pressedEarly))) return true;
  // The answer to a question sends on behalf of the control that asked.
  if (!control.closest("[role=alertdialog]")) used = control;
});
listen("change", (event, control) => {
  used = control;
});

addEventListener("scroll", measure, true);
new MutationObserver(holdWhatChanged).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["class", "data-means", "disabled", "hidden", "inert", "style"],
});
holdWhatChanged();
