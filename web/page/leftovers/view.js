// The Leftovers: from what is typed to a solved game, and to the link.
import { checkCount, InputError } from '../../api/checks.js';
import { grouped } from '../../api/grouped.js';
import { MAX_CONTRIBUTION, MAX_PEOPLE, MIN_CONTRIBUTION } from '../../api/limits.js';
import { stateOf } from '../../model/link.js';
import { readNumber } from '../../model/numbers.js';
import { LEFTOVERS_SAMPLES } from '../../model/samples.js';
import { byId, holdHeight, offerSamples, partsOf } from '../../ui/dom.js';
import { playerAt } from '../../ui/words.js';
import { Field } from '../parts/field.js';
import { Job } from '../parts/job.js';
import { NamesPanel } from '../parts/names-panel.js';
import { OddsPanel } from '../parts/odds-panel.js';
import { SharePanel } from '../parts/share-panel.js';
import { Entries } from './entries.js';
import { SealedEntries } from './sealed.js';
import { LeftoversStage } from './stage.js';

/** @import { Countout } from '../../api/types.js' */
/** @import { State } from '../../model/link.js' */
/** @import { Router, View } from '../router.js' */

/** A list whose commas alone tell the number of players. */
const PLAIN_LIST = /^-?\d{1,19}(,-?\d{1,19}){0,99}$/;

/** @param {number} players */
const advice = (players) =>
  'This assumes that every player picks independently and uniformly from this range. ' +
  `To make the game fair, agree on exactly ${grouped(players)} values, such as 0 to ${grouped(players - 1)}, and seal the entries.`;

/** @implements {View} */
export class LeftoversView {
  name = /** @type {const} */ ('leftovers');
  #walksNext = false;

  /**
   * @param {Countout} countout
   * @param {Router} router
   */
  constructor(countout, router) {
    const root = byId(this.name);
    const part = partsOf(root);
    const edit = () => this.#edit();
    this.countout = countout;
    this.router = router;
    this.players = new Field(part('players'));
    this.entries = new Entries(root, countout, edit);
    this.sealed = new SealedEntries(root, countout, edit, (c) => {
      this.#replaceGame({ c });
      this.#walksNext = true;
      this.stage.answer.focus();
    });
    this.isSealed = part('is-sealed', HTMLInputElement);
    this.stage = new LeftoversStage(root);
    this.job = new Job(part('answer'));
    this.share = new SharePanel(part('share'), router, this);
    /** @type {NamesPanel} */
    this.names = new NamesPanel(part('names', HTMLDetailsElement), router, this, (count) => {
      if (count > 1) this.players.text = `${count}`;
      this.#edit();
    });
    this.odds = new OddsPanel(
      part('odds', HTMLDetailsElement),
      countout,
      {
        limits: [MIN_CONTRIBUTION, MAX_CONTRIBUTION],
        usual: ['1', '5'],
        firstNumber: 0,
        nameOf: (player) => playerAt(player, this.names.labels),
      },
      () => router.save(this),
    );

    offerSamples(part('samples'), LEFTOVERS_SAMPLES, (sample) => this.#replaceGame(sample));
    this.players.onInput = edit;
    this.players.onEnter = () => this.#askNext();
    this.isSealed.onchange = () => {
      const sealed = this.isSealed.checked ? '1' : '';
      this.isSealed.checked = !sealed; // the entry that Back returns to is as it was
      this.#replaceGame({ p: this.players.text, sealed });
      this.#askNext();
    };
  }

  /** @param {State} state */
  open({ values, names, entries }) {
    this.names.open(names);
    this.isSealed.checked = Boolean(values.sealed);
    this.sealed.clear();
    this.players.text = values.p ?? '';
    const players = this.players.readIfFilled(this.#readPlayers);
    const given = this.entries.open(values.c ?? '', entries, players);
    this.players.text = values.p ?? `${given || this.names.names.length || ''}`;
    this.odds.open(values);
    this.#solve();
  }

  state() {
    const { list, entries } = this.entries.state();
    const isImplied = PLAIN_LIST.test(list) && `${list.split(',').length}` === this.players.text;
    const values = {
      p: isImplied ? '' : this.players.text,
      c: list,
      sealed: this.isSealed.checked ? '1' : '',
      ...this.odds.values(),
    };
    return { values, names: this.names.names, entries };
  }

  greet() {
    if (this.players.text === '') this.players.ask();
  }

  /** @param {string} text */
  #readPlayers = (text) => {
    const players = readNumber(this.countout, text);
    if (players < 2)
      throw new InputError(`It takes at least 2 players to choose one, not ${players}.`);
    return checkCount(players, 'the number of players', 2, MAX_PEOPLE);
  };

  #askNext() {
    if (!this.players.read(this.#readPlayers)) this.players.ask();
    else (this.isSealed.checked ? this.sealed : this.entries).ask();
  }

  /** @param {Record<string, string>} game names and options stay */
  #replaceGame(game) {
    this.router.go(this.name, {
      ...stateOf({ ...this.odds.values(), ...game }),
      names: this.names.names,
    });
  }

  #edit() {
    holdHeight(this.stage.part('stage'));
    this.router.warn('');
    this.#solve();
    this.router.save(this);
  }

  #solve() {
    const players = this.players.readIfFilled(this.#readPlayers) ?? 0;
    const names = this.names.labels;
    const isSealed = this.isSealed.checked;
    /** @param {string} prompt */
    const wait = (prompt) => this.stage.wait(prompt, players, names, this.sealed.count);

    this.#walksNext = false;
    this.job.drop();
    this.share.offer({});
    this.names.fit(players || undefined);
    this.odds.ask(players ? { people: players, advice: advice(players) } : undefined);
    this.entries.arrange(players, names, isSealed);
    const turn = this.sealed.arrange(isSealed ? players : 0, names);
    if (!players) return wait('How many players are there?');
    if (isSealed) return wait(turn);
    const given = this.entries.read(names);
    if ('need' in given) return wait(given.need);

    wait('');
    const { list } = given;
    this.job.run(
      'leftovers',
      { players, list },
      ({ numbers, notes, answer }) => {
        this.entries.report(numbers.length, notes);
        if (!answer) return wait('Check the list of contributions.');
        this.stage.show(answer, numbers, names);
        if (this.#walksNext) this.stage.walk();
        const name = names[answer.winner];
        const result = name ? `${answer.text}${name} wins.\n` : answer.text;
        this.share.offer({
          result,
          png: () => this.stage.picture.save(/** @type {any} */ (this.stage.picture.scene), result),
          csv: (job, ...then) => job.run('leftoversCsv', { list, names }, ...then),
          input: (job, ...then) => job.run('leftoversInput', { list }, ...then),
        });
      },
      (error) => {
        this.entries.list.fail(error);
        wait(this.entries.list.root.hidden ? error : 'Check the list of contributions.');
      },
    );
  }
}
