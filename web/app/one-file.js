// All that countout.html does differently from the site. From disk a browser loads no module file,
// so that page holds its modules itself, and this script runs them from data: URLs. Those are the
// only URLs that a worker may import from disk in every browser.

/**
 * Runs a module after all that it imports. A worker gets this function as text, so it stands alone.
 * @param {string} entry a path under web/
 * @param {Record<string, string>} sources by path
 */
async function runModules(entry, sources) {
  const IMPORT = /^(import |(?:import|export|\}).* from )'(\.[^']*)';$/gm;
  const urlOf = (/** @type {string} */ code) => `data:text/javascript,${encodeURIComponent(code)}`;
  /** @type {Record<string, object>} */
  const exportsOf = {};
  Object.assign(globalThis, { exportsOf });

  // A module's URL holds all its text, so importers get a short one that passes on its exports.
  const relayOf = (/** @type {string} */ path) =>
    urlOf(`export const { ${Object.keys(exportsOf[path])} } = exportsOf['${path}'];`);

  /** @param {string} path */
  async function run(path) {
    if (path in exportsOf) return;
    const resolve = (/** @type {string} */ to) => new URL(to, `file:///${path}`).pathname.slice(1);
    for (const [, , specifier] of sources[path].matchAll(IMPORT)) await run(resolve(specifier));
    const linked = sources[path].replace(
      IMPORT,
      (_, clause, specifier) => `${clause}"${relayOf(resolve(specifier))}";`,
    );
    exportsOf[path] = await import(urlOf(`${linked}//# sourceURL=${path}`));
  }

  await run(entry);
}

/** @returns {Promise<Record<string, string>>} the source of each module, by path */
function unpackModules() {
  const packed = atob(String(document.getElementById('modules')?.textContent));
  const gzipped = new Blob([Uint8Array.from(packed, (character) => character.charCodeAt(0))]);
  return new Response(gzipped.stream().pipeThrough(new DecompressionStream('gzip'))).json();
}

async function startPage() {
  const sources = await unpackModules();
  sources['app/platform.js'] = 'export const { startWorker } = globalThis;\n';
  const worker = `(${runModules})('app/worker.js', ${JSON.stringify(sources)}).catch(reportError);`;
  const workerUrl = URL.createObjectURL(new Blob([worker], { type: 'text/javascript' }));
  Object.assign(globalThis, { startWorker: () => new Worker(workerUrl) });
  await runModules('app/main.js', sources);
}

Object.assign(globalThis, { startPage }); // start.js calls it in place of importing main.js
document.getElementById('offline')?.remove();
