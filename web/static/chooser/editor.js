// A box for text that grows with it, and can mark a line.
//
// An unseen copy of the text lies under the box and wraps as it does. That copy gives the height,
// the line numbers and the marks.

import { element, fill } from "../common/dom.js";

export const AS_TYPED = {
  autocapitalize: "none",
  autocomplete: "off",
  autocorrect: "off",
  spellcheck: "false",
};

export function editor(attributes, onInput) {
  const box = element("textarea", { rows: 1, ...AS_TYPED, ...attributes });
  const copy = element("div", { class: "copy", "aria-hidden": true });
  const node = element("div", { class: "editor" }, copy, box);
  let marks = new Map();

  function draw() {
    const lines = (box.value || box.placeholder).split("\n");
    const line = (text, at) =>
      element("div", { class: marks.get(at + 1) ?? false }, element("span", {}, text || " "));
    fill(copy, lines.map(line));
    node.classList.toggle("numbered", lines.length > 1);
  }

  box.oninput = () => {
    draw();
    onInput(box.value);
  };
  box.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    const line = box.value.slice(0, box.selectionStart).split("\n").pop();
    const indent = " ".repeat(line.match(/^ *(- +)?/)[0].length);
    // Unlike setting the value, this can be undone.
    if (document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
  };

  return {
    node,
    input: box,
    set(text) {
      if (box.value !== text) box.value = text;
      draw();
    },
    mark(lines) {
      marks = lines;
      draw();
    },
    goTo(line) {
      const end = box.value.split("\n").slice(0, line).join("\n").length;
      box.setSelectionRange(end, end);
      copy.children[line - 1]?.scrollIntoView({ block: "center" });
    },
  };
}
