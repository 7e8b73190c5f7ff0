// LZW compression of any text into base64. An older iPad has no CompressionStream, and a closing page cannot wait for one.

const LZW_BYTES = 256;
// Each code adds an entry to the dictionary, so a code's place says how many bits it needs.
const lzwWidth = (place) => 32 - Math.clz32(LZW_BYTES - 1 + place);

export function lzwCompress(text) {
  const [entries, codes] = [new Map(), []];
  const [first, ...rest] = new TextEncoder().encode(text);
  let code = first;
  for (const byte of rest) {
    const longer = code * LZW_BYTES + byte;
    if (entries.has(longer)) code = entries.get(longer);
    else {
      entries.set(longer, LZW_BYTES + entries.size);
      codes.push(code);
      code = byte;
    }
  }
  const bits = [...codes, code].map((each, place) => each.toString(2).padStart(lzwWidth(place), "0")).join("");
  return btoa(bits.match(/.{1,8}/g).map((byte) => String.fromCharCode(parseInt(byte.padEnd(8, "0"), 2))).join(""));
}

export function lzwExpand(base64) {
  const bits = [...atob(base64)].map((byte) => byte.charCodeAt(0).toString(2).padStart(8, "0")).join("");
  const entries = Array.from({ length: LZW_BYTES }, (_, byte) => String.fromCharCode(byte));
  const pieces = [];
  for (let start = 0; start + lzwWidth(pieces.length) <= bits.length; ) {
    const code = parseInt(bits.slice(start, (start += lzwWidth(pieces.length))), 2);
    const previous = pieces[pieces.length - 1];
    if (previous) entries.push(previous + (entries[code] || previous)[0]);
    pieces.push(entries[code]);
  }
  return new TextDecoder().decode(Uint8Array.from(pieces.join(""), (byte) => byte.charCodeAt(0)));
}
