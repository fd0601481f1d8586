// Requests to the workbench's own routes. A refusal is thrown with the server's message.

/** @param {string} route @param {Query} query @param {RequestInit} options */
export async function send(route, query = {}, options = {}) {
  const given = Object.entries(query).flatMap(([key, value]) =>
    value === null || value === undefined ? [] : [[key, String(value)]],
  );
  const response = await fetch(`/workbench/${route}?${new URLSearchParams(given)}`, options).catch((error) => {
    throw options.signal?.aborted ? error : new Error("The server doesn't answer. Your text is kept in this tab.");
  });
  if (response.ok) return response;
  const { detail } = await response.json().catch(() => ({}));
  throw new Error(typeof detail === "string" ? detail : `The server answered ${response.status}.`);
}

/** @param {unknown} data */
export const jsonBody = (data) => ({
  method: "POST",
  headers: { "Content-Type": "application/json" },
  body: JSON.stringify(data),
});

/** @param {string} route @param {Query} [query] */
export const get = async (route, query) => (await send(route, query)).json();

/** @param {string} route @param {unknown} data @param {Query} [query] */
export const post = async (route, data, query) => (await send(route, query, jsonBody(data))).json();
