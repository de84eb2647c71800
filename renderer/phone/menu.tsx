import type { ReactNode } from 'react';
import { useArrival } from './arrival';
import { TapButton, type Tone } from './kit';
import './menu.css';

interface MenuProps {
  tone?: Tone | undefined;
  heading: string;
  hint?: string | undefined;
  /** These stay in sight while the list scrolls. */
  buttons?: ReactNode;
  children?: ReactNode;
}

/** A list to choose from, low on the screen where a thumb can reach it. */
export function MenuScreen({ tone = 'house', heading, hint, buttons, children }: MenuProps): ReactNode {
  const title = useArrival<HTMLHeadingElement>();
  return (
    <div className="screen menu" data-tone={tone}>
      <h1 ref={title} dir="auto" tabIndex={-1}>
        {heading}
      </h1>
      {hint && <p className="line-hint">{hint}</p>}
      <div className="menu-list">{children}</div>
      <div className="screen-actions">{buttons}</div>
    </div>
  );
}

type ConfirmProps = Pick<MenuProps, 'heading' | 'hint'> & { yes: string; no: string; answer(isYes: boolean): unknown };

/** Asks before something grave. The safe answer is the one that stands out. */
export function Confirm({ yes, no, answer, ...words }: ConfirmProps): ReactNode {
  return (
    <MenuScreen tone="amber" {...words}>
      <TapButton label={yes} onTap={() => answer(true)} />
      <TapButton label={no} look="chosen" onTap={() => answer(false)} />
    </MenuScreen>
  );
}
