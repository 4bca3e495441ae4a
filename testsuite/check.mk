# `make check' and its relatives.  docs/testing.md describes the variables.

TESTS = *
TESTFLAGS =
LEVELS = -O0 -Og -O1 -O2 -O2,-fno-inline -O3 -Os
SLOW =
COUNT = 1000
SEED = 0
JOBS = 1
ROTATE =
WITHOUT =
REFERENCE = $(shell scripts/toolchain clang 2>/dev/null || echo gcc)
ROWS = *
check-random-all: ROWS = gcc-?? i386* aarch64*
RESULTS = $(BUILD)/testsuite

target = $(shell $(CC) -dumpmachine)
target_cpu = $(firstword $(subst -, ,$(target)))
EMULATOR = $(if $(filter-out $(shell uname -m),$(target_cpu)),\
  qemu-$(target_cpu) -L /usr/$(target))

test_environment = CBC_CC="$(CC)" CBC_CXX="$(CXX)" \
  CBC_BUILD="$$(realpath "$(BUILD)")" CBC_EMULATOR="$(strip $(EMULATOR))" \
  CBC_FLAGS="$(TESTFLAGS)" CBC_LEVELS="$(LEVELS)" CBC_REFERENCE="$(REFERENCE)"

# Each worker takes the tests that no other has claimed, so without -j the
# first one runs them all.
workers := $(addprefix check-worker-,$(shell seq $$(nproc)))

.PHONY: check check-all check-mutants check-random check-random-all check-start $(workers)

check: $(workers)
	@testsuite/lib/summarize "$(RESULTS)"

check-start: all claim-testsuite
	@command -v runtest >/dev/null || \
	  { echo "error: no runtest; install the package dejagnu" >&2; exit 1; }
	@[ -d "$(RESULTS)/worker-1" ] || [ -z "$$(ls -A "$(RESULTS)" 2>/dev/null)" ] || \
	  { echo "error: $(RESULTS) holds other files; set RESULTS" >&2; exit 1; }
	@rm -rf "$(RESULTS)"
	@mkdir -p "$(RESULTS)/worker-1"

$(workers): check-worker-%: check-start
	@mkdir -p "$(RESULTS)/worker-$*"
	@$(test_environment) CBC_TESTS="$(TESTS)" CBC_SLOW="$(SLOW)" \
	  CBC_RESULTS="$$(realpath "$(RESULTS)")" LC_ALL=C DEJAGNU=/dev/null \
	  runtest --tool cbc --srcdir testsuite --outdir "$(RESULTS)/worker-$*" \
	  > "$(RESULTS)/worker-$*/output" 2>&1 || :

check-random: all claim-random
	@$(test_environment) python3 -B testsuite/random/compare.py \
	  --seed $(SEED) --count $(COUNT) --jobs $(JOBS) "$(BUILD)/random" \
	  $(if $(ROTATE),--rotate) --without $(WITHOUT)

check-random-all: claim-matrix
	+@scripts/check-matrix "$(BUILD)/matrix" "$(ROWS)" $(COUNT) $(SEED)

check-mutants: all claim-mutants
	@$(test_environment) python3 -B testsuite/mutants/mutate.py \
	  --seed $(SEED) --count $(COUNT) --jobs $(JOBS) "$(BUILD)/mutants"

check-all: claim-matrix
	+@scripts/check-matrix "$(BUILD)/matrix" "$(ROWS)"
