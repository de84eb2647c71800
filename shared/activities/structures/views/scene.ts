import { nameIn, type PlayerId } from '../../../people/roster';
import { namesOf, presentIds } from '../../../stagecraft/company';
import { listOf } from '../../../util/text';
import { t } from '../../../words/words';
import { flowsOn, roleIn, roleName, titleOf } from '../beats';
import { type Context, type PlacesStep, type Scene, type State, scenesOf } from '../context';
import { playersAs, promptOf } from '../dealing';
import { type HoldingView, holdingView } from '../holding';
import { jotOf, playersOf, storyBefore } from '../returns';
import { hiddenRoles, isPublic, type PromptView, promptView } from '../secrets';
import type { Beat } from '../structure';

export type Phase = 'ready' | PlacesStep | 'playing' | 'voting' | 'counted' | 'revealing' | 'ended';

export const phaseOf = ({ value }: State): Phase =>
  (typeof value === 'string' ? value : (value.places ?? 'playing')) as Phase;

/** A scene as the whole room may know it. */
export interface SceneView {
  title: string;
  words: string;
  /** "2 of 5" or "2", for a beat that repeats. */
  round: string;
  players: { id: PlayerId; name: string; role: string | null; isWaiting: boolean; hasLeft: boolean }[];
  isEveryone: boolean;
  /** The names of the secret roles that someone has. */
  secretRoles: string[];
  /** One with no text is still to be asked for. */
  prompts: PromptView[];
  /** What the scene ends on, out of its prompts. */
  endsOn: PromptView[];
  sheepskin: HoldingView | null;
  /** The earlier scene that it brings back. */
  returnsTo: { title: string; names: string[]; jot: string } | null;
}

export function castLine(context: Context, { beat, players }: Scene): string {
  const isEveryone = beat.who.kind === 'everyone' && presentIds(context).every((id) => players.includes(id));
  return isEveryone ? t('Everyone') : listOf(namesOf(context, players));
}

/** "1A", or "Scene 2" for a beat that has been played more than once. */
export const sceneTitle = ({ beat, round }: Scene): string =>
  round > 1 || beat.repeats.kind !== 'once' ? `${titleOf(beat)} ${round}` : titleOf(beat);

/** "Host", or for a role that is paired with another, "Voice for Ines". */
export function openRoleOf(context: Context, scene: Scene, player: PlayerId): string | null {
  const role = scene.beat.roles.find(({ id, isSecret }) => !isSecret && playersAs(scene, id).includes(player));
  if (!role) return null;
  const other = roleIn(scene.beat, role.pairsWith ?? null);
  const [sharers, others] = [playersAs(scene, role.id), other?.isSecret === false ? playersAs(scene, other.id) : []];
  // Where the numbers differ, the fewer take more than one each.
  const pairs = Math.min(sharers.length, others.length);
  const partners = others.filter((_, place) => place % pairs === sharers.indexOf(player) % pairs);
  return partners.length > 0
    ? t('{role} for {players}', { role: roleName(role), players: listOf(namesOf(context, partners)) })
    : roleName(role);
}

/** What is known of the story that a beat brings back. */
export function returnOf(context: Context, beat: Beat, earlier: readonly Scene[]): SceneView['returnsTo'] {
  const story = storyBefore(context, beat, earlier);
  // A scene that is carried on needs no reminder, nor does a short game that only keeps its players.
  if (flowsOn(beat) || (context.structure.form === 'short' && !jotOf(story))) return null;
  return story[0]
    ? { title: sceneTitle(story[0]), names: namesOf(context, playersOf(story)), jot: jotOf(story) }
    : null;
}

export function sceneView(context: Context, scene: Scene): SceneView {
  const { beat, round, slots } = scene;
  const scenes = scenesOf(context);
  const open = slots.filter((slot) => isPublic(scene, slot));
  return {
    title: titleOf(beat),
    words: beat.words,
    round:
      beat.repeats.kind === 'times' && round <= beat.repeats.times
        ? t('{round} of {rounds}', { round, rounds: beat.repeats.times })
        : sceneTitle(scene) === titleOf(beat)
          ? ''
          : `${round}`,
    players: scene.players.map((id) => ({
      id,
      name: nameIn(context.roster, id),
      role: openRoleOf(context, scene, id),
      isWaiting: scene === context.current && context.wings.includes(id),
      hasLeft: id in scene.leftAt,
    })),
    isEveryone: beat.who.kind === 'everyone',
    secretRoles: hiddenRoles(scene).map(roleName),
    prompts: open.map((slot) => promptView(context, scene, slot)),
    endsOn: open
      .filter((slot) => slot.text && promptOf(scene, slot).endsScene)
      .map((slot) => promptView(context, scene, slot)),
    sheepskin: holdingView(context, scene),
    returnsTo: returnOf(context, beat, scenes.slice(0, scenes.indexOf(scene))),
  };
}

/** The prompts of earlier beats that stay up. A beat that was played twice shows its later prompts. */
export function standingPrompts(context: Context): PromptView[] {
  const latest = new Map(scenesOf(context).map((scene) => [scene.beat.id, scene]));
  return [...latest.values()]
    .filter((scene) => scene !== context.current)
    .flatMap((scene) =>
      scene.slots
        .filter((slot) => slot.text && isPublic(scene, slot) && promptOf(scene, slot).staysUp)
        .map((slot) => promptView(context, scene, slot)),
    );
}

export function returnInWords(earlier: SceneView['returnsTo']): string {
  if (!earlier) return '';
  const known = [listOf(earlier.names), earlier.jot].filter(Boolean).join(', ');
  return known
    ? t('From {title}: {reminder}', { title: earlier.title, reminder: known })
    : t('From {title}|the earlier scene that this one brings back', { title: earlier.title });
}
