// Everyone's total: in seat order during a game, and as standings after it.

import { byId, element, fill, named } from "../common/dom.js";
import { capital, ordinal } from "../common/words.js";

const CROWD = 7;

const byPlayer = (rows) => new Map(rows.map((row) => [row.player, row]));

// The seats, then whoever has left.
export const everyone = ({ seats, score }) => [
  ...new Set([
    ...seats.map(({ name }) => name),
    ...[...(score?.standings ?? []), ...(score?.evening ?? [])].map(({ player }) => player),
  ]),
];

export function drawTotals({ view, you }) {
  const { table, end, score, rules, seats } = view;
  const [round, evening] = [byPlayer(score.standings), byPlayer(score.evening)];
  const players = [...new Set([...(end ? round.keys() : []), ...everyone(view)])];
  const scored = [...round.values(), ...evening.values()].some((row) => row.score !== row.sips);

  const figures = (row) => [
    element("b", {}, `${row?.sips ?? "–"}`),
    scored && row && element("span", { class: "score" }, spoken("score"), `(${row.score})`),
  ];
  const overall = (row) =>
    element(
      "span",
      { class: "evening" },
      spoken("in the evening"),
      row && figures(row),
      end && row && element("small", {}, ordinal(row.place)),
    );

  function line(player) {
    const [seat, row] = [seats.find(({ name }) => name === player), round.get(player)];
    const who = !seat ? "left" : seat.bot ? "bot" : player === you.seat && "you";
    const whyLast = end && seat && (row?.why_last ?? evening.get(player)?.why_last);
    const note = whyLast || who;
    const look = end ? end.winners.includes(player) && "first" : note === "you" && "mine";
    return element(
      "li",
      { class: look || (!seat && "gone"), "aria-current": player === table.next },
      end && element("span", { class: "place" }, row && `${row.place}.`),
      element("span", { class: "player" }, named(player), [row?.team, note].map(remark)),
      element("span", { class: "round" }, figures(row)),
      evening.size > 0 && overall(evening.get(player)),
    );
  }

  const looks = { over: end, crowded: players.length >= CROWD, scored, later: evening.size };
  for (const [look, on] of Object.entries(looks)) byId("table").classList.toggle(look, Boolean(on));
  const title = element("span", {}, capital(rules.unit), scored && " (score)");
  const columns = ["Round", "Evening"].map((column) => element("small", {}, column));
  fill(
    byId("totals"),
    element("h2", {}, title, evening.size > 0 && columns),
    element("ol", {}, players.map(line)),
  );
}

const remark = (text) => text && element("small", {}, text);

const spoken = (text) => element("span", { class: "spoken" }, ` ${text} `);
