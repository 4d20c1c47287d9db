// All that countout.html does differently from the site. From disk a browser loads no module file,
// so that page holds its modules as text, and this script runs them from data: URLs. Those are the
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

const sources = Object.fromEntries(
  [...document.querySelectorAll('script[type="text/plain"]')].map((held) => [
    held.id,
    String(held.textContent),
  ]),
);
sources['app/platform.js'] = 'export const { startWorker } = globalThis;\n';

const worker = `(${runModules})('app/worker.js', ${JSON.stringify(sources)}).catch(reportError);`;
const workerUrl = URL.createObjectURL(new Blob([worker], { type: 'text/javascript' }));

Object.assign(globalThis, {
  startPage: () => runModules('app/main.js', sources),
  startWorker: () => new Worker(workerUrl),
});
document.body.dataset.main = 'data:text/javascript,await startPage()';
document.getElementById('offline')?.remove();
