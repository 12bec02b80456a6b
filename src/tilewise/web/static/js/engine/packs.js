// Many files as one: a line of JSON with each one's size, and then their contents.
// site/archives.py writes the same, compressed.

const NEW_LINE = 10;

/** `files` has bytes by name. */
export function pack(files) {
  const sizes = Object.entries(files).map(([name, bytes]) => [name, bytes.length]);
  return new Blob([JSON.stringify(Object.fromEntries(sizes)), "\n", ...Object.values(files)]);
}

/** The bytes by name, as views of one buffer. */
export async function unpack(response) {
  const bytes = new Uint8Array(await response.arrayBuffer());
  let end = bytes.indexOf(NEW_LINE) + 1;
  const sizes = Object.entries(JSON.parse(new TextDecoder().decode(bytes.subarray(0, end))));
  const files = sizes.map(([name, size]) => [name, bytes.subarray(end, (end += size))]);
  if (end !== bytes.length) throw new Error("A pack of files is damaged.");
  return Object.fromEntries(files);
}

export const unzipped = (response) =>
  new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
