// The seats: taking one, and what the host can do with them.

import { byId, element, fill, named, show } from "./dom.js";

export function drawSeats({ view, you }, act) {
  const dealt = Boolean(view.table);
  fill(
    byId("seats"),
    view.seats.map((seat) => row(seat, view, you, act)),
  );
  fill(byId("name-label"), you.host ? "Name" : "Your name");
  fill(byId("waiting"), !dealt && !you.host && "The host deals when everyone is here.");
  show({
    newcomer: you.host || !you.seat,
    join: you.host,
    sit: !you.host,
    "add-bot": you.host,
    deal: you.host && !dealt,
    restart: you.host && dealt,
    back: dealt,
  });
  byId("deal").disabled = !view.seats.length;
  // The Enter key presses a form's first button, even a hidden one.
  byId("join").type = you.host ? "submit" : "button";

  // Whether everyone in the field got a seat. A name that is refused goes back into it.
  async function seatTyped() {
    const field = byId("name");
    const names = you.host ? field.value.split(",").filter((name) => name.trim()) : [field.value];
    field.value = "";
    for (const [at, name] of names.entries()) {
      if (await act({ do: you.host ? "join" : "sit", name })) continue;
      field.value ||= names.slice(at).join(",");
      return false;
    }
    return true;
  }
  byId("newcomer").onsubmit = (event) => {
    event.preventDefault();
    seatTyped();
  };
  byId("deal").onclick = async () => (await seatTyped()) && act({ do: "deal" });
  byId("add-bot").onclick = () => {
    let number = 1;
    while (view.seats.some(({ name }) => name.toLowerCase() === `bot ${number}`)) number += 1;
    act({ do: "join", name: `Bot ${number}`, bot: view.bots.at(-1) });
  };
}

function row({ name, bot, phone }, view, you, act) {
  const mine = name === you.seat;
  const button = (label, spoken, action) =>
    element(
      "button",
      {
        "aria-label": spoken,
        "data-key": `${action} ${name}`,
        onclick: () => act({ do: action, name }),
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
    view.bots.map((kind) =>
      element("option", { value: kind, selected: kind === bot }, `Bot: ${kind}`),
    ),
  );
  const note = bot ? "bot" : mine ? "you" : phone && "on a phone";
  return element(
    "li",
    {},
    element("span", { class: "who" }, named(name), note && element("small", {}, note)),
    element(
      "span",
      { class: "row" },
      !you.seat && !phone && !bot && button("Sit here", `Sit here: ${name}`, "sit"),
      phone && (mine || you.host) && button("Free seat", `Free seat of ${name}`, "free"),
      you.host && [kinds, button("Remove", `Remove ${name}`, "leave")],
    ),
  );
}
