// A classic script, because a page opened from disk may not load modules, and has to say so.

if (location.protocol === 'file:') {
  document.body.dataset.start = 'disk';
  document.querySelector('#from-disk a')?.setAttribute('href', `countout.html${location.hash}`);
} else {
  import('./app/main.js').catch(() => {
    document.body.dataset.start = 'failed';
  });
}
