// Says how one run of a program ended. It never says why.
import { countout } from '../lib/core.js';
import { textOf } from '../lib/text.js';
import { checkAnswers, lacksBreak } from './answers.js';
import { hasSameTokens, isIdentical, readOutput } from './output.js';

/** @import { CaseList, Judging } from '../games/shared/judging.js' */
/** @import { Checked, Examined, Kind, Run } from './types.js' */

/** @type {(judging: Judging, cases: CaseList) => Checked} */
const allRight = ({ answerTo, wording }, cases) => ({
  spare: wording.map(() => 0),
  lacking: 0,
  surplus: 0,
  rightAtFirst: cases.count,
  wrong: [],
  givenAt: (index) => answerTo(cases.at(index)).map(String),
});

/** @type {(judging: Judging, run: Run) => Examined} */
export function examine(judging, run) {
  const right = countout.judge(judging.name, run.input).output;
  const cases = judging.casesIn(run.input);
  const { text, isCut } = readOutput(run.output, right);
  const isSame = isIdentical(text, right);
  const isAccepted = isSame || hasSameTokens(text, right);
  const checked = isAccepted
    ? allRight(judging, cases)
    : checkAnswers(text, right, judging.wording);

  /** @returns {Kind} */
  function kindOf() {
    if (isCut || run.ending === 'endless') return 'endless';
    if (run.ending) return run.ending === 'slow' ? 'slow' : 'crashed';
    if (isAccepted) return isSame ? 'passed' : 'spacing';
    if (checked.surplus > 0) return 'surplus';
    if (checked.wrong.length > 0) return 'answer';
    if (checked.lacking > 0) return checked.otherText ? 'unread' : 'missing';
    if (checked.otherText) return 'extra';
    return lacksBreak(text, judging.wording) ? 'breaks' : 'wording';
  }
  const hasRightAnswers = checked.lacking + checked.surplus + checked.wrong.length === 0;
  const sizes = checked.wrong.map((index) => judging.peopleIn(cases.at(index)));
  const fewest = sizes.reduce((a, b) => Math.min(a, b), Infinity);
  const smallestWrong = checked.wrong[sizes.indexOf(fewest)];
  const [input, kind] = [textOf(run.input), kindOf()];
  return { ...checked, run, input, cases, text, right, kind, hasRightAnswers, smallestWrong };
}
