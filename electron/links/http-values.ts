// Not translated, in this file: a program is always answered in English.

import type { IncomingMessage } from 'node:http';
import * as z from 'zod';
import { urlOf } from './http-server';
import { OTHERS_LIMITS, othersLargestInEnglish } from './text-link';

/** In the order in which OSC gives them. */
const NAMES = ['value', 'points'] as const;

const valueSchema = z.union([z.string(), z.number(), z.boolean()]).transform(String).nullish();
const bodySchema = z.object({ value: valueSchema, points: valueSchema });

/** Null if it is too large. */
async function bodyOf(request: IncomingMessage): Promise<string | null> {
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of request) {
    size += piece.length;
    if (size <= OTHERS_LIMITS.largest) pieces.push(piece);
  }
  return size > OTHERS_LIMITS.largest ? null : Buffer.concat(pieces).toString().trim();
}

function fieldsIn(body: string): z.infer<typeof bodySchema> {
  return bodySchema.parse(body.startsWith('{') ? JSON.parse(body) : Object.fromEntries(new URLSearchParams(body)));
}

/** From the address, or else from a body of JSON or a form. A string is the reason why the body will not do. */
export async function valuesOf(request: IncomingMessage): Promise<(string | undefined)[] | string> {
  const { searchParams } = urlOf(request);
  try {
    const body = await bodyOf(request);
    if (body === null) return `That body is too large: the limit is ${othersLargestInEnglish()}.`;
    const fields = fieldsIn(body);
    return NAMES.map((name) => searchParams.get(name) ?? fields[name] ?? undefined);
  } catch {
    return 'That body cannot be read. Send JSON, such as {"value": 1}.';
  }
}
