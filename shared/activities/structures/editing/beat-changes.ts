import { patchById } from '../../../util/lists';
import { needsCast, roleIn, withRestHidden } from '../beats';
import { type Beat, type BeatRole, type Prompt, promptSchema, roleSchema } from '../structure';

// What follows from a choice in the editor, so that the likely next choice is already made.

const tickedIn = ({
  entrances,
  clock,
  repeats,
  who,
  vote,
  sheepskin,
}: Beat): Record<keyof NonNullable<Beat['unticked']>, unknown> => ({
  entrances,
  wrapSeconds: clock.wrapSeconds,
  finishItSeconds: clock.finishItSeconds,
  repeatSeconds: repeats.seconds,
  some: who.kind === 'some' && who,
  same: who.kind === 'same' && who,
  vote,
  sheepskin,
});

function keepingUnticked(before: Beat, beat: Beat): Beat {
  const still: Record<string, unknown> = tickedIn(beat);
  const gone = Object.entries(tickedIn(before)).filter(([name, value]) => value && !still[name]);
  return gone.length > 0 ? { ...beat, unticked: { ...beat.unticked, ...Object.fromEntries(gone) } } : beat;
}

/** Nothing can be given to players who have not stepped up yet. */
export function withBeatChanged(before: Beat, changes: Partial<Beat>): Beat {
  const beat = keepingUnticked(before, withRestHidden({ ...before, ...changes }));
  const castsAll = beat.who.kind === 'volunteers' && needsCast(beat) && !needsCast(before);
  return castsAll ? { ...beat, who: { kind: 'everyone' } } : beat;
}

export const withNewRole = (beat: Beat, id: string, name = ''): Beat => ({
  ...beat,
  roles: [...beat.roles, roleSchema.parse({ id, name })],
});

/** It goes to a secret role that has nothing yet, and a few who have one share it. Otherwise the room is asked for it. */
export function withNewPrompt(beat: Beat, id: string): Beat {
  const role = beat.roles.find(
    (one) =>
      one.isSecret &&
      beat.prompts.every(({ role, hiddenFrom, shownTo }) => ![role, hiddenFrom, shownTo].includes(one.id)),
  );
  const use = role
    ? { goesTo: role.count > 1 && !role.isRest ? 'shared' : 'role', role: role.id, seenBy: 'owner' }
    : { isAsked: true };
  return { ...beat, prompts: [...beat.prompts, promptSchema.parse({ id, ...use })] };
}

export function withRoleChanged(beat: Beat, id: string, changes: Partial<BeatRole>): Beat {
  const isNowSecret = ({ role, seenBy }: Prompt): boolean =>
    changes.isSecret === true && role === id && seenBy === 'everyone';
  return {
    ...beat,
    roles: patchById(beat.roles, id, changes),
    prompts: beat.prompts.map((prompt) => (isNowSecret(prompt) ? { ...prompt, seenBy: 'owner' } : prompt)),
  };
}

export function withPromptChanged(beat: Beat, prompt: Prompt, changes: Partial<Prompt>): Beat {
  const isForSecretRole = roleIn(beat, changes.role ?? null)?.isSecret && prompt.seenBy === 'everyone';
  const lacksPlayer = changes.seenBy === 'owner' && prompt.goesTo === 'scene';
  const follows: Partial<Prompt> = isForSecretRole ? { seenBy: 'owner' } : lacksPlayer ? { goesTo: 'each' } : {};
  return { ...beat, prompts: patchById(beat.prompts, prompt.id, { ...changes, ...follows }) };
}
