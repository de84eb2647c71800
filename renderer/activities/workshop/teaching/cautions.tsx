import { type ReactNode, useMemo } from 'react';
import { leaningsOfGame } from '../../../../shared/activities/workshop/content/whole-games';
import { hasPlayers } from '../../../../shared/activities/workshop/groups/who-plays';
import type { Block, Drill } from '../../../../shared/activities/workshop/plan/plan';
import { englishTitleOf } from '../../../../shared/activities/workshop/plan/retelling';
import { drillShelf } from '../../../../shared/activities/workshop/plan/shelves';
import { type Caution, cautionFor, likeDrill } from '../../../../shared/activities/workshop/teaching/check';
import { findOn } from '../../../../shared/library/shelf';
import { needsInWords } from '../../../../shared/people/needs';
import { nameKey } from '../../../../shared/util/text';
import { t } from '../../../../shared/words/words';
import { Action } from '../../../operator/kit/action';
import { useLibrary } from '../../../operator/kit/library';
import type { OpenPlan } from '../editor/use-plan';
import { useEntries } from '../library/drills';
import { useClass, useTeaching } from './learners';
import './teaching.css';

export interface Checked extends Caution {
  /** What the library says of the block. */
  original: Drill;
}

/** Checks a block against who is here. */
export function useCheck(): (block: Block) => Checked | null {
  const library = useLibrary();
  const entries = useEntries();
  const { needsHere } = useClass();
  const byTitle = useMemo(
    () =>
      new Map(
        [...entries]
          .reverse()
          .flatMap(({ drill }) =>
            [englishTitleOf(drill.block), drill.block.title].map((title) => [nameKey(title), drill] as const),
          ),
      ),
    [entries],
  );

  function originalOf(block: Block): Drill {
    const untold = { focus: '', block };
    if (block.kind !== 'game') {
      // A block that was typed by hand, or planned in release 0.2.0, has no id.
      return findOn(library, drillShelf, block.drillId)?.data ?? byTitle.get(nameKey(block.title)) ?? untold;
    }
    const listed = entries.find(({ key }) => key === `${block.game}/${block.setup?.structureId}`);
    return listed?.drill ?? { ...untold, ...leaningsOfGame(block.game) };
  }

  return (block) => {
    if (needsHere.length === 0) return null;
    const original = originalOf(block);
    const caution = (hasPlayers(block) || original.needs) && cautionFor(original, needsHere);
    return caution ? { ...caution, original } : null;
  };
}

export function Leanings({ leanings, unknown }: Caution): ReactNode {
  return (
    <>
      {leanings.map(({ need, adaptation }) => (
        <p key={need} dir="auto">
          <strong>{t('Leans on {needs}.', { needs: needsInWords([need]) })}</strong>{' '}
          {adaptation || t('No adaptation is known.')}
        </p>
      ))}
      {unknown.length > 0 && (
        <p>{t('Nobody has said whether this leans on {needs}.', { needs: needsInWords(unknown) })}</p>
      )}
    </>
  );
}

interface Props {
  block: Block;
  checked: Checked;
  draft: OpenPlan;
}

function SwapAction({ block, checked, draft }: Props): ReactNode {
  const { heads, needsHere } = useClass();
  const { drills, learners } = useTeaching(heads, needsHere);
  const { blocks } = draft.data;
  const like = likeDrill(block, checked.original, blocks, drills, learners);
  if (!like) return <p>{t('No like drill suits everyone.')}</p>;
  return (
    <Action
      label={t('Swap for {title}', { title: like.title })}
      onPress={() =>
        draft.edit(t('Swap in {title}', { title: like.title }), {
          blocks: blocks.map((one) => (one === block ? like : one)),
        })
      }
    />
  );
}

/** What a block leans on, how to adapt it, and a like drill. It names nobody. */
export function CautionNote(props: Props): ReactNode {
  const { checked, draft } = props;
  // A drill is nothing to put before an audience.
  const maySwap = checked.leanings.length > 0 && !draft.data.show?.hasAudience;
  return (
    <div className="caution">
      <Leanings {...checked} />
      {maySwap && <SwapAction {...props} />}
    </div>
  );
}
