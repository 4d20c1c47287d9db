import assert from 'node:assert/strict';
import axe from 'axe-core';
import { inBrowsers } from '../support/visitor.js';

const NAMES = 'name=Ada&name=محمد&name=Zoë+Müller-Lüdenscheidt+the+Third';

// Each link, and a text that shows once it is solved.
const STATES = {
  '#leftovers': 'How many players',
  [`#leftovers?c=4,-2,1&odds=1&${NAMES}`]: 'chances',
  '#leftovers?p=1': 'at least 2',
  '#leftovers?p=3&sealed=1': '0 of 3',
  [`#mash?n=10&every=3&step=4&odds=1&${NAMES}`]: 'chances',
  '#mash?n=100&every=7&survive=2': 'survive.',
  '#mash?n=1000000&every=1000000000&step=9': 'Round 9',
  '#mash?n=1000000000000000000&every=3': 'too long',
  '#mash?n=4&every=2&guess=1': 'Pick a place',
  '#mash?n=9&every=2&hide=1&step=3&present=1': 'ending is hidden',
  [`#pick?picked=2&out=1&turns=2&${NAMES}`]: 'is away',
  '#pick': 'How many to pick',
  '#mash?input=2+1+2+2+0': 'Watch case',
  '#mash?n=4&cards=1,x': 'Line 1',
  '#judge?input=2+1%0A0&output=Klinger+should+be+in+position+%231.': 'Wrong answer',
};

async function auditAll(user) {
  await user.open('');
  await user.page.evaluate(axe.source);
  for (const [link, sign] of Object.entries(STATES)) {
    await user.follow(link);
    await user.sees(sign);
    await user.all('[aria-expanded=false]', (button) => button.click());
    await user.all('details', (panel) => panel.toggleAttribute('open', true));
    const { findings, overflows } = await user.page.evaluate(async () => ({
      findings: (
        await window.axe.run({ preload: false, resultTypes: ['violations'] })
      ).violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      overflows: document.documentElement.scrollWidth > document.documentElement.clientWidth,
    }));
    assert.deepEqual({ link, findings, overflows }, { link, findings: [], overflows: false });
  }
}

inBrowsers((test) => {
  test('axe-core finds nothing, and nothing overflows', auditAll);

  // Only Chromium lets a test choose the user's preferences.
  const prefer = (user, name, value) => user.page.emulateMediaFeatures([{ name, value }]);

  test.chromium('the same on a 360 px phone in the dark', async (user) => {
    await user.page.setViewport({ width: 360, height: 740, isMobile: true });
    await prefer(user, 'prefers-color-scheme', 'dark');
    await auditAll(user);
  });

  test.chromium('the same at 200% zoom', async (user) => {
    await user.page.setViewport({ width: 640, height: 400, deviceScaleFactor: 2 });
    await auditAll(user);
  });

  test.chromium('with the browser’s large text, a phone does not scroll sideways', async (user) => {
    const browser = await user.page.createCDPSession();
    const games = Object.keys(STATES).filter((link) => /^#(mash|leftovers)/.test(link));
    const presented = games.filter((link) => link.includes('?')).map((link) => `${link}&present=1`);
    const others = ['#mash', '#mash?n=13&every=2', '#mash?n=4&cards=3,1,2&guess=1&pick=2'];
    const tooWide = [];
    for (const standard of [24, 32]) {
      await browser.send('Page.setFontSizes', { fontSizes: { standard } });
      for (const size of [
        [360, 740],
        [740, 360],
      ]) {
        await user.resize(...size);
        for (const link of [...games, ...presented, ...others]) {
          await user.follow(link);
          await user.all('details', (panel) => panel.toggleAttribute('open', true));
          const excess = await user.page.evaluate(async () => {
            // The picture follows its room a frame later.
            for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
            return document.documentElement.scrollWidth - document.documentElement.clientWidth;
          });
          if (excess > 0) tooWide.push(`${excess} px at ${size}, text of ${standard} px: ${link}`);
        }
      }
      await user.follow('#mash');
      const root = await user.page.$eval('html', (html) => getComputedStyle(html).fontSize);
      assert.equal(root, `${standard}px`);
    }
    assert.deepEqual(tooWide, []);
  });

  test('a screen reader hears a result once, and can jump to its heading', async (user) => {
    await user.open('#mash?n=2&every=2');
    await user.click('Names');
    await user.page.evaluate(() => {
      const region = document.querySelector('#announcer');
      window.heard = [];
      const note = () =>
        region.textContent.includes('picked') && window.heard.push(region.textContent);
      new MutationObserver(note).observe(region, { childList: true });
      const box = document.activeElement;
      for (const value of ['A', 'An', 'Ana']) {
        Object.assign(box, { value }).dispatchEvent(new Event('input'));
      }
    });
    await user.until(() => window.heard.length > 0);
    const heard = await user.page.evaluate(() => window.heard);
    assert.equal(heard.length, 1);
    assert.match(heard[0], /Ana\W+is picked/);
    assert.deepEqual(await user.all('.answer :is(h2, [role=status]:not(:empty))'), ['Result']);
  });
});
