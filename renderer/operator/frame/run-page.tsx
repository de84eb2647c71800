import type { ReactNode } from 'react';
import type { RunPlace } from '../../../shared/protocol/views';
import { t } from '../../../shared/words/words';
import { useOperatorScreens } from '../activity-screens';
import { Action } from '../kit/action';
import { Console, Section } from '../kit/console';
import { send } from '../kit/feedback';
import { KeepsakeActions, KeepsakeSheet } from '../kit/paper/keepsake';
import { PagesAction } from '../notes/pages-action';

export function RunPage({ place: { activity, view, keepsake, hasPages } }: { place: RunPlace }): ReactNode {
  const screens = useOperatorScreens(activity.id);
  if (!keepsake) return <screens.Console view={view} />;
  return (
    <Console
      evening={
        <Section title={t('What now')}>
          <Action label={t('Back to the home screen')} look="primary" onPress={() => send({ type: 'goHome' })} />
          <Action label={t('Set up another')} onPress={() => send({ type: 'setUp', activity: activity.id })} />
          {screens.Afterwards && <screens.Afterwards view={view} />}
        </Section>
      }
      ahead={
        <>
          <Section title={t('To keep')}>
            <KeepsakeActions keepsake={keepsake} />
          </Section>
          {hasPages && (
            <Section title={t('To take home')}>
              <PagesAction />
            </Section>
          )}
        </>
      }
    >
      <KeepsakeSheet keepsake={keepsake} />
    </Console>
  );
}
