import { parseArgs } from 'node:util';
import { PARTS, translationsIn, writeCatalogue } from './catalogue-files';
import { messagesIn, readyMaterial } from './extract';
import { problemsInCatalogues, problemsInCode, TRANSLATED } from './problems';
import { parsed, sourcePaths } from './scan';

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;
const sources = sourcePaths().map((path) => parsed(path));
const found = { messages: messagesIn(sources), material: readyMaterial() };

if (!check)
  for (const language of TRANSLATED)
    for (const part of PARTS) writeCatalogue(language, part, found[part], translationsIn(language, part));

const problems = [...problemsInCode(sources, found.material), ...problemsInCatalogues(found)];
for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
