// tsx redefines the name of each closure as it is made, which is a tenth of the unit tests' time. It has no setting for that.
import module from 'node:module';
import { isMainThread } from 'node:worker_threads';

const NAMING = '__name=(target,value)=>__defProp(target,"name",{value,configurable:true})';
/** As long as the original, so that source maps still hold. */
const NO_NAMING = '__name=target=>target'.padEnd(NAMING.length);

const withoutNaming = (loaded) =>
  typeof loaded.source === 'string' ? { ...loaded, source: loaded.source.replace(NAMING, NO_NAMING) } : loaded;

/** For Node 20, which runs hooks in a thread of their own. */
export const load = async (url, context, next) => withoutNaming(await next(url, context));

if (module.registerHooks) module.registerHooks({ load: (url, context, next) => withoutNaming(next(url, context)) });
else if (isMainThread) module.register(import.meta.url);
