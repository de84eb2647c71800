import type { ReactNode } from 'react';
import { t } from '../../../../shared/words/words';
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
      <Headline eyebrow={t('Before the play')} title={view.title} />
      <p>{t('The room is meeting the cast. Hand out name tags, and show How to play to anyone who is new.')}</p>
      <div className="tiles">
        {view.company.map(({ name, player }) => (
          <Tile key={player} title={name} detail={player} />
        ))}
      </div>
      {carrier === 'auto' && (
        <p className="hint">
          {t(
            'In each scene one player reads {sheet, select, usual {the Sheepskin} other {the {sheetName}}}: on their phone, or else on this laptop, turned to them. In one-screen mode, print it or use a phone.',
            view.sheepskinName,
          )}
        </p>
      )}
      {(carrier === 'printed' || carrier === 'paper') && (
        <div className="panel">
          <p>
            {carrier === 'printed'
              ? t(
                  'In each scene one player reads from {sheet, select, usual {a printed Sheepskin} other {a printed {sheetName}}}, or a phone.',
                  view.sheepskinName,
                )
              : t(
                  'In each scene one player reads from {sheet, select, usual {a printed Sheepskin} other {a printed {sheetName}}}.',
                  view.sheepskinName,
                )}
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
      <p>{t('{character} is dead.', { character: name })}</p>
      <Action
        label={t('Return as a ghost')}
        keyName={index === 0 ? 'G' : undefined}
        onPress={() => sendMove({ type: 'raiseGhost', character: id })}
      />
      <OfferAction
        id="addCharacter"
        label={t('Make someone new')}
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
        eyebrow={coming ? `${coming.title} · ${t('Places|the call before a scene')}` : t('Between scenes')}
        title={coming?.card ?? t('Time to ask about the Final')}
      />
      {coming && (
        <Section
          title={[
            isFinalNext ? t('Opening the Final|heads those who begin it') : t('Coming on|heads those who play next'),
            ...(coming.startingLine > 1 ? [t('from line {line}', { line: coming.startingLine })] : []),
          ].join(' · ')}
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
            {...(view.fallen.length > 0 && { label: t('Another ghost'), keyName: undefined })}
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
      <Headline eyebrow={t('The vote')} title={t('Is it time for the Final?')} />
      <p>
        {t(
          'Ask for a show of hands: it takes {needed} of {total}. Counting them here is optional; a press marks a player for, and another against. Once you begin, GO follows the count.',
          { needed: tally.needed, total: players.length },
        )}
      </p>
      <div className="actions">
        {players.map(({ id, name, vote }) => (
          <Action
            key={id}
            label={vote === null ? name : `${name} · ${vote ? t('for|a vote') : t('against|a vote')}`}
            look={vote === null ? undefined : vote ? 'primary' : 'danger'}
            onPress={() => sendMove({ type: 'vote', player: id, isAye: !vote })}
          />
        ))}
      </div>
      <Moves view={view} except={['vote']} />
    </>
  );
}
