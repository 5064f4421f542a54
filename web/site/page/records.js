// Moving a record between the page and this device's files.

import { download } from "../static/chooser/requests.js";

const MAX_BYTES = 64000000;

export function downloadRecord(text, time = Date.now()) {
  const offset = new Date(time).getTimezoneOffset() * 60000;
  const day = new Date(time - offset).toISOString().slice(0, 10);
  download(`squares-${day}.jsonl`, text);
}

export async function readRecord(file) {
  if (file.size > MAX_BYTES) throw new Error("The site opens records of at most 64 MB.");
  return { name: file.name, text: await file.text() };
}
