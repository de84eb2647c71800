import type { ReactNode } from 'react';
import type { PhoneView } from '../../../shared/activities/workshop/views/phone';
import { listOf } from '../../../shared/util/text';
import { t } from '../../../shared/words/words';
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
  if (!present) return phase === 'ended' ? { big: t('Thank you') } : { lead: t('Welcome to'), big: title };
  if (present.backAt) return { lead: t('Back at'), big: shownTime(present.backAt) };
  if (phase === 'overtime') return { big: t('Time|it is up') };
  switch (part?.is) {
    case 'sittingOut':
      return {
        lead: t('You are|above “sitting out”'),
        big: t('sitting out|below “You are”'),
        text: t('Tell the leader when you want to join in.'),
      };
    case 'watching':
      return { lead: t('This time you|above “watch”'), big: t('watch|below “This time you”') };
    case 'joiningNextRound':
      return { lead: t('You join at|above “the next round”'), big: t('the next round|below “You join at”') };
    case 'done':
      return { lead: t('You have had|above “your turn”'), big: t('your turn|below “You have had”') };
    case 'queued': {
      const big =
        [t('You are on'), t('You are next')][part.turnsAway] ??
        t('{count, plural, one {In # turn} other {In # turns}}', { count: part.turnsAway });
      const text = part.partners.length > 0 ? t('With {names}', { names: listOf(part.partners) }) : '';
      return {
        lead: part.turnsAway > 1 ? t('You play|above “In 3 turns”') : '',
        big,
        text,
        isMine: part.turnsAway === 0,
      };
    }
    case 'grouped': {
      if (present.groups.length === 0) return { big: present.step };
      const text = part.isLeading
        ? t('You lead')
        : part.leader
          ? t('{leader} leads', { leader: part.leader })
          : present.step;
      const lead = part.partners.length > 1 ? t('Your group') : t('Your partner');
      return part.partners.length > 0
        ? { lead, big: listOf(part.partners), text, isMine: part.isLeading }
        : { big: t('On your own'), text };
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
      aside={isSwitching ? t('Switch|change leader or partner') : present?.count}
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
