// How the site starts its worker. In countout.html, one-file.js stands in for this module.

export const startWorker = () =>
  new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
