# shellcheck shell=bash
# Folders that are slow to make, kept between runs. Sourced by the other scripts.

CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/shashki-build

# cached NAME RECIPE FUNCTION
# Has FUNCTION fill $CACHE/NAME afresh, unless it last did so with the same RECIPE, which is any text.
cached() {
  local folder=$CACHE/$1 recipe=$2 fill=$3

  mkdir -p "$CACHE"
  (
    flock 9
    [ ! -d "$folder" ] || [ "$(cat "$folder.recipe" 2> /dev/null)" != "$recipe" ] || exit 0

    echo "Making $folder; the log is $folder.log" >&2
    rm -f "$folder.recipe"
    rm -rf "$folder" 2> /dev/null || as_root rm -rf "$folder"
    trap '[ -f "$folder.recipe" ] || tail -n 30 "$folder.log" >&8' EXIT
    exec 8>&2 > "$folder.log" 2>&1 < /dev/null
    "$fill" "$folder" 9>&-
    echo "$recipe" > "$folder.recipe"
  ) 9> "$folder.lock"
}
