// Small things that the device remembers. Each key names its version. Where storage is blocked,
// full or damaged, they last only as long as the page.

const unsaved = new Map();

export function stored(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

export function store(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
