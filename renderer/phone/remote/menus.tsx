import { Fragment, type ReactNode } from 'react';
import type { StageCommand } from '../../../shared/protocol/commands';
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
  const card = (name: 'howToPlay' | 'join', label: string): ReactNode =>
    overlay.card === name
      ? tool(`Take down ${label}`, { type: 'showCard', card: null })
      : tool(`Show ${label}`, { type: 'showCard', card: name });
  return (
    <>
      {view.isRecordOn && tool('Stop recording', { type: 'stopRecording' })}
      <PeopleButton view={view} open={open} />
      <HandsFreeSwitch view={view} />
      <TapButton
        label={recipients[0]?.to === 'everyone' ? 'Message the room' : 'Message'}
        onTap={() => open('message')}
      />
      {recipients.some(({ showing }) => showing) && tool('Take down the message', { type: 'message', text: '' })}
      {tool(overlay.isBlackout ? 'End the blackout' : 'Blackout', { type: 'blackout', isOn: !overlay.isBlackout })}
      {view.sound && <TapButton label="Sound pad" onTap={() => open('sounds')} />}
      {transport.redo && tool(`Redo “${transport.redo}”`, { type: 'redo' })}
      {place.at !== 'home' && card('howToPlay', 'How to play')}
      {view.score &&
        tool(overlay.card === 'score' ? 'Take down the board' : 'Show the board', {
          type: 'showBoard',
          isOn: overlay.card !== 'score',
        })}
      {card('join', 'the join code')}
    </>
  );
}

/** Every move, those on the main screen too, so that there is one place where a move is always found. */
export function More({ view, open, choose }: PageProps): ReactNode {
  const groups = inGroups(view.offers.filter((offer) => !isNamed(offer, 'addTime')));
  return (
    <MenuScreen heading="More" buttons={<BackButton open={open} />}>
      <Tools view={view} open={open} />
      {groups.map(([group, offers]) => (
        <Fragment key={group}>
          <h2>{group || 'Moves'}</h2>
          <OfferButtons offers={offers} choose={choose} />
        </Fragment>
      ))}
      <StayAwakeSwitch />
    </MenuScreen>
  );
}
