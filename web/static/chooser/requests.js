// Asking the server about rules, and moving rule files between the page and this device.

import { post } from "../common/server.js";

const RETRY = 2000;

function tooLarge(most) {
  const mistake = { cause: `The page takes rules of at most ${most / 1000} kB.` };
  return { mistake, mistakes: [mistake] };
}

// A server that refuses a body halfway looks to a browser like a broken line.
export async function ask(route, body, most) {
  if (new Blob([JSON.stringify(body)]).size > most) return tooLarge(most);
  return post(`rules/${route}`, body);
}

// Gives a function to call with each new question. One is under way at a time, those that are
// overtaken meanwhile are never asked, and only the answer to the last is told.
export function latestOnly(asking, onAnswer, onFailure) {
  let [latest, busy] = [null, false];
  async function work() {
    if (busy || !latest) return;
    const question = latest;
    busy = true;
    try {
      const answer = await asking(question);
      if (question === latest) {
        latest = null;
        onAnswer(answer, question);
      }
    } catch (error) {
      onFailure(error);
      const refused = error.refused;
      if (!refused) await new Promise((resolve) => setTimeout(resolve, RETRY));
      else if (question === latest) latest = null;
    }
    busy = false;
    work();
  }
  return (question) => {
    latest = question;
    work();
  };
}

// Gives the `text` as Squares reads it from a file on the computer and perhaps a `note` about its
// encoding, or else a `mistake`.
export async function textOf(file, most) {
  // UTF-16 takes two bytes for a letter.
  if (file.size > 2 * most) return tooLarge(most);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return post("rules/decode", { data });
}

let offered = null;

export function download(name, text) {
  if (offered) URL.revokeObjectURL(offered);
  // Phones add ".txt" to the name of plain text.
  offered = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: offered, download: name }).click();
}
