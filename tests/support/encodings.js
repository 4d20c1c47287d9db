/** @param {string} text */
export const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

/** @param {string} text one character for each byte */
export const bytes = (text) => Buffer.from(text, 'latin1');
