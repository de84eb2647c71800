import type { Configuration } from 'electron-builder';
import { SHARE_EXTENSION } from '../shared/archive/share-file';
import { NOTICES } from './notices';

/** Switches that are burnt into the program, so that it cannot be made to run other code. */
export const FUSES = {
  runAsNode: false,
  enableNodeOptionsEnvironmentVariable: false,
  enableNodeCliInspectArguments: false,
  enableEmbeddedAsarIntegrityValidation: true,
  onlyLoadAppFromAsar: true,
};

/** electron-builder's configuration. */
export const installers: Configuration = {
  appId: 'org.makehaste.app',
  // biome-ignore lint/suspicious/noTemplateCurlyInString: electron-builder fills these in
  artifactName: 'make-haste-${version}-${os}-${arch}.${ext}',
  directories: { output: 'release', buildResources: 'build' },
  icon: 'build/icon.svg',
  files: ['out/**', '!out/{built,cli.cjs,*.txt}', '!out/compiled', '!node_modules/**'],
  // Every library is in the bundles. Answering false keeps electron-builder out of node_modules.
  beforeBuild: async () => false,
  extraResources: [
    { from: NOTICES, to: 'THIRD-PARTY-NOTICES.txt' },
    { from: 'LICENSE', to: 'LICENSE.txt' },
  ],
  // Chromium's own fields follow these, such as a time's 24 hours. macOS spells them with `_`.
  electronLanguages: ['en', 'en-GB', 'en_GB', 'en-US', 'fr', 'es', 'es-419', 'es_419', 'de'],
  electronFuses: { ...FUSES, grantFileProtocolExtraPrivileges: false, resetAdHocDarwinSignature: true },
  fileAssociations: {
    ext: SHARE_EXTENSION.slice(1),
    name: 'Make Haste file',
    description: 'Plans, people and runs from Make Haste',
    mimeType: 'application/x-make-haste',
    role: 'Viewer',
  },
  // A deb must name a home page, and the project has none yet.
  extraMetadata: { homepage: 'https://make-haste.example' },
  publish: null,

  win: { target: 'nsis' },
  // electron-builder registers file types only in an installation for the whole machine.
  nsis: { oneClick: true, perMachine: true },
  mac: {
    target: { target: 'dmg', arch: ['x64', 'arm64'] },
    category: 'public.app-category.entertainment',
    entitlements: 'build/entitlements.plist',
    entitlementsInherit: 'build/entitlements.plist',
    extendInfo: {
      NSLocalNetworkUsageDescription: 'Phones in the room join the show over your Wi-Fi.',
      NSCameraUsageDescription: 'Make Haste films a run only when you tick Record. The film stays on this computer.',
      NSMicrophoneUsageDescription:
        'Make Haste records a run only when you tick Record. The sound stays on this computer.',
    },
  },
  // The default needs libfuse2, which current systems lack, and writes --no-sandbox into the desktop entry.
  toolsets: { appimage: '1.0.3' },
  linux: {
    target: ['AppImage', 'deb'],
    executableName: 'make-haste',
    syncDesktopName: true,
    category: 'Education',
    synopsis: 'A stage manager for improv',
    maintainer: 'The Make Haste developers',
  },
};
