import { type ReactNode, useState } from 'react';
import type { Settings } from '../../../shared/documents/settings';
import type { Status } from '../../../shared/protocol/views';
import { Section } from '../kit/console';
import { Form } from '../kit/dialog';
import { send } from '../kit/feedback';
import { NumberField, TextField, Toggle } from '../kit/fields/fields';
import { OnAsking } from '../kit/private-notes';

const PORTS = { min: 1, max: 65535 };

/** Applied with a button, so that no port is opened for a number that is half typed. */
export function ControlSettings({
  control,
  status,
}: {
  control: Settings['control'];
  status: Status['control'];
}): ReactNode {
  const [draft, setDraft] = useState(control);
  const change = (changes: Partial<typeof draft>): void => setDraft({ ...draft, ...changes });
  const isChanged = JSON.stringify(draft) !== JSON.stringify(control);
  return (
    <div className="across">
      <Section title="Show control">
        <Form
          submit={isChanged ? 'Apply' : 'Applied'}
          onSubmit={() => send({ type: 'changeSettings', changes: { control: draft } })}
        >
          <div className="two-columns">
            <div className="stack">
              <Toggle
                label="Take commands by OSC and HTTP"
                hint="For a Stream Deck, Companion or QLab."
                value={draft.isOn}
                onChange={(isOn) => change({ isOn })}
              />
              {draft.isOn && (
                <>
                  <div className="fields">
                    <NumberField
                      label="OSC port"
                      {...PORTS}
                      value={draft.oscPort}
                      onChange={(oscPort) => change({ oscPort })}
                    />
                    <NumberField
                      label="HTTP port"
                      {...PORTS}
                      value={draft.httpPort}
                      onChange={(httpPort) => change({ httpPort })}
                    />
                  </div>
                  <Toggle
                    label="From other computers too"
                    hint="OSC has no password: anyone on the network could press GO."
                    value={draft.isWide}
                    onChange={(isWide) => change({ isWide })}
                  />
                </>
              )}
            </div>
            <div className="stack">
              <Toggle
                label="Send each cue by OSC"
                hint="So that lights and sound can follow."
                value={draft.sendsCues}
                onChange={(sendsCues) => change({ sendsCues })}
              />
              {draft.sendsCues && (
                <div className="fields">
                  <TextField label="To address" value={draft.cueHost} onChange={(cueHost) => change({ cueHost })} />
                  <NumberField
                    label="To port"
                    {...PORTS}
                    value={draft.cuePort}
                    onChange={(cuePort) => change({ cuePort })}
                  />
                </div>
              )}
              {draft.sendsCues && (
                <Toggle
                  label="In QLab’s own form"
                  hint="The wrap then starts the QLab cue whose number is “wrap”."
                  value={draft.usesQlabForm ?? false}
                  onChange={(usesQlabForm) => change({ usesQlabForm })}
                />
              )}
            </div>
          </div>
          {status.token && (
            <OnAsking what="the address for HTTP">
              <p className="hint">
                GO by HTTP:{' '}
                <code className="address">{`http://127.0.0.1:${control.httpPort}/go?token=${status.token}`}</code>
              </p>
            </OnAsking>
          )}
          {status.problems.map((problem) => (
            <p key={problem} className="problem">
              {problem}
            </p>
          ))}
        </Form>
      </Section>
    </div>
  );
}
