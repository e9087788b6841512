// The socket of docs/protocol.md. It reconnects by itself, and then sends again whatever was not answered.

const REFUSED = 4000;
const [FIRST_RETRY_MS, LONGEST_RETRY_MS] = [250, 4000];
const SILENCE_MS = 10_000;
const HEARTBEAT_MS = 20_000;

export class Connection {
  #listener;
  #socket = null;
  #unanswered = new Map();
  #retryMs = FIRST_RETRY_MS;
  #retry;
  #watchdog;
  #refusal = "";
  #ended = false;

  /** `listener` has `hello()`, `opened()`, `updated(update)`, `lost(why)` and `refused(why)`. */
  constructor(listener) {
    this.#listener = listener;
    this.#connect();
    setInterval(() => this.#check(), HEARTBEAT_MS);
    addEventListener("online", () => this.#check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
  }

  /** Resolves to the host's `reply` or `error`, however many connections that takes. */
  request(request) {
    const ref = crypto.getRandomValues(new Uint32Array(3)).join("-");
    return new Promise((resolve) => {
      this.#unanswered.set(ref, { text: JSON.stringify({ ref, ...request }), resolve });
      this.#send(ref);
    });
  }

  #connect() {
    clearTimeout(this.#retry);
    const socket = (this.#socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket`));
    this.#refusal = "";
    this.#expectAnswer();
    socket.onopen = () => {
      socket.send(JSON.stringify(this.#listener.hello()));
      for (const ref of this.#unanswered.keys()) this.#send(ref);
      this.#listener.opened();
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.#drop(code);
  }

  #send(ref) {
    if (this.#socket?.readyState !== WebSocket.OPEN || !this.#unanswered.has(ref)) return;
    this.#socket.send(this.#unanswered.get(ref).text);
    this.#expectAnswer();
  }

  #receive(message) {
    this.#stopWatching();
    if (message.type === "update") {
      this.#retryMs = FIRST_RETRY_MS;
      this.#listener.updated(message);
    } else if (message.type === "refused") {
      this.#refusal = message.message;
    } else if (message.retry_after) {
      setTimeout(() => this.#send(message.ref), message.retry_after * 1000);
    } else {
      this.#unanswered.get(message.ref)?.resolve(message);
      this.#unanswered.delete(message.ref);
    }
    if (this.#unanswered.size) this.#expectAnswer();
  }

  /** A phone that wakes up can hold a socket that looks open and is dead. */
  #check() {
    if (this.#ended) return;
    if (!this.#socket) this.#connect();
    else if (!this.#unanswered.size) this.request({ action: "log", argument: "0" });
  }

  #expectAnswer() {
    this.#watchdog ??= setTimeout(() => this.#drop(), SILENCE_MS);
  }

  #stopWatching() {
    clearTimeout(this.#watchdog);
    this.#watchdog = undefined;
  }

  #drop(code) {
    this.#stopWatching();
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.#ended = code === REFUSED;
    if (this.#ended) return this.#listener.refused(this.#refusal);
    this.#listener.lost(this.#refusal);
    this.#retry = setTimeout(() => this.#connect(), this.#retryMs);
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
  }
}
