import { type ReactNode, useState } from 'react';
import type { PhoneView } from '../../../shared/activities/structures/views/phone';
import { listOf } from '../../../shared/util/text';
import { t } from '../../../shared/words/words';
import { Digits } from '../../components/digits';
import { useEntranceCall } from '../../phone/entrance-call';
import { Line, PhoneScreen, TapButton } from '../../phone/kit';
import { useOffers } from '../../phone/offers';
import { useChoosing } from '../../phone/questions';
import type { PhoneScreens } from '../screens';
import { headingOf } from './heading';
import { captioned } from './prompts';
import { SecretCard } from './secret-card';

type Words = [lead: string, big: string];

function wordsFor({ phase, name, scene, me, isFinishIt, vote }: PhoneView, isCalled: boolean): Words {
  if (!scene) return [phase === 'ended' ? t('Here ends') : t('Get ready for'), name];
  if (isFinishIt) return [t('Find the last line'), t('Finish it!')];
  if (vote) return vote.chosen === null ? [t('The vote'), vote.question] : [t('You voted for'), vote.chosen];
  if (phase === 'counted') return [t('Watch the big screen'), t('The count')];
  if (phase === 'revealing') return [t('Watch the big screen'), t('The reveal')];
  if (me?.isGuesser && (phase === 'guesserOut' || phase === 'showingRoom'))
    return [t('No peeking'), t('Leave the room')];
  if (me?.isGuesser && phase === 'guesserBack') return [t('All clear'), t('Come back in')];
  if (!me) return [scene.players.length > 0 ? t('Not in this scene') : t('Whoever steps up'), headingOf(scene)];
  const cue = isCalled ? t('Enter now') : me.isWaiting ? t('Wait in the wings') : null;
  if (me.role)
    return [
      isCalled ? t('Enter now, as') : me.isWaiting ? t('Wait in the wings, as') : t('You are|above a role'),
      me.role,
    ];
  return cue ? [headingOf(scene), cue] : [t('You are in|above a scene’s title'), headingOf(scene)];
}

/** `players` is null when all are on. */
function companyLine(isOn: boolean, players: string | null): string {
  if (players === null) return isOn ? t('With everyone') : t('On stage: everyone');
  return isOn ? t('With {players}', { players }) : t('On stage: {players}', { players });
}

function Cues({ view, children }: { view: PhoneView; children: ReactNode }): ReactNode {
  const { name, player, scene, standing, me, entrance, wrap, isFinishIt } = view;
  const isCalled = useEntranceCall(me?.enteredAt ?? null);
  const [lead, big] = wordsFor(view, isCalled);
  const timer = wrap ?? view.clock;
  const others = (scene?.players ?? []).map((one) => one.name).filter((one) => one !== player);
  const given = (scene?.prompts ?? []).filter(
    ({ owner, text }) => text && (owner === player || !others.includes(owner ?? '')),
  );
  const earlier = scene?.returnsTo;
  return (
    <PhoneScreen
      tone={isFinishIt ? 'blood' : wrap || isCalled ? 'amber' : 'house'}
      corner={`${player} · ${name}`}
      aside={
        timer && (
          <>
            {wrap && t('Wrap it up')} <Digits timer={timer} />
          </>
        )
      }
      actions={children}
    >
      <Line as="lead">{lead}</Line>
      <Line as="big">{big}</Line>
      {entrance && (
        <Line as="clock">
          <Digits timer={entrance} />
        </Line>
      )}
      {earlier?.jot && <Line as="lead">{earlier.jot}</Line>}
      {captioned([...given, ...standing]).map(({ key, caption, text }) => (
        <Line key={key} as="text">
          {t('{heading}: {text}', { heading: caption, text })}
        </Line>
      ))}
      {view.isSentToLaptop && <Line as="text">{t('A seat has changed hands, so see any secret at the laptop.')}</Line>}
      {scene?.words && <Line as="hint">{scene.words}</Line>}
      {others.length > 0 && !view.vote && (
        <Line as="hint">{companyLine(me !== null, scene?.isEveryone ? null : listOf(others))}</Line>
      )}
    </PhoneScreen>
  );
}

function Phone({ view }: { view: PhoneView }): ReactNode {
  const { choose, questions } = useChoosing();
  const hasHandsFull = view.vote !== null || (view.phase === 'playing' && view.me !== null);
  const offers = useOffers().filter(({ command }) => !(hasHandsFull && command.type === 'jot'));
  // A secret is covered until it is asked for, and again when the scene starts or it is dealt anew.
  const deal = JSON.stringify([view.phase === 'playing', view.secrets]);
  const [uncovered, setUncovered] = useState<string | null>(null);
  if (uncovered !== null && uncovered !== deal) setUncovered(null);
  const next = offers.find(({ id }) => id === 'structures.turnLine.next');
  if (questions) return questions;
  if (uncovered === deal) {
    return (
      <div className="screen">
        <h1 className="unseen">{t('For {player} alone', { player: view.player })}</h1>
        <SecretCard name={view.player} secrets={view.secrets} />
        <div className="screen-actions">
          <TapButton label={t('Cover it')} look="chosen" onTap={() => setUncovered(null)} />
        </div>
      </div>
    );
  }
  const buttons = (
    <>
      {view.secrets.length > 0 && (
        <TapButton label={t('See the secret')} look="chosen" onTap={() => setUncovered(deal)} />
      )}
      {offers
        .filter((offer) => offer !== next)
        .map((offer) => (
          <TapButton
            key={offer.id}
            label={offer.label}
            detail={offer.detail}
            look={offer.command.type === 'vote' && !view.vote?.chosen ? 'go' : undefined}
            onTap={() => choose(offer)}
          />
        ))}
    </>
  );
  if (!view.phrase) return <Cues view={view}>{buttons}</Cues>;
  const { phrase, scene, wrap } = view;
  return (
    <PhoneScreen
      tone="parchment"
      corner={view.isFinishIt ? t('Finish it!') : `${view.player} · ${view.name}`}
      aside={
        wrap ? (
          <Digits timer={wrap} />
        ) : (
          scene?.sheepskin && t('{line} of {lines}', { line: scene.sheepskin.line, lines: scene.sheepskin.lines })
        )
      }
      onTap={next && (() => choose(next))}
      actions={buttons}
    >
      {scene?.sheepskin?.cue && <Line as="lead">{t('“{words}”', { words: scene.sheepskin.cue })}</Line>}
      <Line as="big">{phrase.words}</Line>
      <Line as="text">{phrase.hint}</Line>
      {next && <Line as="hint">{t('Tap anywhere once you have spoken')}</Line>}
    </PhoneScreen>
  );
}

export const screens: PhoneScreens<PhoneView> = { Phone };
