// A proposed repair. Taking it changes the draft's text and nothing else.
import { $, $dialog, $input, diffView, fill, h, on } from "./dom.js";

export class RepairDialog {
  /** @type {Proposal | undefined} */
  #proposal;
  #app;

  /** @param {Workbench} app */
  constructor(app) {
    this.#app = app;
    on("#repair :is(input, select)", "change", () => app.run(() => this.#propose()));
    on("#accept", "click", () => app.run(() => this.#accept()));
  }

  async open() {
    $input("#guesses").checked = false;
    fill($("#compared"));
    await this.#propose();
    $dialog("#repair").showModal();
    $("#proposal").scrollTop = 0;
  }

  async #propose() {
    const fixture = $input("#compared").value || null;
    const query = { fixture, guesses: $input("#guesses").checked, keep_old: $input("#keep-old").checked };
    /** @type {Proposal} */
    const proposal = await this.#app.ask("repair", { run: "template" }, query);
    const failing = Object.entries(proposal.failing).map(([name, differences]) => [
      h("h3", { className: "error" }, `With this repair, ${name} fails`),
      h("pre", {}, differences.join("\n")),
    ]);
    const advice =
      proposal.keeping_old_helps &&
      h("p", {}, "Keep the old selectors as fallbacks, and pages with the old layout will still work.");
    fill($("#proposal"), h("pre", {}, proposal.lines.join("\n")), diffView(proposal.diff), failing, advice);
    const options = proposal.fixtures.map((value) => h("option", { value, selected: value === fixture }, value));
    fill($("#compared"), h("option", { value: "" }, "the tests that pass"), options);
    $input("#accept").disabled = !proposal.draft;
    this.#proposal = proposal;
  }

  async #accept() {
    if (!this.#proposal?.draft) return;
    this.#app.session.setDraft(this.#proposal.draft);
    this.#app.session.chooseFile(this.#proposal.file);
    await this.#app.refresh();
    this.#app.say("The repair is in your text. It is not saved yet.");
  }
}
