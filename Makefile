# Build cbc.so, the GCC plugin for Continuation based C.
#
#   make [CC=<the GCC to extend>] [CXX=<host C++ compiler>] [BUILD=<dir>]

ifeq ($(origin CC),default)
CC = gcc
endif
BUILD = build
CXXFLAGS ?= -O2

# BUILD as make and the shell both read it, should it hold spaces.
space := $(subst ,, )
out := $(subst $(space),\$(space),$(BUILD))

one_word = $(subst $(space),_,$(1))
ifneq ($(filter / $(call one_word,$(CURDIR))/scripts,\
  $(call one_word,$(abspath $(call one_word,$(BUILD))/))),)
$(error BUILD='$(BUILD)' is no place to build in)
endif

gcc_plugin_dir := $(shell $(CC) -print-file-name=plugin 2>/dev/null)
# A GCC installed under a prefix of its own keeps gmp.h there.
gmp_flags := -idirafter "$(abspath $(gcc_plugin_dir)/../../../../../include)"
plugin_flags := -std=gnu++17 -fno-rtti -fPIC -Wall -Wextra \
  -Iplugin -isystem "$(gcc_plugin_dir)/include" $(gmp_flags)
compile := $(CXX) $(plugin_flags) $(CPPFLAGS) $(CXXFLAGS)

sources := $(wildcard plugin/*.cc plugin/*/*.cc)
objects := $(sources:plugin/%.cc=$(out)/obj/%.o)
headers := $(wildcard include/*.h include/*/*.h)

.PHONY: all bench figures lint clean FORCE
.DELETE_ON_ERROR:

all: $(out)/cbc.so $(out)/cbc-gcc $(out)/cbc.specs $(out)/cbc-graph \
  $(headers:include/%=$(out)/cbc-include/%)

$(out)/cbc-include/%: include/% $(out)/obj/config
	install -D -m 644 $< "$@"

$(out)/cbc-gcc: scripts/cbc-gcc.in $(out)/cbc.so $(out)/cbc.specs
	sed "s|@CC@|$$(realpath -s "$$(command -v $(firstword $(CC)))")|; \
	  s|@CHECKSUM@|$$(cat $(out)/cbc.so $(out)/cbc.specs | cksum)|; \
	  s|@CC_OPTIONS@|$(wordlist 2,$(words $(CC)),$(CC))|" $< > "$@"
	chmod +x "$@"

$(out)/cbc.specs: scripts/cbc.specs $(out)/obj/config
	cp $< "$@"

$(out)/cbc-graph: scripts/cbc-graph $(wildcard scripts/cbc_graph/*) $(out)/obj/config
	cp -R scripts/cbc_graph $< $(out)

$(out)/cbc.so: $(objects)
	scripts/link-plugin "$@" $(CXX) $(CXXFLAGS) $(LDFLAGS) -- $(objects)

$(out)/obj/%.o: plugin/%.cc $(out)/obj/pch.h.gch
	@mkdir -p $(out)/obj/$(*D)
	$(compile) -include $(out)/obj/pch.h -MMD -MP -c -o "$@" $<

$(out)/obj/pch.h.gch: $(out)/obj/config
	@echo '#include "gcc/gcc.h"' > $(out)/obj/pch.h
	$(compile) -MMD -MP -MF $(out)/obj/pch.d -x c++-header -o "$@" $(out)/obj/pch.h

# Rewritten only when a compiler or a flag changes, which rebuilds everything.
$(out)/obj/config: FORCE
	@scripts/products claim $(out) obj cbc.so cbc-gcc cbc.specs cbc-include \
	  cbc-graph cbc_graph
	@mkdir -p $(out)/obj
	@scripts/check-headers "$(CC)" "$(CXX)" $(gmp_flags) $(CPPFLAGS)
	@{ $(CC) -v; echo $(compile) $(LDFLAGS); } > "$@.new" 2>&1
	@cmp -s "$@.new" "$@" && rm "$@.new" || mv "$@.new" "$@"

-include $(out)/obj/pch.d $(sources:plugin/%.cc=$(out)/obj/%.d)

include testsuite/check.mk scripts/install.mk

bench: all
	python3 bench/run.py --cc "$(CC)" --plugin "$(BUILD)/cbc.so" \
	  --build "$(BUILD)/bench" $(BENCHFLAGS)

draw_conv1 = $(out)/cbc-graph bench/kernels/first/conv1.c -DMODE=1 \
  -Ibench/kernels/common

figures: all
	$(draw_conv1) -o docs/conv1-before.svg
	$(draw_conv1) --optimized -o docs/conv1-after.svg

lint:
	scripts/lint $(plugin_flags)

# A target that fills the directory BUILD/NAME has claim-NAME before it.
claim-%: FORCE
	@scripts/products claim $(out) $*

bench: claim-bench

clean:
	scripts/products remove $(out)
