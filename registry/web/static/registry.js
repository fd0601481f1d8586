// Browsing the registry, running its tests, and accepting a repair.
import { $, action, ask, h, link, send, table, th } from "./shared.js";
import { openStored, save, setText } from "./template.js";

const MAX_LISTED = 200;
let templates = [];
let repairing = null;

export function drawListing() {
  const words = $("#search").value.toLowerCase().split(/\s+/);
  const found = templates.filter((row) => words.every((word) => Object.values(row).join(" ").toLowerCase().includes(word)));
  const rows = found.slice(0, MAX_LISTED).map((row) => {
    const open = action(async () => {
      await openStored(row);
      $("#registry").close();
    });
    return [row.host === "*" ? "any host" : row.host, link(row.template, open), row.layer, link("Run tests", action(() => runTests(row.host)))];
  });
  const more = found.length > MAX_LISTED ? `And ${found.length - MAX_LISTED} more; search to find them.` : found.length ? "" : "Nothing matches.";
  $("#listing").replaceChildren(table([["Host", "Template", "Layer", ""].map((name) => th(name)), ...rows]), h("p", { className: "hint" }, more));
}

export async function browse() {
  templates = await (await send("/api/templates", { method: "GET" })).json();
  $("#outcomes").replaceChildren();
  drawListing();
  $("#registry").showModal();
}

export async function runTests(host) {
  let outcomes = [];
  try {
    outcomes = await (await send(`/api/tests?${new URLSearchParams(host ? { host } : {})}`)).json();
  } catch (error) {
    return $("#outcomes").replaceChildren(h("p", { className: "error" }, error.message));
  }
  const failed = outcomes.filter((outcome) => !outcome.ok);
  const lines = ({ fields, problems }) => [...Object.entries(fields).flatMap(([name, all]) => all.map((line) => `${name}: ${line}`)), ...problems.map((one) => one.message)];
  const tally = outcomes.length ? `${outcomes.length - failed.length} passed, ${failed.length} failed.` : "There are no tests yet. Saving a template makes some.";
  $("#outcomes").replaceChildren(
    h("p", { className: failed.length ? "error" : "good" }, tally),
    ...failed.flatMap((outcome) => [h("h3", {}, outcome.fixture), h("pre", {}, lines(outcome).join("\n"))]),
  );
}

export async function proposeRepair(sample = repairing.sample) {
  repairing = { ...(await ask(sample, `repair?guesses=${$("#guesses").checked}`)), sample };
  const kinds = { "+": "good", "-": "error" };
  const diff = repairing.diff.split("\n").slice(2).map((line) => h("span", { className: kinds[line[0]] ?? "hint" }, `${line}\n`));
  $("#proposal").replaceChildren(`${repairing.lines.join("\n").replaceAll("; --guesses takes it", "")}\n\n`, ...diff);
  $("#accept").disabled = !repairing.text;
  if (repairing.text) await openStored(repairing);
  $("#repair").showModal();
}

export async function acceptRepair() {
  await setText(repairing.text);
  await save([repairing.sample]);
}
