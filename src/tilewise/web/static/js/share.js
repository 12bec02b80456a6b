// Passing text on to other people.

import { h, toast } from "./dom.js";
import { field, sheet } from "./widgets.js";

/** Offer a link, having said what it gives away. */
export function offerLink(url, warning) {
  function onclick() {
    dialog.close();
    shareLink(url);
  }
  const send = h("button.button.primary", { onclick }, "Share the link");
  const dialog = sheet("Share", h("p", {}, warning), send);
}

async function shareLink(url) {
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
