// This browser's settings. They are kept in it, and never on the host.

const KEY = "bulkhead-settings";

export const settings = {
  language: navigator.language,
  theme: matchMedia("(prefers-contrast: more)").matches ? "contrast" : "amber",
  animations: !matchMedia("(prefers-reduced-motion: reduce)").matches,
  sound: false,
  dice: "own",
  person: "auto",
};

function stored() {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY)) };
  } catch {
    return {};
  }
}

function apply() {
  Object.assign(document.documentElement.dataset, { theme: settings.theme, animations: settings.animations });
}

export function changeSetting(name, value) {
  settings[name] = value;
  apply();
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), [name]: value }));
  } catch {
    // Storage is blocked or full, so the setting lasts only until the page is closed.
  }
}

for (const [name, value] of Object.entries(stored())) {
  if (typeof value === typeof settings[name]) settings[name] = value;
}
apply();
