// An image of a running Python, from which another starts in a fraction of the time.
//
// Pyodide can copy its memory, but knows nothing of the shared libraries that the memory refers to,
// such as NumPy and the kernels. So every start links those before Python runs, which puts them in
// the same places, and an image notes what was added to the links later.
// This rests on the insides of the Pyodide that site/data/pins.json names.

const LIBRARY = /\/(_multiarray_umath|_umath_linalg)\.[^/]*\.so$|\.wasm$/;
const PAGE = 4096;

/** Link the libraries among these files, and say where they end. */
export function link(module, paths) {
  const libraries = paths.filter((it) => LIBRARY.test(it));
  for (const path of libraries) {
    // The search for missing symbols is slow, and once at the end finds them all.
    const allowUndefined = path !== libraries.at(-1);
    module.loadDynamicLibrary(path, { global: false, nodelete: true, allowUndefined }, {});
  }
  return { slots: module.wasmTable.length, heap: module._malloc(1) };
}

/** The parts of an image, as bytes by name. `linked` is what `link` returned. */
export function takeImage(pyodide, linked) {
  const snapshot = pyodide.makeMemorySnapshot();
  const size = pyodide._module.HEAPU8.length;
  const memory = snapshot.subarray(-size);
  // Over half of the memory is blank.
  const used = [];
  for (let at = 0; at < size; at += PAGE) {
    if (new Uint32Array(memory.buffer, memory.byteOffset + at, PAGE / 4).some(Boolean)) used.push(at);
  }
  const pages = new Uint8Array(used.length * PAGE);
  used.forEach((at, index) => pages.set(memory.subarray(at, at + PAGE), index * PAGE));
  const facts = { linked, size, used, ...linksSince(pyodide._module, linked) };
  const header = snapshot.subarray(0, -size);
  return { header, pages, facts: new TextEncoder().encode(JSON.stringify(facts)) };
}

/** Make a module that has just been linked as the image has it. Pyodide then reads the header. */
export function restoreImage(module, linked, { pages, facts }) {
  const { size, used, handles, slots, ...earlier } = JSON.parse(new TextDecoder().decode(facts));
  if (linked.slots !== earlier.linked.slots || linked.heap !== earlier.linked.heap) {
    throw new Error("The libraries are not where the image has them.");
  }
  const { loadedLibsByName: libraries, loadedLibsByHandle } = module.LDSO;
  for (const [handle, name] of handles) loadedLibsByHandle[handle] = libraries[name];
  for (const [name, symbol] of slots) module.addFunction(libraries[name].exports[symbol]);
  module.HEAPU8.fill(0, 0, module._sbrk(0));
  module.growMemory(size);
  used.forEach((at, index) => module.HEAPU8.set(pages.subarray(index * PAGE, (index + 1) * PAGE), at));
}

/** The libraries' handles, and the functions that were looked up, in the order of their slots. */
function linksSince({ LDSO, wasmTable }, linked) {
  const libraries = Object.values(LDSO.loadedLibsByName).filter(({ name }) => name !== "__main__");
  const homes = new Map();
  for (const { name, exports } of libraries) {
    if (!LIBRARY.test(name)) throw new Error(`${name} was linked late, so no image can hold it.`);
    for (const symbol in exports) homes.set(exports[symbol], [name, symbol]);
  }
  const slots = Array.from({ length: wasmTable.length - linked.slots }, (_, index) => {
    const home = homes.get(wasmTable.get(linked.slots + index));
    if (!home) throw new Error("A function was made late, so no image can hold it.");
    return home;
  });
  const handles = Object.entries(LDSO.loadedLibsByHandle).map(([handle, it]) => [handle, it.name]);
  return { slots, handles };
}
