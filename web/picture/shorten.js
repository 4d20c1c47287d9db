// Shortens names and numbers until they fit.

/** @typedef {(text: string) => boolean} Fits */

const LONGEST_READ = 200;
const POWERS = ['thousand', 'million', 'billion', 'trillion', 'quadrillion', 'quintillion'];

/**
 * Whole letters and emoji, with their marks.
 * @type {(text: string) => string[]}
 */
const lettersOf = (text) =>
  text.slice(0, LONGEST_READ).match(/\p{RI}{2}|.(?:[\p{M}\p{EMod}]|\u200d.)*/gu) ?? [];

/**
 * Each name keeps its start, and the letters from each place where it parts from another name, so
 * that “Alexandra Varga” and “Alexandra Okoro” become “Alex…Varg…” and “Alex…Okor…”.
 * @param {string[]} names
 * @param {Fits} fits
 */
export function shortNames(names, fits) {
  const spellings = names.map(lettersOf);
  return spellings.map((letters, index) => {
    if (fits(names[index])) return names[index];
    const forks = new Set([0]);
    for (const other of spellings) {
      const fork = letters.findIndex((letter, at) => letter !== other[at]);
      const word = letters.lastIndexOf(' ', fork) + 1;
      for (let at = fork - word < 4 ? Math.min(word, fork) : fork; at <= fork; at++) forks.add(at);
    }
    /** @param {number} run of letters kept at each fork */
    function keeping(run) {
      let until = 0;
      const kept = letters.map((letter, at) => {
        if (forks.has(at)) until = at + run;
        return at < until ? letter : '…';
      });
      return kept.join('').replace(/ ?…+ ?/g, '…');
    }
    let run = 1;
    while (run < letters.length && fits(keeping(run + 1))) run++;
    return keeping(run);
  });
}

/**
 * A whole number is rounded as people say it; any other text is cut like a name.
 * @param {string} text
 * @param {Fits} fits
 */
export function shortText(text, fits) {
  const [, sign, digits] = /^([+−-]?)(\d{4,})$/.exec(text.replaceAll(',', '')) ?? [];
  if (!digits || fits(text)) return shortNames([text], fits)[0];
  const rounded = Number(Number(digits).toPrecision(3));
  const power = Math.floor((String(BigInt(rounded)).length - 1) / 3);
  const about = `≈ ${sign}${Number((rounded / 1000 ** power).toPrecision(3))}`;
  const forms = [POWERS[power - 1], 'KMB'[power - 1]].filter(Boolean);
  const said = forms.map((word) => (word[1] ? `${about} ${word}` : about + word));
  return said.find(fits) ?? `${digits.length} digits`;
}
