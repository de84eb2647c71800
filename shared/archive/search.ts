import type { RememberedLine } from './answers';

/** Without case or accents, so that "zoe" finds Zoë. */
export const searchable = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[‘’]/g, "'")
    .toLowerCase();

/** A test for text, already made searchable, that has every one of these words. */
export function hasWords(words: string): (text: string) => boolean {
  const wanted = searchable(words).split(/\s+/);
  return (text) => wanted.every((word) => text.includes(word));
}

export function linesWith(lines: readonly RememberedLine[], words: string): RememberedLine[] {
  const isMatch = hasWords(words);
  return lines.filter(({ text, player, play }) => isMatch(searchable(`${text} ${player} ${play}`)));
}
