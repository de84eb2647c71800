import type { ReactNode } from 'react';
import { endOf, type Timer } from '../../shared/util/time';
import { t } from '../../shared/words/words';
import { Digits } from '../components/digits';
import { useIsBefore } from '../link/clock';
import { useHasAudience } from './house';
import { BigDigits, Say, Slide } from './slide';

interface WrapProps {
  title: string;
  wrap: Timer;
  task?: string | undefined;
  /** What the players still need to see. */
  children?: ReactNode;
}

export function WrapSlide({ title, wrap, task = t('Tie up the loose ends'), children }: WrapProps): ReactNode {
  const hasTime = useIsBefore(endOf(wrap));
  const hasAudience = useHasAudience();
  return (
    <Slide tone="amber" corner={title} aside={hasTime ? t('Wrap it up') : t('Overtime')} bar={hasTime ? wrap : null}>
      <BigDigits timer={wrap} />
      {!hasAudience && <Say as="aside">{hasTime ? task : t('Time to find the way off')}</Say>}
      {children}
    </Slide>
  );
}

/** The children tell the players how to finish. */
export function FinishItSlide({
  title,
  clock,
  children,
}: {
  title: string;
  clock: Timer | null;
  children: ReactNode;
}): ReactNode {
  return (
    <Slide tone="blood" corner={title} aside={clock && <Digits timer={clock} />}>
      <Say as="shout">{t('Finish it!')}</Say>
      {children}
    </Slide>
  );
}

/** Something that has just happened, such as an entrance, larger than the scene's card. */
export function Announcement({ lead, text }: { lead: string; text: string }): ReactNode {
  return (
    <>
      <Say as="lead">{lead}</Say>
      <div className="announcement">
        <Say as="title">{text}</Say>
      </div>
    </>
  );
}

export function TrickleCount({ entered, total }: { entered: number; total: number }): ReactNode {
  return <p className="trickle-count">{t('{entered} of {total} on stage', { entered, total })}</p>;
}
