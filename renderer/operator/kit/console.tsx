import type { ReactNode } from 'react';
import type { Timer } from '../../../shared/util/time';
import { Digits } from '../../components/digits';
import { Preview } from '../frame/preview';
import { RunTools } from '../frame/run-tools';
import { PlanTools, Tonight, UpNext } from '../frame/tonight';
import { scrollable } from './focus';
import './console.css';

export { Section } from './section';

interface ConsoleProps {
  /** Under the running order. */
  evening?: ReactNode;
  /** Under what is next. */
  ahead?: ReactNode;
  /** Makes a button of each row of the running order that has a `place`. */
  onPick?(place: number): void;
  children: ReactNode;
}

/** The frame of every activity: the evening on the left, the present in the middle, the preview and what is next on the right. */
export function Console({ evening, ahead, onPick, children }: ConsoleProps): ReactNode {
  return (
    <div className="console">
      <div className="console-left">
        <div className="console-column" {...scrollable}>
          <Tonight onPick={onPick} />
          {evening}
        </div>
        <PlanTools />
        <RunTools />
      </div>
      <div className="console-column console-middle" {...scrollable}>
        {children}
      </div>
      <div className="console-column" {...scrollable}>
        <Preview />
        <UpNext />
        {ahead}
      </div>
    </div>
  );
}

interface HeadlineProps {
  eyebrow: string;
  title: string;
  timer?: Timer | null | undefined;
  isUrgent?: boolean;
}

export function Headline({ eyebrow, title, timer, isUrgent }: HeadlineProps): ReactNode {
  return (
    <div className="headline" data-urgent={isUrgent || undefined}>
      <div>
        <p className="eyebrow">{eyebrow}</p>
        <h1 dir="auto" data-long={title.length > 70 || undefined}>
          {title}
        </h1>
      </div>
      {timer && <Digits timer={timer} />}
    </div>
  );
}

export function Tile({ title, detail, isLit }: { title: string; detail?: ReactNode; isLit?: boolean }): ReactNode {
  return (
    <div className="tile" data-lit={isLit || undefined}>
      <strong dir="auto">{title}</strong>
      {detail && <p className="hint">{detail}</p>}
    </div>
  );
}

interface BarsProps {
  bars: { id: string; name: string; amount: number; figure: string }[];
  /** The least that a full bar stands for, so that a first few seconds do not look like a long lead. */
  leastScale?: number;
}

/** A row for each person or thing: its name, a bar in proportion to `amount`, and a figure. */
export function Bars({ bars, leastScale = 1 }: BarsProps): ReactNode {
  const most = Math.max(leastScale, ...bars.map(({ amount }) => amount));
  return (
    <ul className="bars">
      {bars.map(({ id, name, amount, figure }) => (
        <li key={id}>
          <bdi className="one-line">{name}</bdi>
          <span>
            <span className="bar" style={{ width: `${(amount / most) * 100}%` }} />
          </span>
          <span className="digits">{figure}</span>
        </li>
      ))}
    </ul>
  );
}
