// The sheet on which the rules are edited as the text of a file.
//
// An unseen copy of the text lies under the box and wraps as it does. That copy gives the height,
// the line numbers and the marks.

import { sending } from "../common/controls.js";
import { closeLayer } from "../common/dialogs.js";
import { element } from "../common/dom.js";
import { capital } from "../common/words.js";
import { kept, save } from "./draft.js";
import { AS_TYPED } from "./pickers.js";

// The keys that stand at the top level of a house rule.
const OUTER_KEYS = ["at", "when", "optional", "then"];

export const worded = ({ line, cause }) => (line ? `Line ${line}: ${cause}` : capital(cause));

// `take` tries the text in `kept`, and gives its mistakes if it has any.
export function textSheet(mistakes, take, redraw) {
  // The key itself is not always reported by a phone's keyboard.
  function oninput({ target: box, inputType, data }) {
    const lines = box.value.slice(0, box.selectionStart).split("\n");
    if (inputType === "insertLineBreak") indent(box, lines, indentAfter(lines.slice(0, -1)));
    else if (data === ":" || data === " ") indent(box, lines, indentFor(lines));
    kept.text = { ...kept.text, text: box.value, typed: true };
    save();
    redraw();
  }

  function draw() {
    const { text } = kept.text;
    const row = (words, at) => {
      const look = mistakes.some(({ line }) => line === at + 1) && "mistake";
      return element("div", { class: look }, element("span", {}, words || " "));
    };
    return element(
      "div",
      { class: "editor" },
      element("div", { class: "copy", "aria-hidden": true }, text.split("\n").map(row)),
      element("textarea", { ...AS_TYPED, "aria-label": "The rules as text", oninput }, text),
    );
  }

  async function submit() {
    mistakes = await take();
    if (!mistakes) return forget();
    redraw();
    document.querySelector(".editor .mistake")?.scrollIntoView({ block: "center" });
  }

  function forget() {
    closeLayer();
    kept.text = null;
    save();
    redraw();
  }

  return {
    title: kept.text.name ?? "Edit as text",
    draw,
    status: () =>
      mistakes.length
        ? mistakes.map((each) => element("p", { class: "mistake" }, worded(each)))
        : element("p", {}, "This is the whole rule file. Comments are not kept."),
    buttons: () => [
      element("button", { onclick: forget }, "Discard"),
      element("button", { class: "main wide", onclick: () => sending(submit()) }, "Take this text"),
    ],
    // Text that nobody has typed in would soon be out of date.
    leave() {
      if (!kept.text.typed) kept.text = null;
    },
  };
}

// Indents the line that has the caret, for a keyboard that has no Tab key.
function indent(box, lines, width) {
  const line = lines[lines.length - 1];
  const wanted = " ".repeat(width) + line.trimStart();
  if (wanted === line) return;
  box.setSelectionRange(box.selectionStart - line.length, box.selectionStart);
  // Unlike setting the value, this can be undone.
  document.execCommand("insertText", false, wanted);
}

const spaces = (line) => line.match(/^ */)[0].length;

// Where its text begins, after any dash.
const margin = (line) => line.match(/^ *(- +)?/)[0].length;

const opensBlock = (line) => /^[^#]*:( +[|>][-+]?)? *(#.*)?$/.test(line);

// The indentation of a new line under these lines.
function indentAfter(lines) {
  const last = lines[lines.length - 1];
  if (!last.trim()) return Math.max(0, spaces(last) - 2);
  return margin(last) + (opensBlock(last) ? 2 : 0);
}

// The indentation that the last of these lines needs, now that its first word shows what it is:
// the next item of a list, or a key of the house rule that began above.
function indentFor(lines) {
  const line = lines[lines.length - 1];
  const above = lines
    .slice(0, -1)
    .filter((each) => /^ *[^ #]/.test(each))
    .reverse();
  if (!above.length) return spaces(line);
  const [, dash, key] = line.match(/^ *(- )?(\w+):$/) ?? [];
  const rule = above.find((each) => /^ *- name:/.test(each));
  if (rule && dash && key === "name") return spaces(rule);
  if (rule && !dash && OUTER_KEYS.includes(key)) return margin(rule);
  if (line.trimStart() !== "- " || opensBlock(above[0])) return spaces(line);
  const item = above.find((each) => spaces(each) < margin(each) && spaces(each) <= spaces(line));
  return spaces(item ?? line);
}
