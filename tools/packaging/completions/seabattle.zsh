#compdef seabattle
# The program lists the candidates; see core/terminal/cli/command.h.
local line files=0
local -a whole open
for line in ${(f)"$(${words[1]} --complete "${(@)words[2,CURRENT]}" 2>/dev/null)"}; do
    case $line in
    :files) files=1 ;;
    *=$'\t') open+=("${line%$'\t'}") ;;
    *$'\t') whole+=("${line%$'\t'}") ;;
    *) whole+=("${line/$'\t'/:}") ;;
    esac
done
_describe seabattle whole -- open -S ''
if ((files)); then
    compset -P '--*='
    _files
fi
return 0
