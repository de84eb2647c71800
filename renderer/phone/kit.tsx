import type { ComponentProps, ReactNode } from 'react';
import type { StageCommand } from '../../shared/protocol/commands';
import type { Answer } from '../../shared/protocol/messages';
import type { PhoneView } from '../../shared/protocol/views';
import { Fit } from '../components/fit';
import { currentView, sendQuietly } from '../link/link';
import { isAllowedAnyway, notice, notify } from '../link/rulings';
import { useArrival } from './arrival';
import './kit.css';

export type Tone = 'house' | 'parchment' | 'amber' | 'blood' | 'switch' | 'hold';

/** Sends a command, and shows why if it is refused. Only the remote may allow a breach of the rules. */
export async function send(command: StageCommand): Promise<Answer> {
  const answer = await sendQuietly(command);
  notice.set(null);
  const isRemote = currentView<PhoneView>()?.role === 'remote';
  if (isRemote && answer.ruling?.kind === 'breach' && (command.type === 'takeOffer' || command.type === 'go'))
    return (await isAllowedAnyway(answer.ruling.reason)) ? send({ ...command, allowAnyway: true }) : answer;
  if (answer.ruling) notify(answer.ruling.reason);
  return answer;
}

/** `go` is tall and green: the one thing to do. */
export type Look = 'go' | 'danger' | 'chosen' | undefined;

interface ButtonProps {
  label: string;
  detail?: string | undefined;
  /** For a button that switches something on and off. */
  isOn?: boolean | undefined;
  look?: Look;
  isDisabled?: boolean;
  /** Both halves of a double tap count. */
  isRepeatable?: true;
  onTap(): unknown;
}

export function TapButton({ label, detail, isOn, look, isDisabled, isRepeatable, onTap }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className="tap"
      data-look={look}
      aria-pressed={isOn}
      disabled={isDisabled}
      data-repeatable={isRepeatable}
      onClick={() => onTap()}
    >
      {label} {detail && <span className="tap-detail">{detail}</span>}
    </button>
  );
}

interface ScreenProps {
  tone?: Tone;
  /** On a short screen, its large words give way to its small ones. */
  isWordy?: true;
  corner: ReactNode;
  aside?: ReactNode;
  /** Makes the whole middle of the screen one button. */
  onTap?: (() => unknown) | undefined;
  /** Buttons along the bottom. They sit side by side, and a `go` takes a row to itself. */
  actions?: ReactNode;
  children: ReactNode;
}

/** One thumb, no looking. The middle shrinks to fit, and is sized in `em`. Stop is added below by the frame. */
export function PhoneScreen({
  tone = 'house',
  isWordy,
  corner,
  aside,
  onTap,
  actions,
  children,
}: ScreenProps): ReactNode {
  const middle = useArrival<HTMLDivElement & HTMLButtonElement>(tone === 'hold' && tone);
  return (
    <div className="screen" data-tone={tone} data-wordy={isWordy}>
      <div className="screen-top">
        <h1 dir="auto" aria-live="polite">
          {corner}
        </h1>
        <span>{aside}</span>
      </div>
      {onTap ? (
        <button ref={middle} type="button" className="screen-middle" onClick={() => onTap()}>
          <Fit>{children}</Fit>
        </button>
      ) : (
        <div ref={middle} className="screen-middle" aria-live="polite" tabIndex={-1}>
          <Fit>{children}</Fit>
        </div>
      )}
      {actions && <div className="screen-actions">{actions}</div>}
    </div>
  );
}

/** A line on a phone: `big` serif words, an italic gold `lead`, plain `text`, a dim `hint`, or a `clock`. */
export function Line({
  as,
  children,
}: {
  as: 'big' | 'lead' | 'text' | 'hint' | 'clock';
  children: ReactNode;
}): ReactNode {
  return (
    <span className={`line line-${as}`} dir="auto">
      {children}
    </span>
  );
}

/** Where a sentence goes from its lead-in to its large words. */
export const LINE = { line: '\n' };

/** One whole sentence on two lines, so that a translation chooses where it breaks. */
export function Emphatic({ children }: { children: string }): ReactNode {
  const [lead, ...rest] = children.split(LINE.line);
  return (
    <>
      <Line as="lead">{lead?.trim()}</Line> <Line as="big">{rest.join(' ').trim()}</Line>
    </>
  );
}

interface EntryProps extends Omit<ComponentProps<'input'>, 'onChange' | 'onSubmit'> {
  label: string;
  submit: string;
  hidesLabel?: boolean;
  onChange(value: string): void;
  onSubmit(): unknown;
}

export function TextEntry({ label, submit, hidesLabel, onChange, onSubmit, ...input }: EntryProps): ReactNode {
  return (
    <form
      className="entry"
      onSubmit={(event) => {
        event.preventDefault();
        void onSubmit();
      }}
    >
      <label>
        <span className={hidesLabel ? 'unseen' : undefined}>{label}</span>
        <input dir="auto" autoComplete="off" {...input} onChange={({ target }) => onChange(target.value)} />
      </label>
      <button type="submit" className="tap" data-look="chosen">
        {submit}
      </button>
    </form>
  );
}
