import type { ReactNode } from 'react';
import type { Block } from '../../../../shared/activities/workshop/plan/plan';
import { partsFor, withPart } from '../../../../shared/activities/workshop/scoring';
import { type ScorePart, type ScoreSetup, teamName, teamOfPart } from '../../../../shared/show/score';
import { type Message, msg, t } from '../../../../shared/words/words';
import { DialogAction } from '../../../operator/kit/action';
import { Choice } from '../../../operator/kit/fields/fields';

const NO_PART = 'none';
const LABELS: Partial<Record<ScorePart, Message>> = {
  inTurn: msg('Each team plays it in turn'),
  mixed: msg('The teams play it mixed'),
  contest: msg('A round of Last one standing'),
  period: msg('A period of the match'),
  board: msg('It shows the board'),
  result: msg('It gives the result'),
};

interface Props {
  block: Block;
  score: ScoreSetup | undefined;
  onChange(block: Block, field: string): void;
}

export function ScoreField({ block, score, onChange }: Props): ReactNode {
  const parts = partsFor(block, score);
  if (parts.length === 0) return null;
  const labelOf = (part: ScorePart): string => {
    const place = teamOfPart(part) ?? 0;
    return t(LABELS[part] ?? msg('Played by {team}'), { team: teamName(score?.teams[place] ?? { name: '' }, place) });
  };
  const { score: chosen, ...plain } = block;
  const listed = chosen && !parts.includes(chosen) ? [...parts, chosen] : parts;
  const noPart = block.kind === 'game' ? t('Everyone plays it') : t('It has no part');
  return (
    <DialogAction hasDone label={t('In the score')} detail={chosen && labelOf(chosen)} look="quiet">
      <Choice<ScorePart | typeof NO_PART>
        label={t('Its part in the score')}
        hint={
          block.kind === 'game' || chosen === 'period'
            ? undefined
            : t('A talk with a part in the score has no length: it stays up until GO.')
        }
        value={chosen ?? NO_PART}
        options={[{ value: NO_PART, label: noPart }, ...listed.map((value) => ({ value, label: labelOf(value) }))]}
        onChange={(part) => onChange(part === NO_PART ? plain : withPart(block, part), 'score')}
      />
    </DialogAction>
  );
}
