// Passing text on to other people.

import { h, toast } from "./dom.js";
import { field, sheet } from "./widgets.js";

export async function shareLink(url) {
  if (!navigator.share) return copy(url, "Link");
  // This also rejects when the player just closes the system's sheet.
  await navigator.share({ url }).catch((error) => error.name === "AbortError" || copy(url, "Link"));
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
