// The page's own words. The host sends each message that these files name, from the catalogues of the terminal.

let patterns = {};
let plurals;

export function setWords(language, words) {
  patterns = words;
  plurals = new Intl.PluralRules(language);
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-say]")) {
    const text = say(element.dataset.say);
    if ("labels" in element.dataset) element.setAttribute("aria-label", text);
    else element.textContent = text;
  }
}

export const capitalise = (text) => text.replace(/\p{L}/u, (letter) => letter.toUpperCase());

/** Empty if there is no such message. Write the key out in the call, which is how the host finds it. */
export const say = (key, variables = {}) => capitalise(format(patterns[key] ?? [], variables));

function format(pattern, variables) {
  return pattern.map((part) => (typeof part === "string" ? part : formatPart(part, variables))).join("");
}

function formatPart({ variable, variants, default: usual }, variables) {
  const value = variables[variable] ?? "";
  if (!variants) return value;
  const keys = [value, typeof value === "number" && plurals.select(value), usual];
  return format(variants[keys.find((key) => Object.hasOwn(variants, key))], variables);
}
