// The rules that the host is putting together. They last as long as the tab, through a reload too.

export const BASIC = "basic";
const STORED = `squares-rules ${location.pathname}`;

export const kept = {
  draft: null,
  earlier: [], // Changed drafts that another file has replaced.
  inForce: null, // The form of the next deal's rules, as JSON, when this screen last saw it.
  file: null, // The text of an opened file, for as long as it has a mistake.
  ...guarded(() => JSON.parse(sessionStorage.getItem(STORED))),
};

export const save = () => guarded(() => sessionStorage.setItem(STORED, JSON.stringify(kept)));

// A browser may be set to refuse storage.
function guarded(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

let variants = new Map();
let readyNames = [];

export function offer(menu) {
  variants = new Map(menu.variants.map((variant) => [variant.name, variant]));
  readyNames = menu.files.filter(({ ready }) => ready).map(({ name }) => name);
}

// The table would take changed rules for the ready ones, if they kept that name.
function touch() {
  const basic = kept.draft.texts[BASIC];
  if (!kept.draft.changed && readyNames.includes(basic.name)) basic.name += ", our way";
  kept.draft.changed = true;
}

export function startFrom(from, form) {
  const order = Object.keys(form).filter((name) => name !== BASIC);
  // `order` and `texts` keep a variant that is unticked, so that a tick brings it back as it was.
  goOnWith({
    from,
    order,
    on: [...order],
    texts: JSON.parse(JSON.stringify(form)),
    changed: false,
  });
}

export function goOnWith(draft) {
  const replaced = kept.draft?.changed ? [kept.draft] : [];
  kept.earlier = [...kept.earlier, ...replaced].filter((each) => each !== draft);
  kept.draft = draft;
}

export const isOn = (name) => name === BASIC || kept.draft.on.includes(name);

export const inOrder = () => kept.draft.order.filter((name) => isOn(name) && variants.has(name));

export const form = () => Object.fromEntries([BASIC, ...inOrder()].map((n) => [n, textsOf(n)]));

export function textsOf(name) {
  const first = ([key, option]) => [key, option.required ? option.example : option.default];
  kept.draft.texts[name] ??= Object.fromEntries(
    Object.entries(variants.get(name).options).map(first),
  );
  return kept.draft.texts[name];
}

export function write(name, key, text) {
  touch();
  textsOf(name)[key] = text;
}

export function tick(name) {
  const { draft } = kept;
  const variant = variants.get(name);
  if (isOn(name) || !variant || variant.fault) return;
  const clashes = (other) =>
    (variant.board && other.board) ||
    variant.conflicts.includes(other.name) ||
    other.conflicts.includes(name);
  inOrder()
    .filter((other) => clashes(variants.get(other)))
    .forEach(untick);
  touch();
  draft.on = [...draft.on, name];
  variant.requires.forEach(tick);
  if (!draft.order.includes(name)) draft.order.splice(placeFor(variant), 0, name);
}

export function untick(name) {
  if (!isOn(name)) return;
  touch();
  kept.draft.on = kept.draft.on.filter((each) => each !== name);
  inOrder()
    .filter((other) => variants.get(other).requires.includes(name))
    .forEach(untick);
}

// A later variant overrules an earlier one, so those that the host has to write stay last.
function placeFor(variant) {
  const { order } = kept.draft;
  const written = (each) =>
    each && !each.board && Object.values(each.options).some((o) => o.required);
  const first = order.findIndex((name) => written(variants.get(name)));
  return variant.board ? 0 : first < 0 || written(variant) ? order.length : first;
}

export function moveUp(name) {
  const { order } = kept.draft;
  const above = inOrder()[inOrder().indexOf(name) - 1];
  order.splice(order.indexOf(name), 1);
  order.splice(order.indexOf(above), 0, name);
  touch();
}
