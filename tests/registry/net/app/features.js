import { h } from "vue";
import "./product.css";

const text = async (url, options) => (await fetch(url, options)).text();
const event = (source, name) =>
  new Promise((resolve, reject) => {
    source.addEventListener(name, resolve);
    source.addEventListener("error", reject);
  });
const load = (url) => import(/* @vite-ignore */ url);

const features = {
  style: () => getComputedStyle(document.body.appendChild(document.createElement("h1"))).color,
  readableCookies: () => document.cookie,
  sentCookies: () => text("/api/cookies"),
  noCookies: () => text("/api/cookies", { credentials: "omit" }),
  changedCookie: () => {
    document.cookie = "token=new; path=/";
    return text("/api/cookies");
  },
  cookieOfRedirect: async () => (await text("/api/login")) + document.cookie,
  redirected: async () => (await fetch("/api/login")).url,
  movedModule: async () => (await load("/latest/index.js")).default,
  missing: async () => (await fetch("/api/none")).status,
  binary: async () => text("/api/hex", { method: "POST", body: new Uint8Array([0, 200, 255]) }),
  blob: async () => text("/api/hex", { method: "POST", body: new Blob(["ab"]) }),
  closedOrigin: async () => text(`${await text("/api/other")}/closed`),
  openOrigin: async () => text(`${await text("/api/other")}/open`, { headers: { "X-Asked": "1" } }),
  image: async () => (await event(Object.assign(new Image(), { src: "/image.svg" }), "load")).type,
  worker: async () =>
    (await event(new Worker(new URL("./worker.js", import.meta.url), { type: "module" }), "message")).data,
  frame: async () => {
    const src = `${await text("/api/other")}/frame`;
    const frame = document.body.appendChild(Object.assign(document.createElement("iframe"), { src }));
    return (await event(window, "message").finally(() => frame.remove())).data;
  },
  events: async () => (await event(new EventSource("/api/events"), "message")).data,
  socket: async () => {
    const socket = new WebSocket(`ws://${location.host}/api/socket`);
    await event(socket, "open");
    socket.send("ping");
    return (await event(socket, "message")).data;
  },
};

export default {
  data: () => ({ lines: [] }),
  async created() {
    const lines = [];
    for (const [name, run] of Object.entries(features))
      lines.push(`${name}: ${await Promise.try(run).catch(() => "failed")}`);
    this.lines = lines;
  },
  render() {
    return this.lines.length ? h("ul", { class: "done" }, this.lines.map((line) => h("li", line))) : null;
  },
};
