import { type Item, type Reading, type Warning, warningAt } from '../../importing/reading';
import { nameKey } from '../../words';
import { newBlock, numbered } from './blocks';
import { BOUNDS, GAMES } from './bounds';
import { isTimed } from './lengths';
import type { Block, DrillList, Plan } from './plan';
import { statedBlock, statedPlan } from './plan-csv';

const BREAK = /^(?:(?:short|quick|tea|coffee|lunch|water|comfort) )?(?:break|interval|pause)$|^lunch$/;

/** A row with words for the room is a drill, so that they are read before its timer starts. */
function guessedBlock({ title, seconds, minimum, words }: Item): Block {
  if (!seconds) return newBlock(words ? 'note' : 'heading');
  const name = nameKey(title);
  const game = (Object.keys(GAMES) as (keyof typeof GAMES)[]).find((id) => nameKey(GAMES[id]) === name);
  const kind = game ? 'game' : BREAK.test(name) ? 'break' : words ? 'drill' : 'talk';
  const block = newBlock(kind, seconds);
  const sized =
    isTimed(block) && minimum !== undefined ? { ...block, give: 'shrink' as const, minimumSeconds: minimum } : block;
  return sized.kind === 'game' && game ? { ...sized, game } : sized;
}

function withWords(block: Block, item: Item, warnings: Warning[]): Block {
  const fitted = (text: string, longest: number, what: string): string => {
    if (text.length > longest) warnings.push(warningAt(item.row, item.title, `has ${what} cut to ${longest} letters.`));
    return text.slice(0, longest);
  };
  return {
    ...block,
    title: fitted(item.title, BOUNDS.title, 'its title'),
    words: fitted(item.words, BOUNDS.words, 'its words'),
    notes: fitted(item.notes, BOUNDS.words, 'its notes'),
  };
}

/** The warnings are those beyond the reading's own. */
export function planFrom({ items }: Reading, fallbackName: string): { plan: Plan; warnings: Warning[] } {
  const warnings: Warning[] = [];
  const blocks = items.map((item) => {
    const stated = statedBlock(item);
    if (typeof stated === 'string') warnings.push(warningAt(item.row, item.title, `keeps only its length. ${stated}`));
    return withWords(stated && typeof stated !== 'string' ? stated : guessedBlock(item), item, warnings);
  });
  const { name, ...times } = statedPlan(items[0]);
  return {
    plan: { name: (name || fallbackName).slice(0, BOUNDS.title), ...times, blocks: numbered(blocks) },
    warnings,
  };
}

/** A drill that has no length is given five minutes. */
export function drillsFrom({ items }: Reading, name: string): { list: DrillList; warnings: Warning[] } {
  const warnings: Warning[] = [];
  const drills = items.map((item, index) => ({
    focus: item.category.slice(0, BOUNDS.title),
    block: withWords({ ...newBlock('drill', item.seconds), id: `d${index + 1}` }, item, warnings),
  }));
  return { list: { name: name.slice(0, BOUNDS.title), drills }, warnings };
}
