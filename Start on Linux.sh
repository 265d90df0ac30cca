#!/bin/sh
# Double-click this, or right-click it and choose "Run as a Program", to set up and start Fifteen Two.
start="$(cd "$(dirname "$0")" && pwd)/tools/start.sh"

# A file manager gives no terminal, and without one nobody would see how the start is going.
if [ ! -t 1 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
  for terminal in "x-terminal-emulator -e" "ptyxis --" "gnome-terminal --" "kgx --" "konsole -e" "xfce4-terminal -x" "xterm -e"; do
    # shellcheck disable=SC2086 # a program and its option
    command -v "${terminal% *}" >/dev/null && exec $terminal /bin/sh "$start" "$@"
  done
  told="$(mktemp --suffix=.txt)"
  /bin/sh "$start" "$@" >"$told" 2>&1 && exec rm "$told"
  xdg-open "$told"
  exit 2
fi
exec /bin/sh "$start" "$@"
