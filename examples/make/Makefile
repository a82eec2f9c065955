# Uses the layerc that pkg-config knows. For another, set LAYERC and LAYERC_CFLAGS.
PKG_CONFIG ?= pkg-config
ifndef LAYERC
LAYERC := $(shell $(PKG_CONFIG) --variable=layerc layerc)
endif
ifndef LAYERC_CFLAGS
LAYERC_CFLAGS := $(shell $(PKG_CONFIG) --cflags layerc)
endif

ifeq ($(LAYERC),)
$(error pkg-config does not know layerc: install it, or set PKG_CONFIG_PATH)
endif

build/game: main.c build/game.c build/game.h
	$(CC) $(CPPFLAGS) $(CFLAGS) -Ibuild $(LAYERC_CFLAGS) main.c build/game.c $(LDFLAGS) -o $@

# A pattern rule makes both files in one run, even under -j. The depfile adds the included files.
build/%.h build/%.c: %.layers $(LAYERC)
	$(LAYERC) build $< -o build --depfile build/$*.d

-include build/game.d

.PHONY: clean
clean:
	rm -rf build
