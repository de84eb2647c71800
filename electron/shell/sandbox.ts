import { t } from '../../shared/words/words';

interface Launch {
  isAppImage: boolean;
  isSandboxOff: boolean;
  isRoot: boolean;
}

/** An AppImage's launcher turns the sandbox off unasked where the system denies it one. Root can never have one. */
export function sandboxRefusal({ isAppImage, isSandboxOff, isRoot }: Launch): string | undefined {
  if (!isAppImage || !isSandboxOff || isRoot) return undefined;
  return t(
    'This system does not let an AppImage use the sandbox that protects your files. Install the .deb package of Make Haste instead.',
  );
}
