#!/bin/bash
# Double-click this to set Wasteland Ledger up and serve the club. See docs/hosts/getting-started.md.
cd "$(dirname "$0")" || exit
export PATH="$PATH:/opt/homebrew/bin:/usr/local/bin" PYTHON="${PYTHON:-python3.13}"

if [ ! -f scripts/setup ]; then
  echo "This file works only inside the Wasteland Ledger folder. Put it back there, and double-click it again."
elif bash scripts/setup && .venv/bin/python -m wasteland start "$@"; then
  exit
fi
read -r -p "Press Return to finish. "
exit 1
