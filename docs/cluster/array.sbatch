#!/bin/sh
#SBATCH --job-name=rolecall
#SBATCH --array=1-8
#SBATCH --cpus-per-task=4
#SBATCH --mem=4G
#SBATCH --output=rolecall-%A-%a.log

# Usage: sbatch array.sbatch N WORKSPACES [argument of extract]...
# N is an argument, and not the array's size, so that `sbatch --array=3` can run one shard again.
exec ./shard.sh "$SLURM_ARRAY_TASK_ID" "$@" --jobs "$SLURM_CPUS_PER_TASK"
