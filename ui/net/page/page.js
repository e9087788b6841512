// The story, the choices and a command line, over the socket that docs/protocol.md describes.

const REFUSED = 4000;
const part = (id) => document.getElementById(id);
const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
let socket, shown, unanswered;

function connect() {
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket`);
  socket.onopen = () => {
    socket.send(JSON.stringify({ secret: location.hash.slice(1), language: navigator.language.slice(0, 2) }));
    if (unanswered) socket.send(unanswered);
  };
  socket.onclose = ({ code }) => code === REFUSED || setTimeout(connect, 1000);
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.type === "update") show(message);
    else unanswered = undefined;
    if (message.message) part("notice").textContent = message.message;
  };
}

function send(request) {
  const ref = crypto.getRandomValues(new Uint32Array(2)).join("-");
  unanswered = JSON.stringify({ ref, id: shown.ask?.id, ...request });
  if (socket.readyState === WebSocket.OPEN) socket.send(unanswered);
}

function show(update) {
  const read = update.log_edition === shown?.log_edition ? shown.fresh + shown.lines.length : 0;
  if (!read) part("story").replaceChildren();
  part("story").append(...update.lines.slice(Math.max(0, read - update.fresh)).map(({ text }) => element("p", text)));
  shown = update;
  document.documentElement.lang = update.language;
  part("title").textContent = update.title;
  part("notice").textContent = update.warning;
  part("question").textContent =
    update.ask?.text ?? update.ending?.title ?? `${update.waiting_for.map((seat) => update.seats[seat]).join(", ")}…`;
  part("choices").replaceChildren(...(update.ask?.menu ?? []).map(button));
  part("entry").scrollIntoView(false);
}

function button({ id, in_words }) {
  return Object.assign(element("button", in_words), { type: "button", onclick: () => send({ pick: [id] }) });
}

part("entry").onsubmit = (event) => {
  event.preventDefault();
  send({ command: part("line").value });
  part("line").value = "";
};
connect();
