# Run through `npm run package`. See docs/packaging.md.
appId: app.carryover.desktop
productName: Carryover
artifactName: Carryover-${version}-${os}-${arch}.${ext}
icon: assets/icon.png
directories:
  app: dist
  buildResources: assets
  output: release
# Every library is inside these bundles.
files:
  - main/**
  - preload/**
  - ui/**
  - '!**/node_modules/**'
extraResources:
  - LICENSE
npmRebuild: false
publish: null

fileAssociations:
  - ext: carryover
    name: Carryover report
    description: Carryover report
    mimeType: application/x-carryover
    role: Editor

# Cookie encryption stays off: there are no cookies to keep, and it would ask for the keychain at launch.
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Setting fuses breaks Electron's own signature, without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  category: public.app-category.developer-tools

win:
  target: nsis
nsis:
  # electron-builder registers file types only for all users.
  perMachine: true
  oneClick: false

linux:
  target: [AppImage, deb]
  category: Development
  executableName: carryover-app
deb:
  recommends: [git, bubblewrap, socat]
