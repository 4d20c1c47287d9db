// The core as a C library inside someone else's program.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { naiveOrder } from '../support/naive.js';
import { formatInto, undoRounds } from '../support/native.js';

const LIBRARY = 'build/library.o';
const names = readdirSync('core').filter((name) => name.endsWith('.c'));
const sources = names.map((name) => `core/${name}`);
execFileSync('clang', ['-r', '-nostdlib', '-fPIC', '-o', LIBRARY, ...sources]);

test('every symbol that a linker can see starts with countout_', () => {
  const table = execFileSync('nm', ['-gP', LIBRARY], { encoding: 'utf8' });
  // Type U is a symbol that is only used, and macOS puts _ before every name.
  const defined = [...table.matchAll(/^_?(\S+) [^U]/gm)].map(([, name]) => name);
  assert.ok(defined.includes('countout_order'));
  assert.deepEqual(
    defined.filter((name) => !name.startsWith('countout_')),
    [],
  );
});

test('a C++ program compiles without a warning, links and runs', () => {
  // It calls a function from each end of the header.
  const input = String.raw`
    #include "countout.h"
    #include <iostream>
    #include <vector>

    int main() {
      const std::vector<int64_t> contributions = {4, 3};
      countout_leftovers_result result;
      countout_leftovers(2, contributions.data(), &result);
      std::cout << result.winner << "\n";

      const uint8_t file[] = "4\n2 2 2\n0\n";
      const countout_text text = {file, sizeof file - 1};
      std::vector<uint32_t> people(countout_most_cases(text.size));
      std::vector<uint32_t> cards(countout_most_numbers(text.size));
      std::vector<char> output(countout_most_mash_output(text.size));
      countout_report report;
      countout_judge_mash(text, 0, people.data(), cards.data(), output.data(), &report);
      std::cout.write(output.data(), report.output_size);
    }`;
  const program = 'build/library-caller';
  const strict = ['-std=c++11', '-Wall', '-Wextra', '-Wpedantic', '-Werror', '-Icore'];
  execFileSync('c++', [...strict, '-o', program, LIBRARY, '-x', 'c++', '-'], { input });
  assert.equal(String(execFileSync(program)), '1\nKlinger should be in position #1.\n');
});

test('the manual’s commands build its example as C and as C++', (context) => {
  const manual = readFileSync('core/README.md', 'utf8');
  const blockIn = (language) => manual.split(`\`\`\`${language}\n`)[1].split('```')[0];
  const cwd = resolve(mkdtempSync('build/manual-'));
  context.after(() => rmSync(cwd, { recursive: true }));
  symlinkSync(resolve('core'), join(cwd, 'core'));
  for (const name of ['main.c', 'main.cpp']) writeFileSync(join(cwd, name), blockIn('c'));
  execFileSync('sh', ['-ec', blockIn('sh')], { cwd });
  assert.match(blockIn('sh'), /^cc -Icore main\.c core\/\*\.c /);
  for (const program of ['from-c', 'from-cpp']) {
    assert.equal(String(execFileSync(join(cwd, program))), '2\n4\n3\n1\n');
  }
});

test('a deck can be played backwards in two parts, cut anywhere', () => {
  const cards = [3, 2, 5, 4, 4, 3, 5, 5, 4];
  for (let cut = 0; cut <= cards.length; cut++) {
    const atCut = undoRounds(10 - cut, cards.slice(cut), 1);
    assert.equal(undoRounds(10, cards.slice(0, cut), atCut), naiveOrder(10, cards).at(-1));
  }
  for (const position of [0, 9]) assert.throws(() => undoRounds(10, [3, 2], position), /refused/);
  assert.throws(() => undoRounds(2, [3, 2], 1), /refused/);
});

test('formatting stays within its buffer, and takes a value as plain text', () => {
  for (let size = 1; size <= 9; size++) {
    assert.equal(formatInto(size, '%n %s'), '<%n %s>'.slice(0, size - 1));
  }
});
