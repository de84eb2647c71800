import { expect, onTestFinished, test } from 'vitest';
import { openBareStage } from '../support/bare-stage';
import { people } from '../support/rehearsal';
import { troupeOf } from './archive/theatre';

const MINUTE = 60_000;

test('six games of one scene for two, one after another, give each of six players two, whatever yesterday was like', async () => {
  const show = await openBareStage();
  onTestFinished(() => show.close());
  const { operator, clock } = show;
  const data = troupeOf(people(6).map(({ name }) => name));
  await operator.send({ type: 'save', kind: 'troupe', id: 'our-troupe', data });

  async function play(length) {
    await operator.send({ type: 'setUp', activity: 'structures' });
    await operator.send({ type: 'choosePreset', activity: 'structures', preset: 'alphabet-scene' });
    do await show.go();
    while (!show.stage.live.run.games.host.state.matches('playing'));
    clock.advance(length);
    await show.go();
    const { players } = show.stage.live.record.participation;
    await operator.send({ type: 'goHome' });
    return players.flatMap(({ id, turns }) => (turns > 0 ? id : []));
  }

  await play(MINUTE);
  await play(MINUTE);
  clock.jump(24 * 60 * MINUTE);
  const casts = [];
  for (let game = 0; game < 6; game++) casts.push(...(await play(2000)));
  expect(data.people.map(({ id }) => casts.filter((one) => one === id).length)).toEqual([2, 2, 2, 2, 2, 2]);
});
