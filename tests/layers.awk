# The rules that layers.sh applies. It reads the facts twice: to learn them, and then to judge.

function folder_of(file) {
    sub(/\/[^\/]*$/, "", file)
    return file
}

# "engine" in the table stands for every folder in engine/ that is above the row.
function may_use(from, to,    count, names, i) {
    if (from == to)
        return 1
    if (!(to in rank) || rank[to] > rank[from])
        return 0
    count = split(allowed[from], names, " ")
    for (i = 1; i <= count; i++)
        if (index(to "/", names[i] "/") == 1)
            return 1
    return 0
}

function is_front_end(file) {
    return file ~ /^(cli|studio|web)\//
}

function judge_symbol(file, symbol, owner,    folder) {
    folder = folder_of(file)
    if (owner != "" && !may_use(folder, folder_of(owner)))
        print file " uses " symbol " of " owner ", which the table does not allow"
    if (owner ~ /^io\/settings\// && !is_front_end(file) &&
        file !~ /^(io\/settings\/|jobs\/jobs$|jobs\/publication\/(stored\/)?[a-z]+$|jobs\/new\/volume$|jobs\/.*\/request(_[a-z]+)?$)/)
        print file " uses " symbol ": only the request files of a job may read settings"
    if (folder == "engine/prove" && (owner == "engine/puzzle/geometry" || symbol == "rules_allow"))
        print file " uses " symbol ": the proof must work out the rules for itself"
    if (symbol ~ /^(cairo|HPDF)_/ && folder != "print/render" && file !~ /^(host\/svg|print\/picture\/pixels)$/)
        print file " uses " symbol ": only print/render may use Cairo or libharu"
    if (symbol ~ /^(rsvg|gdk)_/ && file != "host/svg")
        print file " uses " symbol ": drawing an SVG is a service of the Host"
    if (symbol ~ front_end_only && !is_front_end(file))
        print file " uses " symbol ": only a front end may print, exit or change the process"
    if (symbol ~ host_only && !is_front_end(file) && folder != "host")
        print file " uses " symbol ": a job asks its Host instead"
}

BEGIN {
    front_end_only = "^(__)?(printf|puts|putchar|perror|stdout|stderr|g_print|g_printerr|g_log|exit|abort|" \
        "(sysv_)?signal|sigaction|raise|setlocale|chdir|umask|setenv|g_setenv|FcConfigSetCurrent)(_chk)?$"
    host_only = "^(stdin|getenv|g_getenv|time|g_get_real_time|g_date_time_new_now.*|rand|g_random_.*)$"
    # Tables that follow from the rules. Each is built once, and then never changes.
    constant_tables = "^engine/(puzzle/geometry|puzzle/identity|prove/model)$"
    printf "" > calls
}

NR == FNR && $1 == "row" {
    rank[$2] = NR
    for (i = 3; i <= NF; i++)
        allowed[$2] = allowed[$2] " " $i
}
NR == FNR && $1 == "defines" { owner_of[$3] = $2 }
NR == FNR && $1 == "file" { folders[folder_of($2)] }
NR == FNR { next }

$1 == "row" && !($2 in folders) { print "the table lists " $2 ", which is not in src/" }
$1 == "includes" && !may_use(folder_of($2), folder_of($3)) {
    print $2 " includes " $3 ".h, which the table does not allow"
}
$1 == "uses" {
    judge_symbol($2, $3, owner_of[$3])
    if (owner_of[$3] != "")
        print $2, owner_of[$3] > calls
}
# A G_LOCK holds no data. It guards a library that has state of its own.
$1 == "variable" && !is_front_end($2) && $2 !~ constant_tables && $3 !~ /^g__.*_lock$/ {
    print $2 " has the variable " $3 ": below the front end, state belongs to a run"
}

END {
    for (folder in folders)
        if (!(folder in rank))
            print "the table does not list " folder
}
