import { type ReactNode, useRef } from 'react';
import type { Block } from '../../../../shared/activities/workshop/plan/plan';
import { withTalkLength } from '../../../../shared/activities/workshop/plan/talks';
import { t } from '../../../../shared/words/words';
import { LengthField } from '../../../operator/kit/fields/length-field';

export function TalkLength({ block, onChange }: { block: Block; onChange(block: Block): void }): ReactNode {
  /** The block as it last was with a length, and without one. */
  const last = useRef<{ timed?: Block; untimed?: Block }>({});
  function change(seconds: number): void {
    last.current[block.kind === 'talk' ? 'timed' : 'untimed'] = block;
    onChange(withTalkLength(block, seconds, last.current[seconds > 0 ? 'timed' : 'untimed']));
  }
  return (
    <LengthField
      label={t('Length')}
      placeholder={t('Until GO')}
      mayBeNone
      value={'seconds' in block ? block.seconds : 0}
      onChange={change}
    />
  );
}
