import type { Taught } from '../../../archive/answers';
import type { Guest } from '../../../engine/activity';
import { insertedAt } from '../../../util/lists';
import { LANGUAGES } from '../../../words/languages';
import { inLanguage, language } from '../../../words/words';
import { titleOf } from '../plan/blocks';
import type { Block, Plan } from '../plan/plan';
import { retoldBlock, retoldBlocks } from '../plan/retelling';
import { factsSchema } from '../record';

/** The runs of a week's plan. One that came without its journal goes by its title. */
export const runsOf = (taught: readonly Taught[], planId: string, { name }: Plan): Taught[] =>
  taught.filter((run) => (run.planId ? run.planId === planId : factsSchema.safeParse(run.facts).data?.title === name));

/** The drills and games that a week's runs dropped or never reached, and that the next plan does not have. */
export function leftOver(runs: readonly Taught[], last: Plan, next: Plan, guests: readonly Guest[]): Block[] {
  const ran = runs.flatMap(({ facts }) => factsSchema.safeParse(facts).data?.blocks ?? []);
  return retoldBlocks(last.blocks).filter((block) => {
    // A record has the title that its room read.
    const titles = [...LANGUAGES, language()].map((one) => inLanguage(one, () => titleOf(retoldBlock(block), guests)));
    const isSame = ({ title, drillId }: { title: string; drillId?: string | undefined }): boolean =>
      titles.includes(title) || (!!drillId && drillId === block.drillId);
    const outcomes = ran.filter(isSame).map(({ outcome }) => outcome);
    return (
      ['drill', 'turns', 'game'].includes(block.kind) &&
      outcomes.length > 0 &&
      outcomes.every((outcome) => outcome === 'dropped' || outcome === 'unreached') &&
      next.blocks.every((one) => !titles.includes(titleOf(one, guests)))
    );
  });
}

/** It goes last, but before a closing talk. */
export function withCarried({ blocks }: Plan, block: Block): Block[] {
  const isClosed = blocks.length > 1 && blocks.at(-1)?.kind === 'talk';
  return insertedAt(blocks, blocks.length - Number(isClosed), [block]);
}
