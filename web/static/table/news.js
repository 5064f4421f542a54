// What has just happened: the guess, who drinks, and why.

import { chip } from "../common/cards.js";
import { byId, element, fill, named } from "../common/dom.js";
import { amount, listed } from "../common/words.js";

export function drawNews({ view, recent }) {
  const sums = new Map();
  for (const [player, sips] of recent) sums.set(player, (sums.get(player) ?? 0) + sips);
  const parts = [...sums].map(([player, sips]) => [named(player), ` ${amount(view.rules, sips)}`]);
  const earlier = sums.size > 0 && element("p", { class: "quiet" }, "Before that: ", listed(parts));
  fill(byId("news"), news(view), earlier);
}

function news({ table, rules, round }) {
  const player = table.player && named(table.player);
  switch (table.event) {
    case "turn": {
      const verdict = `${table.correct ? "Right" : "Wrong"}${table.tie ? ": a tie" : ""}!`;
      const drinks = bills(table, rules);
      const tone = table.correct ? "right" : "wrong";
      return element(
        "div",
        { class: "outcome" },
        line(
          player,
          ` said ${table.guess} `,
          chip(table.card),
          " ",
          drinks.length > 0 && element("b", { class: tone }, verdict),
        ),
        drinks.length ? drinks : headline(element("span", { class: tone }, verdict)),
        cleared(table),
      );
    }
    case "decision": {
      const drawn = table.drawn.length > 0 && [" and drew ", table.drawn.map(chip)];
      const drinks = bills(table, rules);
      return [
        (drinks.length ? line : headline)(player, ` chose ${table.choice}`, drawn),
        drinks,
        cleared(table),
      ];
    }
    case "undo":
      return [headline("Taken back"), line(listed(table.undone))];
    case "join":
    case "leave":
      return headline(player, ` ${table.event}s`);
    case "bot":
      return headline(table.bot ? "A bot plays for " : "No bot plays for ", player);
    default:
      return [headline(`Round ${round}`), line(rules.name)];
  }
}

// People with the same bill share a line, and the largest group comes last.
function bills(table, rules) {
  const alike = new Map();
  const payers = new Set(table.why.map(({ player }) => player));
  for (const player of payers) {
    const why = reasons(table.why.filter((charge) => charge.player === player));
    const total = table.sips[player] ?? 0;
    const key = `${total} ${why}`;
    alike.set(key, { why, total, players: [...(alike.get(key)?.players ?? []), player] });
  }
  const groups = [...alike.values()].sort((a, b) => a.players.length - b.players.length);
  return groups.map(({ why, total, players }, at) => {
    const rest =
      players.length > 1 && payers.size === table.players.length && at === groups.length - 1;
    const who = rest ? (at ? "Everyone else" : "Everyone") : listed(players.map(named));
    const verb =
      (rules.unit === "sips" ? "drink" : "take") + (rest || players.length === 1 ? "s" : "");
    const sips = element("span", { class: "sips" }, amount(rules, total));
    return element("div", { class: "bill" }, headline(who, ` ${verb} `, sips), line(why));
  });
}

function reasons(charges) {
  if (charges.length === 1) return `for ${charges[0].reason}`;
  const part = ({ amount: n, reason }) =>
    n > 0 ? `${n} for ${reason}` : `${-n} off for ${reason}`;
  return charges.map(part).join(", ");
}

function cleared({ removed, shuffled }) {
  const words = [
    removed.length > 0 && `Removed: ${removed.join(" ")}. `,
    shuffled && "Reshuffled.",
  ];
  return words.some(Boolean) && element("p", { class: "quiet" }, words);
}

const headline = (...words) => element("p", { class: "headline" }, words);

const line = (...words) => element("p", {}, words);
