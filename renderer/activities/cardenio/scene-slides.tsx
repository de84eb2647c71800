import type { ReactNode } from 'react';
import type { SceneSlide, ShownFight } from '../../../shared/activities/cardenio/views/audience';
import type { Billing } from '../../../shared/activities/cardenio/views/billing';
import type { SheepskinName } from '../../../shared/stagecraft/sheepskin';
import { endOf, type RunTime, SECOND, type Timer } from '../../../shared/util/time';
import { t } from '../../../shared/words/words';
import { BigDigits, Names, Say, Slide } from '../../audience/slide';
import { Announcement, FinishItSlide, WrapSlide } from '../../audience/stagecraft';
import { Digits } from '../../components/digits';
import { useIsBefore, useNow } from '../../link/clock';
import './slides.css';

const MOST_BILLED = 5;

export function CastLine({ roles, sheepskin }: { roles: Billing[]; sheepskin: SheepskinName }): ReactNode {
  const names = roles.map(({ character, player, isHolder }) => ({
    name: character,
    // A crowd is easier to read without its players' names.
    note: isHolder
      ? roles.length > MOST_BILLED
        ? t('{holder} holds|the Sheepskin', { holder: player })
        : t('{holder} holds {sheet, select, usual {the Sheepskin} other {the {sheetName}}}', {
            holder: player,
            ...sheepskin,
          })
      : roles.length > MOST_BILLED
        ? ''
        : player,
    isLit: isHolder,
  }));
  return (
    <div className="cast-line">
      <Names layout="row" names={names} />
    </div>
  );
}

/** Counts the throw in, a word to each beat of the cue. */
function Throw({ calledAt }: { calledAt: RunTime }): ReactNode {
  const beat = Math.floor((useNow(calledAt) - calledAt) / SECOND);
  return (
    <p className="throw">
      {[
        t('Rock|rock, paper, scissors'),
        t('Paper|rock, paper, scissors'),
        t('Scissors|rock, paper, scissors'),
        t('Throw!|rock, paper, scissors'),
      ].map((word, index) => (
        <span key={word} data-now={Math.min(beat, 4) === index + 1 || undefined}>
          {word}
        </span>
      ))}
    </p>
  );
}

function FightSlide({
  fight: { stage, title, start, calledAt },
  wrap,
}: {
  fight: ShownFight;
  wrap: Timer | null;
}): ReactNode {
  const clock = start === null ? null : { start, length: null };
  const wrapping = wrap && (
    <>
      {t('Wrap|before the time that is left to end a scene')} <Digits timer={wrap} />
    </>
  );
  if (stage === 'finishIt') {
    return (
      <FinishItSlide title={title} clock={clock}>
        <Throw calledAt={calledAt ?? start ?? 0} />
      </FinishItSlide>
    );
  }
  if (!clock) {
    return (
      <Slide>
        <Announcement lead={t('Have at thee!')} text={title} />
      </Slide>
    );
  }
  if (stage === 'mayFinish') {
    return (
      <div className="may-finish">
        <Slide corner={title} aside={wrapping ?? <Digits timer={clock} />}>
          <Say as="lead">{t('A minute has passed. Anyone may call|above “Finish it”')}</Say>
          <Say as="title">{t('“Finish it”')}</Say>
        </Slide>
      </div>
    );
  }
  return (
    <Slide corner={title} aside={wrapping} bar={{ ...clock, length: 60 * SECOND }}>
      <Say as="lead">{t('Have at thee!')}</Say>
      <BigDigits timer={clock} />
    </Slide>
  );
}

function News({ news }: { news: NonNullable<SceneSlide['announcement']> }): ReactNode {
  const isCounting = useIsBefore(news.countdown && endOf(news.countdown));
  return (
    <>
      <Announcement lead={news.lead} text={news.text} />
      <Say as="aside">
        {isCounting && news.countdown ? (
          <>
            {t('Show the place')} <Digits timer={news.countdown} />
          </>
        ) : (
          news.detail
        )}
      </Say>
    </>
  );
}

/** One idea at a time: a fight, else the wrap, else fresh news, else the card. */
export function SceneSlides({ view }: { view: SceneSlide }): ReactNode {
  const { announcement, fight, wrap, phrase, trickle } = view;
  const isNewsFresh = useIsBefore(announcement?.until ?? null);
  const clock = wrap ?? view.clock;
  const news = isNewsFresh ? announcement : null;
  // No announcement interrupts the call to finish.
  const isCue = news?.isCue && fight?.stage !== 'finishIt';
  if (fight && !isCue) return <FightSlide fight={fight} wrap={wrap} />;
  if (wrap && !isCue)
    return (
      <WrapSlide
        title={view.title}
        wrap={wrap}
        task={view.isOutcomeOwed ? t('End with a wedding or a death') : undefined}
      />
    );
  return (
    <Slide
      tone={wrap ? 'amber' : 'house'}
      corner={
        trickle
          ? `${view.title} · ${t('{entered} of {total} on stage', { entered: trickle.entered, total: trickle.total })}`
          : view.title
      }
      aside={clock && <Digits timer={clock} />}
      footer={<CastLine roles={view.roles} sheepskin={view.sheepskin} />}
    >
      {news ? (
        <News news={news} />
      ) : (
        <>
          <Say as="lead">{phrase ? `${view.lead} ${view.card}` : view.lead}</Say>
          <Say as="title">{phrase ?? view.card}</Say>
          {trickle && <Say as="small">{trickle.rule}</Say>}
        </>
      )}
    </Slide>
  );
}
