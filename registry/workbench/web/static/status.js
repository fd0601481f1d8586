// The status page: every site that is synced, with those that need a person first. The address names the chosen one.
import { chart } from "./charts.js";
import { $, $input, counted, fill, h, hint, messageOf, on, span, table, th } from "./dom.js";
import { get } from "./http.js";
import { changedPages, siteView, stateChip, timeText, total } from "./site.js";

/** @type {(SiteStatus & {recent: SiteRun[]})[]} */
let sites = [];

function chosen() {
  const host = new URLSearchParams(location.hash.slice(1)).get("host");
  return sites.find((site) => site.host === host) ?? sites[0];
}

/** @param {string} time */
function ago(time) {
  const minutes = Math.max(0, Math.floor((Date.now() - Date.parse(time)) / 60_000));
  if (minutes < 120) return minutes ? `${counted(minutes, "minute")} ago` : "just now";
  return `${minutes < 48 * 60 ? `${Math.floor(minutes / 60)} hours` : `${Math.floor(minutes / 1440)} days`} ago`;
}

/** @param {number} count */
const numberCell = (count) => h("td", { className: "number" }, count.toLocaleString());

/** @param {(typeof sites)[number]} site */
function hostRow(site) {
  const points = site.recent.map((run) => ({
    value: total(run.entities),
    label: `${timeText(run.time)}: ${total(run.entities).toLocaleString()} entities`,
    isAlarmed: run.alarms.length > 0,
  }));
  return [
    h("a", { href: `#${new URLSearchParams({ host: site.host })}` }, site.host),
    stateChip(site),
    site.last_good ? h("span", { title: timeText(site.last_good) }, ago(site.last_good)) : span("hint", "never"),
    numberCell(site.pages),
    numberCell(total(site.entities)),
    points.length > 0 && chart(`entities of ${site.host}`, points, "line"),
    numberCell(changedPages(site)),
    numberCell(site.doubtful.length),
  ];
}

function drawHosts() {
  const shown = sites.filter(({ host }) => host.includes($input("#filter").value.trim().toLowerCase()));
  /** @param {string} name */
  const count = (name) => h("th", { className: "number" }, name);
  const head = [th("Host"), th("State"), th("Last good run"), count("Pages"), count("Entities"), th()];
  const drawn = table([[...head, count("Changed"), count("Doubtful")], ...shown.map(hostRow)]);
  const row = shown.indexOf(chosen());
  if (row >= 0) drawn.rows[row + 1].ariaCurrent = "true";
  const first = ["No host of yours has a crawl key. ", h("code", {}, "icdl learn --site URL"), " writes one."];
  fill($("#hosts"), shown.length ? drawn : hint(sites.length ? "Nothing matches." : first));
}

async function drawSite() {
  const site = chosen();
  $("#site").hidden = !site;
  if (!site) return;
  const history = await get("sites/history", { host: site.host });
  if (site === chosen()) fill($("#site"), siteView(site, history));
  $("#site").scrollTop = 0;
}

/** @param {() => Promise<void>} work */
async function watch(work) {
  document.body.ariaBusy = "true";
  await work().catch((error) => fill($("#verdict"), span("error", messageOf(error))));
  document.body.ariaBusy = "false";
}

async function draw() {
  drawHosts();
  await drawSite();
}

on("#filter", "input", drawHosts);
addEventListener("hashchange", () => watch(draw));
watch(async () => {
  sites = await get("sites");
  sites.sort((a, b) => Number(a.ok) - Number(b.ok));
  const troubled = sites.filter((site) => !site.ok).length;
  const verdict = troubled
    ? span("error", `${troubled} need${troubled === 1 ? "s" : ""} a person.`)
    : span("good", "None needs a person.");
  fill($("#verdict"), sites.length > 0 && [`${counted(sites.length, "site")}. `, verdict]);
  await draw();
});
