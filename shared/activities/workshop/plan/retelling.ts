import { retold, withRetold } from '../../../library/retelling';
import { mapOrSame } from '../../../util/lists';
import { remembering } from '../../../util/remember';
import { LANGUAGES, type Language, STRETCHED } from '../../../words/languages';
import { inLanguage, type Message, t } from '../../../words/words';
import { structureShelf } from '../../structures/shelves';
import { OWN_PART_TITLES } from '../content/talks';
import { courseShelf } from '../course/shelf';
import { STEP_TITLES } from './blocks';
import type { Block, Plan } from './plan';
import { drillShelf, planShelf } from './shelves';

const textsIn = ({ name, homework = '', blocks }: Plan): string[] => [
  name,
  homework,
  ...blocks.flatMap(({ isFromReady, title, words, notes }) => (isFromReady ? [title, words, notes] : [])),
];

/** All that the ready plans and weeks say beside their drills. It is one piece, since a talk is moved between plans. */
const TALKS = {
  id: 'talks',
  data: [...planShelf.ready.map(({ data }) => data), ...courseShelf.ready.flatMap(({ data }) => data.weeks)].flatMap(
    textsIn,
  ),
};

const fromPlans = <Text extends string | undefined>(text: Text): Text => retold(text, { ready: [TALKS] }, TALKS.id);

const EVERY_LANGUAGE: Language[] = [...LANGUAGES, STRETCHED];

const wordingsOf = remembering((table: Record<string, Message>): ReadonlyMap<string, string> => {
  const pairs = Object.values(table).flatMap((message) =>
    EVERY_LANGUAGE.map((one) => [inLanguage(one, () => t(message)), t(message)] as const),
  );
  return new Map(pairs);
});

/** A title that was made from one of these messages, in any language, in its reader's. */
const reworded = (title: string, table: Record<string, Message>): string => wordingsOf(table).get(title) ?? title;

const withTexts = (block: Block, retell: (text: string) => string): Block =>
  withRetold(block, { title: retell(block.title), words: retell(block.words), notes: retell(block.notes) });

function retoldDrill(block: Block): Block {
  const told = retold(block, drillShelf, block.drillId);
  if (told.kind !== 'drill' || drillShelf.ready.every(({ id }) => id !== block.drillId)) return told;
  // Fitting a drill to a class may have given it steps that the ready one lacks.
  const steps = mapOrSame(told.steps, (step) => withRetold(step, { title: reworded(step.title, STEP_TITLES) }));
  return withRetold(told, { steps });
}

/** With what it still has of a ready drill, game or talk in its reader's language. */
export const retoldBlock = remembering((block: Block): Block => {
  if (block.drillId) return retoldDrill(block);
  const structureId = block.kind === 'game' && block.setup?.structureId;
  const told = structureId ? withTexts(block, (text) => retold(text, structureShelf, structureId)) : block;
  return block.isFromReady ? withTexts(told, (text) => reworded(fromPlans(text), OWN_PART_TITLES)) : told;
});

export const retoldBlocks = remembering((blocks: Block[]): Block[] => mapOrSame(blocks, (block) => retoldBlock(block)));

export const retoldPlan = remembering((plan: Plan): Plan => {
  const { isFromReady, name, homework, blocks } = plan;
  const about = isFromReady && { name: fromPlans(name), ...(homework && { homework: fromPlans(homework) }) };
  return withRetold(plan, { ...about, blocks: retoldBlocks(blocks) });
});

/** Ready text is saved in English, which a page can retell with only its own catalogue. */
export const asSaved = <Some extends Partial<Plan>>(plan: Some): Some =>
  inLanguage('en', () => (plan.blocks ? { ...plan, blocks: retoldBlocks(plan.blocks) } : plan));

/** What a block is known by in every language, and in what was stored before there were others. */
export const englishTitleOf = (block: Block): string => inLanguage('en', () => retoldBlock(block).title);
