// The link format: #view?key=value&key=value. Each view lists its own parameters.

/** @import { AnyView, Decoded, Link } from './types.js' */

export const TYPED = /^/;
export const FLAG = /^1$/;
export const LIST = 'list';

/**
 * The page opens a link's parameters with the first of these and closes them with the second, so
 * that no part of a link passes for another game. That also keeps it from ending in punctuation,
 * which chats drop.
 */
const [WHOLE, END] = ['whole=1', 'end=1'];
/**
 * Chats take `_` and `*` for formatting, end a link at two dots, and may turn `+` into `%2B`. They
 * leave a comma alone, which keeps a list of numbers readable.
 * @type {Record<string, string>}
 */
const FOR_CHATS = { _: '%5F', '*': '%2A', '.': '%2E', '+': '%20', '%2C': ',' };
/** A page or a mail that escapes a link once too often turns each `&` into `&amp;`. */
const AMPERSAND = /&(?:amp(?:;|%3B))*/i;
const CUT_SHORT = 'This link was cut short on its way, so it cannot be opened. Ask for it again.';

/** @param {boolean} isOn */
export const flag = (isOn) => (isOn ? '1' : '');

/** @param {string[]} keys */
export const damageTo = (keys) =>
  keys.length === 0
    ? ''
    : `This link is damaged: ${[...new Set(keys)].map((key) => `“${key}”`).join(', ')} could not be read.`;

/**
 * @param {AnyView} view
 * @param {Link} link
 */
export function encodeLink({ name, parameters }, { values, lists }) {
  const query = new URLSearchParams();
  // What a referral keeps is none of the view's parameters, and is written after them.
  for (const key of Object.keys({ ...parameters, ...values })) {
    if (values[key]) query.append(key, values[key]);
    for (const item of lists[key] ?? []) query.append(key, item);
  }
  const text = String(query).replace(/[_*.+]|%2C/g, (found) => FOR_CHATS[found]);
  return text ? `#${name}?${WHOLE}&${text}&${END}` : `#${name}`;
}

/**
 * Nearly the length of the link, without the cost of writing a huge one.
 * @param {Link} link
 */
export function roughLength({ values, lists }) {
  let length = 0;
  for (const texts of [Object.values(values), ...Object.values(lists)]) {
    for (const text of texts) length += text.length + 6;
  }
  return length;
}

/**
 * Unlike URLSearchParams, this notices a broken escape.
 * @param {string} text
 */
function decodeValue(text) {
  try {
    return decodeURIComponent(text.replaceAll('+', ' '));
  } catch {
    return undefined;
  }
}

/** @type {(text: string, separator: string) => string[]} */
function splitOnce(text, separator) {
  const at = text.indexOf(separator);
  return at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at + 1)];
}

/**
 * Never throws: whatever cannot be read is left out and named in `problem`.
 * @param {AnyView[]} views the first is the default
 * @param {string} fragment
 * @returns {Decoded}
 */
export function decodeLink(views, fragment) {
  const [name, query] = splitOnce(fragment.replace(/^#/, ''), '?');
  /** @type {Link} */
  const link = { values: {}, lists: {} };
  const parameters = views.find((view) => view.name === name)?.parameters;
  if (!parameters) {
    const problem = name || query ? 'This link is damaged: it names no view of this page.' : '';
    return { name: views[0].name, link, problem };
  }

  const pairs = query.split(AMPERSAND);
  if (pairs[0] === WHOLE && !pairs.some((pair) => pair.startsWith(END))) {
    return { name, link, problem: CUT_SHORT };
  }

  const damaged = [];
  for (const pair of pairs) {
    const [key, written] = splitOnce(pair, '=');
    const form = Object.hasOwn(parameters, key) && parameters[key];
    if (!form || (form !== LIST && !written)) continue;
    const value = decodeValue(written);
    if (form === LIST) {
      // A broken item stays as written, or all after it would move up a place.
      link.lists[key] ??= [];
      link.lists[key].push(value ?? written);
      if (value === undefined) damaged.push(key);
    } else if (value !== undefined && form.test(value) && !link.values[key]) {
      link.values[key] = value;
    } else {
      damaged.push(key);
    }
  }
  return { name, link, problem: damageTo(damaged) };
}
