// A row of radio buttons, as both halves of Judge files have.
import { html } from '../ui/dom.js';

/**
 * Adds a radio button for each choice, and returns a function that shows which is chosen.
 * @template {string} Value
 * @param {HTMLElement} root
 * @param {string} name
 * @param {{ value: Value, label: string }[]} choices
 * @param {(value: Value) => void} onChoose
 */
export function offerChoices(root, name, choices, onChoose) {
  const radios = choices.map(({ value, label }) => {
    const radio = html('input', { type: 'radio', name, onchange: () => onChoose(value) });
    root.append(html('label', {}, radio, label));
    return radio;
  });
  return (/** @type {Value} */ chosen) => {
    radios[choices.findIndex(({ value }) => value === chosen)].checked = true;
  };
}
