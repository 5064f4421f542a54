// What the host can start from: a ready file, their own, or changes that they made before.

import { sending } from "../common/controls.js";
import { element, fill } from "../common/dom.js";
import { goOnWith, kept, save, startFrom } from "./draft.js";
import { field, goTo, hasPlace, title, worded } from "./fields.js";
import { ask, textOf, tooLarge } from "./requests.js";
import { part } from "./variants.js";

const FILE = "the file";

// Gives its part of the form, `draw`, and `mistakes` for those in the text of an opened file.
export function filesForm({ files, most_bytes: most }, onChange) {
  const buttons = element("div", { class: "files" });
  const told = element("div", { class: "remarks", role: "status" });
  const picker = element("input", { type: "file", hidden: true, onchange: pick });
  const help = "Mend it here, and try again. The file on your device stays as it is.";
  const text = field(FILE, "This file has a mistake", { kind: "yaml", help }, (typed) => {
    kept.file.text = typed;
    save();
  });
  const again = element("button", { onclick: () => sending(open(kept.file)) }, "Try again");
  const drop = element("button", { onclick: () => start(() => (kept.file = null)) }, "Leave it");
  const mending = element(
    "div",
    { class: "options" },
    text.node,
    element("div", { class: "row" }, again, drop),
  );
  let mistakes = [];

  const tell = (look, ...words) =>
    fill(
      told,
      words.map((each) => element("p", { class: look }, each)),
    );

  function start(action) {
    action();
    tell();
    onChange();
  }

  async function pick() {
    const [file] = picker.files;
    if (!file) return;
    // UTF-16 takes two bytes for a letter.
    if (file.size > 2 * most) tell("mistake", tooLarge(most));
    else await textOf(file).then((text) => open({ name: file.name, text }), fail);
    // Or the same file, once mended, could not be opened again.
    picker.value = "";
  }

  const fail = (error) => tell("mistake", error.message);

  async function open(file) {
    const answer = await ask("open", { text: file.text }, most).catch(fail);
    if (!answer) return;
    const { form, warnings, mistake } = answer;
    if (mistake && !hasPlace(mistake)) return tell("mistake", worded({ cause: mistake.cause }));
    mistakes = mistake ? [mistake] : [];
    kept.file = mistake ? file : null;
    start(() => form && startFrom(file.name, form));
    if (mistake) goTo(mistake);
    else tell("warning", ...warnings.map((each) => `${file.name}: ${worded(each)}`));
  }

  function button(key, name, about, onclick, pressed = false) {
    const attributes = { "data-key": key, "aria-pressed": pressed, onclick };
    return element("button", attributes, element("b", {}, name), element("small", {}, about));
  }

  function draw() {
    const { draft, earlier, file } = kept;
    const ready = ({ name, about, form }, at) =>
      button(
        `file ${at}`,
        name,
        about,
        () => start(() => startFrom(name, form)),
        `${name === draft.from && !draft.changed}`,
      );
    const changes = ({ from, on }, at) =>
      button(`changes ${at}`, `Your changes to ${from}`, on.map(title).join(", "), () =>
        start(() => goOnWith(kept.earlier[at])),
      );
    const device = button("device", "Open a file…", "A rule file on this device.", () =>
      picker.click(),
    );
    fill(buttons, files.map(ready), device, earlier.map(changes));
    mending.hidden = !file;
    if (file) text.set(file.text);
  }

  return {
    parts: part("Start from", buttons, picker, told, mending),
    draw,
    mistakes: () => mistakes,
  };
}
