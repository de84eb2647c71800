import { listOf } from '../../../util/text';
import { lengthText } from '../../../util/time';
import { t } from '../../../words/words';
import { answersOf, canKeepDeal, flowsOn, keepsDeal, labelOf, mentionOf, roleName } from '../beats';
import type { Beat, BeatRole } from '../structure';

// Each part of a beat in plain words, for when it is folded away.

function castSentence({ who }: Beat, beats: readonly Beat[]): string {
  if (who.kind === 'some')
    return who.fewest === who.most
      ? t('{count, plural, one {# player} other {# players}}, cast fairly', { count: who.most })
      : t('{fewest} to {most, plural, one {# player} other {# players}}, cast fairly', {
          fewest: who.fewest,
          most: who.most,
        });
  if (who.kind === 'same') {
    const earlier = beats.find(({ id }) => id === who.beat);
    return earlier ? t('The same as {title}', { title: mentionOf(earlier) }) : t('The same as a removed beat');
  }
  return { volunteers: t('Whoever steps up'), everyone: t('Everyone'), oneStays: t('One stays, and one joins') }[
    who.kind
  ];
}

function entrancesSentence({ entrances }: Beat): string {
  if (!entrances) return '';
  return entrances.unwinds
    ? t('{count} to begin, and the rest trickle in and out', { count: entrances.begin })
    : t('{count} to begin, and the rest trickle in', { count: entrances.begin });
}

export const whoSentence = (beat: Beat, beats: readonly Beat[]): string =>
  [castSentence(beat, beats), entrancesSentence(beat), flowsOn(beat) && t('No Places')].filter(Boolean).join('. ');

const marked = (name: string, isSecret: boolean): string => (isSecret ? t('{name} (secret)', { name }) : name);

function rolePhrase(role: BeatRole): string {
  if (role.isRest) return t('the rest as {role}', { role: roleName(role) });
  return role.count > 1 ? `${role.count} × ${roleName(role)}` : roleName(role);
}

export const rolesSentence = ({ roles }: Beat): string =>
  listOf(roles.map((role) => marked(rolePhrase(role), role.isSecret))) || t('Nobody has a role');

export const promptsSentence = ({ prompts }: Beat): string =>
  listOf(prompts.map((prompt) => marked(labelOf(prompt), prompt.seenBy !== 'everyone'))) ||
  t('Nothing is asked for or drawn');

export function clockSentence({ clock: { kind, seconds, wrapSeconds, finishItSeconds } }: Beat): string {
  return [
    {
      up: t('Counts up and waits for GO'),
      down: t('Counts down from {length}', { length: lengthText(seconds) }),
      hidden: t('Hidden from the room'),
    }[kind],
    wrapSeconds && t('with a wrap of {length}', { length: lengthText(wrapSeconds) }),
    finishItSeconds && t('“Finish it” after {length}', { length: lengthText(finishItSeconds) }),
  ]
    .filter(Boolean)
    .join(', ');
}

export function repeatsSentence(beat: Beat): string {
  const { kind, times } = beat.repeats;
  const often = {
    once: t('It is played once'),
    times: t('It is played {count, plural, one {# time} other {# times}}', { count: times }),
    everyone: t('Until everyone has had a turn'),
    open: t('Until the leader moves on'),
  }[kind];
  if (!canKeepDeal(beat)) return often;
  return keepsDeal(beat)
    ? t('{howOften}, with the same deal', { howOften: often })
    : t('{howOften}, dealt afresh each round', { howOften: often });
}

export function voteSentence(beat: Beat): string {
  if (!beat.vote) return t('There is no vote');
  if (beat.vote.among === 'players')
    return keepsDeal(beat) ? t('Among the players, after the last round') : t('Among the players, after the scene');
  const count = answersOf(beat).length;
  return keepsDeal(beat)
    ? t('Among {count, plural, one {# answer} other {# answers}}, after the last round', { count })
    : t('Among {count, plural, one {# answer} other {# answers}}, after the scene', { count });
}

export const wordsSentence = ({ words, note }: Beat): string =>
  [words.trim() || t('The room sees only the title'), note.trim() && t('a private reminder')]
    .filter(Boolean)
    .join(' · ');

export function sheepskinSentence({ sheepskin }: Beat): string {
  if (!sheepskin) return t('Nobody holds one|a Sheepskin');
  return sheepskin.deck
    ? t('One player holds it, and the app plays their partner|the Sheepskin')
    : t('One player holds it|the Sheepskin');
}
