// Which lines of an output are quoted, and what is marked in them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { judging as mash } from '../../web/games/mash/judging/index.js';
import { markDifference } from '../../web/judge/difference.js';
import { bracketed, check, checkLeftovers, checkMash } from '../support/diagnosis.js';
import { leftoversLines, mashLines } from '../support/naive.js';

const RIGHT = mashLines(4, 12, 3, 2);

/** The lines of both quotations that have a mark, each after its number. */
function marksIn({ evidence: { difference } }) {
  return [difference.yours, difference.right].map(({ lines }) =>
    lines
      .filter(({ marked }) => marked.some((text, piece) => text && piece % 2 === 0))
      .map(({ number, marked }) => `${number} ${bracketed(marked)}`.replace(/Klinger.*?#/, '')),
  );
}

test('every difference in the quoted lines is marked, and nothing else', () => {
  const [sum, division, winner] = leftoversLines(1001, 3, 2).split(/^/m);
  for (const [search, yours, right] of [
    [
      checkMash(`Go\n${mashLines(4, 12, 9, 1).replace('K', 'N? K')}`),
      ['1 [Go]', '2 [N? ]4.', '4 [9].', '5 [1].'],
      ['3 [3].', '4 [2].'],
    ],
    // Answers are paired in order, although these would fit one place further on.
    [
      checkMash(mashLines(12, 3, 2)),
      ['1 [12].', '2 [3].', '3 [2].'],
      ['1 [4].', '2 [12].', '3 [3].', '4 [2.]'],
    ],
    [
      checkMash(`Klinger should be in position 9\n${RIGHT}`),
      ['1 [Klinger should be in position 9]'],
      [],
    ],
    [
      checkMash(mashLines(4, 12, 9, 2).replace(/\n(?=.*#9)/, '')),
      ['2 [9].'],
      ['2 12.[↵]', '3 [3].'],
    ],
    [checkLeftovers(division + winner), [], [`1 [${sum.trim()}]`]],
    [checkLeftovers(sum + sum + division + winner), [`2 [${sum.trim()}]`], []],
    [
      checkLeftovers(sum + winner + division),
      [`3 [${division.trim()}]`],
      [`2 [${division.trim()}]`],
    ],
  ]) {
    assert.deepEqual(marksIn(search), [yours, right]);
  }
});

test('the lines that are quoted are those of which the verdict speaks', () => {
  const prompts = 'N?\n'.repeat(20);
  for (const [output, line] of [
    [prompts + mashLines(4, 12, 9, 2), '23 [9].'],
    [mashLines(9, 12, 3) + prompts + mashLines(1), '24 [1].'], // the smallest wrong case
    [prompts.repeat(100) + mashLines(4, 12, 9, 2), '2003 [9].'],
    [prompts + RIGHT.replaceAll('#', '# '), '21 [␣]4.'],
    [prompts + RIGHT.replace('#3', '# 3'), '23 [␣]3.'],
    [`${prompts + mashLines(4)}Traceback\n${prompts}`, '22 [Traceback]'],
    [prompts + mashLines(4, 12, 3, 2, 7), '25 [7.]'],
  ]) {
    assert.ok(marksIn(checkMash(output))[0].includes(line), line);
  }
});

test('a right line is not marked as missing if its answer may be far below', () => {
  const output = mashLines(9) + 'debug\n'.repeat(5000) + mashLines(12, 3, 2);
  assert.deepEqual(marksIn(checkMash(output))[1], ['1 [4].']);
});

test('a long output is quoted round its first difference', () => {
  const output = mashLines(2).repeat(50) + mashLines(1).repeat(50);
  const search = check(mash, `${'2\n1\n'.repeat(100)}0\n`, output);
  for (const { lines, goesOn } of Object.values(search.evidence.difference)) {
    assert.deepEqual([lines.map(({ number }) => number), goesOn], [[49, 50, 51, 52, 53, 54], true]);
  }
  assert.deepEqual(marksIn(search)[0], ['51 [1].', '52 [1].', '53 [1].', '54 [1].']);
});

test('a difference is marked in whole words and numbers', () => {
  assert.deepEqual(markDifference('in #12.', 'in #13.').map(bracketed), ['in #[12].', 'in #[13].']);
});
