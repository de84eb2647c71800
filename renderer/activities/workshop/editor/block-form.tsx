import type { ReactNode } from 'react';
import { asKind, titleOf, withMinimumInStep } from '../../../../shared/activities/workshop/plan/blocks';
import { BOUNDS } from '../../../../shared/activities/workshop/plan/bounds';
import { coachingLines } from '../../../../shared/activities/workshop/plan/coaching';
import type { Block, DrillBlock, TimedBlock } from '../../../../shared/activities/workshop/plan/plan';
import { SHOWN_KINDS, shownKind } from '../../../../shared/activities/workshop/plan/talks';
import { shapeOf } from '../../../../shared/activities/workshop/plan/wording';
import { partsFor } from '../../../../shared/activities/workshop/scoring';
import { hasRounds, isTimed } from '../../../../shared/activities/workshop/timing/lengths';
import type { Guest } from '../../../../shared/engine/activity';
import { filmLength } from '../../../../shared/show/films';
import type { ScoreSetup } from '../../../../shared/show/score';
import { SECOND } from '../../../../shared/util/time';
import { allWorded } from '../../../../shared/words/tables';
import { t } from '../../../../shared/words/words';
import { DialogAction } from '../../../operator/kit/action';
import { fieldsOf, optionsOf, SelectField, TextField } from '../../../operator/kit/fields/fields';
import { LengthField } from '../../../operator/kit/fields/length-field';
import { PrivateField } from '../../../operator/kit/private-notes';
import { EffectsAction } from '../../../operator/show/effects-action';
import { FixedTimeFields } from './fixed-time-fields';
import { GameField } from './game-field';
import { GameSetup } from './game-setup';
import { GiveFields } from './give-fields';
import { DrillFields, TurnsFields } from './round-fields';
import { ScoreField } from './score-field';
import { TalkLength } from './talk-length';

interface Props {
  block: Block;
  heads: number;
  guests: Guest[];
  score?: ScoreSetup | undefined;
  /** The library is a dialog already, so there all the fields are in sight. It has no undo, so the kind is fixed. */
  isInLibrary?: boolean;
  /** `field` names what changed, so that changes in a row to one field are undone together. */
  onChange(block: Block, field: string): void;
  /** More buttons, beside those for the rarer fields. */
  children?: ReactNode;
}

/** A block that is shorter than its film would ring its bell over it, or run on and cut it off. */
function lengthForFilm(block: Block, effects: Block['effects']): { seconds?: number } {
  const film = effects?.picture;
  if (!film?.seconds || film.hash === block.effects?.picture?.hash || !('seconds' in block)) return {};
  return { seconds: Math.min(BOUNDS.seconds, Math.max(block.seconds, Math.ceil(filmLength(film) / SECOND))) };
}

export function BlockForm({ block, heads, guests, score, isInLibrary, onChange, children }: Props): ReactNode {
  const change = (changes: Partial<TimedBlock>): void =>
    onChange(withMinimumInStep(block, { ...block, ...changes } as Block), Object.keys(changes).join());
  const field = fieldsOf(block as DrillBlock, change);
  const title = titleOf(block, guests);
  const kind = shownKind(block.kind);
  // The board and the result wait for GO.
  const mayHaveLength = block.kind === 'talk' || !block.score || partsFor(block, score).length === 0;
  const rounds = hasRounds(block) && (
    <>
      {block.kind === 'drill' ? (
        <DrillFields block={block} change={change} />
      ) : (
        <TurnsFields block={block} change={change} heads={heads} />
      )}
      <PrivateField text={coachingLines(block).join()}>
        <div className="stack block-form">
          <TextField label={t('Variation')} rows={2} maxLength={BOUNDS.words} {...field('variation', '')} />
          <TextField label={t('Ask afterwards')} rows={2} maxLength={BOUNDS.words} {...field('question', '')} />
        </div>
      </PrivateField>
    </>
  );
  const give = isTimed(block) && <GiveFields block={block} change={change} />;

  return (
    <div className="stack block-form">
      <div className="title-fields">
        <TextField
          label={t('Title')}
          maxLength={BOUNDS.title}
          placeholder={titleOf({ ...block, title: '' }, guests)}
          {...field('title')}
        />
        {!isInLibrary && (
          <SelectField
            label={t('Kind')}
            value={kind}
            options={optionsOf(allWorded(SHOWN_KINDS))}
            onChange={(chosen) => onChange(asKind(block, chosen, heads, guests), chosen)}
          />
        )}
        {kind === 'talk' && mayHaveLength && (
          <TalkLength block={block} onChange={(changed) => onChange(changed, 'seconds')} />
        )}
        {kind !== 'talk' && 'seconds' in block && (
          <LengthField label={t('Length')} {...fieldsOf(block, change)('seconds')} />
        )}
      </div>
      {rounds && !isInLibrary && (
        <DialogAction
          hasDone
          label={t('Groups, steps and coaching')}
          detail={shapeOf(block, heads, guests)}
          title={title}
        >
          <div className="stack block-form">{rounds}</div>
        </DialogAction>
      )}
      {block.kind === 'game' ? (
        <>
          <GameField block={block} guests={guests} onChange={(changed) => onChange(changed, 'game')} />
          <GameSetup block={block} guests={guests} onChange={(changed) => onChange(changed, 'setup')} />
        </>
      ) : (
        <div className="words-field">
          <TextField label={t('Words for the room')} rows={4} maxLength={BOUNDS.words} {...field('words')} />
        </div>
      )}
      <PrivateField text={block.notes}>
        <TextField label={t('Private reminders')} rows={2} maxLength={BOUNDS.words} {...field('notes')} />
      </PrivateField>
      {isInLibrary && rounds}
      {isInLibrary && give}
      <div className="row block-parts">
        {!isInLibrary && (
          <DialogAction hasDone label={t('Timing')} look="quiet" title={t('Timing: {title}', { title })}>
            <div className="stack block-form">
              {give}
              <FixedTimeFields block={block} onChange={onChange} />
            </div>
          </DialogAction>
        )}
        {children}
        <EffectsAction
          of={title}
          isBrief
          value={block.effects}
          onChange={(effects) => change({ effects, ...lengthForFilm(block, effects) })}
        />
        <ScoreField block={block} score={score} onChange={onChange} />
      </div>
    </div>
  );
}
