// Uses the page as a person does: by its labels, its buttons and what it shows.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { launch, scratchFolder, serveSite, suiteOptions } from './browser.js';

const PATIENCE_MS = 30_000;
const CLICKABLE = 'button:enabled, a, summary, label:has(input)';
const VIEW = 'main > section:not([hidden], .start-up)';

/** Retries `check` until it stops throwing. */
export async function eventually(check) {
  for (const start = Date.now(); ; await sleep(50)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() - start > PATIENCE_MS) throw error;
    }
  }
}

export class Visitor {
  /** Whatever the page logged or threw. */
  logs = [];
  /** The kinds of question that the browser asked. Each is answered with yes. */
  dialogs = [];

  constructor(page, site, folder) {
    Object.assign(this, { page, site, folder });
    page.on('console', (message) => this.logs.push(message.text()));
    page.on('dialog', (dialog) => {
      this.dialogs.push(dialog.type());
      dialog.accept();
    });
    page.on('pageerror', (error) => this.logs.push(error.message));
  }

  async open(fragment, url = this.site.url) {
    await this.page.goto('about:blank');
    await this.page.goto(url + fragment);
    await this.until(() => document.body.dataset.start === 'done');
  }

  /** Like `open`, but without loading the page again if it is there. */
  async follow(fragment) {
    if (!this.page.url().startsWith(this.site.url)) return this.open(fragment);
    await this.page.evaluate((hash) => {
      history.replaceState(null, '', hash);
      dispatchEvent(new PopStateEvent('popstate'));
    }, fragment);
  }

  back = () => this.page.evaluate(() => history.back());

  /** Whether all of the first match in the current view is on the screen. */
  async hasInView(selector) {
    const [isInView] = await this.all(selector, (element) => {
      const { top, right, bottom, left, height } = element.getBoundingClientRect();
      return (
        height > 0 &&
        top >= -1 &&
        left >= -1 &&
        bottom <= innerHeight + 1 &&
        right <= innerWidth + 1
      );
    });
    return isInView;
  }

  async resize(width, height) {
    // Firefox 140 takes the size, but not the orientation that puppeteer sends along with it.
    await this.page.setViewport({ width, height }).catch((error) => {
      if (!error.message.includes('setScreenOrientationOverride')) throw error;
    });
    await this.until((wanted) => innerWidth === wanted, width);
  }

  /** Puppeteer's waitForFunction needs eval, which the page's security policy forbids. */
  until(holds, ...args) {
    return eventually(async () => assert.ok(await this.page.evaluate(holds, ...args), `${holds}`));
  }

  /** The visible text under a selector, without the marks that isolate names. */
  async text(selector = 'main') {
    // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not count
    const text = await this.page.$eval(selector, (element) => element.innerText);
    return text.replace(/[\u2068\u2069]/g, '');
  }

  sees(...texts) {
    return eventually(async () => {
      const shown = await this.text();
      for (const text of texts) assert.ok(shown.includes(text), `no “${text}” in:\n${shown}`);
    });
  }

  /** The name in the headline, once there is one. */
  picked = () =>
    eventually(async () => {
      const [name] = await this.all('.picked-people mark');
      return name.replace(/[\u2068\u2069]/g, '');
    });

  async doesNotSee(text) {
    assert.ok(!(await this.text()).includes(text), `“${text}” is showing`);
  }

  /** What `read` gives for each match in the current view. */
  all(selector, read = (element) => element.textContent) {
    // One expression, since a handle for each element would cost a message each.
    const query = JSON.stringify(`${VIEW} ${selector}`);
    return this.page.evaluate(`Array.from(document.querySelectorAll(${query}), ${read})`);
  }

  boxesOf(selector) {
    return this.all(selector, (element) => element.getBoundingClientRect().toJSON());
  }

  async countVisible(selector) {
    return (await this.all(selector, (element) => element.checkVisibility())).filter(Boolean)
      .length;
  }

  #find(selector, name) {
    const search = (query, wanted) => {
      const nameOf = (element) => element.ariaLabel ?? element.textContent;
      const shown = [...document.querySelectorAll(query)].filter(
        (element) =>
          element.checkVisibility({ visibilityProperty: true }) &&
          getComputedStyle(element).pointerEvents !== 'none',
      );
      const names = shown.map((element) =>
        nameOf(element)
          .replace(/[\u2068\u2069]/g, '')
          .trim(),
      );
      const found =
        shown[names.indexOf(wanted)] ?? shown[names.findIndex((each) => each.startsWith(wanted))];
      return found?.control ?? found;
    };
    return eventually(async () => {
      const element = (await this.page.evaluateHandle(search, selector, name)).asElement();
      assert.ok(element, `nothing is named “${name}”`);
      return element;
    });
  }

  field = (label) => this.#find('label', label);

  valueIn = async (label) => (await this.field(label)).evaluate((control) => control.value);

  /** Clicks a button, link, summary or label. */
  async click(name) {
    await (await this.#find(CLICKABLE, name)).click();
  }

  /** The middle of such a control on the screen, once it has been scrolled into view. */
  async spotOf(name, among = CLICKABLE) {
    const control = await this.#find(among, name);
    await control.evaluate((element) => element.scrollIntoView({ block: 'nearest' }));
    const { x, y, width, height } = await control.boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** Replaces a field's text by typing. */
  async fill(label, text) {
    const field = await this.field(label);
    await field.focus();
    await field.evaluate((control) => control.select());
    await (text ? this.page.keyboard.type(text) : this.page.keyboard.press('Backspace'));
  }

  /** Replaces a field's text at one stroke, as a paste does. */
  async paste(label, text) {
    await (await this.field(label)).evaluate((control, value) => {
      Object.assign(control, { value }).dispatchEvent(new Event('input'));
    }, text);
  }

  /** Pastes over a field's text through the real clipboard, from a text area that is made for it. */
  async pasteCells(label, text) {
    const field = await this.field(label);
    await this.page.evaluate((value) => {
      const source = Object.assign(document.createElement('textarea'), { id: 'source', value });
      document.body.appendChild(source).focus();
      source.select();
    }, text);
    await this.#shortcut('c', 'Copy');
    await field.evaluate((control) => {
      document.getElementById('source').remove();
      control.focus();
      control.select();
    });
    await this.#shortcut('v', 'Paste');
  }

  async #shortcut(key, command) {
    await this.page.keyboard.down('Control');
    await this.page.keyboard.press(key, { commands: [command] });
    await this.page.keyboard.up('Control');
  }

  /** Types into whatever has the focus, with Enter after each text. */
  async enter(...texts) {
    for (const text of texts) await this.page.keyboard.type(`${text}\n`);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  focused = () =>
    this.page.evaluate(() => {
      const { labels, value, selectionStart, selectionEnd, ariaInvalid } = document.activeElement;
      const selected = value?.slice(selectionStart, selectionEnd);
      return { label: labels?.[0]?.textContent, selected, isInvalid: ariaInvalid === 'true' };
    });

  link = () => this.page.evaluate(() => location.hash);

  /** The link without the two parameters that show whether it arrived whole. */
  bareLink = async () => (await this.link()).replace(/whole=1&(.*)&end=1$/, '$1');

  isAt = (fragment) => eventually(async () => assert.equal(await this.bareLink(), fragment));

  /** Gives a file to the view's file chooser number `index`. */
  async upload(index, name, content) {
    const path = join(this.folder, name);
    writeFileSync(path, content);
    await (await this.page.$$(`${VIEW} [type=file]`))[index].uploadFile(path);
  }

  /** Clicks a button and returns the bytes of the file that it saves. */
  async download(button, name) {
    const path = join(this.folder, name);
    await this.click(button);
    await eventually(() => assert.ok(statSync(path).size > 0 && !existsSync(`${path}.part`)));
    const bytes = readFileSync(path);
    rmSync(path);
    return bytes;
  }

  /** Clicks a button and returns what it gives the clipboard. */
  async copied(button) {
    await this.page.evaluate(() => {
      navigator.clipboard.writeText = async (text) => {
        window.copiedText = text;
      };
    });
    await this.click(button);
    await this.sees('Copied');
    return this.page.evaluate(() => window.copiedText);
  }
}

/** Each test gets a Visitor with a fresh tab, and fails if the page logs anything or strays. */
function inBrowser(name, tests) {
  describe(name, suiteOptions(name), () => {
    const folder = scratchFolder();
    let browser;
    before(async () => {
      browser = await launch(name, folder);
    });
    after(() => browser?.close());
    for (const { title, act } of tests) {
      test(title, async () => {
        const site = await serveSite();
        const page = await browser.newPage();
        const visitor = new Visitor(page, site, folder);
        await visitor.resize(1280, 900);
        await act(visitor).finally(() => page.close());
        assert.deepEqual(visitor.logs, []);
        const strays = site.requests.filter((path) => !path.startsWith('/countout/'));
        assert.deepEqual(strays, []);
      });
    }
  });
}

let runSuite = (tests) => inBrowser('chromium', tests);

/**
 * Calls `suite` with a function that defines tests, which run in Chromium. Those made with
 * `test.both` touch something in which the engines differ, and `inFirefox` runs them too. It runs
 * all the others if FIREFOX_ALL is set, except those made with `test.chromium`.
 */
export function inBrowsers(suite) {
  const tests = [];
  const define = (isForFirefox) => (title, act) => tests.push({ title, act, isForFirefox });
  const usual = define(Boolean(process.env.FIREFOX_ALL));
  suite(Object.assign(usual, { both: define(true), chromium: define(false) }));
  runSuite(tests);
}

/** Gathers Firefox's tests from the files that `importSuites` loads, and runs them in one browser. */
export async function inFirefox(importSuites) {
  const gathered = [];
  runSuite = (tests) => gathered.push(...tests.filter(({ isForFirefox }) => isForFirefox));
  await importSuites();
  assert.notEqual(gathered.length, 0);
  inBrowser('firefox', gathered);
}
