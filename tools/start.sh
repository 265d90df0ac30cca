#!/bin/sh
# What the files to double-click on a Mac and on Linux have in common: find a Python, and hand over to run.py.

fail() {
  # The window may close as soon as this ends.
  if [ -t 0 ]; then
    printf '\nPress Enter to close this window. '
    read -r _
  fi
  exit 2
}

find_python() {
  IFS=:
  for folder in $PATH; do
    # A Mac's own is too old, or else only a stand-in that offers to install developers' tools.
    [ "$folder" = /usr/bin ] && [ "$(uname)" = Darwin ] && continue
    for python in "$folder/python3" "$folder"/python3.[1-9][0-9]; do
      "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo "$python" && return
    done
  done
  return 1
}

if ! python="$(find_python)"; then
  echo "Fifteen Two needs Python, version 3.11 or newer, and this computer does not have it."
  echo
  if [ "$(uname)" = Darwin ]; then
    echo "  1. In your web browser, go to www.python.org/downloads"
    echo "  2. Download Python, open what was downloaded, and follow its steps. It is free."
  else
    echo "  1. Open this computer's software manager."
    echo "  2. Install python3.11 or a later one, and on Debian, Ubuntu or Mint its -venv package too."
  fi
  echo "  3. Double-click the same file again."
  fail
fi

echo "Starting Fifteen Two. Leave this window open while you play."
"$python" "$(dirname "$0")/../run.py" "$@" || fail
