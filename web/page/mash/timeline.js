// The current round, and every control that changes it.
import { grouped } from '../../api/grouped.js';
import { partsOf } from '../../ui/dom.js';

/** @typedef {{ speed: number, signal: AbortSignal }} Motion */

const REST_MS = 900;
const SWEEP = { ms: 10_000, steps: 200, from: 400 };

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Timeline {
  step = 0;
  last = 0;
  isPlaying = false;
  #motion = new AbortController();

  /**
   * @param {HTMLElement} root
   * @param {(motion?: Motion) => Promise<void>} onStep shows `step`, and may take time to get there
   */
  constructor(root, onStep) {
    const part = partsOf(root);
    this.root = root;
    this.part = part;
    this.onStep = onStep;
    this.scrubber = part('scrubber', HTMLInputElement);
    this.round = part('round', HTMLInputElement);
    this.speed = part('speed', HTMLSelectElement);

    part('first').onclick = () => this.go(0);
    part('back').onclick = () => this.go(this.step - 1);
    part('play').onclick = () => (this.isPlaying ? this.pause() : this.play());
    part('forward').onclick = () => this.#stepForward();
    part('last').onclick = () => this.go(this.last);
    this.scrubber.oninput = () => this.go(this.scrubber.valueAsNumber);
    this.round.onfocus = () => this.pause();
    this.round.oninput = () => this.round.validity.valid && this.go(this.round.valueAsNumber);
    this.round.onchange = () => this.go(Math.round(Number(this.round.value || this.step)));
    addEventListener('keydown', (event) => this.#onKey(event));
  }

  /**
   * Starts over with a new game, without calling `onStep`.
   * @param {number} last
   * @param {number} step
   */
  reset(last, step) {
    this.#interrupt();
    this.last = last;
    this.scrubber.max = this.round.max = String(last);
    this.round.style.width = `${String(last).length + 2.5}ch`;
    this.part('rounds').textContent = `of ${grouped(last)}`;
    if (last > SWEEP.from) this.speed.value = 'sweep';
    else if (last > 0 && this.speed.value === 'sweep') this.speed.value = '1';
    this.#set(step);
  }

  /** @param {number} step */
  go(step) {
    this.#interrupt();
    this.#set(step);
    this.onStep();
  }

  pause() {
    if (this.isPlaying) this.go(this.step);
  }

  async play() {
    if (this.step === this.last) this.go(0);
    const signal = this.#interrupt();
    this.#setPlaying(true);
    while (!signal.aborted && this.step < this.last) {
      const speed = Number(this.speed.value);
      const stride = speed ? 1 : Math.ceil(this.last / SWEEP.steps);
      const started = performance.now();
      this.#set(this.step + stride);
      await this.onStep(speed ? { speed, signal } : undefined);
      const sweepRest = (SWEEP.ms * stride) / this.last - (performance.now() - started);
      if (this.step < this.last) await sleep(speed ? REST_MS / speed : sweepRest);
    }
    if (!signal.aborted) this.go(this.last);
  }

  #stepForward() {
    if (this.step === this.last) return this.go(this.last);
    const signal = this.#interrupt();
    this.#set(this.step + 1);
    this.onStep({ speed: 2 * (Number(this.speed.value) || 1), signal });
  }

  /** Stops whatever is moving, and returns the signal for what moves next. */
  #interrupt() {
    this.#motion.abort();
    this.#motion = new AbortController();
    this.#setPlaying(false);
    return this.#motion.signal;
  }

  /** @param {boolean} isPlaying */
  #setPlaying(isPlaying) {
    this.isPlaying = isPlaying;
    this.root.classList.toggle('playing', isPlaying);
    this.part('play').ariaLabel = isPlaying ? 'Pause' : 'Play';
  }

  /** @param {number} step */
  #set(step) {
    this.step = Math.max(0, Math.min(this.last, step));
    this.scrubber.value = this.round.value = String(this.step);
    this.scrubber.ariaValueText = `Round ${this.step} of ${this.last}`;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (isModified || this.root.offsetParent === null) return;
    const target = /** @type {Element} */ (event.target);
    const isSpace = event.key === ' ';
    const isField = target.matches('input, textarea, select, .scrolls');
    const isTaken = isSpace
      ? target.matches('button, summary') || (isField && target !== this.scrubber)
      : isField;
    /** @type {Record<string, string | undefined>} */
    const buttons = {
      ' ': 'play',
      ArrowLeft: 'back',
      ArrowRight: 'forward',
      Home: 'first',
      End: 'last',
    };
    const button = buttons[event.key];
    if (isTaken || !button) return;
    event.preventDefault();
    this.part(button).click();
  }
}
