import type { ComponentProps, ReactNode } from 'react';
import type { Phase } from '../../../shared/activities/workshop/context';
import type { Present, Suggestion } from '../../../shared/activities/workshop/views/present';
import { t } from '../../../shared/words/words';
import { BigDigits, Say, Slide } from '../../audience/slide';
import { Digits } from '../../components/digits';
import { Fit } from '../../components/fit';
import { shownTime } from '../../components/shown-time';
import { Groups, namesIn } from './groups';
import { useLooks } from './looks';
import { SuggestionCards } from './suggestions';
import { TimeLeft } from './time-left';

interface Props {
  phase: Phase;
  present: Present;
  suggestions: Suggestion[];
}

type Parts = ComponentProps<typeof Slide>;

export const Words = ({ text }: { text: string }): ReactNode =>
  text && (
    <p className="workshop-words" dir="auto">
      {text}
    </p>
  );

/** Each part shrinks by itself, so that long words cost the clock and the names nothing. */
function inRows({ groups, kind }: Present, top: ReactNode, words: string, suggestions: Suggestion[]): Parts {
  return {
    isCanvas: true,
    children: (
      <div className="workshop-split" data-crowded={groups.flatMap(({ members }) => members).length > 16 || undefined}>
        <div className="workshop-top">
          <Fit>{top}</Fit>
          {words && (
            <Fit className="workshop-reminder">
              <Words text={words} />
            </Fit>
          )}
        </div>
        {suggestions.length > 0 && (
          <Fit className="workshop-given">
            <SuggestionCards suggestions={suggestions} />
          </Fit>
        )}
        {groups.length > 0 && (
          <Fit className="workshop-names">
            <Groups className="room-groups" groups={groups} isNumbered={kind === 'turns'} />
          </Fit>
        )}
      </div>
    ),
  };
}

function card(lead: string, title: string, words = ''): ReactNode {
  return (
    <>
      {lead && <Say as="lead">{lead}</Say>}
      <Say as="title">{title}</Say>
      <Words text={words} />
    </>
  );
}

function instructions(present: Present, suggestions: Suggestion[]): Parts {
  const { title, words, groups, shape } = present;
  if (groups.length === 0)
    return { footer: shape.includes('·') && <Say as="small">{shape}</Say>, children: card('', title, words) };
  const aside = present.kind === 'turns' ? t('The running order') : t('Find your group');
  return { corner: title, aside, ...inRows(present, <Words text={words || title} />, '', suggestions) };
}

function turnParts(present: Present, suggestions: Suggestion[]): Parts {
  const { turn, step, isChanging, timer, nextStep, words } = present;
  const [on, next] = [namesIn(turn?.on), namesIn(turn?.next)];
  const heading = isChanging ? next || nextStep || step : on || step;
  const lead = isChanging ? nextStep && t('Up next') : on && (present.isFeedback ? t('Feedback for') : t('On stage'));
  const top = (
    <div className="workshop-turn">
      {card(lead || '', heading)}
      <BigDigits timer={timer} />
    </div>
  );
  return {
    footer: next && !isChanging && <Say as="aside">{t('Next: {names}', { names: next })}</Say>,
    ...inRows(present, top, words, suggestions),
  };
}

function running(present: Present, suggestions: Suggestion[]): Parts {
  const { kind, title, step, words, timer, groups, backAt } = present;
  if (kind === 'turns') return turnParts(present, suggestions);
  if (backAt)
    return {
      hasFace: true,
      aside: <TimeLeft timer={timer} />,
      children: <div className="workshop-break">{card(t('Back at'), shownTime(backAt), words)}</div>,
    };
  if (groups.length > 0) {
    const clock = (
      <div className="workshop-clock">
        {step && <Say as="title">{step}</Say>}
        <BigDigits timer={timer} />
      </div>
    );
    return inRows(present, clock, words, suggestions);
  }
  const heading = step || (kind === 'drill' ? '' : title);
  return {
    ...(heading === title && { corner: null }),
    children: (
      <div className="workshop-turn" data-bare={!words || undefined}>
        {heading && <Say as="title">{heading}</Say>}
        <BigDigits timer={timer} />
        <Words text={words} />
      </div>
    ),
  };
}

export function BlockSlide({ phase, present, suggestions }: Props): ReactNode {
  const { title, count, timer, groups, words, kind } = present;
  const isRunning = phase === 'counting' || phase === 'warned';
  const { isSwitching, isTimeCalled } = useLooks(phase, present);
  const frame: Omit<Parts, 'children'> = {
    corner: title,
    aside: phase === 'warned' ? [count, t('Nearly time')].filter(Boolean).join(' · ') : count,
    tone: phase === 'warned' ? 'amber' : isTimeCalled ? 'blood' : 'house',
    bar: isRunning ? timer : null,
  };

  function parts(): Parts {
    const aside = <Digits timer={timer} />;
    const hasNames = phase !== 'overtime' && (groups.length > 0 || (kind === 'turns' && isRunning));
    if (suggestions.length > 0 && !hasNames) {
      return {
        ...frame,
        aside: (isRunning || phase === 'overtime') && aside,
        footer: words && <Say as="aside">{words}</Say>,
        children: <SuggestionCards suggestions={suggestions} />,
      };
    }
    if (isRunning) return { ...frame, ...running(present, suggestions) };
    if (phase !== 'overtime') return instructions(present, suggestions);
    if (isTimeCalled) return { ...frame, aside, children: <Say as="shout">{t('Time|it is up')}</Say> };
    return {
      aside,
      children:
        kind === 'break'
          ? card('', t('Welcome back'))
          : card(t('Time|it is up'), title, kind === 'talk' ? present.words : ''),
    };
  }

  return (
    <div className="workshop-slide" data-switching={isSwitching || undefined}>
      <Slide {...parts()} />
    </div>
  );
}
