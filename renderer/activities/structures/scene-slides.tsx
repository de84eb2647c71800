import type { ReactNode } from 'react';
import type { HoldingView } from '../../../shared/activities/structures/holding';
import type { PromptView } from '../../../shared/activities/structures/secrets';
import type { Slide as AnySlide } from '../../../shared/activities/structures/views/audience';
import type { MapColumn } from '../../../shared/activities/structures/views/map';
import type { SceneView } from '../../../shared/activities/structures/views/scene';
import { listOf } from '../../../shared/util/text';
import type { Timer } from '../../../shared/util/time';
import { msg, t } from '../../../shared/words/words';
import { useHasAudience } from '../../audience/house';
import { BigDigits, Names, Say, Slide } from '../../audience/slide';
import { Announcement, FinishItSlide, TrickleCount, WrapSlide } from '../../audience/stagecraft';
import { Digits } from '../../components/digits';
import { Fit } from '../../components/fit';
import { rich } from '../../components/rich';
import { useIsBefore } from '../../link/clock';
import { FormMap } from './form-map';
import { headingOf } from './heading';
import { captioned, Prompts } from './prompts';

type SlideOf<Name> = Extract<AnySlide, { slide: Name }>;

function Cast({ scene: { players, isEveryone, secretRoles, sheepskin } }: { scene: SceneView }): ReactNode {
  const billed = players
    .filter(({ role }) => role || !isEveryone)
    .map(({ name, role }) => ({ name, note: role ?? '' }));
  const rest =
    isEveryone && billed.length < players.length
      ? [{ name: billed.length > 0 ? t('Everyone else') : t('Everyone') }]
      : [];
  const hasAudience = useHasAudience();
  if (players.length === 0) return <Say as="aside">{hasAudience ? t('The company') : t('Whoever steps up')}</Say>;
  return (
    <>
      <Names layout="row" names={[...billed, ...rest]} />
      {sheepskin && !sheepskin.isShown && (
        <Say as="small">
          {hasAudience
            ? t('{holder} has the {sheepskin}', { holder: sheepskin.holder, sheepskin: sheepskin.name })
            : t('{holder} has the {sheepskin}, on their phone or else on the laptop', {
                holder: sheepskin.holder,
                sheepskin: sheepskin.name,
              })}
        </Say>
      )}
      {secretRoles.length > 0 && (
        <Say as="small">{t('Hidden among them: {roles}', { roles: listOf(secretRoles) })}</Say>
      )}
    </>
  );
}

function footerOf(scene: SceneView): ReactNode {
  const { players, returnsTo } = scene;
  const on = players.filter(({ isWaiting, hasLeft }) => !isWaiting && !hasLeft);
  if (on.length < players.length) {
    return (
      <>
        <TrickleCount entered={on.length} total={players.length} />
        <Say as="small">
          {listOf(on.map(({ name, role }) => (role ? t('{player} as {role}', { player: name, role }) : name)))}
        </Say>
      </>
    );
  }
  const isOnTheCard =
    players.length > 0 &&
    players.length === returnsTo?.names.length &&
    players.every(({ name, role }) => !role && returnsTo.names.includes(name));
  return !isOnTheCard && <Cast scene={scene} />;
}

function inALine(prompts: PromptView[]): ReactNode {
  const given = prompts.filter(({ text }) => text);
  return (
    given.length > 0 && (
      <ul className="standing">
        {captioned(given).map(({ key, caption, text }) => (
          <li key={key}>
            <bdi className="prompts-caption">{caption}</bdi> <bdi>{text}</bdi>
          </li>
        ))}
      </ul>
    )
  );
}

/** The largest thing is what the players were given; with nothing, a countdown; with neither, the title. */
function Card({ scene, countdown }: { scene: SceneView; countdown?: Timer | null }): ReactNode {
  const { words, returnsTo } = scene;
  const given = scene.prompts.filter(({ text }) => text);
  const isTitleLargest = given.length === 0 && !countdown;
  return (
    <div className="beat-card" data-short={(isTitleLargest && headingOf(scene).length <= 3) || undefined}>
      <Say as={isTitleLargest ? 'title' : 'lead'}>{headingOf(scene)}</Say>
      <Prompts prompts={given} />
      {given.length === 0 && countdown && <BigDigits timer={countdown} />}
      {returnsTo && returnsTo.names.length + returnsTo.jot.length > 0 && (
        <p className="returns-to">
          <span className="prompts-caption">
            {rich(msg('From {title}|the earlier scene that this one brings back'), {
              title: <bdi>{returnsTo.title}</bdi>,
            })}
          </span>{' '}
          <bdi>{listOf(returnsTo.names)}</bdi>
          {returnsTo.names.length > 0 && returnsTo.jot && ', '}
          <bdi className="returns-to-jot">{returnsTo.jot}</bdi>
        </p>
      )}
      {words && <Say as={isTitleLargest && !returnsTo ? 'aside' : 'small'}>{words}</Say>}
    </div>
  );
}

export function PlacesSlide({ view }: { view: SlideOf<'places'> }): ReactNode {
  const { name, scene } = view;
  const wanted = scene.prompts.find(({ text }) => !text);
  const hasAudience = useHasAudience();
  return (
    <Slide
      corner={name}
      aside={!hasAudience && t('Places, please')}
      banner={inALine(view.standing)}
      footer={<Cast scene={scene} />}
    >
      {wanted ? (
        <>
          <Say as="lead">
            {wanted.owner ? t('Call out, for {owner}', { owner: wanted.owner }) : t('Call out, please')}
          </Say>
          <Say as="title">{wanted.label}</Say>
          <Prompts prompts={scene.prompts.filter(({ text }) => text)} isMinor />
        </>
      ) : (
        <Card scene={scene} />
      )}
    </Slide>
  );
}

/** A partner's line, and the phrase to answer it with if the room may see that. */
function Exchange({ sheepskin: { cue, phrase, holder } }: { sheepskin: HoldingView }): ReactNode {
  return (
    <>
      {cue && <Say as="aside">{t('“{words}”', { words: cue })}</Say>}
      {phrase && (
        <div className="exchange">
          <Say as="lead">{holder}</Say>
          <Say as="title">{phrase.words}</Say>
          <Say as="small">{phrase.hint}</Say>
        </div>
      )}
    </>
  );
}

const exchangeIn = ({ sheepskin }: SceneView): ReactNode =>
  (sheepskin?.cue || sheepskin?.phrase) && <Exchange sheepskin={sheepskin} />;

/** What the players must not lose sight of while something else has the screen. */
function StillGiven({ scene }: { scene: SceneView }): ReactNode {
  const { endsOn, prompts, words } = scene;
  const exchange = exchangeIn(scene);
  if (exchange) return exchange;
  if (endsOn.length > 0) return <Prompts prompts={endsOn} isMinor />;
  return (
    <>
      {inALine(prompts)}
      {words && <Say as="small">{words}</Say>}
    </>
  );
}

function MapSlide({ view, columns }: { view: SlideOf<'scene'>; columns: MapColumn[] }): ReactNode {
  const { name, scene, standing, clock, wrap } = view;
  const timer = wrap ?? clock;
  const words = wrap ? t('Wrap it up') : scene.words;
  return (
    <Slide
      isCanvas
      tone={wrap ? 'amber' : 'house'}
      footer={words && <Say as="aside">{words}</Say>}
      bar={timer?.length ? timer : null}
    >
      <div className="map-slide">
        <Fit className="map-heading">
          <p className="map-name" dir="auto">
            {name}
          </p>
          {inALine([...standing, ...scene.prompts])}
        </Fit>
        {timer && <BigDigits timer={timer} />}
        <FormMap columns={columns} />
      </div>
    </Slide>
  );
}

/** One idea at a time: the call to finish, else an entrance, else the wrap, else a long form's map or the card. */
export function SceneSlides({ view }: { view: SlideOf<'scene'> }): ReactNode {
  const { name, scene, clock, wrap, map } = view;
  const entrance = useIsBefore(view.entrance?.until ?? null) ? view.entrance : null;
  const hasAudience = useHasAudience();
  if (view.isFinishIt) {
    return (
      <FinishItSlide title={headingOf(scene)} clock={clock}>
        {!hasAudience && scene.endsOn.length === 0 && <Say as="aside">{t('Find the last line')}</Say>}
        <StillGiven scene={scene} />
      </FinishItSlide>
    );
  }
  const exchange = !entrance && exchangeIn(scene);
  if (map && !exchange && !entrance && !(wrap && scene.endsOn.length > 0))
    return <MapSlide view={view} columns={map} />;
  if (wrap && !entrance)
    return (
      <WrapSlide title={headingOf(scene)} wrap={wrap}>
        <StillGiven scene={scene} />
      </WrapSlide>
    );
  const countdown = clock?.length ? clock : null;
  if (exchange && scene.sheepskin) {
    return (
      <Slide
        corner={t('{title} · line {line} of {lines}', {
          title: headingOf(scene),
          line: scene.sheepskin.line,
          lines: scene.sheepskin.lines,
        })}
        aside={clock && <Digits timer={clock} />}
        bar={countdown}
        footer={inALine([...view.standing, ...scene.prompts])}
      >
        {exchange}
      </Slide>
    );
  }
  const isClockLarge = countdown && !entrance && scene.prompts.every(({ text }) => !text);
  return (
    <Slide
      corner={name}
      aside={clock && !isClockLarge && <Digits timer={clock} />}
      banner={inALine(view.standing)}
      bar={countdown}
      footer={footerOf(scene)}
    >
      {entrance ? (
        <>
          <Announcement
            lead={entrance.isExit ? t('Exit|stage direction') : t('Enter|stage direction')}
            text={listOf(entrance.names)}
          />
          <StillGiven scene={scene} />
        </>
      ) : (
        <Card scene={scene} countdown={countdown} />
      )}
    </Slide>
  );
}
