#!/bin/sh
# Adds this copy of Battledeck to your applications menu, and to ~/.local/bin. It needs no root.
# The folder stays where it is, so run this again after moving it.
set -eu

here=$(cd "$(dirname "$0")" && pwd -P)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/battledeck.desktop
icon=$data/icons/hicolor/scalable/apps/battledeck.svg
link=$HOME/.local/bin/battledeck

# A command of this name from pip or pipx is not ours to replace.
link_is_ours() {
    [ -L "$link" ] || return 1
    [ ! -e "$link" ] || [ -d "$(dirname "$(readlink "$link")")/_internal" ]
}

case $* in
"") ;;
--remove)
    rm -f "$entry" "$icon"
    if link_is_ours; then rm "$link"; fi
    echo "Battledeck is off the menu. Your saves and designs are kept."
    exit
    ;;
*)
    echo "usage: install.sh [--remove]" >&2
    exit 2
    ;;
esac

mkdir -p "${entry%/*}" "${icon%/*}" "${link%/*}"
cp "$here/battledeck.svg" "$icon"
# An entry's command is unescaped twice: as a string, and then as a quoted argument.
program=$(printf '%s' "$here/battledeck" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
{
    grep -v '^Exec=' "$here/battledeck.desktop"
    printf 'Exec="%s" open %%f\n' "$program"
} >"$entry"
echo "Battledeck is in your applications menu."

if link_is_ours || [ ! -e "$link" ]; then
    ln -sf "$here/battledeck" "$link"
    echo "Its command is $link"
else
    echo "$link is another program's, and is left as it is."
fi
