// Downloads, checked and kept under their checksums, so that an update fetches only what changed.
// The engine's worker imports this as a module and the service worker as a script: it exports
// nothing, and sets `self.Store`.

self.Store = class {
  static #SILENCE_MS = 30_000;
  #root;
  #cache;

  /** `root` is the site's address. Other sites may share its origin, and so its caches. */
  constructor(root) {
    this.#root = root;
    // Plain HTTP and some private windows have no caches. The app then works, but only online.
    this.#cache = self.caches?.open(`tilewise ${root}`).catch(() => undefined);
  }

  /** A kept file, or undefined. */
  async find({ sha256 }) {
    return (await this.#cache)?.match(this.#key(sha256));
  }

  /** A file from the network, whole and right, or an error. `onBytes` hears of each piece. */
  async download(url, { size, sha256 }, onBytes = () => {}) {
    const stalled = new AbortController();
    const wait = () => setTimeout(() => stalled.abort(), Store.#SILENCE_MS);
    let timer = wait();
    try {
      const response = await fetch(url, { cache: "no-cache", signal: stalled.signal });
      if (!response.ok) throw new Error(`${url} gave status ${response.status}.`);
      const pieces = [];
      for (const reader = response.body.getReader(); ; ) {
        const { done, value } = await reader.read();
        if (done) break;
        clearTimeout(timer);
        timer = wait();
        pieces.push(value);
        onBytes(value.length);
      }
      const bytes = await new Blob(pieces).arrayBuffer();
      if (bytes.byteLength !== size || (crypto.subtle && (await Store.#sum(bytes)) !== sha256)) {
        throw new Error(`${url} is not the file that was built.`);
      }
      // Some hosts give WebAssembly the wrong type.
      const type = url.endsWith(".wasm") ? "application/wasm" : response.headers.get("Content-Type");
      return new Response(bytes, { headers: { "Content-Type": type } });
    } finally {
      clearTimeout(timer);
    }
  }

  async keep({ sha256 }, response) {
    await (await this.#cache).put(this.#key(sha256), response);
  }

  /** Forget every file but these. */
  async keepOnly(files) {
    const cache = await this.#cache;
    const wanted = new Set(files.map(({ sha256 }) => this.#key(sha256)));
    const stale = (await cache.keys()).filter(({ url }) => !wanted.has(url));
    await Promise.all(stale.map((key) => cache.delete(key)));
  }

  #key(sha256) {
    return `${this.#root}kept/${sha256}`;
  }

  static async #sum(bytes) {
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  }
};
