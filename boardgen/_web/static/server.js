// Talking to the server, and moving files in and out of the page.
import { html } from "./dom.js";

// `error` is for when not even the page's wording has come.
const LOST = { label: "no_server", error: "The server is not answering." };

class Refusal extends Error {
  constructor(told) {
    super(told.error);
    this.told = told;
  }
}

// The message to show for anything that was thrown.
export function messageOf(error) {
  if (error instanceof Refusal) return error.told;
  console.error(error);
  return { label: "failed" };
}

const lost = () => Promise.reject(new Refusal(LOST));

async function send(path, options) {
  const request = options && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(options),
  };
  const url = new URL(`api/${path}`, document.baseURI);
  url.searchParams.set("language", document.documentElement.lang);
  const response = await fetch(url, request).catch(lost);
  if (!response.ok) throw new Refusal(await response.json().catch(lost));
  return response;
}

export const ask = async (path, options) => (await send(path, options)).json();

// Gives the last event: a file or an analysis.
export async function runJob(job, options, onProgress) {
  const reader = (await send(`${job}?progress=true`, options)).body.pipeThrough(new TextDecoderStream()).getReader();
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
  throw new Refusal(LOST);
}

export function upload(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: reader.result.split(",").at(1) ?? "" });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

// The first file that is not a picture, with the pictures that it may name.
export async function uploadWithPictures(files) {
  const all = await Promise.all([...files].map(upload));
  const main = all.find(({ name }) => !/\.(png|jpe?g|svg|webp|hei[cf])$/i.test(name)) ?? all[0];
  const pictures = all.filter((file) => file !== main).map(({ name, data }) => [name, data]);
  return { ...main, attachments: Object.fromEntries(pictures) };
}

export function download({ name, data }) {
  const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
  const url = URL.createObjectURL(new Blob([bytes]));
  html("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
