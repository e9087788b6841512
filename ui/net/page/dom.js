// Builds elements. A string is always a text node, so nothing from the game can become markup.

export const byId = (id) => document.getElementById(id);

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** `selector` is a tag and its classes. The first of `rest` may be attributes, where `on...` is a listener. */
function build(create, selector, rest) {
  const [tag, ...classes] = selector.split(".");
  const element = create(tag);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== undefined && value !== null && value !== false) element.setAttribute(name, value);
  }
  if (classes.some(Boolean)) element.classList.add(...classes.filter(Boolean));
  element.append(...present(rest));
  return element;
}

export const html = (selector, ...rest) => build((tag) => document.createElement(tag), selector, rest);

export const svg = (selector, ...rest) =>
  build((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag), selector, rest);

/** Text for a screen reader, where a shape or a colour says it to the eye. */
export const unseen = (text) => html("span.unseen", `${text} `);

export const button = (key, onclick, ...children) =>
  html("button", { type: "button", "data-key": key, onclick }, children);

export const section = (title, ...children) =>
  present(children).length > 0 && html("section", html("h3", title), children);

export const list = (selector, items) =>
  present(items).length > 0 && html(selector, items.filter(Boolean).map((item) => html("li", item)));

/**
 * Replaces only the children that differ, so that another player's move cannot cut short a tap or an animation.
 * A listener must therefore depend only on what its element shows. The focus stays with its `data-key`.
 */
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement.dataset.key;
  const [before, after] = [[...parent.childNodes], present(children)];
  after.forEach((child, at) => {
    if (!before[at]) parent.append(child);
    else if (!(child instanceof Node && child.isEqualNode(before[at]))) before[at].replaceWith(child);
  });
  for (const child of before.slice(after.length)) if (!after.includes(child)) child.remove();
  if (focused) parent.querySelector(`[data-key="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
}
