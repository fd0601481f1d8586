// What the draft gives on the open pages: problems, entities, the other forms, and the reasons.
import { $, $$, $input, fill, h, hint, link, messageOf, on, table, th } from "./dom.js";
import { jsonBody, send } from "./http.js";
import { problemsOf } from "./sample.js";
import { Tables } from "./tables.js";

const MAX_SHOWN = 200_000;

/** @param {Verdict} verdict */
function verdictView({ tag, dimension, name, kept, outcome, weight, reasons, rules, more, threshold }) {
  /** @param {number} amount */
  const signed = (amount) => th(`${amount > 0 ? "+" : ""}${amount.toFixed(2)}`);
  const title = `<${tag}> ${dimension} ${name}: ${outcome} at ${weight.toFixed(2)}`;
  const written = [
    h("summary", { className: "hint" }, "The rules as they are written"),
    table(rules.map((rule) => [signed(rule.weight), h("code", { title: rule.place }, rule.condition)])),
    hint(more > 0 && `And ${more} lighter rules. `, `Threshold: ${threshold ?? "none covers this node"}`),
  ];
  return [
    h("h3", { className: kept ? "good" : "hint" }, title),
    table(reasons.map((reason) => [signed(reason.weight), reason.text])),
    rules.length > 0 && h("details", {}, written),
  ];
}

export class Results {
  tab = "data";
  #app;

  /** @param {Workbench} app */
  constructor(app) {
    this.#app = app;
    this.tables = new Tables(app);
    on("[role=tab]", "click", ({ dataset }) => app.run(() => this.drawTab(dataset.tab)));
    $("#tabs").onkeydown = ({ key }) => {
      const tabs = $$("[role=tab]");
      const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const tab = by ? tabs[tabs.findIndex((one) => one.matches(":focus")) + by] : undefined;
      tab?.focus();
      tab?.click();
    };
    on("#widen", "click", (control) => {
      control.ariaPressed = String($("main").classList.toggle("wide"));
    });
    on("#ruleset", "change", ({ value }) => {
      app.session.update({ run: value });
      app.run(() => app.refresh());
    });
    const upload = app.action(this.#upload.bind(this));
    on("#uploads input", "change", ({ id, files }) => upload(id, files?.[0]));
    on("[data-download]", "click", ({ dataset }) => app.run(() => this.#download(dataset.download ?? "")));
  }

  /** A file input forgets its file on a reload, so it is given the name of the one that is kept. */
  drawRuleset() {
    const { run, uploads } = this.#app.session.state;
    $input("#ruleset").value = run;
    $("#uploads").hidden = run !== "own";
    for (const { id } of $$("#uploads input")) {
      const kept = new DataTransfer();
      if (uploads[id]) kept.items.add(new File([], uploads[id].name));
      $input(`#${id}`).files = kept.files;
    }
  }

  async draw() {
    this.#drawProblems();
    this.tables.draw();
    $("#tools").hidden = !this.#app.session.state.pages.length;
    await this.drawTab();
  }

  async drawTab(name = this.tab) {
    this.tab = name;
    for (const tab of $$("[role=tab]")) {
      tab.ariaSelected = String(tab.dataset.tab === name);
      tab.tabIndex = tab.dataset.tab === name ? 0 : -1;
    }
    for (const view of $$("[data-view]")) view.hidden = view.dataset.view !== name;
    if (name === "data") return;
    // What was shown for another draft or other rules must not stay.
    const content = await this.#content(name).catch((error) => {
      $("#problems").append(this.#problem({ level: "error", message: messageOf(error) }));
      return "";
    });
    if (name === "html") $("#iml").setAttribute("srcdoc", String(content));
    else fill($(name === "rules" ? "#why" : `#${name}`), content);
  }

  /** @param {string} tab @returns {Promise<Child>} */
  async #content(tab) {
    const { session, summary, form } = this.#app;
    if (!session.state.page || summary.mistake) return "";
    if (tab !== "rules") {
      const text = await this.#converted(tab);
      return text.length > MAX_SHOWN && tab !== "html"
        ? `${text.slice(0, MAX_SHOWN)}\n… Download the rest under Rules.`
        : text;
    }
    if (!form.click || "source" in form.click) return hint("Click a node to see why it was judged as it was.");
    /** @type {Verdict[]} */
    const verdicts = await this.#app.ask("why");
    return verdicts.length ? verdicts.map(verdictView) : hint("No rule fired on this node.");
  }

  /** @param {string} format */
  async #converted(format) {
    return (await send(`as/${format}`, {}, jsonBody(this.#app.request()))).text();
  }

  /** @param {string} format */
  async #download(format) {
    const href = URL.createObjectURL(new Blob([await this.#converted(format)], { type: "application/octet-stream" }));
    h("a", { href, download: `page.${format}` }).click();
  }

  /** @param {string} kind @param {File} [file] */
  async #upload(kind, file) {
    const { session } = this.#app;
    const { [kind]: _, ...uploads } = session.state.uploads;
    if (file) {
      const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte));
      uploads[kind] = { name: file.name, content: btoa(bytes.join("")) };
    }
    session.update({ uploads });
    await this.#app.refresh();
  }

  /**
   * One that names a line of the draft leads there.
   * @param {Problem} problem
   */
  #problem({ level, message }, page = "") {
    const { session, editor, pages } = this.#app;
    const [place = "", name, line] = message.match(/^(.+?):(\d+)(?=:)/) ?? [];
    const go = () => {
      editor.selectLine(name, Number(line));
      const sample = pages.samples.get(page);
      sample?.frame.show(sample.result?.lines[place]);
    };
    const text = (page && session.state.pages.length > 1 ? `Page ${pages.numberOf(page)}, ` : "") + message;
    return h("li", { className: level }, session.files.some((file) => file.name === name) ? link(text, go) : text);
  }

  #drawProblems() {
    const { mistake, warnings = [], pages, failures } = this.#app.summary;
    const mistakes = mistake?.split("\n").map((message) => ({ level: "error", message })) ?? [];
    const ofDraft = [...mistakes, ...warnings].map((problem) => this.#problem(problem));
    const ofPages = this.#app.session.state.pages.map(({ id }) => {
      const [result, failure] = [pages[id], failures?.[id]];
      if (failure) return this.#problem({ level: "error", message: failure }, id);
      const own =
        result && problemsOf(result).filter((one) => !warnings.some(({ message }) => message === one.message));
      return own?.map((problem) => this.#problem(problem, id));
    });
    fill($("#problems"), ofDraft, ofPages);
  }
}
