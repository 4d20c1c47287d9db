// Serves the built site under a sub-path, as GitHub Pages does, and opens it in real browsers.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { delimiter, extname, join } from 'node:path';
import puppeteer from 'puppeteer-core';

const FOLDER = '/countout/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};
const PROGRAMS = {
  chromium: [
    ...['chromium', 'chromium-browser', 'google-chrome'],
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ],
  firefox: ['firefox-esr', 'firefox', '/Applications/Firefox.app/Contents/MacOS/firefox'],
};

/** `requests` collects every path asked for, and `missing` names files to answer with 404. */
export async function serveSite() {
  const site = { requests: [], missing: new Set() };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    site.requests.push(pathname);
    const name = pathname.slice(FOLDER.length) || 'index.html';
    const isServed = pathname.startsWith(FOLDER) && !site.missing.has(name);
    const body = isServed && (await readFile(join('dist', name)).catch(() => false));
    response.writeHead(body ? 200 : 404, { 'content-type': TYPES[extname(name)] ?? 'text/plain' });
    response.end(body || '');
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  server.unref();
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}${FOLDER}` });
}

/** @param {'chromium' | 'firefox'} name */
function findProgram(name) {
  const folders = ['', ...process.env.PATH.split(delimiter)];
  const paths = PROGRAMS[name].flatMap((program) => folders.map((at) => join(at, program)));
  return process.env[name.toUpperCase()] ?? paths.find((path) => existsSync(path));
}

/**
 * @param {'chromium' | 'firefox'} name
 * @param {string} [downloads] the folder for them
 */
export function launch(name, downloads) {
  const executablePath = findProgram(name);
  if (name === 'firefox') {
    const extraPrefsFirefox = downloads && {
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
      'browser.download.alwaysOpenPanel': false,
    };
    return puppeteer.launch({ browser: 'firefox', executablePath, extraPrefsFirefox });
  }
  const args = ['--disable-component-update', '--disable-quic'];
  if (process.getuid?.() === 0) args.push('--no-sandbox');
  const downloadBehavior = downloads && { policy: 'allow', downloadPath: downloads };
  return puppeteer.launch({ executablePath, args, downloadBehavior });
}
