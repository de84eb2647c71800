import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Holds the unit tests' scratch folders. Their workers are killed at the end, and so cannot remove them. */
export default function makeScratchRoot() {
  const root = mkdtempSync(join(tmpdir(), 'make-haste-'));
  process.env.MAKE_HASTE_SCRATCH = root;
  return () => rmSync(root, { recursive: true, force: true, maxRetries: 3 });
}
