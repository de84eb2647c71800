import { hasWords, searchable } from '../../../archive/search';
import { listOf } from '../../../util/text';
import type { Drill, Level, Need } from './plan';
import { groupWord } from './wording';

export const LEVELS: Record<Level, string> = {
  beginner: 'Beginner',
  intermediate: 'Intermediate',
  advanced: 'Advanced',
};
export const NEEDS: Record<Need, string> = { touch: 'Touch', speed: 'Speed', hearing: 'Hearing' };

export function needsInWords({ needs }: Drill): string {
  if (!needs) return '';
  return needs.length > 0 ? `Needs ${listOf(needs)}` : 'No touch, speed or hearing needed';
}

const LEVEL_WORDS: Record<Level, string> = {
  beginner: 'beginners easy novices',
  intermediate: 'intermediates improvers',
  advanced: 'advanced experienced',
};

const without = (thing: string): string => `(?:no|non|not|without)[ -]?(?:${thing})|(?:${thing})[ -]?(?:free|less)`;
/** The ways to ask for a drill that does without each need. */
const RULED_OUT: [Need, RegExp][] = [
  ['touch', new RegExp(`\\b(?:${without('touch(?:ing)?|contact')})\\b`, 'g')],
  ['speed', new RegExp(`\\b(?:${without('speed|fast|rush')}|unhurried)\\b`, 'g')],
  ['hearing', new RegExp(`\\b(?:${without('hearing')}|hard of hearing|deaf)\\b`, 'g')],
];

function textOf({ focus, level, needs = [], block }: Drill): string {
  const size = 'groupSize' in block ? groupWord(block.groupSize) : '';
  const needed = needs.map((need) => `needs ${need}`);
  return searchable(
    [block.title, focus, level && LEVEL_WORDS[level], ...needed, size, block.kind, block.words].join(' '),
  );
}

/**
 * Those with every word in their title, and then those with every word in their title, focus, level, needs, group size
 * or instructions. "No touch" finds only drills that are known to need none.
 */
export function searchDrills<Entry extends { drill: Drill }>(entries: readonly Entry[], search: string): Entry[] {
  const asked = searchable(search).replace(/[\s,]+/g, ' ');
  const ruledOut = RULED_OUT.filter(([, phrase]) => asked.match(phrase));
  const hasTheRest = hasWords(ruledOut.reduce((rest, [, phrase]) => rest.replace(phrase, ''), asked));
  const fit = entries.filter(({ drill: { needs } }) => ruledOut.every(([need]) => needs && !needs.includes(need)));
  const byTitle = fit.filter(({ drill }) => hasTheRest(searchable(drill.block.title)));
  return [...new Set([...byTitle, ...fit.filter(({ drill }) => hasTheRest(textOf(drill)))])];
}
