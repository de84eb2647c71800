import { type ReactNode, useState } from 'react';
import { msg, t } from '../../../shared/words/words';
import { rich } from '../../components/rich';
import { Action } from '../kit/action';
import { Section } from '../kit/console';
import { Form } from '../kit/dialog';
import { changeSettings, send } from '../kit/feedback';
import { fieldsOf, NumberField, TextField, Toggle } from '../kit/fields/fields';
import { HiddenUntilAsked } from '../kit/private-notes';
import { useStageView } from '../kit/stage-view';

const PORTS = { min: 1, max: 65535 };

/** Applied with a button, so that no port is opened for a number that is half typed. */
export function ControlSettings(): ReactNode {
  const { settings, status } = useStageView();
  const [draft, setDraft] = useState(settings.control);
  const change = (changes: Partial<typeof draft>): void => setDraft({ ...draft, ...changes });
  const field = fieldsOf(draft, change);
  const apply = (): Promise<boolean> => changeSettings({ control: draft });
  const isChanged = JSON.stringify(draft) !== JSON.stringify(settings.control);
  return (
    <div className="across">
      <Section title={t('Show control')}>
        <Form submit={isChanged ? t('Apply') : t('Applied|settings')} onSubmit={apply}>
          <div className="halves two-columns">
            <div className="stack">
              <Toggle
                label={t('Take commands by OSC and HTTP')}
                hint={t('For a Stream Deck, Companion or QLab.')}
                {...field('isOn')}
              />
              {draft.isOn && (
                <>
                  <div className="fields">
                    <NumberField label={t('OSC port')} {...PORTS} {...field('oscPort')} />
                    <NumberField label={t('HTTP port')} {...PORTS} {...field('httpPort')} />
                  </div>
                  <Toggle
                    label={t('From other computers too')}
                    hint={t('OSC has no password: anyone on the network could press GO.')}
                    {...field('isWide')}
                  />
                </>
              )}
            </div>
            <div className="stack">
              <Toggle
                label={t('Send each cue by OSC')}
                hint={t('So that lights and sound can follow.')}
                {...field('sendsCues')}
              />
              {draft.sendsCues && (
                <div className="fields">
                  <TextField label={t('To address')} {...field('cueHost')} />
                  <NumberField label={t('To port')} {...PORTS} {...field('cuePort')} />
                </div>
              )}
              {draft.sendsCues && (
                <Toggle
                  label={t('In QLab’s own form')}
                  hint={t('The wrap then starts the QLab cue whose number is “wrap”.')}
                  {...field('usesQlabForm', false)}
                />
              )}
              {draft.sendsCues && draft.usesQlabForm && (
                <TextField label={t('QLab’s passcode')} maxLength={100} {...field('qlabPasscode', '')} />
              )}
              {draft.sendsCues && (
                <div className="row">
                  <Action
                    label={t('Send a test cue')}
                    onPress={async () => (await apply()) && send({ type: 'sendTestCue' })}
                  />
                </div>
              )}
            </div>
          </div>
          {status.control.token && (
            <HiddenUntilAsked label={t('Show the address for HTTP')}>
              <p className="hint">
                {rich(msg('GO by HTTP: {address}'), {
                  address: (
                    <code className="address">{`http://127.0.0.1:${settings.control.httpPort}/go?token=${status.control.token}`}</code>
                  ),
                })}
              </p>
            </HiddenUntilAsked>
          )}
          {status.control.problems.map((problem) => (
            <p key={problem} className="problem">
              {problem}
            </p>
          ))}
        </Form>
      </Section>
    </div>
  );
}
