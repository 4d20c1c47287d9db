// What the controller needs from its surroundings. main.js gives it a browser's, and the tests give
// it their own.
import type { Answer, AnyApp, AnyState, AnyTask, AnyView } from '../lib/types.js';
import type { AnswerCache } from './answer-cache.js';

export interface Platform {
  /** In the order of their tabs. */
  views: AnyView[];
  history: PageHistory;
  startJob: StartJob;
  screen: Screen;
}

export interface PageHistory {
  /** Tells the current entry from every other, even from one with the same fragment. */
  entry: string;
  /** The address without its fragment, or '' if it would open for nobody else. */
  page: string;
  /** Calls back at once, and then whenever the user moves to another entry. */
  listen(onArrive: (fragment: string) => void): void;
  push(fragment: string): void;
  replace(fragment: string): void;
}

/** Starts a large task, and returns a function that cancels it. A cancelled job never answers. */
export type StartJob = (
  task: AnyTask,
  input: object,
  onAnswer: (answer: Answer<unknown>) => void,
) => () => void;

export interface Screen {
  show(frame: {
    view: AnyView;
    state: AnyState;
    outcome: unknown;
    notice: string;
    app: AnyApp;
  }): void;
  /** These two pass the call on to the view that was shown last. */
  askFirstQuestion(): void;
  showResult(): void;
}

/** The controller's record of a view. */
export interface Tab {
  view: AnyView;
  state: AnyState;
  answers: AnswerCache;
  app: AnyApp;
}
