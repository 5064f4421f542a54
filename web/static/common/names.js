// Long names are cut, but never so that one could be taken for another.

let labels = new Map();

export const short = (name) => labels.get(name) ?? name;

export function fitNames(names, room) {
  labels = new Map(names.map((name) => [name, cut(name, names, room)]));
}

function cut(name, names, room) {
  const letters = [...name];
  if (letters.length <= room) return name;
  const others = names.filter((other) => other !== name).map((other) => other.toLowerCase());
  const alone = ([head, tail]) =>
    !others.some((each) => each.startsWith(head.toLowerCase()) && each.endsWith(tail.toLowerCase()));
  const ends = (tail) =>
    [letters.slice(0, room - 1 - tail), letters.slice(letters.length - tail)].map((part) =>
      part.join("").trim(),
    );
  // The beginning alone if that will do, then with the last words, then with the last letters.
  const words = letters.flatMap((letter, at) => (letter === " " ? letters.length - at - 1 : []));
  const tails = [0, ...words.filter((tail) => tail <= room - 5).reverse(), room >> 1];
  // Names that differ only in the middle are shown from the last word that tells them apart.
  const middle = words
    .map((tail) => letters.slice(-tail).slice(0, room - 2).join("").trim())
    .filter((part) => !others.some((each) => each.includes(part.toLowerCase())))
    .pop();
  return tails.map(ends).find(alone)?.join("…") ?? (middle ? `…${middle}…` : name);
}
