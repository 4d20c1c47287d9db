import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { example } from '../../web/games/example/index.js';
import { SEED, Session } from '../support/session.js';

test('the example game plays, reloads, presents and keeps a rota, and is not in the site', () => {
  const game = new Session('#example', [example]).act('typeCount', '5').act('typeWords', '7');
  assert.deepEqual([game.reload().told, game.starred], ['#2 is picked.', [2]]);
  assert.deepEqual([game.present().told, game.starred], ['The ending is hidden.', []]);

  game.act('chooseHiding', false).act('typeCount', '').act('typeNames', 'Ada, Bo, Cy');
  assert.equal(game.copied, 'Ada is picked.\n');
  assert.equal(game.act('pickNext', SEED).act('typeWords', '7').reload().copied, 'Bo is picked.\n');
  assert.doesNotMatch(readFileSync('dist/index.html', 'utf8'), /rhyme/);
});
