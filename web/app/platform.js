// What the site does differently from countout.html.

export const startWorker = () =>
  new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
