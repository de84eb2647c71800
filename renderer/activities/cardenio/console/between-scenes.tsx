import type { ReactNode } from 'react';
import { Action } from '../../../operator/kit/action';
import { Headline, Section, Tile } from '../../../operator/kit/console';
import { OfferForm } from '../../../operator/kit/offer-form';
import { OfferAction, useOffers } from '../../../operator/kit/offers';
import { sendMove, type ViewProps } from './form-kit';
import { Moves, NoPaperAction } from './moves';
import { Newcomers } from './printing';
import { RoleTiles } from './role-tiles';

export function Opening({ view }: ViewProps): ReactNode {
  const { carrier } = view.options;
  return (
    <>
      <Headline eyebrow="Before the play" title={view.title} />
      <p>The room is meeting the cast. Hand out name tags, and show How to play to anyone who is new.</p>
      <div className="tiles">
        {view.company.map(({ name, player }) => (
          <Tile key={player} title={name} detail={player} />
        ))}
      </div>
      {carrier === 'auto' && (
        <p className="hint">
          In each scene one player reads the {view.sheepskinName}: on their phone, or else on this laptop, turned to
          them. In one-screen mode, print it or use a phone.
        </p>
      )}
      {(carrier === 'printed' || carrier === 'paper') && (
        <div className="panel">
          <p>
            In each scene one player reads from a printed {view.sheepskinName}
            {carrier === 'printed' && ', or a phone'}.
          </p>
          <NoPaperAction />
        </div>
      )}
      <Newcomers view={view} />
      <Moves view={view} />
    </>
  );
}

/** The short break after a death: its player returns as a ghost, or makes someone new. */
function Fallen({ view }: ViewProps): ReactNode {
  return view.fallen.map(({ id, name, player }, index) => (
    <div key={id} className="panel">
      <p>{name} is dead.</p>
      <Action
        label="Return as a ghost"
        keyName={index === 0 ? 'G' : undefined}
        onPress={() => sendMove({ type: 'raiseGhost', character: id })}
      />
      <OfferAction
        id="addCharacter"
        label="Make someone new"
        keyName={undefined}
        form={(offer, close) => (
          <OfferForm offer={{ ...offer, command: { ...offer.command, claimant: player } }} onDone={close} />
        )}
      />
    </div>
  ));
}

export function Interval({ view }: ViewProps): ReactNode {
  const { coming, phase } = view;
  const isFinalNext = phase === 'finalCall';
  const [dead] = useOffers().find(({ command }) => command.type === 'raiseGhost')?.asks ?? [];
  const hasEarlierDead = dead?.kind === 'one' && dead.options.length > view.fallen.length;
  return (
    <>
      <Headline
        eyebrow={coming ? `${coming.title} · Places` : 'Between scenes'}
        title={coming?.card ?? 'Time to ask about the Final'}
      />
      {coming && (
        <Section
          title={`${isFinalNext ? 'Opening the Final' : 'Coming on'}${coming.startingLine > 1 ? ` · from line ${coming.startingLine}` : ''}`}
        >
          <RoleTiles roles={coming.roles} sheepskin={view.sheepskinName} />
        </Section>
      )}
      <Fallen view={view} />
      <Newcomers view={view} />
      <div className="actions">
        {hasEarlierDead && (
          <OfferAction
            id="raiseGhost"
            {...(view.fallen.length > 0 && { label: 'Another ghost', keyName: undefined })}
          />
        )}
        <Moves view={view} except={['raiseGhost']} className="in-row" />
      </div>
    </>
  );
}

export function Vote({ view }: ViewProps): ReactNode {
  const { tally, players } = view;
  return (
    <>
      <Headline eyebrow="The vote" title="Is it time for the Final?" />
      <p>
        Ask for a show of hands: it takes {tally.needed} of {players.length}. Counting them here is optional; a press
        marks a player for, and another against. Once you begin, GO follows the count.
      </p>
      <div className="actions">
        {players.map(({ id, name, vote }) => (
          <Action
            key={id}
            label={vote === null ? name : `${name} · ${vote ? 'for' : 'against'}`}
            look={vote === null ? undefined : vote ? 'primary' : 'danger'}
            onPress={() => sendMove({ type: 'vote', player: id, isAye: !vote })}
          />
        ))}
      </div>
      <Moves view={view} except={['vote']} />
    </>
  );
}
