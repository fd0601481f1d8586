// The state, and the helpers that every module uses. Text from a page only ever goes in as text.
export const $ = (selector) => document.querySelector(selector);
export const $$ = (selector) => [...document.querySelectorAll(selector)];

export const state = {
  samples: [],
  current: null, // the sample that was last pointed at
  click: null,
  stored: null, // {host, file, etag} of the registered file that the text came from
  fallbackFor: "",
  pickedRecords: null,
  uploads: { rules: "", thresholds: "" },
};

export function h(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat(2).filter((child) => child || child === 0));
  return element;
}

export const link = (text, onclick, className = "") => h("button", { type: "button", className: `link ${className}`, onclick }, text);
export const table = (rows) => h("table", {}, rows.map((cells) => h("tr", {}, cells.map((cell) => (cell?.tagName === "TH" ? cell : h("td", {}, cell))))));
export const th = (...children) => h("th", {}, ...children);

let fading;
export function say(text, kind = "good") {
  Object.assign($("#status"), { textContent: text, className: kind });
  clearTimeout(fading);
  fading = setTimeout(() => ($("#status").textContent = ""), kind === "good" ? 6000 : 12000);
}

export async function send(path, options = {}) {
  const response = await fetch(path, { method: "POST", ...options }).catch(() => {
    throw new Error("The server doesn't answer.");
  });
  if (response.ok) return response;
  const { detail } = await response.json().catch(() => ({}));
  throw new Error(typeof detail === "string" ? detail : `The server answered ${response.status}.`);
}

export const post = (path, data) => send(path, { headers: { "Content-Type": "application/json" }, body: JSON.stringify(data) });
export const ask = async (sample, route, data = {}) => (await post(`/workbench/pages/${sample.id}/${route}`, data)).json();
export const templatePath = ({ host, file }) => `/api/templates/${encodeURIComponent(host)}/${encodeURIComponent(file)}`;

export function draft() {
  const chosen = $("#ruleset").value;
  return chosen === "template" ? { text: $("#text").value } : chosen === "own" ? state.uploads : {};
}

// Actions run one after another, so a quick second click works on what the first one made.
let queue = Promise.resolve();
let waiting = 0;
export const action = (work) => (...given) => {
  if (given[0]?.type === "submit") given[0].preventDefault();
  document.body.ariaBusy = ++waiting > 0;
  queue = queue
    .then(() => work(...given))
    .catch((error) => say(error.message, "error"))
    .finally(() => (document.body.ariaBusy = --waiting > 0));
};
