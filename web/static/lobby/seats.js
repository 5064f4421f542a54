// The seats: taking one, and what the host can do with them.

import { closeDialog, confirmed, openDialog } from "../common/dialogs.js";
import { byId, element, fill, named, patch, show } from "../common/dom.js";
import { openPerson, protections, seatsOf } from "../common/person.js";
import { agreesToDeal } from "../common/questions.js";

const FIRST_BOT = "planner";

const field = byId("name");
let seating = Promise.resolve();

export const isTyping = () => field.value.trim() !== "";

// Whether everyone in the field got a seat. A name that is refused goes back into it.
export function seatTyped(you, act) {
  const names = (you.host ? field.value.split(",") : [field.value]).filter((name) => name.trim());
  field.value = "";
  // After the names that are still on their way, so that seats keep the order of typing.
  seating = seating.then(async () => {
    for (const [at, name] of names.entries()) {
      if (await act({ do: you.host ? "join" : "sit", name })) continue;
      field.value = [...names.slice(at), field.value].filter(Boolean).join(",").trim();
      return false;
    }
    return true;
  });
  return seating;
}

export function drawSeats(state, act) {
  const { view, you, lostSeat } = state;
  const dealt = Boolean(view.table);
  const seats = seatsOf(view);
  const warnings = [...view.before_deal, ...(you.host ? view.warnings : [])];
  patch(
    byId("seats"),
    seats.map((seat) => row(seat, state, act)),
  );
  fill(byId("promised"), view.waiting.map(({ says }) => says).join(" "));
  fill(byId("name-label"), you.host ? "Name" : "Your name");
  fill(byId("waiting"), !you.host && advice(view, you, lostSeat));
  fill(
    byId("warnings"),
    warnings.map((warning) => element("li", {}, warning)),
  );
  if (you.seat && !you.host) field.value = "";
  show({
    newcomer: you.host || !you.seat,
    join: you.host,
    sit: !you.host,
    "add-bot": you.host,
    deal: you.host && !dealt,
    warnings: warnings.length,
    back: dealt,
  });
  field.oninput = () => (byId("deal").disabled = !view.seats.length && !isTyping());
  field.oninput();
  // The Enter key presses a form's first button, even a hidden one.
  byId("join").type = you.host ? "submit" : "button";

  byId("newcomer").onsubmit = (event) => {
    event.preventDefault();
    seatTyped(you, act);
  };
  byId("deal").onclick = async () =>
    (await seatTyped(you, act)) && (await agreesToDeal(state.view)) && act({ do: "deal" });
  byId("add-bot").onclick = () => {
    let number = 1;
    while (seats.some(({ name }) => name.toLowerCase() === `bot ${number}`)) number += 1;
    act({ do: "join", name: `Bot ${number}`, bot: FIRST_BOT });
  };
}

function advice({ table, seats }, you, lostSeat) {
  const old = seats.find(({ name }) => name === lostSeat);
  if (old?.bot) return ["A bot plays for ", named(lostSeat), ". The host can hand the seat back."];
  if (old?.phone) return ["Another phone has the seat of ", named(lostSeat), " now."];
  if (old) return ["The seat of ", named(lostSeat), " was freed. Take a seat to play on."];
  if (lostSeat) return "You are no longer playing. Take a seat to join again.";
  if (!table) return "The host deals when everyone is here.";
  return !you.seat && "The cards are dealt. Take a seat to join in.";
}

function rename(name, act) {
  byId("new-name").value = name;
  byId("renaming").onsubmit = async (event) => {
    event.preventDefault();
    if (await act({ do: "rename", name, to: byId("new-name").value })) closeDialog();
  };
  openDialog("rename");
}

function row(seat, state, act) {
  const [{ name, bot, phone }, { view, you }] = [seat, state];
  const mine = name === you.seat;
  const button = (label, spoken, action, question) =>
    element(
      "button",
      {
        "aria-label": spoken,
        "data-means": label,
        "data-key": `${action} ${name}`,
        onclick: async () => {
          if (!question || (await confirmed(question, label))) act({ do: action, name });
        },
      },
      label,
    );
  const kinds = element(
    "select",
    {
      "aria-label": `Who plays for ${name}`,
      "data-key": `bot ${name}`,
      onchange: async ({ target }) => {
        if (!(await act({ do: "bot", name, bot: target.value || null }))) target.value = bot ?? "";
      },
    },
    element("option", { value: "" }, "Person"),
    // A resumed game may have a bot that is no longer installed.
    [...new Set([...view.bots, bot].filter(Boolean))].map((kind) =>
      element("option", { value: kind, selected: kind === bot }, `Bot: ${kind}`),
    ),
  );
  const whole = element("bdi", { class: "name", translate: "no" }, name);
  const remove = button("Remove", `Remove ${name}`, "leave", `Remove ${name} from the table?`);
  const leave = button("Leave", "Leave the table", "leave", "Leave the table?");
  const correct = element(
    "button",
    { "aria-label": `Rename ${name}`, "data-key": `rename ${name}`, onclick: () => rename(name, act) },
    "Rename",
  );
  const protect =
    (mine || you.host) &&
    element(
      "button",
      { "aria-label": `Sober or limit: ${name}`, "data-key": `protect ${name}`, onclick: () => openPerson(name, state, act) },
      "Sober or limit",
    );
  const change = view.waiting.find((each) => each.name === name);
  const opposite = { join: "leave", leave: "join" }[change?.do];
  const says = change && element("small", { class: "promise" }, change.says);
  const note = bot ? "bot" : mine ? "you" : phone && "on a phone";
  const cancel = (mine || you.host) && button("Cancel", `Cancel: ${name}`, opposite);
  const tools = [
    !view.one_device && !you.seat && !phone && !bot && button("Sit here", `Sit here: ${name}`, "sit"),
    phone && (mine || you.host) && button("Free seat", `Free seat of ${name}`, "free"),
    !bot && protect,
    !view.table && (mine || you.host) && correct,
    you.host ? [kinds, remove] : mine && leave,
  ];
  return element(
    "li",
    { "data-key": name },
    element("span", { class: "who" }, whole, note && element("small", {}, note), protections(seat)),
    element("span", { class: "row" }, opposite ? [protect, cancel] : tools),
    says,
  );
}
