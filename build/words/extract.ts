import { activities } from '../../shared/activities';
import { shelvesOf } from '../../shared/documents/library';
import { mapTexts } from '../../shared/library/retelling';
import { isMarker, type Source, textOf } from './scan';

/** Each English text, with the places that have it. */
export type Found = Map<string, string[]>;

function note(found: Found, english: string, place: string): void {
  const places = found.get(english) ?? [];
  found.set(english, places.includes(place) ? places : [...places, place]);
}

export function messagesIn(sources: readonly Source[]): Found {
  const found: Found = new Map();
  for (const source of sources)
    source.visit((node) => {
      const id = node.type === 'CallExpression' && isMarker(node) && textOf(node.arguments[0]);
      if (id) note(found, id, source.path);
    });
  return found;
}

/** A text's place is the first piece that has it, so a drill is listed once however many plans use it. */
export function readyMaterial(): Found {
  const found: Found = new Map();
  for (const { kind, ready } of shelvesOf(activities))
    for (const { id, data } of ready)
      mapTexts(data, (text, field) => {
        if (!found.has(text) && /\p{L}{2}/u.test(text)) note(found, text, `${kind}/${id}/${field}`);
        return text;
      });
  return found;
}
