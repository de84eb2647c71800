// Zod would otherwise try `new Function`, which the pages' policy forbids. Set this way, it loads no zod.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
