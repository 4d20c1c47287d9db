// Serves the built site under a sub-path, as GitHub Pages does, and opens it in real browsers.
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { delimiter, extname, join, resolve } from 'node:path';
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

/** A fresh folder that is removed on exit. It is under build/, as a snap cannot see /tmp. */
export function scratchFolder() {
  mkdirSync('build/scratch', { recursive: true });
  const folder = mkdtempSync(join(resolve('build/scratch'), 'test-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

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
  await once(server.listen(0, '127.0.0.1'), 'listening');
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
  const common = {
    executablePath: findProgram(name),
    userDataDir: scratchFolder(),
    // Firefox will not run as root in another user's HOME, which is what a CI container has.
    env: process.getuid?.() === 0 ? { ...process.env, HOME: scratchFolder() } : process.env,
  };
  if (name === 'firefox') {
    const extraPrefsFirefox = downloads && {
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
      'browser.download.alwaysOpenPanel': false,
    };
    return puppeteer.launch({ ...common, browser: 'firefox', extraPrefsFirefox });
  }
  const args = ['--disable-component-update', '--disable-quic'];
  if (process.getuid?.() === 0) args.push('--no-sandbox');
  const downloadBehavior = downloads && { policy: 'allow', downloadPath: downloads };
  return puppeteer.launch({ ...common, args, downloadBehavior });
}
