// M*A*S*H: from what is typed to a solved game, and to the link.
import { MAX_CARD, MAX_JOSEPHUS_PEOPLE, MAX_ODDS_PEOPLE, MAX_PEOPLE } from '../../api/limits.js';
import { describeStep } from '../../games/mash/rounds.js';
import { stateOf } from '../../model/link.js';
import { numberReader } from '../../model/numbers.js';
import { MASH_SAMPLES } from '../../model/samples.js';
import { byId, holdHeight, offerSamples, partsOf } from '../../ui/dom.js';
import { personAt } from '../../ui/words.js';
import { Field } from '../parts/field.js';
import { Job } from '../parts/job.js';
import { NamesPanel } from '../parts/names-panel.js';
import { OddsPanel } from '../parts/odds-panel.js';
import { SharePanel } from '../parts/share-panel.js';
import { DeckInput } from './deck.js';
import { MashStage } from './stage.js';

/** @import { Countout } from '../../api/types.js' */
/** @import { State } from '../../model/link.js' */
/** @import { MashRequest, MashResult } from '../../worker/games.js' */
/** @import { Router, View } from '../router.js' */

const ASSUMPTION = 'is drawn independently and uniformly from this range.';
const MAKE_FAIR = '“Fair deal” makes the game fair.';

/** @implements {View} */
export class MashView {
  name = /** @type {const} */ ('mash');
  /** @type {{ request: MashRequest, result: MashResult } | undefined} */
  #solved;

  /**
   * @param {Countout} countout
   * @param {Router} router
   */
  constructor(countout, router) {
    const root = byId(this.name);
    const part = partsOf(root);
    this.router = router;
    this.readPeople = numberReader(countout, 'the number of people', 1, MAX_JOSEPHUS_PEOPLE);
    this.people = new Field(part('people'));
    this.stage = new MashStage(root, countout);
    this.job = new Job(part('answer'));
    this.share = new SharePanel(part('share'), router, this);
    this.deck = new DeckInput(
      root,
      countout,
      () => this.#edit(),
      (recipe) => this.#replaceGame({ n: this.people.text, ...recipe }),
    );
    /** @type {NamesPanel} */
    this.names = new NamesPanel(part('names', HTMLDetailsElement), router, this, (count) => {
      if (count > 0) this.people.text = `${count}`;
      this.#edit();
    });
    this.odds = new OddsPanel(
      part('odds', HTMLDetailsElement),
      countout,
      {
        limits: [1, MAX_CARD],
        usual: ['1', '13'],
        firstNumber: 1,
        nameOf: (index) => personAt(index + 1, this.names.labels),
      },
      () => router.save(this),
    );

    offerSamples(part('samples'), MASH_SAMPLES, (sample) => this.#replaceGame(sample));
    this.people.onInput = () => this.#edit();
    this.people.onEnter = () =>
      (this.people.read(this.readPeople) ? this.deck.box : this.people).ask();
    this.stage.onProblem = (problem) => router.warn(problem);
    this.stage.onChange = () => {
      this.#offer();
      router.save(this);
    };
  }

  /** @param {State} state */
  open({ values, names }) {
    this.names.open(names);
    this.people.text = values.n ?? `${this.names.names.length || ''}`;
    this.deck.open(values);
    this.stage.open(values);
    this.odds.open(values);
    this.#solve();
  }

  state() {
    const values = { ...this.deck.values(), ...this.stage.values(), ...this.odds.values() };
    return { ...stateOf({ n: this.people.text, ...values }), names: this.names.names };
  }

  greet() {
    if (this.people.text === '') this.people.ask();
  }

  leave() {
    this.stage.replay.timeline.pause();
  }

  /** @param {Record<string, string>} game its people and deck; names and options stay */
  #replaceGame(game) {
    const { survive, guess } = this.stage.values();
    const values = { ...this.odds.values(), survive, guess, ...game };
    this.router.go(this.name, { ...stateOf(values), names: this.names.names });
    this.stage.answer.bringIntoView();
  }

  #edit() {
    holdHeight(this.stage.part('stage'));
    this.router.warn('');
    this.stage.forget();
    this.#solve();
    this.router.save(this);
  }

  #solve() {
    const people = this.people.readIfFilled(this.readPeople);
    const deck = this.deck.read(people);
    const drawn = people && people <= MAX_PEOPLE ? Number(people) : undefined;
    /** @param {string} prompt */
    const wait = (prompt) =>
      this.stage.wait(people ? prompt : 'How many people are in line?', drawn);

    this.#solved = undefined;
    this.job.drop();
    this.odds.ask();
    this.share.offer({});
    this.names.fit(drawn);
    this.stage.useNames(this.names.labels);
    wait(deck ? '' : 'Check the deck.');
    if (!deck || (!people && !('text' in deck && deck.text))) return;

    const request = { people: people ?? 0n, deck };
    this.job.run(
      'mash',
      request,
      (result) => {
        const need = this.deck.report(people, result);
        this.#solved = { request, result };
        if (result.answer) this.stage.show(result);
        else if (need) wait(need);
        if (drawn) this.#askOdds(drawn, !need && !result.answer ? result.cards : undefined, wait);
        this.router.save(this);
      },
      (error) => {
        this.deck.box.fail(error);
        wait('Check the deck.');
      },
    );
  }

  /**
   * @param {number} people
   * @param {Uint32Array | undefined} partlySeen a whole deck with unknown cards in it
   * @param {(prompt: string) => void} wait
   */
  #askOdds(people, partlySeen, wait) {
    if (!partlySeen) {
      const cards = () => Array(people - 1).fill(null);
      const advice = `This sets your deck aside, and assumes that every card ${ASSUMPTION} ${MAKE_FAIR}`;
      return this.odds.ask(people > 1 ? { people, cards, advice } : undefined);
    }
    this.odds.root.open ||= people <= MAX_ODDS_PEOPLE;
    this.odds.ask({
      people,
      cards: () => Array.from(partlySeen, (card) => card || null),
      advice: `This assumes that every “?” ${ASSUMPTION} ${MAKE_FAIR}`,
      onOutcome: (outcome) => {
        if (typeof outcome === 'string') {
          wait(outcome);
          return this.share.offer({});
        }
        const result = this.stage.showOdds(outcome);
        this.share.offer({
          result,
          png: () => this.stage.picture.save(/** @type {any} */ (this.stage.picture.scene), result),
        });
      },
    });
  }

  #offer() {
    const { request, result } = this.#solved ?? {};
    if (!request || !result?.answer) return;
    const { text, position } = result.answer;
    const { showing, timeline } = this.stage.replay;
    if (!showing) return this.share.offer(result.played ? {} : { result: text });

    const { game, survivors, names } = showing;
    const name = names[Number(position) - 1];
    const sentence = () => describeStep(game, timeline.step, survivors, names);
    this.share.offer({
      result: name ? `${text}${name} survives.\n` : text,
      png: () =>
        this.stage.picture.save(
          /** @type {any} */ (this.stage.picture.scene),
          `${text}${sentence()}`,
        ),
      csv: (job, ...then) => job.run('mashCsv', { ...request, survivors, names }, ...then),
      input: (job, ...then) => job.run('mashInput', request, ...then),
    });
  }
}
