// Uses the page in WebKitGTK, which shares its engine with Safari. Puppeteer cannot drive it, so
// this is a smaller Visitor that speaks WebDriver.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Builder, By, Key } from 'selenium-webdriver';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findProgram, scratchFolder } from './browser.js';
import { eventually } from './visitor.js';

const VIEW = 'main > section:not([hidden], .start-up)';

export class WebKitVisitor {
  /** The browser's HOME, where its downloads land. */
  folder = scratchFolder();
  #screen;
  #service;

  /** WebKitGTK has no headless mode, so it gets a display of its own. */
  async start() {
    const options = ['-displayfd', '1', '-nolisten', 'tcp'];
    this.#screen = spawn('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] });
    const display = Number(await once(this.#screen.stdout, 'data'));
    const port = await findFreePort('127.0.0.1');
    this.#service = new DriverService(findProgram('webkit'), {
      hostname: '127.0.0.1',
      port,
      args: ['--host=127.0.0.1', `--port=${port}`],
      env: { PATH: process.env.PATH, HOME: this.folder, DISPLAY: `:${display}`, LANG: 'C.UTF-8' },
    });
    this.driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(await this.#service.start())
      .withCapabilities({ browserName: 'MiniBrowser' })
      .build();
  }

  async stop() {
    try {
      await this.driver?.quit();
    } finally {
      await this.#service?.kill();
      this.#screen?.kill();
    }
  }

  evaluate = (script, ...args) => this.driver.executeScript(script, ...args);

  async open(url) {
    await this.driver.get('about:blank');
    await this.driver.get(url);
    await eventually(async () => {
      assert.equal(await this.evaluate(() => document.body.dataset.start), 'done');
    });
    await this.evaluate(() => {
      window.errors = [];
      addEventListener('error', ({ message }) => window.errors.push(message));
      addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
    });
  }

  /** What the page has thrown since it started. */
  errors = () => this.evaluate(() => window.errors);

  sees(text) {
    return eventually(async () => {
      const shown = await this.driver.findElement(By.css('main')).getText();
      assert.ok(shown.includes(text), `no “${text}” in:\n${shown}`);
    });
  }

  /** Clicks a button, link or summary. */
  async click(name) {
    const search = (wanted) =>
      [...document.querySelectorAll('button, a, summary')].find(
        (control) => control.offsetParent && (control.ariaLabel ?? control.textContent) === wanted,
      );
    const control = await this.evaluate(search, name);
    assert.ok(control, `nothing is named “${name}”`);
    await this.evaluate((element) => element.scrollIntoView({ block: 'nearest' }), control);
    await control.click();
  }

  /** Presses a key with Ctrl. */
  shortcut = (key) =>
    this.driver.actions().keyDown(Key.CONTROL).sendKeys(key).keyUp(Key.CONTROL).perform();

  type = (text) => this.driver.actions().sendKeys(text.replaceAll('\n', Key.ENTER)).perform();

  /** Pastes into whatever has the focus, through the system's clipboard. */
  async paste(text) {
    await this.evaluate((value) => {
      window.pasteTarget = document.activeElement;
      const source = Object.assign(document.createElement('textarea'), { value });
      document.body.appendChild(source).focus();
      source.select();
    }, text);
    await this.shortcut('c');
    await this.evaluate(() => {
      document.activeElement.remove();
      window.pasteTarget.focus();
    });
    await this.shortcut('v');
  }

  /** What the system's clipboard holds, found by pasting it. */
  async clipboard() {
    await this.evaluate(() =>
      document.body.appendChild(document.createElement('textarea')).focus(),
    );
    await this.shortcut('v');
    const pasted = await eventually(async () => {
      const text = await this.evaluate(() => document.activeElement.value);
      assert.ok(text, 'nothing was pasted');
      return text;
    });
    await this.evaluate(() => document.activeElement.remove());
    return pasted;
  }

  /** Clicks a button and returns what it copies. Safari allows that only within the click itself. */
  async copied(button) {
    await this.evaluate(() => {
      navigator.clipboard.writeText = (text) => {
        window.copiedDuring = window.event?.type;
        return Clipboard.prototype.writeText.call(navigator.clipboard, text);
      };
    });
    await this.click(button);
    await this.sees('Copied');
    assert.equal(await this.evaluate(() => window.copiedDuring), 'click');
    return this.clipboard();
  }

  /** Gives a file to the view's file chooser number `index`. */
  async upload(index, name, content) {
    const path = join(this.folder, name);
    writeFileSync(path, content);
    await (await this.driver.findElements(By.css(`${VIEW} [type=file]`)))[index].sendKeys(path);
  }

  /** Clicks a button and returns the bytes of the file that it saves. */
  async download(button, name) {
    const path = join(this.folder, name);
    // Nothing marks a download as unfinished, so its size is taken from the page.
    await this.evaluate(() => {
      const { createObjectURL } = URL;
      URL.createObjectURL = (blob) => {
        window.newestBlob = blob;
        return createObjectURL(blob);
      };
    });
    await this.click(button);
    await eventually(async () => {
      assert.equal(statSync(path).size, await this.evaluate(() => window.newestBlob.size));
    });
    return readFileSync(path);
  }
}
