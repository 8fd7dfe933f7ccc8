# shellcheck shell=bash
# Bash completion for Kilim's programs. Commands and flags come from each program's own help, so none is listed here.

# Adds the lines of its input that begin with the word at the cursor.
_kilim_offer() {
    local line
    while IFS= read -r line; do
        [[ $line == "$word"* ]] && COMPREPLY+=("$line")
    done
}

# Offers folders, and the files whose names match a regular expression.
_kilim_files() {
    local path
    compopt -o filenames 2>/dev/null
    while IFS= read -r path; do
        [[ -d ${path/#\~/$HOME} || $path =~ $1 ]] && COMPREPLY+=("$path")
    done < <(compgen -f -- "${word//\\ / }")
}

_kilim() {
    local program=("${1/#\~/$HOME}") word=$2 previous=$3 help value
    local maps='\.(tmx|tmj|xml|json|world|ldtk|ldtkl)$'
    COMPREPLY=()
    help=$("${program[@]}" --help 2>/dev/null) || return 0
    if [[ $help == *$'\nCommands:\n'* ]]; then
        if ((COMP_CWORD == 1)) || [[ ${COMP_WORDS[1]} == help ]]; then
            _kilim_offer < <(sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p' <<<"$help" && printf '%s\n' --help --version)
            return 0
        fi
        help=$("${program[@]}" "${COMP_WORDS[1]}" --help 2>/dev/null) || return 0
    fi

    # Bash splits --flag=value at the sign.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $word == = ]] && word=
    [[ $previous =~ ^-[-a-z]+$ ]] &&
        value=$(sed -n -E "s/^ +($previous, --[-a-z]+|(-., )?$previous) ([^ ]+) .*/\\3/p" <<<"$help")
    case $value in
    DIR) _kilim_files '^$' ;;
    MAP | FILE | PATH) _kilim_files "$maps" ;;
    RULES) _kilim_files '\.(txt|tmx|tmj|xml|json)$' ;;
    *.png) _kilim_files '\.png$' ;;
    *'|'*) _kilim_offer <<<"${value//|/$'\n'}" ;;
    ?*) ;;
    *)
        if [[ $word == -* ]]; then
            _kilim_offer < <(sed -n -E 's/^ +(-., )?(--[-a-z]+).*/\2/p' <<<"$help")
        elif [[ ${help%%$'\n'*} == *.png* ]]; then
            _kilim_files "$maps|\\.(png|gif)$"
        else
            _kilim_files "$maps"
        fi
        ;;
    esac
    return 0
}

complete -F _kilim kilim kilim-view kilim-edit
