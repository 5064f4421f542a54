// Everyone's total: in seat order during a game, and as standings after it.

import { byId, element, named, patch } from "../common/dom.js";
import { capital, ordinal } from "../common/words.js";
import { abilityButtons } from "./abilities.js";
import { badges } from "./counters.js";

const CROWD = 7;

const byPlayer = (rows) => new Map(rows.map((row) => [row.player, row]));

// The seats, then whoever has left.
export const everyone = ({ seats, score }) => [
  ...new Set([
    ...seats.map(({ name }) => name),
    ...[...(score?.standings ?? []), ...(score?.evening ?? [])].map(({ player }) => player),
  ]),
];

export function drawTotals(state, open, play) {
  const { view, you } = state;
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
    const opens = seat && view.can_book && (you.host || player === you.seat);
    const spokenAs = `${player}: book ${rules.unit}`;
    const tap = { "aria-label": spokenAs, "data-key": `book ${player}`, onclick: () => open(player) };
    const name = opens ? element("button", tap, named(player)) : named(player);
    const out = Boolean(table.out?.includes(player));
    const note = whyLast || who;
    const look = end ? end.winners.includes(player) && "first" : note === "you" && "mine";
    return element(
      "li",
      { class: look || (!seat && "gone"), "data-out": out, "aria-current": player === table.next, "data-key": player },
      end && element("span", { class: "place" }, row && `${row.place}.`),
      element(
        "span",
        { class: "player" },
        name,
        [row?.team, note].map(remark),
        seat && [badges(seat, view), abilityButtons(player, state, play)],
      ),
      element("span", { class: "round" }, figures(row)),
      evening.size > 0 && overall(evening.get(player)),
    );
  }

  const team = (row) =>
    element(
      "li",
      { class: end && row.players.some((player) => end.winners.includes(player)) && "first" },
      end && element("span", { class: "place" }, `${row.place}.`),
      element("span", { class: "player" }, element("bdi", { translate: "no" }, row.team)),
      element("span", { class: "round" }, figures(row)),
      evening.size > 0 && overall(score.evening_teams.find(({ team }) => team === row.team)),
    );
  // During a round, a team keeps its row.
  const teams = end ? score.teams : [...score.teams].sort((a, b) => a.team.localeCompare(b.team));

  const badged = teams.length || seats.some((seat) => badges(seat, view));
  const looks = { over: end, crowded: players.length >= CROWD, scored, later: evening.size, badged, real: view.real_cards };
  for (const [look, on] of Object.entries(looks)) byId("table").classList.toggle(look, Boolean(on));
  const title = element("span", {}, capital(rules.unit), scored && " (score)");
  const columns = ["Round", "Evening"].map((column) => element("small", {}, column));
  patch(
    byId("totals"),
    element("h2", {}, title, evening.size > 0 && columns),
    teams.length > 0 && element("ol", { id: "teams", "aria-label": "Teams" }, teams.map(team)),
    element("ol", { id: "players", "aria-label": "Players" }, players.map(line)),
    Object.entries(score.other_units).map(otherUnit),
    (you.host || you.seat) && view.can_book && element("p", {}, tapHint(you, rules)),
  );
}

const tapHint = ({ host }, { unit }) => `Tap ${host ? "a" : "your"} name to book ${unit} or set a limit.`;

const otherUnit = ([unit, rows]) =>
  element(
    "p",
    { class: "other-unit" },
    `${capital(unit)} in other rounds: `,
    rows.map(({ player, sips }, at) => [at > 0 && ", ", named(player), ` ${sips}`]),
  );

const remark = (text) => text && element("small", {}, text);

const spoken = (text) => element("span", { class: "spoken" }, ` ${text} `);
