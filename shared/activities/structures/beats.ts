import type { CastSize } from '../../engine/moment';
import { sum, unique } from '../../util/lists';
import { midSentence } from '../../util/text';
import { t } from '../../words/words';
import type { Beat, BeatRole, Prompt, Structure } from './structure';

export const titleOf = (beat: Beat | undefined): string => beat?.title.trim() || t('A scene');
export const mentionOf = (beat: Beat | undefined): string => midSentence(titleOf(beat));
export const labelOf = (prompt: Prompt): string => prompt.label.trim() || t('A suggestion');
export const roleName = (role: BeatRole): string => role.name.trim() || t('Role');
/** Without a leading “the”, for a sentence that has its own. */
export const bare = (name: string): string => name.replace(/^the\s+/i, '');

export const bareRoleName = (role: BeatRole): string => bare(roleName(role));

export const theRole = (name: string): string =>
  t('the {role}|a role of any gender, so it may do without an article', { role: bare(name) });
export const roleIn = (beat: Beat, id: string | null): BeatRole | undefined =>
  beat.roles.find((role) => role.id === id);

/** The room is shown it while an open role is out of sight. */
export const isGuessed = (beat: Beat, prompt: Prompt): boolean =>
  prompt.seenBy === 'allBut' && roleIn(beat, prompt.hiddenFrom)?.isSecret === false;

/** Each who may know it is told alone. A secret role cannot be sent out, as that would name them. */
const isWhispered = (beat: Beat, prompt: Prompt): boolean => prompt.seenBy !== 'everyone' && !isGuessed(beat, prompt);

export const isGuessingGame = (beat: Beat): boolean => beat.prompts.some((prompt) => isGuessed(beat, prompt));
export const hasWhispers = (beat: Beat): boolean =>
  beat.roles.some(({ isSecret }) => isSecret) || beat.prompts.some((prompt) => isWhispered(beat, prompt));
export const hasSecrets = (beat: Beat): boolean => isGuessingGame(beat) || hasWhispers(beat);

/** Beside a secret role the rest are secret too, or naming them would name it. */
export function withRestHidden(beat: Beat): Beat {
  if (!beat.roles.some(({ isSecret }) => isSecret)) return beat;
  return { ...beat, roles: beat.roles.map((role) => (role.isRest ? { ...role, isSecret: true } : role)) };
}

/** A turn for everyone, or a chain, needs a new deal each round. */
export const canKeepDeal = (beat: Beat): boolean =>
  ['times', 'open'].includes(beat.repeats.kind) &&
  beat.who.kind !== 'oneStays' &&
  (beat.roles.length > 0 || hasSecrets(beat));
export const keepsDeal = (beat: Beat): boolean => beat.repeats.keepsDeal === true && canKeepDeal(beat);

export const answersOf = ({ vote }: Beat): string[] =>
  vote?.among === 'answers' ? unique(vote.answers.split('\n').flatMap((line) => line.trim() || [])) : [];

/** It gives something to particular players, so it cannot wait to see who steps up. */
export const needsCast = ({ roles, prompts, entrances, sheepskin }: Beat): boolean =>
  roles.length > 0 || entrances !== null || sheepskin !== undefined || prompts.some(({ goesTo }) => goesTo !== 'scene');

export const flowsOn = (beat: Beat): boolean => beat.flowsOn === true && !hasSecrets(beat);

/** `isDealOld` is for a round whose players all have their roles and secrets already. */
export const needsPlaces = (beat: Beat, isDealOld = false): boolean =>
  !flowsOn(beat) &&
  (isDealOld
    ? beat.prompts.some(({ isAsked, seenBy }) => isAsked && seenBy === 'everyone')
    : beat.who.kind === 'some' || needsCast(beat) || beat.prompts.some(({ isAsked }) => isAsked));

export function playersNeeded(beat: Beat): number {
  const { who, roles } = beat;
  const cast = who.kind === 'some' ? who.fewest : who.kind === 'oneStays' ? 2 : 1;
  return Math.max(cast, sum(roles.map(({ count }) => count)), isGuessingGame(beat) ? 2 : 1);
}

/** How often a beat is played by so many, unless the leader says otherwise. */
export function plannedRounds(beat: Beat, heads: number): number {
  const { kind, times } = beat.repeats;
  if (kind !== 'everyone') return kind === 'once' ? 1 : times;
  if (beat.who.kind === 'oneStays') return heads - 1;
  return beat.who.kind === 'some' ? Math.ceil(heads / playersNeeded(beat)) : heads;
}

/** The app plays a partner in it. */
export const hasPartner = ({ beats }: Structure): boolean => beats.some(({ sheepskin }) => sheepskin?.deck);

/** The fewest who can play every beat, and the most that any one beat casts. */
export function castSizeOf({ beats }: Structure): CastSize {
  const mostIn = ({ who }: Beat): number => (who.kind === 'some' ? who.most : who.kind === 'same' ? 0 : Infinity);
  return { fewest: Math.max(0, ...beats.map(playersNeeded)), most: Math.max(0, ...beats.map(mostIn)) };
}
