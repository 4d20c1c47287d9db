// Getting things out of the page and into it.
import { html } from '../../ui/dom.js';

const DOWNLOAD_GRACE_MS = 60_000;

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  html('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}

/**
 * Returns a sentence that says how it went.
 * @param {string} text
 * @param {string} what
 */
export async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    return `Copied ${what}.`;
  } catch {
    return `The browser did not allow copying ${what}. Select it and copy it by hand.`;
  }
}

/**
 * Makes `button` open the file chooser.
 * @param {HTMLElement} button
 * @param {(file: File) => void} onFile
 */
export function chooseFileWith(button, onFile) {
  const chooser = html('input', { type: 'file', hidden: true });
  chooser.onchange = () => {
    if (chooser.files?.length) onFile(chooser.files[0]);
    chooser.value = ''; // so that the same file, edited, can be chosen again
  };
  button.onclick = () => chooser.click();
  button.after(chooser);
}
