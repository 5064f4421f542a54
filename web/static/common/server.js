// The line to the server: views come down it, and actions go up. Only this file knows of HTTP, and
// the site puts its own transport in its place. An error is `refused` if asking again is no use.

const SILENCE = 5000; // More than two of the server's beats.
const RETRY = { lost: 1000, closed: 3000 };
const BACKLOG = 1000; // For the views that were held up behind a beat.
const PATIENCE = { probe: 2000, send: 10000, get: 25000 };

let waiting = []; // For the next view or beat, or the loss of the line.
const unshown = new Map(); // By an action's id, what to call when a view has its result.

// `onLost` gets "lost" while nothing answers, and "closed" while another game does. It keeps trying
// then too, as the host may yet resume this one.
export function watch(onMessage, onLost) {
  let stream, timer;

  function open() {
    stream?.close();
    clearTimeout(timer);
    // A hidden tab gives up its line: a browser has only six for one server.
    if (document.hidden) return;
    const line = (stream = new EventSource("stream"));
    alive();
    line.addEventListener("beat", () => {
      alive();
      stopWaiting();
    });
    line.onmessage = (message) => {
      alive();
      const { you, view } = JSON.parse(message.data);
      onMessage({ you, view });
      for (const id of view.done) unshown.get(id)?.();
      stopWaiting();
    };
    line.onerror = async () => {
      line.close();
      clearTimeout(timer);
      // A stream does not say why it failed.
      const refused = await request("static/icon.svg", PATIENCE.probe, { method: "HEAD" }).then(
        () => false,
        ({ status }) => status === 403,
      );
      if (line === stream) lose(refused ? "closed" : "lost");
    };
  }

  function alive() {
    clearTimeout(timer);
    timer = setTimeout(lose, SILENCE, "lost");
  }

  function lose(how) {
    stream.close();
    timer = setTimeout(open, RETRY[how]);
    onLost(how);
    stopWaiting();
  }

  document.addEventListener("visibilitychange", open);
  addEventListener("online", open);
  open();
}

function stopWaiting() {
  for (const resolve of waiting) resolve();
  waiting = [];
}

export const get = async (route) => (await request(route, PATIENCE.get)).json();

export const post = async (route, body) =>
  (await request(route, PATIENCE.get, carrying(body))).json();

const carrying = (body) => ({
  method: "POST",
  headers: { "Content-Type": "application/json" },
  body: JSON.stringify(body),
});

// Done when the page shows the result, whatever becomes of the answer. Without an answer, the
// stream's next sign of life tells whether the action arrived. That may be a beat from before the
// action, so whatever was sent after it gets time to come in too.
export function send(action) {
  const id = Math.random().toString(36).slice(2);
  const shown = new Promise((resolve) => unshown.set(id, resolve));
  const heard = () => new Promise((resolve) => waiting.push(() => setTimeout(resolve, BACKLOG)));
  const answered = request("act", PATIENCE.send, carrying({ ...action, id })).then(
    heard,
    async (error) => {
      if (!error.status) await heard();
      throw error;
    },
  );
  return Promise.race([shown, answered]).finally(() => unshown.delete(id));
}

async function request(route, patience, options) {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), patience);
  const response = await fetch(route, { ...options, signal: limit.signal })
    .catch(() => {
      throw new Error("The table cannot be reached. Try again in a moment.");
    })
    .finally(() => clearTimeout(timer));
  if (response.ok) return response;
  const { status } = response;
  throw Object.assign(new Error(await response.text()), { status, refused: status < 500 });
}
