import type { ReactNode } from 'react';
import type { PhoneView } from '../../../shared/activities/workshop/views/phone';
import { listOf } from '../../../shared/util/text';
import { Digits } from '../../components/digits';
import { shownTime } from '../../components/shown-time';
import { useBuzz } from '../../phone/buzz';
import { Line, PhoneScreen } from '../../phone/kit';
import type { PhoneScreens } from '../screens';
import { useLooks } from './looks';

interface News {
  lead?: string;
  big: string;
  text?: string;
  /** It is this student's moment, which the whole screen shows. */
  isMine?: boolean;
}

function newsFor({ phase, title, present, part }: PhoneView): News {
  if (!present) return phase === 'ended' ? { big: 'Thank you' } : { lead: 'Welcome to', big: title };
  if (present.backAt) return { lead: 'Back at', big: shownTime(present.backAt) };
  if (phase === 'overtime') return { big: 'Time' };
  switch (part?.is) {
    case 'sittingOut':
      return { lead: 'You are', big: 'sitting out', text: 'Tell the leader when you want to join in.' };
    case 'watching':
      return { lead: 'This time you', big: 'watch' };
    case 'joiningNextRound':
      return { lead: 'You join at', big: 'the next round' };
    case 'done':
      return { lead: 'You have had', big: 'your turn' };
    case 'queued': {
      const big = ['You are on', 'You are next'][part.turnsAway] ?? `In ${part.turnsAway} turns`;
      const text = part.partners.length > 0 ? `With ${listOf(part.partners)}` : '';
      return { lead: part.turnsAway > 1 ? 'You play' : '', big, text, isMine: part.turnsAway === 0 };
    }
    case 'grouped': {
      if (present.groups.length === 0) return { big: present.step };
      const text = part.isLeading ? 'You lead' : part.leader ? `${part.leader} leads` : present.step;
      const lead = part.partners.length > 1 ? 'Your group' : 'Your partner';
      return part.partners.length > 0
        ? { lead, big: listOf(part.partners), text, isMine: part.isLeading }
        : { big: 'On your own', text };
    }
    default:
      return { big: present.step || present.title };
  }
}

/** Differs after each change that this student must act on: a block, a step, a partner, the lead, or time. */
function occasionOf({ phase, present, part }: PhoneView): string | null {
  if (!present || part?.is === 'sittingOut') return null;
  return JSON.stringify([present.timer.start, phase === 'overtime', part]);
}

function Phone({ view }: { view: PhoneView }): ReactNode {
  const { phase, present, suggestions } = view;
  const { lead, big, text, isMine } = newsFor(view);
  const isTimed = ['counting', 'warned', 'overtime'].includes(phase);
  const { isSwitching, isTimeCalled } = useLooks(phase, present);
  useBuzz(isMine ? 'turn' : 'change', occasionOf(view));
  const usual = phase === 'warned' ? 'amber' : 'house';
  return (
    <PhoneScreen
      tone={isMine ? 'parchment' : isSwitching ? 'switch' : isTimeCalled ? 'blood' : usual}
      corner={present?.title ?? view.title}
      aside={isSwitching ? 'Switch' : present?.count}
    >
      {lead && <Line as="lead">{lead}</Line>}
      <Line as="big">{big}</Line>
      {text && <Line as="text">{text}</Line>}
      {present && isTimed && (
        <Line as="clock">
          <Digits timer={present.timer} />
        </Line>
      )}
      {suggestions.map((one) => (
        <Line key={one.text} as="lead">
          {one.text}
        </Line>
      ))}
      <Line as="hint">{present?.words}</Line>
    </PhoneScreen>
  );
}

export const screens: PhoneScreens<PhoneView> = { Phone };
