import { activities } from '../../shared/activities';
import { unseal } from '../../shared/documents/format';
import { journalFormat, openEntry } from '../../shared/documents/journal';
import { Run } from '../../shared/evening/run';

export function readJournal(text) {
  const [first, ...lines] = text.trim().split('\n').map(JSON.parse);
  return { header: unseal(journalFormat, first).data, entries: lines.map((line) => openEntry(line).data) };
}

export function replayText(text) {
  const { header, entries } = readJournal(text);
  const run = new Run(header, activities);
  for (const entry of entries) run.apply(entry);
  return run;
}

/** All that the games hold, secrets included. */
export const standingOf = ({ games: { host, guest } }) =>
  JSON.parse(JSON.stringify([host, guest].map((game) => game && [game.state.value, game.state.context])));
