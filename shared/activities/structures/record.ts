import * as z from 'zod';
import type { Participation, Played, Recalled } from '../../engine/activity';
import type { Handout, Keepsake } from '../../engine/keepsake';
import { nameIn } from '../../people/roster';
import { sum } from '../../util/lists';
import { unquoted } from '../../util/quotes';
import { listOf } from '../../util/text';
import { formatDuration, type RunTime } from '../../util/time';
import { t } from '../../words/words';
import { flowsOn, roleIn, roleName } from './beats';
import { type Context, type Scene, type State, scenesOf } from './context';
import { isPublic, promptView } from './secrets';
import { nameOf } from './views/audience';
import { openRoleOf, sceneTitle } from './views/scene';
import { countIn } from './views/vote';

const factsSchema = z.object({
  title: z.string(),
  structureId: z.string().optional(),
  scenes: z.array(
    z.object({
      title: z.string(),
      players: z.array(z.object({ name: z.string(), role: z.string().nullable() })),
      isEveryone: z.boolean(),
      prompts: z.array(z.object({ label: z.string(), owner: z.string().nullable(), text: z.string() })),
      vote: z
        .object({ question: z.string(), answers: z.array(z.object({ label: z.string(), votes: z.number() })) })
        .optional(),
      jot: z.string(),
      length: z.number(),
    }),
  ),
});

type Facts = z.infer<typeof factsSchema>;

type Begun = Scene & { startedAt: RunTime };
const begun = (context: Context): Begun[] =>
  scenesOf(context).filter((scene): scene is Begun => scene.startedAt !== null);

/** A secret goes on the record once it has been revealed, or the structure has ended. */
function facts(context: Context, now: RunTime, tellsAll: boolean): Facts {
  return {
    title: nameOf(context),
    ...(context.structureId && { structureId: context.structureId }),
    scenes: begun(context).map((scene) => {
      const isTold = scene.revealedIn !== null || tellsAll;
      const roleOf = (id: string): string | null => {
        const role = roleIn(scene.beat, scene.parts.find(({ player }) => player === id)?.role ?? null);
        return role?.isSecret && isTold ? roleName(role) : openRoleOf(context, scene, id);
      };
      const vote = countIn(scene);
      return {
        title: sceneTitle(scene),
        players: scene.players.map((id) => ({ name: nameIn(context.roster, id), role: roleOf(id) })),
        isEveryone: scene.beat.who.kind === 'everyone',
        prompts: scene.slots
          .filter((slot) => slot.text && (isTold || isPublic(scene, slot)))
          .map((slot) => promptView(context, scene, slot, isTold)),
        ...(vote && { vote }),
        jot: scene.jot,
        length: (scene.endedAt ?? now) - scene.startedAt,
      };
    }),
  };
}

export function participation({ context }: State, now: RunTime): Participation {
  const scenes = begun(context).map((scene) => ({
    ...scene,
    players: scene.players.filter((id) => scene.endedAt !== null || !context.wings.includes(id)),
  }));
  return {
    players: context.roster.map(({ id, name }) => {
      const theirs = scenes.filter(({ players }) => players.includes(id));
      const stageTime = sum(
        theirs.map(
          ({ startedAt, endedAt, enteredAt, leftAt }) => (leftAt[id] ?? endedAt ?? now) - (enteredAt[id] ?? startedAt),
        ),
      );
      // A scene that its players carry on is still the one turn.
      const turns = theirs.filter(({ beat }) => !(flowsOn(beat) && beat.who.kind === 'same')).length;
      return { id, name, stageTime, turns, holds: scenes.filter(({ holding }) => holding?.holder === id).length };
    }),
    // A scene with everyone in it says nothing of who has played with whom.
    groups: scenes
      .filter(({ beat, players }) => beat.who.kind !== 'everyone' && players.length > 1)
      .map(({ players }) => players),
  };
}

function setList({ title, scenes }: Facts): Keepsake {
  const rows = scenes.map(({ title: lead, players, isEveryone, prompts, vote, jot, length }) => {
    const billed = players
      .filter(({ role }) => role || !isEveryone)
      .map(({ name, role }) => (role ? t('{player} as {role}', { player: name, role }) : name));
    const everyone = billed.length > 0 ? t('Everyone, with {players}', { players: listOf(billed) }) : t('Everyone');
    const cast = isEveryone ? everyone : listOf(billed);
    const given = prompts.map(({ owner, text }) => (owner ? t('{heading}: {text}', { heading: owner, text }) : text));
    const chosen = vote?.answers.flatMap(({ label, votes }) => (votes > 0 ? `${label} ${votes}` : []));
    const count = chosen?.length && t('The vote: {votes}', { votes: chosen.join(', ') });
    return {
      lead,
      text: [cast, jot && t('“{quotation}”', { quotation: unquoted(jot) }), ...given, count]
        .filter(Boolean)
        .join(' · '),
      aside: formatDuration(length),
    };
  });
  return {
    kind: t('Set list'),
    title,
    subtitle: `${t('{count, plural, one {# scene} other {# scenes}}', { count: scenes.length })} · ${formatDuration(sum(scenes.map(({ length }) => length)))}`,
    sections: [{ heading: t('The scenes'), layout: 'list', rows }],
  };
}

export const record = (state: State, now: RunTime): Played => ({
  facts: facts(state.context, now, state.hasTag('ended')),
  participation: participation(state, now),
});

/** Undo can bring the game back, so a secret that the room was never told stays off the players' pages. */
export const handout = ({ context }: State): Handout => ({
  keepsake: setList(facts(context, begun(context).at(-1)?.startedAt ?? 0, false)),
});

export const fromFacts = factsSchema.transform(
  (known): Recalled => ({
    keepsake: () => setList(known),
    material: known.scenes.length > 0 ? [{ id: known.structureId, title: known.title }] : [],
  }),
);
