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

build/game: build/main.o build/game.c
	$(CC) $(CPPFLAGS) $(CFLAGS) $(LAYERC_CFLAGS) $^ $(LDFLAGS) -o $@

build/main.o: main.c build/game.h
	$(CC) $(CPPFLAGS) $(CFLAGS) -Ibuild $(LAYERC_CFLAGS) -c $< -o $@

# The header keeps its time unless it changes, and the touch records that layerc has run. The
# depfile adds the included files.
generate = $(LAYERC) build game.layers -o build --stable-header --keep-unchanged \
	--depfile build/game.d && touch build/game.c

build/game.c: game.layers $(LAYERC)
	$(generate)

# This brings back a header that was deleted.
build/game.h: build/game.c
	@test -f $@ || { echo '$(generate)'; $(generate); }

-include build/game.d

.PHONY: clean
clean:
	rm -rf build
