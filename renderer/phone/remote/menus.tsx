import { Fragment, type ReactNode } from 'react';
import type { StageCommand } from '../../../shared/protocol/commands';
import { t } from '../../../shared/words/words';
import { inGroups, isNamed } from '../../components/offers';
import { TapButton } from '../kit';
import { MenuScreen } from '../menu';
import { OfferButtons } from '../questions';
import { StayAwakeSwitch } from '../stay-awake';
import { BackButton, CommandButton, HandsFreeSwitch, PeopleButton } from './buttons';
import type { PageProps } from './pages';

export function GroupMenu({ view, open, choose, group }: PageProps & { group: string }): ReactNode {
  return (
    <MenuScreen heading={group} buttons={<BackButton open={open} />}>
      <OfferButtons offers={view.offers.filter((offer) => offer.group === group)} choose={choose} />
    </MenuScreen>
  );
}

/** What can be done whatever is being played. */
function Tools({ view, open }: Omit<PageProps, 'choose'>): ReactNode {
  const { place, overlay, transport, recipients } = view;
  const tool = (label: string, command: StageCommand): ReactNode => <CommandButton {...{ label, command, open }} />;
  const card = (name: 'howToPlay' | 'join', putUp: string, takeDown: string): ReactNode =>
    overlay.card === name
      ? tool(takeDown, { type: 'showCard', card: null })
      : tool(putUp, { type: 'showCard', card: name });
  return (
    <>
      {view.isRecordOn && tool(t('Stop recording'), { type: 'stopRecording' })}
      <PeopleButton view={view} open={open} />
      <HandsFreeSwitch view={view} />
      <TapButton
        label={recipients[0]?.to === 'everyone' ? t('Message the room') : t('Message')}
        onTap={() => open('message')}
      />
      {recipients.some(({ showing }) => showing) && tool(t('Take down the message'), { type: 'message', text: '' })}
      {tool(overlay.isBlackout ? t('End the blackout') : t('Blackout'), {
        type: 'blackout',
        isOn: !overlay.isBlackout,
      })}
      {view.sound && <TapButton label={t('Sound pad')} onTap={() => open('sounds')} />}
      {transport.redo && tool(t('Redo “{action}”', { action: transport.redo }), { type: 'redo' })}
      {place.at !== 'home' && card('howToPlay', t('Show How to play'), t('Take down How to play'))}
      {view.score &&
        tool(overlay.card === 'score' ? t('Take down the board') : t('Show the board'), {
          type: 'showBoard',
          isOn: overlay.card !== 'score',
        })}
      {card('join', t('Show the join code'), t('Take down the join code'))}
    </>
  );
}

/** Every move, those on the main screen too, so that there is one place where a move is always found. */
export function More({ view, open, choose }: PageProps): ReactNode {
  const groups = inGroups(view.offers.filter((offer) => !isNamed(offer, 'addTime')));
  return (
    <MenuScreen heading={t('More')} buttons={<BackButton open={open} />}>
      <Tools view={view} open={open} />
      {groups.map(([group, offers]) => (
        <Fragment key={group}>
          <h2>{group || t('Moves|in a game')}</h2>
          <OfferButtons offers={offers} choose={choose} />
        </Fragment>
      ))}
      <StayAwakeSwitch />
    </MenuScreen>
  );
}
