// A line of text that a page sends to the host.

import { html } from "../dom.js";

/** `send` resolves to whether the host took the text. If not, it stays to be mended. */
export function textForm(label, action, attributes, send) {
  const input = html("input", { autocomplete: "off", ...attributes });
  const onsubmit = async (event) => {
    event.preventDefault();
    const text = input.value.trim();
    if (text && (await send(text)) && input.value.trim() === text) input.value = "";
  };
  return html("form", { onsubmit }, html("label", label, input), html("button", action));
}
