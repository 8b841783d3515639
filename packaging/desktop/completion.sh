# shellcheck shell=bash
# Completes rekindle-cli from its own help, so that it never falls behind.
_rekindle_cli() {
    local program=$1 word=$2 before=$3 words=
    if ((COMP_CWORD == 1)); then
        words=$("$program" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')
    elif [[ $word == -* ]]; then
        words=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -oE -- '--[a-z0-9-]+' | sort -u)
    elif [[ $before =~ ^(plan|estimate|build|serve)$ ]]; then
        words=$("$program" matrix 2>/dev/null | grep -oE '[a-z]+-[0-9][^ ]*-[^ ]+')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _rekindle_cli rekindle-cli
