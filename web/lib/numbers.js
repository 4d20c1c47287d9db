// The reader of every field that holds one number.

import { grouped } from '../api/grouped.js';
import { MAX_CONTRIBUTION, MIN_CONTRIBUTION } from '../api/limits.js';
import { countout, unlessRefused } from './core.js';

/** @import { Integer } from '../api/types.js' */
/** @import { Ends, Reading } from './types.js' */

const LONGEST = 1000;
const QUOTED = 40;
/** Any base from 2 up passes every limit with this exponent, so a larger one is never worked out. */
const LARGEST_EXPONENT = 64n;

const UNSEEN = /(?!\s)[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu;
const DIGIT = /^\p{Nd}$/u;
const PLAIN = /^(\d+)$/;
const GROUPED = /^[1-9]\d{0,2}(?:([,，٬\s'’_])\d{3}(?:\1\d{3})*|(?:\.\d{3}){2,})$/;
const POWER = /^(\d+) ?(?:\^|\*\*) ?(\d+)$/;
const SCIENTIFIC = /^(\d+)(?:\.(\d+))?e\+?(\d+)$/i;

/**
 * The value of a digit of any script. Unicode keeps each script's digits together, from 0 to 9.
 * @param {string} digit
 */
function digitValue(digit) {
  const code = Number(digit.codePointAt(0));
  let digitsBefore = 0;
  while (DIGIT.test(String.fromCodePoint(code - digitsBefore - 1))) digitsBefore++;
  return digitsBefore % 10;
}

/**
 * A phone's number pad types the digits of its language, such as ١٠ or ５.
 * @param {string} text
 */
export const withPlainDigits = (text) =>
  text.replace(/(?!\d)\p{Nd}/gu, (digit) => `${digitValue(digit)}`);

/** @type {(base: bigint, exponent: bigint) => bigint} */
const power = (base, exponent) =>
  base ** (exponent < LARGEST_EXPONENT ? exponent : LARGEST_EXPONENT);

/**
 * The spellings that would be ambiguous in a list, but are not where one number is asked for.
 * @param {string} text without its sign
 */
function readSpelled(text) {
  if (PLAIN.test(text) || GROUPED.test(text)) return BigInt(text.replace(/\D/g, ''));
  const raised = text.replace(/[⁰¹²³⁴-⁹]+$/, (digits) => `^${digits.normalize('NFKC')}`);
  const [, base, exponent] = POWER.exec(raised) ?? [];
  if (base) return power(BigInt(base), BigInt(exponent));
  const [, whole, fraction = '', places] = SCIENTIFIC.exec(text) ?? [];
  const decimals = fraction.replace(/0+$/, '');
  const zeros = BigInt(places ?? -1) - BigInt(decimals.length);
  return zeros < 0n ? undefined : BigInt(whole + decimals) * power(10n, zeros);
}

/**
 * The numbers in a text, if the core reads all of it as a list.
 * @param {string} text
 */
function cleanList(text) {
  const list = unlessRefused(() => countout.readIntegers(text));
  return list?.notes.length === 0 ? list.numbers : undefined;
}

/**
 * As in the core's messages, a character that cannot be seen is named. It could turn the text round.
 * @param {string} text
 */
function quoted(text) {
  const start = text.length > QUOTED ? `${text.slice(0, QUOTED)}…` : text;
  const code = start.match(UNSEEN)?.[0].codePointAt(0)?.toString(16).toUpperCase();
  const unseen = code ? ` with the invisible character U+${code.padStart(4, '0')}` : '';
  return `“${start.replace(UNSEEN, '')}”${unseen}`;
}

/**
 * @param {string} text
 * @param {string} what it is, for the error
 * @param {Integer} low
 * @param {Integer} high
 * @returns {Reading}
 */
export function readNumber(text, what, low, high) {
  const trimmed = text.trim();
  if (trimmed === '') return {};
  /** @param {string} expected */
  const refusal = (expected) => ({ error: `Expected ${expected}, but found ${quoted(trimmed)}.` });
  if (trimmed.length > LONGEST) return refusal('one whole number');

  const plain = withPlainDigits(trimmed);
  const size = readSpelled(plain.replace(/^([-−－+＋]|# ?)/, ''));
  const numbers = size === undefined ? cleanList(plain) : [/^[-−－]/.test(plain) ? -size : size];
  if (numbers?.length !== 1) return refusal('one whole number');
  const [value] = numbers;
  if (value >= low && value <= high) return { value };
  return refusal(`${what} to be from ${grouped(low)} to ${grouped(high)}`);
}

/**
 * Whether a pasted text is one number, such as 1,500, and not several cells.
 * @param {string} text
 */
export const isOneNumber = (text) =>
  !/[\t\r\n]/.test(text.trim()) &&
  readNumber(text, 'a number', MIN_CONTRIBUTION, MAX_CONTRIBUTION).value !== undefined;

/**
 * Reads the two ends of a range. Neither may be empty.
 * @param {Ends} texts
 * @param {Integer} min
 * @param {Integer} max
 */
export function readRange(texts, min, max) {
  /** @type {(reading: Reading) => Reading} */
  const filled = (reading) =>
    reading.value === undefined ? { error: reading.error ?? 'Enter a whole number.' } : reading;
  const low = filled(readNumber(texts.low, 'the lowest', min, max));
  const high = filled(readNumber(texts.high, 'the highest', low.value ?? min, max));
  const isGood = low.value !== undefined && high.value !== undefined;
  const range = /** @type {{ low: bigint, high: bigint }} */ ({ low: low.value, high: high.value });
  return { low, high, range: isGood ? range : undefined };
}
