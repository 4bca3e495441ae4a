# A profile of a CbC program is consistent, and the program built from it runs.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

cbc -O2 -fprofile-generate "$workout" -o workout
run ./workout
silent cbc -O2 -Wall -Werror=missing-profile -fprofile-use "$workout" -o workout
run ./workout
