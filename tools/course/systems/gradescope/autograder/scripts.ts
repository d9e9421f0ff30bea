// The two scripts that Gradescope runs. Both find their files from where they lie.

/** Ubuntu 22.04's own Node is version 12, and its Chromium is a snap, which cannot run in a container. */
export const SETUP = `#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail
cd "$(dirname "$0")"
[ -d breaker ] || cd source
export DEBIAN_FRONTEND=noninteractive

if ! node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' 2>/dev/null; then
  apt-get update
  apt-get install -y ca-certificates curl
  releases=https://nodejs.org/dist/latest-v22.x
  machine=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  listed=$(curl -fsSL "$releases/SHASUMS256.txt" | grep -- "-linux-$machine.tar.gz$")
  curl -fsSLO "$releases/\${listed##* }"
  echo "$listed" | sha256sum --check
  mkdir -p node
  tar -xzf "\${listed##* }" -C node --strip-components 1
  rm "\${listed##* }"
fi
export PATH="$PWD/node/bin:$PATH"

cd breaker
npm install --omit=dev --ignore-scripts --no-audit --no-fund

browser=\${BREAKER_BROWSER:-$(command -v chromium || true)}
if ! "$browser" --version 2>/dev/null; then
  export PLAYWRIGHT_BROWSERS_PATH="$PWD/browsers"
  node node_modules/playwright-core/cli.js install --with-deps --no-shell chromium
  browser=$(node -p "require('playwright-core').chromium.executablePath()")
  "$browser" --version
fi
echo "$browser" > ../browser-path
`;

export const RUN = `#!/usr/bin/env bash
# Gradescope copies this to /autograder, and runs it for each submission.
set -euo pipefail
cd "$(dirname "$0")"
export PATH="$PWD/source/node/bin:$PATH"
BREAKER_BROWSER=$(cat source/browser-path) exec node source/breaker/dist/cli.js gradescope .
`;
