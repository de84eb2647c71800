import { expect, test } from 'vitest';
import { GENRES } from '../../../shared/activities/cardenio/content';
import { linked, unlinked } from '../../../shared/activities/cardenio/linked-cast';

const part = (name, ...loves) => ({ name, note: '', ties: loves.map((to) => ({ kind: 'loves', to })) });
const PARTS = { characters: [part('Ann', 'Bo', 'Cy'), part('Bo', 'Ann')], spares: [part('Cy', 'Bo')] };

test('every ready cast passes through the editor unchanged', () => {
  for (const { cast } of Object.values(GENRES)) expect({ ...cast, ...unlinked(linked(cast)) }).toStrictEqual(cast);
});

test('ties follow a rename, even by way of a blank or of another’s name', () => {
  const cast = linked(PARTS);
  for (const name of ['', 'Cy', 'Cyril']) {
    cast.characters[1].name = name;
    expect(unlinked(cast)).toEqual({
      characters: [part('Ann', name, 'Cy'), part(name, 'Ann')],
      spares: [part('Cy', name)],
    });
  }
});

test('ties go with a removed character', () => {
  const cast = linked(PARTS);
  expect(unlinked({ ...cast, characters: cast.characters.slice(0, 1) })).toEqual({
    characters: [part('Ann', 'Cy')],
    spares: [part('Cy')],
  });
});
