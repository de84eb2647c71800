import { type ReactNode, useState } from 'react';
import type { Keep, SharePreview } from '../../../shared/archive/answers';
import { type Message, msg, t } from '../../../shared/words/words';
import { Action } from '../kit/action';
import { Section } from '../kit/console';
import { Dialog, Form } from '../kit/dialog';
import { send } from '../kit/feedback';
import { Choice } from '../kit/fields/fields';

const KEEPS: Record<Keep, Message> = { both: msg('Keep both'), mine: msg('Keep mine'), theirs: msg('Replace mine') };

const close = (): Promise<boolean> => send({ type: 'closeShare' });

/** What a backup or a colleague's file would add. Nothing changes until it is taken. */
export default function IncomingDialog({ preview }: { preview: SharePreview }): ReactNode {
  const { fileName, additions, newRuns, alreadyHere, clashes, problems } = preview;
  const [choices, setChoices] = useState<Record<string, Keep>>({});
  const [isAdding, setIsAdding] = useState(false);
  const hasNew = additions.length + newRuns > 0;
  const hasWork = hasNew || clashes.length > 0;

  function take(): Promise<boolean> {
    setIsAdding(true);
    return send({ type: 'takeShare', choices }).finally(() => setIsAdding(false));
  }

  return (
    <Dialog title={t('What this file holds')} onClose={close}>
      <Form
        submit={hasWork ? (isAdding ? t('Adding…') : t('Bring it in')) : t('Done')}
        onSubmit={hasWork ? take : close}
        extra={hasWork && <Action label={t('Cancel')} isDisabled={isAdding} onPress={close} />}
      >
        <div className="stack incoming">
          <bdi className="hint">{fileName}</bdi>
          {hasNew && (
            <Section title={t('It will add')}>
              <ul>
                {newRuns > 0 && (
                  <li>
                    {t('{count, plural, one {# run for the Archive} other {# runs for the Archive}}', {
                      count: newRuns,
                    })}
                  </li>
                )}
                {additions.map(({ key, label }) => (
                  <li key={key}>{label}</li>
                ))}
              </ul>
            </Section>
          )}
          {clashes.length > 0 && (
            <Section title={t('You have a different version of')}>
              {clashes.map(({ key, label, choices: offered }) => (
                <Choice
                  key={key}
                  label={label}
                  value={choices[key] ?? offered[0] ?? 'mine'}
                  options={offered.map((value) => ({ value, label: t(KEEPS[value]) }))}
                  onChange={(keep) => setChoices({ ...choices, [key]: keep })}
                />
              ))}
            </Section>
          )}
          {problems.length > 0 && (
            <Section title={t('Left out')}>
              {[...new Set(problems)].map((problem) => (
                <p key={problem} className="problem">
                  {problem}
                </p>
              ))}
            </Section>
          )}
          {!hasWork && <p>{t('It has nothing that you do not have already.')}</p>}
          {hasWork && alreadyHere > 0 && (
            <p className="hint">
              {t('Already here, unchanged: {count, plural, one {# thing} other {# things}}.', { count: alreadyHere })}
            </p>
          )}
        </div>
      </Form>
    </Dialog>
  );
}
