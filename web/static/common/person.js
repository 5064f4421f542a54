// The panel for one person: booking sips by hand, being sober, and a limit of their own.

import { closeDialog, openDialog } from "./dialogs.js";
import { byId, element, fill, patch, show } from "./dom.js";
import { capital } from "./words.js";

const [amount, reason, limit] = ["booked", "booked-for", "own-limit"].map(byId);
let person = null;

// Who has a seat, or gets one when this turn ends.
export const seatsOf = ({ seats, waiting }) => [
  ...seats,
  ...waiting.filter((change) => change.do === "join"),
];

const seatOf = (view) => seatsOf(view).find(({ name }) => name === person);

export const protections = (seat) =>
  [
    seat.sober && element("span", { class: "badge sober" }, "sober"),
    Number.isInteger(seat.limit) && element("span", { class: "badge limit" }, `limit ${seat.limit}`),
  ].filter(Boolean);

// With `booking`, sips can be booked too.
export function openPerson(name, state, act, booking) {
  async function send(action) {
    if (!(await act({ ...action, name }))) return;
    close();
    // On a phone the names lie below the table, and the bill is told above it.
    if (action.do === "drink") scrollTo(0, 0);
  }
  const onSubmit = (form, action) => {
    byId(form).onsubmit = (event) => {
      event.preventDefault();
      send(action());
    };
  };
  person = name;
  byId("booking").reset();
  limit.value = seatOf(state.view).limit ?? "";
  onSubmit("booking", () => ({ do: "drink", sips: amount.valueAsNumber, reason: reason.value }));
  onSubmit("limiting", () => ({ do: "limit", limit: limit.valueAsNumber }));
  byId("no-limit").onclick = () => send({ do: "limit", limit: null });
  byId("sober").onclick = () => send({ do: "sober", sober: !seatOf(state.view).sober });
  show({ booking });
  openDialog("person");
  drawPerson(state);
}

const close = () => byId("person").hidden || closeDialog();

export function drawPerson({ view }) {
  if (byId("person").hidden) return;
  const seat = seatOf(view);
  if (!seat) return close();
  const offer = (law) =>
    element("button", { type: "button", "data-key": law, onclick: () => (reason.value = law) }, law);
  fill(byId("person-name"), element("bdi", { class: "name", translate: "no" }, person));
  fill(byId("booked-label"), `${capital(view.rules.unit)} to book`);
  patch(byId("booked-laws"), view.laws.map(offer));
  fill(byId("limit-label"), `Most ${view.rules.unit} this evening`);
  fill(byId("sober"), seat.sober ? "No longer sober" : "Make sober");
  // Someone else may change it just as a finger comes down.
  byId("sober").dataset.means = Boolean(seat.sober);
  show({ "no-limit": Number.isInteger(seat.limit) });
}

byId("fewer").onclick = () => amount.stepDown();
byId("more").onclick = () => amount.stepUp();
