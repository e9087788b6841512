// A window on the deck plan. It shows the whole plan if that would be legible, and otherwise follows one room.

import { fill, html, svg } from "../dom.js";
import { layOut } from "./passages.js";
import { drawPlan } from "./plan.js";

const [FARTHEST, CLOSEST] = [0.25, 2.5];

export class PlanWindow {
  #drawing = svg("svg.plan");
  element = html("div.plan-window", this.#drawing);
  #layout;
  #followed;
  #zoom = null;

  constructor() {
    new ResizeObserver(() => this.#frame()).observe(this.element);
    this.element.addEventListener("pointermove", ({ pointerType, buttons, movementX, movementY }) => {
      if (pointerType === "mouse" && buttons === 1) this.element.scrollBy(-movementX, -movementY);
    });
  }

  /** With `attributesOf`, the rooms are controls. Without it, the plan is only a picture. */
  show(plan, { follow = plan.here, attributesOf } = {}) {
    const before = this.#layout;
    this.#layout = layOut(plan.zones);
    const { width, height } = this.#layout;
    this.#drawing.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.#drawing.setAttribute("aria-hidden", !attributesOf);
    fill(this.#drawing, drawPlan(plan, this.#layout, attributesOf ?? (() => ({}))));
    const moved = follow !== this.#followed || width !== before?.width || height !== before?.height;
    this.#followed = follow;
    if (moved) this.#frame();
  }

  zoomBy(factor) {
    this.#zoom = Math.min(CLOSEST, Math.max(FARTHEST, this.#scale() * factor));
    this.#frame();
  }

  pointAt(zone) {
    for (const room of this.#drawing.querySelectorAll(".room")) room.classList.toggle("pointed", room.dataset.key === zone);
  }

  #scale() {
    const { clientWidth, clientHeight } = this.element;
    const limit = (name) => Number(getComputedStyle(this.element).getPropertyValue(name));
    const fitting = Math.min((clientWidth - 1) / this.#layout.width, (clientHeight - 1) / this.#layout.height);
    return this.#zoom ?? Math.min(limit("--most-scale"), Math.max(limit("--least-scale"), fitting));
  }

  #frame() {
    if (!this.#layout || !this.element.clientWidth) return;
    const [scale, room] = [this.#scale(), this.#layout.rooms.get(this.#followed)];
    this.#drawing.setAttribute("width", this.#layout.width * scale);
    this.#drawing.setAttribute("height", this.#layout.height * scale);
    const { clientWidth, clientHeight } = this.element;
    if (room) this.element.scrollTo(room.x * scale - clientWidth / 2, room.y * scale - clientHeight / 2);
  }
}
