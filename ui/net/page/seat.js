// This screen's seat: the latest update, and what can be asked of the host. The rest of the page listens to it.

import { Connection } from "./connection.js";
import { changeSetting, settings } from "./settings.js";
import { setWords } from "./words.js";

const STYLES = { dice: "own", person: "auto" }; // as on a new connection

class Seat extends EventTarget {
  /** The update that is on the screen. */
  update = null;
  languages = {};
  #connection;
  #busy = false;
  #showing = Promise.resolve();

  get isTable() {
    return this.update.seat === "table";
  }

  on(type, listener) {
    this.addEventListener(type, ({ detail }) => listener(detail));
  }

  /** `prepare` is awaited before each update is shown. */
  connect(prepare) {
    this.#connection = new Connection({
      hello: () => ({ secret: location.hash.slice(1), language: settings.language, page: true }),
      opened: () => this.#restoreStyle(),
      updated: (update) => {
        this.#showing = this.#showing.then(async () => this.#show(update, await prepare(update))).catch(reportError);
      },
      lost: (why) => this.#emit("lost", why),
      refused: (why) => this.#emit("refused", why),
    });
  }

  /** For a request that is no move in the game. */
  query(action, argument = "") {
    return this.#connection.request({ action, argument });
  }

  pick(ids) {
    return this.#input({ pick: ids });
  }

  command(command, screens = []) {
    return this.#input({ command, screens });
  }

  do(action, argument = "") {
    return this.#input({ action, argument });
  }

  /** Changes a setting, and tells the host if it words the story by it. */
  set(name, value) {
    changeSetting(name, value);
    if (name === "language" || name in STYLES) this.query(name, value);
  }

  /** One at a time. Resolves to the reply, or to null if nothing was done. */
  async #input(request) {
    if (this.#busy) return null;
    this.#setBusy(true);
    const answer = await this.#connection.request({ id: this.update.ask?.id, ...request });
    await this.#showing;
    this.#setBusy(false);
    this.#emit("answered", answer);
    return answer.type === "reply" ? answer : null;
  }

  #setBusy(busy) {
    this.#busy = busy;
    this.#emit("busy", busy);
  }

  #restoreStyle() {
    for (const [name, usual] of Object.entries(STYLES)) if (settings[name] !== usual) this.query(name, settings[name]);
  }

  #show(update, prepared) {
    if (update.page.words) {
      setWords(update.language, update.page.words);
      this.languages = update.page.languages;
    }
    const before = this.update;
    this.update = update;
    if (before && before.language !== update.language) changeSetting("language", update.language); // it can be typed
    this.#emit("update", { before, ...prepared });
  }

  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}

export const seat = new Seat();
