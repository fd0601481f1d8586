// One site on the status page: what is wrong with it, its runs as charts, and a field's values over time.
import { chart } from "./charts.js";
import { counted, fill, h, hint, messageOf, shortened, span, table, th, valueText } from "./dom.js";
import { get } from "./http.js";

const STATE_CLASSES = {
  ok: "good",
  new: "hint",
  doubtful: "warning",
  late: "warning",
  failed: "error",
  "bad template": "error",
};
const MOST_DOUBTFUL = 100;
const MOST_STEPS = 5;

/** @param {SiteStatus} site */
export const stateChip = ({ state }) => span(`chip ${STATE_CLASSES[state]}`, state);

/** @param {string} time */
export const timeText = (time) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** @param {Record<string, number>} counts */
export const total = (counts) => Object.values(counts).reduce((sum, count) => sum + count, 0);

/** @param {{changes: Record<string, number>}} run */
export const changedPages = ({ changes }) => total({ ...changes, unchanged: 0, doubtful: 0, failed: 0 });

/** @param {string} url */
const pathOf = (url) => url.replace(/^\w+:\/\/[^/]*/, "") || "/";

/** @param {string} name @param {ChartPoint[]} points @param {"line" | "bars"} kind @param {string} now */
function figure(name, points, kind, now) {
  return h("figure", {}, h("figcaption", {}, span("hint", name), h("b", {}, now)), chart(name, points, kind));
}

/** @param {SiteRun} run @param {number} value @param {string} text @returns {ChartPoint} */
const pointOf = (run, value, text) => ({
  value,
  label: `${timeText(run.time)}: ${text}`,
  isAlarmed: run.alarms.length > 0,
});

/** @param {SiteRun[]} runs */
function countCharts(runs) {
  /** @type {[string, "line" | "bars", (run: SiteRun) => number][]} */
  const series = [
    ["pages", "line", (run) => run.pages],
    ["entities", "line", (run) => total(run.entities)],
    ["changed pages", "bars", changedPages],
    ["doubtful pages", "bars", (run) => run.doubtful],
  ];
  return series.map(([name, kind, count]) => {
    const points = runs.map((run) => pointOf(run, count(run), count(run).toLocaleString()));
    return figure(name, points, kind, points[points.length - 1].value.toLocaleString());
  });
}

/** A run that read no entity of a field's concept has no point. @param {SiteRun[]} runs */
function fillCharts(runs) {
  /** @param {number} value */
  const percent = (value) => `${Math.floor(100 * value + 1e-9)}%`;
  return [...new Set(runs.flatMap((run) => Object.keys(run.fills)))].sort().flatMap((name) => {
    const points = runs.flatMap((run) => {
      const [has, of] = run.fills[name] ?? [0, 0];
      return of && !run.failed ? [pointOf(run, has / of, `${has} of ${of}`)] : [];
    });
    return points.length ? [figure(name, points, "line", percent(points[points.length - 1].value))] : [];
  });
}

/** @param {SiteStatus} site */
function doubtfulPages({ host, doubtful }) {
  const rows = doubtful.slice(0, MOST_DOUBTFUL).map(({ url, reason, since }) => {
    const href = `/?${new URLSearchParams({ host, doubtful: url })}`;
    return [
      h("a", { href, title: "Open it in the workbench" }, pathOf(url)),
      shortened(reason),
      h("time", {}, timeText(since)),
    ];
  });
  const more = doubtful.length - rows.length;
  return [
    h("h3", {}, `${counted(doubtful.length, "doubtful page")}, with the last good values kept`),
    h("div", { id: "doubtful" }, table([["Page", "Reason", "Since"].map((name) => th(name)), ...rows])),
    more > 0 && hint(`And ${more} more, which icdl status --to json lists.`),
  ];
}

/** A price's amount, or a number. @param {unknown} value */
function numberIn(value) {
  const plain = value instanceof Object && "amount" in value ? value.amount : value;
  return typeof plain === "number" || (typeof plain === "string" && plain.trim()) ? Number(plain) : Number.NaN;
}

/** @param {ValueChange[]} changes Those of one entity, in order. @param {number} start @param {number} end */
function entityRow(changes, start, end) {
  /** @param {unknown} value */
  const shown = (value) => (value === null ? "none" : shortened(valueText(value), 60));
  const [first, last] = [changes[0], changes[changes.length - 1]];
  const steps = [
    { value: first.old, at: Math.min(start, Date.parse(first.time)), label: `before ${timeText(first.time)}` },
    ...changes.map((change) => ({ value: change.new, at: Date.parse(change.time), label: timeText(change.time) })),
  ];
  const points = [...steps, { value: last.new, at: end, label: "at the last run" }]
    .map(({ value, at, label }) => ({ value: numberIn(value), at, label: `${label}: ${shown(value)}` }))
    .filter(({ value }) => Number.isFinite(value));
  const course = steps
    .slice(-MOST_STEPS)
    .map(({ value, label }, index) => [index > 0 && " → ", h("span", { title: label }, shown(value))]);
  const [path, id] = [pathOf(last.url), last.entity.startsWith("urn:") ? (last.entity.split(":").at(-1) ?? "") : ""];
  return [
    h("span", { title: last.entity }, path, !path.endsWith(id) && span("hint", ` ${shortened(id, 30)}`)),
    points.length > 1 && chart(`${last.field} of ${last.entity}`, points, "steps"),
    [steps.length > MOST_STEPS && "… → ", course],
    h("time", {}, timeText(last.time)),
  ];
}

/** @param {string} host @param {SiteHistory} history */
function valuesOverTime(host, { runs, fields }) {
  const options = Object.entries(fields).map(([value, count]) => h("option", { value }, `${value} (${count})`));
  if (!options.length) return hint("No value has changed since the first run.");
  const field = h("select", { id: "changed-field", ariaLabel: "Field" }, options);
  const matching = h("input", { type: "search", ariaLabel: "Find an entity", placeholder: "Find by URL or id" });
  const rows = h("div", { id: "values" });
  const [start, end] = [runs[0], runs[runs.length - 1]].map((run) => Date.parse(run.time));
  let calls = 0;
  const draw = async () => {
    const own = ++calls;
    try {
      /** @type {ValueChange[]} */
      const changes = await get("sites/values", { host, field: field.value, matching: matching.value });
      const entities = [...Map.groupBy(changes.toReversed(), (change) => change.entity).values()];
      const head = ["Entity", "", "Values", "Last change"].map((name) => th(name));
      const more = !matching.value && fields[field.value] > entities.length;
      if (own !== calls) return;
      fill(
        rows,
        table([head, ...entities.map((latest) => entityRow(latest.toReversed(), start, end))]),
        hint(more ? `These are the ${entities.length} that changed last.` : !entities.length && "Nothing matches."),
      );
    } catch (error) {
      fill(rows, span("error", messageOf(error)));
    }
  };
  field.onchange = draw;
  matching.oninput = draw;
  draw();
  return [h("div", { className: "row" }, field, matching), rows];
}

/** @param {SiteStatus} site @param {SiteHistory} history @returns {Child} */
export function siteView(site, history) {
  const { runs } = history;
  const lastGood = site.last_good ? `The last good one was ${timeText(site.last_good)}.` : "None has been good.";
  const remedies = site.remedies.map(({ when, command }) =>
    h("div", { className: "remedy" }, span("hint", when[0].toUpperCase(), when.slice(1), ":"), h("code", {}, command)),
  );
  return [
    h("h2", { className: "row" }, site.host, stateChip(site)),
    hint(site.time ? [`Last run ${timeText(site.time)}. `, !site.ok && lastGood] : "It has not been synced yet."),
    site.alarms.map((alarm) => h("p", { className: "alarm error" }, alarm)),
    remedies,
    runs.length > 0 && [
      h("h3", {}, `Counts over the last ${counted(runs.length, "run")}`),
      h("div", { className: "charts" }, countCharts(runs)),
      runs.some((run) => Object.keys(run.fills).length) && [
        h("h3", {}, "Fills: the entities that have each field, as the pages were read"),
        h("div", { className: "charts" }, fillCharts(runs)),
      ],
    ],
    site.doubtful.length > 0 && doubtfulPages(site),
    runs.length > 0 && [h("h3", {}, "Values over time"), valuesOverTime(site.host, history)],
  ];
}
