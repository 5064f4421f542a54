// What lies on the table besides the cards: its own counters, and each player's with their roles.

import { byId, element, fill, show } from "../common/dom.js";
import { protections } from "../common/person.js";

const isShared = ([, value]) => typeof value === "number";

// The news has changed it. `player` is null for a counter of the table's own.
const isLit = ({ lit }, name, player) =>
  lit.some((each) => each.name === name && each.player === player);

export function drawCounters({ view: { table, marks } }) {
  const shared = Object.entries(table.counters ?? {}).filter(isShared);
  show({ counters: shared.length });
  fill(
    byId("counters"),
    shared.map(([name, value]) => counter("li", name, value, isLit(marks, name, null))),
  );
}

// One group of words and one of figures, or false for a player who has neither.
export function badges(seat, { table: { counters = {}, roles = {}, out = [] }, marks }) {
  const player = seat.name;
  const role = ([name, holders]) =>
    holders.includes(player) && badge("span", "role", name, isLit(marks, name, player), name);
  const words = [
    out.includes(player) && element("span", { class: "badge out" }, "out"),
    ...protections(seat),
    ...Object.entries(roles).map(role),
  ];
  const figures = Object.entries(counters)
    .filter((each) => !isShared(each))
    .map(([name, values]) => counter("span", name, values[player] ?? 0, isLit(marks, name, player)));
  const groups = [words.filter(Boolean), figures].filter((group) => group.length);
  return groups.length > 0 && groups.map((group) => element("span", { class: "badges" }, group));
}

// A new value has a new key, so that the badge lights up again.
const counter = (tag, name, value, lit) =>
  badge(tag, value ? "" : "none", `${name} ${value}`, lit, name, " ", element("strong", {}, `${value}`));

const badge = (tag, look, key, lit, ...text) =>
  element(tag, { class: `badge ${look} ${lit ? "lit" : ""}`, "data-key": key }, text);
