import type { HowToPlay } from '../screens';

export const howToPlay: HowToPlay = {
  points: [
    { heading: 'The Sheepskin', text: 'Its holder opens every line with the next phrase on it.' },
    { heading: 'What is said is so', text: 'Once established, it stays true. Only the holder refuses ideas.' },
    { heading: 'Asides', text: 'Anyone may speak one. No character hears it, and it uses no line.' },
    { heading: 'The way off', text: 'The holder signals, allows a minute, and leads off on line 19.' },
    { heading: 'Fights', text: 'Open with “Have at thee!” After a minute, anyone may call “Finish it”.' },
    { heading: 'Take care', text: 'Ask before touching. No weapons near faces. Anyone may call stop.' },
  ],
  credit: 'Cardenio is a game by Dave Seidman-Joria (Game Chef 2018).',
};
