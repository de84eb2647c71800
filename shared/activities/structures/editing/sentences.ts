import { countOf, listOf } from '../../../util/text';
import { spoken } from '../../../util/time';
import { answersOf, canKeepDeal, flowsOn, keepsDeal, labelOf, mentionOf, roleName } from '../beats';
import type { Beat } from '../structure';

// Each part of a beat in plain words, for when it is folded away.

export function whoSentence(beat: Beat, beats: readonly Beat[]): string {
  const { who, entrances } = beat;
  const comings = entrances
    ? `. ${entrances.begin} to begin, and the rest trickle in${entrances.unwinds ? ' and out' : ''}`
    : '';
  const trickle = comings + (flowsOn(beat) ? '. No Places' : '');
  if (who.kind === 'some')
    return `${who.fewest === who.most ? '' : `${who.fewest} to `}${countOf(who.most, 'player')}, cast fairly${trickle}`;
  if (who.kind === 'same') {
    const earlier = beats.find(({ id }) => id === who.beat);
    return `The same as ${earlier ? mentionOf(earlier) : 'a removed beat'}${trickle}`;
  }
  return (
    { volunteers: 'Whoever steps up', everyone: 'Everyone', oneStays: 'One stays, and one joins' }[who.kind] + trickle
  );
}

export const rolesSentence = ({ roles }: Beat): string =>
  listOf(
    roles.map(
      (role) =>
        `${role.isRest ? 'the rest as ' : role.count > 1 ? `${role.count} × ` : ''}${roleName(role)}${role.isSecret ? ' (secret)' : ''}`,
    ),
  ) || 'Nobody has a role';

export const promptsSentence = ({ prompts }: Beat): string =>
  listOf(prompts.map((prompt) => `${labelOf(prompt)}${prompt.seenBy === 'everyone' ? '' : ' (secret)'}`)) ||
  'Nothing is asked for or drawn';

export function clockSentence({ clock: { kind, seconds, wrapSeconds, finishItSeconds } }: Beat): string {
  return [
    { up: 'Counts up and waits for GO', down: `Counts down from ${spoken(seconds)}`, hidden: 'Hidden from the room' }[
      kind
    ],
    wrapSeconds && `with a wrap of ${spoken(wrapSeconds)}`,
    finishItSeconds && `“Finish it” after ${spoken(finishItSeconds)}`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function repeatsSentence(beat: Beat): string {
  const { kind, times } = beat.repeats;
  const deal = canKeepDeal(beat) ? (keepsDeal(beat) ? ', with the same deal' : ', dealt afresh each round') : '';
  return (
    {
      once: 'It is played once',
      times: `It is played ${countOf(times, 'time')}`,
      everyone: 'Until everyone has had a turn',
      open: 'Until the leader moves on',
    }[kind] + deal
  );
}

export const voteSentence = (beat: Beat): string =>
  beat.vote
    ? `Among ${beat.vote.among === 'players' ? 'the players' : countOf(answersOf(beat).length, 'answer')}, after ${keepsDeal(beat) ? 'the last round' : 'the scene'}`
    : 'There is no vote';

export const wordsSentence = ({ words, note }: Beat): string =>
  [words.trim() || 'The room sees only the title', note.trim() && 'a private reminder'].filter(Boolean).join(' · ');

export function sheepskinSentence({ sheepskin }: Beat): string {
  if (!sheepskin) return 'Nobody holds one';
  return sheepskin.deck ? 'One player holds it, and the app plays their partner' : 'One player holds it';
}
