import { LANGUAGES } from '../../shared/words/languages';
import { type Part, SENSE } from '../../shared/words/words';
import { PARTS, pathOf, translationsIn } from './catalogue-files';
import type { Found } from './extract';
import { placeholderProblem, placeholdersOf } from './placeholders';
import { straysIn } from './prose';
import { calleeOf, placeOf, type Source, textOf } from './scan';

export const TRANSLATED = LANGUAGES.filter((one) => one !== 'en');

const HOLDS_MATERIAL = /\/content\/|stagecraft\/(ready-decks|phrases)/;

/** Calls whose values are not those that their message asks for. */
function wrongValuesIn(source: Source): string[] {
  const problems: string[] = [];
  source.visit((node) => {
    if (node.type !== 'CallExpression' || calleeOf(node) !== 't') return;
    const [first, values] = node.arguments;
    const [english] = textOf(first)?.split(SENSE) ?? [];
    const fields = values?.type === 'ObjectExpression' ? values.properties : [];
    const names = fields.map((one) => (one.type === 'Property' && one.key.type === 'Identifier' ? one.key.name : null));
    if (!english || names.includes(null) || (values && values.type !== 'ObjectExpression')) return;
    const problem = placeholderProblem(english, names.map((name) => `{${name}}`).join(''));
    if (problem)
      problems.push(
        `${placeOf(source, node)} is given ${names.join(', ') || 'nothing'} for ${placeholdersOf(english).join(', ') || 'no placeholder'}`,
      );
  });
  return problems;
}

export function problemsInCode(sources: readonly Source[], material: Found): string[] {
  const allMaterial = [...material.keys()].join('\n');
  return sources.flatMap((source) => {
    const isMaterial = (text: string): boolean => HOLDS_MATERIAL.test(source.path) && allMaterial.includes(text);
    const strays = straysIn(source, isMaterial).map(({ node, problem }) => {
      const text = source.text.slice(node.start, node.end).trim().replace(/\s+/g, ' ');
      return `${placeOf(source, node)} ${text.slice(0, 70)} ${problem}`;
    });
    return [...strays, ...wrongValuesIn(source)];
  });
}

export function problemsInCatalogues(found: Record<Part, Found>): string[] {
  return TRANSLATED.flatMap((language) =>
    PARTS.flatMap((part) => {
      const translations = translationsIn(language, part);
      return [...found[part].keys()].flatMap((id) => {
        const translation = translations[id];
        const [english = ''] = id.split(SENSE);
        const problem = translation
          ? part === 'messages' && placeholderProblem(english, translation)
          : 'is not translated';
        return problem ? `${pathOf(language, part)}: “${id}” ${problem}` : [];
      });
    }),
  );
}
