# Installing and packaging.  docs/install.md describes the variables.

prefix = /usr/local
bindir = $(prefix)/bin
libdir = $(prefix)/lib
includedir = $(prefix)/include
datadir = $(prefix)/share
mandir = $(datadir)/man

# Where -fplugin=cbc and -fplugin=cbc.so look.  Both lie outside the prefix, so
# an installation under a private prefix leaves them alone.
system_prefix = $(filter /usr /usr/local,$(prefix))
system_gcc = $(filter $(gcc_plugin_dir),\
  $(shell /usr/bin/gcc -print-file-name=plugin 2>/dev/null))
gcc_under_prefix = $(filter $(abspath $(prefix))/%,$(abspath $(gcc_plugin_dir)))
plugindir = $(if $(system_prefix)$(gcc_under_prefix),$(abspath $(gcc_plugin_dir)))
loaderdir = $(if $(and $(system_prefix),$(system_gcc)),/usr/lib)
# Where gdb finds commands without being told; likewise.
gdbdir = $(if $(system_prefix),/usr/share/gdb/python/gdb/command)

version = $(shell sed -n 's/.*CBC_VERSION "\(.*\)"/\1/p' plugin/version.h)
distributed = $(wildcard Makefile COPYING ChangeLog README.md bench docs \
  examples include plugin runtime scripts testsuite .ci .clang-format \
  .clang-tidy .flake8)

.PHONY: install installcheck uninstall dist deb

install installcheck uninstall:
	@CC="$(CC)" BUILD="$(BUILD)" DESTDIR="$(DESTDIR)" bindir="$(bindir)" \
	  libdir="$(libdir)" datadir="$(datadir)" mandir="$(mandir)" \
	  includedir="$(includedir)" version="$(version)" \
	  plugindir="$(plugindir)" loaderdir="$(loaderdir)" gdbdir="$(gdbdir)" \
	  system_gcc="$(system_gcc)" CBC_EMULATOR="$(strip $(EMULATOR))" \
	  scripts/install $@

install: all

dist:
	mkdir -p $(out)
	tar -czf $(out)/cbc-$(version).tar.gz --owner=0 --group=0 --sort=name \
	  --exclude=__pycache__ --exclude=.mypy_cache \
	  --transform='s|^|cbc-$(version)/|S' $(distributed)

deb: all
	rm -rf $(out)/obj/deb
	$(MAKE) install prefix=/usr DESTDIR=$(out)/obj/deb
	scripts/build-deb "$(CC)" $(version) $(out)/obj/deb $(out)
