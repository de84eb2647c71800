import type { ReactNode } from 'react';
import { wasTaken } from '../../../shared/protocol/messages';
import { listOf } from '../../../shared/util/text';
import { lengthText } from '../../../shared/util/time';
import { t } from '../../../shared/words/words';
import { shownTime } from '../../components/shown-time';
import { Line, PhoneScreen, send, TapButton } from '../kit';
import { MenuScreen } from '../menu';
import { StayAwakeSwitch } from '../stay-awake';
import { BackButton, GoButton, PeopleButton } from './buttons';
import type { PageProps, PlaceAt } from './pages';

export function Home({
  view,
  open,
  place: { activities, unfinished, today },
}: PageProps & { place: PlaceAt<'home'> }): ReactNode {
  return (
    <MenuScreen heading={t('What shall we play?')} buttons={<GoButton view={view} />}>
      {unfinished && (
        <TapButton
          label={t('Pick it up again')}
          detail={t('{title}, begun at {time}', { title: unfinished.title, time: shownTime(unfinished.startedAt) })}
          look="chosen"
          onTap={() => send({ type: 'resume', run: unfinished.id })}
        />
      )}
      {today.map(({ troupe, planId, label, detail }) => (
        <TapButton
          key={troupe}
          label={label}
          detail={detail}
          look="chosen"
          onTap={() => send({ type: 'setUpWeek', troupe, planId })}
        />
      ))}
      {activities.map(({ id, title, evening }) => (
        <TapButton key={evening ?? id} label={title} onTap={() => send({ type: 'setUp', activity: id, evening })} />
      ))}
      <TapButton label={t('Quick timer')} onTap={() => open('timer')} />
      <StayAwakeSwitch />
    </MenuScreen>
  );
}

const TIMER_SECONDS = [30, 60, 90, 120, 180, 300, 600];

export function QuickTimer({ open }: PageProps): ReactNode {
  return (
    <MenuScreen heading={t('Quick timer')} buttons={<BackButton open={open} />}>
      {TIMER_SECONDS.map((seconds) => (
        <TapButton key={seconds} label={lengthText(seconds)} onTap={() => send({ type: 'startTimer', seconds })} />
      ))}
    </MenuScreen>
  );
}

type SetupProps = PageProps & { place: PlaceAt<'setup'> };

export function Setup({ view, open, place: { activity, presets, problem, nextTime } }: SetupProps): ReactNode {
  const chosen = presets.filter(({ isChosen }) => isChosen);
  return (
    <>
      <div className="remote-corners">
        <TapButton label={t('Home|the first screen')} onTap={() => send({ type: 'goHome' })} />
      </div>
      <PhoneScreen
        corner={t('Remote|remote control')}
        actions={
          <>
            <PeopleButton view={view} open={open} />
            {nextTime.length > 0 && (
              <TapButton
                label={t('Notes from last time · {count}', { count: nextTime.length })}
                onTap={() => open('nextTime')}
              />
            )}
            {presets.length > 0 && <TapButton label={t('Choose what to play')} onTap={() => open('presets')} />}
            <GoButton view={view} />
          </>
        }
      >
        <span className="remote-title">
          <Line as="big">{activity.title}</Line>
        </span>
        {chosen.map(({ id, title, detail }) => (
          <span key={id}>
            <Line as="lead">{title}</Line>
            <Line as="hint">{detail}</Line>
          </span>
        ))}
        {nextTime[0] && !problem && <Line as="hint">{t('From last time: {note}', { note: nextTime[0].text })}</Line>}
        {problem && (
          <span className="remote-warning">
            <Line as="text">{problem}</Line>
          </span>
        )}
      </PhoneScreen>
    </>
  );
}

export function NextTime({ open, place: { nextTime } }: SetupProps): ReactNode {
  return (
    <MenuScreen
      heading={t('Notes from last time')}
      hint={t('Tick them off on the laptop.')}
      buttons={<BackButton open={open} />}
    >
      {nextTime.map(({ id, text, names, about }) => (
        <p key={id} className="remote-reminder" dir="auto">
          {text} <span className="tap-detail">{[listOf(names), about].filter(Boolean).join(' · ')}</span>
        </p>
      ))}
    </MenuScreen>
  );
}

export function Presets({ open, place: { activity, presets } }: SetupProps): ReactNode {
  async function choose(preset: string): Promise<void> {
    if (wasTaken(await send({ type: 'choosePreset', activity: activity.id, preset }))) open(null);
  }
  return (
    <MenuScreen heading={t('Choose what to play')} buttons={<BackButton open={open} />}>
      {presets.map(({ id, title, detail, isChosen }) => (
        <TapButton
          key={id}
          label={title}
          detail={detail}
          isOn={isChosen}
          look={isChosen ? 'chosen' : undefined}
          onTap={() => choose(id)}
        />
      ))}
    </MenuScreen>
  );
}
