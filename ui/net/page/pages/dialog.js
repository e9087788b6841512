// The dialog in which one page at a time covers the game. An open page follows the game as it changes.

import { byId, fill } from "../dom.js";
import { seat } from "../seat.js";

const [dialog, title, waiting, body] = ["page", "page-title", "page-waiting", "page-body"].map(byId);
let shown = null;

/** A page has a `name`, `title()` and `draw()`. It may have `updated()` and `closed()`. */
export function showPage(page) {
  shown?.closed?.();
  shown = page;
  dialog.dataset.page = page.name;
  body.replaceChildren();
  if (!dialog.open) dialog.showModal();
  redrawPage();
  body.scrollTop = 0;
  body.focus();
}

export function redrawPage() {
  if (!shown) return;
  title.textContent = shown.title();
  waiting.textContent = Object.keys(seat.update.seats).length > 1 ? (seat.update.ask?.text ?? "") : "";
  fill(body, shown.draw());
}

export function updatePage() {
  shown?.updated?.();
  redrawPage();
}

export const isShowing = (name) => dialog.open && shown?.name === name;
export const closePage = () => dialog.close();

dialog.addEventListener("close", () => {
  if (dialog.open) return; // another page was opened before this event came
  shown?.closed?.();
  shown = null;
});
dialog.addEventListener("click", ({ target }) => target === dialog && closePage());
byId("page-close").addEventListener("click", closePage);
