import { type ReactNode, useState } from 'react';
import type { Fairness, Tally } from '../../../shared/archive/answers';
import { amountOf, type Measure, nextSteps } from '../../../shared/archive/next-steps';
import type { Troupe } from '../../../shared/documents/troupe';
import type { Keepsake } from '../../../shared/engine/keepsake';
import { sortBy } from '../../../shared/util/lists';
import { listOf } from '../../../shared/util/text';
import { formatDuration } from '../../../shared/util/time';
import { allWorded } from '../../../shared/words/tables';
import { locale, msg, t } from '../../../shared/words/words';
import { isolated } from '../../components/direction';
import { dayOf } from '../archive/dates';
import { useAnswer } from '../archive/queries';
import { Nothing, TwoPanes } from '../archive/two-panes';
import { Section } from '../kit/console';
import { Toggle } from '../kit/fields/fields';
import { KeepsakeActions } from '../kit/paper/keepsake';
import { useChosenTroupe } from './chosen-troupe';

const MEASURES = { stageTime: msg('Time on stage'), turns: msg('Turns'), holds: msg('Sheepskins held') };
const MOST_NAMED = 12;

function unmetInWords(unmet: string[], people: number): string {
  if (unmet.length === 0) return t('Has nobody left to meet');
  if (unmet.length === people - 1) return t('Has not played with anyone yet');
  const named =
    unmet.length > MOST_NAMED + 1
      ? [...unmet.slice(0, MOST_NAMED), t('{number} others', { number: unmet.length - MOST_NAMED })]
      : unmet;
  return t('Not yet with {names}', { names: listOf(named.map(isolated)) });
}

function reportOf({ runs, people }: Fairness, { name, termStart }: Troupe): Keepsake {
  const shares = people.map(({ name: text, stageTime, turns, holds }) => ({
    text,
    aside: [
      formatDuration(stageTime),
      t('{count, plural, one {# turn} other {# turns}}', { count: turns }),
      t('{count, plural, one {# Sheepskin} other {# Sheepskins}}', { count: holds }),
    ].join(' · '),
  }));
  const strangers = people
    .filter(({ unmet }) => unmet.length > 0)
    .map(({ name: text, unmet }) => ({ text, aside: unmetInWords(unmet, people.length) }));
  return {
    kind: t('Fairness'),
    title: name,
    subtitle: termStart
      ? t('{count, plural, one {# run} other {# runs}} since {day}', { count: runs, day: dayOf(termStart) })
      : t('{count, plural, one {# run} other {# runs}}', { count: runs }),
    sections: [
      { heading: t('Time on stage, turns and Sheepskins'), layout: 'list', rows: shares },
      { heading: t('Still to meet on stage'), layout: 'list', rows: strangers },
    ],
  };
}

interface Shown {
  fairness: Fairness;
  isAverage: boolean;
}

function NextTime({ fairness, isAverage }: Shown): ReactNode {
  const { stageTime, holds, strangers } = nextSteps(fairness, isAverage);
  const steps = Object.entries({
    [t('More time on stage for')]: listOf(stageTime.map(isolated)),
    [t('The Sheepskin for')]: listOf(holds.map(isolated)),
    [t('A first scene together for')]: strangers.map((pair) => listOf(pair.map(isolated))).join('\n'),
  }).filter(([, names]) => names);
  return (
    <Section title={t('Next time')}>
      {steps.length === 0 && <p>{t('The stage has been shared evenly, and nobody is left to meet.')}</p>}
      <dl className="next-steps">
        {steps.map(([step, names]) => (
          <div key={step} className="tile">
            <dt className="hint">{step}</dt>
            <dd>{names}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

function Chart({ fairness: { people }, isAverage, showsUnmet }: Shown & { showsUnmet: boolean }): ReactNode {
  const measures = Object.keys(MEASURES) as Measure[];
  const amount = (tally: Tally, measure: Measure): number => amountOf(tally, measure, isAverage);
  const most = (measure: Measure): number => Math.max(...people.map((tally) => amount(tally, measure))) || 1;
  const decimals = isAverage ? 1 : 0;
  const figure = (value: number, measure: Measure): string =>
    measure === 'stageTime'
      ? formatDuration(value)
      : value.toLocaleString(locale(), { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
  return (
    <table className="fairness">
      <thead>
        <tr>
          {[t('Least time first'), t('Runs'), ...Object.values(allWorded(MEASURES))].map((heading) => (
            <th key={heading} scope="col" className="eyebrow">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      {sortBy(people, (tally) => [amount(tally, 'stageTime')]).map((tally) => (
        <tbody key={tally.id}>
          <tr>
            <th scope="row" rowSpan={showsUnmet ? 2 : 1}>
              <bdi>{tally.name}</bdi>
            </th>
            <td className="digits">{tally.runs}</td>
            {measures.map((measure) => (
              <td key={measure} className="digits">
                <span className="bar" style={{ width: `${(amount(tally, measure) / most(measure)) * 60}%` }} />
                {figure(amount(tally, measure), measure)}
              </td>
            ))}
          </tr>
          {showsUnmet && (
            <tr>
              <td colSpan={4} className="hint">
                {unmetInWords(tally.unmet, people.length)}
              </td>
            </tr>
          )}
        </tbody>
      ))}
    </table>
  );
}

export function FairnessTab(): ReactNode {
  const { id, troupe, fields } = useChosenTroupe();
  const [isAverage, setIsAverage] = useState(false);
  const [showsUnmet, setShowsUnmet] = useState(false);

  const fairness = useAnswer({ type: 'readFairness', troupe: id }, troupe);
  if (!troupe) return <Nothing>{t('Add your people’s names, and their share of the stage is charted here.')}</Nothing>;
  const side = (
    <>
      {fields}
      <Toggle label={t('Average over the runs that each came to')} value={isAverage} onChange={setIsAverage} />
      <Toggle label={t('Show who has yet to play with whom')} value={showsUnmet} onChange={setShowsUnmet} />
      <p className="hint">
        {t('When suggested casting has a tie, it favours whoever has had least this term, on average.')}
      </p>
      {fairness && fairness.runs > 0 && (
        <Section title={t('Keep the totals')}>
          <div className="row">
            <KeepsakeActions keepsake={reportOf(fairness, troupe)} />
          </div>
        </Section>
      )}
    </>
  );
  return (
    <TwoPanes side={side}>
      {fairness && fairness.runs > 0 && (
        <>
          <NextTime fairness={fairness} isAverage={isAverage} />
          <Chart fairness={fairness} isAverage={isAverage} showsUnmet={showsUnmet} />
        </>
      )}
      {fairness?.runs === 0 && <Nothing>{t('Nobody here has played yet this term.')}</Nothing>}
    </TwoPanes>
  );
}
