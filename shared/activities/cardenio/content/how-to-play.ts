import type { Lesson } from '../../../engine/activity';
import type { Phrases } from '../../../stagecraft/phrases';
import { sheepskinName, USUAL_LINES } from '../../../stagecraft/sheepskin';

type Points = { heading: string; text: string }[];
type Rules = { points: Points; inPrint: Points; credit: string };

const rulesFor = (sheepskin: string, lastLine: number): Rules => ({
  points: [
    { heading: `The ${sheepskin}`, text: 'Its holder opens every line with the next phrase on it.' },
    { heading: 'What is said is so', text: 'Once established, it stays true. Only the holder refuses ideas.' },
    { heading: 'Asides', text: 'Anyone may speak one. No character hears it, and it uses no line.' },
    { heading: 'The way off', text: `The holder signals, allows a minute, and leads off on line ${lastLine}.` },
    { heading: 'Fights', text: 'Open with “Have at thee!” After a minute, anyone may call “Finish it”.' },
    { heading: 'Take care', text: 'Ask before touching. No weapons near faces. Anyone may call stop.' },
  ],
  inPrint: [
    {
      heading: 'Who is on',
      text: `Those who sat out come on first, with at least one character who was not in the last scene. No player or character holds the ${sheepskin} twice running.`,
    },
    {
      heading: 'Who falls',
      text: 'The fighters agree. If they cannot, or “Finish it” is called, rock-paper-scissors decides. Poison is announced in an aside, and taken only willingly.',
    },
    {
      heading: 'Death',
      text: 'Before the Final, a player causes one death a scene at most. The dying may talk on. Afterwards their player makes someone new, or returns as a ghost.',
    },
    {
      heading: 'The Final',
      text: `It begins when most agree. A few open it and the rest trickle in. Once all have entered there is a wedding, a death, or both. The ${sheepskin} may pass, with three seconds to show the place.`,
    },
    { heading: 'Epilogue', text: 'Each player writes down one line that they remember.' },
  ],
  credit: 'Cardenio is a game by Dave Seidman-Joria (Game Chef 2018).',
});

export const howToPlay = (phrases: Pick<Phrases, 'sheepskin' | 'lines'> = {}): Rules =>
  rulesFor(sheepskinName({ phrases }), phrases.lines ?? USUAL_LINES);

/** Only a variant needs How to play in words of its own. */
export function lessonFor(phrases: Phrases): Lesson | null {
  if (!phrases.sheepskin && !phrases.lines) return null;
  return { title: 'Cardenio', points: howToPlay(phrases).points.map(({ heading, text }) => `${heading}: ${text}`) };
}
