import { TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { withTurnsFor } from '../../../../shared/activities/workshop/groups/who-plays';
import { newBlock, titleOf, unfixed } from '../../../../shared/activities/workshop/plan/blocks';
import { BOUNDS } from '../../../../shared/activities/workshop/plan/bounds';
import type { Block } from '../../../../shared/activities/workshop/plan/plan';
import { SHOWN_KINDS, type ShownKind } from '../../../../shared/activities/workshop/plan/talks';
import { giveWord } from '../../../../shared/activities/workshop/plan/wording';
import { isTimed } from '../../../../shared/activities/workshop/timing/lengths';
import { timetableOf } from '../../../../shared/activities/workshop/timing/timetable';
import type { Guest } from '../../../../shared/engine/activity';
import { TALK_IT_OVER } from '../../../../shared/people/leanings';
import { insertedAt, movedBefore } from '../../../../shared/util/lists';
import { lengthText } from '../../../../shared/util/time';
import { allWorded } from '../../../../shared/words/tables';
import { type Message, msg, t } from '../../../../shared/words/words';
import { usersHours } from '../../../components/shown-time';
import { newId } from '../../../link/link';
import { Action, DialogAction } from '../../../operator/kit/action';
import { notify } from '../../../operator/kit/feedback';
import { optionsOf, TextField } from '../../../operator/kit/fields/fields';
import { MoveActions, placeOfChosen, Sortable } from '../../../operator/kit/fields/sortable';
import { usePrivacy } from '../../../operator/kit/private-notes';
import { DrillLibrary } from '../library/drill-library';
import { keepAsDrill } from '../library/drills';
import { CautionNote, type Checked, useCheck } from '../teaching/cautions';
import { BlockForm } from './block-form';
import type { OpenPlan } from './use-plan';
import { useHeadsIn, WhoPlaysAction } from './who-plays';

interface Props {
  draft: OpenPlan;
  heads: number;
  guests: Guest[];
}

const KIND_HINTS: Record<ShownKind, Message> = {
  drill: msg('Instructions, then steps and rounds that run by themselves'),
  turns: msg('Each group plays in turn, with feedback'),
  talk: msg('A heading or words on the screen, for a length or until GO'),
  break: msg('Shows the time to be back'),
  game: msg('Opens one of the games, with today’s people'),
};

function AboutFields({ draft }: Pick<Props, 'draft'>): ReactNode {
  const plan = draft.data;
  return (
    <div className="about-fields">
      <TextField
        label={t('Plan’s name')}
        maxLength={BOUNDS.title}
        value={plan.name}
        onChange={(name) => draft.edit(t('Rename the plan'), { name }, 'name')}
      />
      {optionsOf({ startTime: t('Start|the time at which it starts'), finishTime: t('Finish by') }).map(
        ({ value: field, label }) => (
          <TextField
            key={field}
            type="time"
            label={label}
            value={plan[field] ?? ''}
            onChange={(time) => draft.setTime(field, time || null)}
          />
        ),
      )}
    </div>
  );
}

export function PlanEditor({ draft, heads, guests }: Props): ReactNode {
  const { id: planId, data: plan } = draft;
  const { blocks } = plan;
  const [chosenId, setChosenId] = useState<string>();
  const place = placeOfChosen(blocks, chosenId);
  const chosen = blocks[place];
  const headsIn = useHeadsIn()(planId);
  const { starts, lengths, remarks, total, isTooLong } = timetableOf(withTurnsFor(plan, headsIn), 0, usersHours());

  const check = useCheck();
  const { areHidden } = usePrivacy();
  const cautionOn = (block: Block): Checked | null => (areHidden ? null : check(block));
  const checked = chosen && cautionOn(chosen);

  function add(block: Block): boolean {
    if (blocks.length >= BOUNDS.blocks) {
      notify(t('A plan can have up to {blocks} blocks.', { blocks: BOUNDS.blocks }));
      return false;
    }
    const added = { ...unfixed(block), id: newId() };
    draft.edit(t('Add {title}', { title: titleOf(block, guests) }), {
      blocks: insertedAt(blocks, place + 1, [added]),
    });
    setChosenId(added.id);
    return true;
  }

  function move(id: string, before: string | null): void {
    draft.edit(t('Move a block'), { blocks: movedBefore(blocks, id, before) });
    setChosenId(id);
  }

  function remove(block: Block): void {
    draft.edit(t('Remove {title}', { title: titleOf(block, guests) }), {
      blocks: blocks.filter((other) => other !== block),
    });
    setChosenId((blocks[place + 1] ?? blocks[place - 1])?.id);
  }

  return (
    <div className="halves plan-editor">
      <div className="plan-list">
        <AboutFields draft={draft} />
        <Sortable
          label={t('Blocks')}
          rows={blocks.map((block, index) => ({
            id: block.id,
            title: titleOf(block, guests),
            block,
            start: starts[index],
            length: lengths[index] ?? 0,
            remark: remarks[index],
          }))}
          chosen={chosen?.id}
          onChoose={setChosenId}
          onMove={move}
        >
          {({ title, block, start, length, remark }) => (
            <>
              <span className="digits hint">{start}</span>
              <bdi className="row-title" data-kind={block.kind}>
                {title}
              </bdi>
              {cautionOn(block) && (
                <TriangleAlert className="problem" size={15} role="img" aria-label={t('To look over')} />
              )}
              <span className={`row-remark ${remark?.isLate ? 'problem' : 'hint'}`} data-is-give={!remark?.text}>
                {remark?.text || giveWord(block)}
              </span>
              <span className="digits row-length">{isTimed(block) && lengthText(length)}</span>
            </>
          )}
        </Sortable>
        <div className="row">
          <DialogAction label={t('Add a drill')} keyName="D" title={t('The drill library')} isWide>
            {(close) => (
              <DrillLibrary heads={heads} guests={guests} uses={{ [t('Add to the plan')]: add }} onDone={close} />
            )}
          </DialogAction>
          <DialogAction label={t('Add a block')} keyName="A">
            {(close) =>
              optionsOf(allWorded(SHOWN_KINDS)).map(({ value: kind, label }) => (
                <div key={kind} className="kind-choice">
                  <Action label={label} onPress={() => [add(newBlock(kind, undefined, guests)), close()]} />
                  <span className="hint">{t(KIND_HINTS[kind])}</span>
                </div>
              ))
            }
          </DialogAction>
          <strong className={`plan-total ${isTooLong ? 'problem' : ''}`} role="status">
            {total}
          </strong>
        </div>
      </div>
      {chosen && (
        <section className="block-panel" aria-label={t('The chosen block')}>
          <BlockForm
            score={plan.show?.score}
            key={chosen.id}
            block={chosen}
            heads={headsIn(chosen)}
            guests={guests}
            onChange={(changed, field) =>
              draft.edit(
                t('Change {title}', { title: titleOf(chosen, guests) }),
                { blocks: blocks.map((block) => (block === chosen ? changed : block)) },
                `${chosen.id} ${field}`,
              )
            }
          >
            <WhoPlaysAction block={chosen} planId={planId} />
            {checked && (
              <DialogAction hasDone label={t('Adapt or swap')} look="quiet" title={titleOf(chosen, guests)}>
                <CautionNote block={chosen} checked={checked} draft={draft} />
                <p className="hint">{t(TALK_IT_OVER)}</p>
              </DialogAction>
            )}
          </BlockForm>
          <div className="block-tools">
            <MoveActions rows={blocks} place={place} onMove={move} />
            <Action
              label={t('Duplicate')}
              fullName={t('Duplicate the block')}
              look="quiet"
              onPress={() => add(chosen)}
            />
            <Action
              label={t('Keep in the library')}
              look="quiet"
              onPress={() => [
                keepAsDrill(chosen),
                notify(t('{title} is now in the library.', { title: titleOf(chosen, guests) })),
              ]}
            />
            <Action label={t('Remove')} fullName={t('Remove the block')} look="quiet" onPress={() => remove(chosen)} />
          </div>
        </section>
      )}
    </div>
  );
}
