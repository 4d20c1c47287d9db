// Getting things out of the page and into it.
import { checkTextSize } from '../api/checks.js';
import { html } from './dom.js';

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
 * Safari allows a write only within the click itself, so await nothing before calling this.
 * @param {string} text
 * @param {string} what
 * @param {HTMLElement} status says how it went, and holds the text if it must be copied by hand
 * @param {string} [remark] is said too
 */
export async function copy(text, what, status, remark = '') {
  try {
    await navigator.clipboard.writeText(text);
    status.replaceChildren(`Copied ${what}. ${remark}`.trim());
  } catch {
    const box = html('textarea', { value: text, readOnly: true, className: 'by-hand' });
    const refusal = `The browser did not allow copying. Copy ${what} from here:`;
    status.replaceChildren(html('label', {}, refusal, box));
    box.focus();
    box.select();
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

/**
 * The text of a file, as UTF-8 or as its byte order mark says. Broken bytes become U+FFFD.
 * @type {(file: File) => Promise<string>}
 */
export const readText = (file) =>
  new Promise((resolve, reject) => {
    checkTextSize(file.size);
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsText(file);
  });

/** Whether the platform has a share sheet. */
export const canShare = () => typeof navigator.share === 'function';

/**
 * Opens the platform's share sheet. If that is refused, this copies the text.
 * @type {typeof copy}
 */
export async function share(text, what, status, remark = '') {
  try {
    await navigator.share({ text });
    status.replaceChildren(remark);
  } catch (error) {
    const wasDismissed = error instanceof DOMException && error.name === 'AbortError';
    if (!wasDismissed) await copy(text, what, status, remark);
  }
}
