// Python with the library in it, started afresh or from an image. Tests run this under Node.

import { link, restoreImage, takeImage } from "./image.js";
import { pack } from "./packs.js";

const PACKAGES = "/packages";
const IMPORT = `
import sys
sys.path.append("${PACKAGES}")
import in_browser
`;

/** `folder` is the address of Pyodide's files. `files` promises the packages, or an image. */
export async function startPython(folder, lock, files) {
  const { pyodide, add } = await boot(folder, lock, files);
  const python = pyodide.pyimport("in_browser");
  python.wake_up();
  return {
    /** A route's status and JSON, as one text. */
    answer: python.answer,
    useLibraries(archive) {
      add("libraries.zip", archive);
      python.use_libraries();
    },
  };
}

/** The packages, packed with the memory of a Python that has warmed up on them. */
export async function makeImage(folder, lock, packages) {
  const { pyodide, linked } = await boot(folder, lock, packages, { _makeSnapshot: true });
  pyodide.runPython("in_browser.warm_up()");
  return pack({ ...packages, ...takeImage(pyodide, linked) });
}

async function boot(folder, lock, files, options = {}) {
  const [{ loadPyodide }, { default: createModule }, { header, pages, facts, ...packages }] =
    await Promise.all([import(`${folder}pyodide.mjs`), import(`${folder}pyodide.asm.mjs`), files]);
  const folders = new Set();
  let module, linked;

  function add(name, bytes) {
    const path = `${PACKAGES}/${name}`;
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(parent)) module.FS.mkdirTree(parent);
    folders.add(parent);
    module.FS.writeFile(path, bytes, { canOwn: true });
    return path;
  }

  function beforePython() {
    const paths = Object.entries(packages).map(([name, bytes]) => add(name, bytes));
    linked = link(module, paths);
    if (header) restoreImage(module, linked, { pages, facts });
  }

  const pyodide = await loadPyodide({
    indexURL: folder.replace(/^file:\/\//, ""),
    lockFileContents: lock,
    createPyodideModule(settings) {
      module = Object.assign(settings, { onRuntimeInitialized: beforePython });
      return createModule(module);
    },
    _loadSnapshot: header?.slice(),
    ...options,
  });
  if (!header) pyodide.runPython(IMPORT);
  return { pyodide, add, linked };
}
