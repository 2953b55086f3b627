#!/usr/bin/env bash
# Gradescope runs this once, as it builds the image. docs/grading.md says what goes in the zip beside it.
set -euo pipefail
cd "$(dirname "$0")"

if ! command -v jq > /dev/null; then
    apt-get update
    apt-get install --yes jq
fi

# A zip may not keep permissions.
chmod +x neurona
if [[ -d course ]]; then
    export NEURONA_COURSE=course
fi

# Grade a made-up student, so that a program or a course that cannot work here fails now and not on a real one.
trial=$(mktemp -d)
./neurona --home "$trial/home" course sample "$trial/class" --students 1
./neurona --home "$trial/home" grade "$trial/class" --format csv
rm -r "$trial"
