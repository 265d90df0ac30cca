#!/bin/sh
# Double-click this to set up and start Fifteen Two.
PATH="$PATH:/Library/Frameworks/Python.framework/Versions/Current/bin:/opt/homebrew/bin:/usr/local/bin"
exec /bin/sh "$(dirname "$0")/tools/start.sh" "$@"
