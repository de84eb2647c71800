import * as z from 'zod';
import { fieldsOf } from './fields';

export type Bind<Values> = <Key extends keyof Values & string>(
  key: Key,
) => { value: Values[Key]; min: number; max: number; onChange(value: Values[Key]): void };

/** Gives a field its value, its change and, for a number, the limits that the schema sets. */
export function binding<Values>(
  schema: z.ZodObject,
  values: Values,
  onChange: (changes: Partial<Values>) => void,
): Bind<Values> {
  return (key) => {
    let field = schema.shape[key];
    while ([z.ZodDefault, z.ZodNullable, z.ZodOptional].some((wrapper) => field instanceof wrapper))
      field = field.unwrap();
    return { ...fieldsOf(values, onChange)(key), min: field.minValue, max: field.maxValue };
  };
}
