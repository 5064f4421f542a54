// Numbers and lists as people say them.

export const percent = (chance) => `${Math.round(chance * 100)}%`;

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const listed = (items) =>
  items.flatMap((item, at) => [at === 0 ? "" : at === items.length - 1 ? " and " : ", ", item]);

const ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });

export const ordinal = (place) => `${place}${ENDINGS[ordinals.select(place)]}`;
