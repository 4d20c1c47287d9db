// The controls of the timeline: the slider, the three buttons and the Round field.
import { grouped } from '../../../api/grouped.js';
import { setText } from '../../../ui/dom.js';
import { Field } from '../../../ui/field.js';
import { readRound } from '../rules.js';

/** @import { MountPart } from '../types.js' */

/** @type {MountPart} */
export function mountPlayer({ part, leaveOnEnter }, { act }) {
  const slider = part('slider', HTMLInputElement);
  const round = new Field(part('round'), act.typeRound);

  slider.oninput = () => act.go(BigInt(slider.value));
  // A count that played on would overwrite what is being typed.
  round.control.onfocus = () => act.pause();
  leaveOnEnter(round);
  part('back').onclick = () => act.back();
  part('forward').onclick = () => act.forward();
  part('play').onclick = () => act.togglePlay();

  return ({ timeline: { isPlaying = false, typed } }, { step = 0n, motion, sequence, size }) => {
    part('timeline').hidden = !motion;
    part('timeline').classList.toggle('playing', isPlaying);
    part('play').setAttribute('aria-label', isPlaying ? 'Pause' : 'Play');
    slider.hidden = !sequence;
    slider.max = `${size.last}`;
    slider.value = `${step}`;
    slider.setAttribute('aria-valuetext', `Round ${step} of ${size.last}`);
    round.show(typed ?? `${step}`, readRound(typed ?? '', size.last));
    round.control.style.width = `${`${size.last}`.length + 2.5}ch`;
    setText(part('rounds'), `of ${grouped(size.last)}`);
  };
}
