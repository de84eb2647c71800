import type { Activity } from '../../../engine/activity';
import { Decisions } from '../../../engine/choices';
import { beginGame, sendTo } from '../../../engine/game';
import { type Player, standIns } from '../../../people/roster';
import { structures } from '..';
import { hasSecrets, playersNeeded } from '../beats';
import type { State } from '../context';
import type { Beat, Structure } from '../structure';
import { type Slide, slideOf } from '../views/audience';

const TO_THE_SCENE = ['sendOut', 'drawTheRest', 'showRoom', 'callBack', 'start'];

/** The earlier beats that can show on this one's slides. Playing all of a hundred would slow down typing. */
function leadUpTo(beat: Beat, earlier: Beat[]): Beat[] {
  const lastSecret = earlier.filter(hasSecrets).at(-1);
  return earlier.filter(
    (one) =>
      one === lastSecret ||
      (beat.who.kind === 'oneStays' && one === earlier.at(-1)) ||
      (beat.who.kind === 'same' && one.id === beat.who.beat) ||
      one.prompts.some(({ staysUp }) => staysUp),
  );
}

/** The slides that the room would see for one beat, from a run of the real rules. With no such beat, the title's. */
export function previewOf(structure: Structure, place: number, here: Player[]): Slide[] {
  const beat = structure.beats[place];
  const heads = Math.max(structures.fewestPlayers, beat ? playersNeeded(beat) : 0);
  const players = [...here, ...standIns(heads).slice(here.length)];
  const decisions = new Decisions(null);
  const time = { at: 0, wall: 0 };
  const opening = { ...time, players, setup: { structure }, guests: [], rulesVersion: structures.rulesVersion };
  let game = beginGame(structures as Activity, opening, 1, decisions);
  if (!beat) return [slideOf(game.state as State)];

  const slides = new Map<Slide['slide'], Slide>();
  function press(command: { type: string; beat?: string }): void {
    const event = { ...command, ...time };
    if (!game.state.can(event)) return;
    game = sendTo(game, event, decisions).game;
    const slide = slideOf(game.state as State, { now: 0, wall: 0, phones: [] });
    slides.set(slide.slide, slide);
  }
  for (const { id } of [...leadUpTo(beat, structure.beats.slice(0, place)), beat]) {
    slides.clear();
    press({ type: 'jump', beat: id });
    for (const type of TO_THE_SCENE) press({ type });
  }
  for (const type of ['callVote', 'showCount']) press({ type });
  if (beat.reveals) press({ type: 'reveal' });
  return [...slides.values()];
}
