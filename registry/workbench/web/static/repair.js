// A proposed repair. Taking it changes the draft's text and nothing else.
import { ask, chooseFile, setDraft } from "./desk.js";
import { refresh } from "./results.js";
import { $, drawnDiff, fill, h, say } from "./shared.js";

let proposal = null;

export async function proposeRepair() {
  if (!$("#repair").open) $("#repair form").reset();
  proposal = await ask("repair", { run: "template" }, { guesses: $("#guesses").checked, keep_old: $("#keep-old").checked });
  const failing = Object.entries(proposal.failing).map(([name, differences]) => [h("h3", { className: "error" }, `With this repair, the test ${name} fails`), h("pre", {}, differences.join("\n"))]);
  const advice = proposal.keeping_old_helps && h("p", {}, "Keep the old selectors as fallbacks, and pages with the old layout will still work.");
  fill($("#proposal"), h("pre", {}, proposal.lines.join("\n")), drawnDiff(proposal.diff), failing, advice);
  $("#accept").disabled = !proposal.draft;
  $("#repair").showModal();
}

export async function acceptRepair() {
  if (!proposal.draft) return;
  setDraft(proposal.draft);
  chooseFile(proposal.file);
  await refresh();
  say("The repair is in your text. It is not saved yet.");
}
