// From a click to a field, a mark, a link or a block.
import { $, $input, button, choose, counted, fill, h, on, shortened, span, valueText } from "./dom.js";

/** @type {Readonly<Record<string, string>>} */
const WAYS = {
  structure: "By structure",
  label: "By its label",
  guard: "By structure, after its label",
  column: "By its column",
  json: "This one value",
  "json-all": "Every value of its list",
  "json-each": "In each item of its list",
};
const SETTINGS = ["locale", "format", "regex"];

/** @param {Candidate} candidate @param {number} at @param {boolean} checked */
function candidateRow({ way, pages }, at, checked) {
  const found = Object.values(pages).map(({ count, values, errors: [error] }, page) => {
    const title =
      error ?? (values.length ? `${valueText(values)}${count > 1 ? ` (${count} matches)` : ""}` : "nothing");
    const className = error ? "error" : values.length ? "good" : "warning";
    return [page > 0 && " | ", h("span", { className, title }, shortened(title))];
  });
  const selector = [...Object.values(way.group ?? {}), ...Object.values(way.options)].join("  ");
  const radio = h("input", { type: "radio", name: "way", value: String(at), checked });
  return h(
    "label",
    { title: selector },
    radio,
    h("span", {}, WAYS[way.name], h("code", {}, selector)),
    span("found", found),
  );
}

export class FieldForm {
  /** @type {Click | undefined} */
  click;
  /** The field that the next click gives a fallback. */
  #fallbackFor = "";
  /**
   * While two records are being picked, the clicks so far.
   * @type {Click[] | undefined}
   */
  #records;
  /**
   * What the user has chosen in the form. The rest is suggested.
   * @type {{name?: string, type?: string, way?: string}}
   */
  #choices = {};
  /** @type {(Suggestion & {request: string}) | undefined} */
  #suggestion;
  #app;

  /** @param {Workbench} app */
  constructor(app) {
    this.#app = app;
    const suggest = app.action(() => this.#suggest());
    const suggestSoon = app.debounced(suggest);
    const add = app.action((/** @type {boolean} */ isFallback) => this.#add(isFallback));
    on("#field", "submit", () => add($("#add").textContent === "Add fallback"));
    on("#name", "input", ({ value }) => {
      this.#choices.name = value;
      suggestSoon();
    });
    on("#type", "change", ({ value }) => {
      this.#choices.type = value;
      suggest();
    });
    on("#ways", "change", () => {
      this.#choices.way = this.#candidate?.way.name;
      this.#drawCandidate();
    });
    on("#settings input", "input", suggestSoon);
    on("#many", "change", suggest);
    on("#wider", "click", () => this.click && "node" in this.click && app.pages.current?.frame.widen(this.click), true);
    on("#cancel", "click", () => this.cancel());
    on("#records", "click", () => {
      const wasPicking = this.#records;
      this.cancel();
      this.#records = wasPicking ? undefined : [];
      this.drawHint();
    });
    on("[data-action]", "click", ({ dataset }) =>
      app.run(() => app.edit({ action: dataset.action, name: dataset.mark })),
    );
    on("#template", "change", ({ value }) => app.run(() => this.#chooseTemplate(value)));
  }

  get isActive() {
    return Boolean(this.click || this.#records || this.#fallbackFor);
  }

  drawHint(text = "") {
    $("#records").ariaPressed = String(Boolean(this.#records));
    $("#hint").textContent = text || this.#hint();
  }

  /** Which template the clicks on this page change. */
  drawTarget() {
    const { target, templates = {} } = this.#app.summary;
    $("#target").hidden = !target;
    if (!target) return;
    /** @param {string} value */
    const option = (value, text = value) => h("option", { value, selected: value === (target.template ?? "+") }, text);
    const options = Object.keys(templates).map((name) => option(name));
    fill($("#template"), options, option("+", "a new template"));
    $("#assign").hidden = !target.template || target.is_routed;
  }

  reset() {
    [this.click, this.#fallbackFor, this.#records] = [undefined, "", undefined];
    $("#field").hidden = true;
    for (const { frame } of this.#app.pages.samples.values()) {
      frame.outline("picked");
      frame.flag("match", []);
    }
    this.drawHint();
  }

  /** Close the form, and give the keys back to the page unless the user is typing. */
  cancel() {
    this.reset();
    if (!document.activeElement?.matches("#text, #url")) this.#app.pages.current?.frame.focus();
  }

  /**
   * The form opens at once, so that what is typed while the server answers goes into it.
   * @param {import("./sample.js").Sample} sample @param {Click} click
   */
  pick(sample, click) {
    const app = this.#app;
    const isOtherPage = sample !== app.pages.current;
    app.session.update({ page: sample.page.id });
    for (const other of app.pages.samples.values()) other.frame.outline("picked", other === sample ? click : undefined);
    if (this.#records) {
      if (isOtherPage) this.#records = [];
      app.run(() => this.#pickRecord(click));
      return;
    }
    [this.click, this.#suggestion, this.#choices] = [click, undefined, { name: this.#fallbackFor }];
    const tab = app.results.tab === "rules" ? "rules" : "data";
    const drawn = app.results.drawTab(tab);
    if (!app.summary.mistake) this.#open();
    app.run(async () => {
      await drawn;
      if (isOtherPage) await app.refresh();
      if (this.click !== click || (tab === "rules" && app.session.state.run !== "template")) return;
      await this.#suggest().catch((error) => {
        if (this.click === click) this.reset();
        throw app.summary.mistake ? new Error(`Mend the text before you click: ${error.message}`) : error;
      });
    });
  }

  /**
   * Wait for a click on where a missing field stands.
   * @param {string} page @param {string} name @param {number[]} record
   */
  async askForFallback(page, name, record) {
    this.#app.session.update({ page });
    this.cancel();
    this.#app.pages.current?.frame.show(record);
    this.#fallbackFor = name;
    this.drawHint();
    await this.#app.refresh();
  }

  /** @param {string} name @param {string | null | undefined} template */
  async alterField(name, template) {
    const field = this.#app.summary.fields?.[name];
    const type = /** @type {HTMLSelectElement} */ ($("#type").cloneNode(true));
    const inputs = {
      Name: h("input", { value: name.split(".").at(-1), required: true }),
      Type: Object.assign(type, { id: "", value: field?.type, disabled: false }),
      Locale: h("input", { name: "locale", defaultValue: field?.locale ?? "" }),
      Format: h("input", { name: "format", defaultValue: field?.format ?? "" }),
    };
    const rows = Object.entries(inputs).map(([label, input]) => [label, Object.assign(input, { ariaLabel: label })]);
    if (!(await choose(`Change ${name}`, h("div", { className: "fields" }, rows), ["Change it"]))) return;
    const changed = [inputs.Locale, inputs.Format].filter((input) => input.value !== input.defaultValue);
    const settings = Object.fromEntries(changed.map((input) => [input.name, input.value]));
    await this.#app.edit({ action: "alter", name, template, new_name: inputs.Name.value, type: type.value, settings });
  }

  /** @param {string} name @param {string | null} template */
  async renameConcept(name, template) {
    const input = h("input", { value: name, required: true, ariaLabel: "Name" });
    if (!(await choose(`Rename ${name}`, input, ["Rename it"])) || input.value === name) return;
    await this.#app.edit({ action: "concept", name, template, new_name: input.value });
  }

  get #candidate() {
    return this.#suggestion?.ways[Number(document.querySelector("#ways :checked")?.getAttribute("value"))];
  }

  get #values() {
    const settings = Object.fromEntries(SETTINGS.map((name) => [name, $input(`#${name}`).value]));
    return { name: this.#choices.name ?? "", type: this.#choices.type, many: $input("#many").checked, settings };
  }

  #hint() {
    if (this.#records)
      return this.#records.length ? "Now click the same thing in another record." : "Click something in one record.";
    if (this.#fallbackFor) return `Click where ${this.#fallbackFor} stands on that page.`;
    if (!this.#app.session.state.pages.length) return "Open a page to begin.";
    return this.click ? "" : "Click a value on the page to make it a field.";
  }

  #open() {
    const form = /** @type {HTMLFormElement} */ ($("#field"));
    form.reset();
    form.hidden = false;
    for (const id of ["value", "known", "ways", "remedies", "link", "taken"]) fill($(`#${id}`));
    $input("#add").disabled = false;
    $input("#name").value = this.#fallbackFor;
    this.drawHint();
    $("#name").focus();
    form.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} name */
  async #chooseTemplate(name) {
    const { session } = this.#app;
    session.update({ templates: { ...session.state.templates, [session.state.page]: name } });
    await this.#app.refresh();
    await this.#suggest();
  }

  /** @param {Click} click */
  async #pickRecord(click) {
    if (!this.#records) return;
    const clicks = [...this.#records, click];
    this.#records = clicks.length < 2 ? clicks : [];
    this.drawHint();
    if (clicks.length === 2) await this.#app.edit({ action: "block", clicks });
  }

  async #suggest() {
    const { click } = this;
    if (!click) return;
    const values = this.#values;
    /** @type {Suggestion} */
    const suggestion = await this.#app.ask("offer", { ...values, run: "template" });
    if (click !== this.click) return;
    if ($("#field").hidden) this.#open();
    this.#suggestion = { ...suggestion, request: JSON.stringify(values) };
    const { ways, remedies, known, link } = suggestion;
    const wanted = ways.find(({ way }) => way.name === this.#choices.way) ?? ways[0];
    const rows = ways.map((candidate, at) => candidateRow(candidate, at, candidate === wanted));
    const buttons = remedies.map((remedy) => this.#remedyButton(remedy));
    $("#value").textContent = suggestion.value || "no text";
    Object.assign($("#type"), { value: suggestion.type, disabled: suggestion.is_type_fixed });
    fill($("#ways"), rows.length ? rows : span("warning", "Nothing selects a value here. Try Wider, or another type."));
    fill($("#remedies"), buttons.length > 0 && span("hint", `Read it as the ${remedies[0].type}`), buttons);
    fill($("#known"), ...known.map((name) => this.#knownField(name)));
    fill($("#link"), link && this.#linkActions(link.url, link.template));
    for (const id of ["#marks", "#wider"]) $(id).hidden = "source" in click;
    this.#drawCandidate();
  }

  #drawCandidate() {
    const [candidate, name] = [this.#candidate, $input("#name")];
    const { pages, session } = this.#app;
    for (const [id, sample] of pages.samples) {
      const nodes = candidate?.pages[id]?.nodes ?? [];
      if (sample === pages.current) sample.frame.flag("match", nodes);
      else sample.frame.show(nodes);
    }
    if (candidate && !this.#choices.name && name.value !== candidate.field) {
      name.value = candidate.field;
      name.setSelectionRange(candidate.field.indexOf(".") + 1, candidate.field.length);
    }
    $("#add").textContent = candidate?.is_fallback ? "Add fallback" : "Add field";
    $input("#add").disabled = !candidate?.pages[session.state.page]?.values.length;
    fill($("#taken"), candidate?.is_fallback && this.#fallbackNote(candidate));
  }

  /** @param {Candidate} candidate */
  #fallbackNote({ field, replaces }) {
    const taken = this.#fallbackFor ? "" : `${field} has a tag already. `;
    if (!replaces) return taken && `${taken}This one would be its fallback, and keeps its type.`;
    const others = replaces.others ? `, and changes ${counted(replaces.others, "other value")} too` : "";
    return `${taken}This one goes before the tag that gives ${valueText(replaces.wrong)} here${others}.`;
  }

  /** @param {Remedy} remedy */
  #remedyButton({ type, option, setting, value }) {
    const take = this.#app.action(() => {
      this.#choices.type = type;
      $input(`#${option}`).value = setting;
      $("#settings").toggleAttribute("open", true);
      return this.#suggest();
    });
    return button(`${valueText(value)} (${setting})`, take, { title: `As ${type}, with the ${option} ${setting}` });
  }

  /** @param {string} name */
  #knownField(name) {
    const alter = this.#app.action(() => {
      this.reset();
      return this.alterField(name, this.#app.pages.current?.result?.template);
    });
    const title = `Change the name, type, locale or format of ${name}`;
    return [span("warning", `This is ${name} already.`), button("Change that field", alter, { title })];
  }

  /** @param {string | null} url @param {string | null} template */
  #linkActions(url, template) {
    const app = this.#app;
    if (!url)
      return span(
        "hint",
        "This link has no address. If a script turns the page, type `paging` or `render` in the template.",
      );
    return [
      h("span", { className: "hint address", title: url }, `Leads to ${url}`),
      template
        ? button(`Follow it to ${template}`, () => app.run(() => app.edit({ action: "follow" })))
        : button("Open it, to make its template", () => app.pages.open(url)),
      button("Next page", () => app.run(() => app.edit({ action: "mark", name: "Next Page" }))),
    ];
  }

  /**
   * A fallback is added only if the user saw that it would be one.
   * @param {boolean} wasShownAsFallback
   */
  async #add(wasShownAsFallback) {
    if (this.#suggestion?.request !== JSON.stringify(this.#values)) await this.#suggest();
    const candidate = this.#candidate;
    if (!this.click || !candidate || $input("#add").disabled) return;
    const { field: name, way, is_fallback } = candidate;
    if (is_fallback && !wasShownAsFallback && !this.#fallbackFor) return;
    const type = this.#suggestion?.type;
    await this.#app.edit({ ...this.#values, action: "field", name, type, way, as_fallback: is_fallback });
  }
}
