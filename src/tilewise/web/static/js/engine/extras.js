// What is kept beside the build's own files: the latest past answers, and the engine's image.

const ROOT = new URL("../../../", import.meta.url).href;
const ANSWERS = `${ROOT}answers.json`;
const ANSWERS_PATIENCE_MS = 5000;
// An image suits only the build, and the browser, that made it.
const IMAGE = new URL(`image?${encodeURIComponent(navigator.userAgent)}`, import.meta.url);

const ignore = () => {};
/** Plain HTTP and some private windows have no caches. */
export const cache = self.caches?.open(`tilewise extras ${ROOT}`).catch(ignore);
const kept = async (key) => (await cache)?.match(key).catch(ignore);

/** The text of the answers that were last fetched. Only a first visit waits for the network. */
export const knownAnswers = async () => (await kept(ANSWERS))?.text() ?? latestAnswers();

/** The text of the host's answers, which is then kept. Offline, or given junk, undefined. */
export async function latestAnswers() {
  try {
    const signal = AbortSignal.timeout(ANSWERS_PATIENCE_MS);
    const text = await (await fetch(ANSWERS, { cache: "no-cache", signal })).text();
    if (!JSON.parse(text).answers) return undefined;
    await (await cache)?.put(ANSWERS, new Response(text)).catch(ignore);
    return text;
  } catch {
    return undefined;
  }
}

export const keptImage = () => kept(IMAGE);

export const keepImage = async (image) => (await cache).put(IMAGE, new Response(image));

/** Those of earlier builds go too. */
export async function forgetImages() {
  const open = await cache;
  const images = ((await open?.keys()) ?? []).filter(({ url }) => url !== ANSWERS);
  await Promise.all(images.map((key) => open.delete(key)));
}
