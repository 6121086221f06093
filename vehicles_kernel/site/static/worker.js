// Starts Python, runs the chapter's cells, and carries events in and markup out.

const here = (path) => new URL(path, import.meta.url).href;
const fail = (error, answered = false) =>
  postMessage({ failure: String(error?.message ?? error).trim(), answered });

let markLive;
const live = new Promise((resolve) => (markLive = resolve));

// Python's files are named by their content, so a stored copy is never out of date.
function download(urls, site) {
  const network = self.fetch.bind(self);
  const opening = self.caches?.open(`rulebook ${site}`).catch(() => null);
  const get = async (url) => {
    const cache = await opening;
    const stored = await cache?.match(url).catch(() => null);
    if (stored) return stored;
    const response = await network(url);
    if (!response.ok) throw new Error(`${url.split("/").pop()} could not be fetched.`);
    const copy = response.clone(); // stored later, since writing it would slow the start
    live.then(() => cache?.put(url, copy)).catch(() => {});
    return response;
  };
  opening?.then(async (cache) => {
    for (const old of (await cache?.keys()) ?? []) if (!urls.includes(old.url)) cache.delete(old);
  });
  const started = new Map(urls.map((url) => [url, get(url)]));
  self.fetch = (url, options) => started.get(String(url)) ?? network(url, options);
  return Promise.all(started.values());
}

async function startPython({ pyodide, libraries, bundle, site, url, script }, wake) {
  const [core, spare] = [here(`../${libraries}/core.zip`), here(`../${libraries}/spare.zip`)];
  const [index, ours] = [here(`../${pyodide}/`), here(`../${bundle}/package.zip`)];
  // Pyodide only logs a failure to instantiate, and then waits forever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch(fail);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${index}pyodide.mjs`),
    import(`${index}pyodide.asm.mjs`),
    download([`${index}pyodide.asm.wasm`, core, ours], site),
  ]);
  const python = await loadPyodide({
    indexURL: index,
    stdLibURL: core,
    lockFileURL: `${index}pyodide-lock.json`,
    createPyodideModule,
    env: { RULEBOOK_PAGE_URL: url },
    stdout: () => {},
    stderr: console.error,
  });
  const fetchSpare = () => {
    const request = new XMLHttpRequest(); // an import cannot wait for a promise
    request.open("GET", spare, false);
    request.responseType = "arraybuffer";
    request.send();
    if (request.status !== 200) throw new Error("spare.zip could not be fetched.");
    python.FS.writeFile("/lib/spare.zip", new Uint8Array(request.response));
  };
  python.unpackArchive(await (await fetch(ours)).arrayBuffer(), "zip", { extractDir: "/lib/book" });
  return python.runPython(
    `
import gc, json, sys, pathlib, spare_modules
gc.disable()  # imports leave nothing to sweep; the first cell turns it back on
sys.path.append("/lib/book")
from vehicles_kernel.site.live.spare import SpareModules
SpareModules(spare_modules.NAMES, "/lib/spare.zip", fetch_spare)
from vehicles_kernel.site.live.page import Page
Page(json.loads(script), pathlib.Path.home(), wake)`,
    { globals: python.toPy({ script: JSON.stringify(script), fetch_spare: fetchSpare, wake }) },
  );
}

function openStorage(site) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(`rulebook ${site}`, 1);
    request.onupgradeneeded = () => request.result.createObjectStore("shelf");
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  }).catch(() => null);
}

const REVISION = 0; // the one key that is not a file's name
let revision = null;

// Reads, acts and writes in one transaction, so that no other tab can write in between.
async function withShelf(storage, page, act) {
  let acted = false;
  const accepted = await new Promise((resolve) => {
    const transaction = storage.transaction("shelf", "readwrite");
    const shelf = transaction.objectStore("shelf");
    let written = null;
    const work = () => {
      acted = true;
      act();
      const changes = Object.entries(JSON.parse(page.unsaved()));
      try {
        for (const [name, text] of changes) text === null ? shelf.delete(name) : shelf.put(text, name);
        if (changes.length) shelf.put((written = Math.random()), REVISION);
      } catch {
        transaction.abort();
      }
    };
    shelf.get(REVISION).onsuccess = ({ target: { result: current } }) => {
      if (current === revision) return work();
      const files = IDBKeyRange.lowerBound("");
      const names = shelf.getAllKeys(files);
      shelf.getAll(files).onsuccess = ({ target: { result: texts } }) => {
        page.refresh(JSON.stringify(Object.fromEntries(names.result.map((n, i) => [n, texts[i]]))));
        revision = current;
        work();
      };
    };
    transaction.oncomplete = () => {
      revision = written ?? revision;
      resolve(true);
    };
    transaction.onabort = () => resolve(false);
  }).catch(() => false);
  if (!acted) {
    act();
    page.unsaved();
  }
  page.saved(accepted);
}

async function start(setup) {
  let turns = Promise.resolve();
  let waking = false;
  const turn = (act = () => {}, answered = false) =>
    (turns = turns
      .then(() => withShelf(storage, page, act))
      .then(() => postMessage({ panels: page.paint(), answered }))
      .catch((error) => fail(error, answered)));
  const wake = () => {
    if (!waking) turn(() => (waking = false));
    waking = true;
  };
  const [storage, page] = await Promise.all([openStorage(setup.site), startPython(setup, wake)]);

  self.onmessage = ({ data: { files, limit, ...event } }) => {
    const read = (file) => new FileReaderSync().readAsDataURL(file).split(",").pop();
    const describe = (file) => {
      const { name, type, size } = file;
      return { name, type, size, content: size && size <= limit ? read(file) : "" };
    };
    turn(() => page.handle(JSON.stringify(files ? { ...event, value: files.map(describe) } : event)), true);
  };

  await turn();
  const failures = [];
  for (const cell of setup.script.cells.keys()) {
    failures.push(await page.run(cell));
    await turn();
  }
  markLive();
  if (failures.some(Boolean)) fail(failures.find(Boolean));
  else postMessage({ finished: true });
}

self.onmessage = ({ data }) => start(data).catch(fail);
