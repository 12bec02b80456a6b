// A worker that fetches the latest answers and, if need be, makes the image for later starts.
// It posts { hasNewAnswers } when it is done.

import * as extras from "./extras.js";
import { makeImage } from "./runtime.js";
import { ENGINE, supplies } from "./supplies.js";

const [known, latest] = [await extras.knownAnswers(), await extras.latestAnswers()];
const hasNewAnswers = latest !== undefined && latest !== known;
try {
  if ((await extras.cache) && (hasNewAnswers || !(await extras.keptImage()))) {
    await extras.forgetImages();
    const { lock, files } = await supplies();
    await extras.keepImage(await makeImage(ENGINE, lock, await files));
  }
} catch (error) {
  console.warn(error); // Without an image, the next start is only slower.
}
postMessage({ hasNewAnswers });
