#!/bin/sh
# One shard of a batch: reads its share of the CVs, then exports to the database that libpq's settings name.
# Usage: shard.sh K N WORKSPACES [argument of extract]...
set -eu
shard=$1/$2
export ROLECALL_WORKSPACE="$3/$1-of-$2"
shift 3

status=0
rolecall extract --shard "$shard" "$@" > /dev/null || status=$?
case $status in
    0 | 1) status=0 ;; # 1: some file could not be read. Its record says why, and a restart would not mend it.
    3) ;;              # Stopped early: what was read still goes out, and running the shard again resumes it.
    *) exit "$status" ;;
esac
rolecall export --to postgresql://
exit "$status"
