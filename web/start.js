// Loads the page's modules, or says why not. The build puts this script inside the page, so that it
// runs even when nothing else can be fetched. styles/0-start.css shows the message for each state.

document.body.dataset.start = 'loading';

addEventListener('DOMContentLoaded', async () => {
  document.querySelector('#not-started button')?.addEventListener('click', () => location.reload());
  const main = new URL(String(document.body.dataset.main), location.href);
  if (main.protocol === 'file:') {
    document.body.dataset.start = 'disk';
    document.querySelector('#from-disk a')?.setAttribute('href', `countout.html${location.hash}`);
    return;
  }
  try {
    await import(main.href);
  } catch (error) {
    document.body.dataset.start = 'failed';
    throw error;
  }
});
