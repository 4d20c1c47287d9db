// Shows “Test your program”: download the tests, run one command, and bring back its results.
import { onChange, partsOf, setText } from '../ui/dom.js';
import { Field } from '../ui/field.js';
import { takeDrops } from '../ui/file-box.js';
import { chooseFileWith, copy, download } from '../ui/transfer.js';
import { archiveOf } from './archive.js';
import { offerChoices } from './choices.js';
import { gameOfResults } from './results.js';
import { PROGRAMS } from './scripts.js';
import { drawReport } from './verdict-view.js';

/** @import { JudgeApp, OnTry, Report, State, View } from './types.js' */

const SPACE_BELOW = 16;

/** @type {(root: HTMLElement, app: JudgeApp, onTry: OnTry) => View} */
export function mountSteps(root, app, onTry) {
  const { act } = app;
  const part = partsOf(root);
  const panel = part('steps', HTMLDetailsElement);
  const downloaders = ['archive', 'package'].map((name) => part(name, HTMLButtonElement));
  const seed = new Field(part('seed'), act.setSeed);
  const languages = /** @type {State['language'][]} */ (Object.keys(PROGRAMS));
  const showLanguage = offerChoices(
    part('language'),
    'language',
    languages.map((value) => ({ value, label: value })),
    act.setLanguage,
  );
  /** @param {File} file */
  const takeResults = async (file) => act.setResults(file, await gameOfResults(file));
  chooseFileWith(part('choose-results'), takeResults);
  takeDrops(panel, takeResults, act.tell);

  const showReport = onChange((/** @type {Report | undefined} */ report) => {
    part('tested').replaceChildren(report ? drawReport(report, app, onTry) : '');
    if (!report) return;
    // It stands under the steps, which fill a small screen.
    const { top, bottom } = part('tested').getBoundingClientRect();
    if (bottom > innerHeight) scrollBy(0, Math.min(top, bottom - innerHeight + SPACE_BELOW));
  });

  return {
    render(state, { judging, seed: { value, error }, commands, tested }) {
      panel.open = state.showsSteps;
      panel.ontoggle = () => {
        if (panel.open !== state.showsSteps) act.showSteps(panel.open);
      };

      seed.show(state.seed, { error });
      if (error) part('teachers', HTMLDetailsElement).open = true;
      for (const downloader of downloaders) {
        downloader.disabled = value === undefined;
        downloader.onclick = () =>
          download(`${state.game}-tests-${value}.zip`, archiveOf(judging, value ?? 0n));
      }
      setText(part('archive'), `Download the tests for ${judging.title}`);

      showLanguage(state.language);
      for (const [shell, command] of Object.entries(commands)) {
        setText(part(shell), command);
        part(`copy-${shell}`).onclick = () => copy(command, 'the command', part('command-copied'));
      }

      setText(part('results-error'), tested.error ?? '');
      showReport(tested.value);
    },
  };
}
