// The line to the server: views come down it, and actions go up.

const SILENCE = 25000;
const RETRY = 1000;

export function watch(onMessage, onLost) {
  let stream, timer;

  function open() {
    stream?.close();
    clearTimeout(timer);
    // A hidden tab gives up its line: a browser has only six for one server.
    if (document.hidden) return;
    stream = new EventSource("stream");
    reopenIn(SILENCE);
    stream.addEventListener("beat", () => reopenIn(SILENCE));
    stream.onmessage = (message) => {
      reopenIn(SILENCE);
      onMessage(JSON.parse(message.data));
    };
    stream.onerror = () => {
      stream.close();
      reopenIn(RETRY);
      onLost();
    };
  }

  function reopenIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(open, delay);
  }

  document.addEventListener("visibilitychange", open);
  addEventListener("online", open);
  open();
}

export const get = async (route) => (await request(route)).json();

export const send = (action) =>
  request("act", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(action),
  });

async function request(route, options) {
  const signal = AbortSignal.timeout?.(SILENCE);
  const response = await fetch(route, { ...options, signal }).catch(() => {
    throw new Error("The table cannot be reached. Try again in a moment.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}
