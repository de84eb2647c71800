import { Club, Diamond, Heart, Scale, Spade } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import type { Side } from '../../../shared/activities/courtroom/context';
import type { BenchView, CardView } from '../../../shared/activities/courtroom/views/court';
import { type Message, msg, t } from '../../../shared/words/words';
import './pieces.css';

const PIPS = { spades: Spade, hearts: Heart, diamonds: Diamond, clubs: Club };
const LETTERS: Record<number, Message> = {
  1: msg('A|on an ace'),
  11: msg('J|on a jack'),
  12: msg('Q|on a queen'),
  13: msg('K|on a king'),
};

/** A null card lies face down, and turns over when it becomes known. It is 5em by 7em. */
export function PlayingCard({ card, isStruck }: { card: CardView | null; isStruck?: boolean }): ReactNode {
  const Pip = card && PIPS[card.suit];
  const name = card?.name ?? t('face-down card');
  const letter = card && LETTERS[card.rank];
  return (
    <span
      className="court-card"
      role="img"
      aria-label={isStruck ? t('{card}, struck', { card: name }) : name}
      data-suit={card?.suit}
      data-struck={isStruck || undefined}
    >
      <span className="court-card-back">
        <Scale />
      </span>
      <span className="court-card-face">
        <span className="court-card-rank">{letter ? t(letter) : card?.rank}</span>
        {Pip && <Pip />}
      </span>
    </span>
  );
}

/** A long hand shrinks, and closes up like a fan. `witness` is for an attorney who is looking at their own. */
export function Hand({ bench, witness }: { bench: BenchView; witness?: CardView | undefined }): ReactNode {
  return (
    <span className="court-hand" style={{ '--cards': bench.faceUp.length + 1 } as CSSProperties}>
      <span className="court-witness">
        <PlayingCard card={witness ?? bench.witness} isStruck={bench.isWitnessStruck} />
      </span>
      {bench.faceUp.map(({ card, isStruck }) => (
        <span key={card.name}>
          <PlayingCard card={card} isStruck={isStruck} />
        </span>
      ))}
    </span>
  );
}

/** Round for the defence and square for the prosecution. A sealed bet has no side. */
export function Chips({ count, side }: { count: number; side: Side | null }): ReactNode {
  return (
    <span className="court-chips digits" data-side={side ?? undefined}>
      {count}
      <span className="unseen">
        {side
          ? ` ${t('{side, select, defence {on the defence} other {on the prosecution}}', { side })}`
          : `, ${t('sealed|after a number of chips')}`}
      </span>
    </span>
  );
}

export const signed = (change: number): string => (change < 0 ? `−${-change}` : `+${change}`);
