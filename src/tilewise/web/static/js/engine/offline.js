// The page's side of the service worker: installing it, offering updates, and taking shares.

import { toast } from "../dom.js";
import { showMessage } from "./banner.js";

const ROOT = new URL("../../../", import.meta.url).href;
const { serviceWorker } = navigator;
// Another app on this host may have a service worker whose scope takes in ours.
const isInstalled = () => serviceWorker?.controller?.scriptURL === `${ROOT}sw.js`;
const ignore = () => {};
let wasInstalled = isInstalled();

serviceWorker?.addEventListener("controllerchange", () => {
  // The old build's files are going, so every open page moves to the new one.
  if (wasInstalled) location.reload();
  else toast("Saved. It now works offline.");
  wasInstalled = true;
});

/** Save the app. On a first visit this follows the engine's download, and reuses it. */
export async function keepForOffline() {
  if (!serviceWorker) return;
  let registration;
  try {
    registration = await serviceWorker.register(`${ROOT}sw.js`, { updateViaCache: "none" });
  } catch {
    return notSaved();
  }
  learnShortAddress();
  const follow = (build) => {
    const react = () => {
      if (build.state === "redundant" && !registration.active) notSaved();
      if (build.state === "installed" && wasInstalled) {
        const update = () => build.postMessage("take over");
        showMessage("A new version is ready.", { Update: update, Later: ignore });
      }
    };
    build.onstatechange = react;
    react();
  };
  registration.onupdatefound = () => follow(registration.installing);
  [registration.installing, registration.waiting].filter(Boolean).forEach(follow);
}

function notSaved() {
  if (wasInstalled) return;
  const text = "It could not be saved for use offline.";
  showMessage(text, { "Try again": keepForOffline, Later: ignore });
}

/** What the service worker holds of a share, once: a file, a text, or null. */
export async function takeShared() {
  const inbox = await self.caches?.open("tilewise shared").catch(ignore);
  const response = await inbox?.match(ROOT);
  if (!response) return null;
  const [name, blob] = [response.headers.get("File-Name"), await response.blob()];
  const shared = name ? new File([blob], decodeURIComponent(name), blob) : (await blob.text()).trim();
  await inbox.delete(ROOT);
  if (!shared) showMessage("The share came empty. Try Paste or Screenshot instead.", { OK: ignore });
  return shared || null;
}

/**
 * The address without its last slash lies outside any service worker's reach. Hosts lead it to the
 * site for good, so once the browser has seen that, it needs no network to follow.
 */
function learnShortAddress() {
  if (ROOT !== `${location.origin}/`) fetch(ROOT.slice(0, -1)).catch(ignore);
}

// A build whose engine cannot start must still be able to give way to the next.
if (wasInstalled) keepForOffline();
