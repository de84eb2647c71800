import { expect, test } from 'vitest';
import { stretched } from '../../../build/words/stretched';
import { workshop } from '../../../shared/activities/workshop';
import { USUAL_PLAN } from '../../../shared/activities/workshop/content/plans';
import { drill, structure } from '../../../shared/activities/workshop/content/shorthand';
import { pause } from '../../../shared/activities/workshop/content/talks';
import { courseShelf } from '../../../shared/activities/workshop/course/shelf';
import { drillSearcher } from '../../../shared/activities/workshop/plan/drill-search';
import { shownFocus, storedFocus } from '../../../shared/activities/workshop/plan/focuses';
import { libraryFinder } from '../../../shared/activities/workshop/plan/guesses';
import { eveningOf } from '../../../shared/activities/workshop/plan/plan';
import { asSaved, retoldPlan } from '../../../shared/activities/workshop/plan/retelling';
import { drillShelf, planShelf } from '../../../shared/activities/workshop/plan/shelves';
import { lasting } from '../../../shared/activities/workshop/teaching/sizing';
import { allOn, NO_DOCUMENTS } from '../../../shared/library/shelf';
import { inLanguage } from '../../../shared/words/words';
import { mirrors, planOf, rehearse, talk, whole } from './support';

const abroad = (work) => inLanguage('en-XA', work);
const titlesIn = ({ blocks }) => blocks.map(({ title }) => title);

test('a run’s ready drills, games, breaks and cards are retold, and what was typed is not', () => {
  const blocks = whole([drill('mirrors'), structure('harold'), pause(5), mirrors(), talk('Break', 5)]);
  const { context } = rehearse(blocks).go().act({ type: 'suggest', kind: 'place' });
  const { current, ahead, suggestion } = abroad(() => workshop.retold(context));
  expect(current.block).toMatchObject({ title: stretched('Mirrors'), words: stretched(blocks[0].words) });
  expect(current.block.steps[0].title).toBe(stretched('A leads'));
  expect(ahead.map(({ block }) => block.title)).toEqual([
    stretched(blocks[1].title),
    stretched('Break'),
    'Mirrors',
    'Break',
  ]);
  expect(suggestion.text).toBe(stretched(context.suggestion.text));
  expect(workshop.retold(context)).toBe(context);
});

test('a copy of a ready plan or week is read in English, whichever language it was taken in', () => {
  const plansOf = () => [
    ...allOn(NO_DOCUMENTS, planShelf).map(({ data }) => data),
    ...allOn(NO_DOCUMENTS, courseShelf).flatMap(({ data }) => data.weeks),
  ];
  const [english, taken] = [plansOf(), abroad(plansOf)];
  expect(taken[0].name).toBe(stretched(USUAL_PLAN.name));
  // The teams are the score's to retell.
  const ownPart = ({ show: _, ...plan }) => plan;
  expect(taken.map((plan) => ownPart(retoldPlan(plan)))).toEqual(english.map(ownPart));
  expect(taken.map(eveningOf)).toEqual(english.map(eveningOf));
  expect(abroad(() => titlesIn(asSaved(taken[0])))).toEqual(titlesIn(USUAL_PLAN));
});

test('the steps that fit a ready drill to a small class are retold with it', () => {
  const fitted = abroad(() => lasting(drill('mirrors'), 600, 2));
  expect(retoldPlan(planOf([fitted])).blocks[0].steps.at(-1).title).toBe('Talk it over');
});

test('a focus is shown in its reader’s words and stored as it was', () => {
  expect(abroad(() => [shownFocus('Listening'), shownFocus('Clowning')])).toEqual([stretched('Listening'), 'Clowning']);
  expect(abroad(() => storedFocus(stretched('Listening')))).toBe('Listening');
});

test.each(['listening', 'no touch', 'beginner pairs', 'deaf'])(
  'the library is searched for “%s” in its reader’s words',
  (words) => {
    const found = (search) =>
      drillSearcher(allOn(NO_DOCUMENTS, drillShelf).map(({ id, data }) => ({ id, drill: data })))(search).map(
        ({ id }) => id,
      );
    expect(found(words)).toContain('mirrors');
    expect(abroad(() => found(stretched(words)))).toEqual(expect.arrayContaining(found(words)));
  },
);

test('an imported row finds its drill by its title in another language', () => {
  const { title } = inLanguage(
    'fr',
    () => allOn(NO_DOCUMENTS, drillShelf).find(({ id }) => id === 'mirrors').data.block,
  );
  expect(title).not.toBe('Mirrors');
  expect(libraryFinder([drill('mirrors')])({ title })?.title).toBe('Mirrors');
});
