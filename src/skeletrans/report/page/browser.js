// The side pane with its search and filters, and the address that chooses what is shown.

const byId = (id) => document.getElementById(id);
const OPEN_UP_TO = 60; // Matches. More than that stay folded.
const TABS = {
  Files: { items: data.functions, states: FUNCTION_STATES, path: (each) => each.file.split("/"), chosen: new Set() },
  Tests: { items: data.tests, states: TEST_STATES, path: (test) => [test.owner.split(/\.(?!py$)/).pop()], chosen: new Set() },
};
const authors = new Set();
let tab = TABS.Files;
let current;

// A chain of folders with nothing else in them is one row.
function tree(items, depth, open) {
  const groups = [...grouped(items, (item) => tab.path(item)[depth])].sort(([one], [other]) => one.localeCompare(other));
  const inView = groups.findIndex(([, members]) => members.includes(current));
  return paged(groups, ([, members]) => {
    const path = tab.path(members[0]);
    let end = depth + 1;
    while (end < path.length && members.every((item) => tab.path(item)[end] === path[end])) end++;
    const title = path.slice(depth, end).join("/");
    const isLeaf = end === path.length;
    const leaves = () => paged(members, (item) => row(item, item.member), PAGE_SIZE + Math.max(members.indexOf(current), 0));
    const summary = [el("span", { class: "name", title }, title), stateBar(members, tab.states)];
    const opens = open || members.includes(current) || groups.length === 1 || (!isLeaf && !depth);
    return folded(summary, isLeaf ? leaves : () => tree(members, end, open), opens);
  }, 3 * PAGE_SIZE + inView);
}

function chips(values, key, chosen, mark) {
  const groups = grouped(tab.items, key);
  return values.filter((value) => groups.has(value)).map((value) => {
    const onclick = (event) => {
      chosen.delete(value) || chosen.add(value);
      event.currentTarget.setAttribute("aria-pressed", chosen.has(value));
      drawList();
    };
    return el("button", { "aria-pressed": chosen.has(value), onclick }, mark(value), el("small", {}, `${groups.get(value).length}`));
  });
}

function drawControls() {
  byId("tabs").replaceChildren(...Object.entries(TABS).map(([title, each]) => {
    const onclick = () => {
      tab = each;
      drawControls();
    };
    return el("button", { "aria-pressed": each === tab, onclick }, title);
  }));
  const byAuthor = chips(["rules", "model", "external", "edited"], (item) => item.status, authors, label);
  const byState = chips(tab.states, (item) => item.state, tab.chosen, (state) => [dot(state), label(state)]);
  byId("filters").replaceChildren(...byState, ...(byAuthor.length > 1 ? byAuthor : []));
  drawList();
}

function drawList() {
  const words = byId("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  const allows = (chosen, value) => !chosen.size || !value || chosen.has(value);
  const items = tab.items.filter((item) =>
    allows(tab.chosen, item.state) && allows(authors, item.status) && words.every((word) => item.words.includes(word)));
  const narrowed = items.length < tab.items.length;
  byId("list").replaceChildren(narrowed ? muted(`${items.length} of ${tab.items.length}`) : "", tree(items, 0, narrowed && items.length <= OPEN_UP_TO));
  markCurrent();
}

function markCurrent() {
  const links = [...byId("list").querySelectorAll("a")];
  for (const link of links) link.removeAttribute("aria-current");
  const link = links.find((each) => each.getAttribute("href") === current?.link && each.offsetParent);
  link?.setAttribute("aria-current", "page");
  link?.scrollIntoView({ block: "nearest" });
  return link;
}

function show() {
  const address = new URLSearchParams(location.hash.slice(1));
  const chosen = data.functions.find((each) => each.id === address.get("function"));
  current = chosen ?? data.tests.find((test) => test.id === address.get("test"));
  const view = chosen ? functionView(chosen) : current ? testView(current) : overview();
  byId("detail").replaceChildren(el("div", {}, view));
  byId("extras").hidden = Boolean(current);
  document.querySelector("main").scrollTop = 0;
  if (!markCurrent() && tab.items.includes(current)) drawList();
}

byId("score").append(stateBar(data.tests.filter((test) => test.state !== "skipped"), TEST_STATES));
byId("search").addEventListener("input", drawList);
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === byId("search")) return;
  event.preventDefault();
  byId("search").focus();
});
addEventListener("hashchange", show);
drawControls();
show();
