// What has just happened, what came before it, and this phone's own last bill.

import { openDialog } from "../common/dialogs.js";
import { byId, element, fill, show, shrinkToFit } from "../common/dom.js";
import { paragraph, words } from "../common/sentences.js";

const SMALLEST = 0.65;

const news = byId("news");
let drawnFor = null;

export function drawNews({ view, said, you, mayMove }) {
  // While someone is making a move, a booking or a newcomer must not push the board down.
  const [story, now] = [news.parentElement, `${view.step} ${innerWidth}`];
  const steady = mayMove && now === drawnFor && story.offsetHeight > 0;
  story.style.setProperty("--held", steady ? `${story.offsetHeight}px` : "auto");
  drawnFor = now;

  news.classList.toggle("billed", said.news.some(([role]) => role === "bill"));
  news.classList.toggle("explained", said.why.length > 0);
  fill(news, said.news.map(item));
  fill(byId("recent"), said.recent.map(logLine));
  fill(byId("own-bill"), you.bill && [element("small", {}, "Your last bill "), words(you.bill[1])]);
  show({ "show-why": said.why.length });
  // The sums stay as they were opened, so that the next move does not take them from a reader.
  byId("show-why").onclick = news.onclick = () => {
    if (said.why.length === 0 && !news.hasAttribute("data-more")) return;
    fill(byId("why-news"), said.news.map(paragraph));
    fill(byId("why-lines"), said.why.map(logLine));
    openDialog("why");
  };
}

// The earlier moves give way before the last one gets smaller.
export function fitNews() {
  const lines = [...byId("recent").children];
  news.style.setProperty("--scale", 1);
  for (const line of lines) line.hidden = false;
  for (const line of lines.reverse()) line.hidden = news.scrollHeight > news.clientHeight + 1;
  shrinkToFit(news, SMALLEST);
  // Who drinks comes last, and matters most.
  news.scrollTop = news.scrollHeight;
}

// A bill that names many people cannot be as large as one that names one.
function item(sentence) {
  const line = paragraph(sentence);
  line.classList.toggle("crowd", line.querySelectorAll(".name").length > 2);
  return line;
}

export const logLine = ([, parts]) => element("li", {}, words(parts));
