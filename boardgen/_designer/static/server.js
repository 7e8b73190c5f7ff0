// Talking to the server, and moving files in and out of the page.
import { html } from "./player/dom.js";
import { language } from "./words.js";

class Refusal extends Error {
  constructor(told) {
    super(told.error);
    this.told = told;
  }
}

// The message to show for anything that was thrown.
export function faultOf(error) {
  if (error instanceof Refusal) return { kind: "fault", ...error.told };
  console.error(error);
  return { kind: "fault", label: "failed" };
}

const lost = () => Promise.reject(new Refusal({ label: "no_server" }));

async function send(path, body, signal) {
  const request = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body), signal };
  const url = new URL(`page/${path}`, document.baseURI);
  url.searchParams.set("language", language());
  const response = await fetch(url, request).catch(lost);
  if (response.status >= 500) throw new Refusal({ label: "failed" });
  if (!response.ok) throw new Refusal(await response.json().catch(lost));
  return response;
}

export const ask = async (path, body, signal) => (await send(path, body, signal)).json().catch(lost);

// An `ask` of which only the latest call counts: the server drops the one before, and that is refused here.
// The numbers are for a server that cannot see a request end, as behind a proxy.
export function askingLatest(path) {
  const series = crypto.getRandomValues(new Uint32Array(4)).join("-");
  let [number, last] = [0, null];
  return (body) => {
    last?.abort();
    last = new AbortController();
    number += 1;
    return ask(`${path}?series=${series}&number=${number}`, body, last.signal);
  };
}

// Gives the last event: a file or an analysis.
export async function runJob(download, form, onProgress, signal) {
  const response = await send(`make/${download}?progress=true`, form, signal);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let chunk = await reader.read().catch(lost); !chunk.done; chunk = await reader.read().catch(lost)) {
    const lines = chunk.value.split("\n");
    lines[0] = unread + lines[0];
    unread = lines.pop();
    for (const event of lines.map((line) => JSON.parse(line))) {
      if (event.error) throw new Refusal(event);
      if (!event.step) return event;
      onProgress(event);
    }
  }
  return lost();
}

export function upload(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: reader.result.split(",").at(1) ?? "" });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

export function blobUrl(base64, type) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at += 1) bytes[at] = text.charCodeAt(at);
  return URL.createObjectURL(new Blob([bytes], { type }));
}

export function download({ name, data }) {
  const url = blobUrl(data);
  html("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

const slots = new Map();

// A short address for a large picture. Each slot keeps only its latest.
export function pictureUrl(slot, dataUrl) {
  const held = slots.get(slot);
  if (held?.dataUrl === dataUrl) return held.url;
  if (held) setTimeout(() => URL.revokeObjectURL(held.url), 5000);
  const [, type, data] = dataUrl.match(/^data:(.*?);base64,(.*)$/s);
  slots.set(slot, { dataUrl, url: blobUrl(data, type) });
  return slots.get(slot).url;
}

// Started by a double-click, the server ends once no page calls. A page that holds a lock is not put to sleep.
setInterval(() => fetch("page/alive").catch(() => {}), 30_000);
navigator.locks?.request("boardgen-awake", { mode: "shared" }, () => new Promise(() => {}));
