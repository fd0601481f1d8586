// What the draft gives on the open pages: problems, entities, the other forms, and the reasons.
import { ask, desk, files, live, question } from "./desk.js";
import { drawEditor, selectLine } from "./editor.js";
import { colour } from "./frames.js";
import { $, $$, fill, h, link, posting, send, table, th } from "./shared.js";
import { drawnData, handlers, show } from "./tables.js";

const MAX_SHOWN = 200_000;
export { handlers };

function problem({ level, message }, id) {
  const [place, name, line] = message.match(/^(.+?):(\d+)(?=:)/) ?? [];
  const go = () => {
    selectLine(name, Number(line));
    if (id) show(id, live.view.pages[id].lines?.[place]);
  };
  const text = (id && desk.pages.length > 1 ? `Page ${desk.pages.findIndex((page) => page.id === id) + 1}, ` : "") + message;
  return h("li", { className: level }, files().some((file) => file.name === name) ? link(text, go) : text);
}

function drawProblems() {
  const { mistake, warnings = [], pages } = live.view;
  // A block that has just been made has no fields yet, which is no fault.
  const isNews = (page) => (one) => !warnings.some(({ message }) => message === one.message) && (one.code !== "nothing-found" || !page.dimensions.block);
  const onPages = Object.entries(pages).map(([id, page]) => (page.failure ? [{ level: "error", message: page.failure }] : page.problems.filter(isNews(page))).map((one) => problem(one, id)));
  fill($("#problems"), mistake?.split("\n").map((message) => problem({ level: "error", message })), warnings.map((one) => problem(one)), onPages);
}

function drawSample(sample) {
  const { problems = [], template, origin, failure, dimensions } = live.view.pages[sample.id] ?? {};
  const hasErrors = failure || problems.some((one) => one.level === "error" && (one.code !== "nothing-found" || !dimensions.block));
  const own = live.view.mistake ? "not run" : [template ?? (!failure && "no template"), hasErrors && "has errors"].filter(Boolean).join(" ");
  const opener = origin && Object.assign(link(`${own} (${origin.layer_name})`, () => handlers.openPlace(origin)), { title: `Open ${origin.file}` });
  fill(sample.badge, opener || own);
  sample.badge.className = `badge ${hasErrors ? "error" : template ? "good" : "hint"}`;
  sample.repair.hidden = !template || Boolean(origin) || !files().some((file) => file.version);
  sample.box.classList.toggle("current", sample.id === desk.page);
  colour(sample);
}

function drawTarget() {
  const { target, templates = {} } = live.view;
  $("#target").hidden = !target;
  if (!target) return;
  const options = [...Object.keys(templates).map((name) => [name, name]), ["+", "a new template"]];
  fill($("#template"), options.map(([value, text]) => h("option", { value, selected: value === (target.template ?? "+") }, text)));
  $("#assign").hidden = !target.template || target.is_routed;
}

// A file input forgets its file on a reload, so it is given the name of the one that is kept.
function drawRun() {
  $("#ruleset").value = desk.run;
  $("#uploads").hidden = desk.run !== "own";
  for (const input of $$("#uploads input")) {
    const kept = new DataTransfer();
    if (desk.uploads[input.id]) kept.items.add(new File([], desk.uploads[input.id].name));
    input.files = kept.files;
  }
}

export async function refresh() {
  drawRun();
  drawEditor();
  live.view = await ask("summary").catch((error) => ({ mistake: error.message, pages: {} }));
  drawEditor();
  live.samples.forEach(drawSample);
  drawTarget();
  drawProblems();
  fill($("#entities"), drawnData());
  $("#tools").hidden = !desk.pages.length;
  await drawTab();
}

export const formatted = async (format) => (await send(`as/${format}`, {}, posting(question()))).text();

function verdict({ tag, dimension, name, kept, weight, reasons, rules, more, threshold }) {
  const weighed = (amount) => th(`${amount > 0 ? "+" : ""}${amount.toFixed(2)}`);
  return [
    h("h3", { className: kept ? "good" : "hint" }, `<${tag}> ${dimension} ${name}: ${kept ? "kept" : "dropped"} at ${weight.toFixed(2)}`),
    table(reasons.map((reason) => [weighed(reason.weight), reason.text])),
    h("details", {}, h("summary", { className: "hint" }, "The rules as they are written"),
      table(rules.map((rule) => [weighed(rule.weight), h("code", { title: rule.place }, rule.condition)])),
      h("p", { className: "hint" }, more ? `And ${more} lighter rules. ` : "", `Threshold: ${threshold ?? "none covers this node"}`)),
  ];
}

async function drawReasons() {
  const isOnPage = live.click && live.click.source === undefined;
  const verdicts = isOnPage ? await ask("why") : [];
  fill($("#why"), verdicts.length ? verdicts.map(verdict) : h("p", { className: "hint" }, isOnPage ? "No rule fired on this node." : "Click a node to see why it was judged as it was."));
}

export const currentTab = () => $("[aria-selected=true]").dataset.tab;

export async function drawTab(name = currentTab()) {
  for (const tab of $$("[role=tab]")) Object.assign(tab, { ariaSelected: tab.dataset.tab === name, tabIndex: tab.dataset.tab === name ? 0 : -1 });
  for (const view of $$("[data-view]")) view.hidden = view.dataset.view !== name;
  if (name === "data") return;
  // What was shown for another draft or other rules must not stay.
  const draw = (text) => (name === "html" ? ($("#iml").srcdoc = text) : fill($(name === "rules" ? "#why" : `#${name}`), text));
  try {
    if (!desk.page || live.view.mistake) draw("");
    else if (name === "rules") await drawReasons();
    else {
      const text = await formatted(name);
      draw(text.length > MAX_SHOWN && name !== "html" ? `${text.slice(0, MAX_SHOWN)}\n… Download the rest under Rules.` : text);
    }
  } catch (error) {
    draw("");
    $("#problems").append(problem({ level: "error", message: error.message }));
  }
}
