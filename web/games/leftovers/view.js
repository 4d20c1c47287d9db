// The controls of The Leftovers, and its walk round the ring.
import { counted } from '../../api/grouped.js';
import { offerSamples, setText, showText } from '../../ui/dom.js';
import { Field } from '../../ui/field.js';
import { onKeys } from '../../ui/keys.js';
import { animator, travel } from '../../ui/motion.js';
import { TextBox } from '../../ui/text-box.js';
import { capitalised } from '../../ui/words.js';
import { mountGame } from '../view.js';
import { MOST_FIELDS, playerAt, SAMPLES, WORDING } from './rules.js';
import { mountRound } from './sealed.js';

/** @import { Actions, App, Mounted, Outcome, State } from './types.js' */

const WALK_MS = { laps: 1200, hop: 450, hops: 2800 };

/**
 * @param {HTMLElement} root
 * @param {App<Actions>} app
 * @returns {Mounted<State, Outcome>}
 */
export function mount(root, app) {
  const { act } = app;
  /** @type {Outcome} */
  let shown;
  const game = mountGame(root, app, WORDING, (withoutPicked) => {
    act.goAgain(withoutPicked && shown.winner !== undefined ? [shown.winner] : []);
    askNext();
  });
  const { part, picture, count } = game;
  const list = new TextBox(part('list'), act.typeList);
  const round = mountRound(root, act, game.focusResult);
  const sealing = part('sealing', HTMLInputElement);
  const animate = animator();
  /** @type {Field[]} */
  const fields = [];

  function askNext() {
    if (shown.round) round.ask();
    else if (shown.fields) fields[0].ask();
    else (shown.players && shown.list ? list : count).ask();
  }

  /** @param {number} player */
  function makeField(player) {
    const field = Field.create((text) => act.typeEntry(player, text));
    field.onEnter = () => {
      const texts = shown.fields?.map(({ text }) => text) ?? [];
      const next = player + 1 < texts.length ? player + 1 : texts.indexOf('');
      if (field.isWrong || texts[player] === '') field.ask();
      else if (next >= 0) fields[next].ask();
      else game.showResult();
    };
    // A one-line field would run a pasted column together, so it becomes the list.
    field.control.onpaste = (event) => {
      const pasted = event.clipboardData?.getData('text').trim() ?? '';
      if (!/[\r\n\t]/.test(pasted) || shown.fields?.some(({ text }) => text)) return;
      event.preventDefault();
      act.typeList(pasted);
      askNext();
    };
    part('rows').append(field.root);
    return field;
  }

  /** @type {(entries: Outcome['fields'], labels: string[]) => void} */
  function renderFields(entries = [], labels) {
    part('entries').hidden = entries.length === 0;
    part('rows').classList.toggle('named', labels.length > 0);
    while (fields.length < entries.length) fields.push(makeField(fields.length));
    fields.forEach((field, player) => {
      field.root.hidden = player >= entries.length;
      field.show(entries[player]?.text ?? '', entries[player]);
      setText(field.label, capitalised(playerAt(player, labels)));
    });
  }

  /** @param {AbortSignal} signal */
  function walk(signal) {
    if (!shown.scenes || !picture.hasSeats) return;
    const { route, walking } = shown.scenes;
    const ms =
      (route.hasLaps ? WALK_MS.laps : 0) + Math.min(route.hops * WALK_MS.hop, WALK_MS.hops);
    return travel({ ...route, ms }, (place, isLap) => picture.show(walking(place, isLap)), signal);
  }

  offerSamples(part('samples'), SAMPLES, (sample) => {
    act.useList(sample);
    game.showResult();
  });
  count.onEnter = askNext;
  picture.onChoose = () => act.skip();
  part('watch').onclick = () => act.watch();
  sealing.onchange = () => {
    act.chooseSealing(sealing.checked);
    askNext();
  };
  part('switch').onclick = () => {
    act.chooseList(!shown.list);
    askNext();
  };
  onKeys(() => !root.hidden && Boolean(shown.scenes), {
    ' ': () => (shown.scene === shown.scenes?.landed ? act.watch() : act.skip()),
  });

  return {
    greet: game.greet,
    showResult: game.focusResult,
    render(state, outcome) {
      shown = outcome;
      const { players, misplaced } = outcome;
      renderFields(outcome.fields, state.people.labels);
      list.root.hidden = !outcome.list;
      list.show(outcome.list?.text ?? '', outcome.list);
      round.render(state, outcome);

      part('misplaced').hidden = !misplaced;
      setText(part('use-list'), `Use these ${counted(misplaced, 'number')} as the contributions`);
      part('use-list').onclick = () => {
        act.useList(state.people.count);
        game.focusResult();
      };
      sealing.checked = state.sealing !== 'off';
      part('ways').hidden = !sealing.checked && (!players || players > MOST_FIELDS);
      const canSwitch = !sealing.checked || outcome.list;
      const otherWay = outcome.list ? 'Enter them one by one' : 'Paste a list instead';
      showText(part('switch'), canSwitch ? otherWay : '');

      game.render(state, outcome, sealing.checked ? 'Play again' : 'Go again');
      part('watch').hidden = !outcome.result || !picture.hasSeats;
      animate(state.walk, walk, act.skip);
    },
  };
}
