// Builds the page's parts. Every text becomes a text node, so nothing from a project is ever read as markup.

const PAGE_SIZE = 100;
const LABELS = {
  build_error: "does not build", broken: "does not compile", enforced: "enforced by the compiler",
  rules: "by the rules", model: "by a model", external: "by an outside translator",
};
const label = (state) => LABELS[state] ?? state;

function el(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else node.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) if (child) node.append(child);
  return node;
}

const dot = (state) => el("i", { class: `dot ${state}`, title: label(state) });
const badge = (text, state = "") => el("span", { class: `badge ${state}` }, text);
const muted = (text) => el("p", { class: "muted" }, text);
const message = (text) => text && el("pre", { class: "message" }, text);
const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

function grouped(items, key) {
  const groups = new Map();
  for (const item of items) groups.get(key(item))?.push(item) ?? groups.set(key(item), [item]);
  return groups;
}

function stateBar(items, states) {
  const groups = grouped(items, (item) => item.state);
  const parts = states.filter((state) => groups.has(state)).map((state) => {
    const size = groups.get(state).length;
    const part = el("span", { class: state, title: `${size} ${label(state)}` });
    part.style.flex = size;
    return part;
  });
  return el("span", { class: "stack" }, parts);
}

// Long lists are drawn a page at a time, which keeps a large project quick.
function paged(items, draw, size = PAGE_SIZE) {
  const box = el("div", {});
  let shown = 0;
  const more = el("button", { class: "more", onclick: () => extend(PAGE_SIZE) });
  function extend(step) {
    more.remove();
    box.append(...items.slice(shown, shown + step).map(draw));
    shown += step;
    more.textContent = `Show more (${items.length - shown} left)`;
    if (shown < items.length) box.append(more);
  }
  extend(size);
  return box;
}

function folded(summary, fill, open) {
  const box = el("details", {}, el("summary", { class: "row" }, summary));
  const fillOnce = () => box.children.length > 1 || box.append(el("div", {}, fill()));
  box.addEventListener("toggle", fillOnce);
  if (open) fillOnce();
  box.open = open;
  return box;
}

const KEYWORDS = `abstract and as assert async await base bool boolean break byte case catch char class const continue def
  default do double elif else enum except extends false False final finally float for foreach if implements import in
  instanceof int interface internal is lambda long new None not null or out override pass private protected public raise
  readonly ref return sealed self short static string super switch synchronized this throw throws true True try typeof
  using var virtual void when while with yield`.split(/\s+/).join("|");
const STRINGS = String.raw`"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
const tokens = (comments) => new RegExp(
  String.raw`(?<comment>${comments})|(?<literal>${STRINGS}|\b\d[\w.]*)|(?<keyword>\b(?:${KEYWORDS})\b)` +
  String.raw`|(?<type>\b[A-Z]\w*\b(?!\())|\w+|[^]`, "g");
const PYTHON_TOKENS = tokens("#.*");
const BRACED_TOKENS = tokens(String.raw`//.*|/\*[^]*?\*/`);

function code({ file, line, text }, marked) {
  const box = el("div", { class: "code" });
  let number = line;
  const newLine = () => box.appendChild(el("div", { "data-line": number, class: marked.has(number++) ? "marked" : "" }));
  let current = newLine();
  for (const match of text.matchAll(file.endsWith(".py") ? PYTHON_TOKENS : BRACED_TOKENS)) {
    const kind = Object.keys(match.groups).find((name) => match.groups[name]);
    match[0].split("\n").forEach((piece, index) => {
      if (index) current = newLine();
      current.append(kind ? el("span", { class: kind }, piece) : piece);
    });
  }
  box.normalize();
  return box;
}
