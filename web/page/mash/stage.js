// Shows the outcome of M*A*S*H, with the options that change how: guess, survivors and find.

import { describeFate } from '../../games/mash/rounds.js';
import { numberReader } from '../../model/numbers.js';
import { namePlaces, rankChances } from '../../model/odds.js';
import { Picture } from '../../picture/picture.js';
import { waitingScene } from '../../picture/scene.js';
import { partsOf } from '../../ui/dom.js';
import { capitalised, percent, personAt } from '../../ui/words.js';
import { Answer } from '../parts/answer.js';
import { Field } from '../parts/field.js';
import { recurrenceRows } from './recurrence.js';
import { Replay } from './replay.js';
import { oddsScene } from './scene.js';

/** @import { Countout } from '../../api/types.js' */
/** @import { MashResult } from '../../worker/games.js' */

const TOO_LONG = 'The sequence is too long to list or draw.';

export class MashStage {
  /** Called when anything that the link or the downloads hold has changed. */
  onChange = () => {};
  /** @param {string} _problem with the link */
  onProblem = (_problem) => {};

  /** @type {MashResult | undefined} */
  #result;
  /** @type {string[]} */
  #names = [];
  /** @param {number} index */
  #caption = (index) => ({ name: this.#names[index] });
  #pick = '';
  #linkedStep = '';

  /**
   * @param {HTMLElement} root
   * @param {Countout} countout
   */
  constructor(root, countout) {
    const part = partsOf(root);
    this.part = part;
    this.countout = countout;
    this.answer = new Answer(part('answer'));
    this.picture = new Picture(part('picture'));
    this.replay = new Replay(root, this.picture, () => this.onChange());
    this.guessFirst = part('guess-first', HTMLInputElement);
    this.guess = new Field(part('guess'));
    this.survivors = new Field(part('survivors'));
    this.find = new Field(part('find'));

    this.picture.onChoose = (index) => {
      if (this.#isGuessing) this.#takeGuess(index + 1);
      else this.#goToPerson(index + 1);
    };
    part('pick').onclick = this.guess.onEnter = () => {
      const position = this.guess.read(this.#upToPeople('the position'));
      if (position) this.#takeGuess(Number(position));
      else this.guess.ask();
    };
    this.guessFirst.onchange = () => {
      this.forget();
      this.#present();
    };
    this.survivors.onInput = () => this.#present();
    this.find.onInput = () => {
      this.#mark();
      this.replay.timeline.go(this.replay.timeline.step);
    };
    this.find.onEnter = () => this.#goToPerson(this.#mark());
  }

  get #isGuessing() {
    return this.guessFirst.checked && !this.#pick && this.#result?.played !== undefined;
  }

  /** @param {Record<string, string>} values */
  open({ survive = '1', find = '', guess, pick = '', step = '' }) {
    this.survivors.text = survive;
    this.find.text = find;
    this.guess.text = '';
    this.guessFirst.checked = Boolean(guess);
    this.#pick = guess ? pick : '';
    this.#linkedStep = step;
    if (guess || survive !== '1') this.part('options', HTMLDetailsElement).open = true;
  }

  values() {
    return {
      survive: this.survivors.text === '1' ? '' : this.survivors.text,
      find: this.find.text,
      guess: this.guessFirst.checked ? '1' : '',
      pick: this.#pick,
      step: this.replay.showing ? `${this.replay.timeline.step}` : this.#linkedStep,
    };
  }

  /** Drops what belonged to the game before an edit. */
  forget() {
    this.#pick = this.#linkedStep = this.guess.text = '';
  }

  /** @param {string[]} names */
  useNames(names) {
    if (names === this.#names) return;
    this.#names = names;
    this.#caption = (index) => ({ name: names[index] });
  }

  /**
   * @param {string} prompt
   * @param {number} [people]
   */
  wait(prompt, people) {
    this.#result = undefined;
    this.#clear(prompt, people);
  }

  /** @param {MashResult} result */
  show(result) {
    this.#result = result;
    this.#present();
  }

  /** @param {Float64Array} chances */
  showOdds(chances) {
    const { best, highest } = rankChances(chances);
    const places = namePlaces(best, (index) => personAt(index + 1, this.#names));
    const text =
      best.length === chances.length
        ? `Klinger may stand anywhere: every place has ${percent(highest)}.\n`
        : `Klinger's best chance is ${percent(highest)}, at ${places}.\n`;
    this.answer.show(text, /([\d.]+%)/);
    this.picture.show(oddsScene(chances, this.#names));
    return text;
  }

  /**
   * @param {string} prompt
   * @param {number} [people]
   */
  #clear(prompt, people) {
    this.replay.stop();
    this.answer.prompt(prompt);
    this.guess.root.hidden = this.part('why').hidden = true;
    this.picture.root.hidden = false;
    this.picture.show(waitingScene(people, 1, this.#caption));
  }

  #present() {
    const { answer, played } = this.#result ?? {};
    if (answer && played && Number(this.#pick) > played.order.length) this.#pick = '';
    if (this.#isGuessing) {
      this.#clear('Where would you stand? Pick a place.', played?.order.length);
      this.guess.root.hidden = false;
    } else if (answer) {
      this.guess.root.hidden = true;
      this.part('why').hidden = false;
      this.part('recurrence').replaceChildren(...recurrenceRows(answer.recurrence));
      this.picture.root.hidden = !played;
      if (played) this.#startReplay(played);
      else this.part('why', HTMLDetailsElement).open = true;
      const remark = played
        ? this.#pick && `You picked ${this.#fateOf(Number(this.#pick))}`
        : TOO_LONG;
      this.answer.show(answer.text, /(#\d+)/, this.#names[Number(answer.position) - 1], remark);
    }
    this.onChange();
  }

  /** @param {NonNullable<MashResult['played']>} game */
  #startReplay(game) {
    const survivors = Number(this.survivors.readIfFilled(this.#upToPeople('the survivors')) ?? 1);
    const last = game.order.length - survivors;
    const step = Number(this.#linkedStep || last);
    if (step > last) this.onProblem(`This link asks for round ${step}, but the last is ${last}.`);
    this.#linkedStep = '';
    this.replay.start({ game, survivors, names: this.#names, caption: this.#caption }, step);
    this.#mark();
    this.replay.draw();
  }

  /** Marks the guess and the position looked for, and returns the latter or 0. */
  #mark() {
    const found = Number(this.find.readIfFilled(this.#upToPeople('the position')) ?? 0);
    if (found) this.find.say(capitalised(this.#fateOf(found, ' ')));
    this.replay.marks = [Number(this.#pick), found]
      .filter((position) => position > 0)
      .map((position) => ({
        index: position - 1,
        kind: 'sought',
        label: personAt(position, this.#names),
      }));
    return found;
  }

  /** @param {number} position */
  #fateOf(position, joint = ', who ') {
    const { showing } = this.replay;
    const fate = showing ? describeFate(showing.game, position, showing.survivors) : '';
    return `${personAt(position, this.#names)}${joint}${fate}.`;
  }

  /** @param {number} position */
  #goToPerson(position) {
    const round = this.replay.showing?.game.roundOf[position - 1];
    if (round) this.replay.timeline.go(round);
  }

  /** @param {number} position */
  #takeGuess(position) {
    this.#pick = `${position}`;
    this.#linkedStep = '0';
    this.#present();
    this.replay.timeline.play();
    this.answer.focus();
  }

  /** @param {string} what */
  #upToPeople(what) {
    const read = numberReader(this.countout, what, 1, this.#result?.played?.order.length ?? 1);
    return (/** @type {string} */ text) => read(text.replace(/^\s*#/, ''));
  }
}
