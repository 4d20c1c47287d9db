import assert from 'node:assert/strict';
import { eventually, inBrowsers } from '../support/visitor.js';

const ACCENT = [255, 184, 31];
const withNames = (names) => names.map((name) => `&name=${encodeURIComponent(name)}`).join('');

/**
 * Saves the picture. Gives the middle of its accent-coloured pixels, as shares of its width and
 * height, and the lightness down its middle, in hundredths of its height.
 */
async function savedPicture(user, name) {
  const bytes = await user.download('Download picture', name);
  async function read(base64, accent) {
    const file = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
    const image = await createImageBitmap(file);
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    let [x, y, count] = [0, 0, 0];
    for (let at = 0; at < width * height; at += 3) {
      if (accent.some((level, part) => data[4 * at + part] !== level)) continue;
      [x, y, count] = [x + (at % width), y + at / width, count + 1];
    }
    const lightness = Array.from({ length: 100 }, (_, row) => {
      const at = Math.floor((row / 100) * height) * width + width / 2;
      return data[4 * at + 1];
    });
    return { picked: count && { x: x / count / width, y: y / count / height }, lightness };
  }
  return user.page.evaluate(read, bytes.toString('base64'), ACCENT);
}

const overlap = (one, other) =>
  one.left < other.right &&
  other.left < one.right &&
  one.top < other.bottom &&
  other.top < one.bottom;

inBrowsers((test) => {
  test.both('a ring saved in mid-count marks the winner', async (user) => {
    // Player 3 of four stands on the left.
    await user.open('#leftovers?c=1,2,3,1');
    await user.click('Links and files');
    await user.click('Watch the count');
    const { picked } = await savedPicture(user, 'leftovers.png');
    assert.ok(picked.x < 0.3 && picked.y > 0.35 && picked.y < 0.55, JSON.stringify(picked));
  });

  test('a saved map shows how far the lap has come', async (user) => {
    // A quarter of the people are gone, and all of them from the first half of the line.
    await user.open('#mash?n=200000&every=2&step=50000');
    await user.sees('none to all still in line', 'Each square sums up');
    await user.click('Links and files');
    const { picked, lightness } = await savedPicture(user, 'mash.png');
    const [behind, ahead] = [lightness.slice(8, 35), lightness.slice(50, 72)];
    assert.ok(Math.min(...behind) > Math.max(...ahead) + 50, `${lightness}`);
    assert.ok(Math.max(...behind) < 200, `${lightness}`);
    assert.equal(picked, 0);
  });

  test.both('values are exact, and names that begin alike differ', async (user) => {
    await user.resize(390, 720);
    const names = ['Alexandra Marguerite Varga', 'Alexandra Marguerite Okoro', 'Bo'];
    await user.open(`#leftovers?c=12345678,-4,1${withNames(names)}`);
    await eventually(async () =>
      assert.deepEqual(await user.all('.picture .value'), ['+12,345,678', '−4', '+1']),
    );
    assert.deepEqual(await user.all('.picture .headline'), ['12,345,675']);
    const [varga, okoro] = await user.all('.picture .caption');
    assert.match(varga, /^Ale.*[ …]V/);
    assert.match(okoro, /^Ale.*[ …]O/);
  });

  test.both('names that have room are whole, level and apart', async (user) => {
    const short = 'Ada Bo Cy Di Ed Flo Gus Hal Ivy Jo Kai Lu Mo Ned Oz Pia Quy Ro Sy Ty'.split(' ');
    const ordinary = ['Ilse Varga', 'Christopher', 'Émilie Dubois', 'Mohammed', 'Priya Nair'];
    for (const [width, options, names] of [
      [390, '', short],
      [1280, '&present=1', [...ordinary, ...short.slice(0, 7)]],
    ]) {
      await user.resize(width, 720);
      await user.open(`#mash?every=3${options}${withNames(names)}`);
      await eventually(async () => assert.deepEqual(await user.all('.picture .caption'), names));
      const boxes = await user.boxesOf('.picture .caption');
      assert.ok(boxes.every(({ left, right }) => left >= 0 && right <= width));
      for (const [index, box] of boxes.entries()) {
        assert.ok(!boxes.slice(index + 1).some((other) => overlap(box, other)), names[index]);
      }
      const isLevel = (text) => text.getCTM().b === 0;
      assert.ok((await user.all('.picture .caption', isLevel)).every(Boolean));
    }
  });

  test('long names that begin alike differ in the list too', async (user) => {
    const names = ['Varga', 'Okoro'].map((last) => `Alexandra Marguerite Wilhelmina ${last}`);
    await user.open(`#mash?every=1${withNames(names)}`);
    await eventually(async () => {
      const [varga, okoro] = await user.all('.sequence bdi');
      assert.match(`${varga} ${okoro}`, /^Alex.*Var.* Alex.*Oko/);
      const isCut = (name) => name.scrollHeight > name.clientHeight + 2;
      assert.deepEqual(await user.all('.sequence bdi', isCut), [false, false]);
    });
  });

  test('41 named people fill a projector, and follow its size', async (user) => {
    await user.resize(1280, 720);
    const names = Array.from({ length: 41 }, (_, index) => `Pupil ${index}`);
    await user.open(`#mash?n=41&every=3&present=1${withNames(names)}`);
    async function across() {
      const seats = await user.boxesOf('.picture .body');
      return Math.max(...seats.map(({ right }) => right)) - Math.min(...seats.map(({ x }) => x));
    }
    await eventually(async () => assert.ok((await across()) >= 560));
    const sizeOf = (text) => Number.parseFloat(getComputedStyle(text).fontSize);
    assert.ok(Math.min(...(await user.all('.picture .seat text', sizeOf))) >= 16);

    await user.resize(1280, 520);
    await eventually(async () => assert.ok((await across()) < 520));
    assert.equal((await user.all('.picture .ring')).length, 1);
  });
});
