import { RefreshCw } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { LEVELS } from '../../../../shared/activities/workshop/plan/drill-search';
import { FOCUS_NAMES } from '../../../../shared/activities/workshop/plan/focuses';
import type { Plan } from '../../../../shared/activities/workshop/plan/plan';
import { cautionFor } from '../../../../shared/activities/workshop/teaching/check';
import type { Brief, Drafting } from '../../../../shared/activities/workshop/teaching/choosing';
import {
  DRAFT_MINUTES,
  draftLesson,
  planFromDraft,
  type Row,
  redrawn,
  shortfalls,
  toBring,
} from '../../../../shared/activities/workshop/teaching/draft';
import { secondsOf } from '../../../../shared/activities/workshop/timing/lengths';
import { diceFrom, seedRandom } from '../../../../shared/engine/random';
import { TALK_IT_OVER } from '../../../../shared/people/leanings';
import { lengthText } from '../../../../shared/util/time';
import { allWorded } from '../../../../shared/words/tables';
import { t } from '../../../../shared/words/words';
import { createSignal, useSignal } from '../../../link/signal';
import { DialogHelp } from '../../../operator/help/dialog-help';
import { Action } from '../../../operator/kit/action';
import { notify } from '../../../operator/kit/feedback';
import { fieldsOf, NumberField, optionsOf, SelectField, Toggle } from '../../../operator/kit/fields/fields';
import { scrollable } from '../../../operator/kit/focus';
import { IconAction } from '../../../operator/kit/icon-action';
import { usePrivacy } from '../../../operator/kit/private-notes';
import { Leanings } from './cautions';
import { useClass, useTeaching } from './learners';

const { warmUp: _, ...LESSON_FOCUSES } = FOCUS_NAMES;
const newSeed = (): number => Math.floor(Math.random() * 2 ** 31);

/** It outlives its dialog, since next week's lesson is much like this one. */
const lastBrief = createSignal<Brief>({ minutes: 90, level: 'beginner', focus: 'listening', isForChildren: false });

export function DraftForm({ onPlan }: { onPlan(plan: Plan): void }): ReactNode {
  const brief = useSignal(lastBrief);
  const field = fieldsOf(brief, (changes) => lastBrief.set({ ...brief, ...changes }));
  // Someone who is away today may be back for the lesson, so it suits the whole class.
  const { heads, needs } = useClass();
  const teaching = useTeaching(Math.max(2, heads), needs);
  const { areHidden } = usePrivacy();
  const [seed, setSeed] = useState(newSeed);
  const first = useMemo(
    () => draftLesson({ ...teaching, brief, dice: diceFrom(seedRandom(seed)) }),
    [teaching, brief, seed],
  );
  const [redraws, setRedraws] = useState<{ of: Row[]; rows: Row[]; seen: string[] }>();
  const { rows, seen } = redraws?.of === first ? redraws : { rows: first, seen: [] };

  function redraw(place: number, { block, drill }: Row): void {
    const drafting: Drafting = { ...teaching, brief, dice: diceFrom(seedRandom(newSeed())) };
    const changed = redrawn(rows, place, seen, drafting);
    if (changed) setRedraws({ of: first, rows: changed, seen: drill ? [...seen, drill.id] : seen });
    else notify(t('Nothing else that suits the class fits in place of “{title}”.', { title: block.title }));
  }

  return (
    <>
      <div className="lesson-draft">
        <div className="stack">
          <NumberField label={t('Minutes')} min={DRAFT_MINUTES.least} max={DRAFT_MINUTES.most} {...field('minutes')} />
          <SelectField label={t('Level')} options={optionsOf(allWorded(LEVELS))} {...field('level')} />
          <SelectField
            label={t('Focus|what a drill works on')}
            options={optionsOf(allWorded(LESSON_FOCUSES))}
            {...field('focus')}
          />
          <Toggle label={t('For children of 8 to 12')} {...field('isForChildren')} />
          <p className="hint">
            {t(
              'For {count, plural, one {# person} other {# people}}, with nothing that this class did in the last two weeks.',
              { count: teaching.learners.heads },
            )}
          </p>
        </div>
        <div className="stack" {...scrollable}>
          {shortfalls(rows, brief).map((text) => (
            <p key={text} className="problem" role="status">
              {text}
            </p>
          ))}
          <ol aria-label={t('The draft')}>
            {rows.map((row, place) => {
              const { block, part, drill } = row;
              const caution = drill && !areHidden && cautionFor(drill.data, needs);
              return (
                // biome-ignore lint/suspicious/noArrayIndexKey: a place keeps its button, and the focus, when it is redrawn
                <li key={place}>
                  <bdi>{block.title}</bdi>
                  <span className="digits hint">{lengthText(secondsOf(block, teaching.learners.heads))}</span>
                  {part && (
                    <IconAction
                      icon={RefreshCw}
                      label={t('Redraw {title}', { title: block.title })}
                      onPress={() => redraw(place, row)}
                    />
                  )}
                  {drill && (
                    <p className="hint" dir="auto">
                      {block.words}
                    </p>
                  )}
                  {caution && (
                    <div className="caution">
                      <Leanings {...caution} />
                    </div>
                  )}
                </li>
              );
            })}
          </ol>
          <p className="hint">
            {toBring(rows)} {needs.length > 0 && !areHidden && t(TALK_IT_OVER)}
          </p>
        </div>
      </div>
      <div className="row form-buttons">
        <Action label={t('Draft again')} onPress={() => setSeed(newSeed())} />
        <Action label={t('Use this plan')} look="primary" onPress={() => onPlan(planFromDraft(rows, brief))} />
      </div>
      <DialogHelp topic="drafting" />
    </>
  );
}
