import { sheetsFromFile } from '../../../shared/importing/open-list';
import { readList } from '../../../shared/importing/read-list';
import { sheetsFromText } from '../../../shared/importing/sources/text';

export const readText = (text, wishes = {}) => readList(sheetsFromText(text), wishes);
export const readFile = async (name, bytes, wishes = {}) => readList(await sheetsFromFile(name, bytes), wishes);
export const warningsOf = ({ warnings }) => warnings.map(({ text }) => text);

/** `plan: Mirror=300 | Break`, with lengths in seconds. */
export function brief({ kind, items }) {
  return `${kind}: ${items.map(({ title, seconds }) => (seconds ? `${title}=${seconds}` : title)).join(' | ')}`;
}
