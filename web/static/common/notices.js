// A line over the page that goes by itself.

import { byId, fill } from "./dom.js";
import { capital } from "./words.js";

const NOTICE = 7000;

let timer;

export function tell(words) {
  fill(byId("notice"), capital(words));
  clearTimeout(timer);
  timer = setTimeout(clearNotice, NOTICE);
}

export const complain = (error) => tell(error.message);

export const clearNotice = () => fill(byId("notice"));
