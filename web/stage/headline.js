// Who is picked, in large letters.
import { html } from '../ui/dom.js';

/** @import { Headline } from './types.js' */

const LONG_HEADLINE = 60;

/** @param {Headline} headline */
export function drawHeadline({ who, verb }) {
  const words = [html('mark', {}, who), ' ', html('span', { className: 'unbroken' }, verb)];
  const headline = html('p', { className: 'picked-people' }, ...words);
  headline.classList.toggle('long', who.length > LONG_HEADLINE);
  return headline;
}
