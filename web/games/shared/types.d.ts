// What all games have in common. A game describes itself as a `GameDefinition`, and `defineGame` adds the rest.
import type {
  Act,
  Action,
  AnyState,
  AnyTask,
  App,
  Ask,
  Ends,
  Grammar,
  Link,
  Mounted,
  Reading,
  View,
} from '../../lib/types.js';
import type { Fairness, Odds } from '../../panels/odds/types.js';
import type { NameList, People, PeopleActions, Wording } from '../../panels/people/types.js';
import type { Scene } from '../../picture/types.js';
import type { Count } from '../../ui/types.js';
import type { Judging } from './judging.js';

/**
 * When the ending is hidden before the count has arrived at it: in a lesson always, and in a draw
 * only on the way there for the first time.
 */
export type Hiding = 'never' | 'once' | 'always';

export interface Timeline {
  /** The round on show. Without one, it is the last. */
  step?: bigint;
  /** That round's count has not landed yet. */
  isCounting?: boolean;
  isPlaying?: boolean;
  hide: Hiding;
  /** The round as it was typed, until the timeline next moves. */
  typed?: string;
}

export interface GameState extends AnyState {
  people: People;
  odds: Odds;
  timeline: Timeline;
  /** How many times faster than usual the count plays. */
  speed: number;
  isPresenting: boolean;
  /** The answer of a wrong program, and the id of its mistake, from Judge files. */
  student: { yours: string; mistake: string } | undefined;
}

export interface TimelineActions<State> {
  go: Action<State, [step: bigint]>;
  /** Goes to a round that was chosen in the picture or in a list, unless it is still to be told. */
  revisit: Action<State, [round: bigint]>;
  back: Action<State>;
  forward: Action<State>;
  /** Goes to the end, and so shows the ending. */
  skip: Action<State>;
  togglePlay: Action<State>;
  pause: Action<State>;
  /** The clock's action: it lands the count that is on its way, or starts one `stride` rounds on. */
  tick: Action<State, [stride: number]>;
  /** Goes to the beginning, with the ending hidden. */
  startLesson: Action<State>;
  chooseHiding: Action<State, [isOn: boolean]>;
}

export interface SharedActions<State> extends PeopleActions<State>, TimelineActions<State> {
  setOdds: Action<State, [change: Partial<Odds>]>;
  chooseSpeed: Action<State, [speed: number]>;
  present: Action<State>;
  stopPresenting: Action<State>;
}

export interface GameDefinition<State extends GameState, Outcome extends GameOutcome, Actions>
  extends Partial<Pick<View<State, Outcome, Actions>, 'isCostly' | 'onLeave' | 'tasks'>> {
  /** In links, and as the id of its section in the markup. */
  name: string;
  title: string;
  wording: Wording;
  /** The range that “Is it fair?” starts with. */
  usualRange: Ends;
  /** The number of rounds in its count. */
  lastRound(state: State): bigint;
  /** Takes a change of the people into the rest of the state. */
  withPeople(state: State, people: People): State;

  /** These three deal with the game's own parameters. The shared ones are read and written for it. */
  parameters: Grammar;
  fromLink(link: Link, shared: GameState): State;
  toLink(state: State): Link;
  /** Its own actions, which may replace shared ones. */
  actions: Partial<Actions>;
  undoable: (keyof Actions)[];
  outcome(state: State, ask: Ask): Outcome;
  mount(root: HTMLElement, app: App<Actions>): Mounted<State, Outcome>;
  /** Takes out what no history entry may keep. */
  withoutSecrets?(state: State): State;
  /** Picks one at random from the people in a new state. */
  draw?(state: State, seed: string): State;
  /** Without this, the game is not in Judge files. */
  // biome-ignore lint/suspicious/noExplicitAny: only the game looks inside its cases
  judging?: Judging<any>;
}

export interface Result {
  /** Exactly as a judge wants them. */
  lines: string;
  /** The part of the lines that tells who is picked. */
  highlight: string;
  /** Leads, when the lines do not name everyone who is picked. */
  headline?: { who: string; verb: string };
}

/** What the clock needs to play a count. Times are for the usual speed. */
export interface Motion {
  /** How many rounds go at a time, and the rest before each count. */
  stride: number;
  restMs: number;
  /** The count on its way from seat to seat. Without it, a round lands at once. */
  count?(): Count & { sceneAt(place: number, isLap: boolean): Scene };
}

export interface Again {
  label: string;
  /** Those who were picked, if they can sit the next game out. */
  without?: { who: string; seats: number[] };
}

export interface Handout {
  /** What a pupil needs to play the game out, such as the deck. */
  facts: string[];
  scene?: Scene;
  /** On a worksheet, the answer's lines with blanks in them. */
  blanks?: string;
}

export interface Export {
  task: AnyTask;
  input: object;
  rows?: number;
}

/**
 * The only account of who is picked. The headline, the picture, the odds and the exports all read
 * it, and what must stay hidden is left out of it.
 */
export interface GameOutcome {
  count: Reading;
  result?: Result;
  /** Stands in the place of a missing result. */
  prompt: string;
  /** The result is known, but is kept for the end of the count. */
  isHidden: boolean;
  remarks: string[];
  again?: Again;
  /** The result has, or will have, a headline. Room is kept for it, so that the picture stays still. */
  isDraw?: boolean;
  arePeopleFixed?: boolean;

  scene?: Scene;
  /** Explains the small marks in the picture. */
  legend?: string;
  /** Says what the picture shows at this moment. */
  sentence: string;
  /** If there is a count to watch. */
  motion?: Motion;
  /** Why the ending cannot be hidden, if it cannot. */
  cannotHide?: string;
  fairness?: Fairness;

  /** The result, to be copied. */
  text?: string;
  /** Everyone as a numbered list, to be copied. */
  order?(): string;
  /** The picture to save, and the words under it. */
  snapshot?: { scene: Scene; text: string };
  handout?: Handout;
  csv?: Export;
  input?: Export;
  /** The worker's reading of a long list of names, which the state has yet to take. */
  namesRead?: NameList;
}

export type SharedAct = Act<SharedActions<never>>;
