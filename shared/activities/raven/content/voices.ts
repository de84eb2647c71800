import { type Message, msg, t } from '../../../words/words';

/** The three named parts, in the order in which they stand when the story begins. */
export const CHARACTERS = ['boy', 'maiden', 'raven'] as const;
/** The same, as screens list them. */
export const IN_CAST_ORDER: Character[] = ['raven', 'maiden', 'boy'];
export type Character = (typeof CHARACTERS)[number];
export type Voice = Character | 'chorus';

export const RESPONSE_KEYS = { raven: 'R', maiden: 'C', boy: 'Y' };

export interface VoiceCard {
  role: Voice;
  title: string;
  /** What their lines may hold. */
  lines: string;
  responds: string;
}

const VOICES: Record<Voice, Record<'title' | 'lines' | 'responds', Message>> = {
  raven: {
    title: msg('Raven Lord'),
    lines: msg('Thwart the Maiden or the Boy, or appear in person.'),
    responds: msg('“Yes, but…” to anyone, then step in before whoever is due.'),
  },
  maiden: {
    title: msg('Crow Maiden'),
    lines: msg('Tell what you do and say. Add things, but never make them act.'),
    responds: msg('“Yes, but…” to the Raven Lord, “Yes, and…” to the Boy.'),
  },
  boy: {
    title: msg('Boy'),
    lines: msg('Tell what you do and say, never what comes of it.'),
    responds: msg('“Yes, and…” to a line about you, then step in after whoever is due.'),
  },
  chorus: {
    title: msg('Chorus'),
    lines: msg('Tell anything, and the world most of all.'),
    responds: msg('Speak only in your turn.'),
  },
};

/** The ring is frozen in the last round, so the two who would move are told otherwise. */
const IN_LAST_ROUND: Partial<Record<Voice, Message>> = {
  raven: msg('“Yes, but…” to anyone. Stay where you are.'),
  boy: msg('“Yes, and…” to a line about you. Stay where you are.'),
};

export const titleOf = (role: Voice): string => t(VOICES[role].title);

export const voiceCard = (role: Voice, isLastRound: boolean): VoiceCard => ({
  role,
  title: titleOf(role),
  lines: t(VOICES[role].lines),
  responds: t((isLastRound && IN_LAST_ROUND[role]) || VOICES[role].responds),
});

/** Standing alone: "The Raven Lord". */
export const theVoice = (role: Voice): string =>
  t('{role, select, raven {The Raven Lord} maiden {The Crow Maiden} boy {The Boy} other {The Chorus}}', { role });

export const billing = (player: string, role: Voice): string =>
  t(
    '{role, select, raven {{player}, the Raven Lord} maiden {{player}, the Crow Maiden} boy {{player}, the Boy} other {{player}, the Chorus}}',
    { player, role },
  );
