// Shows Judge files, and turns its events into actions.
import { html, offerSamples, onChange, partsOf, setText, showText } from '../ui/dom.js';
import { Field } from '../ui/field.js';
import { FileBox } from '../ui/text-box.js';
import { copy, download } from '../ui/transfer.js';
import { archiveOf } from './archive.js';
import { drawCard } from './card.js';
import { JUDGINGS } from './state.js';

/** @import { App, Mounted } from '../app/view.js' */
/** @import { Outcome } from './outcome.js' */
/** @import { actions, State } from './state.js' */
/** @import { Place } from './tasks.js' */
/** @typedef {(root: HTMLElement, app: App<typeof actions>) => Mounted<State, Outcome>} Mount */

/** @type {(label: string, onclick: () => void, className?: string) => HTMLElement} */
const button = (label, onclick, className = 'primary') =>
  html('button', { className, onclick }, label);

/**
 * @param {HTMLInputElement} box
 * @param {Place} place
 */
function select(box, { start, excerpt, line }) {
  box.setSelectionRange(start, start + excerpt[1].length);
  box.focus();
  box.scrollTop = (line - 2) * Number.parseFloat(getComputedStyle(box).lineHeight);
}

/** @type {Mount} */
function mountInput(root, { act, open }) {
  const field = new FileBox(root, act.setInput, act.tell);
  const remarks = html('div', { className: 'remarks', role: 'status' });
  const message = /** @type {HTMLElement} */ (root.querySelector('.message'));
  root.append(remarks);

  /** @param {Outcome} outcome */
  function drawRemarks({ judging, place, rival, nearMiss, notes }) {
    const drawn = notes.map(({ text, isLoud }) =>
      html('p', { className: isLoud ? 'loud' : 'hint' }, text),
    );
    /** @type {(...content: (Node | string)[]) => unknown} */
    const suggest = (...content) =>
      drawn.unshift(html('p', { className: 'suggestion' }, ...content));
    if (rival) {
      const change = () => {
        act.setGame(rival.name);
        field.control.focus();
      };
      suggest(
        'This looks like an input of another game.',
        button(`Read it as ${rival.title}`, change),
      );
    }
    if (nearMiss) {
      const { sentence, offer } = nearMiss;
      suggest(sentence, offer ? button(offer.label, () => open(judging.name, offer.values)) : '');
    }
    const goThere = place && !field.control.hidden ? () => select(field.control, place) : null;
    message.onclick = goThere;
    if (place) {
      const [before, word, after] = place.excerpt;
      const line = html('code', {}, before, html('del', {}, word || '␣'), after);
      drawn.unshift(
        html(
          'p',
          { className: 'place' },
          goThere ? button('Go to that spot', goThere, 'link') : line,
        ),
      );
    }
    remarks.replaceChildren(...drawn);
  }

  /** @type {Outcome['solved']} */
  let shown;
  return {
    render(state, outcome) {
      field.show(state.input, { error: outcome.inputError });
      if (outcome.solved !== shown) drawRemarks(outcome);
      shown = outcome.solved;
    },
  };
}

/** @type {Mount} */
function mountRight(root) {
  const part = partsOf(root);
  const [copier, saver] = ['copy', 'download'].map((name) => part(name, HTMLButtonElement));
  const forget = onChange((/** @type {unknown} */ _copied) => part('copied').replaceChildren());
  return {
    render({ game }, { solved, preview, caption, right }) {
      setText(part('preview'), preview);
      showText(part('caption'), caption);
      forget(solved);
      copier.disabled = saver.disabled = right === undefined;
      copier.onclick = () => copy(right ?? '', 'the output', part('copied'));
      saver.onclick = () => download(`${game}.ans`, new Blob([right ?? '']));
    },
  };
}

/** @type {Mount} */
function mountTests(root, { act }) {
  const part = partsOf(root);
  const panel = /** @type {HTMLDetailsElement} */ (root);
  const seed = new Field(part('seed'), act.setSeed);
  const program = new Field(part('program'), act.setProgram);
  const chosen = new Field(part('test'), (input) => input && act.useInput(input));
  const archive = part('archive', HTMLButtonElement);
  panel.ontoggle = () => act.showTests(panel.open);
  const offer = onChange((/** @type {NonNullable<Outcome['tests']>['list']} */ list = []) =>
    chosen.control.replaceChildren(
      new Option('Choose a test', ''),
      ...list.map(({ name, input }) => new Option(name, input)),
    ),
  );
  const forget = onChange((/** @type {unknown} */ _copied) => part('copied').replaceChildren());

  return {
    render(state, { judging, tests }) {
      panel.open = state.showsTests;
      if (!tests) return;
      seed.show(state.seed, { error: tests.error });
      program.show(state.program);
      offer(tests.list);
      chosen.control.value = tests.list?.find(({ input }) => input === state.input)?.input ?? '';
      archive.disabled = tests.seed === undefined;
      archive.onclick = () => {
        const { name, file } = archiveOf(judging, tests.seed ?? 0n);
        download(name, file);
      };
      forget(tests.commands.posix);
      for (const [shell, command] of Object.entries(tests.commands)) {
        setText(part(shell), command);
        part(`copy-${shell}`).onclick = () => copy(command, 'the command', part('copied'));
      }
    },
  };
}

/** @type {Mount} */
export function mount(root, app) {
  const { act } = app;
  const part = partsOf(root);
  const output = new FileBox(part('output'), act.setOutput, act.tell);
  const panes = [
    mountInput(part('input'), app),
    mountRight(part('right'), app),
    mountTests(part('tests'), app),
  ];
  const choices = JUDGINGS.map(({ name, title }) => {
    const onchange = () => act.setGame(name);
    const choice = html('input', { type: 'radio', name: 'game', value: name, onchange });
    part('game').append(html('label', {}, choice, title));
    return choice;
  });
  const offer = onChange((/** @type {string[]} */ samples) =>
    offerSamples(part('samples'), samples, act.useInput),
  );
  const judge = onChange(
    (/** @type {Outcome['diagnosis']} */ diagnosis, /** @type {Outcome['judging']} */ judging) => {
      const watch = (/** @type {Record<string, string>} */ link) => app.open(judging.name, link);
      part('verdict').replaceChildren(diagnosis ? drawCard(diagnosis, judging, watch) : '');
    },
  );

  return {
    render(state, outcome) {
      for (const choice of choices) choice.checked = choice.value === state.game;
      offer(outcome.judging.samples);
      output.show(state.output, outcome.outputMessage);
      judge(outcome.diagnosis, outcome.judging);
      for (const pane of panes) pane.render(state, outcome);
    },
  };
}
