import { type ReactNode, useState } from 'react';
import { SHARED_PHONE } from '../../shared/engine/moment';
import type { CommandOf } from '../../shared/protocol/commands';
import type { PhoneView } from '../../shared/protocol/views';
import { LONGEST_NAME } from '../../shared/util/limits';
import { t } from '../../shared/words/words';
import { codeInAddress } from '../link/address';
import { useSignal } from '../link/signal';
import { connectWithCode, SEAT } from './credentials';
import { Emphatic, LINE, Line, PhoneScreen, send, TapButton, TextEntry } from './kit';
import { keptSignal, remember } from './memory';
import { MenuScreen } from './menu';
import { StayAwakeSwitch } from './stay-awake';

type VisitorView = Extract<PhoneView, { role: 'visitor' }>;
type NamedSeat = VisitorView['seats'][number];

const typedName = keptSignal('make-haste-own-name', '');
let isClaiming = false;

/** While one claim is on its way, a second tap claims nothing. */
async function claim(command: CommandOf<'takeSeat' | 'joinAs'>): Promise<void> {
  if (isClaiming) return;
  isClaiming = true;
  const { result } = await send(command);
  isClaiming = false;
  if (typeof result !== 'string') return;
  remember(SEAT, result);
  typedName.set('');
}

export function CodeEntry({ reason }: { reason: string }): ReactNode {
  const [code, setCode] = useState(codeInAddress);
  return (
    <PhoneScreen
      corner="Make Haste"
      actions={
        <TextEntry
          label={t('The code')}
          submit={t('Join|verb')}
          autoCapitalize="characters"
          autoCorrect="off"
          value={code}
          onChange={setCode}
          onSubmit={() => connectWithCode(code)}
        />
      }
    >
      <Line as="big">{t('Join in')}</Line>
      <Line as="text">{reason}</Line>
    </PhoneScreen>
  );
}

/** A seat can hold a secret, so one slip of the thumb must not open it. */
function AreYou({ seat: { seat, name }, onYes, onNo }: { seat: NamedSeat; onYes(): void; onNo(): void }): ReactNode {
  const isShared = seat === SHARED_PHONE;
  return (
    <PhoneScreen
      corner="Make Haste"
      actions={
        <>
          <TapButton label={isShared ? t('Yes, share this phone') : t('Yes, that’s me')} look="go" onTap={onYes} />
          <TapButton label={t('No, go back')} onTap={onNo} />
        </>
      }
    >
      <Emphatic>
        {isShared ? t('Is this to be{line}the shared phone?', LINE) : t('Are you{line}{name}?', { ...LINE, name })}
      </Emphatic>
      <Line as="hint">
        {isShared
          ? t('It is passed from hand to hand all evening.')
          : t('This phone will show what only they may see.')}
      </Line>
    </PhoneScreen>
  );
}

export function SeatChoice({ view: { seats, takesNewcomers } }: { view: VisitorView }): ReactNode {
  const name = useSignal(typedName);
  const [tapped, setTapped] = useState<string | null>(null);
  if (!takesNewcomers) {
    return (
      <PhoneScreen corner="Make Haste">
        <Line as="big">{t('The door is closed')}</Line>
        <Line as="text">{t('Ask the operator to open it.')}</Line>
      </PhoneScreen>
    );
  }
  const asked = seats.find(({ seat, isTaken }) => seat === tapped && !isTaken);
  if (tapped && !asked) setTapped(null);
  if (asked) {
    const take = (): unknown => claim({ type: 'takeSeat', seat: asked.seat });
    return <AreYou seat={asked} onYes={take} onNo={() => setTapped(null)} />;
  }
  const button = ({ seat, name: label, isTaken }: NamedSeat): ReactNode => (
    <TapButton
      key={seat}
      label={isTaken ? t('{name} (joined)', { name: label }) : label}
      isDisabled={isTaken}
      onTap={() => setTapped(seat)}
    />
  );
  return (
    <MenuScreen heading={t('Who are you?')}>
      {seats.filter(({ seat }) => seat !== SHARED_PHONE).map(button)}
      <TextEntry
        label={t('Not listed? Type your name')}
        submit={t('Add me')}
        maxLength={LONGEST_NAME}
        value={name}
        onChange={typedName.set}
        onSubmit={() => claim({ type: 'joinAs', name })}
      />
      <h2>{t('Or pass this phone from hand to hand:')}</h2>
      {seats.filter(({ seat }) => seat === SHARED_PHONE).map(button)}
      <StayAwakeSwitch />
    </MenuScreen>
  );
}
