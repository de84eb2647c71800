import { type Facts, idsIn, sortOf } from '../../shared/classes/facts';
import { unique } from '../../shared/util/lists';

/** These may be read in front of the class, so none says whose a need or a wish is. */
const SUBJECTS: Record<string, string> = {
  name: 'The class’s name',
  termStart: 'The start of the term',
  face: 'The logo and colour',
  person: 'The list of people',
  companion: 'Companions',
  unrecorded: 'Do not record',
  need: 'Needs',
  note: 'Notes for next time',
  mark: 'Corrections to the register',
  bond: 'Wishes',
  sittingOut: 'Wishes',
  share: 'Wishes',
  course: 'The course’s name',
  firstDay: 'The course’s first date',
  cancelled: 'Cancelled weeks',
  week: 'The list of weeks',
};

const subjectOf = (key: string): string => SUBJECTS[sortOf(key)] ?? key;

export const changeLabels = (keys: readonly string[]): string[] =>
  unique(keys.map(subjectOf)).map(
    (subject) => `${subject}: ${keys.filter((key) => subjectOf(key) === subject).length} changed`,
  );

/** For a fact that was changed in both places, and differently. */
export function clashLabel(key: string, mine: Facts, theirs: Facts): string {
  const [id, day] = idsIn(key);
  const [myName, theirName] = [mine, theirs].map((facts) => facts.get(`person ${id}`));
  switch (sortOf(key)) {
    case 'person':
      if (myName === undefined) return `“${theirName}”, whom you removed`;
      return theirName === undefined ? `“${myName}”, whom they removed` : `“${theirName}” (yours is “${myName}”)`;
    case 'mark':
      return `The mark for ${myName ?? theirName} on ${day}`;
    case 'name':
    case 'course':
    case 'firstDay':
      return `${subjectOf(key)}, “${theirs.get(key)}” (yours is “${mine.get(key)}”)`;
    default:
      return subjectOf(key);
  }
}
