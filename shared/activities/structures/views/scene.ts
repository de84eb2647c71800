import { nameIn, type PlayerId } from '../../../people/roster';
import { namesOf, presentIds } from '../../../stagecraft/company';
import { listOf } from '../../../util/text';
import { roleIn, roleName, titleOf } from '../beats';
import { type Context, type PlacesStep, type Scene, type State, sceneReturnedTo, scenesOf } from '../context';
import { promptOf } from '../dealing';
import { hiddenRoles, isPublic, type PromptView, promptView } from '../secrets';

export type Phase = 'ready' | PlacesStep | 'playing' | 'voting' | 'counted' | 'revealing' | 'ended';

export const phaseOf = ({ value }: State): Phase =>
  (typeof value === 'string' ? value : (value.places ?? 'playing')) as Phase;

/** A scene as the whole room may know it. */
export interface SceneView {
  title: string;
  words: string;
  /** "2 of 5" or "2", for a beat that repeats. */
  round: string;
  players: { id: PlayerId; name: string; role: string | null; isWaiting: boolean }[];
  isEveryone: boolean;
  /** The names of the secret roles that someone has. */
  secretRoles: string[];
  /** One with no text is still to be asked for. */
  prompts: PromptView[];
  /** The earlier scene that it brings back. */
  returnsTo: { title: string; names: string[]; jot: string } | null;
}

export function castLine(context: Context, { beat, players }: Scene): string {
  const isEveryone = beat.who.kind === 'everyone' && presentIds(context).every((id) => players.includes(id));
  return isEveryone ? 'Everyone' : listOf(namesOf(context, players));
}

/** "1A", or "Scene 2" for a beat that has been played more than once. */
export const sceneTitle = ({ beat, round }: Scene): string =>
  round > 1 || beat.repeats.kind !== 'once' ? `${titleOf(beat)} ${round}` : titleOf(beat);

export function sceneView(context: Context, scene: Scene): SceneView {
  const { beat, round, parts, slots } = scene;
  const scenes = scenesOf(context);
  const earlier = sceneReturnedTo(beat, scenes.slice(0, scenes.indexOf(scene)));
  const openRole = (id: PlayerId): string | null => {
    const role = parts.map((part) => part.player === id && roleIn(beat, part.role)).find((one) => one && !one.isSecret);
    return role ? roleName(role) : null;
  };
  return {
    title: titleOf(beat),
    words: beat.words,
    round:
      beat.repeats.kind === 'times' && round <= beat.repeats.times
        ? `${round} of ${beat.repeats.times}`
        : sceneTitle(scene) === titleOf(beat)
          ? ''
          : `${round}`,
    players: scene.players.map((id) => ({
      id,
      name: nameIn(context.roster, id),
      role: openRole(id),
      isWaiting: scene === context.current && context.wings.includes(id),
    })),
    isEveryone: beat.who.kind === 'everyone',
    secretRoles: hiddenRoles(scene).map(roleName),
    prompts: slots.filter((slot) => isPublic(scene, slot)).map((slot) => promptView(context, scene, slot)),
    returnsTo: earlier
      ? { title: sceneTitle(earlier), names: namesOf(context, earlier.players), jot: earlier.jot }
      : null,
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

export function recalled(earlier: SceneView['returnsTo']): string {
  const known = [listOf(earlier?.names ?? []), earlier?.jot].filter(Boolean).join(', ');
  return earlier ? `From ${earlier.title}${known && `: ${known}`}` : '';
}
