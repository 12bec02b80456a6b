// Passing text on to other people.

import { h, toast } from "./dom.js";
import { askFirst, field, sheet } from "./widgets.js";

/** Offer a link, having said what it gives away. */
export const offerLink = (url, warning) =>
  askFirst("Share", warning, "Share the link", () => shareLink(url));

/** Pass a text to the system's sheet or, without one, copy it. `what` names it for the player. */
export const shareText = (text, what) => share({ text }, () => copy(text, what));

const shareLink = (url) => share({ url }, () => copy(url, "Link"));

/** An app that is installed on an iPhone does not follow a download link, so the sheet comes first. */
export function saveFile(text, name) {
  const file = new File([text], name, { type: "text/plain" });
  const download = () => h("a", { href: URL.createObjectURL(file), download: name }).click();
  // A computer's sheet has no way to save a file.
  const isHandheld = matchMedia("(pointer: coarse)").matches;
  return isHandheld ? share({ files: [file] }, download) : download();
}

async function share(data, otherwise) {
  if (!navigator.canShare?.(data)) return otherwise();
  // This also rejects when the player just closes the system's sheet.
  await navigator.share(data).catch((error) => error.name === "AbortError" || otherwise());
}

export async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    toast(`${what} copied`);
  } catch {
    // A page on plain HTTP, as on a home network, has no clipboard.
    const box = h("textarea", { readonly: true, rows: 5 }, text);
    sheet("Share", field(`${what} to copy`, box));
    box.select();
  }
}
