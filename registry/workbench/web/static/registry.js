// Browsing the registry and the unsaved drafts.
import { $, $dialog, $input, choose, fill, h, hint, link, on, span, table, th } from "./dom.js";
import { get, send } from "./http.js";

export class RegistryDialog {
  #app;

  /** @param {Workbench} app */
  constructor(app) {
    this.#app = app;
    on("#browse", "click", () => app.run(() => this.#open()));
    on(
      "#search",
      "input",
      app.debounced(() => this.draw()),
    );
    on("#search-form", "submit", () => app.watch(this.draw()));
    on("[data-close]", "click", (control) => control.closest("dialog")?.close());
  }

  async draw() {
    const search = $input("#search").value;
    /** @type {{rows: TemplateRow[], more: number, unsaved: UnsavedRow[]}} */
    const { rows, more, unsaved } = await get("listing", { search });
    if (search !== $input("#search").value) return;
    const drafts = unsaved.filter(({ name }) => name !== this.#app.session.state.name);
    for (const box of [$("#unsaved"), $("#unfinished")]) {
      fill(
        box,
        drafts.length > 0 && [h("h3", {}, "Unsaved drafts"), table(drafts.map((row) => this.#unsavedRow(row)))],
      );
    }
    const head = ["Host", "Template", "File", "Layer", ""].map((name) => th(name));
    const rest = more ? `And ${more} more; search to find them.` : !rows.length && "Nothing matches.";
    fill($("#listing"), table([head, ...rows.map((row) => this.#templateRow(row))]), hint(rest));
  }

  async #open() {
    await this.#app.session.keepOnServer();
    await this.draw();
    $dialog("#registry").showModal();
  }

  /**
   * A link that closes the dialog.
   * @param {Child} text @param {() => unknown} work
   */
  #exit(text, work) {
    const leave = this.#app.action(() => {
      $dialog("#registry").close();
      return work();
    });
    return link(text, leave, { className: "accent" });
  }

  /** @param {TemplateRow} row */
  #templateRow(row) {
    const name = [
      this.#exit(row.template ?? row.file, () => this.#app.pages.openPlace(row)),
      row.takes_url && span("good", " takes this URL"),
      row.mistake && h("div", { className: "error" }, row.mistake),
    ];
    const run = this.#app.action(() =>
      this.#app.tests.open({ place: { host: row.host, layer: row.layer }, template: row.template }),
    );
    const tests = row.template && link("Run tests", run, { className: "accent" });
    return [row.host === "*" ? "any host" : row.host, name, row.file, row.layer_name, tests];
  }

  /** @param {UnsavedRow} row */
  #unsavedRow({ name, time, unsaved }) {
    const discard = this.#app.action(async () => {
      const warning = h("p", {}, `${unsaved}. Its changes can't be had again.`);
      if (await choose("Discard this draft?", warning, ["Discard it"]))
        await send(`sessions/${name}`, {}, { method: "DELETE" });
      await this.draw();
    });
    const resume = this.#exit(unsaved, () => this.#app.pages.resume(name));
    return [resume, new Date(time * 1000).toLocaleString(), link("Discard", discard)];
  }
}
