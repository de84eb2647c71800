import { type Facts, idsIn, keyOf, sortOf } from '../../shared/classes/facts';
import { unique } from '../../shared/util/lists';
import { type Message, msg, t } from '../../shared/words/words';

/** These may be read in front of the class, so none says whose a need or a wish is. */
const SUBJECTS: Record<string, Message> = {
  name: msg('The class’s name'),
  termStart: msg('The start of the term'),
  face: msg('The logo and colour'),
  person: msg('The list of people'),
  companion: msg('Companions'),
  unrecorded: msg('Do not record'),
  need: msg('Needs'),
  note: msg('Notes for next time'),
  mark: msg('Corrections to the register'),
  bond: msg('Wishes'),
  sittingOut: msg('Wishes'),
  share: msg('Wishes'),
  course: msg('The course’s name'),
  firstDay: msg('The course’s first date'),
  cancelled: msg('Cancelled weeks'),
  week: msg('The list of weeks'),
};

function subjectOf(key: string): string {
  const subject = SUBJECTS[sortOf(key)];
  return subject ? t(subject) : key;
}

export const changeLabels = (keys: readonly string[]): string[] =>
  unique(keys.map(subjectOf)).map((subject) =>
    t('{subject}: {count} changed', { subject, count: keys.filter((key) => subjectOf(key) === subject).length }),
  );

/** For a fact that was changed in both places, and differently. */
export function clashLabel(key: string, mine: Facts, theirs: Facts): string {
  const [id, day] = idsIn(key);
  const [myName, theirName] = [mine, theirs].map((facts) => facts.get(keyOf('person', id)) as string | undefined);
  switch (sortOf(key)) {
    case 'person':
      if (myName === undefined) return t('“{theirName}”, whom you removed', { theirName: theirName ?? '' });
      return theirName === undefined
        ? t('“{myName}”, whom they removed', { myName })
        : t('“{theirName}” (yours is “{myName}”)', { theirName, myName });
    case 'mark':
      return t('The mark for {name} on {day}', { name: myName ?? theirName ?? '', day: day ?? '' });
    case 'name':
    case 'course':
    case 'firstDay':
      return t('{subject}, “{theirs}” (yours is “{mine}”)', {
        subject: subjectOf(key),
        theirs: String(theirs.get(key)),
        mine: String(mine.get(key)),
      });
    default:
      return subjectOf(key);
  }
}
