// A game's tests as a judge's package holds them, and the commands that run a program on them.
import { countout } from '../app/core.js';
import { drawFrom, xoshiro128 } from '../games/random.js';
import { zip } from './zip.js';

/** @import { Judging } from './judging.js' */

/** @type {<T>(count: number, make: (index: number) => T) => T[]} */
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/**
 * The samples, and then every set. Each set draws from its own copy of the seed's stream.
 * @param {Judging} judging
 * @param {bigint} seed
 */
export function testsOf({ name: game, samples, tests }, seed) {
  const secret = Object.values(tests).flatMap((makeSet) => {
    const nextWord = xoshiro128((2n ** 127n + seed).toString(16));
    times(32, nextWord); // until the streams of neighbouring seeds have parted
    return Object.entries(makeSet(drawFrom(nextWord)));
  });
  return [
    ...samples.map((input, at) => ({ folder: 'sample', name: `${game}-sample-${at + 1}`, input })),
    ...secret.map(([name, input]) => ({ folder: 'secret', name: `${game}-${name}`, input })),
  ];
}

/**
 * @param {Judging} judging
 * @param {bigint} seed
 */
export function archiveOf(judging, seed) {
  const file = zip(
    testsOf(judging, seed).flatMap(({ folder, name, input }) => [
      [`data/${folder}/${name}.in`, input],
      [`data/${folder}/${name}.ans`, countout.judge(judging.name, input).output],
    ]),
  );
  return { name: `${judging.name}-tests-${seed}.zip`, file };
}

/**
 * Each stops at the first test that fails, and leaves the program's output in out.txt. Both ignore
 * line endings, as the page does, and cut short a program that prints without end.
 * @param {string} game
 * @param {string} program
 */
export const commandsFor = (game, program) => ({
  posix: `(ulimit -t 10; ulimit -f 20000; for t in data/*/${game}-*.in; do
  ${program} <"$t" >out.txt || { echo "Crashed on $t"; exit 1; }
  awk '{sub(/\\r$/, "")} 1' out.txt | cmp -s - "\${t%.in}.ans" ||
    { echo "Wrong on $t"; exit 1; }
done; echo All passed)`,
  powershell: `& { foreach ($t in Get-Item data/*/${game}-*.in) {
  Get-Content $t | & ${program} | Select-Object -First 20000 >out.txt
  if (-not $? -or $LASTEXITCODE) { return "Crashed on $t" }
  $yours, $right = 'out.txt', ($t -replace 'in$', 'ans') | % { (Get-Content $_) -join "\`n" }
  if ($yours -cne $right) { return "Wrong on $t" }
}; 'All passed' }`,
});
