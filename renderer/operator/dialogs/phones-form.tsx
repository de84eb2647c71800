import { type ReactNode, useState } from 'react';
import type { PhonesStatus } from '../../../shared/protocol/views';
import { type Message, msg, t } from '../../../shared/words/words';
import { QrCode } from '../../components/qr-code';
import { CardAction } from '../frame/card-action';
import { Action } from '../kit/action';
import { Section } from '../kit/console';
import { send } from '../kit/feedback';
import { Choice, optionsOf, SelectField, Toggle } from '../kit/fields/fields';
import { HiddenUntilAsked } from '../kit/private-notes';
import { useStageView } from '../kit/stage-view';
import './dialogs.css';

type Kind = 'join' | 'remote' | 'screen' | 'performers';

const kinds = (): Record<Kind, string> => ({
  join: t('Players'),
  remote: t('The remote'),
  screen: t('Another screen'),
  performers: t('The performers’ screen'),
});

const EXPLANATIONS: Record<Kind, Message> = {
  join: msg('Each player scans this and taps their name.'),
  remote: msg('Whoever has this code can run the show. The room never sees it.'),
  screen: msg('Any TV or tablet that opens this becomes another audience screen.'),
  performers: msg('A tablet in the wings that opens this shows the clock, who is on and what is next.'),
};

function AddressField({ value, onChange }: { value: string; onChange(address: string): void }): ReactNode {
  const { addresses } = useStageView().status;
  const options = addresses.map(({ address, adapter }) => ({ value: address, label: `${address} (${adapter})` }));
  const isListed = options.some((option) => option.value === value);
  return (
    <SelectField
      label={t('This computer’s address')}
      hint={t('If phones cannot connect, try another. Everyone then joins again.')}
      value={value}
      options={isListed ? options : [{ value, label: value }, ...options]}
      onChange={onChange}
    />
  );
}

function Seats({ door: { seats, remotes, screens } }: { door: PhonesStatus }): ReactNode {
  return (
    <Section title={t('Connected|phones')}>
      {seats.length === 0 && <p className="hint">{t('No player has joined yet.')}</p>}
      <ul className="halves seats">
        {seats.map(({ seat, name, isConnected }) => (
          <li key={seat} className="strip">
            <bdi className="light" data-state={isConnected ? 'good' : 'idle'}>
              {isConnected ? name : t('{name} (asleep)|their phone is', { name })}
            </bdi>
            <Action
              label={t('Free seat|verb')}
              fullName={t('Free seat: {name}', { name })}
              look="quiet"
              onPress={() => send({ type: 'freeSeat', seat })}
            />
          </li>
        ))}
      </ul>
      <p className="hint">
        {t('{count, plural, one {# remote} other {# remotes}}', { count: remotes })} ·{' '}
        {t('{count, plural, one {# extra screen} other {# extra screens}}', { count: screens })}
      </p>
    </Section>
  );
}

interface Props {
  /** The code to begin with. */
  first?: Kind | undefined;
  onDone(): void;
}

function PhonesOn({ door, first = 'join', onDone }: Props & { door: PhonesStatus }): ReactNode {
  const [kind, setKind] = useState(first);
  const { url, code } = door[kind];

  return (
    <div className="halves two-columns">
      <div className="stack">
        <Choice<Kind> label={t('A code for')} value={kind} options={optionsOf(kinds())} onChange={setKind} />
        <HiddenUntilAsked key={kind} label={t('Show the code to the room')} isPrivate={kind !== 'join'}>
          <div className="invite">
            <QrCode text={url} label={t('The code to scan: {whom}', { whom: kinds()[kind] })} />
            <div>
              <p className="hint">{t('On the same Wi-Fi, scan it, or open')}</p>
              <p className="address">{new URL(url).host}</p>
              <p className="hint">{t('and type')}</p>
              <p className="invite-code">{code}</p>
            </div>
          </div>
        </HiddenUntilAsked>
        <p>{t(EXPLANATIONS[kind])}</p>
        <div className="row">
          {kind === 'join' && <CardAction card="join" look="primary" onTakenDown={onDone} />}
          {kind === 'remote' && <Action label={t('Make a new code')} onPress={() => send({ type: 'renewRemote' })} />}
        </div>
      </div>
      <div className="stack">
        <Seats door={door} />
        <Toggle
          label={t('The door is open')}
          hint={t('Close it and no new phone can take a seat.')}
          value={door.takesNewcomers}
          onChange={(isOn) => send({ type: 'takeNewcomers', isOn })}
        />
        <AddressField value={door.address} onChange={(address) => send({ type: 'enablePhones', address })} />
        <div className="row">
          <Action label={t('Turn phones off')} onPress={() => send({ type: 'disablePhones' })} />
        </div>
      </div>
    </div>
  );
}

export default function PhonesForm({ first, onDone }: Props): ReactNode {
  const { door, addresses } = useStageView().status;
  const [chosen, setAddress] = useState<string>();
  const address = chosen ?? addresses[0]?.address;
  if (door) return <PhonesOn door={door} first={first} onDone={onDone} />;
  return (
    <div className="halves two-columns">
      <div className="stack">
        <p>
          {t(
            'Phones keep each player’s secrets and cues in their own hand, and one can be a remote for you. They need no app and no internet, only the same Wi-Fi as this computer.',
          )}
        </p>
        <p className="hint">{t('Everything works without them. What they send and are sent is encrypted.')}</p>
        <div className="row">
          <Action label={t('Turn phones on')} look="primary" onPress={() => send({ type: 'enablePhones', address })} />
        </div>
      </div>
      <AddressField value={address ?? ''} onChange={setAddress} />
    </div>
  );
}
