import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { example } from '../../web/games/example/index.js';
import { scratchFolder } from '../support/browser.js';
import { Session } from '../support/session.js';

test('the example game plays, reloads, presents and takes names', () => {
  const game = new Session('#example', [example]).act('typeCount', '5').act('typeWords', '7');
  assert.deepEqual([game.reload().told, game.starred], ['#2 is picked.', [2]]);
  assert.deepEqual([game.present().told, game.starred], ['The ending is hidden.', []]);

  game.act('chooseHiding', false).act('typeCount', '').act('typeNames', 'Ada, Bo, Cy');
  assert.equal(game.copied, 'Ada is picked.\n');
});

/** Builds a copy of the site, to which the example is added as a game of this name. */
function buildWithCopy(name) {
  const web = join(scratchFolder(), 'web');
  const rewrite = (path, change) =>
    writeFileSync(join(web, path), change(readFileSync(join(web, path), 'utf8')));
  cpSync('web', web, { recursive: true });
  cpSync('web/games/example', join(web, 'games/copy'), { recursive: true });
  rewrite('games/copy/index.js', (text) =>
    text.replace("name: 'example'", `name: '${name}'`).replace("'A rhyme'", "'Tip & tap'"),
  );
  rewrite('games/index.js', (text) =>
    `import { example } from './copy/index.js';\n${text}`.replace('GAMES = [', '$&example, '),
  );
  const dist = join(web, '../dist');
  const build = [join(web, 'tools/assemble.py'), 'dist/countout.wasm', dist];
  const { status, stderr } = spawnSync('python3', ['-B', ...build], { encoding: 'utf8' });
  return status === 0 ? { page: readFileSync(join(dist, 'index.html'), 'utf8') } : { stderr };
}

test('a copy is named in its index.js alone, and the example itself stays out of the site', () => {
  const { page } = buildWithCopy('tiptap');
  assert.match(page, /<section id="tiptap"[^>]*>\s*<span slot="title">Tip &amp; tap</);
  assert.doesNotMatch(page, /<section id="example"|'games\/example\//);
});

test('the build refuses two views of one name', () => {
  assert.match(buildWithCopy('mash').stderr, /Two views have the same name/);
});
