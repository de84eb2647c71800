import type { Lesson } from '../../../engine/activity';
import type { Phrases } from '../../../stagecraft/phrases';
import { type SheepskinName, sheepskinCalled, USUAL_LINES } from '../../../stagecraft/sheepskin';
import { t } from '../../../words/words';

type Points = { heading: string; text: string }[];
type Rules = { points: Points; inPrint: Points; credit: string };

const rulesFor = (sheepskin: SheepskinName, lastLine: number): Rules => ({
  points: [
    {
      heading: t('{sheet, select, usual {The Sheepskin} other {The {sheetName}}}', sheepskin),
      text: t('Its holder opens every line with the next phrase on it.'),
    },
    { heading: t('What is said is so'), text: t('Once established, it stays true. Only the holder refuses ideas.') },
    { heading: t('Asides'), text: t('Anyone may speak one. No character hears it, and it uses no line.') },
    {
      heading: t('The way off'),
      text: t('The holder signals, allows a minute, and leads off on line {line}.', { line: lastLine }),
    },
    { heading: t('Fights'), text: t('Open with “Have at thee!” After a minute, anyone may call “Finish it”.') },
    { heading: t('Take care'), text: t('Ask before touching. No weapons near faces. Anyone may call stop.') },
  ],
  inPrint: [
    {
      heading: t('Who is on'),
      text: t(
        'Those who sat out come on first, with at least one character who was not in the last scene. No player or character holds {sheet, select, usual {the Sheepskin} other {the {sheetName}}} twice running.',
        sheepskin,
      ),
    },
    {
      heading: t('Who falls'),
      text: t(
        'The fighters agree. If they cannot, or “Finish it” is called, rock-paper-scissors decides. Poison is announced in an aside, and taken only willingly.',
      ),
    },
    {
      heading: t('Death'),
      text: t(
        'Before the Final, a player causes one death a scene at most. The dying may talk on. Afterwards their player makes someone new, or returns as a ghost.',
      ),
    },
    {
      heading: t('The Final'),
      text: t(
        'It begins when most agree. A few open it and the rest trickle in. Once all have entered there is a wedding, a death, or both. {sheet, select, usual {The Sheepskin} other {The {sheetName}}} may pass, with three seconds to show the place.',
        sheepskin,
      ),
    },
    { heading: t('Epilogue'), text: t('Each player writes down one line that they remember.') },
  ],
  credit: t('Cardenio is a game by Dave Seidman-Joria (Game Chef 2018).'),
});

export const howToPlay = (phrases: Pick<Phrases, 'sheepskin' | 'lines'> = {}): Rules =>
  rulesFor(sheepskinCalled({ phrases }), phrases.lines ?? USUAL_LINES);

/** Only a variant needs How to play in words of its own. */
export function lessonFor(phrases: Phrases): Lesson | null {
  if (!phrases.sheepskin && !phrases.lines) return null;
  return {
    title: 'Cardenio',
    points: howToPlay(phrases).points.map(({ heading, text }) => t('{heading}: {text}', { heading, text })),
  };
}
