// The main pane: the overview, one function, or one test.

const data = JSON.parse(document.getElementById("data").textContent);
const FUNCTION_STATES = ["verified", "unproven", "untranslated", "broken", "suspect"];
const TEST_STATES = ["passed", "vacuous", "enforced", "untranslated", "build_error", "timeout", "failed", "skipped"];
const SHOWN_SUSPECTS = 3;

// `shop.Cart#add(java.lang.String)` is shown as `Cart.add(String)`.
function name(item, kind) {
  const [owner, ...rest] = item.id.split(/#|::/);
  item.member = (rest.join(".") || owner).replace(/\(.*/, (list) => list.replace(/(?:[\w$]+\.)+(?=\w)/g, ""));
  item.owner = rest.length ? owner : "";
  item.title = [item.owner.replace(/\.py$/, "").split(/[./]/).pop(), item.member].filter(Boolean).join(".");
  item.link = `#${kind}=${encodeURIComponent(item.id)}`;
}
for (const each of data.functions) {
  name(each, "function");
  each.tests = [];
  each.words = `${each.id} ${each.title} ${each.file} ${each.keys.join(" ")} ${each.reason}`.toLowerCase();
}
for (const test of data.tests) {
  name(test, "test");
  test.functions = test.functions.map((index) => data.functions[index]);
  for (const each of test.functions) each.tests.push(test);
  test.words = `${test.id} ${test.title} ${test.cause} ${test.message}`.toLowerCase();
}

const isFailure = (test) => !["passed", "vacuous", "skipped", "enforced"].includes(test.state);
const holds = (piece, place) =>
  piece.file === place?.file && place.line >= piece.line && place.line < piece.line + piece.text.split("\n").length;
const threwIn = (test, each) => each.target.some((piece) => holds(piece, test.location));

function suspects(test) {
  const blocking = test.functions.filter((each) => ["untranslated", "broken"].includes(each.state));
  if (blocking.length && ["untranslated", "build_error"].includes(test.state)) return blocking;
  const weight = new Map(test.functions.map((each) => [each, each.suspicion * (threwIn(test, each) ? 2 : 1)]));
  return [...test.functions].sort((one, other) => weight.get(other) - weight.get(one));
}

// One failing test reaches most of a project, so only its likeliest suspects are coloured as such.
for (const test of data.tests.filter((each) => ["failed", "timeout"].includes(each.state))) {
  for (const each of suspects(test).slice(0, SHOWN_SUSPECTS)) if (each.suspicion && each.state !== "broken") each.state = "suspect";
}

const row = (item, text, ...rest) =>
  el("a", { class: "row", href: item.link, title: item.id }, dot(item.state), el("span", { class: "name" }, text), rest);
const testRow = (test) => row(test, test.title, badge(label(test.state), test.state));

function functionRow(each, test) {
  const notes = [test && threwIn(test, each) && "it failed here", each.suspicion && `suspicion ${each.suspicion.toFixed(2)}`];
  return row(each, each.title, el("small", {}, notes.filter(Boolean).join(" · ") || label(each.state)));
}

const block = (title, items, draw, size = 20) =>
  items.length > 0 && [el("h3", {}, `${title} (${items.length})`), el("div", { class: "card rows" }, paged(items, draw, size))];

function failureText(test) {
  const place = test.location ? `\nat ${test.location.file}:${test.location.line}` : "";
  const cause = test.cause.startsWith(test.state) ? "" : test.cause;
  return [cause, test.message.trim()].filter(Boolean).join(": ") + place;
}

function overview() {
  const failures = data.tests.filter(isFailure).sort((one, other) => TEST_STATES.indexOf(other.state) - TEST_STATES.indexOf(one.state));
  const failure = (test) => el("div", { class: "card failure" }, testRow(test), message(failureText(test)),
    suspects(test).slice(0, SHOWN_SUSPECTS).map((each) => functionRow(each, test)));
  const inState = (state) => data.functions.filter((each) => each.state === state);
  const open = (each) => el("div", {}, row(each, each.title, el("small", {}, count(each.tests.length, "test"))), muted(each.reason));
  return [
    data.notes.map((note) => el("p", { class: "note" }, note)),
    el("h2", {}, failures.length ? `${count(failures.length, "test")} to mend` : data.tests.length ? "No test fails" : "There are no tests"),
    failures.length > 0 && [muted("Under each are its likeliest suspects."), paged(failures, failure, 10)],
    block("Functions that do not compile", inState("broken"), (each) => functionRow(each)),
    block("Left untranslated", inState("untranslated").sort((one, other) => other.tests.length - one.tests.length), open),
    block("Enforced by the compiler, so not counted as passed", data.tests.filter((test) => test.state === "enforced"), testRow),
    block("Unproven: only vacuous tests pass through them, or none", inState("unproven"), (each) => row(each, each.title)),
  ];
}

function pane(language, pieces, file, absent, marked = new Set()) {
  const title = el("div", { class: "row" }, el("b", {}, language), el("span", { class: "name muted", title: file }, file));
  return el("div", { class: "card pane" }, title, pieces.length ? pieces.map((piece) => code(piece, marked)) : muted(absent));
}

const sideBySide = (unit, places) => el("div", { class: "pair" },
  pane(data.source_language, unit.source ? [unit.source] : [], unit.source?.file ?? "", "It has no text of its own in the source."),
  pane(data.target_language, unit.target, unit.file, "It has no function of its own in the translation.",
    new Set(places.filter((place) => place?.file === unit.file).map((place) => place.line))));

function attempt(each, made, isLast) {
  const problems = made.problems.filter(({ subject, gate }) => gate !== "compiler" || !made.keys.includes(subject) || each.keys.includes(subject));
  const kept = each.keys.some((key) => made.kept.includes(key));
  const state = kept ? "kept" : problems.length ? "refused" : "";
  const title = [made.round && `Round ${made.round}`, made.task, made.author].filter(Boolean).join(" · ");
  return folded([el("span", { class: "name" }, title), badge(state || "no change", state)], () => [
    problems.map(({ subject, text }) => message(`${subject}\n${text}`)),
    made.prompt && folded("Prompt", () => message(made.prompt), false),
    folded("Reply", () => message(made.reply || "There was none."), true),
  ], isLast && !kept);
}

function functionView(each) {
  const places = [...each.errors, ...each.tests.filter(isFailure).map((test) => test.location)];
  const tests = [...each.tests].sort((one, other) => isFailure(other) - isFailure(one));
  const attempts = each.attempts.map((index) => data.attempts[index]);
  return [
    el("h2", {}, each.title, " ", el("small", {}, each.owner)),
    el("div", { class: "badges" }, badge(label(each.state), each.state), each.status !== "untranslated" && badge(label(each.status)),
      each.suspicion > 0 && badge(`suspicion ${each.suspicion.toFixed(2)}`)),
    each.reason && el("p", { class: "note" }, each.reason),
    each.errors.map((error) => el("p", { class: "note" }, `${error.file}:${error.line}: ${error.code} ${error.message}`)),
    sideBySide(each, places),
    block("Tests that reach it", tests, testRow, 8) || el("h3", {}, "No test reaches it"),
    block("Attempts", attempts, (made) => attempt(each, made, made === attempts.at(-1))),
  ];
}

function testView(test) {
  const failed = isFailure(test);
  return [
    el("h2", {}, test.title, " ", el("small", {}, test.owner)),
    el("div", { class: "badges" }, badge(label(test.state), test.state), test.labels.map((text) => badge(text)),
      test.author !== "rules" && badge(label(test.author))),
    test.state === "vacuous" && muted("It also passes when every function returns a default value, so it proves little."),
    failureText(test) && el("div", { class: "card rows" }, message(failureText(test))),
    block(failed ? "Suspects, the likeliest first" : "Functions that it reaches", failed ? suspects(test) : test.functions,
      (each) => functionRow(each, test), 8),
    test.unit && [el("h3", {}, "The test"), sideBySide(data.test_code[test.unit], [test.location])],
  ];
}
